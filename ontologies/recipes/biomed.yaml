description: HPO, Hetionet and MAxO's treatments, joined through MONDO and HGNC

extends: [rare, hetionet, translations]

sources:
  mondo:
    name: MONDO
    format: obo
    url: https://purl.obolibrary.org/obo/mondo.obo
    licence: CC BY 4.0
    only: MONDO
    exclude: MONDO:0005583  # non-human animal disease
  mondo-omim:
    name: MONDO to OMIM
    format: sssom
    licence: CC0 1.0
    url: https://raw.githubusercontent.com/monarch-initiative/mondo/fad2512b4845f483fc1268cdf0bf7a8ef43697cb/src/ontology/mappings/mondo_exactmatch_omim.sssom.tsv
  mondo-orphanet:
    name: MONDO to Orphanet
    format: sssom
    licence: CC0 1.0
    url: https://raw.githubusercontent.com/monarch-initiative/mondo/fad2512b4845f483fc1268cdf0bf7a8ef43697cb/src/ontology/mappings/mondo_exactmatch_orphanet.sssom.tsv
  mondo-doid:
    name: MONDO to DOID
    format: sssom
    licence: CC0 1.0
    url: https://raw.githubusercontent.com/monarch-initiative/mondo/fad2512b4845f483fc1268cdf0bf7a8ef43697cb/src/ontology/mappings/mondo_exactmatch_doid.sssom.tsv
  mondo-mesh:
    name: MONDO to MeSH
    format: sssom
    licence: CC0 1.0
    url: https://raw.githubusercontent.com/monarch-initiative/mondo/fad2512b4845f483fc1268cdf0bf7a8ef43697cb/src/ontology/mappings/mondo_exactmatch_mesh.sssom.tsv
  mondo-umls:
    name: MONDO to UMLS
    format: sssom
    licence: CC0 1.0
    url: https://raw.githubusercontent.com/monarch-initiative/mondo/fad2512b4845f483fc1268cdf0bf7a8ef43697cb/src/ontology/mappings/mondo_exactmatch_umls.sssom.tsv
  mondo-icd10cm:
    name: MONDO to ICD-10-CM
    format: sssom
    licence: CC0 1.0
    url: https://raw.githubusercontent.com/monarch-initiative/mondo/fad2512b4845f483fc1268cdf0bf7a8ef43697cb/src/ontology/mappings/mondo_exactmatch_icd10cm.sssom.tsv
  mondo-hpo:
    name: MONDO to HPO
    format: sssom
    licence: CC0 1.0
    url: https://raw.githubusercontent.com/monarch-initiative/mondo/fad2512b4845f483fc1268cdf0bf7a8ef43697cb/src/ontology/mappings/mondo_hasdbxref_hp.sssom.tsv
  maxo:
    name: MAxO
    format: maxo
    url: https://raw.githubusercontent.com/monarch-initiative/maxo-annotations/42edd966faac5229ce7c35fc3848f2e6b3d45bda/data/maxo-annotations.tsv
    licence: CC BY 4.0

# These follow the mappings, and never overrule them.
merge:
  - {type: phenotype, between: [HP, UMLS], by: [cross-reference, name, synonym]}  # side effects
  - {type: phenotype, between: [HP, MESH], by: [cross-reference, name, synonym]}  # symptoms
  - {type: phenotype, between: [MESH, UMLS], by: name}
  - {type: disease, between: [MONDO, DOID], by: [name, synonym], guess: true, only_unmatched: true}
  - {type: disease, between: [MONDO, OMIM], by: name, guess: true, only_unmatched: true}
  - {type: disease, between: [MONDO, ORPHA], by: name, guess: true, only_unmatched: true}
  - {type: disease, between: [MONDO, DECIPHER], by: name, guess: true, only_unmatched: true}
  - {type: drug, between: [DrugBank, CHEBI], by: name}
