# How DrugMechDB's mechanisms are read.

# A step is the graph's own node if one of these types has its id.
types: [gene, drug, disease, phenotype, anatomy, biological_process, molecular_function,
  cellular_component]
prefixes: {DB: DrugBank, taxonomy: NCBITaxon, reactome: Reactome}

# What a drug does to a gene's product, by the first link of a mechanism.
actions: {decreases activity of: decreases_activity_of, increases activity of: increases_activity_of}

# The words for links that do not read as a verb.
verbs:
  decreases activity of: decreases the activity of
  increases activity of: increases the activity of
  decreases abundance of: decreases the amount of
  increases abundance of: increases the amount of
  positively correlated with: is positively correlated with
  negatively correlated with: is negatively correlated with
  correlated with: is correlated with
  manifestation of: is a manifestation of
  in taxon: is found in
  located in: is located in
  location of: is the location of
  part of: is part of
  has metabolite: has the metabolite
  has phenotype: has the feature
  has output: has the output
  has participant: involves
  has active ingredient: has the active ingredient
  affects risk for: affects the risk of
  subclass of: is a kind of
  superclass of: includes
  caused by: is caused by
  affected by: is affected by
  disrupted by: is disrupted by
  produced by: is produced by
  phenotype of: is a feature of
  capable of: is capable of
  chemically similar to: is chemically similar to
  similar to: is similar to
  expressed in: is expressed in
  actively involved in: takes part in
  contraindicated for: is contraindicated in
  in complex with: forms a complex with
