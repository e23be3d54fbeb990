"""Building graphs: one reader per format, recipes and merging."""
