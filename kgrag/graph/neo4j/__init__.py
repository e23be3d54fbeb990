"""Neo4j as a store: reading a database, attaching one, and pushing a graph to one."""
