// What the database really holds of one push.
MATCH (a:<<label>>) WHERE a.kgrag = $stamp
RETURN count(a) AS nodes, sum(COUNT { (a)-[r]->() WHERE r.kgrag = $stamp }) AS edges
