# Build it from your own licensed copy: kgrag build umls --data PATH/TO/META
#
# Like the graph of DR.KNOWS, it keeps the concepts and relations that bear on a diagnosis. To keep
# to some vocabularies, extend it and give the source a list such as `sources: [SNOMEDCT_US, HPO]`.

description: Diseases, findings and their causes, sites and treatments, from UMLS

sources:
  umls:
    name: UMLS
    format: umls
    file: MRCONSO.RRF
    licence: UMLS Metathesaurus licence (https://uts.nlm.nih.gov/uts/license)
    languages: [ENG]
    semantic_types: [
      T047, T191, T048, T049, T037, T046,  # diseases, injuries and pathologic functions
      T184, T033, T034, T019, T020, T190,  # signs, symptoms, findings and abnormalities
      T023, T022, T024, T029, T030, T031,  # body parts and substances
      T121, T195, T131,  # drugs and poisons
      T004, T005, T007, T204,  # pathogens
      T059, T060, T061,  # tests and treatments
      T028, T045,  # genes and inheritance
    ]
    relations: [
      subclass_of, has_phenotype, has_mode_of_inheritance, gene_associated_with_condition, causes,
      occurs_after, interprets, has_finding_site, has_associated_morphology, has_associated_finding,
      has_pathological_process, has_focus, treats, prevents, diagnoses, contraindicated_in,
    ]
