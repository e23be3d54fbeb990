// Start a load, unless one of the same contents is under way: that one is carried on.
// The first SET takes the node's lock. Readers go on seeing the earlier push, by its stamp.
MERGE (graph:KgragGraph {name: $name})
SET graph.format = coalesce(graph.format, $format)
FOREACH (new IN CASE WHEN graph.loading = $contents THEN [] ELSE [true] END |
  SET graph.loading = $contents, graph.loading_stamp = $stamp, graph.loaded = 0)
RETURN graph.loading_stamp AS stamp, graph.loaded AS loaded
