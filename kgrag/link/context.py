"""Moved to `clinical`."""

from kgrag.link.clinical.context import ContextReader

__all__ = ["ContextReader"]
