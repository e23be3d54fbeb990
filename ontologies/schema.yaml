# Node types and relations, after the Biolink model. The question parser, the verbaliser, the
# citation check and the Cypher builder all read this file, so a new relation needs no Python.
#
# A type has:
#   biolink      its Biolink class
#   words        singular nouns for it, the usual one first
#   plural       of the usual noun, if adding "s" is wrong
#   stands_for   the type that its nouns mean in a graph without it
#
# A relation has:
#   subjects, objects   the types that it joins
#   symmetric           true if it reads the same from either end
#   forward, reverse    the words between the two names, from the subject and from the object
#   not_forward, not_reverse   the same for a negative edge, where the regular form reads badly
#   parent              a broader relation: a question about the parent includes this one
#   biolink             the nearest Biolink predicate
#   implied             true if naming its two types is enough to mean it ("epilepsy drugs")
#   describes_subject   true if a subtype's edges say little about the subject as a whole
#   see_also            a relation that is kept distinct, but that the asker may have meant
#   co_occurrence       true if an edge says only that two names are found in the same papers
#   refines             true if each edge also has an edge of the parent, and says what kind it is
#   coverage            sentences on what the graph's sources leave out; recipes add them
#
# And what people say when they ask for it, uninflected. A hyphen may be written or left out.
#   verbs               subject VERB object, in the active voice: a drug "treats" a disease
#   reverse_verbs       object VERB subject: a disease "responds to" a drug
#   subject_nouns       the subject is a NOUN of the object: "treatment"
#   object_nouns        the object is a NOUN of the subject: "indication"
#   phrases             words with no direction
#   hints               words that mean it only where they mean no other relation better
#   nearest             words that say more than it records: answered by it, with a warning
# Phrases combine: "increase" and "expression" together leave one relation between drug and gene.
# A relation with none of these is asked for in the words of its `forward`, or else of its name.

# Past participles that do not end in "ed", for wording a relation in the passive.
participles: {bound: bind, found: find, given: give, taken: take, shown: show, known: know,
  led: lead, brought: bring, made: make, driven: drive, hit: hit, seen: see, fought: fight,
  held: hold, cut: cut, fed: feed, eaten: eat, spread: spread, built: build, broken: break}

types:
  disease:
    biolink: Disease
    words: [disease, disorder, condition, syndrome, illness, diagnosis, ailment, pathology,
      sickness, medical condition, health problem, malady]
  phenotype:
    biolink: PhenotypicFeature
    words: [phenotype, feature, finding, symptom, sign, manifestation, side effect, abnormality,
      anomaly, trait, complaint, clinical feature, phenotypic feature, hpo term]
  gene:
    biolink: Gene
    words: [gene, locus, gene symbol]
  protein:
    biolink: Protein
    words: [protein, gene product]
    stands_for: gene
  drug:
    biolink: Drug
    words: [drug, compound, medicine, medication, chemical, med, agent, molecule, small molecule,
      substance, pharmaceutical, pill, tablet]
  drug_class:
    biolink: ChemicalRole
    words: [drug class, pharmacologic class, class, pharmacological class, therapeutic class,
      class of drug, class of medication, class of medicine, medication class, drug family,
      drug category, family of drug, pharmacologic category, pharmacological category]
    plural: drug classes
  procedure:
    biolink: Procedure
    words: [medical action, procedure, intervention]
  anatomy:
    biolink: AnatomicalEntity
    words: [body part, anatomy, tissue, organ, anatomical structure, anatomical site,
      anatomical region, anatomical location, part of body, body region, body site, area of body,
      body structure, body]
  pathway:
    biolink: Pathway
    words: [pathway, signaling pathway, signalling pathway, biological pathway, molecular pathway]
  biological_process:
    biolink: BiologicalProcess
    words: [biological process, process, go process, cellular process]
    plural: biological processes
  molecular_function:
    biolink: MolecularActivity
    words: [molecular function, function, molecular activity, activity]
  cellular_component:
    biolink: CellularComponent
    words: [cellular component, cell component, organelle, compartment, cellular compartment,
      cell compartment, subcellular location, cellular location, subcellular localization,
      part of cell, cell structure, cellular structure, component, cell]
  inheritance:
    biolink: GeneticInheritance
    words: [mode of inheritance, inheritance, inheritance pattern, pattern of inheritance,
      inheritance mode]
    plural: modes of inheritance
  # HPO's terms that are not findings: onset, clinical course, severity, frequency, past history.
  attribute:
    biolink: Attribute
    words: [clinical attribute]
  # Its definition holds its sentences, one a line.
  page:
    biolink: WebPage
    words: [web page]
  # A step of a recorded mechanism that is no other node of the graph. Text is never linked to one.
  mechanism:
    biolink: BiologicalProcessOrActivity
    words: [mechanism step]
  cohort:
    biolink: Cohort
    words: [cohort]
  concept:
    biolink: NamedThing
    words: [concept]

