// What has been pushed under a name, or under any name.
MATCH (graph:KgragGraph) WHERE $name IS NULL OR graph.name = $name
RETURN properties(graph) AS state ORDER BY graph.name LIMIT 1000
