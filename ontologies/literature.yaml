# How `kgrag extract` reads prose. The words for each relation are those of schema.yaml, as
# adjusted under `relations` below. Lists of words are written as one string, with commas.

# A statement in the scope of one of these is no positive edge. The scopes are:
#   before     the cue stands anywhere before the statement's end
#   clause     it stands in the statement's clause
#   sentence   it stands anywhere in the sentence
stance:
  speculative:
    before: whether, if, unless, suggest, suggests, suggested, suggesting, suggestive, hypothesis,
      hypotheses, hypothesize, hypothesized, hypothesise, hypothesised, speculate, speculated,
      postulate, postulated, propose, proposed, proposal, assume, assumed, assumption, believe,
      believed, belief, claim, claims, claimed, idea, notion, myth, concern, concerns, predict,
      predicted, expect, expected, aim, aims, aimed, sought, seek, designed to, purpose of,
      objective of, goal of, to investigate, to determine, to evaluate, to assess, to examine,
      to test, to study, to explore, to compare, to identify, to clarify, to elucidate, to verify,
      to confirm, to establish, to see, to find, to prove, to show, to ask, to analyze, to analyse,
      investigate, investigates, evaluate, evaluates, assess, assesses, examine, examines, explore,
      explores, we studied, we tested, we compared, we analyzed, we analysed, we asked, we measured,
      we reviewed, we searched, ability of, possibility, further studies, future studies,
      in theory, in principle, imply, implies, implying, argue, argued, argues, view that, contrary
      to, few data, few studies, little data, rumor, rumour, contend, contended, theory
    clause: may, might, could, would, should, will, possible, possibly, probable, probably,
      potential, potentially, perhaps, presumably, presumed, putative, putatively, likely, unlikely,
      apparently, appear to, appears to, appeared to, seem, seems, seemed, thought to, said to,
      supposed, supposedly, alleged, allegedly, reportedly, purported, purportedly, suspect,
      suspected, suspicion, candidate, promising, conceivable, conceivably, plausible, plausibly,
      theoretically, hypothetical, hypothetically, tended, trend, investigated, evaluated, assessed,
      examined, explored, under investigation, being studied, being tested, been suggested,
      been proposed, been hypothesized, been postulated, monitored for, screened for, questioned,
      questionable, debated, debate, disputed, doubt, doubtful, controversial, controversy,
      unclear, uncertain, unknown, unproven, unconfirmed, inconclusive, conflicting, speculative,
      remains to be, remain to be, yet to be, little evidence, limited evidence,
      insufficient evidence, weak evidence, little is known
    sentence: "?, not significant, not statistically, nonsignificant, non significant,
      insignificant, not reach, not confirmed, not be confirmed, not been confirmed, not confirm,
      not replicated, not be replicated, not replicate, not supported, not support, not proven,
      not been proven, not established, not been established, no evidence, no such, not the case,
      unfounded, refuted, refute, refutes, disproved, disproven, retracted, is false, is wrong,
      is untrue, mistaken, misconception, erroneous, erroneously, wrongly, this remains,
      this is controversial, this is unclear, this is uncertain, this is disputed"
  negated:
    before: without, with no, free of, free from, absence of, lack of, lacking, instead of,
      rather than, unlike, except, against the, independent of, independently of, regardless of,
      irrespective of
    clause: not, no, never, neither, nor, none, cannot, fail, fails, failed, unable, unrelated,
      ineffective, absent, lacks, lacked, ruled out, rule out, rules out, excluded, exclude,
      excludes, denied, denies, unaffected, unchanged, negative for, hardly, scarcely, zero
# These hold a cue's words and are not cues.
not_cues: not only, not uncommon, not infrequently, no doubt, action potential, action potentials,
  membrane potential, evoked potential, unknown etiology, unknown aetiology, unknown cause,
  with or without, with and without, no other
clause_breaks: "but, whereas, while, whilst, although, though, however, ;"

