// One kind of relationship, from a whole frontier. The anchor is an index seek.
// A result that fills its limit is read again with an order, a page at a time.
MATCH (a:<<near>>) WHERE <<anchor>>
WITH a
MATCH (a)<<arrow>>(b:<<far>>) WHERE <<conditions>>
WITH a, r, b <<order>> LIMIT $limit
RETURN collect(<<near_id>>) AS sources, collect(<<far_id>>) AS targets,
       <<values>> AS values, <<last>> AS last
