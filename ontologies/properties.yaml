# The usual names of properties in a Neo4j database, in snake case and likeliest first.
# `kgrag attach --mapping auto` drafts a mapping from them.
id: [id, identifier, curie, cui, accession, code]
name: [name, symbol, gene_symbol, common_name, preferred_name, label, title]
synonyms: [synonyms, synonym, aliases, alias]
definition: [definition, description]
retired: [vestige, obsolete, deprecated]
sources: [sources, source, source_db, provenance, primary_knowledge_source, provided_by]
publications: [publications, pmids, pmid, pmid_list, pubmed_ids]
urls: [urls, url]
qualifiers: [score, frequency, confidence, weight]
