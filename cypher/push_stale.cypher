// Remember what an earlier or abandoned push left, until it has been swept away.
MATCH (graph:KgragGraph {name: $name})
SET graph.stale = $stamps, graph.stale_labels = $labels
