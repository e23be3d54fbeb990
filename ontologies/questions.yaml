# The words of a question that name no node, type or relation. Those for types and relations are
# in schema.yaml. Any word that neither file holds is reported as not understood.

# Words that shape a question, exactly as they are written. A word may have several marks.
# Punctuation, "'s" and "n't" are words of their own.
marks:
  wh: [which, what, whats, which one, which ones, which of, which one of, which among]
  where: [where, wherein]
  when: [when, at what age, what age, how old, how early]
  how: [how]
  request: [list, name, show, give, find, identify, enumerate, provide, get, return, retrieve,
    display, select, choose, pick, state, fetch, tell me, show me, give me, find me, get me,
    look up, pull up, i need, i want, looking for, search for, report, rattle off]
  be: [is, are, was, were, be, been, being, am, get, gets]
  auxiliary: [is, are, was, were, do, does, did, can, ca, could, will, wo, would, should, may,
    might, must, has, have, had, shall]
  have: [has, have, had, having, possess, possesses, carry, carries]
  there: [there, anything, something]
  # Nouns for nodes of any type.
  any: [something, anything, thing, things, those, ones, entity, entities, nodes]
  whether: [whether, true or false, true / false, true or false question, t / f, yes or no, yes / no,
    is it true, is it correct, is it the case, is it right, is that true, is that right,
    is that correct, is this true, is this correct, am i right, fact check, verify, confirm,
    check if, know if, tell me if, wondering if, wonder if, ask if, curious if, see if]
  relative: [that, who, whose, which]
  article: [the, a, an, its, their, his, her, my, our, your, this, these, those, any, some, "'s"]
  possessive: ["'s"]
  indefinite: [a, an]
  owner: [of, for]
  # These can bring in a circumstance that is not what is asked about: "in patients with asthma".
  circumstance: [in, during, for, after, before, among, despite, while, under, "on", at, when, if]
  person: [patient, patients, people, person, someone, somebody, individuals, anyone, cases]
  preposition: [in, into, "on", at, by, to, from, with, within, of, for, as, about, across, inside,
    during, after, before, despite, while, under, upon, via, through, per, among]
  and: [and, "&", "+", plus, as well as, along with, together with, but, yet, but also, and also,
    while also, whilst, though, although, whereas]
  or: [or, nor, /, and / or, or else]
  comma: [",", ;]
  stop: [., "?", "!", ":"]
  bracket: [(, )]
  both: [both, all of, each of, all three, all three of, in common, common to, share, shares,
    shared, sharing, overlap, overlaps, overlapping, intersection, jointly, together,
    simultaneously, at the same time, at once, also, too, mutual, not only, commonly, common,
    combination, as well, additionally, in addition, alike]
  either: [either, any of, at least one of, one of, one or more of, in total]
  # These make "A and B" mean either of them.
  union: [union, combined, pool, pooled, or both, between them, altogether, at least one of, merge]
  # What is asked for is not the named node itself.
  other: [other, another, else, same, share, shares, shared, sharing, in common, different,
    additional, alternative, alternatives]
  not: [not, "n't", "no", never, neither, none, without, lack, lacks, lacking, absent, cannot, cant,
    dont, doesnt, isnt, arent, wont, fail to, fails to, free of, free from, minus, unlike,
    rather than, instead of, as opposed to, missing, excluded, ruled out, is it false, least likely,
    unrelated, except, except for, excluding, exclude, other than, apart from, aside from, besides,
    leaving out, leave out, not counting, not including, ignoring, omitting, nothing, spare, spares,
    sparing, remove, removing, subtract, take away, filter out, discard, missed by, absence of,
    devoid of, avoids, avoiding]
  except: [except, except for, excluding, exclude, other than, apart from, aside from, besides,
    leaving out, leave out, not counting, not including, ignoring, omitting]
  among: [which of, which one of, which among, among, amongst, out of, how many of, between]
  count: [how many, how many of, number of, count, count of, total number, tally, how large,
    how big, how long is the list]
  usual: [common, commonly, most common, commonest, frequent, frequently, most frequent, typical,
    typically, usual, usually, main, major, key, classic, cardinal, primary, principal, often]
  frequency: [how often, how common, how commonly, how frequent, how frequently, how likely,
    frequency, what proportion, what percentage, what percent, what fraction, what share,
    how prevalent, prevalence, how many patients, how many people, chance, chances, likelihood,
    odds, percentage, proportion, how rare, how typical]
  sources: [evidence, source, sources, reference, references, publication, publications, papers,
    pmid, pmids, citation, citations, who says]
  explain: [why, explain, mechanism, mechanisms, mechanistically, what links, what connects,
    what ties, relationship, relationships, relation between, connection, connections,
    link between, links between, path, paths, in what way, through which, via which, by what,
    through what, rationale, have to do with, got to do with]
  why: [why, mechanism, mechanisms, mechanistically, rationale]
  predict: [repurpose, repurposed, repurposing, reposition, repositioned, repositioning,
    predict, predicted, candidate, candidates, potentially, novel]
  compare: [compare, compared, comparing, comparison, contrast, versus, vs, differ, differs,
    difference, differences, different from, distinguish, distinguishes, differentiate,
    tell apart, similarities]
  unique: [unique, uniquely, exclusive, exclusively, peculiar, specific to]
  only: [only, solely, alone]
  more: [more, most, greater number of, larger number of]
  fewer: [fewer, fewest, less]
  define: [define, definition, meaning, mean, means, meant by, stand for, stands for, defined]
  overview: [tell me about, overview, summary, summarize, summarise, describe, description,
    information, info, profile, rundown, facts, background, details, everything, tell me more,
    more about, learn about, know about, known about, explain]
  identifier: [id, ids, identifier, identifiers, code, accession, curie, cui, xref, xrefs,
    cross reference, cross references, omim number, mim number]

