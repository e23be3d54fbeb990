// The one moment at which readers change from the earlier push to this one.
MATCH (graph:KgragGraph {name: $name}) WHERE graph.loading_stamp = $stamp
SET graph += $state
REMOVE graph.loading, graph.loading_stamp, graph.loaded
