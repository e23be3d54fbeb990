"""Moved to `note`."""

from kgrag.link.note import Note as Passage

__all__ = ["Passage"]