# Words that say nothing about what is asked, uninflected. Those that are also a relation's hint
# count for it where they fit, and are passed over where they do not.
idle: [i, me, we, us, you, it, they, them, he, she, him, one, there, here, m, ve, d, ll, re, s, so,
  then, than, also, just, really, actually, exactly, currently, now, still, even, ever, well, if,
  please, thank, thanks, thank you, hi, hello, hey, ok, okay, um, hmm, sorry, kindly, quick,
  quickly, briefly, can you, could you, would you, will you, do you know, do we know, do you have,
  does anyone know, anyone, can i get, can i have, could i get, could i have, may i have, let, tell,
  know, known, like to, love to, want, need, wonder, curious, interested, try, ask, question,
  answer, statement, claim, "true", correct, right, or not, say, said, think, thought, believe,
  hear, heard, read, understand, remember, recall, remind, consider, check, see, look, looking at,
  find out, figure out, help me, able, go, going, come, make, made, get, give, given, take, use,
  list, show, find, name, call, report, record, document, describe, note, identify, establish,
  recognize, catalog, catalogue, list of, set of, complete, full, whole, entire, total, various,
  several, many, multiple, available, exist, possible, possibly, potential, likely, most likely,
  generally, normally, sometimes, tend, specific, specifically, particular, directly, direct, exact,
  follow, following, of the following, of these, of those, of them, below, above, option, choice,
  given list, out of the given list, according to, based on, graph, knowledge graph, database, data,
  dataset, hetionet, hpo, literature, medline, kgrag, patient, people, person, someone, somebody,
  individual, case, human, doctor, physician, clinician, clinical, clinically, medical, medically,
  thing, something, anything, stuff, entity, node, item, term, way, subject to, each other,
  one another, two, three, four, pair, respect, regard, regarding, concerning, in terms of,
  when it comes to, such as, for example, out, "off", up, over, around, diagnosed with,
  suffering from, affected by, living with, occur, happen, appear, expect, mutation, mutate,
  variant, for, like, work, become, end up, turn out, number, count as, present, today, nowadays,
  anyway, again, too, guess, mind, i e, ie, e g, eg, namely, aka, "yes", taking, pharmacologically,
  biologically, genetically, therapeutically, molecular, genetic, closely, physically, reportedly,
  supposedly, apparently, definitely, truly, indeed, in fact, at all, in general, so far, on record,
  on file, recognise, deem, view, supposed to, meant to, used to, serve, act as, size, distinct,
  linkage, documented, appreciate, great, mention, remind me, refresh, curious about, share with me,
  walk me through, lay out, spell out, compile, gather, collect, assemble, generate, put together,
  print, search, query, lookup, wish, seek, hope, mine, myself, yourself, itself, themselves, own,
  such, end, anywhere, somewhere, sure, wondering, been told, heard of, aware, include, including,
  belong, show up, come up, crop up, go wrong, lie, fit, match, left, remain, starting from,
  start with, wise, purely, merely, simply, anti, all, each, every, mum, mom, mother, dad, father,
  friend, wife, husband, colleague, professor, student, homework, exam, project, review, writing,
  research, study, researcher, scientist, put on, put me on, started on]

