# Hetionet's kinds of node and edge. A hetnet's other kinds keep their own names.

# Each kind's type, and the prefix for identifiers that have none.
kinds:
  Anatomy: {type: anatomy}
  Biological Process: {type: biological_process}
  Cellular Component: {type: cellular_component}
  Compound: {type: drug, prefix: DrugBank}
  Disease: {type: disease}
  Gene: {type: gene, prefix: NCBIGene}
  Molecular Function: {type: molecular_function}
  Pathway: {type: pathway, prefix: Pathway}
  Pharmacologic Class: {type: drug_class, prefix: NDFRT}
  Side Effect: {type: phenotype, prefix: UMLS}
  Symptom: {type: phenotype, prefix: MESH}

# By abbreviation: the metaedge, and the relation. `reversed` ones run from target to source.
metaedges:
  AdG: {edge: [Anatomy, downregulates, Gene], relation: underexpressed_in, reversed: true}
  AeG: {edge: [Anatomy, expresses, Gene], relation: expressed_in, reversed: true}
  AuG: {edge: [Anatomy, upregulates, Gene], relation: overexpressed_in, reversed: true}
  CbG: {edge: [Compound, binds, Gene], relation: binds}
  CcSE: {edge: [Compound, causes, Side Effect], relation: has_side_effect}
  CdG: {edge: [Compound, downregulates, Gene], relation: decreases_expression_of}
  CpD: {edge: [Compound, palliates, Disease], relation: palliates}
  CrC: {edge: [Compound, resembles, Compound], relation: chemically_similar_to}
  CtD: {edge: [Compound, treats, Disease], relation: treats}
  CuG: {edge: [Compound, upregulates, Gene], relation: increases_expression_of}
  DaG: {edge: [Disease, associates, Gene], relation: gene_associated_with_condition, reversed: true}
  DdG: {edge: [Disease, downregulates, Gene], relation: downregulated_in, reversed: true}
  DlA: {edge: [Disease, localizes, Anatomy], relation: cooccurs_with_anatomy}
  DpS: {edge: [Disease, presents, Symptom], relation: cooccurs_with_symptom}
  DrD: {edge: [Disease, resembles, Disease], relation: cooccurs_with_disease}
  DuG: {edge: [Disease, upregulates, Gene], relation: upregulated_in, reversed: true}
  GcG: {edge: [Gene, covaries, Gene], relation: covaries_with}
  GiG: {edge: [Gene, interacts, Gene], relation: interacts_with}
  GpBP: {edge: [Gene, participates, Biological Process], relation: actively_involved_in}
  GpCC: {edge: [Gene, participates, Cellular Component], relation: located_in}
  GpMF: {edge: [Gene, participates, Molecular Function], relation: enables}
  GpPW: {edge: [Gene, participates, Pathway], relation: participates_in}
  Gr>G: {edge: [Gene, regulates, Gene], relation: regulates}
  PCiC: {edge: [Pharmacologic Class, includes, Compound], relation: member_of, reversed: true}
