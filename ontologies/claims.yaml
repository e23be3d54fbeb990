# The English that the claim check reads, beside the types' words and the relations' verbs and
# nouns in schema.yaml. A sentence with a word that is in neither file, and is no node's name,
# is unsupported, unless that word is bland (see `telling`). So list a word here only if it adds
# nothing to what an edge records. "Cures", "safe", "first-line" and "only" are left out on purpose.
#
# Phrases are separated by commas. "a|b" is either word, "a?" is optional, and "a_b" is two words
# within a choice. Articles, adjectives and adverbs may stand inside any phrase. Hyphens count as spaces.

# A predicate means any one of its relations, where `any` is all of them, `same` joins two names
# of one node, and `path` joins two nodes of one cited path. It reads from the left name to the
# right one by `forward`, from the right to the left by `reverse`, and both ways by `either`.
#   verbs    uninflected and active; the passive is read the other way round
#   states   words after "is", with no passive: X is STATE Y
#   nouns    singular: X is a NOUN of Y
#   needs    it means this only in a sentence that also has one of these words
#   actions  the edge must record one of these among its `actions`
#   rank     a weak predicate: it counts only if there is none of a higher rank, or of no rank
predicates:
  - forward: [subclass_of, member_of]
    verbs: fall under|into|in|within, belong
    states: comes|come|sits|sit under, classified|categorized|categorised|classed|grouped|filed,
      part of class|family
    nouns: type, kind, form, sort, example, member, instance, case, subtype, subclass, subset,
      subcategory, variety, child term, descendant, subgroup, subdivision, version, representative,
      branch, narrower term|concept|category, specific|specialized form|type|kind|case
  - reverse: [subclass_of, member_of]
    verbs: encompass, subsume, cover, comprise, embrace, take in
    nouns: umbrella|parent|broader|general term|category|concept|class, parent, ancestor
  - forward: [same]
    states: known|referred_to as, called, termed, named, aka, same as, synonymous, short for
    nouns: synonym, another|other|alternative name|term
  - either: [close_match]
    states: closely matched

  - forward: [has_phenotype]
    verbs: present with|as|through, manifest with|as|through|in?, feature, come with|along_with,
      show up as|with, show|reveal|declare|announce|express itself, entail, appear as|with,
      bring with it, make itself known|felt through|by|with|as, express itself through, go along
      with
    states: characterized|characterised|marked|defined|typified|distinguished by, notable for,
      annotated with|to, recognized|recognised by
  - reverse: [has_phenotype]
    verbs: characterize, characterise, accompany, typify, affect, signal, define, mark
    states: characteristic|typical|indicative|suggestive|symptomatic of|for, part of clinical?
      picture|spectrum|presentation|phenotype
    nouns: consequence, result, clue, indicator, trait, aspect, sequela, complaint, spectrum,
      marker, picture, pointer, red flag, warning sign, facet, signature, giveaway,
      phenotypic|clinical spectrum, presenting|clinical|physical|phenotypic
      sign|symptom|feature|finding|manifestation|presentation|characteristic,
      calling card, fingerprint, footprint, stigma, stigmata, accompaniment, companion, concomitant,
      tip-off, tipoff, early warning, harbinger
  - forward: [has_phenotype, path]
    verbs: explain, account for, match, fit
  - reverse: [has_phenotype, path]
    verbs: suggest, point to|toward|towards, support, argue for, favor, favour, indicate, hint at,
      raise suspicion|possibility of|for, herald, reflect
  - either: [has_phenotype, path]
    verbs: match, fit
    states: consistent|compatible|in_keeping|in_line with
  - forward: [has_mode_of_inheritance]
    states: inherited, transmitted, passed on|down|along?, handed down, heritable
    verbs: run in families, segregate, pass from|down|through|on
  - reverse: [has_mode_of_inheritance]
    nouns: inheritance, transmission, mode|pattern of inheritance|transmission, inheritance
      pattern|mode
  - forward: [has_mode_of_inheritance]
    verbs: follow
    rank: 2
  - forward: [has_clinical_course]
    verbs: begin, start
  - forward: [cooccurs_with_anatomy]
    verbs: localize, localise, affect, involve, attack, strike, damage, target, impact
    states: localized|localised|located|situated
  - either: [cooccurs_with_disease, chemically_similar_to]
    verbs: resemble, look like|alike|much_like, have much|lot? in common, mirror, overlap
    states: similar, alike, akin, comparable, analogous, reminiscent, close to, much|lot like,
      is|are like
    nouns: similarity, resemblance, likeness, cousin, look-alike, close relative
  - either: [chemically_similar_to]
    verbs: chemically|structurally resemble, share similar|common? chemical|structural?
      structure|scaffold|features|backbone|similarities
    states: chemically|structurally similar|related|alike|close|akin|resembles|resemble,
      similar|alike|related|close in chemical|molecular? structure
    nouns: chemical|structural similarity|resemblance|analog|analogue|relative|cousin|likeness,
      analog, analogue, similar chemical|molecular? structure, chemical|molecular? structure similar
  - either: [cooccurs_with_disease, cooccurs_with_symptom, cooccurs_with_anatomy]
    verbs: co-occur
    states: co-mentioned, mentioned|discussed together|alongside

  - forward: [gene_associated_with_condition]
    verbs: predispose, contribute, influence|affect|modify|shape risk|susceptibility, lie|stand
      behind, confer risk|susceptibility, lie at root|heart, increase susceptibility, make
      susceptible
    states: implicated|mutated|altered|defective|disrupted|faulty|affected|involved|behind|at_fault,
      to blame, blamed, at root|heart of, susceptible, causal|causative|pathogenic in|for|of
    nouns: risk|susceptibility|candidate|disease gene|factor|locus, contributor, driver, basis,
      molecular|genetic
      basis|cause|origin|root|explanation|contributor|driver|determinant|underpinning, root cause,
      origin, root, determinant,
      offender, villain, instigator, genetic culprit|link|component|factor|risk|influence|signal,
      gwas hit
  - reverse: [gene_associated_with_condition]
    verbs: map to, trace to|back, originate, arise from, come from|down_to, derive from, spring
      from, run through, go back to, boil down to
    states: traced|mapped|attributed|attributable|rooted
  - either: [gene_associated_with_condition]
    states: causal, causative, underlying, responsible
    nouns: susceptibility, predisposition
  - forward: [gene_associated_with_condition, has_side_effect, has_phenotype]
    verbs: increase|raise|elevate|heighten risk|chance|likelihood|odds, carry|pose risk, bring
      about|on, give rise to, contribute, culminate in, result in, lead to, put patients|people|you
      at risk
    states: responsible for
  - reverse: [gene_associated_with_condition, has_side_effect, has_phenotype]
    verbs: complicate, accompany
    states: due|owing|secondary|attributable|attributed to, because of, as result|consequence of
    nouns: result, consequence
  - forward: [has_side_effect, has_phenotype, gene_associated_with_condition]
    states: at increased|higher|greater? risk, prone to
  - either: [gene_associated_with_condition, has_phenotype, has_side_effect, cooccurs_with_disease,
      cooccurs_with_anatomy, has_mode_of_inheritance, has_clinical_course, participates_in,
      actively_involved_in, enables, located_in]
    verbs: associate, link, tie, go with, go hand in hand
    nouns: association, link
  - either: [any, path]
    verbs: relate, connect
    nouns: relation, relationship, connection

  - forward: [treats]
    verbs: work against|for|in, act against, counter, counteract, battle, keep
      in_check|under_control,
      take on, wage war on, fend off, rein in, bring|get under control, clear up, keep at bay, do
      job|trick for|in|against, act as therapy for
    states: effective, efficacious, active against
    nouns: efficacy, effectiveness, therapeutic
      option|agent|choice|use|role|benefit|effect|value|approach, treatment|therapy
      option|choice|approach|strategy, medical|drug|pharmacological treatment|therapy,
      disease-modifying treatment|therapy|drug|agent
  - reverse: [treats]
    states: treatable, responsive to
  - forward: [treats, palliates]
    verbs: manage, control, help with|against|in, address, benefit, improve
    states: indicated, useful, helpful, beneficial, of benefit
    nouns: management, treatment|therapy|management plan|regimen, control, management option
  - reverse: [treats, palliates]
    verbs: benefit from, improve with|on
    nouns: indication
  - reverse: [treats, palliates]
    verbs: prescribe, recommend
    states: put|placed|started on
  - reverse: [treats, palliates, diagnoses]
    verbs: use, take, receive, give, administer, employ, offer, rely on, turn to, choose, need,
      require, reach for, opt for, call for, try, select, pick, utilize, utilise, deploy, apply,
      dispense, resort to, look to, put|start|place you|patients|people|them on
    rank: 2
  - forward: [treats, palliates]
    verbs: help
    nouns: option, choice, mainstay, tool, weapon, approach, staple, go-to, prescription,
      cornerstone, workhorse, backbone, linchpin, pillar, bedrock, standby, stalwart, fixture,
      foundation, recourse, answer to, solution, ally, line of defense|defence, fallback, pick
    rank: 2
  - forward: [palliates]
    verbs: relieve|alleviate|ease|reduce|manage|control|treat|improve|lessen|palliate symptoms, help
      with symptoms, provide|give|offer|bring symptomatic|symptom? relief, lessen, calm, temper,
      allay, take edge off, reduce burden|discomfort,
      soften, blunt symptoms, dampen symptoms, tame, quiet|quieten symptoms, take sting out, make
      more bearable|manageable|comfortable, cope with symptoms?, bring|provide|offer|give comfort,
      address|target|curb|suppress symptoms
    states: palliative, symptomatically, palliatively
    nouns: symptomatic|symptom? relief, palliation, alleviation, symptom control|management,
      symptomatic|palliative treatment|therapy|management|care|agent|drug|option
  - forward: [prevents]
    verbs: reduce|lower|decrease|cut risk|chance|likelihood, protect, guard against
    nouns: prevention, prophylaxis
  - forward: [contraindicated_in]
    states: contraindicated, avoided, should|must not be used|given|taken|prescribed
  - reverse: [contraindicated_in]
    verbs: avoid
    states: should|must not use|take|receive
    nouns: contraindication
  - reverse: [has_side_effect]
    nouns:
      unwanted|undesirable|undesired|unintended|unwelcome|adverse|untoward|harmful|toxic|negative|ill|side
      effect|reaction|event|outcome|consequence, complication, drawback, hazard, by-product, safety
      concern|signal, adverse effect|event|reaction profile
    verbs: react to, follow use|administration,
      come about from, set in on|with|after
  - forward: [has_side_effect]
    verbs: give you|patients|people, make you|patients|people, leave you|patients|people, come with,
      precipitate, elicit, set off, spark, prompt, evoke
  - forward: [has_side_effect, has_phenotype]
    verbs: experience, develop, suffer, complain of, report, get, notice, feel, warn of|about, face,
      struggle with, deal with, live with, end up with, run into, contend with, go on to develop
    rank: 2

  - forward: [binds]
    verbs: target, attach, act on|at|upon|through|via, engage, dock, latch, stick to, hit, occupy,
      work on|at|through|via, lock onto|on|into, home in on, go after, grab, take aim at, hook onto,
      zero in on, fasten to|onto, adhere to, cling to, plug into, slot into, fit into, sit in|on
      pocket of, grip, anchor to, clamp onto, couple to, seek out, set sights on
    nouns: binding? affinity, ligand, binder
    states: directed against|at, aimed at, bound to
  - forward: [binds]
    verbs: bind, have|show|display|exhibit binding? affinity
  - reverse: [binds]
    nouns: protein|molecular|pharmacological|binding|therapeutic target
  - forward: [binds]
    verbs: inhibit, block, antagonize, antagonise
    nouns: inhibitor, blocker, antagonist
    actions: [inhibitor, antagonist, blocker, inverse agonist]
  - forward: [binds]
    verbs: activate
    nouns: agonist, activator
    actions: [agonist, partial agonist, activator]
  - forward: [binds]
    verbs: induce
    nouns: inducer
    actions: [inducer]
  - reverse: [binds]
    verbs: metabolize, metabolise, transport
    actions: [substrate]
  - forward: [binds]
    nouns: substrate
    actions: [substrate]
  - either: [interacts_with]
    verbs: bind, partner with|up, form complex|complexes, complex with, pair with|up, team up, work
      together|with|alongside, make|come contact|into_contact, contact, talk to, engage, attach,
      dock, join forces, come together, latch,
      dimerize, dimerise, assemble with|into, co-precipitate, co-purify, hook up, link up,
      collaborate, cooperate, touch, physically engage|contact
    states: physically associates|associate|associated, in physical? contact
    nouns: physical association|contact, partner
  - either: [interacts_with, binds]
    verbs: interact
    nouns: interaction, protein-protein interaction, binding|interaction|interacting partner
  - either: [covaries_with]
    verbs: co-vary, co-evolve, correlate, vary together|with, evolve together
    nouns: co-variation, co-evolution, correlation, evolutionary rate? co-variation

  - forward: [increases_expression_of]
    reverse: [upregulated_in, overexpressed_in]
    verbs: up-regulate, over-express, increase, raise, elevate, boost, enhance, turn up|on, ramp up,
      switch on, drive up, push up, dial up, step up, heighten, lift, bump up, crank up,
      kick up, rev up, amp up, scale up, pump up, send up, nudge up, spike
  - forward: [increases_expression_of]
    verbs: promote, activate, amplify, augment, drive, trigger, encourage, spur
    needs: &expression expression, transcription, mrna, transcript, transcripts, level, levels
  - forward: [increases_expression_of]
    states: stimulatory|positive|boosting effect
  - forward: [upregulated_in, overexpressed_in]
    reverse: [increases_expression_of]
    states: higher, high, greater, stronger, enriched, abundant, more active|abundant, overactive,
      is|are|runs|run up|high|higher, climbs|climb, above normal, highly|strongly|abundantly
      expressed, expressed more? highly|strongly|abundantly, expressed at
      high|higher|elevated|increased levels|level, rises, goes|go|went|going|gone up, increases
      in|with|after|following|upon|under|on|when
  - either: [increases_expression_of, upregulated_in, overexpressed_in]
    nouns: up-regulation, over-expression, elevation, induction, increase, rise, boost, excess
  - forward: [decreases_expression_of]
    reverse: [downregulated_in, underexpressed_in]
    verbs: down-regulate, under-express, decrease, reduce, lower, repress, diminish, dampen, turn
      down|off, switch off, silence, suppress, drive down, push down, dial down, tone down, damp
      down, knock down, bring down, blunt, depress, tamp down, ramp down,
      mute, quiet, quieten, shut down|off, scale back|down, dial back, cut back, send down, nudge
      down, deplete
  - forward: [decreases_expression_of]
    verbs: inhibit, block, attenuate, curb, cut, lessen
    needs: *expression
  - forward: [decreases_expression_of]
    states: suppressive|repressive|negative|dampening effect
  - forward: [downregulated_in, underexpressed_in]
    reverse: [decreases_expression_of]
    states: low, weaker, depleted, less active|abundant|expressed, underactive, below normal,
      weakly|lowly|poorly expressed, expressed at low|lower|reduced|decreased levels|level, falls,
      drops, declines, dips, goes|go|went|going|gone down, is|are|runs|run lower|low|down,
      decreases|lower in|with|after|following|upon|under|on|when
  - either: [decreases_expression_of, downregulated_in, underexpressed_in]
    nouns: down-regulation, under-expression, reduction, repression, suppression, decrease, drop,
      fall, decline, silencing
  - forward: [regulates, increases_expression_of, decreases_expression_of]
    verbs: regulate, modulate, exert regulatory? control, have regulatory effect|influence
  - forward: [regulates, increases_expression_of, decreases_expression_of]
    verbs: affect, influence, alter, change, control
    needs: *expression
  - forward: [regulates]
    states: upstream
    nouns: upstream|transcriptional regulator, regulation, regulatory|transcriptional? control,
      modulation, modulator, controller, regulatory role|effect|influence
  - reverse: [regulates]
    verbs: depend on, respond to, answer to, take cues|orders from
    states: downstream, dependent on, under regulatory|transcriptional?
      control|regulation|influence, subject to regulation|control
    nouns: target, downstream|regulatory|transcriptional target
  - reverse: [expressed_in, overexpressed_in]
    verbs: express, transcribe
    nouns: site|place|location of expression, expression site
  - forward: [expressed_in, overexpressed_in, participates_in, actively_involved_in]
    states: active, detectable, at work
  - forward: [expressed_in, overexpressed_in]
    states: switched|turned on in, made|produced in
  - either: [expressed_in, overexpressed_in]
    nouns: gene? expression, transcription, transcript, mrna
    rank: 2

  - forward: [participates_in, actively_involved_in]
    verbs: participate, take part, function in|within, act in|within, operate in|within, work
      in|within, mediate, feed into, feature in, figure in, factor into, serve in, engage in,
      lend hand, chip in, pitch in, do work in
    states: involved, implicated, engaged in
  - forward: [participates_in, actively_involved_in, gene_associated_with_condition]
    verbs: play|have role|part
    nouns: role, involvement, player, actor, hand
    states: has|have hand in
  - reverse: [participates_in, actively_involved_in, gene_associated_with_condition]
    forward: [has_phenotype]
    verbs: involve
    rank: 2
  - forward: [participates_in, actively_involved_in, located_in, member_of, subclass_of]
    reverse: [has_phenotype]
    nouns: part, component, constituent, element
  - either: [participates_in, actively_involved_in, enables, located_in, has_phenotype]
    states: annotated
  - forward: [located_in]
    verbs: localize, localise, reside, sit
    states: located, localized, localised, situated
  - forward: [enables]
    verbs: function as

  # Nouns that name one end of a relation, and say little about the other.
  - either: [gene_associated_with_condition]
    nouns: mutation, variant, variation, defect, change, alteration, polymorphism, allele, deletion,
      fault, error, gene|genetic mutation|variant|variation|defect|change|alteration,
      pathogenic|disease-causing variant|mutation|variation, dysfunction
    rank: 2
  - either: [member_of, subclass_of]
    nouns: class, category, family, group, drug|pharmacologic|pharmacological|therapeutic
      class|category|family
    rank: 2
  - either: [enables]
    nouns: function, molecular function, activity
    rank: 2
  - forward: [has_phenotype, has_side_effect, has_mode_of_inheritance, has_clinical_course,
      has_attribute, enables]
    verbs: have, show, exhibit, display, demonstrate, possess, share, list, count, carry, bring, present
    rank: 2

  - forward: [gene_associated_with_condition, expressed_in, overexpressed_in, located_in,
      participates_in, actively_involved_in, member_of, subclass_of, cooccurs_with_anatomy, treats]
    reverse: [has_phenotype, has_side_effect]
    prepositions: in, within, inside, among, amongst, throughout, across, at, into
    rank: 1
  - forward: [treats, palliates, gene_associated_with_condition, diagnoses]
    reverse: [has_phenotype, has_side_effect, has_mode_of_inheritance, has_clinical_course]
    prepositions: for
    rank: 1
  - forward: [treats]
    prepositions: against
    rank: 1
  - reverse: [has_side_effect]
    prepositions: after, following, during, upon, on, under, from
    rank: 1
  - either: [has_phenotype, gene_associated_with_condition, has_mode_of_inheritance,
      has_clinical_course, cooccurs_with_anatomy]
    reverse: [has_side_effect]
    prepositions: with, of, by, to, via, through, between, about, regarding, concerning, around,
      toward, towards, onto, over
    rank: 1
  - forward: [subclass_of, member_of, has_mode_of_inheritance, has_attribute, same]
    prepositions: as
    rank: 0

