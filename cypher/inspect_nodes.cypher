// The nodes of one label, or a sample of them. The driver fetches them in pages.
MATCH (a:<<label>>) WHERE <<conditions>>
RETURN <<properties>> AS properties LIMIT $limit
