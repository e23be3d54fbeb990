UNWIND $groups AS group
MATCH (a:<<subject>> {id: group.subject, kgrag_graph: $name})
UNWIND group.edges AS edge
MATCH (b:<<object>> {id: edge[0], kgrag_graph: $name})
CREATE (a)-[r:<<type>>]->(b)
SET r.kgrag = $stamp, r += edge[1]