# The relations whose edges can have an action, each with those that all its edges have.
actions: {binds: [], decreases_activity_of: [inhibitor], increases_activity_of: [activator]}
# Where the first is not recorded the second bears out its words, and the reason says which it is.
also_meant: {treats: palliates}
# Only a predicate with one of these words is confirmed by co-occurrence in MEDLINE.
co_occurrence: occur, occurs, occurred, cooccur, cooccurs, cooccurred, mentioned, comentioned,
  discussed

# What the little words mean when no predicate is stated: "X is Y", "X includes Y", "X: Y".
unstated:
  be:
    forward: [subclass_of, member_of, has_mode_of_inheritance, has_clinical_course, has_attribute,
      same]
  include:
    forward: [has_phenotype]
    reverse: [subclass_of, member_of, participates_in, actively_involved_in, located_in]
  bare:
    either: [has_phenotype, has_side_effect, gene_associated_with_condition, treats, member_of,
      subclass_of, has_mode_of_inheritance, has_clinical_course, same]

# Predicates that are also everyday words. They count only where nothing more exact is said:
# not in "relieves the symptoms associated with", nor in "treatment may involve".
loose:
  nouns: symptom, sign, feature, manifestation, type, kind, form, sort, case, example, part, result,
    aspect, finding, phenotype, subtype, trait, variety, member, role, characteristic, presentation,
    clinical feature, version, element, component, relation, connection, link, association, root,
    basis, picture, spectrum, product, control, site, location, course, consequence, partner,
    subset, subgroup, subdivision, instance, representative, branch, marker, indicator, clue,
    pointer, signature, facet, complaint, origin, driver, player, hand, actor, companion, footprint,
    relationship
  verbs: associate, link, tie, relate, connect, involve, count, cover, affect, support, match, fit,
    work in|on|at|through|via|with|for, act on|at|through|via|in, function in|as, operate in, serve
    in, suggest, indicate, reflect, explain, signal, mark, define, begin, start, contribute,
    feature, depend on, come with|from, take in, run through, engage in, sit, belong, improve,
    benefit, help with|in, exert, perform, carry out,
    point to|toward|towards, argue for, favor, favour, hint at, herald, account for, comprise,
    encompass, embrace, mirror, touch, come from, derive from, go back to, answer to, address,
    appear as|with, take on
  states: consistent|compatible|in_keeping|in_line with, known|referred_to as, called, termed,
    named, involved, affected, faulty, altered, defective, underlying, responsible, causative,
    active, classified, grouped, annotated, at work, due to, attributed to?, blamed, located
