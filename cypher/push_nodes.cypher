// A node stays the same node from push to push, so what others attached to it stays attached.
UNWIND $rows AS row
MERGE (a:<<label>> {id: row.id, kgrag_graph: $name})
SET a += row, a.kgrag = $stamp
