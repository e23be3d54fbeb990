# The small words that the statement reader knows. The words for relations are in relations.yaml,
# which also explains the notation, and those for types are in schema.yaml.
#
# The reader cannot account for a sentence with a word that is in none of these files and is no
# node's name. Such a sentence goes to the entailment model, so rare words and idioms need no entry.
# List a word here only if it is common, and adds nothing to what an edge records. "Cures", "safe",
# "first-line" and "only" are left out on purpose.

# Words that can only be said of a name of some types, whether it comes before or after them.
said_of:
  disease, gene, inheritance: patients|patient|people|individuals|those|someone|children with,
    diagnosed|born with, who have|has, suffer|suffering from
  gene: expression|transcription|mrna|upregulation|downregulation|overexpression of?, transcripts,
    level|levels of, mutation|mutations|variant|variants|fault|faults|alterations in|of?
  disease, anatomy, drug, cellular_component: expression in
  drug: label for, exposure to?, dose|doses of?, treatment|therapy|treated with, taking, exposed to,
    while|patients|people|are on
  drug_class, disease, gene: class, family
# How to read some words in a graph that lacks a relation: there, a gene stands for its protein.
unless_recorded:
  has_gene_product:
    encode|encodes|codes_for|makes|provides_instructions_for_making: is
    gene|protein? product|products: protein
    protein|proteins|enzyme|receptor|product|products encoded|made|produced by: protein
    product|products of: protein
# Before a name of some type these are no fillers: they mean a part of it, or another thing.
restricting:
  drug_class: typical, classic, classical, conventional, traditional, direct, central, major
  gene: normal, healthy, much
  drug: much
# Types that people do not keep apart.
alike: [[disease, phenotype], [gene, protein], [drug, drug_class, procedure]]

plurals: {analysis: analyses, locus: loci, sequela: sequelae}
# After an apostrophe.
contractions: {re: are, ve: have}

rewritten:
  as it: because it
  as they: because they
  as it|disease|condition|illness progresses|advances|worsens: over time
  in response to: after
  when it comes to: for
  in case|cases|terms of: in
  thanks to: due to
  on account of: due to
  by way|means of: by
  unheard of: not seen
  spares: does not affect
  while|when|after taking|using|receiving|starting: after
  when|once they|you first? start|begin: after
  has|have long? history|record|tradition of use: is used
  fall|falls|fell in response to: falls after
  when|while managing: to manage
  when|while treating: to treat
  develop|develops|developed|appear|appears|appeared during|after|following: occurs after
  develop|develops|developed in: occurs in
  out of place in: not seen in
  therapeutic|clinical|medical|approved|main uses|applications of: indications of
  is|are something|things that|which: can
  produce|produces|make|makes|express|expresses more: show higher
  produce|produces|make|makes|express|expresses less: show lower
  is|are no stranger to: is in
  turn|turns|turned up in: occurs in
  arise|arises|manifest|manifests in: occurs in
  lack: do not have
  lacks: does not have
  lacking: not having
  ineffective: not effective
  useless: not useful
  unrelated: not related
  unconnected: not connected
  unaffected: not affected
  unresponsive to: not responsive to
  dissimilar: not similar
  inconsistent with: not consistent with
  nothing to do with: not related to
  no effect on: not related to
  no bearing on: not related to
  fails to: does not
  fail to: do not
  failed to: did not
  both of which: which
  all of which: which
  each of which: which
  whose: which its
  and / or: or