relations:
  subclass_of:
    biolink: subclass_of
    forward: is a kind of
    reverse: has the subtype
    subject_nouns: [subtype, sub-class, type, kind, form, variety, sort, subcategory, example]
    object_nouns: [parent, super-class, parent term, parent class, broader term, category,
      super-type]
    verbs: [fall under, come under, count as]
    hints: [classify, categorize, belong, include]
  close_match:
    biolink: close_match
    symmetric: true
    forward: is closely matched to

  has_phenotype:
    biolink: has_phenotype
    subjects: [disease]
    objects: [phenotype]
    forward: has the feature
    reverse: is a feature of
    implied: true
    describes_subject: true
    verbs: [cause, lead to, result in, produce, give rise to, bring on, bring about, trigger,
      induce, underlie, explain, account for, responsible for]
    reverse_verbs: [result from, stem from, arise from, due to, point to, suggest]
    subject_nouns: [cause, differential, differential diagnosis]
    object_nouns: [feature, symptom, sign, phenotype, finding, manifestation, clinical feature,
      characteristic, hallmark, presentation, clinical picture, complication, symptomatology]
    phrases: [present with, present, manifest, show, exhibit, display, characterize, occur, seen,
      observed, appear, show up, come with, go with, accompany, look like, experience, suffer,
      develop, annotate, feature]
    hints: [found, include, involve, report, get, happen, part of, mark, indicate, expect, list,
      fit, match, consistent with, compatible with, start, begin]
  cooccurs_with_symptom:
    co_occurrence: true
    biolink: occurs_together_in_literature_with
    parent: has_phenotype
    subjects: [disease]
    objects: [phenotype]
    forward: co-occurs in MEDLINE with the symptom
    reverse: co-occurs in MEDLINE with the disease
  # These two are learned from a user's labelled cases.
  seen_with:
    biolink: associated_with
    parent: has_phenotype
    subjects: [disease]
    objects: [phenotype]
    forward: was seen in a cohort with
    reverse: was seen in a cohort with the disease
  diagnosed_in:
    biolink: related_to
    subjects: [disease]
    objects: [cohort]
    forward: was diagnosed in the
    reverse: had patients with
    describes_subject: true
  has_mode_of_inheritance:
    biolink: has_mode_of_inheritance
    subjects: [disease]
    objects: [inheritance]
    forward: has the mode of inheritance
    reverse: is the mode of inheritance of
    implied: true
    describes_subject: true
    phrases: [inherited, inheritance, passed on, passed down, transmit, transmission, run in family,
      heredity, hereditary, heritable]
    hints: [show, follow]
  has_clinical_course:
    biolink: has_attribute
    subjects: [disease]
    objects: [attribute]
    forward: has the onset or course
    reverse: is the onset or course of
    implied: true
    describes_subject: true
    object_nouns: [onset, course, age of onset, clinical course, age at onset]
    hints: [start, begin, appear, present, develop, show, manifest]
  has_attribute:
    biolink: has_attribute
    subjects: [disease]
    objects: [attribute]
    forward: has the attribute
    reverse: is an attribute of
    describes_subject: true
    object_nouns: [attribute, modifier]
  # The object is a class, such as "1 to 5 in 10,000". Qualifiers: measure, region, rate.
  has_prevalence:
    biolink: has_attribute
    subjects: [disease]
    objects: [attribute]
    forward: has a prevalence of
    reverse: is the prevalence of
    describes_subject: true
    object_nouns: [prevalence]
    phrases: [prevalent]
  has_incidence:
    biolink: has_attribute
    subjects: [disease]
    objects: [attribute]
    forward: has a yearly incidence of
    reverse: is the yearly incidence of
    describes_subject: true
    see_also: has_prevalence
    object_nouns: [incidence]
  risk_factor_for:
    biolink: predisposes_to_condition
    subjects: [phenotype, disease]
    objects: [disease]
    forward: is a risk factor for
    reverse: has the risk factor
    subject_nouns: [risk factor]
  family_risk_factor_for:
    biolink: predisposes_to_condition
    subjects: [disease, phenotype]
    objects: [disease]
    forward: in a relative is a risk factor for
    reverse: is likelier with a family history of
    describes_subject: true
  described_in:
    biolink: mentioned_by
    subjects: [disease]
    objects: [page]
    forward: is described in the
    reverse: describes
    describes_subject: true
  cooccurs_with_anatomy:
    co_occurrence: true
    biolink: disease_has_location
    subjects: [disease]
    objects: [anatomy]
    forward: co-occurs in MEDLINE with the body part
    reverse: co-occurs in MEDLINE with the disease
    implied: true
    describes_subject: true
    object_nouns: [site, location, site of localization]
    phrases: [localize, affect, localization]
    hints: [locate, occur, found, attack, damage, strike, involve, hit, target, manifest, co-occur,
      impact, arise, seated, situated, centered]
  cooccurs_with_disease:
    co_occurrence: true
    biolink: occurs_together_in_literature_with
    symmetric: true
    subjects: [disease]
    objects: [disease]
    forward: co-occurs in MEDLINE with
    implied: true
    phrases: [resemble, similar, look like, alike, akin, co-occur, similarity, comparable,
      reminiscent, analogous]
    hints: [like, close]
    nearest: [comorbid, comorbidity, mimic]
    object_nouns: [look-alike]

  gene_associated_with_condition:
    biolink: gene_associated_with_condition
    subjects: [gene]
    objects: [disease]
    forward: is associated with
    reverse: is associated with the gene
    implied: true
    verbs: [cause, underlie, contribute, predispose, lead to, result in, give rise to,
      responsible for, drive, account for, explain, produce]
    reverse_verbs: [result from, stem from, arise from, due to]
    subject_nouns: [cause, genetic cause, genetic basis, genetics, risk gene, risk factor, culprit,
      genetic factor, etiology, aetiology]
    phrases: [associated, linked, implicated, association, related, involved, tie, connected, role,
      play role, play part, causal, causative, behind, risk, susceptibility, increase risk,
      raise risk, confer, attribute, blame, underpin, relevant, predisposition, genetic link,
      genetic association, at fault, involvement, have hand in, trace, tie-in, to do with, matter,
      figure, factor]
    hints: [mutation, mutate, variant, defect, defective, faulty, pathogenic variant, map, affect,
      influence, go wrong]
  # A negative edge is a link that has been refuted. Qualifiers: association, validity.
  gene_causes_condition:
    biolink: causes
    parent: gene_associated_with_condition
    refines: true
    subjects: [gene]
    objects: [disease]
    forward: is a causal gene of
    reverse: has the causal gene
    not_forward: has been refuted as a cause of
    not_reverse: has the refuted gene
    verbs: [cause, underlie, lead to, result in, give rise to, responsible for]
    reverse_verbs: [result from, stem from, arise from, due to]
    subject_nouns: [cause, genetic cause]
    phrases: [causal, causative]
  gene_predisposes_to_condition:
    biolink: predisposes_to_condition
    parent: gene_associated_with_condition
    refines: true
    subjects: [gene]
    objects: [disease]
    forward: is a risk gene for
    reverse: has the risk gene
    verbs: [predispose]
    subject_nouns: [risk gene, risk factor]
    phrases: [risk, susceptibility, increase risk, raise risk, predisposition]
  gene_modifies_condition:
    biolink: affects
    parent: gene_associated_with_condition
    refines: true
    subjects: [gene]
    objects: [disease]
    forward: is a modifier gene of
    reverse: has the modifier gene
    subject_nouns: [modifier gene]
  gene_disputed_for_condition:
    subjects: [gene]
    objects: [disease]
    forward: is disputed as a cause of
    reverse: has the disputed gene
    phrases: [disputed]
  upregulated_in:
    biolink: positively_correlated_with
    subjects: [gene]
    objects: [disease]
    forward: is upregulated in
    reverse: shows upregulation of
    phrases: [up-regulate, up-regulation, over-express, over-expression, increase, raise, elevate,
      boost, enhance, higher, high, highly, up, turn up, ramp up, amplify, augment, heighten, rise,
      go up, drive up, push up, dial up, positively regulate, greater, upward]
    hints: [expression, express, level, differentially expressed, dysregulate, regulate,
      transcription]
  downregulated_in:
    biolink: negatively_correlated_with
    subjects: [gene]
    objects: [disease]
    forward: is downregulated in
    reverse: shows downregulation of
    phrases: [down-regulate, down-regulation, under-express, under-expression, decrease, reduce,
      lower, suppress, repress, diminish, low, down, turn down, dampen, silence, attenuate, blunt,
      curb, curtail, drop, fall, go down, drive down, push down, dial down, bring down, tone down,
      shut down, negatively regulate, decline, downward]
    hints: [expression, express, level, differentially expressed, dysregulate, regulate,
      transcription]

  treats:
    biolink: treats
    subjects: [drug, procedure]
    objects: [disease, phenotype]
    forward: treats
    reverse: is treated by
    implied: true
    see_also: palliates
    verbs: [treat, manage, combat, fight, tackle, counteract, medicate]
    reverse_verbs: [respond to]
    subject_nouns: [treatment, therapy, remedy, therapeutic, treatment option, pharmacotherapy,
      management]
    object_nouns: [indication, use, purpose]
    phrases: [take for, give for, help with, indicated, prescribe, used for, used in, used against,
      good for, work for, work against, work on, effective, disease modifying, treatable]
    hints: [for, take, give, help, against, control, recommend, receive, administer, address,
      useful, benefit, anti]
    nearest: [cure, heal, approved, licensed]
  manages_feature_of:
    biolink: ameliorates_condition
    parent: treats
    subjects: [procedure, drug]
    objects: [disease]
    forward: is used for a feature of
    reverse: has a feature managed by
  no_benefit_for_feature_of:
    subjects: [procedure, drug]
    objects: [disease]
    forward: shows no benefit for a feature of
    reverse: has a feature that is not helped by
    phrases: [no benefit, ineffective]
  palliates:
    biolink: ameliorates_condition
    subjects: [drug, procedure]
    objects: [disease]
    forward: palliates
    reverse: is palliated by
    see_also: treats
    verbs: [palliate, relieve, alleviate, ease, soothe, ameliorate, mitigate, relieve symptom,
      relieve symptom of, alleviate symptom, ease symptom, reduce symptom, manage symptom,
      control symptom, treat symptom, help with symptom, improve symptom, lessen symptom, assuage,
      calm, quell, lessen, provide relief]
    subject_nouns: [palliative, palliative treatment, palliative therapy, symptomatic treatment,
      symptomatic therapy]
    phrases: [palliation, relief, symptomatic relief, symptom relief, symptomatically, symptomatic,
      palliatively, symptom control]
    hints: [prescribe, take, give, help, used for, used in, indicated, effective, treatment, for,
      take for, give for, help with, good for]
  prevents:
    biolink: preventative_for_condition
    subjects: [drug, procedure]
    objects: [disease, phenotype]
    forward: prevents
    reverse: is prevented by
    verbs: [prevent, protect against, ward off]
    phrases: [prevention, prophylaxis, preventive]
  contraindicated_in:
    biolink: contraindicated_in
    subjects: [drug, procedure]
    objects: [disease, phenotype]
    forward: is contraindicated in
    reverse: is a contraindication to
    phrases: [contraindicated, avoid, contraindication]
    nearest: [worsen, aggravate, exacerbate, unsafe, dangerous, harmful]
  diagnoses:
    biolink: diagnoses
    subjects: [procedure]
    objects: [disease, phenotype]
    forward: is used to investigate
    reverse: is investigated by
    verbs: [investigate, test for, diagnose, detect, screen for]
    subject_nouns: [investigation, diagnostic test]
  has_side_effect:
    biolink: has_side_effect
    subjects: [drug]
    objects: [phenotype]
    forward: has the side effect
    reverse: is a side effect of
    verbs: [cause, induce, lead to, result in, produce, trigger, provoke, give rise to, bring on,
      responsible for, elicit, precipitate, evoke, bring about]
    reverse_verbs: [result from, stem from, due to]
    subject_nouns: [cause]
    object_nouns: [side effect, adverse effect, adverse event, adverse reaction,
      adverse drug reaction, adr, unwanted effect, undesirable effect, toxicity, reaction, downside,
      side-effect profile, drawback, negative effect, bad effect, ill effect, harmful effect,
      untoward effect, undesired effect, unintended effect, adverse outcome, unwanted reaction,
      complication, secondary effect]
    hints: [give, give me, get, experience, report, list, occur, seen, expect, happen, come with,
      develop, suffer, make, risk, label, warn, blame, effect, watch out for, watch for, adverse,
      unwanted, problem, observed, feel, include]
    phrases: [go wrong]
  binds:
    biolink: binds
    subjects: [drug]
    objects: [gene, protein]
    forward: binds
    reverse: is bound by
    implied: true
    subject_nouns: [ligand, binder]
    object_nouns: [target, binding partner, molecular target, binding target]
    phrases: [bind, target, binding, attach, hit, engage, act on, act at, act upon, dock, affinity,
      latch, stick to, aim at, adhere, cling, grab, latch on, lock onto, bind partner,
      direct against, direct at]
    hints: [interact, interaction, against, work on, physically, go after, anti, occupy]
    nearest: [inhibit, inhibitor, block, blocker, antagonize, antagonist, agonist, activate,
      activator, mechanism of action, mode of action, work, metabolize, substrate]
  decreases_activity_of:
    biolink: affects
    parent: binds
    refines: true
    subjects: [drug]
    objects: [gene, protein]
    forward: decreases the activity of
    reverse: has its activity decreased by
    verbs: [inhibit, block, antagonize]
    subject_nouns: [inhibitor, blocker, antagonist]
  increases_activity_of:
    biolink: affects
    parent: binds
    refines: true
    subjects: [drug]
    objects: [gene, protein]
    forward: increases the activity of
    reverse: has its activity increased by
    verbs: [activate]
    subject_nouns: [activator, agonist]
  # A missing pair means nothing. Qualifier: severity.
  interacts_with_drug:
    biolink: pharmacologically_interacts_with
    symmetric: true
    subjects: [drug]
    objects: [drug]
    forward: has a drug interaction with
    phrases: [interact, interaction, drug interaction]
    coverage: ["A graph has drug interactions only if it is built with the recipe `interactions`. A pair that it lacks is not known to be safe, so ask a pharmacist."]
  # `kgrag/graph/mechanisms.py` reads the next three.
  has_mechanism_in:
    biolink: affects
    subjects: [drug]
    objects: [disease, phenotype]
    forward: has a recorded mechanism in
    reverse: has a recorded mechanism for
    phrases: [recorded mechanism]
  has_pathophysiology:
    biolink: has_part
    subjects: [disease]
    objects: [mechanism]
    forward: involves the mechanism
    reverse: is a mechanism of
    describes_subject: true
    object_nouns: [pathophysiology, pathogenesis]
  # It holds only within its mechanism. The qualifier `wording` has the source's own verb.
  mechanism_step:
    biolink: related_to
    forward: leads, in a recorded mechanism, to
    reverse: follows, in a recorded mechanism, from
    phrases: [mechanism step]
  increases_expression_of:
    biolink: affects
    subjects: [drug]
    objects: [gene]
    forward: upregulates
    reverse: is upregulated by
    verbs: [up-regulate, induce, stimulate]
    subject_nouns: [inducer, up-regulator]
    phrases: [up-regulation, over-express, over-expression, increase, raise, elevate, boost,
      enhance, higher, high, highly, up, turn up, ramp up, promote, switch on, turn on, amplify,
      augment, heighten, rise, go up, drive up, push up, dial up, positively regulate, greater,
      upward]
    hints: [expression, express, gene expression, level, transcription, regulate, mrna, transcript,
      treatment with, exposure, expose, in response to, response to, activity, transcriptional,
      output, activate]
  decreases_expression_of:
    biolink: affects
    subjects: [drug]
    objects: [gene]
    forward: downregulates
    reverse: is downregulated by
    verbs: [down-regulate]
    subject_nouns: [suppressor, repressor, down-regulator]
    phrases: [down-regulation, under-express, under-expression, decrease, reduce, lower, suppress,
      repress, diminish, low, down, turn down, dampen, silence, switch off, turn off, knock down,
      attenuate, blunt, curb, curtail, drop, fall, go down, drive down, push down, dial down,
      bring down, tone down, shut down, negatively regulate, decline, downward]
    hints: [expression, express, gene expression, level, transcription, regulate, mrna, transcript,
      treatment with, exposure, expose, in response to, response to, activity, transcriptional,
      output, inhibit, block]
  chemically_similar_to:
    biolink: chemically_similar_to
    symmetric: true
    subjects: [drug]
    objects: [drug]
    forward: is chemically similar to
    object_nouns: [analog, analogue, look-alike]
    phrases: [resemble, similar, look like, alike, akin, similarity, resemblance, comparable,
      analogous]
    hints: [like, close, chemically, structurally, structure, chemical structure, relative]
  has_active_ingredient:
    biolink: has_active_ingredient
    subjects: [drug]
    objects: [drug]
    forward: has the active ingredient
    reverse: is an active ingredient of
    object_nouns: [ingredient, active ingredient]
  member_of:
    biolink: member_of
    subjects: [drug]
    objects: [drug_class]
    forward: belongs to the class
    reverse: includes
    implied: true
    verbs: [belong, fall under, fall into, fall in]
    reverse_verbs: [include, contain, comprise]
    subject_nouns: [member, example]
    object_nouns: [class, category, family, group, classification, kind of drug, type of drug,
      sort of drug, kind of medication, type of medication, kind of medicine, type of medicine]
    phrases: [classify, categorize, count as, part of, make up]

  interacts_with:
    biolink: interacts_with
    symmetric: true
    subjects: [gene, protein]
    objects: [gene, protein]
    forward: interacts with
    implied: true
    object_nouns: [interactor, partner, interaction partner, binding partner, interactome, neighbor,
      neighbour, protein partner, interacting partner]
    phrases: [interact, interaction, protein interaction, protein protein interaction, ppi,
      partner with, cooperate, collaborate, interplay, team up, pair up]
    hints: [bind, physically, complex with, contact, talk to, work with]
  covaries_with:
    biolink: correlated_with
    symmetric: true
    subjects: [gene]
    objects: [gene]
    forward: covaries with
    phrases: [co-vary, co-variation, co-evolve, co-evolution, co-variance]
    hints: [correlate, evolutionary rate, evolutionarily]
    nearest: [co-express]
  regulates:
    biolink: regulates
    subjects: [gene]
    objects: [gene]
    forward: regulates
    reverse: is regulated by
    verbs: [regulate, control, modulate, govern, orchestrate, steer, act upstream of, upstream of]
    subject_nouns: [regulator]
    object_nouns: [regulatory target]
    reverse_verbs: [downstream of, under control of, under regulation of]
    phrases: [regulation]
    hints: [expression, target]
  has_gene_product:
    biolink: has_gene_product
    subjects: [gene]
    objects: [protein]
    forward: encodes
    reverse: is encoded by
    implied: true
    verbs: [encode, code for]
    object_nouns: [product]
  expressed_in:
    biolink: expressed_in
    subjects: [gene]
    objects: [anatomy]
    forward: is expressed in
    reverse: expresses
    implied: true
    reverse_verbs: [express]
    phrases: [expression, gene expression, transcribe]
    hints: [found, active, present, detect, level]
  overexpressed_in:
    biolink: expressed_in
    subjects: [gene]
    objects: [anatomy]
    forward: is over-expressed in
    reverse: over-expresses
    reverse_verbs: [over-express, up-regulate]
    phrases: [over-expression, up-regulation, increase, raise, elevate, boost, enhance, higher,
      high, highly, up, turn up, ramp up, enrich, strongly, over, amplify, augment, heighten, rise,
      go up, drive up, push up, dial up, positively regulate, greater, upward]
    hints: [expression, express, gene expression, level]
  underexpressed_in:
    biolink: expressed_in
    subjects: [gene]
    objects: [anatomy]
    forward: is under-expressed in
    reverse: under-expresses
    reverse_verbs: [under-express, down-regulate]
    phrases: [under-expression, down-regulation, decrease, reduce, lower, suppress, repress,
      diminish, low, down, turn down, dampen, silence, deplete, weakly, lowly, poorly, under,
      attenuate, blunt, curb, curtail, drop, fall, go down, drive down, push down, dial down,
      bring down, tone down, shut down, negatively regulate, decline, downward]
    hints: [expression, express, gene expression, level]
  participates_in:
    biolink: participates_in
    subjects: [gene]
    objects: [pathway]
    forward: takes part in the pathway
    reverse: involves
    implied: true
    verbs: [participate, take part, belong, contribute]
    reverse_verbs: [contain, include, comprise, consist of]
    subject_nouns: [member, participant]
    phrases: [involved, part of, role, play role, play part, make up]
    hints: [found, appear, act, function, operate, feature, annotate, work, engage, active, sit,
      component]
  actively_involved_in:
    biolink: actively_involved_in
    subjects: [gene]
    objects: [biological_process]
    forward: takes part in the process
    reverse: involves
    implied: true
    verbs: [participate, take part, belong, contribute]
    reverse_verbs: [contain, include, comprise, consist of]
    subject_nouns: [member, participant]
    phrases: [involved, part of, role, play role, play part, make up]
    hints: [found, appear, act, function, operate, feature, annotate, work, engage, active, sit,
      component]
  enables:
    biolink: enables
    subjects: [gene]
    objects: [molecular_function]
    forward: has the function
    reverse: is a function of
    implied: true
    verbs: [enable, perform, carry out, exert]
    object_nouns: [function]
    hints: [show, exhibit, display, attribute, annotate, possess]
  located_in:
    biolink: located_in
    subjects: [gene]
    objects: [cellular_component]
    forward: is found in
    reverse: contains
    implied: true
    reverse_verbs: [contain]
    object_nouns: [location, localization]
    phrases: [located, found in, found, localize, reside, part of]
    hints: [present, sit, live, annotate, belong, include, make up]
