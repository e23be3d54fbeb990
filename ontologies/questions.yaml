# The words of a question that name no node, type or relation. Those for types and relations are
# in schema.yaml and relations.yaml. A word that no file holds stops the plan, unless it
# only narrows the question or sets its scene.

# Words that shape a question, exactly as they are written. A word may have several marks.
# Punctuation and "'s" are words of their own.
marks:
  wh: [which, what, whats, which one, which ones, which of, which one of, which among, who are,
    whichever]
  where: [where, wherein, whereabouts]
  when: [when, at what age, what age, how old, how early]
  how: [how]
  request: [list, name, show, give, find, identify, enumerate, provide, get, return, retrieve,
    display, select, choose, pick, state, fetch, tell me, show me, give me, find me, get me,
    look up, pull up, i need, i want, looking for, search for, report, rattle off, outline, itemize,
    itemise, cite, specify, bring up, dig up, run through, go through, i am after, i m after,
    i would like, i d like, interested in, suggest some, round up, run down]
  be: [is, are, was, were, be, been, being, am, get, gets]
  auxiliary: [is, are, was, were, do, does, did, can, could, will, would, should, may,
    might, must, has, have, had, shall]
  have: [has, have, had, having, possess, possesses, carry, carries]
  there: [there, anything, something]
  # Nouns for nodes of any type.
  any: [something, anything, thing, things, those, ones, entity, entities, nodes, any that,
    any which]
  whether: [whether, true or false, true / false, true or false question, t / f, yes or no,
    yes / no, is it true, is it correct, is it the case, is it right, is that true, is that right,
    is that correct, is this true, is this correct, am i right, fact check, verify, confirm,
    check if, know if, tell me if, wondering if, wonder if, ask if, curious if, see if,
    is it accurate, is it fair, is it so, is that so, is that accurate, is it a fact, any truth,
    double check, check whether, validate, can you confirm, tell if, would you say, do you think,
    would you agree, do you agree, is there any truth]
  relative: [that, who, whose, which]
  article: [the, a, an, its, their, his, her, my, our, your, this, these, those, any, some, "'s"]
  possessive: ["'s"]
  indefinite: [a, an]
  owner: [of, for]
  # These can bring in a circumstance that is not what is asked about: "in patients with asthma".
  circumstance: [in, during, for, after, before, among, despite, while, under, "on", at, when, if,
    once]
  person: [patient, patients, people, person, someone, somebody, individuals, anyone, cases]
  preposition: [in, into, "on", at, by, to, from, with, within, of, for, as, about, across, inside,
    during, after, before, despite, while, under, upon, via, through, per, among, onto, toward,
    towards, using]
  and: [and, "&", "+", plus, as well as, along with, together with, but, yet, but also, and also,
    while also, whilst, though, although, whereas, and at the same time, and simultaneously,
    on top of, in addition to, alongside, coupled with, accompanied by, combined with,
    in combination with, in conjunction with, while still, and yet, but still]
  or: [or, nor, /, and / or, or else]
  comma: [",", ;]
  stop: [., "?", "!", ":"]
  bracket: [(, )]
  both: [both, all of, each of, all three, all three of, in common, common to, share, shares,
    shared, sharing, overlap, overlaps, overlapping, intersection, jointly, together,
    simultaneously, at the same time, at once, also, too, mutual, not only, commonly, common,
    combination, as well, additionally, in addition, alike, double duty, in both, concurrently,
    intersect, cut across, common ground, in tandem, equally, likewise, each one of, every one of,
    all four, all four of, combine, combines, combining, dual, not just, not merely, not simply]
  either: [either, any of, at least one of, one of, one or more of, in total, one or both of,
    one or other of]
  # These make "A and B" mean either of them.
  union: [union, combined, pool, pooled, or both, between them, altogether, at least one of, merge]
  # What is asked for is not the named node itself.
  other: [other, another, else, same, share, shares, shared, sharing, in common, different,
    additional, alternative, alternatives, substitute, substitutes, replacement, replacements,
    fellow, further]
  not: [not, "no", never, neither, none, without, lack, lacks, lacking, absent, cannot, cant,
    dont, doesnt, isnt, arent, wont, fail to, fails to, free of, free from, minus, unlike,
    rather than, instead of, as opposed to, missing, excluded, ruled out, is it false, least likely,
    unrelated, except, except for, excluding, exclude, other than, apart from, aside from, besides,
    leaving out, leave out, not counting, not including, ignoring, omitting, nothing, spare, spares,
    sparing, remove, removing, subtract, take away, filter out, discard, missed by, absence of,
    devoid of, avoids, avoiding, wrong to say, wrong that, false that, false to say, incorrect that,
    incorrect to say, untrue, untrue that, myth, a myth, hasnt, havent, didnt, wasnt, werent,
    couldnt, wouldnt, unable to, incapable of, no longer, nowhere, nobody, skip, skipping, omit,
    drop any, dropping, exclusive of, sans, w / o, steer clear of, stay clear of, clear of,
    rule out any, save for, barring, unconnected, unassociated, unlinked, unaffected, untouched,
    disregard, disregarding, ignore, set aside, setting aside, eliminate any, over and above,
    beyond what, but leave, no record of, miss, misses, bypass, bypasses, ignores, omits,
    untouched by, spared by, stay away from, stays away from, keep away from, keeps away from]
  except: [except, except for, excluding, exclude, other than, apart from, aside from, besides,
    leaving out, leave out, not counting, not including, ignoring, omitting, omit, exclusive of,
    save for, barring, disregard, disregarding, ignore, set aside, setting aside]
  among: [which of, which one of, which among, among, amongst, out of, how many of, between,
    of these, of those, of the following, from among, from these]
  count: [how many, how many of, number of, count, count of, total number, tally, how large,
    how big, how long is the list, total count, headcount, count up, add up, the size of, a count,
    how numerous]
  usual: [common, commonly, most common, commonest, frequent, frequently, most frequent, typical,
    typically, usual, usually, main, major, key, classic, cardinal, primary, principal, often,
    characteristically, classically, predominant, prominent, important, notable, core, chief,
    defining, telltale, textbook]
  frequency: [how often, how common, how commonly, how frequent, how frequently, how likely,
    frequency, what proportion, what percentage, what percent, what fraction, what share,
    how prevalent, prevalence, how many patients, how many people, chance, chances, likelihood,
    odds, percentage, proportion, how rare, how typical, penetrance, how unusual, what is the rate,
    in what share]
  sources: [evidence, source, sources, reference, references, publication, publications, papers,
    pmid, pmids, citation, citations, who says]
  explain: [why, explain, mechanism, mechanisms, mechanistically, what links, what connects,
    what ties, relationship, relationships, relation between, connection, connections, link between,
    links between, path, paths, in what way, through which, via which, by what, through what,
    rationale, have to do with, got to do with]
  why: [why, mechanism, mechanisms, mechanistically, rationale, mechanism of action, mode of action,
    pathophysiology, pathogenesis]
  predict: [repurpose, repurposed, repurposing, reposition, repositioned, repositioning, predict,
    predicted, candidate, candidates, potentially, novel]
  novel: [repurpose, repurposed, repurposing, reposition, repositioned, repositioning, novel]
  compare: [compare, compared, comparing, comparison, contrast, versus, vs, differ, differs,
    difference, differences, different from, distinguish, distinguishes, differentiate, tell apart,
    similarities, same as, same thing as, identical to]
  unique: [unique, uniquely, exclusive, exclusively, peculiar, specific to, set apart, sets apart,
    distinctive of, specific for]
  # These narrow a question to some patients or diseases, which the graph cannot do.
  restriction: [rare, child, children, adult, adults, infant, infants, baby, babies, newborn,
    newborns, men, women, elderly]
  only: [only, solely, alone]
  # These may turn a statement over, so that no verdict is given beside them.
  unread: [wrong, mistaken, incorrect, "false", doubt, doubtful, deny, denies, unlikely, implausible,
    impossible, nonsense, misleading, inaccurate, disproved, debunked]
  # An edge says that something is seen, and never that it is seen without fail.
  always: [always, invariably, inevitably, all patients, all people, every patient, every person,
    everyone, everybody, in all cases, in every case, guaranteed]
  more: [more, most, greater number of, larger number of]
  fewer: [fewer, fewest, less]
  define: [define, definition, meaning, mean, means, meant by, stand for, stands for, defined]
  overview: [tell me about, overview, summary, summarize, summarise, describe, description,
    information, info, profile, rundown, facts, background, details, everything, tell me more,
    more about, learn about, know about, known about, explain]
  synonym: [synonym, synonyms, another name, other name, other names, alternative name,
    alternative names, also known as, also called, alias, aliases, brand name, brand names,
    trade name, trade names, generic name, official name, official symbol, official gene symbol]
  workings: [work, works, mechanism, mechanisms, mechanism of action, mode of action,
    pathophysiology, pathogenesis]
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
  hetionet, hpo, literature, medline, kgrag, patient, people, person, someone, somebody, individual,
  case, human, doctor, physician, clinician, clinical, clinically, medical, medically, thing,
  something, anything, stuff, entity, node, item, term, way, subject to, each other, one another,
  two, three, four, pair, respect, regard, regarding, concerning, in terms of, when it comes to,
  such as, for example, out, "off", up, over, around, diagnosed with, suffering from, affected by,
  living with, occur, happen, appear, expect, mutation, mutate, variant, for, like, work, become,
  end up, turn out, number, count as, present, today, nowadays, anyway, again, too, guess, mind,
  i e, ie, e g, eg, namely, aka, "yes", taking, pharmacologically, biologically, genetically,
  therapeutically, molecular, genetic, closely, physically, reportedly, supposedly, apparently,
  definitely, truly, indeed, in fact, at all, in general, so far, on record, on file, recognise,
  deem, view, supposed to, meant to, used to, serve, act as, size, distinct, linkage, documented,
  appreciate, great, mention, remind me, refresh, curious about, share with me, walk me through,
  lay out, spell out, compile, gather, collect, assemble, generate, put together, print, search,
  query, lookup, wish, seek, hope, mine, myself, yourself, itself, themselves, own, such, end,
  anywhere, somewhere, sure, wondering, been told, heard of, aware, include, including, belong,
  show up, come up, crop up, go wrong, lie, fit, match, left, remain, starting from, start with,
  wise, purely, merely, simply, anti, all, each, every, mum, mom, mother, dad, father, friend, wife,
  husband, student, review, writing, researcher, scientist, put on, put me on, started on]

