# Where a source keeps its record of an edge, for edges that have neither a link nor a PMID.
#
# In an address, {subject} and {object} are the ends' names. {subject:HP} is the end's code in a
# vocabulary, and {either:HP} that of the first end which has one. An address that cannot be filled
# in is passed over. A source's name may end in *.

sources:
  HPO: ["https://hpo.jax.org/browse/term/HP:{subject:HP}"]
  MONDO*: ["https://monarchinitiative.org/MONDO:{either:MONDO}"]
  NCBI gene2go: ["https://www.ncbi.nlm.nih.gov/gene/{either:NCBIGene}#gene-ontology"]
  SIDER*: ["http://sideeffects.embl.de/se/{object:UMLS}/"]
  DrugBank*: ["https://go.drugbank.com/drugs/{either:DrugBank}"]
  DrugCentral*: ["https://drugcentral.org/?q={subject}"]
  Bgee: ["https://www.bgee.org/gene/{either:ENSEMBL}"]
  GWAS Catalog: ["https://www.ebi.ac.uk/gwas/genes/{subject}"]
  DISEASES: ["https://diseases.jensenlab.org/Entity?order=textmining,knowledge,experiments&textmining=200&knowledge=200&experiments=200&type1=-26&type2=9606&id1=DOID:{object:DOID}"]
  MEDLINE cooccurrence: ["https://pubmed.ncbi.nlm.nih.gov/?term=%22{subject}%22+AND+%22{object}%22"]
  MeDI: ["https://github.com/everycure-org/medi/blob/5a38972c98bac2296168ce6fb7b9b7bdbc9b18d3/medi/data/drugs/03_primary/drug_list_stringent.csv"]

# Many of Hetionet's sources have no page for an edge, or none any longer. In a graph that was
# built from Hetionet, their edges open in its own browser.
hetionet:
  source: Hetionet
  address: https://neo4j.het.io/browser/?cmd=edit&arg={}
  query: MATCH p = ({})--({}) RETURN p
  sources: [BindingDB, ChEMBL, PubChem, US Patent, PDSP Ki, Dice similarity of ECFPs, ERC, LINCS L1000,
    STARGEO, Bgee, TISSUES, DOAF, DisGeNET, PharmacotherapyDB, HI-I-05, HI-II-14, II_binary,
    II_literature, Lit-BM-13, Venkatesan-09, Yu-11, hetio-dag, PID via Pathway Commons,
    Reactome via Pathway Commons, WikiPathways, Hetionet]
  # By a node's type: the vocabulary of its id there, and its pattern.
  nodes:
    gene: [NCBIGene, ":Gene {identifier: %s}"]
    drug: [DrugBank, ":Compound {identifier: '%s'}"]
    disease: [DOID, ":Disease {identifier: 'DOID:%s'}"]
    anatomy: [UBERON, ":Anatomy {identifier: 'UBERON:%s'}"]
    pathway: [Pathway, ":Pathway {identifier: '%s'}"]