words:
  copulas: is, are, was, were, be, been, being, remains, remain, represents, as
  # What may stand between a subject and its verb, besides copulas and adverbs.
  auxiliaries: has, have, had, do, does, did, can, cannot, will, may, might, could, would, should,
    not, never, neither, also, often, still, all, both, each, alone, itself, now, well, long, most,
    more, further, thus, therefore, sometimes, always, known to, shown to, found to, reported to,
    proven to, proved to, demonstrated to, able to, unable to, sufficient to, used to, failed to,
    fails to, fail to, appear to, appears to, appeared to, seem to, seems to, thought to, likely to,
    unlikely to, not only, no longer, proved
  # Between subject and verb, these make a negative edge.
  denials: not, never, neither, cannot, failed to, fails to, fail to, unable to
  relatives: that, which, who
  articles: a, an, the
  conjunctions: and, or, nor, as well as, but also, and / or
  prepositions: of, in, on, at, to, for, from, by, with, without, within, into, through, via,
    between, among, against, after, before, during, following, than, versus, vs, under, over,
    upon, across, despite, as, like, unlike, including, such, due, per, toward, towards, about
  # "Most of" and "30% of" leave a phrase about the same node.
  shares: "%, most, many, some, half, majority"
  agents: by, with
  after_nouns: of, for
  after_phrases: with, in, to, for, by, against, among
  listings: include, includes, included, comprise, is, are, was, were
  # The last words of verbs such as "increase the risk", which go on with "of".
  verbal_nouns: risk, symptom
  never_passive: led, resulted, gave, contributed, responded, presented
  other_function_words: but, whereas, while, whilst, although, though, however, when, where,
    because, since, if, whether, we, it, they, there, whose, whom, thereby, then, so, until, how,
    why, what
  # Before a name, these turn it into its opposite or into something else.
  changers: anti, non, less, fewer, lower, lowered, reduced, reduce, reduces, reducing, reduction,
    decreased, decrease, decreases, decreasing, diminished, attenuated, attenuate, attenuates,
    attenuation, improved, improve, improves, improving, improvement, inhibit, inhibits, inhibited,
    inhibiting, inhibition, suppress, suppresses, suppressed, suppressing, suppression, block,
    blocks, blocked, blocking, blockade, abolish, abolished, reverse, reversed, reversal, relief,
    relieve, relieved, protection, protective, prevention, prevent, prevented, resolution,
    remission, regression, recovery, resistance, withdrawal, withdrawing, stopping, discontinuing,
    discontinuation, cessation, depleting, depletion, silencing, knockdown, targeting, avoiding,
    little, minimal, negligible, similar, other, pre, post, pro, pseudo, low, deficient, survival,
    mortality, death, alleviation, amelioration, control, treatment
  # Verbs whose past forms do not follow the rules.
  irregular: {lead: led, give: given gave, bring: brought, bind: bound, take: taken took,
    arise: arose arisen, show: showed shown, come: came, go: went, fall: fell, make: made,
    underlie: underlay, fight: fought, occur: occurred, stem: stemmed, control: controlled,
    have: has had}

# Words around a name that leave the phrase about the same node: "mutations in FBN1" is FBN1.
carriers:
  gene:
    before: mutation in, mutations in, mutation of, mutations of, variant in, variants in,
      variants of, variation in, polymorphism in, polymorphisms in, polymorphisms of, defect in,
      defects in, deletion of, deletions of, deletions in, duplication of, expansion in,
      haploinsufficiency of, loss of function, gain of function, expression of, levels of,
      transcription of, gene encoding, gene for
    after: gene, genes, mutation, mutations, variant, variants, polymorphism, polymorphisms, allele,
      haploinsufficiency, expression, mrna, protein, level, levels, transcription, transcripts
  protein: {before: "expression of, levels of", after: "protein, expression, level, levels"}
  drug:
    before: treatment with, therapy with, pretreatment with, chemotherapy with, administration of,
      use of, dose of, doses of, injection of, injections of, infusion of, exposure to, overdose of,
      ingestion of, intake of, course of, supplementation with
    after: therapy, treatment, pretreatment, monotherapy, chemotherapy, administration, use,
      exposure, injection, infusion, overdose, ingestion, intake, supplementation, abuse,
      hydrochloride, sulfate, sodium, acetate, tablets
  disease:
    before: patient with, patients with, children with, adults with, individuals with, people with,
      women with, men with, infants with, subjects with, persons with, form of, forms of, case of,
      cases of, risk of, risk for, development of, susceptibility to, pathogenesis of, incidence of
    after: patients, patient, risk, susceptibility, pathogenesis, tissue, tissues
  phenotype:
    before: risk of, development of, episode of, episodes of, case of, cases of, incidence of,
      patients with
    after: risk
  inheritance: {after: "manner, fashion, pattern, trait"}
  anatomy: {after: "tissue, tissues"}
  pathway: {after: "pathway, signaling, signalling"}

# Relations that no sentence states: they record a count, a mapping or a curator's judgement.
not_mined: [subclass_of, close_match, cooccurs_with_symptom, cooccurs_with_anatomy,
  cooccurs_with_disease, covaries_with, chemically_similar_to, manages_feature_of,
  no_benefit_for_feature_of, has_attribute, has_clinical_course]