words:
  # Each word of these is harmless, but together they rank a treatment, which no edge does.
  unknown: first|second|third|last line, first|second|last choice|resort, front line
  be: is, are, was, were, be, been, being, remain, remains, become, becomes, represent, represents,
    constitute, constitutes,
    serve|serves|act|acts|count|counts|qualify|qualifies|rank|ranks|work|works as, is|are all|each
  include: include, includes, included, contain, contains, contained, range|ranges from
  auxiliary: do, does, did, can, could, may, might, will, would, should, must, tend|tends to,
    seem|seems to?, appear|appears|appeared to?, occur, occurs, occurred, exist, exists, arise,
    arises, emerge, emerges, happen, happens, show|shows up, crop|crops up, figure, figures, lie,
    lies, provide, provides, come|comes
  # Beside the cues of negation and refutation in grammar.yaml.
  negation: without, missing, absence|lack of, free|devoid of, false, untrue, incorrect, wrong, rather
    than, instead of, except for?, unlikely to, far from, anything but, nowhere near
  absence: no recorded|known|documented|established|reported, no
    evidence|record|records|data|information|mention, records|lists|holds|contains no, not
    recorded|listed|mentioned|known|documented|stated, does|do not record|mention|state|say|specify
  and: and, as well as, along with, together with, plus, alongside, but, yet, but also, and also,
    then
  or: or
  nor: nor
  example: such as, including, like, for example|instance, e g, i e, namely, notably, especially,
    particularly, in particular, specifically, among them|which, chiefly, ranging from, that is to
    say
  break: whereas, while, whilst, although, though, because, since, so, therefore, thus, hence, and
    so, which is why, meaning, given that, now that, once
  relative: which, that, who, where, whom, what, when, wherein
  article: a, an, the, another, one, some, several, many, various, multiple, numerous, certain,
    other, others, such, both, either, number of, variety of, range of, one of, few, all of?
    following|these|two|three|four|five,
    the following
  demonstrative: this, these, those
  possessive: its, their, his, her, your, 's
  pronoun: it, they, them, latter, former
  respectively: respectively
  besides: besides, in addition to, apart|aside from, on top of, beyond
  adverb: also, too, additionally, furthermore, moreover, further, however, indeed, actually, in
    addition, as well, in fact, in turn, in general, in practice, in humans, in part, in
    summary|short|brief|conclusion|contrast, by contrast, on other hand, overall, finally, lastly,
    firstly, secondly, similarly, likewise, meanwhile, still, even, again, already, now, today,
    currently, long, well, best, widely, broadly, closely, directly, strongly, clearly, tightly,
    significantly, markedly, substantially, consistently, repeatedly, primarily, mainly, mostly,
    largely, predominantly, principally, sometimes, occasionally, at times, possibly, probably,
    potentially, perhaps, likely, reportedly, apparently, presumably, clinically, medically,
    genetically, physically, functionally, pharmacologically, causally, evolutionarily, effectively,
    successfully, importantly, interestingly, unfortunately, essentially, simply, definitely, not
    only|just, at all, ever, very, more, quite, fairly, relatively, somewhat, together, with|to?
    each other, with|to? one another, themselves, itself, thereby, approximately, roughly,
    naturally, historically, traditionally, previously, recently, eventually, ultimately, actively,
    able to,
    known|thought|believed|reported|shown|found|said|considered|understood|expected|proven|observed|demonstrated|documented|suspected|noted
    to, help|helps|helping to, and others|more, etc, in some cases, over time, in order, at least,
    in|according_to|based_on|per|from|by knowledge?
    graph|evidence|data|facts|literature|sources|records|research|studies|information, structurally,
    chemically, biologically, mechanistically, technically, specifically,
    readily, appreciably, considerably, heavily, highly, greatly, deeply,
    convincingly, extensively, definitively, obviously, maybe, increasingly, conventionally,
    critically, intrinsically, properly, correctly, accordingly, consequently, subsequently,
    separately, simultaneously, independently, collectively, equally, alternatively, conversely,
    nevertheless, nonetheless, otherwise, partly, partially, slightly, modestly, moderately,
    initially, later, soon, nowadays, just, much, far, rather, to some extent|degree, to date, so
    far, for years|decades, for many years, for long time, on occasion, at same time, in other
    words, for one thing?, in clinic, in clinical practice|settings|use, in lab|laboratory, in body,
    at molecular|cellular|transcript|mrna|protein|transcriptional|genetic level, up, out, back,
    along, compared|relative with|to healthy|normal? controls|tissue|people|normal|baseline, than
    normal|usual|in_controls|in_healthy_people|in_healthy_controls|in_healthy_tissue, to my|our
    knowledge, capable of, liable|apt|prone to, in medline, in pubmed, according to, based on, per,
    as expected|noted|shown|mentioned|described|recorded|stated, commercially, conclusively,
    experimentally, ideally, notably, ordinarily, persistently, precisely, presently, reasonably,
    remarkably, scientifically, statistically, steadily, surprisingly, theoretically, thoroughly,
    physiologically, afterward, altogether, in effect, in total, in this
    regard|respect|context|case|setting, to conclude, as such, as result, at present, at this
    point|time, over years, of note, on its own, by itself, around world, worldwide, right,
    straight, home
  filler: known, recognized, recognised, established, documented, reported, described, observed,
    seen, found, noted, recorded, listed, identified, detected, encountered, considered, regarded,
    thought, believed, confirmed, proven, counted, expected, accepted, cited, said, present,
    occurring, appearing, arising, provided, supplied, most
    likely|important|notable|prominent|significant|relevant|widely|closely|strongly, main, major,
    primary, principal, key, important, notable, prominent, significant, classic, classical,
    cardinal, core, central, chief, distinctive, specific, particular, standard, usual, typical,
    possible, potential, additional, further, different, relevant, close, direct, clear, crucial,
    critical, essential, good, popular, available, approved, well-known, true, correct, clinical,
    medical, physical, human, molecular, biological, cellular, phenotypic, pharmacologic,
    pharmacological, prescription, same, as follows, above, below, here, there, fact, thing, things,
    way, ways, manner, fashion, pattern, mode, basis of, context|setting|course of,
    development|pathogenesis|presence|occurrence|diagnosis|onset_and_progression of, risk of, risk,
    risks, chance of, cases|instances of, level, levels, amount, amounts, production, exposure,
    administration, intake, dose, doses, signaling, signalling, list, label, labeling, labelling,
    product, effect, effects,
    action, problem, problems, issue, issues, abnormality, abnormalities, anomaly, anomalies, body,
    cell, cells, patient, patients, people, person, persons, individual, individuals, someone,
    anyone, those affected, affected individuals|people|patients|persons|children, sufferers, users,
    carriers, families, you, we, i,
    patient|patients|people|person|persons|individual|individuals|someone|anyone|those|children|child|adults|infants|families|sufferers
    with|who_have|who_has|diagnosed_with|affected_by|living_with|suffering_from|born_with|having,
    patient|patients|people|person|individuals|someone|anyone|those|users|cells
    taking|on|using|receiving|given|treated_with|who_take|who_takes|who_use|who_receive|who_are_taking|prescribed,
    if|when|once|while you|someone|patient|patients|people|person|child|they
    have|has|take|takes|use|start, if|when|while
    you|they|someone|patient|patients|people|person|child are|is on|taking|given|diagnosed_with,
    cells|patients|people|samples|tissues are|were? treated|exposed|incubated with|to, born, not
    unusual|uncommon|rare|unheard_of, to play, when examining|assessing|evaluating|seeing,
    while|when|after|from on, from taking|using|receiving|starting, taking, use of, doctor, doctors,
    physician, physicians, clinician, clinicians, specialists, researchers, scientists, experts,
    healthcare|health_care providers|professionals|provider, study, studies, research, evidence,
    data, literature, reports, sources, source, knowledge? graph, database, facts, information,
    record, records, edge, edges, path, paths, medline,
    studies|study|research|evidence|data|graph|literature|sources|facts|researchers|scientists|reports|experiments|records|findings|results|work
    has|have?
    support|supports|point_to|points_to|indicated|suggested|list|lists|show|shows|showed|shown|suggest|suggests|indicate|indicates|confirm|confirms|found|report|reports|say|says|state|states|demonstrate|demonstrates|demonstrated|reveal|reveals|records|identified|established,
    it is|has_been|was important|worth|worthwhile|interesting|useful to?
    note|noting|know|knowing|mention|mentioning|remember that?, please? note that, to
    summarize|summarise|sum_up, watch out? for, look out? for, be aware, sure, okay, apparent,
    evident, obvious, visible, everyday, fundamental, identifiable, interesting, meaningful, near,
    pertinent, practical, preferred, proper, recent, recognizable, regular, sensible, whole, entire,
    full, broad, broader, wide, wider, general, distinct, recurring, familiar, remarkable, striking,
    defining, prime, leading, top, favored, reliable, valid, valuable, viable, suitable,
    appropriate, reasonable, conventional, traditional, routine, real, actual, genuine, definite,
    solid, firm, robust, substantial, considerable, measurable, noticeable, tight, integral, vital,
    pivotal, likely, probable, plausible, putative, suspected, worth, aware, alert, published,
    scientific, experimental evidence|data|work, official, current, existing, various, respective,
    corresponding, own, next, less common, shared, mutual, chemical, structural, therapeutic,
    genomic, functional, regulatory, altered form|copy|copies|version of, licensed, included, from
    parent|parents to child|children|offspring, in families, through|across|down
    families|generations, us, me, those, ones, something, summary, overview, answer, question,
    explanation, conclusion, introduction, details, points, term, noted for,
    famous|notorious|infamous|renowned|known|noted for, mainstream, widespread, ubiquitous,
    well-established, well-documented, well-studied, well-characterized, so-called, validated,
    verified, evidence-based, compelling, convincing, ample, mounting, growing, accumulating,
    emerging, extensive, conclusive, definitive, unambiguous, indispensable, instrumental, seminal,
    predominant, outstanding, intriguing, sizeable, appreciable, modern, contemporary, basic,
    intrinsic, inherent, rational, favorable, favourable, dedicated, specialized, aforementioned, so
    named, separate, numerous, plenty of, lots of, lot of, body of, watchful, cautious, careful,
    prepared, informed, advised, warned, conscious, familiar with, check|screen|monitor for, note,
    gist, inheriting, inherit, inherits, carrying, sold, marketed, nurses, gp, gps, neurologist,
    neurologists, cardiologist, cardiologists, dermatologist, dermatologists, geneticist,
    specialist, expert, parents, parent of, humans, medical literature|practice|science|world|field,
    pharmacology, biology, science, trials, trial, clinical
    trials|trial|experience|practice|use|studies|data|evidence, surveillance, case
    reports|report|series, databases, registries, annotations, annotation, findings suggest,
    group|class|family of drugs|medicines|medications|compounds|agents called|known_as|named,
    role|involvement of|for, it is not unusual|uncommon to, if you|they notice, understood, varies,
    vary, subset|subgroup|fraction|proportion|portion|share|percentage of
    patients|people|individuals|users|cases, tell|call|contact|see|ask your? doctor|pharmacist
    if|when|about, some|many|several|certain|trial|study participants, volunteers, genetic
    studies|study|research|analysis|analyses|evidence|testing|data|work
  # These may describe a noun, but "is harmful" says something of its own.
  adjective: harmful, damaging, deleterious, healthy, normal, abnormal, better, new, newer, older,
    natural, unwanted, troublesome, bothersome, unpleasant, unfortunate, annoying, unintended,
    ordinary, simple, special, sound, single, first, second, third, last, final, larger, marked,
    pronounced, strong
  # What the patient of a diagnosis has, and how a result ranks.
  finding: this|the|our patient
    has|shows|exhibits|displays|reports|had|presents_with|presented_with|with, patient 's, he|she
    has|shows|had|presents_with|presented_with, his, her, you have, your
  no_finding: this|the|our patient does not have|show|exhibit, this|the|our patient
    lacks|has_no|denies, he|she does not have, patient 's lack|absence of
  likeliest: most likely|probable diagnosis|cause|candidate|explanation|disease|condition?,
    top|leading|best|first|likeliest|strongest|highest-ranked|top-ranked
    diagnosis|candidate|explanation|match|fit, ranks|ranked first|highest, diagnosis is,
    correct|right|best? answer is, correct|right|best answer|option|choice
  candidate: differential diagnosis|diagnoses?, candidate, candidates, consider, considering,
    consideration, considerations, possibility, possibilities, alternative, alternatives, less
    likely|probable, possible|alternative|likely|potential diagnosis|diagnoses, diagnoses,
    diagnosis, probability, ranks|ranked lower

