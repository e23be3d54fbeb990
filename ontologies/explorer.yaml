# What the page offers. An example is shown if the graph has a node for each id in its
# `nodes`, and edges of its `relation`. The patients are invented.
questions:
  - text: Which drugs treat Alzheimer disease?
    nodes: [DOID:10652]
    relation: treats
  - text: Which genes do both donepezil and galantamine bind?
    nodes: [DrugBank:DB00843, DrugBank:DB00674]
    relation: binds
  - text: Which genes are associated with Alzheimer disease?
    nodes: [NCBIGene:348]
    relation: gene_associated_with_condition
  - text: Which diseases have both ectopia lentis and arachnodactyly?
    nodes: [HP:0001083, HP:0001166]
    relation: has_phenotype
  - text: How is FBN1 connected to aortic dissection?
    nodes: [NCBIGene:2200, HP:0002647]
    relation: has_phenotype
  - text: Is Huntington disease autosomal dominant?
    nodes: [OMIM:143100]
    relation: has_mode_of_inheritance
  - text: What is Rett syndrome?
    nodes: [OMIM:312750]
  - text: What are the symptoms of appendicitis?
    nodes: [MONDO:0005649]
    relation: has_attribute

notes:
  - title: A young woman with abdominal pain
    nodes: [MONDO:0005649]
    relation: has_attribute
    text: |-
      A 24-year-old woman has had abdominal pain since yesterday. It began around the navel and has moved to the right lower quadrant. She has nausea, no appetite and a mild fever. No diarrhoea or dysuria.

      History of asthma.

      On examination: rebound tenderness and guarding.
  - title: A tall teenager with a dislocated lens
    nodes: [HP:0001083]
    relation: has_phenotype
    text: |-
      A 17-year-old boy was referred after a spontaneous pneumothorax. He has severe myopia, and last year a dislocated lens was found. He denies chest pain and has never had seizures.

      His father died of an aortic dissection at 41.

      On examination: tall stature, a high-arched palate, pectus carinatum, mild scoliosis and arachnodactyly. The aortic root is dilated.
  - title: A toddler who has lost her words
    nodes: [HP:0002376]
    relation: has_phenotype
    text: |-
      A 3-year-old girl developed normally until 14 months, and then had developmental regression with loss of speech. She has stereotypical hand wringing, bruxism, gait ataxia and progressive microcephaly. Possible seizures. No hepatomegaly.

      Her brother has asthma.
  - title: A student with tremor and jaundice
    nodes: [HP:0001337]
    relation: has_phenotype
    text: |-
      A 22-year-old woman has had tremor, dysarthria and depression for a year. She had jaundice at 16. There is hepatomegaly and dystonia, with Kayser-Fleischer rings. No fever.

# One node to open, or two to join.
starts:
  - nodes: [DrugBank:DB00843, DOID:10652]
  - nodes: [OMIM:154700]
  - nodes: [NCBIGene:348]
  - nodes: [HP:0001250]
  - nodes: [NCBIGene:2200, HP:0002647]

# The names under which the page lists sources, each with patterns for the names that edges give.
# The first that fits counts, and a source that none fits is listed under its own name.
sources:
  Links between vocabularies: ["shared name of *", "cross-reference of *", "MONDO to *"]
  Illness scripts (model-written): ["Illness scripts*"]
  Human Phenotype Ontology (HPO): ["HPO", "HPO *"]
  Medical Action Ontology (MAxO): [MAxO]
  Gene Ontology: [NCBI gene2go]
  DrugBank: ["DrugBank*"]
  DrugCentral: ["DrugCentral*"]
  FDA labels: ["FDA labels*"]
  NIH Senior Health: [NIHSeniorHealth]
  SIDER: ["SIDER*"]
  Reactome: ["Reactome*"]
  Pathway Interaction Database: ["PID via *"]
  Human Interactome Database: ["HI-I*", "Lit-BM-*", Venkatesan-09, Yu-11]
  Incomplete Interactome: ["II_*"]
  Hetionet: [Hetionet, hetio-dag]
  Chemical similarity: [Dice similarity of ECFPs]
  Evolutionary rate covariation: [ERC]
  Disease Ontology Annotation Framework: [DOAF]
  MEDLINE co-occurrence: [MEDLINE cooccurrence]
  US patents: [US Patent]