# The schema's words are those of questions, where the asker's meaning is plain. For prose:
#   verbs, reverse_verbs, subject_nouns, object_nouns, phrases   are added to the schema's
#   objects   more types that the relation may lead to
#   loose     words of the schema that do not state the relation in a paper
#   needs     a word of the schema, or `any`, counts only with one of these in the statement
#   hints     words that state nothing alone, but bear out what an LLM proposes
#   opposite  the relation that contradicts it
relations:
  has_phenotype:
    verbs: have
    phrases: characterise, associated with, complicated by
    loose: suggest, point to, differential, differential diagnosis, explain, account for, look like,
      annotate, develop, experience, suffer, present, appear, go with, induce, trigger, produce,
      finding, underlie, show up, come with
    needs: {associated with: "is, are, often, frequently, commonly"}
  has_mode_of_inheritance:
    phrases: inherited as, inherited in
  gene_associated_with_condition:
    phrases: increase the risk, raise the risk, confer susceptibility, confer risk
    loose: behind, risk, role, relevant, attribute, blame, confer, tie, produce, explain, genetics,
      susceptibility, association
  upregulated_in:
    loose: up, high, highly, boost, turn up, ramp up
    needs: {any: in}
    opposite: downregulated_in
  downregulated_in:
    loose: down, dampen, turn down
    needs: {any: in}
  treats:
    verbs: cure
    phrases: efficacious, approved for, effective treatment, effective therapy
    loose: use, give for, take for, work on, work for, fight, management
    needs:
      treated: is, are, successfully, effectively
      managed: is, are, successfully, effectively
      used in: is, are, been
      used for: is, are, been
    hints: improve, reduce, resolve, remission, response, efficacy, recover
    opposite: contraindicated_in
  palliates:
    verbs: improve
    loose: symptomatic, symptomatically, palliatively, relief
  contraindicated_in:
    loose: avoid
  diagnoses:
    loose: investigate, investigation
  has_side_effect:
    objects: [disease]
    verbs: elicit, evoke, precipitate, increase the risk
    reverse_verbs: secondary to, attributable to, attributed to
    object_nouns: complication
    phrases: associated
    loose: reaction, toxicity, downside
    hints: followed
  binds:
    subject_nouns: inhibitor, antagonist, agonist, blocker
    loose: hit, engage, attach, aim at, stick to, latch, dock, binding, affinity
  increases_expression_of:
    loose: up, high, highly, higher
    needs: {any: "expression, mrna, transcription, upregulate, upregulates, upregulated"}
    opposite: decreases_expression_of
  decreases_expression_of:
    verbs: inhibit
    loose: down, low
    needs: {any: "expression, mrna, transcription, downregulate, downregulates, downregulated"}
  member_of:
    loose: make up, example, group, class, category, family, classification
  interacts_with:
    phrases: bind
    loose: cooperate, collaborate, interplay, team up, pair up, neighbor, neighbour
  regulates:
    loose: control
  expressed_in:
    phrases: expressed in
    loose: expression, gene expression
  overexpressed_in:
    loose: up, high, highly, higher, boost, turn up, ramp up, strongly, increase, raise, elevate,
      enhance
    needs: {any: in}
    opposite: underexpressed_in
  underexpressed_in:
    loose: down, low, lower, dampen, turn down, weakly, lowly, poorly, decrease, reduce, suppress,
      repress, diminish, silence, deplete
    needs: {any: in}
  participates_in: {loose: "role, make up"}
  actively_involved_in: {loose: "role, make up"}
  located_in: {loose: "found, found in"}

# Between a verb and its argument, these leave the meaning as it is: "effective in treating".
fillers: the treatment of, treatment of, treating, the management of, managing

# Names too general to be one end of an edge.
too_general: disease, disorder, syndrome, condition, illness, symptom, all, abnormality, injury,
  toxicity, death, cell, body, tissue, protein, binding, growth, development, signaling, transport,
  metabolism, behavior, behaviour, stress, surgery, rare disease, genetic disease, genetic disorder,
  hereditary disease, inherited disorder, inherited disease, chronic disease, human disease,
  acute disease, inflammatory disease, side effect, adverse event, inherited, hereditary, genetic,
  autosomal recessive disease, autosomal recessive disorder, autosomal dominant disease,
  autosomal dominant disorder, x-linked disease, x-linked disorder, metabolic disease,
  metabolic disorder, disability, apoptosis

# The classifier of a drug's harms scores a whole document. The sentence that stands for its edge
# must have one of the cues in its clause, and none of the doubts between or beside the two names.
harms:
  cues: induced, induce, induces, inducing, caused, cause, causes, causing, produced, produces,
    provoked, evoked, elicited, precipitated, triggered, developed, develop, develops, developing,
    development, occurred, occur, occurs, occurring, experienced, suffered, resulted in, results in,
    led to, leads to, due to, secondary to, attributed to, attributable to, associated, related,
    after, following, during, complication, complications, complicating, side effect, side effects,
    adverse, toxicity, toxicities, toxic, overdose, poisoning, intoxication, incidence,
    increased risk, higher risk, greater risk, excess risk, elevated risk, increased the risk,
    increases the risk, more common, more frequent, more frequently, more often
  doubts: reduced, reduce, reduces, reducing, reduction, lower, lowered, lowers, less, fewer,
    decreased the, decreases the, decreased risk, inverse, inversely, protective, protected,
    protects, protection, prevent, prevents, prevented, preventive, prevention, improved, improves,
    improvement, attenuated, attenuates, abolished, reversed, reverses, inhibited, inhibits,
    blocked, suppressed, relieved, resolved, resolution, remission, efficacy, effective, benefit,
    survival, resistance, resistant, cells, cell line, cell lines, treatment of, deficiency,
    withdrawal of,
    controlling for, adjusting for, adjusted for, adjustment for