# Verbs and nouns that say nothing by themselves, in any inflection.
light:
  verbs: let, acknowledge, accept, anticipate, appreciate, assign, assume, claim, conclude, detail,
    determine, discuss, mean, outline, perceive, point out, presume, recall, refer to, register,
    stress, substantiate, tag, term, uncover, underscore, validate, verify, view, witness, write,
    achieve, add, attend, build, deliver, enter, fill, get to, go, join, lend, meet, move, pose,
    proceed, reach, run, send, stay, step in, supply, sustain, undergo, unfold, work, see, find,
    observe, encounter, note, know, say, tell, mention, describe, document, record, identify,
    recognize, recognise, establish, confirm, prove, reveal, discover, detect, measure, consider,
    regard, think, believe, expect, suspect, understand, learn, hear, read, cite, highlight, play,
    examine, assess, evaluate, study, test, spot, turn, expose, rank, name, place, put, make, bear,
    exert, form, hold, keep, stand, sit, surface, turn out, prove to, go on, end up, continue, start
    to, begin to, come to, serve, work by, function by, watch, monitor, look, warn, advise, tend,
    allow, enjoy, accumulate, set in, want, wish, like to, emerge as, rate as, deserve, merit,
    warrant, emphasize, emphasise, illustrate, back up, agree, argue that, assert, declare, clarify,
    specify, summarize, summarise, review, survey, explore, probe, look at|into, analyze, analyse,
    characterize as, log, index, compile, publish, pick out|up, propose, realize, trust, teach,
    inform, alert, caution, urge, encourage to, choose to, try to, aim to, intend to, design to,
    mean to, exploit, travel, circulate, get into, land, dwell, hang, rest, live
  nouns: background, base, book, chart, circumstance, clinic, collection, company, count, culture,
    dimension, effort, event, focus, front, ground, hospital, impact, influence, instance, interest,
    item, kit, lab, line, mechanism, method, mix, model, moment, name, note, number, observation,
    occasion, order, page, period, perspective, piece, position, practice, presence, property,
    quality, rank, regard, relevance, reputation, respect, route, sense, side, significance, spot,
    stage, state, status, step, strategy, style, system, team, time, topic, view, word, world,
    place, history, profile, structure, makeup, scaffold, chemistry, repertoire, set, range, array,
    host, pair, couple, heading, umbrella, field, area, domain, setting, situation, scenario,
    context, sample, biopsy, experiment, assay, analysis, screen, dataset, resource, paper,
    publication, article, guideline, leaflet, insert, package, warning, account, author,
    investigator, practitioner, provider, caregiver, recipient, subject, population, cohort, user,
    nature, ability, capacity, tendency, potential, propensity, likelihood, possibility of, purpose,
    goal, aim, reason, means, point, story, idea, concern, matter, care, regimen, course of
    treatment, network, machinery, cascade, copy, sequence, dna, output, abundance, quantity,
    ontology, hierarchy, classification, episode, bout, instance of, report, entry, consensus,
    agreement, knowledge, understanding, insight, lesson, message, career, road, star, suspect,
    roll, inventory, menu, pool, battery, cluster, constellation, selection, sampling, shelf, ward,
    office, visit, consultation, check-up, exam, examination, work-up, evaluation, assessment,
    section, table, figure, description, definition, discussion, review, survey, literature search,
    angle, frame, framework, level of evidence, degree, extent, measure, basis for, standing,
    identity, job, task, duty, business, talent, habit, mode of action, mechanism of action,
    strength, advantage, attention, awareness, caution, mind, truth

