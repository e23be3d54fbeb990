# SPOKE. Its 39 million proteins are walked through but never read into the catalog, so they are
# found by id (UniProtKB:P05067) and not by name.
format: 1
name: SPOKE
retired: vestige

nodes:
  Anatomy: {type: anatomy, id: identifier, synonyms: synonyms}
  BiologicalProcess: {type: biological_process, id: identifier}
  CellularComponent: {type: cellular_component, id: identifier}
  Compound: {type: drug, id: identifier, synonyms: synonyms, xrefs: {xrefs: null, drugbank_id: DrugBank}}
  Disease: {type: disease, id: identifier, synonyms: synonyms, definition: description,
    xrefs: {omim_list: OMIM, mesh_list: MESH}}
  Gene: {type: gene, id: {identifier: NCBIGene}, synonyms: [description, synonyms]}
  MolecularFunction: {type: molecular_function, id: identifier}
  Pathway: {type: pathway, id: {identifier: Pathway}}
  PharmacologicClass: {type: drug_class, id: {identifier: NDFRT}}
  Protein: {type: protein, id: {identifier: UniProtKB}, name: [description, name], linkable: false}
  SideEffect: {type: phenotype, id: {identifier: UMLS}}
  Symptom: {type: phenotype, id: {identifier: MESH}, synonyms: synonyms}

relationships:
  - {type: ASSOCIATES_DaG, from: Disease, to: Gene, relation: gene_associated_with_condition, reverse: true}
  - {type: BINDS_CbP, from: Compound, to: Protein, relation: binds}
  - {type: CAUSES_CcSE, from: Compound, to: SideEffect, relation: has_side_effect}
  - {type: CONTRAINDICATES_CcD, from: Compound, to: Disease, relation: contraindicated_in}
  - {type: DOWNREGULATES_CdG, from: Compound, to: Gene, relation: decreases_expression_of}
  - {type: ENCODES_GeP, from: Gene, to: Protein, relation: has_gene_product}
  - {type: EXPRESSES_AeG, from: Anatomy, to: Gene, relation: expressed_in, reverse: true}
  - {type: INCLUDES_PCiC, from: PharmacologicClass, to: Compound, relation: member_of, reverse: true}
  - {type: INTERACTS_PiP, from: Protein, to: Protein, relation: interacts_with}
  - {type: ISA_DiD, from: Disease, to: Disease, relation: subclass_of}
  - {type: LOCALIZES_DlA, from: Disease, to: Anatomy, relation: cooccurs_with_anatomy}
  - {type: PARTICIPATES_GpBP, from: Gene, to: BiologicalProcess, relation: actively_involved_in}
  - {type: PARTICIPATES_GpCC, from: Gene, to: CellularComponent, relation: located_in}
  - {type: PARTICIPATES_GpMF, from: Gene, to: MolecularFunction, relation: enables}
  - {type: PARTICIPATES_GpPW, from: Gene, to: Pathway, relation: participates_in}
  - {type: PRESENTS_DpS, from: Disease, to: Symptom, relation: cooccurs_with_symptom}
  - {type: RESEMBLES_DrD, from: Disease, to: Disease, relation: cooccurs_with_disease}
  # Below phase 3, a compound has only been tried in the disease.
  - {type: TREATS_CtD, from: Compound, to: Disease, relation: treats, at_least: {phase: 3}}
  - {type: UPREGULATES_CuG, from: Compound, to: Gene, relation: increases_expression_of}

provenance:
  sources: [sources, source]
  publications: {pmid_list: PMID, preprint_list: DOI}
  qualifiers: [gwas_pvalue, phase, zscore]
  # DISEASES is taken for text mining unless the edge names another of its channels.
  mined: {sources: [DISEASES, textmining], source: [DISEASES, textmining], diseases_sources: textmining}
