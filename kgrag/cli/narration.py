"""The LLM options that `ask` and `diagnose` share, and an LLM's text as the terminal shows it."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kgrag.cli import terminal
from kgrag.core.claim import Claim
from kgrag.core.mention import Profile
from kgrag.core.narration import DEFAULT_BUDGET, DEFAULT_REPLY_TOKENS, Narration

if TYPE_CHECKING:
    from kgrag.core.answer import Answer
    from kgrag.core.diagnosis import Diagnosis

_STYLES = {"unsupported": "yellow", "contradicted": "red"}


def _option(name: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, rich_help_panel="Wording and LLMs")


def _settings(
    llm: Annotated[
        str | None,
        _option("--llm", "An OpenAI-compatible server, or a local model.", "URL|hf:MODEL"),
    ] = None,
    model: Annotated[
        str | None, _option("--model", "The server's model, if it has several.", "NAME")
    ] = None,
    budget: Annotated[
        int, _option("--budget", "The most tokens that the prompt may take.", "TOKENS")
    ] = DEFAULT_BUDGET,
    reply_tokens: Annotated[
        int, _option("--reply-tokens", "The most tokens that the reply may take.", "TOKENS")
    ] = DEFAULT_REPLY_TOKENS,
    audience: Annotated[
        str, _option("--audience", "Whom to write for.", "clinician|patient")
    ] = "clinician",
    language: Annotated[
        str | None, _option("--language", "The language for the LLM to write in.", "NAME")
    ] = None,
    profile: Annotated[
        str | None,
        _option("--profile", "A file, or 'age=70; sex=f; allergies=penicillin'.", "FILE|TEXT"),
    ] = None,
    strict: Annotated[
        bool, _option("--strict", "Leave out the sentences that the evidence does not support.")
    ] = False,
    send_text: Annotated[
        bool, _option("--send-text", "Let an LLM on another machine read the note or profile.")
    ] = False,
) -> tuple[Narration | None, Profile | None]:
    from kgrag.formats.profile import read_profile

    narration = Narration(
        llm=llm,
        model=model,
        budget=budget,
        reply_tokens=reply_tokens,
        audience=audience,  # type: ignore[arg-type]  # The record checks it.
        language=language,
        strict=strict,
        send_text=send_text,
    )
    patient = None if profile is None else read_profile(profile)
    return (None if narration == Narration() else narration), patient


def options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared options, which it receives as `narration` and `profile`."""
    shared = inspect.signature(_settings, eval_str=True).parameters
    own = inspect.signature(command, eval_str=True).parameters
    parameters = [p for p in own.values() if p.name not in ("narration", "profile")]
    parameters += [p.replace(kind=p.KEYWORD_ONLY) for p in shared.values()]

    @functools.wraps(command)
    def extended(**arguments: Any) -> None:
        narration, profile = _settings(**{name: arguments.pop(name) for name in shared})
        command(**arguments, narration=narration, profile=profile)

    extended.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    extended.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return extended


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
        self._streamed.append(claim)
        print_claim(claim)

    def print_text(self, result: Answer | Diagnosis) -> None:
        """Print the part of the result's text that has not been streamed."""
        rest = result.text or ""
        for claim in self._streamed:
            rest = rest.replace(claim.marked(), "", 1)
        if self._streamed:
            rest = "\n".join(line.strip() for line in rest.splitlines() if line.strip())
        if rest:
            terminal.console().print(terminal.text(rest))


def print_claim(claim: Claim) -> None:
    """Print a sentence. One that failed the check is marked, and followed by the reason."""
    line = terminal.text(claim.cited())
    if claim.failed:
        line.append_text(terminal.text(claim.mark(), f"bold {_STYLES[claim.status]}"))
        line.append_text(terminal.text(f"\n  {claim.reason}", "dim"))
    terminal.console().print(line)


def print_prompt(result: Answer | Diagnosis, *, as_json: bool) -> None:
    """Print the prompt that an LLM would get, or say why there is none."""
    if as_json:
        terminal.write_json({**result.to_dict(), "prompt": result.prompt}, indent=2)
    else:
        terminal.write(f"{result.prompt or 'There is no evidence, so no LLM would be called.'}\n")
    terminal.warn(result.warnings)
