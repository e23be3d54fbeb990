"""Multi-hop expansion, path scores, diagnosis, and the GNN."""
