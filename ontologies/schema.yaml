# Node types and relations, after the Biolink model. The question parser, the verbaliser, the
# citation check and the Cypher builder all read this file, so a new relation needs no Python.
#
# A type has:
#   biolink    its Biolink class
#   words      singular nouns for it, the usual one first
#   plural     of the usual noun, if adding "s" is wrong
#
# A relation has:
#   subjects, objects   the types that it joins
#   symmetric           true if it reads the same from either end
#   forward, reverse    the words between the two names, from the subject and from the object
#   not_forward, not_reverse   the same for a negative edge, where the regular form reads badly
#   parent              a broader relation: a question about the parent includes this one
#   biolink             the nearest Biolink predicate
#   phrases             what people say when they ask for it

types:
  disease:
    biolink: Disease
    words: [disease, disorder, condition, syndrome, illness, diagnosis]
  phenotype:
    biolink: PhenotypicFeature
    words: [phenotype, feature, finding, symptom, sign, manifestation, side effect]
  gene:
    biolink: Gene
    words: [gene]
  protein:
    biolink: Protein
    words: [protein]
  drug:
    biolink: Drug
    words: [drug, compound, medicine, medication, chemical]
  drug_class:
    biolink: ChemicalRole
    words: [drug class, pharmacologic class, class]
    plural: drug classes
  procedure:
    biolink: Procedure
    words: [medical action, procedure, intervention]
  anatomy:
    biolink: AnatomicalEntity
    words: [body part, anatomy, tissue, organ]
  pathway:
    biolink: Pathway
    words: [pathway]
  biological_process:
    biolink: BiologicalProcess
    words: [biological process, process]
    plural: biological processes
  molecular_function:
    biolink: MolecularActivity
    words: [molecular function, function]
  cellular_component:
    biolink: CellularComponent
    words: [cellular component]
  inheritance:
    biolink: GeneticInheritance
    words: [mode of inheritance, inheritance]
    plural: modes of inheritance
  # HPO's terms that are not findings: onset, clinical course, severity, frequency, past history.
  attribute:
    biolink: Attribute
    words: [clinical attribute]
  concept:
    biolink: NamedThing
    words: [concept]

