CREATE CONSTRAINT IF NOT EXISTS FOR (a:<<label>>) REQUIRE (a.id, a.kgrag_graph) IS UNIQUE
