"""Answers in words: routing, verbalising, the prompt composer and the citation check."""