# Predicates that only lead up to another: "causes an increase in", "plays a role in treating".
carriers:
  verbs: cause, produce, induce, trigger, lead to, result in, bring about|on, give rise to, prompt,
    contribute, associate, link, tie, relate, connect, involve, play|have role|part, drive, elicit,
    promote, feature, come with, participate, take part, correlate, go with, function as, respond
    to, manifest with|as?, present with, accompany, complicate
  states: involved, implicated, responsible for, characterized|characterised|marked by, effective,
    useful, helpful, indicated
  nouns: role, involvement, part, cause, result, consequence
# Before one of these nouns, "increased" and "lower" are adjectives.
measures: gene? expression, level, levels, transcription, mrna
# Beside a drug's name these mean only the drug: "metformin therapy", "treatment with metformin".
with_a_drug: treatment, therapy
# Words that can only be said of a name of some types, whether it comes before or after them.
said_of:
  disease, gene, inheritance: patients|patient|people|individuals|those|someone|children with,
    diagnosed|born with, who have|has, suffer|suffering from
  gene: expression|transcription|mrna|upregulation|downregulation|overexpression of?, transcripts,
    level|levels of, mutation|mutations|variant|variants|fault|faults|alterations in|of?
  drug: exposure to?, dose|doses of?, treatment|therapy|treated with, taking, exposed to,
    while|patients|people on
