// Nodes that are not in the local catalog.
MATCH (a:<<label>>) WHERE <<anchor>>
RETURN <<properties>> AS properties LIMIT $limit
