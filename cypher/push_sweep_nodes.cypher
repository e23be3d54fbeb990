// Nodes of earlier pushes. One that someone has added a relationship, label or property to is left.
MATCH (a:<<label>>) WHERE a.id IN $ids AND a.kgrag_graph = $name AND a.kgrag IN $stale
  AND size(labels(a)) = 1 AND all(key IN keys(a) WHERE key IN $own) AND NOT EXISTS { (a)--() }
DELETE a
