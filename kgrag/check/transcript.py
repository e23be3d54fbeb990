"""A checked text, put together again."""

from __future__ import annotations

from kgrag.check.sentences import Sentence
from kgrag.core.claim import Claim


class Transcript:
    """Collects checked sentences. With `strict`, it keeps only the supported ones.

    Attributes:
        claims: One for each sentence that is kept. Headings and the like are in `text` alone.
        text: The sentences with their corrected citations, and a mark on each that failed.
    """

    def __init__(self, *, strict: bool) -> None:
        self._strict = strict
        self._waiting: list[tuple[Sentence, Claim]] = []
        self._removed = 0
        self._gap = ""
        self.claims: list[Claim] = []
        self.text = ""

    def add(self, sentence: Sentence, claim: Claim) -> list[Claim]:
        """Take the next sentence, and return what can now be shown."""
        framing = claim.status == "uncited" and (sentence.introduces or sentence.role == "layout")
        shown = [(sentence, claim)]
        if self._strict and framing:
            # A heading stays only if something under it does.
            kept = [each for each in self._waiting if not sentence.introduces]
            self._waiting, shown = [*kept, *shown], []
        elif self._strict and claim.status != "supported":
            self._removed += claim.failed
            self._gap = max(self._gap, sentence.before, key=lambda gap: gap.count("\n"))
            shown = []
        else:
            shown, self._waiting = [*self._waiting, *shown], []
            self.claims += [] if framing else [claim]
        for each, checked in shown:
            gap = max(each.before, self._gap, key=lambda gap: gap.count("\n"))
            self.text += (gap if self.text else "") + checked.marked()
            self._gap = ""
        return [checked for _, checked in shown]

    @property
    def warnings(self) -> tuple[str, ...]:
        """How many sentences were removed, if any."""
        if not self._removed:
            return ()
        removed = "1 sentence was" if self._removed == 1 else f"{self._removed} sentences were"
        return (f"{removed} removed for lack of support.",)