# These are idle too where a relation is asked for, but may be the point where none is ("who
# *discovered* it?") or after a word for a circumstance ("in *kids*"). There they are reported.
light: [dataset, study, research, son, daughter, kid, sister, brother, family member, folk,
  sufferer, user, pt, pts, gp, nurse, pharmacist, specialist, dermatologist, oncologist,
  cardiologist, neurologist, geneticist, rheumatologist, psychiatrist, prescriber, practitioner,
  provider, doc, expert, clinic, practice, hospital, lab, newly, recently, lately, ever since,
  since, keep, kept, got, told, saw, came across, come across, ran into, run into, mentioned,
  insist, swear, suspect, assume, suppose, reckon, bet, argue, assert, learn, learned, teach,
  discuss, talk about, speak of, write, prepare, preparing for, presentation on, slide, paper on,
  article, report on, analysis, context, pls, plz, honestly, basically, essentially, roughly,
  approximately, precisely, overall, in short, in brief, plainly, plain english, simple term,
  in plain terms, straight, verdict, accurate, fair, fair to say, safe to say, valid, fact, truth,
  the case, sure that, agree, choose to, chosen, decide, opt, capable, capable of, ability,
  ability to, capacity, manage to, seem, prove, proven, demonstrate, confirmed, verified, validated,
  established, propose, suggested, implied, catalogued, curate, index, register, log, flag, cited,
  publish, noted, encounter, discover, spot, notice, meet, face, involving, pull, pull together,
  put, place, bring, hand, offer me, send, supply, draw up, dig, hunt, track down, uncover,
  pin down, point me to, point out, run, walk through, go over, lay, collection, roster, inventory,
  lineup, array, range, repertoire, spectrum of, panel, catalogue of, bunch, handful, couple, lot,
  everything that, whatever, any at all, good, decent, sensible, reasonable, appropriate, suitable,
  proper, viable, worth, conventional, routine, regular, ordinary, normal, normal to, usual to,
  actual, real, current, existing, well known, so called, widely, broadly, largely, mainly, mostly,
  primarily, chiefly, occasionally, at times, perhaps, maybe, probably, conceivably, in principle,
  in theory, officially, formally, historically, traditionally, previously, already, eventually,
  naturally, clearly, certainly, obviously, firmly, somehow, in some way, in any way, functionally,
  physical, biochemically, anatomically, phenotypically, pharmacological, pharmacologic, biological,
  biomedical, scientific, science, worry, worried, concerned, afraid, fear, watch, careful, ready,
  prepared, anticipate, plan, planning, about to, supposed, reason to, be able to, after that,
  de novo, pathogenic, harbor, harbour, gwas, gwas hit, genome wide, presence, presence of,
  setting of, context of, case of, event of, field, perspective, standpoint, point of view, whom,
  whereby, thereof, therein, them all, do so, as such, as well known, play, count among, standard,
  point of, point in, mendelian, monogenic, hang out, have down as, bear, counsel, advise,
  when prescribing, before prescribing, after prescribing, situation, manner, fashion, in play,
  tip off, tip me off, warrant]

