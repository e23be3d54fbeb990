"""What users bring to a query, and what they take away."""
