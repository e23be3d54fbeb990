# The usual names of the columns of plain tables and KGX, in lower snake case. Each role takes the
# first of its names that a table has, and that no earlier role took.

edges:
  # An end may be in one column, or in several: NAME, NAME_id, NAME_name, NAME_type.
  ends:
    subject: [subject, head, from, source, start, src, node1, node_1, entity1, entity_1, subj]
    object: [object, tail, to, target, end, dst, node2, node_2, entity2, entity_2, obj, destination]
  suffixes:
    id: [id, curie]
    name: [name, label]
    type: [type, category, kind]
  roles:
    relation: [predicate, relation, relationship, relation_type, relationship_type, edge_type, type,
      predicate_label, predicate_name, relation_name, predicate_id, rel, edge, interaction, label]
    negated: [negated, is_negated, isnegated, negation, not, absent, is_absent, excluded, is_excluded]
    affirmed: [present, is_present]
    count: [has_count, numerator, n_affected]
    total: [has_total, denominator, n_total]
    percentage: [has_percentage]
    quotient: [has_quotient]
    score: [score]
    confidence: [confidence]
    frequency: [frequency, frequency_qualifier]
    onset: [onset, onset_qualifier]
    sex: [sex, sex_qualifier]
    urls: [url, urls, source_record_urls]
  # In these columns, one of `denials` makes the edge a negative one. Elsewhere it gets a warning.
  qualifying: [qualifier, qualifiers, modifier, predicate_modifier, polarity, assertion, presence,
    status]
  denials: [not, negated, absent, excluded, refuted, denied, not present, not observed, ruled out]
  # These deny an edge only under a column that says whether it holds.
  deciding: [polarity, assertion, presence]
  negatives: [negative, neg, "no", "false", "0", "-1"]
  # A column whose name has one of these might mean "no".
  doubtful: [neg, absen, exclu, refut]
  # Every one of these that a table has is read.
  sources: [provenance, primary_knowledge_source, knowledge_source, source, sources, database,
    aggregator_knowledge_source, provided_by]
  publications: [pmid, pmids, pubmed, pubmed_id, pubmed_ids, publications, publication, doi]

nodes:
  roles:
    id: [id, curie, node_id, identifier, drugbank_id]
    name: [name, label, common_name, preferred_name, node_name]
    type: [category, type, node_type, kind]
    definition: [description, definition]
    language: [language]
    xrefs: [xref, xrefs]
    same_as: [same_as]
  # The kind of the synonyms in each column.
  synonyms:
    {synonym: exact, synonyms: exact, exact_synonym: exact, alias: exact, aliases: exact,
     abbreviation: abbreviation, abbreviations: abbreviation, narrow_synonym: narrow,
     broad_synonym: broad, related_synonym: related}
  # A table with one of these columns has ids of this vocabulary, perhaps without their prefix.
  prefixes: {drugbank_id: DrugBank, tree_numbers: MESH}

# In a column of numbers or publications, these mean that there is none. As names they are names.
missing: [na, n/a, nan, "null", none, "-", "#n/a"]
"true": ["true", "yes", "1", "y", t, not]
"false": ["false", "no", "0", "n", f]
sexes: {male: male, female: female, "pato:0000384": male, "pato:0000383": female}
