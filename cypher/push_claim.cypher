// Count a batch as loaded, in the transaction that loads it, so that none is loaded twice.
MATCH (graph:KgragGraph {name: $name})
SET graph.name = $name
WITH graph, graph.loading_stamp = $stamp AS ours
WITH graph, ours, ours AND graph.loaded = $batch AS due
FOREACH (go IN CASE WHEN due THEN [true] ELSE [] END | SET graph.loaded = $batch + 1)
RETURN due, ours OR graph.stamp = $stamp AS current
