"""Clients for LLMs, and replies that are cleaned of what is not the answer."""
