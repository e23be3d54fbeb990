// As read_hop, to given nodes. Both ends are index seeks, and the join on b spares the server
// both trying every pair and reading the id of every neighbour.
MATCH (a:<<near>>)<<arrow>>(b:<<far>>)
USING JOIN ON b
WHERE <<anchor>> AND <<conditions>>
WITH a, r, b <<order>> LIMIT $limit
RETURN collect(<<near_id>>) AS sources, collect(<<far_id>>) AS targets,
       <<values>> AS values, <<last>> AS last
