"""Edges from text: link the names, read what each sentence says of them, and add it to a graph."""
