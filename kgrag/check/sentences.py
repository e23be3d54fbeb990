"""Moved."""

from kgrag.check.markdown import split_sentences
from kgrag.statements.discourse import Segment as Sentence

__all__ = ["Sentence", "split_sentences"]
