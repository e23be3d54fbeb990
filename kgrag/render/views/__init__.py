"""What to show of each result: marks, groups, thresholds, sums and words, decided once.

The terminal, HTML, tables and MCP draw from here, and decide only the layout.
"""
