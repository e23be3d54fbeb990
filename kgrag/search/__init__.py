"""Passages: chunking, BM25, dense vectors and their fusion."""
