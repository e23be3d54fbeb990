"""Cited answers and ranked diagnoses from biomedical knowledge graphs.

The names here are the public interface. Every submodule is private and may change.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kgrag.core.answer import Answer
    from kgrag.core.claim import Claim, Verification
    from kgrag.core.diagnosis import Diagnosis
    from kgrag.core.errors import InputError, KgragError
    from kgrag.core.evidence import Evidence
    from kgrag.core.facts import Edge, Node
    from kgrag.core.mention import Linking, Mention, Profile
    from kgrag.core.narration import Narration
    from kgrag.core.ranking import Ranking
    from kgrag.engine import Engine

__version__ = "0.1.0"
__all__ = [
    "Answer",
    "Claim",
    "Diagnosis",
    "Edge",
    "Engine",
    "Evidence",
    "InputError",
    "KgragError",
    "Linking",
    "Mention",
    "Narration",
    "Node",
    "Profile",
    "Ranking",
    "Verification",
]

_HOMES = {
    "Answer": "core.answer",
    "Claim": "core.claim",
    "Diagnosis": "core.diagnosis",
    "Edge": "core.facts",
    "Engine": "engine",
    "Evidence": "core.evidence",
    "InputError": "core.errors",
    "KgragError": "core.errors",
    "Linking": "core.mention",
    "Mention": "core.mention",
    "Narration": "core.narration",
    "Node": "core.facts",
    "Profile": "core.mention",
    "Ranking": "core.ranking",
    "Verification": "core.claim",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'kgrag' has no attribute {name!r}")
    return getattr(importlib.import_module(f"kgrag.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