# These may stand inside any phrase.
inside_phrases: [the, a, an, my, your, his, her, our, their, its, person, someone, one, "'s"]

# These ask for whichever relations join two types, unless a relation lists them itself.
vague: [associated, association, related, relation, linked, connected, tie, involved, affect,
  influence, impact, alter, change, modulate, effect on, implicated, relevant, role, correlate,
  touch, perturb, act on, go with, attribute, to do with, matter, figure, factor, bearing,
  bearing on, have bearing, impinge, interplay with, pertain, concern, connect, link, hook up,
  relevance, involvement, effect, connection, relationship, link between, relation between]

# The wordings of questions that are too loose for schema.yaml and relations.yaml, whose words also
# confirm claims. They are added to a type's `words`, and to the lists of a relation.
types:
  disease: [health condition, health issue, medical problem, affliction, disease entity, dx]
  phenotype: [sx, s / s, clinical sign, clinical finding, physical finding, exam finding,
    annotation, hpo annotation, problem, issue, health problem, health issue, difficulty, defect]
  gene: [genetic locus, hgnc symbol, gene transcript, transcript]
  drug: [drug product, chemical compound, therapeutic agent, pharmacological agent,
    prescription drug, active ingredient, drug molecule]
  pathway: [cascade, signaling cascade, signalling cascade, metabolic pathway, cellular pathway,
    reactome pathway, signaling route, signalling route]
  anatomy: [part of anatomy, region of body, anatomical part, anatomical area, anatomical entity,
    body area, organ system, body system, body tissue]
