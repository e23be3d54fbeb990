# How the UMLS Metathesaurus becomes nodes and edges.

# A concept has the first of these types that one of its semantic types is listed under. A disease
# or phenotype is then retyped by its use: what has features is a disease, and what is only a
# feature, or is in HPO, is a phenotype.
types:
  disease: [T047, T191, T048, T049, T050, T037]
  phenotype: [T184, T033, T034, T046, T019, T020, T190]
  drug: [T121, T200, T195, T125, T127]
  gene: [T028]
  protein: [T116, T126, T192]
  procedure: [T061, T060, T059, T058]
  anatomy: [T017, T018, T021, T022, T023, T024, T025, T029, T030, T031]
  cellular_component: [T026]
  molecular_function: [T044]
  biological_process: [T038, T039, T040, T042, T043, T045]
  organism: [T001, T002, T004, T005, T007, T194, T204]
  substance: [T103, T104, T109, T123, T131, T167, T168, T196, T197]

# The sources whose codes become a concept's cross-references, with the prefix for them.
vocabularies:
  {HPO: HP, OMIM: OMIM, ORPHANET: ORPHA, MONDO: MONDO, MSH: MESH, SNOMEDCT_US: SNOMEDCT, NCI: NCIT,
   ICD10CM: ICD10CM, HGNC: HGNC, GO: GO, DRUGBANK: DrugBank, RXNORM: RXCUI, MDR: MEDDRA}

# Term types whose names are abbreviations, and sources whose names are lay ones.
abbreviations: [AB, ACR, AA]
lay_sources: [CHV, MEDLINEPLUS]

languages:
  {ENG: en, ARA: ar, BAQ: eu, CHI: zh, CZE: cs, DAN: da, DUT: nl, EST: et, FIN: fi, FRE: fr, GER: de,
   GRE: el, HEB: he, HUN: hu, ITA: it, JPN: ja, KOR: ko, LAV: lv, NOR: "no", POL: pl, POR: pt, RUS: ru,
   SCR: hr, SPA: es, SWE: sv, TUR: tr, UKR: uk}

# A row reads CUI2 RELA CUI1, and is there a second time under the inverse name. Each relation lists
# its pairs of [name, inverse]; REL stands in where RELA is empty. Other rows keep their own names.
relations:
  subclass_of: [[isa, inverse_isa], [CHD, PAR]]
  narrower_than: [[RN, RB]]
  close_match: [[SY, RQ], [RL, RL], [same_as, same_as], [possibly_equivalent_to, possibly_equivalent_to]]
  related_to: [[RO, RU], [clinically_associated_with, clinically_associated_with]]
  has_phenotype:
    - [has_manifestation, manifestation_of]
    - [has_phenotype, phenotype_of]
    - [has_definitional_manifestation, definitional_manifestation_of]
    - [has_sign_or_symptom, sign_or_symptom_of]
    - [disease_has_finding, is_finding_of_disease]
    - [disease_may_have_finding, may_be_finding_of_disease]
  not has_phenotype: [[disease_excludes_finding, is_not_finding_of_disease]]
  has_mode_of_inheritance: [[has_inheritance_type, inheritance_type_of]]
  gene_associated_with_condition: [[gene_associated_with_disease, disease_has_associated_gene]]
  treats: [[may_treat, may_be_treated_by]]
  prevents: [[may_prevent, may_be_prevented_by]]
  diagnoses: [[may_diagnose, may_be_diagnosed_by]]
  contraindicated_in: [[contraindicated_with_disease, has_contraindicated_drug]]
  causes: [[cause_of, due_to], [causative_agent_of, has_causative_agent]]
  occurs_after: [[occurs_after, occurs_before]]
  interprets: [[interprets, is_interpreted_by]]

# Values of REL that state nothing about the world: siblings, and MeSH's allowed qualifiers.
ignored: [SIB, AQ, QB, DEL, XR]

# Added to the schema of a graph that has UMLS.
declared:
  narrower_than: {forward: is narrower than, reverse: is broader than}
  related_to: {symmetric: true, biolink: related_to, forward: is related to}
  causes: {biolink: causes, forward: causes, reverse: is caused by, verbs: [cause]}
