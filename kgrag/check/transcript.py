"""Moved."""

from kgrag.check.markdown import Transcript

__all__ = ["Transcript"]