# How to read some words in a graph that lacks a relation: there, a gene stands for its protein.
unless_recorded:
  has_gene_product:
    encode|encodes|codes_for|makes|provides_instructions_for_making: is
    gene|protein? product|products: protein
    protein|proteins|enzyme|receptor|product|products encoded|made|produced by: protein
    product|products of: protein
# Wordings of the schema that suit a question, but are too loose to confirm a statement.
not_from_schema: include, body, cell, med, activity, component, reaction, differential, genetics,
  differential diagnosis, diagnosis, use, class, category, family, group, function, classification,
  kind|type|sort of drug|medication|medicine, downstream of, contain, abnormality, anomaly, relieve
  symptom of, count as,
  purpose
# Types that people do not keep apart.
alike: [[disease, phenotype], [gene, protein], [drug, drug_class, procedure]]

irregular:  # The past tense and participle of a verb, or the plural of a noun.
  arise: arose arisen
  begin: began begun
  bear: bore borne
  bind: bound
  deal: dealt
  find: found
  hear: heard
  hold: held
  keep: kept
  know: knew known
  leave: left
  run: ran
  say: said
  see: saw seen
  set: set
  spring: sprang sprung
  stand: stood
  stick: stuck
  think: thought
  tell: told
  analysis: analyses
  bring: brought
  choose: chose chosen
  come: came
  drive: drove driven
  fall: fell fallen
  feel: felt
  fight: fought
  get: got
  give: gave given
  go: went gone
  have: had
  lead: led
  lie: lay lying
  locus: loci
  make: made
  put: put
  sequela: sequelae
  show: showed shown
  strike: struck
  take: took taken
  tie: tying
  underlie: underlay

