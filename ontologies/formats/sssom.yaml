# What each predicate of a mapping does.

# These merge their two ids.
exact: [skos:exactMatch, owl:equivalentClass, owl:sameAs]

# These say that the subject is a kind of the object, or the other way round.
narrower: [skos:broadMatch, rdfs:subClassOf]
broader: [skos:narrowMatch]

# These are loose, but a merge rule that goes by cross-reference counts them.
cross_references: [oboInOwl:hasDbXref]

# These say that the two are not the same. Any other predicate makes a close_match edge.
different: [owl:differentFrom, owl:disjointWith]

# A row whose `confidence` is below this is left out.
least_confidence: 0.5
