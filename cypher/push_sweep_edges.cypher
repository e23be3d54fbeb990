// Relationships of earlier pushes. One that someone has added a property to is left.
MATCH (graph:KgragGraph {name: $name})
WITH [graph.stamp, coalesce(graph.loading_stamp, graph.stamp)] AS live
MATCH (a:<<label>>) WHERE a.id IN $ids AND a.kgrag_graph = $name
WITH a, live
MATCH (a)-[r]->() WHERE NOT r.kgrag IN live AND all(key IN keys(r) WHERE key IN $own)
WITH r LIMIT $limit
DELETE r
RETURN count(*) AS count