# An unknown everyday word that only leads up to a relation is passed over, and reported, unless it
# has one of these shapes, or is among the `significant` words below or close to one in meaning.
significant_shapes: ^(un|non|dis|mis|anti|counter|contra|in|im|ir|il)|(less|est)$

# The share of patients that a word allows. `stated` words need the edge to record a frequency.
frequencies:
  - words: always, invariably, universally, universal, all, any, every, everyone, obligate
    range: [0.99, 1]
    stated: true
  - words: almost|nearly|virtually always|all|every|everyone, very frequent
    range: [0.8, 1]
    stated: true
  - words: most, majority of, more than half of
    range: [0.5, 1]
  - words: often, commonly, frequently, usually, typically, generally, normally, routinely,
      regularly, classically, characteristically, common, frequent, prevalent, most
      often|commonly|common|frequently|frequent, in many cases
    range: [0.05, 1]
  - words: occasional, minority of
    range: [0, 0.5]
  - words: rarely, seldom, uncommon, uncommonly, infrequent, infrequently, unusual, in rare cases,
      is|are rare, very rare, rare feature|symptom|finding|sign|complication|side_effect
    range: [0, 0.3]
    stated: true

# Adjectives that hold for a disease with an id from one of these catalogues, or an edge of one of
# these relations. Orphanet also lists rare infections, and OMIM sporadic diseases.
catalogued:
  rare: [ORPHA, OMIM, GARD, DECIPHER]
  genetic: [OMIM, DECIPHER, has_mode_of_inheritance]
  hereditary, inherited disease|disorder|condition|syndrome: [has_mode_of_inheritance]

