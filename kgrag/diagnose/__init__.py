"""Ranking diseases for a patient: the index, the scores, and their explanation."""
