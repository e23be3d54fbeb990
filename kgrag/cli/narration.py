"""An LLM's text as the terminal shows it: sentence by sentence, as each passes the check."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kgrag.cli import terminal
from kgrag.core.claim import Claim
from kgrag.core.narration import Narration

if TYPE_CHECKING:
    from kgrag.core.answer import Answer
    from kgrag.core.diagnosis import Diagnosis


class Live:
    """Prints an LLM's sentences as they pass the check, and afterwards whatever is left.

    Attributes:
        narration: The settings to hand to the engine.
    """

    def __init__(self, narration: Narration | None, *, stream: bool, prompt_only: bool) -> None:
        self._streamed: list[Claim] = []
        self.narration = narration
        if prompt_only:
            self.narration = replace(narration or Narration(), dry_run=True)
        elif narration is not None and stream:
            self.narration = replace(narration, on_claim=self._print_claim)

    def _print_claim(self, claim: Claim) -> None:
        from kgrag.render.terminal.results import sentence

        self._streamed.append(claim)
        terminal.draw([sentence(claim)])

    def print_text(self, result: Answer | Diagnosis) -> None:
        """Print the part of the result's text that has not been streamed."""
        rest = result.text or ""
        for claim in self._streamed:
            rest = rest.replace(claim.marked(), "", 1)
        if self._streamed:
            rest = "\n".join(line.strip() for line in rest.splitlines() if line.strip())
        if rest:
            terminal.console().print(terminal.text(rest))


def print_prompt(result: Answer | Diagnosis, *, as_json: bool) -> None:
    """Print the prompt that an LLM would get, or say why there is none."""
    if as_json:
        terminal.write_json({**result.to_dict(), "prompt": result.prompt}, indent=2)
    else:
        terminal.write(f"{result.prompt or 'There is no evidence, so no LLM would be called.'}\n")
    terminal.warn(result.warnings)