# These ask for whichever relations join two types, unless a relation lists them itself.
vague: [associated, association, related, relation, linked, connected, tie, involved, affect,
  influence, impact, alter, change, modulate, effect on, implicated, relevant, role, correlate,
  touch, perturb, act on, go with, attribute, to do with, matter, figure, factor]

# Next to a disease's or a finding's name, these make a narrower name.
qualifiers: [early, late, juvenile, infantile, neonatal, congenital, childhood, adult, pediatric,
  paediatric, familial, hereditary, sporadic, acquired, idiopathic, secondary, acute, chronic,
  severe, mild, moderate, advanced, metastatic, recurrent, refractory, resistant, progressive,
  atypical, benign, malignant, focal, generalized, bilateral, unilateral, prodromal, autosomal,
  dominant, recessive, persistent, uncontrolled, stage, grade, susceptibility, primary]
# These go on a narrower name, but cannot be all of it.
qualifier_parts: [onset, type, form, subtype, group, variant, x, linked, to, complementation]
# People leave these off the end of a disease's name: "type 2 diabetes".
dropped_endings: [syndrome, disease, mellitus]
# Joined to a name, these make it another thing's name: "non-Hodgkin", "Marfan-like".
other_thing: [non, pseudo, like, pre, post, para]

# Two types that may be asked about together, and the type through which they are joined.
bridges:
  - [gene, disease, phenotype]
  - [gene, disease, inheritance]
  - [drug, gene, pathway]
  - [drug, gene, biological_process]
  - [disease, gene, pathway]
  - [disease, gene, biological_process]
  - [drug_class, drug, disease]
  - [drug_class, drug, phenotype]
  - [drug_class, drug, gene]
  - [drug, protein, gene]

# What "where" and "when" ask for.
places: [anatomy, cellular_component]
times: [attribute]

# People's names for the vocabularies that ids come from.
vocabularies:
  DOID: [disease ontology, doid]
  OMIM: [omim, mim]
  ORPHA: [orphanet, orpha]
  MONDO: [mondo]
  HP: [hpo, human phenotype ontology]
  MESH: [mesh]
  UMLS: [umls]
  DrugBank: [drugbank]
  NCBIGene: [entrez, ncbi]
  HGNC: [hgnc]
  ICD10CM: [icd, icd 10, icd10]

# Options that name no node.
options:
  all: [all of the above, all of these, all of them, all the above]
  none: [none of the above, none of these, none of them, none, neither]
  "true": ["true", "yes"]
  "false": ["false", "no"]

irregular: {loci: locus, diagnoses: diagnosis, underlying: underlie, underlies: underlie,
  tied: tie, ties: tie, tying: tie, us: we, finding: finding_, findings: finding_,
  site: site_, sites: site_, analogs: analog,
  meds: med, gave: give, took: take, goes: go, arose: arise}
