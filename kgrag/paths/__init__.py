"""Ranking multi-hop paths: expansion, path scores, the GNN, and which paths to cite."""
