"""Moved to `kgrag.graph.hierarchy`."""

from kgrag.graph.hierarchy import Families

__all__ = ["Families"]
