"""Records, the schema, errors and settings: what every stage shares."""
