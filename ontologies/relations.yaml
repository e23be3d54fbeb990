# The phrases for relations. kgrag/statements/relations.py joins these with the words that a graph's
# schema gives its own relations, and `verify` and `extract` both read the result. A phrase that the
# schema has in the same sense is not repeated here.
#
# Phrases are separated by commas. "a|b" is either word, "a?" is optional, and "a_b" is two words
# within a choice. A hyphen may be a space or be left out. In a claim, articles, adjectives and
# adverbs may stand inside any phrase.
#
# An entry means any one of its relations, where `any` is all of them, `same` joins two names of
# one node, and `path` joins two nodes of one cited path.
#   direction  `forward` reads from the left name to the right one, `reverse` from the right to the
#              left, and `either` both ways
#   form       verbs         uninflected and active; the passive is read the other way round
#              states        words after "is", with no passive: X is STATE Y
#              nouns         singular: X is a NOUN of Y
#              prepositions
#   strength   states        the default: the relation must hold
#              hints, joins, equates   each counts only if there is nothing stronger
#              says_more     more than the relation records, so that no edge confirms it
#   uses       verify (the default), extract, or both
#   needs      it means this only in a sentence that also has one of these words
#   actions    the edge must record one of these among its `actions`
phrases:
  - forward: [subclass_of, member_of]
    verbs: fall under|into|in|within, belong
    states: comes|come|sits|sit under, classified|categorized|categorised|classed|grouped|filed,
      part of class|family
    nouns: type, kind, form, sort, member, instance, case, subtype, subclass, subset, subcategory,
      variety, child term, descendant, subgroup, subdivision, version, representative, branch,
      narrower term|concept|category, specific|specialized form|type|kind|case
  - reverse: [subclass_of, member_of]
    verbs: encompass, subsume, cover, comprise, take in
    nouns: umbrella|parent|broader|general term|category|concept|class, parent, ancestor
  - reverse: [subclass_of, member_of]
    nouns: drug|pharmacologic|pharmacological|therapeutic class|category|family
  - forward: [same]
    states: known|referred_to as, called, termed, named, aka, same as, synonymous, short for
    nouns: synonym, another|other|alternative name|term
  - either: [close_match]
    states: closely matched

  - forward: [has_phenotype]
    verbs: present with|as|through, manifest with|as|through|in?, feature, come with|along_with,
      show up as|with, entail, appear as|with, go along with
    states: characterized|characterised|marked|defined|typified|distinguished by, notable for,
      annotated with|to, recognized|recognised by
  - reverse: [has_phenotype]
    verbs: characterize, characterise, accompany, typify, affect, signal, define, mark
    states: characteristic|typical|indicative|suggestive|symptomatic of|for, part of clinical?
      picture|spectrum|presentation|phenotype
    nouns: consequence, result, clue, indicator, trait, aspect, sequela, complaint, spectrum,
      marker, picture, red flag, warning sign, signature, phenotypic|clinical spectrum,
      presenting|clinical|physical|phenotypic
      sign|symptom|feature|finding|manifestation|presentation|characteristic, stigmata, concomitant,
      early warning
  - forward: [has_phenotype, path]
    verbs: explain, account for, match, fit
  - reverse: [has_phenotype, path]
    verbs: suggest, point to|toward|towards, support, argue for, favor, favour, indicate, hint at,
      raise suspicion|possibility of|for, herald, reflect
  - either: [has_phenotype, path]
    verbs: match, fit
    states: consistent|compatible|in_keeping|in_line with
  - forward: [has_mode_of_inheritance]
    states: inherited, transmitted, passed on|down|along?, pass|passes on|down, handed down, heritable
    verbs: run in families, segregate, pass from|through
  - reverse: [has_mode_of_inheritance]
    nouns: inheritance, transmission, mode|pattern of inheritance|transmission, inheritance
      pattern|mode
  - forward: [has_mode_of_inheritance]
    verbs: follow
    strength: hints
  - forward: [has_clinical_course]
    verbs: begin, start
  - forward: [cooccurs_with_anatomy]
    verbs: localize, localise, affect, involve, attack, strike, damage, target, impact
    states: localized|localised|located|situated
  - either: [cooccurs_with_disease, chemically_similar_to]
    verbs: resemble, look like|alike|much_like, mirror, overlap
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
    verbs: influence|affect|modify|shape risk|susceptibility, confer risk|susceptibility, increase
      susceptibility, make susceptible
    states: implicated|mutated|altered|defective|disrupted|faulty|affected|involved|behind|at_fault,
      to blame, blamed, susceptible, causal|causative|pathogenic in|for|of
    nouns: risk|susceptibility|candidate|disease gene|factor|locus, contributor, driver, basis,
      molecular|genetic
      basis|cause|origin|root|explanation|contributor|driver|determinant|underpinning, root cause,
      origin, root, determinant, genetic culprit|link|component|factor|risk|influence|signal, gwas
      hit
  - reverse: [gene_associated_with_condition]
    verbs: map to, trace to|back, originate, come from|down_to, derive from
    states: traced|mapped|attributed|attributable|rooted
  - either: [gene_associated_with_condition]
    states: causal, causative, underlying, responsible
    nouns: susceptibility, predisposition
  - forward: [gene_associated_with_condition, has_side_effect, has_phenotype]
    verbs: increase|raise|elevate|heighten risk|chance|likelihood|odds, carry|pose risk, bring
      about|on, contribute, culminate in, put patients|people|you at risk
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
    verbs: associate, link, tie, go with
    nouns: association, link
  - either: [any, path]
    verbs: relate, connect
    nouns: relation, relationship, connection

  - forward: [treats]
    verbs: work against|for|in, act against, counter, take on, clear up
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
      require, reach for, opt for, call for, try, select, pick, utilize, utilise, apply, dispense,
      resort to, put|start|place you|patients|people|them on
    strength: hints
  - forward: [treats, palliates]
    verbs: help
    nouns: option, choice, mainstay, tool, approach, staple, go-to, prescription, cornerstone,
      backbone, foundation, answer to, solution, pick
    strength: hints
  - forward: [palliates]
    verbs: relieve|alleviate|ease|reduce|manage|control|treat|improve|lessen|palliate symptoms, help
      with symptoms, provide|give|offer|bring symptomatic|symptom? relief, temper, allay, take edge
      off, reduce burden|discomfort, soften, make more bearable|manageable|comfortable, cope with
      symptoms?, address|target|curb|suppress symptoms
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
      effect|reaction|event|outcome|consequence, hazard, by-product, safety concern|signal, adverse
      effect|event|reaction profile
    verbs: react to, follow use|administration
  - forward: [has_side_effect]
    verbs: give you|patients|people, make you|patients|people, leave you|patients|people, come with,
      set off, prompt
    states: at cost|price|expense of
  - forward: [has_side_effect, has_phenotype]
    verbs: experience, develop, suffer, complain of, report, get, notice, feel, warn of|about, face,
      struggle with, deal with, live with, end up with, go on to develop
    strength: hints

  - forward: [binds]
    verbs: target, attach, act on|at|upon|through|via, engage, dock, latch, stick to, hit, occupy,
      work on|at|through|via, lock onto|on|into, adhere to, fit into, grip, couple to
    nouns: binding? affinity
    states: directed against|at, aimed at, bound to
  - forward: [binds]
    verbs: bind, have|show|display|exhibit binding? affinity
  - reverse: [binds]
    nouns: protein|molecular|pharmacological|binding|therapeutic target
  - forward: [binds]
    verbs: inhibit, block, antagonize, antagonise
    actions: [inhibitor, antagonist, blocker, inverse agonist]
  - forward: [binds]
    verbs: activate
    nouns: activator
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
      dock, latch, dimerize, dimerise, assemble with|into, co-precipitate, co-purify, collaborate,
      cooperate, touch, physically engage|contact
    states: physically associates|associate|associated, in physical? contact
    nouns: physical association|contact, partner
  - either: [interacts_with_drug]
    nouns: drug|drug-drug interaction
  - either: [interacts_with, binds, interacts_with_drug]
    verbs: interact
    nouns: interaction, protein-protein interaction, binding|interaction|interacting partner
  - either: [covaries_with]
    verbs: co-vary, co-evolve, correlate, vary together|with, evolve together
    nouns: co-variation, co-evolution, correlation, evolutionary rate? co-variation

  - forward: [increases_expression_of]
    reverse: [upregulated_in, overexpressed_in]
    verbs: up-regulate, over-express, increase, raise, elevate, boost, enhance, turn up|on, ramp up,
      switch on, drive up, push up, heighten, lift, spike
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
      down|off, switch off, silence, suppress, drive down, push down, dial down, tone down, knock
      down, bring down, blunt, depress, ramp down, shut down|off, deplete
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
    verbs: depend on, respond to, answer to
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
    strength: hints

  - forward: [participates_in, actively_involved_in]
    verbs: function in|within, act in|within, operate in|within, work in|within, mediate, feed into,
      feature in, figure in, factor into, serve in, engage in
    states: involved, implicated, engaged in
  - forward: [participates_in, actively_involved_in, gene_associated_with_condition]
    verbs: play|have role|part
    nouns: role, involvement, player, hand
  - reverse: [participates_in, actively_involved_in, gene_associated_with_condition]
    forward: [has_phenotype]
    verbs: involve
    strength: hints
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
    strength: hints
  - either: [member_of, subclass_of]
    nouns: class, category, family, group
    strength: hints
  - either: [enables]
    nouns: function, molecular function, activity
    strength: hints
  - forward: [has_phenotype, has_side_effect, has_mode_of_inheritance, has_clinical_course,
      has_attribute, enables]
    verbs: have, show, exhibit, display, demonstrate, possess, share, list, count, carry, bring, present
    strength: hints

  - forward: [gene_associated_with_condition, expressed_in, overexpressed_in, located_in,
      participates_in, actively_involved_in, member_of, subclass_of, cooccurs_with_anatomy, treats]
    reverse: [has_phenotype, has_side_effect]
    prepositions: in, within, inside, among, amongst, throughout, across, at, into
    strength: joins
  - forward: [treats, palliates, gene_associated_with_condition, diagnoses]
    reverse: [has_phenotype, has_side_effect, has_mode_of_inheritance, has_clinical_course]
    prepositions: for
    strength: joins
  - forward: [treats]
    prepositions: against
    strength: joins
  - reverse: [has_side_effect]
    prepositions: after, following, during, upon, on, under, from
    strength: joins
  - either: [has_phenotype, gene_associated_with_condition, has_mode_of_inheritance,
      has_clinical_course, cooccurs_with_anatomy]
    reverse: [has_side_effect]
    prepositions: with, of, by, to, via, through, between, about, regarding, concerning, around,
      toward, towards, onto, over
    strength: joins
  - forward: [subclass_of, member_of, has_mode_of_inheritance, has_attribute, same]
    prepositions: as
    strength: equates

  # What papers say, and `extract` takes for an edge.
  - forward: [has_side_effect]
    verbs: elicit, evoke, precipitate
    uses: [verify, extract]
  - forward: [binds]
    nouns: inhibitor, blocker, antagonist
    actions: [inhibitor, antagonist, blocker, inverse agonist]
    uses: [verify, extract]
  - forward: [binds]
    nouns: agonist
    actions: [agonist, partial agonist, activator]
    uses: [verify, extract]
  - {forward: [has_phenotype], verbs: have, uses: [extract]}
  - either: [has_phenotype]
    verbs: characterise, associated with, complicated by
    uses: [extract]
  - {either: [has_mode_of_inheritance], verbs: "inherited as, inherited in", uses: [extract]}
  - either: [gene_associated_with_condition]
    verbs: increase the risk, raise the risk, confer susceptibility, confer risk
    uses: [extract]
  - {forward: [treats], verbs: cure, uses: [extract]}
  - either: [treats]
    verbs: efficacious, approved for, effective treatment, effective therapy
    uses: [extract]
  - either: [treats]
    verbs: improve, reduce, resolve, remission, response, efficacy, recover
    uses: [extract]
    strength: hints
  - {forward: [palliates], verbs: improve, uses: [extract]}
  - {forward: [has_side_effect], verbs: increase the risk, uses: [extract]}
  - reverse: [has_side_effect]
    verbs: secondary to, attributable to, attributed to
    uses: [extract]
  - {reverse: [has_side_effect], nouns: complication, uses: [extract]}
  - {either: [has_side_effect], verbs: associated, uses: [extract]}
  - {either: [has_side_effect], verbs: followed, uses: [extract], strength: hints}
  - {forward: [decreases_expression_of], verbs: inhibit, uses: [extract]}
  - {either: [interacts_with], verbs: bind, uses: [extract]}
  - {either: [expressed_in], verbs: expressed in, uses: [extract]}

