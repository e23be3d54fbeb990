// Which labels a sample of one relationship type joins, and the properties that it carries.
MATCH (a)-[r:<<type>>]->(b)
WITH a, r, b LIMIT $limit
RETURN DISTINCT labels(a) AS starts, labels(b) AS ends, keys(r) AS properties