rewritten:
  cannot: can not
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
  at cost|price|expense of: with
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
  and/or: or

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
  negation: not, no, never, neither, without, absent, missing, none, absence of, lack of, free of,
    false, untrue, incorrect, wrong, myth, rather than, instead of, except for?, unable to, no
    longer, excluded, excludes, exclude, rules|rule|ruled out, argues|argue|speaks|speak against,
    unlikely to,
    far from, anything but, by no means, in no way, nowhere near, hardly, scarcely, misconception,
    mistaken, mistakenly, wrongly, falsely, incorrectly, erroneously, devoid of, incapable of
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
    first of all, firstly, secondly, similarly, likewise, meanwhile, still, even, again, already,
    now, today, currently, long, well, best, widely, broadly, closely, directly, strongly, clearly,
    tightly, significantly, markedly, substantially, consistently, repeatedly, firmly, primarily,
    mainly, mostly, largely, predominantly, principally, sometimes, occasionally, at times,
    possibly, probably, potentially, perhaps, likely, reportedly, apparently, presumably, arguably,
    clinically, medically, genetically, physically, functionally, pharmacologically,
    therapeutically, causally, transcriptionally, evolutionarily, effectively, successfully,
    importantly, interestingly, unfortunately, essentially, basically, simply, really, truly,
    definitely, certainly, of course, not only|just, at all, ever, very, more, quite, fairly,
    relatively, somewhat, together, with|to? each other, with|to? one another, themselves, itself,
    thereby, officially, formally, approximately, roughly, naturally, historically, traditionally,
    previously, recently, eventually, ultimately, actively, able to,
    known|thought|believed|reported|shown|found|said|considered|understood|expected|proven|observed|demonstrated|documented|suspected|noted
    to, help|helps|helping to, among other things|effects|uses, among others, and others|more, etc,
    and so on, to name few, in some cases, over time, in order, at least,
    in|according_to|based_on|per|from|by knowledge?
    graph|evidence|data|facts|literature|sources|records|research|studies|information, structurally,
    chemically, molecularly, phenotypically, biologically, mechanistically, technically,
    specifically, selectively, preferentially, readily, reliably, noticeably, measurably,
    appreciably, considerably, heavily, highly, greatly, deeply, intimately, solidly, securely,
    robustly, convincingly, extensively, reproducibly, definitively, evidently, obviously, surely,
    undoubtedly, seemingly, conceivably, plausibly, maybe, increasingly, conventionally, popularly,
    famously, crucially, critically, fundamentally, inherently, intrinsically, properly, correctly,
    rightly, accordingly, consequently, subsequently, separately, simultaneously, independently,
    collectively, jointly, equally, alternatively, conversely, nevertheless, nonetheless, otherwise,
    partly, partially, slightly, modestly, moderately, initially, later, soon, lately, nowadays,
    these days, just, much, far, rather, pretty, to some extent|degree, to date, so far, for
    years|decades, for many years, for long time, from time to time, now and then, on occasion,
    every so often, at same time, in other words, in plain terms|english|language, in simple|lay
    terms, simply put, put simply,
    generally|broadly|strictly|clinically|chemically|structurally|genetically speaking, in essence,
    in nutshell, in sum, all in all, on top of that|this, what is more, that said, in any case, on
    downside|flip_side, as rule, as it happens, for its part, for one thing?, in its own right, in
    clinic, in clinical practice|settings|use, in real world, in lab|laboratory, in body, at
    molecular|cellular|transcript|mrna|protein|transcriptional|genetic level, up, out, back, along,
    from chemical|structural|clinical|genetic|pharmacological standpoint|perspective|point_of_view,
    compared|relative with|to healthy|normal? controls|tissue|people|normal|baseline, than
    normal|usual|in_controls|in_healthy_people|in_healthy_controls|in_healthy_tissue, to my|our
    knowledge, as far as we|i know, bottom line, good|bad news, capable of, liable|apt|prone to, in
    medline, in pubmed, according to, based on, per, as
    expected|noted|shown|mentioned|described|recorded|stated,
    notoriously, admittedly, allegedly, amply, assuredly, avidly, commercially, concretely,
    conclusively, conveniently, curiously, decidedly, demonstrably, dependably, distinctly,
    empirically, essentially, evidently, experimentally, explicitly, fortunately, frankly,
    genuinely, happily, helpfully, honestly, ideally, indisputably, intriguingly, keenly,
    legitimately, literally, logically, luckily, meaningfully, merely, notably, occasionally,
    ordinarily, persistently, plainly, practically, precisely, predictably,
    presently, prominently, purportedly, realistically, reasonably, recognizably, regrettably,
    remarkably, sadly, scientifically, sharply, statistically, steadily, strikingly, surprisingly,
    unsurprisingly, tellingly, thankfully, theoretically, thoroughly, ubiquitously, unambiguously,
    undeniably, unequivocally, unmistakably, unquestionably, usefully, variably, variously,
    verifiably, visibly, anatomically, biochemically, physiologically, pathologically,
    taxonomically, additionally, afterward, afterwards, altogether, anyway, besides that, by and
    large, for sure, no doubt, without doubt|question, beyond doubt, in truth, in reality, in
    principle, in theory, in effect, in total, in closing, in this
    regard|respect|context|case|setting, in that sense, to be
    clear|sure|precise|specific|fair|honest, to begin|start with, to recap, to conclude, to put it
    simply|another_way|plainly, to answer your question, put another way, put differently, that
    being said, having said that, with that in mind, as you may|might? know, as such, as result, as
    matter of fact, as of now|today, at present, at this point|time, for most part, for some time,
    for while, for record, for what it's worth, for good reason, time and again, again and again,
    over years, once in while, here and there, sooner or later, along way, down line|road, long
    story short, last but not least, needless to say, believe it or not, of note, on balance, on
    whole, on its own, by itself, in itself, under hood, behind scenes, around world, worldwide, so
    much, very much, right, straight, squarely, home
  filler: known, recognized, recognised, established, documented, reported, described, observed,
    seen, found, noted, recorded, listed, identified, detected, encountered, considered, regarded,
    thought, believed, confirmed, proven, counted, expected, accepted, mentioned, cited, named
    among, said, present, occurring, appearing, arising, provided, supplied, given
    evidence|facts|information, most
    likely|important|notable|prominent|significant|relevant|widely|closely|strongly, main, major,
    primary, principal, key, important, notable, prominent, significant, classic, classical,
    cardinal, core, central, chief, distinctive, specific, particular, standard, usual, typical,
    possible, potential, additional, further, different, relevant, close, direct, clear, crucial,
    critical, essential, good, popular, available, approved, well-known, true, correct, clinical,
    medical, physical, human, molecular, biological, cellular, phenotypic, pharmacologic,
    pharmacological, prescription, same, as follows, above, below, here, there, fact,
    thing, things, way, ways, manner, fashion, pattern, mode, basis of, context|setting|course of,
    development|pathogenesis|presence|occurrence|diagnosis|onset_and_progression of, risk of, risk,
    risks, chance of, level, levels, amount, amounts, production, exposure, administration, intake,
    dose, doses, signaling, signalling, list, label, labeling, labelling, product, effect, effects,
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
    cells|patients|people|samples|tissues are|were? treated|exposed|incubated with|to, born, feel
    free, not unusual|uncommon|rare|unheard_of, to play, when examining|assessing|evaluating|seeing,
    while|when|after|from on, from taking|using|receiving|starting, taking, use of, doctor, doctors,
    physician, physicians, clinician, clinicians, oncologists, specialists, researchers, scientists,
    experts, geneticists, prescribers, healthcare|health_care providers|professionals|provider,
    study, studies, research, evidence, data, literature, reports, sources, source, knowledge?
    graph, database, facts, information, record, records, edge, edges, path, paths, medline,
    studies|study|research|evidence|data|graph|literature|sources|facts|researchers|scientists|reports|experiments|records|findings|results|work
    has|have?
    support|supports|point_to|points_to|indicated|suggested|list|lists|show|shows|showed|shown|suggest|suggests|indicate|indicates|confirm|confirms|found|report|reports|say|says|state|states|demonstrate|demonstrates|demonstrated|reveal|reveals|records|identified|established,
    it is|has_been|was important|worth|worthwhile|interesting|useful to?
    note|noting|know|knowing|mention|mentioning|remember that?, please? note that, keep|bear in
    mind, remember, to summarize|summarise|sum_up, watch out? for, look out? for, keep eye out for,
    be aware, sure, okay, ok, turns out, acknowledged, apparent, evident, obvious, visible,
    attested, commonplace, considerable number of, conspicuous, credible, customary, dependable,
    everyday, fundamental, handy, identifiable, influential, interesting, meaningful, near,
    pertinent, practical, predictable, preferred, proper, recent, recognizable, recognisable,
    regular, salient, sensible, straightforward, time-tested, tried and true|tested, unsurprising,
    worthwhile, whole, entire, full, overarching, broad, broader, wide, wider, general, distinct,
    recurring, longstanding, long-standing, familiar, famous, noteworthy, remarkable, striking,
    telling, telltale, tell-tale, defining, textbook, prime, leading, top, favored, favoured,
    trusted, reliable, valid, valuable, viable, suitable, appropriate, reasonable, legitimate,
    conventional, traditional, routine, real, actual, genuine, definite, solid, firm, robust,
    substantial, considerable, measurable, noticeable, tight, intimate, integral, vital, pivotal,
    likely, probable, plausible, putative, suspected, worth, aware, alert, mindful, curated,
    published, scientific, experimental evidence|data|work, official, current, existing, various,
    respective, corresponding, own, next, lesser-known, less common, fellow, shared, mutual,
    chemical, structural, therapeutic, genomic, functional, regulatory, altered
    form|copy|copies|version of, faulty copy|copies, approved|licensed use|uses, licensed, included,
    cataloged, catalogued, from parent|parents to child|children|offspring, from generation to
    generation|next, in families, through|across|down families|generations, one's, us, me, those,
    ones, something, part and parcel, summary, overview, answer, question, explanation, conclusion,
    introduction, details, points, term,
    notorious, infamous, renowned, noted for, famous|notorious|infamous|renowned|known|noted for,
    celebrated, iconic, canonical, archetypal, archetypical, prototypical, quintessential,
    paradigmatic, exemplary, emblematic, veteran, venerable, trusty, dependable, time-honored,
    time-honoured, mainstream, widespread, ubiquitous, commonplace, well-established,
    well-documented, well-studied, well-characterized, well-characterised, best-known, so-called,
    bona fide, authentic, validated, verified, evidence-based, compelling, convincing, persuasive,
    ample, abundant evidence, mounting, growing, accumulating, emerging, extensive, consistent
    evidence|finding|findings, converging, conclusive, definitive, unambiguous, undisputed,
    unmistakable, undeniable, indispensable, instrumental, foundational, seminal, landmark,
    predominant, dominant role|feature|symptom, outstanding, eminent,
    intriguing, fascinating, curious, helpful to know, useful to know, worthy, deserving, sizable,
    sizeable, appreciable, nontrivial, notable example, versatile, convenient,
    modern, contemporary, present-day, today's, basic, underlying biology, intrinsic, inherent,
    natural choice, logical, rational, obvious choice, frequent flyer, sought-after, favorable,
    favourable, promising candidate, dedicated, specialized, specialised, aforementioned, former
    one, so named, given name, individual, separate, numerous, countless, plenty of, lots of, lot
    of, wealth of, body of, host of, bunch of, vigilant, watchful, wary, attentive, cautious,
    careful, prepared, informed, advised, warned, told, counseled, counselled, cognizant, conscious,
    familiar with, on lookout|alert for, keep eye on, pay attention to, take note of,
    check|screen|monitor for, ask about, rest assured, note, good to know, fun fact, short answer,
    quick answer|note|summary, key takeaway|takeaways|point|points, takeaway, takeaways, take-home
    message, tl dr, recap, gist, upshot, inheriting, inherit, inherits, carrying, harboring,
    harbouring, sold, marketed, pharmacist, pharmacists, nurse, nurses, gp, gps, neurologist,
    neurologists, oncologist, cardiologist, cardiologists, dermatologist, dermatologists,
    rheumatologist, rheumatologists, psychiatrist, psychiatrists, geneticist, biologists,
    pharmacologists, chemists, curators, regulators of medicines, specialist, researcher, scientist,
    expert, prescriber, parents, parent of, folks, humans, everyday practice, medicine cabinet,
    pharmacy, pharmacies, medical|scientific community, medical
    literature|practice|science|world|field, pharmacology, genetics research, biology, science,
    trials, trial, clinical trials|trial|experience|practice|use|studies|data|evidence, experience
    shows, experience tells us, surveillance, post-marketing, postmarketing, prescribing
    information, drug label|labels, package insert, case reports|report|series, databases,
    registries, annotations, annotation, findings suggest, group|class|family of
    drugs|medicines|medications|compounds|agents called|known_as|named, role|involvement of|for,
    sort of thing, kind of thing,
    it is not unusual|uncommon to, if you|they notice, understood, varies, vary,
    subset|subgroup|fraction|proportion|portion|share|percentage of
    patients|people|individuals|users|cases,
    tell|call|contact|see|ask your? doctor|pharmacist if|when|about,
    some|many|several|certain|trial|study participants, volunteers, genetic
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
light_verbs: let, acknowledge, accept, anticipate, appreciate, assign, assume, claim, conclude,
  deem, detail, determine, discuss, label as, mean, outline, perceive, point out, presume, recall,
  refer to, register, remark, stress, substantiate, suppose, tag, term, uncover, underscore,
  validate, verify, view, witness, write, achieve, add, arrive, attend, build, deliver, do well to,
  enter, exist as, fill, get to, go, join, lend, meet, move, pose, proceed, reach, remain as, run,
  seek to, send, stay, step in, succeed in, supply, sustain, undergo, unfold, wind up, work, see,
  find, observe, encounter, note, know, say, tell, mention, describe, document, record, identify,
  recognize, recognise, establish, confirm, prove, reveal, discover, detect, measure, consider,
  regard, think, believe, expect, suspect, understand, learn, hear, read, cite, flag, highlight,
  pinpoint, play, examine, assess, evaluate, study, test, spot, turn, expose, rank, name, place,
  put, make, bear, exert, form, hold, keep, stand, stand out, sit, come up, crop up, pop up,
  surface, turn out, prove to, go on, end up, continue, start to, begin to, come to, serve, work by,
  act by, function by, watch, monitor, look, warn, advise, tend, happen to, manage to, allow, earn,
  enjoy, boast, accumulate, set in, strike as, want, wish, like to,
  emerge as, feature as, figure as, rate as, pass as, come across as, come to light, come to be,
  grow into, crop up as, show up among, establish itself, earn place, find use|place|application,
  gain recognition|acceptance, draw attention, attract attention|interest, deserve, merit, warrant,
  emphasize, emphasise, underline, illustrate, exemplify, attest, testify, corroborate, affirm,
  certify, endorse, back up, bear out, vouch for, agree, concur, maintain that, argue that, contend
  that, assert, declare, announce, explain that, clarify, specify, spell out, sum up, summarize,
  summarise, review, survey, explore, probe, look at|into, dig into, analyze, analyse, characterize
  as, characterise as, catalog, catalogue, chronicle, log, index, curate, compile, publish, credit,
  recount, single out, pick out|up, zero in, home in, nominate, propose, posit, reckon, realize,
  realise, notice that, wonder, imagine, guess, trust, teach, remind, inform, alert, caution, urge,
  encourage to, opt to, decide to, choose to, elect to, prefer to, plan to, try to, aim to, intend
  to, design to, mean to, get around to, come by, carry on, keep on, proceed to, set out, stand to,
  venture, wield, leverage, harness, exploit, make use of, reach out, travel, circulate, get into,
  arrive at, land, settle, dwell, hang, rest, loom, stand as, live
