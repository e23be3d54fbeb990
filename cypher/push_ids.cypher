MATCH (a:<<label>>) WHERE a.kgrag_graph = $name RETURN a.id AS id
