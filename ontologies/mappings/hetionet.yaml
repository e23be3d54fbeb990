# Hetionet v1.0 in Neo4j. An identifier is unique only within its label, and a gene's is an integer.
format: 1
name: Hetionet
date: 2017-02-03

nodes:
  Anatomy: {type: anatomy, id: identifier, xrefs: {mesh_id: MESH}}
  BiologicalProcess: {type: biological_process, id: identifier}
  CellularComponent: {type: cellular_component, id: identifier}
  Compound: {type: drug, id: {identifier: DrugBank}}
  Disease: {type: disease, id: identifier}
  Gene: {type: gene, id: {identifier: NCBIGene}, synonyms: description}
  MolecularFunction: {type: molecular_function, id: identifier}
  Pathway: {type: pathway, id: {identifier: Pathway}}
  PharmacologicClass: {type: drug_class, id: {identifier: NDFRT}}
  SideEffect: {type: phenotype, id: {identifier: UMLS}}
  Symptom: {type: phenotype, id: {identifier: MESH}}

relationships:
  - {type: ASSOCIATES_DaG, from: Disease, to: Gene, relation: gene_associated_with_condition, reverse: true}
  - {type: BINDS_CbG, from: Compound, to: Gene, relation: binds}
  - {type: CAUSES_CcSE, from: Compound, to: SideEffect, relation: has_side_effect}
  - {type: COVARIES_GcG, from: Gene, to: Gene, relation: covaries_with}
  - {type: DOWNREGULATES_AdG, from: Anatomy, to: Gene, relation: underexpressed_in, reverse: true}
  - {type: DOWNREGULATES_CdG, from: Compound, to: Gene, relation: decreases_expression_of}
  - {type: DOWNREGULATES_DdG, from: Disease, to: Gene, relation: downregulated_in, reverse: true}
  - {type: EXPRESSES_AeG, from: Anatomy, to: Gene, relation: expressed_in, reverse: true}
  - {type: INCLUDES_PCiC, from: PharmacologicClass, to: Compound, relation: member_of, reverse: true}
  - {type: INTERACTS_GiG, from: Gene, to: Gene, relation: interacts_with}
  - {type: LOCALIZES_DlA, from: Disease, to: Anatomy, relation: cooccurs_with_anatomy}
  - {type: PALLIATES_CpD, from: Compound, to: Disease, relation: palliates}
  - {type: PARTICIPATES_GpBP, from: Gene, to: BiologicalProcess, relation: actively_involved_in}
  - {type: PARTICIPATES_GpCC, from: Gene, to: CellularComponent, relation: located_in}
  - {type: PARTICIPATES_GpMF, from: Gene, to: MolecularFunction, relation: enables}
  - {type: PARTICIPATES_GpPW, from: Gene, to: Pathway, relation: participates_in}
  - {type: PRESENTS_DpS, from: Disease, to: Symptom, relation: cooccurs_with_symptom}
  - {type: REGULATES_GrG, from: Gene, to: Gene, relation: regulates}
  - {type: RESEMBLES_CrC, from: Compound, to: Compound, relation: chemically_similar_to}
  - {type: RESEMBLES_DrD, from: Disease, to: Disease, relation: cooccurs_with_disease}
  - {type: TREATS_CtD, from: Compound, to: Disease, relation: treats}
  - {type: UPREGULATES_AuG, from: Anatomy, to: Gene, relation: overexpressed_in, reverse: true}
  - {type: UPREGULATES_CuG, from: Compound, to: Gene, relation: increases_expression_of}
  - {type: UPREGULATES_DuG, from: Disease, to: Gene, relation: upregulated_in, reverse: true}

provenance:
  sources: [sources, source]
  publications: {pubmed_ids: PMID}
  urls: [url, urls]
  qualifiers: [license, actions, affinity_nM, log2_fold_change, similarity, z_score]
