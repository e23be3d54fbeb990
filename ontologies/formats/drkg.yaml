# How DRKG's triples are read. Hetionet's relations are read as in hetnet.yaml.

# By source, the relations that are the schema's. Others are named for their source: gnbr_pa.
relations:
  DRUGBANK: {treats: treats, target: binds, enzyme: binds, carrier: binds, x-atc: member_of,
    ddi-interactor-in: interacts_with_drug}
  GNBR: {T: treats}
  bioarx: {HumGenHumGen: interacts_with, DrugHumGen: binds}
  STRING: {BINDING: interacts_with}
  INTACT: {PHYSICAL ASSOCIATION: interacts_with}

# Sources that a program read from papers.
mined: [GNBR]

# The prefix of a code that starts so, and has none.
prefixes: {'CHEMBL\d': CHEMBL.COMPOUND}