# The schema's words are those of questions, where the asker's meaning is plain. These are too loose
# to confirm a claim, or to state a relation in a paper.
barred:
  verify: include, body, cell, med, activity, component, reaction, differential, genetics,
    differential diagnosis, diagnosis, use, class, category, family, group, function,
    classification, kind|type|sort of drug|medication|medicine, downstream of, contain, abnormality,
    anomaly, relieve symptom of, count as, purpose
  extract:
    has_phenotype: suggest, point to, differential, differential diagnosis, explain, account for,
      look like, annotate, develop, experience, suffer, present, appear, go with, induce, trigger,
      produce, finding, underlie, show up, come with
    gene_associated_with_condition: behind, risk, role, relevant, attribute, blame, confer, tie,
      produce, explain, genetics, susceptibility, association
    upregulated_in: up, high, highly, boost, turn up, ramp up
    downregulated_in: down, dampen, turn down
    treats: use, give for, take for, work on, work for, fight, management
    palliates: symptomatic, symptomatically, palliatively, relief
    contraindicated_in: avoid
    diagnoses: investigate, investigation
    has_side_effect: reaction, toxicity, downside
    binds: hit, engage, attach, aim at, stick to, latch, dock, binding, affinity
    increases_expression_of: up, high, highly, higher
    decreases_expression_of: down, low
    member_of: make up, example, group, class, category, family, classification
    interacts_with: cooperate, collaborate, interplay, team up, pair up, neighbor, neighbour
    regulates: control
    expressed_in: expression, gene expression
    overexpressed_in: up, high, highly, higher, boost, turn up, ramp up, strongly, increase, raise,
      elevate, enhance
    underexpressed_in: down, low, lower, dampen, turn down, weakly, lowly, poorly, decrease, reduce,
      suppress, repress, diminish, silence, deplete
    participates_in: role, make up
    actively_involved_in: role, make up
    located_in: found, found in

