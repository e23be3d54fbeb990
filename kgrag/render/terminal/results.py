"""Answers, paths, mentions, passages and claims in the terminal."""

from __future__ import annotations

from dataclasses import replace

from rich.table import Table
from rich.text import Text

from kgrag.core.answer import Answer
from kgrag.core.claim import Claim, Verification
from kgrag.core.evidence import Evidence
from kgrag.core.mention import Linking, Mention
from kgrag.core.passage import Retrieval
from kgrag.core.ranking import RankedNode, Ranking
from kgrag.render.terminal.parts import STYLES, Drawing, cited, text
from kgrag.render.views import wording
from kgrag.render.views.evidence import kind_of

_KINDS = {"analogy": "by analogy"}
_LEADS = {"Medicines": "takes ", "Allergies": "allergic to "}
_RANKERS = {"gnn": "the GNN", "weights": "learned weights", "dwpc": "DWPC"}


def plan(answer: Answer) -> Drawing:
    """The steps of an answer's plan, each with the size of its result."""
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="cyan", justify="right", no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_column(style="dim", justify="right", no_wrap=True)
    for number, step in enumerate(answer.steps, 1):
        grid.add_row(f"({number})", text(step.text), wording.counted(step.size, "node"))
    if answer.steps:
        yield from (grid, "")


def grounds(answer: Answer) -> Drawing:
    """What follows an answer's text: its conclusion, its route and its evidence."""
    if conclusion := wording.conclusion(answer):
        yield text(f"Conclusion: {conclusion}.", "bold")
    yield text(f"Route: {answer.route}. {answer.reason}", "dim")
    if answer.evidence:
        yield from ("", cited(answer.evidence))


def sentence(claim: Claim) -> Text:
    """An LLM's sentence. One that failed the check is marked, and followed by the reason."""
    line = text(claim.cited())
    if claim.failed:
        line.append_text(text(claim.mark(), f"bold {STYLES[claim.label]}"))
        line.append_text(text(f"\n  {claim.reason}", "dim"))
    return line


def verification(result: Verification) -> Drawing:
    """Each sentence after its status, their counts, and the evidence."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for claim in result.claims:
        line, label = text(claim.cited()), claim.label
        if remark := wording.claim_remark(claim):
            ids = "".join(f"[{id}]" for id in claim.citations if claim.failed)
            line.append_text(text(f"\n{remark} {ids}".rstrip(), "dim"))
        grid.add_row(text(label, STYLES[label]), line)
    counts = ", ".join(f"{n} {label}" for label, n in wording.claim_counts(result).items())
    yield grid
    yield text(" ".join([f"\n{counts or 'No claims'}.", *wording.claim_notes(result)]), "bold")
    if result.evidence:
        yield from ("", cited(result.evidence))


def retrieval(result: Retrieval) -> Drawing:
    """The passages."""
    yield cited(result.evidence) if result.evidence else text("No passage matches.")


def ranking(result: Ranking) -> Drawing:
    """Each answer with its paths."""
    start = ", ".join(f"{node.name} ({node.id})" for node in result.sources)
    about = f" for '{result.relation}'" if result.relation else ""
    ranker = _RANKERS.get(result.ranker, result.ranker)
    yield text(f"Paths from {start}{about}, scored by {ranker}", "bold")
    left = {path.id: path for path in result.evidence}
    indent = max(map(len, left), default=0) + len("[]")
    for place, answer in enumerate(result.answers, 1):
        line = text(f"\n{place}. {answer.node.name}", "bold")
        line.append_text(text(f"  {answer.node.id}  ", "dim not bold"))
        line.append(answer.basis, STYLES[answer.basis])
        yield line.append(f"  score {answer.score:.2f}", "not bold")
        paths = [left.pop(id) for id in (*answer.against, *answer.citations) if id in left]
        yield cited((_with_share(path, answer) for path in paths), indent=indent)
        if (others := answer.paths - len(answer.citations)) > 0:
            rest = f"{wording.counted(others, 'more path')}: {wording.percent(answer.remainder)}"
            yield text(f"{'':{indent}} {rest} of the score", "dim")
    if not result.answers:
        yield text(f"\n{wording.NO_PATH}")
    if left:
        yield from (text("\nRecorded against:", "bold red"), cited(left.values()))
    if note := wording.prediction_note(result):
        yield text(f"\n{note}", "dim")
    elif len(result.answers) > 1 and all(one.basis == "recorded" for one in result.answers):
        yield text("\nAll of these are recorded. For predictions, add --novel.", "dim")


def _with_share(path: Evidence, answer: RankedNode) -> Evidence:
    kind = _KINDS.get(path.kind) or kind_of(path)
    if path.share is None:
        label = "speaks against"
    elif answer.basis == "recorded":
        # Beside a recorded edge every share is tiny, and only scores tell the paths apart.
        label = f"{kind}, score {path.score:.1f}"
    else:
        label = f"{kind}, {wording.percent(path.share)}"
    return replace(path, text=f"{path.text} ({label})")


def linking(result: Linking, *, why: bool = False) -> Drawing:
    """The mentions, with their reasons and alternatives if `why`, and the patient."""
    listed = Table("Words", "Concept", "Id", "Context", "Score", box=None, pad_edge=False)
    for column in listed.columns:
        column.overflow = "fold"
    listed.columns[2].no_wrap = True
    for mention in result.mentions:
        concept, own = text(mention.node.name, "bold"), " ".join(mention.text.split())
        if why:
            concept.append_text(text(_explanation(mention), "not bold dim"))
        cue = f" ({mention.cue})" if mention.cue and mention.cue != own else ""
        context = text(", ".join(wording.context(mention)) + cue, STYLES[mention.status])
        id = text(mention.node.id, "cyan")
        listed.add_row(text(own), concept, id, context, f"{mention.score:.2f}")
    yield listed if result.mentions else text("Nothing in the text links to the graph.")
    if known := wording.patient(result.profile):
        parts = (_LEADS.get(heading, "") + words for heading, words in known.items())
        yield text(f"\nPatient: {'; '.join(parts)}")


def _explanation(mention: Mention) -> str:
    others = (f"or {m.node.name} ({m.node.id}, {m.score:.2f})" for m in mention.alternatives)
    return "".join(f"\n{line}" for line in ("; ".join(mention.reasons), *others))