relations:
  has_phenotype:
    subject_nouns: [ddx, reason, explanation, underlying cause, culprit]
    object_nouns: [sx, s / s, problem, issue, health problem, health issue, clue, stigma, stigmata,
      consequence, sequela, sequelae, clinical spectrum, symptom profile, phenotypic profile,
      complaint]
    phrases: [do to body, do to you, do to person, on examination, on exam, struggle with,
      complain of, complain about, at risk, to blame, typify, entail, characteristic of, typical of,
      suggestive of, indicative of, symptomatic of, how can i tell if, how would i know if,
      how do i know if, how do you know if, how can you tell if]
    hints: [make up, comprise, constitute, define, recognize, notice, spot, encounter, face, signal,
      behind, worry, watch, look out for, watch out for, watch for, bring, go along with]
  has_mode_of_inheritance:
    phrases: [inherit, pass on, pass from parent to child, passed to child, pass to child,
      segregate]
  has_clinical_course:
    hints: [set in, kick in, emerge, arise, come on, strike]
  cooccurs_with_anatomy:
    hints: [harm, hurt, afflict, plague, injure, confine, originate, show up, develop]
  cooccurs_with_disease:
    phrases: [resemblance, likeness, mistaken for, confused with, mentioned together,
      mentioned alongside, co-mention, discussed together, discussed alongside]
    object_nouns: [cousin, relative]
  gene_associated_with_condition:
    subject_nouns: [molecular basis, molecular cause, genetic underpinning, genetic overlap, driver,
      genetic driver, genetic determinant, genetic contributor, genetic origin, genetic root,
      genetic risk factor, genetic architecture, genetic culprit, gene panel, gene defect, genetic defect]
    object_nouns: [disease spectrum, disease association]
    phrases: [relationship, connection, raise chance, increase chance, raise odds, increase odds,
      raise likelihood, increase likelihood, susceptible, at risk, put at risk, at root of,
      to blame, gene is missing, protein is missing, gene is absent, protein is absent,
      protein is lacking]
    hints: [test for, tested for, screen for, sequence, break, broken, damage, disrupt, alter,
      fault, error, vulnerable, prone, underlying]
  gene_predisposes_to_condition:
    subject_nouns: [genetic risk factor]
  risk_factor_for:
    verbs: [increase risk, raise risk, predispose]
    nearest: [cause, lead to]
  upregulated_in:
    phrases: [switch on, turn on, more active, overactive, express more, more expressed,
      more highly, more strongly, more abundant, step up, crank up, bump up, spike, climb, surge,
      above normal, overproduce]
    hints: [mrna, transcript, transcribe, abundance]
  downregulated_in:
    phrases: [switch off, turn off, shut off, less active, underactive, express less,
      less expressed, less strongly, less abundant, tamp down, damp down, quiet, quieten, mute,
      depress, dip, below normal, scale back, cut]
    hints: [mrna, transcript, transcribe, abundance]
  treats:
    subject_nouns: [tx, rx, standard of care, regimen, mainstay, therapeutic option,
      medical treatment, arsenal, armamentarium]
    object_nouns: [therapeutic use, clinical use, medical use, application, therapeutic application,
      clinical application, therapeutic indication]
    phrases: [therapeutic role, therapeutic effect, therapeutic value, therapeutic benefit,
      efficacious, efficacy, reach for, turn to, get rid of, clear up, deal with, benefit from,
      beneficial, helpful, suitable for, appropriate for, choice for, option for, keep in check,
      keep under control, bring under control, modify course, modify disease]
    hints: [cover, counter, battle, beat, attack, deploy, employ, apply, dispense, offer, put on,
      put me on, started on, improve, handle, suit, aim at, intend, meant for, design]
  palliates:
    subject_nouns: [supportive treatment, symptom reliever, reliever]
    phrases: [take edge off, more bearable, more comfortable, feel better, comfort, allay, temper,
      cope with, live with]
    hints: [symptom]
  has_side_effect:
    subject_nouns: [culprit, offender]
    object_nouns: [aes, adrs, sfx, harm, hazard, danger, safety profile, safety issue, tolerability,
      adverse experience, unpleasant effect, nasty effect, bad thing, bad reaction,
      unpleasant thing, after-effect, risk of taking]
    phrases: [look out for, keep eye out for, beware, make me feel, make you feel, do to me,
      do to you, raise risk, increase risk, raise chance, increase chance, at risk, put at risk,
      to blame, complain of, complain about]
    hints: [behind, reason, bad, unpleasant, nasty, complain, notice, encounter, face, worry, start,
      started on, put on, bring, explain, account for, set off, spark, carry]
  contraindicated_in:
    nearest: [bad for, harmful for]
  binds:
    object_nouns: [target profile, binding profile, binding site]
    phrases: [physically associate, activity at, activity against, active at, home in on,
      zero in on, lock on, hook onto, fasten, grip, couple to, druggable, recognize]
    hints: [complex with, form complex, contact, probe, sit on, plug into, reach, act, go for]
  increases_expression_of:
    phrases: [switch on, turn on, more active, overactive, express more, more expressed,
      more highly, more strongly, more abundant, step up, crank up, bump up, spike, climb, surge,
      above normal, overproduce]
    hints: [mrna, transcript, transcribe, abundance]
  decreases_expression_of:
    phrases: [switch off, turn off, shut off, less active, underactive, express less,
      less expressed, less strongly, less abundant, tamp down, damp down, quiet, quieten, mute,
      depress, dip, below normal, scale back, cut]
    hints: [mrna, transcript, transcribe, abundance]
  overexpressed_in:
    phrases: [switch on, turn on, more active, overactive, express more, more expressed,
      more highly, more strongly, more abundant, step up, crank up, bump up, spike, climb, surge,
      above normal, overproduce]
    hints: [mrna, transcript, transcribe, abundance]
  underexpressed_in:
    phrases: [switch off, turn off, shut off, less active, underactive, express less,
      less expressed, less strongly, less abundant, tamp down, damp down, quiet, quieten, mute,
      depress, dip, below normal, scale back, cut]
    hints: [mrna, transcript, transcribe, abundance]
  chemically_similar_to:
    object_nouns: [chemical relative, structural relative, chemical cousin, structural cousin,
      cousin, chemical analog, chemical analogue, structural analog, structural analogue, congener,
      chemical neighbor, chemical neighbour, structural neighbor, structural neighbour]
    phrases: [chemical similarity, chemical resemblance, structural similarity, same scaffold]
    hints: [scaffold, skeleton, backbone, chemistry, structural]
  member_of:
    object_nouns: [family of medicine, family of medication, group of drug, group of medicine,
      group of medication]
    hints: [file, label, sit, come under, grouped]
  interacts_with:
    object_nouns: [physical partner, interaction network, collaborator]
    phrases: [physically associate, pull down, dimerize, work together, make contact,
      come into contact, join forces]
  regulates:
    verbs: [sit upstream of, lie upstream of, exert control]
    reverse_verbs: [sit downstream of, lie downstream of, act downstream of, answer to]
    object_nouns: [downstream gene]
    subject_nouns: [controller]
  participates_in:
    phrases: [engage in]
    hints: [figure, map, feed into, factor into, serve, run through, depend on, rely on, need,
      require, mediate, converge]
  actively_involved_in:
    phrases: [engage in]
    hints: [figure, map, feed into, factor into, serve, run through, depend on, rely on, need,
      require, mediate, converge]

