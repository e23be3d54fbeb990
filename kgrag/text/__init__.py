"""Tokens, sentences, lemmas, phrases, assertion cues and encoders. It knows no graph."""
