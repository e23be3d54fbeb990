# Vocabularies, by the prefix that kgrag gives their ids. A merged node goes by the id, and takes
# the name, of the vocabulary that comes first here.
#
#   also   other spellings of the prefix, in any letter case
#   iris   what its ids start with as IRIs, beyond the OBO and identifiers.org patterns
#   type   the node type for an id that no source gives a type
#   name   the database's name as a source, if not the prefix
#   page   what precedes the code in the address of a record

HP: {also: [HPO], type: phenotype, name: HPO}
MONDO: {type: disease}
KGRAG: {}  # kgrag's own concepts
OMIM:
  also: [MIM]
  iris: ["https://omim.org/entry/", "http://omim.org/entry/"]
  page: https://omim.org/entry/
ORPHA:
  also: [Orphanet, ORDO]
  iris: ["http://www.orpha.net/ORDO/Orphanet_"]
  type: disease
  name: Orphanet
  page: https://www.orpha.net/en/disease/detail/
DOID: {type: disease}
DECIPHER: {type: disease, page: "https://www.deciphergenomics.org/syndrome/"}
NCBIGene: {also: [Entrez, EntrezGene, NCBI_Gene], type: gene}
HGNC: {type: gene}
ENSEMBL: {}
UniProtKB: {also: [UniProt], type: protein}
DrugBank: {type: drug}
CHEBI: {type: drug}
UNII: {}
MAXO: {type: procedure}
UBERON: {type: anatomy}
GO: {}
MESH: {also: [MSH], iris: ["http://id.nlm.nih.gov/mesh/"]}
UMLS: {also: [UMLS_CUI], iris: ["http://linkedlifedata.com/resource/umls/id/"]}
SNOMEDCT: {also: [SNOMEDCT_US, SNOMED_CT, SCTID]}
ICD10CM: {}
ICD9CM: {also: [ICD9]}
MEDDRA: {also: [MDR]}
NCIT: {also: [NCI]}
PMID: {also: [PubMed], iris: ["https://pubmed.ncbi.nlm.nih.gov/"]}
