// Nodes of earlier pushes. One that someone has added a relationship, label or property to is left.
MATCH (graph:KgragGraph {name: $name})
WITH [graph.stamp, coalesce(graph.loading_stamp, graph.stamp)] AS live
MATCH (a:<<label>>) WHERE a.id IN $ids AND a.kgrag_graph = $name AND NOT a.kgrag IN live
  AND size(labels(a)) = 1 AND all(key IN keys(a) WHERE key IN $own) AND NOT EXISTS { (a)--() }
DELETE a
