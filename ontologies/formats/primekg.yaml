# PrimeKG's types, vocabularies and relations. Others keep their own names.

types:
  gene/protein: gene
  effect/phenotype: phenotype

# The prefix of each vocabulary's ids, and the digits that PrimeKG strips their zeros from.
vocabularies:
  NCBI: {prefix: NCBIGene}
  HPO: {prefix: HP, digits: 7}
  MONDO: {prefix: MONDO, digits: 7}
  GO: {prefix: GO, digits: 7}
  UBERON: {prefix: UBERON, digits: 7}
  CTD: {prefix: MESH}
  REACTOME: {prefix: Reactome}

# Every edge is stored both ways, so its direction is told by the type of its `subject`.
relations:
  indication: {relation: treats, subject: drug}
  contraindication: {relation: contraindicated_in, subject: drug}
  off-label use: {relation: used_off_label_for, subject: drug}
  drug_effect: {relation: has_side_effect, subject: drug}
  drug_protein: {relation: binds, subject: drug, keep_display: true}
  drug_drug: {relation: interacts_with, keep_display: true}
  protein_protein: {relation: interacts_with}
  disease_protein: {relation: gene_associated_with_condition, subject: gene}
  phenotype_protein: {relation: gene_associated_with_condition, subject: gene}
  disease_phenotype_positive: {relation: has_phenotype, subject: disease}
  disease_phenotype_negative: {relation: has_phenotype, subject: disease, negated: true}
  anatomy_protein_present: {relation: expressed_in, subject: gene}
  anatomy_protein_absent: {relation: expressed_in, subject: gene, negated: true}
  pathway_protein: {relation: participates_in, subject: gene}
  bioprocess_protein: {relation: actively_involved_in, subject: gene}
  molfunc_protein: {relation: enables, subject: gene}
  cellcomp_protein: {relation: located_in, subject: gene}
  exposure_disease: {relation: exposure_linked_to, subject: exposure}
  exposure_protein: {relation: interacts_with}
  exposure_bioprocess: {relation: interacts_with}
  exposure_molfunc: {relation: interacts_with}
  exposure_cellcomp: {relation: interacts_with}
  # By display name, for the hierarchies. Stored both ways, they do not say which is the parent.
  parent-child: {relation: parent_or_child_of}

# Added to the schema of a graph that has PrimeKG.
declared:
  parent_or_child_of: {symmetric: true, forward: is the parent or the child of, phrases: [parent, child]}
  used_off_label_for:
    subjects: [drug]
    objects: [disease]
    forward: is used off-label for
    reverse: is an off-label use of
    phrases: [off-label]
  exposure_linked_to:
    subjects: [exposure]
    objects: [disease]
    forward: is an exposure linked to
    reverse: is linked to the exposure
    phrases: [exposure, linked]
