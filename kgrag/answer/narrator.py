"""From the graph's result to an LLM's checked wording of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kgrag.core.answer import Answer
from kgrag.core.diagnosis import Diagnosis
from kgrag.core.mention import Profile
from kgrag.core.narration import Narration
from kgrag.graph.store import Store

if TYPE_CHECKING:
    from kgrag.answer.asking import Asker
    from kgrag.link.linker import Linker


class Narrator:
    """Tailors a result to its reader."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store, self._linker = store, linker

    def answer(
        self,
        asker: Asker,
        question: str,
        *,
        options: Sequence[str] = (),
        top: int = 10,
        profile: Profile | None = None,
        narration: Narration | None = None,
    ) -> Answer:
        """The graph's answer."""
        return asker.ask(question, options=options, top=top)

    def diagnosis(self, result: Diagnosis, note: str | None, narration: Narration) -> Diagnosis:
        """The diagnosis."""
        return result
