"""The Cypher builder: pure functions from a mapping and the templates in `cypher/` to queries."""
