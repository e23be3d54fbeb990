# AlzKB. No property identifies every node, so each label goes by its own cross-references.
# Several diseases can share a Disease Ontology id, which makes that one a loose cross-reference.
format: 1
name: AlzKB

nodes:
  BiologicalProcess: {type: biological_process, id: {xrefGeneOntology: GO}, name: commonName}
  BodyPart: {type: anatomy, id: {xrefUberon: UBERON}, name: commonName}
  CellularComponent: {type: cellular_component, id: {xrefGeneOntology: GO}, name: commonName}
  Disease: {type: disease, id: {xrefUmlsCUI: UMLS}, name: commonName, xrefs: {xrefDiseaseOntology: DOID}}
  Drug: {type: drug, id: {xrefDrugbank: DrugBank, xrefMeSH: MESH}, name: commonName, xrefs: {xrefCasRN: CAS}}
  DrugClass: {type: drug_class, id: {xrefNciThesaurus: NDFRT}, name: commonName}
  Gene: {type: gene, id: {xrefNcbiGene: NCBIGene}, name: [geneSymbol, commonName], xrefs: {xrefHGNC: HGNC, xrefEnsembl: ENSEMBL}}
  MolecularFunction: {type: molecular_function, id: {xrefGeneOntology: GO}, name: commonName}
  Pathway: {type: pathway, id: {pathwayId: Pathway}, name: [commonName, pathwayName]}
  Symptom: {type: phenotype, id: {xrefMeSH: MESH}, name: commonName}
  TranscriptionFactor: {type: protein, id: {TF: TranscriptionFactor}, name: [commonName, TF]}

relationships:
  - {type: BODYPARTOVEREXPRESSESGENE, from: BodyPart, to: Gene, relation: overexpressed_in, reverse: true}
  - {type: BODYPARTUNDEREXPRESSESGENE, from: BodyPart, to: Gene, relation: underexpressed_in, reverse: true}
  - {type: CHEMICALBINDSGENE, from: Drug, to: Gene, relation: binds}
  - {type: CHEMICALDECREASESEXPRESSION, from: Drug, to: Gene, relation: decreases_expression_of}
  - {type: CHEMICALINCREASESEXPRESSION, from: Drug, to: Gene, relation: increases_expression_of}
  - {type: DISEASEASSOCIATESWITHDISEASE, from: Disease, to: Disease, relation: cooccurs_with_disease}
  - {type: DISEASELOCALIZESTOANATOMY, from: Disease, to: BodyPart, relation: cooccurs_with_anatomy}
  - {type: DRUGCAUSESEFFECT, from: Drug, to: Disease, relation: has_side_effect}
  - {type: DRUGINCLASS, from: Drug, to: DrugClass, relation: member_of}
  - {type: DRUGTREATSDISEASE, from: Drug, to: Disease, relation: treats}
  - {type: GENEASSOCIATEDWITHCELLULARCOMPONENT, from: Gene, to: CellularComponent, relation: located_in}
  - {type: GENEASSOCIATESWITHDISEASE, from: Gene, to: Disease, relation: gene_associated_with_condition}
  - {type: GENECOVARIESWITHGENE, from: Gene, to: Gene, relation: covaries_with}
  - {type: GENEHASMOLECULARFUNCTION, from: Gene, to: MolecularFunction, relation: enables}
  - {type: GENEINPATHWAY, from: Gene, to: Pathway, relation: participates_in}
  - {type: GENEINTERACTSWITHGENE, from: Gene, to: Gene, relation: interacts_with}
  - {type: GENEPARTICIPATESINBIOLOGICALPROCESS, from: Gene, to: BiologicalProcess, relation: actively_involved_in}
  - {type: GENEREGULATESGENE, from: Gene, to: Gene, relation: regulates}
  - {type: SYMPTOMMANIFESTATIONOFDISEASE, from: Symptom, to: Disease, relation: cooccurs_with_symptom, reverse: true}
  - {type: TRANSCRIPTIONFACTORINTERACTSWITHGENE, from: TranscriptionFactor, to: Gene, relation: interacts_with}

provenance:
  sources: [sourceDB]
  qualifiers: [score, affinity_nM, z_score, p_fisher, correlation]
