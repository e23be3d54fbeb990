"""Edges mined from pages that are each about one disease, such as NIH's for patients."""
