# How the terms of OBO and OBO Graph files become nodes.

# A term has the type of the first of these that it is, or descends from.
roots:
  HP:0000118: phenotype  # Phenotypic abnormality
  HP:0000005: inheritance  # Mode of inheritance
  HP:0000001: attribute  # the rest of HPO
  MONDO:0021125: attribute  # disease characteristic
  GO:0008150: biological_process
  GO:0003674: molecular_function
  GO:0005575: cellular_component

# The kind of an exact synonym that has one of these types, in lower case.
synonym_types:
  layperson: lay
  abbreviation: abbreviation
  acronym: abbreviation
  omo:0003000: abbreviation
  omo:0003003: lay
  obsolete_synonym: related
  deprecated: related
  ambiguous: related
  dubious: related
  excluded: related

# Relations whose names show them to be the editors' notes, even where the file does not say so.
# `excluded_subClassOf` names a parent that was rejected.
metadata: ^excluded_|^curated_content_resource$|^see_also$
