"""Files, tables, folders and processes: the plumbing that knows nothing of medicine."""
