"""The nodes that a label stands for: an id, a CUI, an ICD code, a name, or a code and its name."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from kgrag.core.diagnosis import Fit
from kgrag.core.facts import Node
from kgrag.core.findings import finding_steps, vocabulary
from kgrag.core.settings import shipped_yaml
from kgrag.graph.store import Store
from kgrag.link.codes import ICD10, icd_lineage, nodes_with_id
from kgrag.link.found import EXACT_SCORE

if TYPE_CHECKING:
    from kgrag.link.linker import Linker

Types = frozenset[str] | None

_CUI = re.compile(r"C\d{7}", re.IGNORECASE)
_CURIE = re.compile(r"[A-Za-z][\w.-]*:\S+")
_LEAST_SHARE_OF_WORDS = 0.5
_REMEMBERED = 50_000


class Label(NamedTuple):
    """A label as it was given, and its nodes, likeliest first. With none, `fit` is None."""

    text: str
    nodes: tuple[Node, ...] = ()
    fit: Fit | None = None


class LabelReader:
    """Reads labels against one graph. `linker` is called only when a name must be read."""

    def __init__(self, store: Store, linker: Callable[[], Linker]) -> None:
        self._store, self._linker = store, linker
        self.read = lru_cache(maxsize=_REMEMBERED)(self._read)
        """The label's nodes among those of some types, or of any."""

    def disease(self, text: str) -> Label:
        """The label's nodes among those that can be diagnosed."""
        return self.read(text, self.disease_types)

    @cached_property
    def disease_types(self) -> frozenset[str]:
        """In a graph of the user's own, whatever has findings is a disease."""
        schema = self._store.schema
        having = {start for step in finding_steps(schema) for start, _ in schema.ends(step)}
        return frozenset({"disease"} if "disease" in having else having)

    def _read(self, text: str, types: Types) -> Label:
        found = ((nodes, fit) for nodes, fit in self._readings(text.strip(), types) if nodes)
        return Label(text, *next(found, ((), None)))

    def _readings(self, text: str, types: Types) -> Iterator[tuple[tuple[Node, ...], Fit]]:
        """Each way to read the label, surest first."""
        yield nodes_with_id(self._store, text, types), "exact"
        code, _, name = text.partition(" ")
        icd = ICD10.fullmatch(code)
        if icd:
            curies = icd_lineage(code)
        elif _CUI.fullmatch(code):
            curies = [f"UMLS:{code}"]
        else:
            curies = [code] if _CURIE.fullmatch(code) else []
        # "B12 deficiency" only looks as if it began with a code.
        if not name or not curies or (icd and ":" not in code):
            yield self._named(text, types, EXACT_SCORE) if _is_wording(text) else (), "exact"
        if not curies or (icd and name[:1].islower() and code.isalnum() and not icd[2]):
            name, curies = text, []
        for curie in curies[:1]:
            yield nodes_with_id(self._store, curie, types), "exact"
        name = _without_padding(name)
        if name:
            yield self._named(name, types, EXACT_SCORE), "exact"
        for curie in curies[1:]:
            yield nodes_with_id(self._store, curie, types), "broader"
        if name and not any(map(_pattern("circumstance_codes").match, curies)):
            yield self._named(name, types, 0), "approximate"
            plain = _pattern("title_modifiers").sub("", name)
            yield (
                self._named(plain, types, EXACT_SCORE) if _content_words(plain) else (),
                "approximate",
            )
            yield self._within(name, types), "approximate"

    def _named(self, name: str, types: Types, least: float) -> tuple[Node, ...]:
        matches = [
            match for match in self._linker().lookup(name, types=types) if match.score >= least
        ]
        return tuple(match.node for match in matches if match.score >= matches[0].score)

    def _within(self, name: str, types: Types) -> tuple[Node, ...]:
        """The disease that at least half of the words name, if it is the patient's and current."""
        if types != self.disease_types or not (words := _content_words(name)):
            return ()
        shares = [
            (len(_content_words(mention.text) & words) / len(words), mention.node)
            for mention in self._linker().read(name, types=types).mentions
            if (mention.status, mention.subject, mention.historical)
            == ("present", "patient", False)
        ]
        best = max(shares, key=lambda pair: pair[0], default=None)
        return (best[1],) if best and best[0] >= _LEAST_SHARE_OF_WORDS else ()


def _is_wording(text: str) -> bool:
    """Whether the text could be a name. An id that the graph lacks must not pass for a typo."""
    return bool(text) and not _CURIE.fullmatch(text) and not _CUI.fullmatch(text)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(shipped_yaml("cohorts.yaml")[name]), re.IGNORECASE)


def _without_padding(title: str) -> str:
    return _pattern("title_padding").sub("", title).strip(" ,-:")


def _content_words(words: str) -> set[str]:
    return set(re.findall(r"\w{2,}", words.casefold())) - set(vocabulary()["empty_words"])
