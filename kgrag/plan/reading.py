"""What the parser makes of a question."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kgrag.core.facts import Node
from kgrag.core.plan import Plan

Intent = Literal[
    "plan",
    "frequency",
    "onset",
    "sources",
    "each",
    "compare",
    "more",
    "fewer",
    "overview",
    "define",
    "identify",
    "synonyms",
    "prevalence",
    "workings",
    "mechanism",
    "novel",
]


@dataclass(frozen=True)
class AnswerOption:
    """One option of a multiple-choice question.

    `special` is "all", "none", "true" or "false" for those that stand for no node. With
    `broader`, the graph has only a broader concept than the one named.
    """

    text: str
    known: bool = False
    special: str | None = None
    broader: bool = False


@dataclass(frozen=True)
class Reading:
    """A question as a Plan, with all that the reader of its answer must be told.

    Attributes:
        plan: None if the question could not be planned, and then `failure` says why.
        intent: What to say of the plan's result, if not simply the result.
        about: The nodes that the question names.
        vocabularies: The prefixes of the ids that are asked for.
        claimed_ids: Ids that the question says its node has.
        claimed_types: Types of which the question says that its node has one.
        negated: The question denies that claim.
        partial: The plan asks less than the question does, so an edge cannot confirm it.
        broader: A name stands in for a narrower one that the graph lacks.
        indirect: The plan goes through a type that the question does not name.
        notes: Sentences for the answer on how the question was read.
        unread: Words that the plan does not account for.
        unknown: Names that the graph lacks.
    """

    plan: Plan | None = None
    intent: Intent = "plan"
    about: tuple[Node, ...] = ()
    options: tuple[AnswerOption, ...] = ()
    vocabularies: tuple[str, ...] = ()
    claimed_ids: tuple[str, ...] = ()
    claimed_types: tuple[str, ...] = ()
    partial: bool = False
    broader: bool = False
    indirect: bool = False
    negated: bool = False
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    failure: str = ""