relations:
  subclass_of:
    biolink: subclass_of
    forward: is a kind of
    reverse: has the subtype
    phrases: [kind of, type of, subtype, form of]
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
    phrases: [feature, symptom, sign, present with, cause, manifest]
  cooccurs_with_symptom:
    biolink: occurs_together_in_literature_with
    parent: has_phenotype
    subjects: [disease]
    objects: [phenotype]
    forward: co-occurs in MEDLINE with the symptom
    reverse: co-occurs in MEDLINE with the disease
  has_mode_of_inheritance:
    biolink: has_mode_of_inheritance
    subjects: [disease]
    objects: [inheritance]
    forward: has the mode of inheritance
    reverse: is the mode of inheritance of
    phrases: [inherited, inheritance]
  has_clinical_course:
    biolink: has_attribute
    subjects: [disease]
    objects: [attribute]
    forward: has the onset or course
    reverse: is the onset or course of
    phrases: [onset, course]
  cooccurs_with_anatomy:
    biolink: disease_has_location
    subjects: [disease]
    objects: [anatomy]
    forward: co-occurs in MEDLINE with the body part
    reverse: co-occurs in MEDLINE with the disease
    phrases: [localize, affect]
  cooccurs_with_disease:
    biolink: occurs_together_in_literature_with
    symmetric: true
    subjects: [disease]
    objects: [disease]
    forward: co-occurs in MEDLINE with
    phrases: [resemble, similar]

  gene_associated_with_condition:
    biolink: gene_associated_with_condition
    subjects: [gene]
    objects: [disease]
    forward: is associated with
    reverse: is associated with the gene
    phrases: [associated, linked, implicated, cause]
  upregulated_in:
    biolink: positively_correlated_with
    subjects: [gene]
    objects: [disease]
    forward: is upregulated in
    reverse: shows upregulation of
  downregulated_in:
    biolink: negatively_correlated_with
    subjects: [gene]
    objects: [disease]
    forward: is downregulated in
    reverse: shows downregulation of

  treats:
    biolink: treats
    subjects: [drug, procedure]
    objects: [disease, phenotype]
    forward: treats
    reverse: is treated by
    phrases: [treat, treatment, therapy, indicated]
  palliates:
    biolink: ameliorates_condition
    subjects: [drug, procedure]
    objects: [disease]
    forward: palliates
    reverse: is palliated by
    phrases: [palliate, relieve]
  prevents:
    biolink: preventative_for_condition
    subjects: [drug, procedure]
    objects: [disease, phenotype]
    forward: prevents
    reverse: is prevented by
    phrases: [prevent]
  contraindicated_in:
    biolink: contraindicated_in
    subjects: [drug, procedure]
    objects: [disease, phenotype]
    forward: is contraindicated in
    reverse: is a contraindication to
    phrases: [contraindicated, avoid]
  diagnoses:
    biolink: diagnoses
    subjects: [procedure]
    objects: [disease, phenotype]
    forward: is used to investigate
    reverse: is investigated by
    phrases: [investigate, test for]
  has_side_effect:
    biolink: has_side_effect
    subjects: [drug]
    objects: [phenotype]
    forward: has the side effect
    reverse: is a side effect of
    phrases: [side effect, adverse effect, cause]
  binds:
    biolink: binds
    subjects: [drug]
    objects: [gene, protein]
    forward: binds
    reverse: is bound by
    phrases: [bind, target]
  increases_expression_of:
    biolink: affects
    subjects: [drug]
    objects: [gene]
    forward: upregulates
    reverse: is upregulated by
    phrases: [upregulate, increase expression]
  decreases_expression_of:
    biolink: affects
    subjects: [drug]
    objects: [gene]
    forward: downregulates
    reverse: is downregulated by
    phrases: [downregulate, decrease expression]
  chemically_similar_to:
    biolink: chemically_similar_to
    symmetric: true
    subjects: [drug]
    objects: [drug]
    forward: is chemically similar to
    phrases: [resemble, similar]
  member_of:
    biolink: member_of
    subjects: [drug]
    objects: [drug_class]
    forward: belongs to the class
    reverse: includes
    phrases: [belong, class, include]

  interacts_with:
    biolink: interacts_with
    symmetric: true
    subjects: [gene, protein]
    objects: [gene, protein]
    forward: interacts with
    phrases: [interact]
  covaries_with:
    biolink: correlated_with
    symmetric: true
    subjects: [gene]
    objects: [gene]
    forward: covaries with
    phrases: [covary]
  regulates:
    biolink: regulates
    subjects: [gene]
    objects: [gene]
    forward: regulates
    reverse: is regulated by
    phrases: [regulate]
  has_gene_product:
    biolink: has_gene_product
    subjects: [gene]
    objects: [protein]
    forward: encodes
    reverse: is encoded by
    phrases: [encode]
  expressed_in:
    biolink: expressed_in
    subjects: [gene]
    objects: [anatomy]
    forward: is expressed in
    reverse: expresses
    phrases: [express]
  overexpressed_in:
    biolink: expressed_in
    subjects: [gene]
    objects: [anatomy]
    forward: is over-expressed in
    reverse: over-expresses
    phrases: [overexpress, upregulate]
  underexpressed_in:
    biolink: expressed_in
    subjects: [gene]
    objects: [anatomy]
    forward: is under-expressed in
    reverse: under-expresses
    phrases: [underexpress, downregulate]
  participates_in:
    biolink: participates_in
    subjects: [gene]
    objects: [pathway]
    forward: takes part in the pathway
    reverse: involves
    phrases: [participate, involved]
  actively_involved_in:
    biolink: actively_involved_in
    subjects: [gene]
    objects: [biological_process]
    forward: takes part in the process
    reverse: involves
    phrases: [participate, involved]
  enables:
    biolink: enables
    subjects: [gene]
    objects: [molecular_function]
    forward: has the function
    reverse: is a function of
    phrases: [function, enable]
  located_in:
    biolink: located_in
    subjects: [gene]
    objects: [cellular_component]
    forward: is found in
    reverse: contains
    phrases: [located, found in]
