// How many relationships of one kind each node has.
MATCH (a:<<near>>) WHERE <<anchor>>
WITH <<near_id>> AS id, COUNT { <<pattern>> } AS degree
RETURN collect(id) AS ids, collect(degree) AS degrees
