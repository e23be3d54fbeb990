// What has been pushed under every name.
MATCH (graph:KgragGraph)
RETURN properties(graph) AS state ORDER BY graph.name LIMIT 1000