light_nouns: background, backdrop, base, book, catalog, catalogue, chart, circle, circumstance,
  clinic, collection, company, count, culture, dimension, effort, event, favorite, favourite, focus,
  front, ground, hospital, impact, influence, instance, interest, item, kit, lab, landscape, line,
  mechanism, method, mix, model, moment, name, note, number, observation, occasion, order, page,
  period, perspective, piece, position, practice, presence, property, quality, rank, reality,
  regard, relevance, reputation, respect, route, sense, shortlist, side, significance, spot, stage,
  state, status, step, strategy, style, system, team, territory, theme, time, topic, tradition,
  view, word, world, place, history, profile, structure, makeup, scaffold, chemistry, repertoire,
  arsenal, toolkit, armamentarium, lineup, set, range, array, host, handful, pair, couple, heading,
  umbrella, rubric, banner, realm, field, area, domain, setting, situation, scenario, context,
  sample, biopsy, experiment, assay, analysis, screen, dataset, resource, paper, publication,
  article, textbook, guideline, leaflet, insert, package, warning, account, author, investigator,
  practitioner, provider, caregiver, recipient, subject, population, cohort, user, nature, ability,
  capacity, tendency, potential, propensity, likelihood, possibility of, purpose, goal, aim, reason,
  means, point, story, idea, concern, matter, care, regimen, course of treatment, network,
  machinery, cascade, copy, sequence, dna, output, abundance, quantity, ontology, hierarchy,
  terminology, classification, taxonomy, episode, bout, instance of, report, entry, standpoint,
  consensus, agreement, knowledge, understanding, insight, lesson, message, rule of thumb, wisdom,
  track record, pedigree, legacy, career, journey, road, spotlight,
  limelight, headline, star, suspect, usual suspect, roster, roll, inventory, menu, pool, suite,
  portfolio, palette, battery, cluster, constellation, panoply, gamut, medley, assortment,
  selection, sampling, toolbox, formulary, shelf, bedside, bench, ward, office, visit, consultation,
  checkup, check-up, exam, examination, workup, work-up, evaluation, assessment, chapter, section,
  table, figure, description, definition, discussion, review, survey, literature search, angle,
  frame, framework, level of evidence, line of evidence, degree, extent, measure, basis for,
  footing, standing, identity, character, job, task, duty, business, mission, trick, knack, talent,
  habit, way of working, mode of action, mechanism of action, strength, advantage, appeal,
  attention, awareness, caution, vigilance, mind, radar, fact of life, truth, news, trade-off,
  tradeoff