# Relations that are one sense of what people ask. Unless a word begins so, the answer warns.
assumptions:
  chemically_similar_to:
    words: [chemi, structur, analog, scaffold, molecul]
    say: These drugs are alike in chemical structure. They may have other uses, and are no substitutes.

# Where a graph lacks one of these, the nodes that are alike are inferred from shared neighbours.
resemblances: [cooccurs_with_disease, chemically_similar_to]

# In a graph with no proteins a gene stands for its protein, and these say nothing.
without_proteins: [code for protein, encode protein, make protein, protein encoded by,
  protein made by, protein product of, product of, whose product, whose protein]

# Names that a question uses for several nodes at once, or that are too loose for a note.
other_names:
  recessive: [HP:0000007, HP:0001419]
  recessively: [HP:0000007, HP:0001419]
  dominant: [HP:0000006, HP:0001423]
  dominantly: [HP:0000006, HP:0001423]
  adulthood: [HP:0003581]
  childhood: [HP:0011463]
  infancy: [HP:0003593]
  at birth: [HP:0003577]
  nsaid: &nsaids [NDFRT:N0000175721]
  nsaids: *nsaids
  corticosteroid: &corticosteroids [NDFRT:N0000175450]
  corticosteroids: *corticosteroids
  opioid: &opioids [NDFRT:N0000175684, NDFRT:N0000000174]
  opioids: *opioids
  antihistamine: &antihistamines [NDFRT:N0000000190]
  antihistamines: *antihistamines
  triptan: &triptans [NDFRT:N0000175763]
  triptans: *triptans
  bisphosphonate: &bisphosphonates [NDFRT:N0000007707]
  bisphosphonates: *bisphosphonates
  sulfonylurea: &sulfonylureas [NDFRT:N0000008054]
  sulfonylureas: *sulfonylureas
  loop diuretic: &loop_diuretics [NDFRT:N0000175366]
  loop diuretics: *loop_diuretics
  calcium channel blocker: &calcium_blockers [NDFRT:N0000000069]
  calcium channel blockers: *calcium_blockers
  angiotensin receptor blocker: &arbs [NDFRT:N0000000070]
  angiotensin receptor blockers: *arbs
  arb: *arbs
  arbs: *arbs
