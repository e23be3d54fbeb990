"""Moved."""

from kgrag.check.verdict import Outcome

__all__ = ["Outcome"]
