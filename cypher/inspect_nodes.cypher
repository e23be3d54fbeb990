// All the nodes of a linkable label, whose size has been checked. The driver fetches them in pages.
MATCH (a:<<label>>) WHERE <<conditions>>
RETURN <<properties>> AS properties
