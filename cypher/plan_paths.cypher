// Some of the paths to look at. kgrag itself ranks them all, a hop at a time.
UNWIND <<source>> AS a
MATCH path = (a)-[:<<types>>*1..<<hops>>]-(b) WHERE <<target>>
RETURN path LIMIT 25
