// Relationships of earlier pushes. One that someone has added a property to is left.
MATCH (a:<<label>>)-[r]->() WHERE a.id IN $ids AND a.kgrag_graph = $name
  AND r.kgrag IN $stale AND all(key IN keys(r) WHERE key IN $own)
WITH r LIMIT $limit
DELETE r
RETURN count(*) AS count
