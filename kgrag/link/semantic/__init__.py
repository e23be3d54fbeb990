"""Matching by meaning: candidates for the words of a text, and the scorer that judges them."""
