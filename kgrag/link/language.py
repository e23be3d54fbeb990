"""Moved to `kgrag.text`."""

from kgrag.text.language import ENGLISH, load_language
from kgrag.text.tokens import fold

__all__ = ["ENGLISH", "fold", "load_language"]