# Words of a sentence that states no fact. They count only in a sentence that names no node.
asides: consult, consulting, talk, speak, ask, see, contact, seek, discuss, check, advice, advise,
  professional, qualified, provider, pharmacist, specialist, counselor, counsellor, healthcare,
  health, care, always, please, hope, helps, help, let, me, my, know, if, questions, question,
  concerns, feel, anything, else, like, happy, glad, thanks, thank, great, sorry, am, substitute,
  educational, informational, purposes, only, personalized, personalised, guidance, before, brief,
  quick, concise, learn, need, want, enough, sufficient, detail, references, disclaimer, note,
  important

# An unknown everyday word that only leads up to a relation is passed over, and reported, unless it
# has one of these shapes, or is one of these words or close to one in meaning.
telling_shapes: ^(un|non|dis|mis|anti|counter|contra|in|im|ir|il)|(less|est)$
telling: doubt, doubtful, dubious, deny, denied, refute, refuted, debunked, reject, rejected,
  dispute, question, questionable, controversial, sceptical, skeptics, alleged, rumor, hoax, lie,
  fake, bogus, nonsense, absurd, fiction, pretend, joke, error, flawed, retracted, overturned,
  contrary, opposite, reverse, reversal, oppose, against, resist, resistant, refuse, fail, failure,
  struggle, cease, stop, halt, quit, end, ended, lose, lost, loss, remove, withdraw, withdrawn,
  banned, forbidden, prohibited, abandon, abandoned, obsolete, outdated, former, formerly, past,
  old, replace, replaced, skip, omit, neglect, escape, evade, block, hinder, mask, hide, abolish,
  cancel, eliminate, destroy, barely, scant, scarce, little, few, fewer, less, zero, nil, nothing,
  nobody, nowhere, almost, nearly, weak, weakly, poor, poorly, bad, badly, worse, terrible, awful,
  lousy, futile, failed, marginal, slight, negligible, trivial, only, sole, solely, exclusively,
  unique, alone, best, better, superior, ideal, perfect, excellent, miracle, guaranteed, certain,
  complete, completely, total, full, permanent, forever, lifelong, temporary, brief, instant,
  immediate, quick, fast, slow, gradual, early, late, daily, cure, heal, safe, harmless, gentle,
  dangerous, risky, toxic, fatal, deadly, lethal, severe, mild, serious, extreme, potent, powerful,
  strong, cheap, expensive, legal, new, novel, future, experimental, hope, someday, hypothetical,
  speculative, if, unless, whether, until, except, despite, without, versus, than, first, second,
  last, line, next, low, high, large, small, excess, overdose, oral, topical, injection, combined,
  combination, men, women, boys, girls, babies, children, elderly, pregnant, smokers, mice, rats,
  dogs, animals, alcohol, food, diet, stress, infection, surgery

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

