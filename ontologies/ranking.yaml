# What path ranking knows of the schema's types and relations. See docs/exploring.md.

# A path through these is a mechanism, even when one of its ends has the same type.
molecular: [gene, protein]

# Two nodes that share one of these are merely alike, so a path through one is an analogy.
traits: [phenotype, drug_class, inheritance, attribute, procedure]

# A path from or to one of these, through another of its type, is an analogy. For other types
# it is one only if it turns there, against the direction that it came in. So is a path through one
# of these between two nodes of one type, such as two genes of one disease.
alike: [drug, disease]

# These lead to a broader, narrower or matching term for the same thing.
hierarchy: [subclass_of, close_match]

# An edge of a listed relation speaks against the first one, and never supports it.
opposed:
  treats: [contraindicated_in, no_benefit_for_feature_of]
  palliates: [contraindicated_in]
  prevents: [contraindicated_in]
  contraindicated_in: [treats, palliates, prevents]

# On a two-hop path of these, the learned rankers count how many sources report each edge.
corroborated: [binds, gene_associated_with_condition, interacts_with]

# Paths take these only when they are asked for. They hold within one mechanism, or would join
# everything that is equally common or has one test, or say that a link is in doubt.
not_walked: [mechanism_step, has_mechanism_in, has_pathophysiology, has_prevalence, has_incidence,
  gene_disputed_for_condition, interacts_with_drug, family_risk_factor_for, diagnoses]

# Nor do they pass through these types: two diseases are not joined by both being chronic.
not_passed: [attribute]

# Weights that were not trained on the first relation use the second's.
like: {prevents: treats, has_active_ingredient: chemically_similar_to}

# A path between a drug and a disease that takes one of `incidental` is not cited if one that takes
# one of `targets` joins the same two. It still counts towards the score.
targets: [binds]
incidental: [has_side_effect]

# What `kgrag train` learns to predict unless it is told otherwise, most important first.
# It adds the relations that only the user's graph has. The page offers these for every node.
predicted: [treats, palliates, gene_associated_with_condition, binds]