# The relations whose edges can have an action, each with those that all its edges have.
actions: {binds: [], decreases_activity_of: [inhibitor], increases_activity_of: [activator]}
# An edge whose sources give both of a pair bears out neither.
opposite_actions: [[agonist, antagonist], [activator, inhibitor], [activator, antagonist],
  [agonist, inhibitor], [activator, blocker]]
# The first bears out the words of the second, for an object that has more edges of the first.
may_bear_out: {palliates: treats}
# A missing edge of these never supports "none is known", which would read as "it is safe".
of_safety: [has_side_effect, contraindicated_in, interacts_with_drug]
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
    signature, complaint, origin, driver, player, hand, relationship
  verbs: associate, link, tie, relate, connect, involve, count, cover, affect, support, match, fit,
    work in|on|at|through|via|with|for, act on|at|through|via|in, function in|as, operate in, serve
    in, suggest, indicate, reflect, explain, signal, mark, define, begin, start, contribute,
    feature, depend on, come with|from, take in, engage in, sit, belong, improve, benefit, help
    with|in, exert, perform, carry out, point to|toward|towards, argue for, favor, favour, hint at,
    herald, account for, comprise, encompass, mirror, touch, come from, derive from, answer to,
    address, appear as|with, take on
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
# The words of one of these ask for its own edge. A broader one will do only for a node that has no
# such edge at all. So do the nouns ("risk gene") of any relation below one of `caveats`.
exact: [gene_causes_condition]
# What is said where an edge of one of these bears out the words of a narrower relation.
caveats:
  gene_associated_with_condition: The graph records an association, which may be a cause, a risk
    factor or a modifier.
# Where one of these is claimed and missing, a subject's own is named, if it has only one or two.
few_valued: [has_mode_of_inheritance, gene_associated_with_condition, gene_causes_condition]
# An edge to one of these does not show that its relation holds: a sporadic disease, or one that
# arises by somatic mosaicism, is not "inherited".
null_values: [HP:0003745, HP:0001442]
# An edge of the second is a warning against a claim of the first.
warned_by: {treats: contraindicated_in, palliates: contraindicated_in}