# Adjectives that hold for a disease with an id from one of these catalogues.
catalogued:
  rare: [ORPHA, OMIM, GARD, DECIPHER]
  genetic, hereditary, mendelian, inherited disease|disorder|condition|syndrome: [OMIM, ORPHA,
  DECIPHER]

# From two upwards: "one" is an article.
numbers: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
verdicts: {"yes": true, "true": true, "correct": true, "no": false, "false": false, "incorrect":
  false}
abbreviations: e.g, i.e, vs, dr, mr, mrs, ms, prof, st, al, approx, fig, cf, ca, spp
# What a verb may begin with, before the part that is inflected.
prefixes: [up, down, over, under, co, chemically, structurally]
# Words that only sort a list's items, as in "- Skeletal: scoliosis".
labels: skeletal, musculoskeletal, ocular, eye, eyes, ophthalmic, ophthalmologic, vision,
  cardiovascular, cardiac, heart, vascular, neurological, neurologic, nervous, brain, cognitive,
  behavioral, behavioural, psychiatric, developmental, growth, craniofacial, facial, face, skin,
  dermatologic, dermatological, respiratory, pulmonary, lung, lungs, gastrointestinal, digestive,
  renal, kidney, genitourinary, endocrine, metabolic, hematologic, blood, immune, muscular, muscle,
  hearing, dental, general, systemic, other, system, systems, features, findings, problems, issues,
  symptoms, signs, and