# Before a noun for findings, these stand for all findings of one kind: "eye problems".
systems:
  HP:0000478: [eye, eyes, ocular, ophthalmic, ophthalmologic, ophthalmological]
  HP:0000598: [ear, ears, otologic]
  HP:0001626: [heart, cardiac, cardiovascular, circulatory]
  HP:0000707: [neurological, neurologic, neuro, brain, nervous system]
  HP:0000924: [skeletal, bone, bones, skeleton, orthopedic, orthopaedic]
  HP:0033127: [musculoskeletal]
  HP:0003011: [muscle, muscles, muscular]
  HP:0001574: [skin, cutaneous, dermatologic, dermatological]
  HP:0000077: [kidney, kidneys, renal]
  HP:0000119: [genitourinary, urogenital]
  HP:0001392: [liver, hepatic]
  HP:0025031: [gastrointestinal, gi, digestive, gut]
  HP:0002086: [respiratory, lung, lungs, pulmonary, breathing]
  HP:0001871: [blood, hematologic, hematological, haematological]
  HP:0000818: [endocrine, hormonal]
  HP:0002715: [immune, immunological]
  HP:0000271: [facial, face]
  HP:0000152: [craniofacial]
  HP:0000164: [dental, tooth, teeth]
  HP:0000708: [behavioral, behavioural, psychiatric]
  HP:0001507: [growth]
  HP:0040064: [limb, limbs]

# Kinds of protein. After "which" one asks for genes, and after other words it names a family.
gene_kinds: [receptor, enzyme, kinase, channel, transporter, protease, phosphatase, synthase,
  oxidase, deacetylase, secretase]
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

# With one of these as its subject, a question is about what a person does: "when can I…?"
agents: [i, we, you, u, one, people, someone]
# These say what a drug is taken for.
purposes: [for, against, anti]
# The relations that can answer a word that asks.
answers:
  means: [treats, manages_feature_of, palliates, prevents]  # "How do I…?"
  onset: [has_clinical_course, has_phenotype]
  no_address: [cooccurs_with_anatomy]  # These do not say where a person can go.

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
  ENSEMBL: [ensembl]
  UniProtKB: [uniprot]
  ICD10CM: [icd, icd 10, icd10]

# Options that name no node.
options:
  all: [all of the above, all of these, all of them, all the above]
  none: [none of the above, none of these, none of them, none, neither]
  "true": ["true", "yes"]
  "false": ["false", "no"]