# From two upwards: "one" is an article.
numbers: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
verdicts: {"yes": true, "true": true, "correct": true, "no": false, "false": false, "incorrect":
  false}
# How a reply may open with its verdict.
opening: >-
  (?:(?:the )?(?:correct |graph's )?(?:answer|statement|choice|verdict)(?: is|:) )?(?:option
  (?P<option>\d+)\W*|(?P<word>\w+)(?:[,.:!]|$| [-–—])\s*)
# What a verb may begin with, before the part that is inflected.
prefixes: [up, down, over, under, co, chemically, structurally]

lists:
  # Words of a sentence that states no fact. They count only in a sentence that names no node.
  asides: consult, consulting, talk, speak, ask, see, contact, seek, discuss, check, advice, advise,
    professional, qualified, provider, pharmacist, specialist, counselor, counsellor, healthcare,
    health, care, always, please, hope, helps, help, let, me, my, know, if, questions, question,
    concerns, feel, anything, else, like, happy, glad, thanks, thank, great, sorry, am, substitute,
    educational, informational, purposes, only, personalized, personalised, guidance, before, brief,
    quick, concise, learn, need, want, enough, sufficient, detail, references, disclaimer, note,
    important
  significant: typical, classic, classical, conventional, traditional,
    doubt, doubtful, dubious, deny, denied, refute, refuted, debunked, reject, rejected,
    dispute, question, questionable, controversial, sceptical, skeptics, alleged, rumor, hoax, lie,
    fake, bogus, nonsense, absurd, fiction, pretend, joke, error, flawed, retracted, overturned,
    contrary, opposite, reverse, reversal, oppose, against, resist, resistant, refuse, fail, failure,
    struggle, cease, stop, halt, quit, end, ended, lose, lost, loss, remove, withdraw, withdrawn,
    banned, forbidden, prohibited, abandon, abandoned, obsolete, outdated, former, formerly, past,
    old, replace, replaced, skip, omit, neglect, escape, evade, block, hinder, mask, hide, abolish,
    cancel, eliminate, destroy, barely, scant, scarce, little, few, fewer, less, zero, nil, nothing,
    nobody, nowhere, almost, nearly, weak, weakly, poor, poorly, bad, badly, worse, terrible, awful,
    lousy, futile, failed, marginal, slight, negligible, trivial, only, sole, solely, exclusively,
    selectively, preferentially,
    unique, alone, best, better, superior, ideal, perfect, excellent, miracle, guaranteed, certain,
    complete, completely, total, full, permanent, forever, lifelong, temporary, brief, instant,
    immediate, quick, fast, slow, gradual, early, late, daily, cure, heal, safe, harmless, gentle,
    dangerous, risky, toxic, fatal, deadly, lethal, severe, mild, serious, extreme, potent, powerful,
    strong, cheap, expensive, legal, new, novel, future, experimental, hope, someday, hypothetical,
    speculative, if, unless, whether, until, except, despite, without, versus, than, first, second,
    last, line, next, low, high, large, small, excess, overdose, oral, topical, injection, combined,
    combination, men, women, boys, girls, babies, children, elderly, pregnant, smokers, mice, rats,
    dogs, animals, alcohol, food, diet, stress, infection, surgery
  # Words that only sort a list's items, as in "- Skeletal: scoliosis".
  labels: skeletal, musculoskeletal, ocular, eye, eyes, ophthalmic, ophthalmologic, vision,
    cardiovascular, cardiac, heart, vascular, neurological, neurologic, nervous, brain, cognitive,
    behavioral, behavioural, psychiatric, developmental, growth, craniofacial, facial, face, skin,
    dermatologic, dermatological, respiratory, pulmonary, lung, lungs, gastrointestinal, digestive,
    renal, kidney, genitourinary, endocrine, metabolic, hematologic, blood, immune, muscular, muscle,
    hearing, dental, general, systemic, other, system, systems, features, findings, problems, issues,
    symptoms, signs, and
  # Before one of these nouns, "increased" and the comparatives are adjectives.
  measures: gene? expression, level, levels, transcription, mrna
  comparatives: lower
  # Before "of", these verbs are nouns.
  gerunds: binding
  # After one of these, a word like "cause" is a verb.
  before_a_verb: to, help, helps
  # Beside a drug's name these mean only the drug: "metformin therapy", "treatment with metformin".
  with_a_drug: treatment, therapy
  # "The main cause" puts one above all others, which "a main cause" and "the main causes" do not.
  superlatives: main, primary, principal, chief, leading, predominant, prime, top, preferred,
    favored, most common|frequent|important|prominent|significant, most commonly|frequently|often
  # In a denial, any other filler or adverb narrows what is denied: "not a *major* side effect".
  # Participles ("not *seen* in") never do. Each is the first word of its phrase, or all of it.
  keep_a_denial: at all, ever, even, also, too, actually, really, indeed, in fact, definitely, simply,
    however, able, capable, help, helps, seen, found, shown, thought, present, possible, potential,
    true, risk, risks, chance, patient, patients, people, person, individuals, someone, anyone,
    those, you, taking, use, treatment, therapy, with, each, one, to, together, evidence
  # Words that do not count when a sentence is compared with a definition.
  little: a, an, the, is, are, it, this, that, which, s, of, means
  # A line that ends with one of these was only wrapped.
  mid_phrase: of, in, with, by, to, for, and, or, the, a, an, is, are
