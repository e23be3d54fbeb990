"""Which of a graph's diseases a page is about."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import pyarrow.compute as pc

from kgrag.core.facts import Node, Step
from kgrag.graph.store import Store, keys_of
from kgrag.ingest.pages.medquad import Page
from kgrag.ingest.pages.rules import rules, says
from kgrag.link.linker import Linker
from kgrag.text.language import load_language
from kgrag.text.tokens import fold

DISEASE = ("disease",)
# Below this, a name is only a related one, an abbreviation in the wrong case, or misspelt.
_LEAST_SCORE = 0.9
_STEM_LETTERS = 5
_MOST_ACCENTS = 2
_MOST_BLANKS = 3
_LONG_PAGE = 1000
_CLOSE_MATCH = Step("close_match")


def titles(page: Page) -> list[str]:
    """The page's title, and then what is left of it as each frame is taken off.

    The last is the disease's usual name, where the rules give one.
    """
    forms = [page.title]
    for frame in rules()["title_frames"]:
        forms.append(re.sub(frame, "", forms[-1], flags=re.IGNORECASE).strip() or forms[-1])
    forms.append(rules()["other_names"].get(forms[-1].lower(), forms[-1]))
    return list(dict.fromkeys(forms))


def could_be_a_disease(page: Page) -> bool:
    """Whether UMLS's types and the title say that the page is about one disorder."""
    types = set(page.semantic_types)
    return (
        page.site not in rules()["no_new_diseases"]
        and not types.isdisjoint(rules()["disorder_types"])
        and types.isdisjoint(rules()["other_types"])
        and not says("several_things", titles(page)[-1])
    )


class Subjects:
    """Joins pages to the diseases of one graph."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store, self._catalog, self._linker = store, store.catalog, linker

    def named(
        self, name: str, types: Iterable[str] = DISEASE, least: float = _LEAST_SCORE
    ) -> list[Node]:
        """The nodes that have this name, likeliest first."""
        matches = self._linker.lookup(name, types=tuple(types))
        return [match.node for match in matches if match.score >= least]

    def disease(self, page: Page) -> Node | None:
        """The disease that has the title as its name; else by CUI; else by a synonym.

        MedQuAD's CUIs were found by a program, which gave "Hearing Aids" the one for AIDS. So a
        CUI counts only if the disease's names have most of the title's words.
        """
        coded = self._coded(page)
        for title in titles(page):
            if named := self.named(title) or self._accented(title, page):
                return _meant(title, named, coded)
        words = _stems(title) - _stems(" ".join(rules()["generic_words"]))
        fitting = [node for node in coded if 2 * len(words & _names(node)) > len(words)]
        fitting.sort(key=lambda node: len(words ^ _stems(node.name)))
        if not page.sections:
            return next(iter(fitting), None)
        also = [node for synonym in page.synonyms for node in self.named(synonym)]
        agreed = [node for node in coded if node in also]
        half = {node for node in (*coded, *also) if 2 * len(words & _names(node)) >= len(words) > 1}
        sole = len(half) == 1 and page.semantic_types and not says("several_things", title)
        return next(iter(agreed or fitting or (half if sole else ())), None)

    def likely(self, page: Page) -> Node | None:
        """For a page that is known to be on a disease, one that it would do to join on less."""
        title = titles(page)[-1]
        words = _stems(" ".join([title, *rules()["generic_words"]]))
        # A CUI for just some of the title's words is that of a broader disease.
        coded = [node for node in self._coded(page) if not _stems(node.name) <= words]
        loosely = self.named(title, least=0) if " " in title else []
        return next(iter(loosely or (coded if len(coded) == 1 else ())), None)

    def _coded(self, page: Page) -> list[Node]:
        keys = (key for cui in page.cuis for key in self._catalog.claimants(f"UMLS:{cui}"))
        return [node for node in map(self._catalog.node, keys) if node.type in DISEASE]

    def _accented(self, title: str, page: Page) -> list[Node]:
        """MedQuAD has lost every accented letter and apostrophe, so that Sjögren's is "Sjgrens"."""
        if not page.sections or " " not in title:
            return []
        bare = _bare(title)
        fuller = (
            name
            for name in self._by_consonants.get(_consonants(bare), ())
            if 0 < len(_bare(name)) - len(bare) <= _MOST_ACCENTS and _lies_in(bare, _bare(name))
        )
        return next((self.named(name, least=0) for name in fuller), [])

    @cached_property
    def _by_consonants(self) -> dict[str, list[str]]:
        table = self._catalog.table.filter(pc.field("type") == DISEASE[0])
        synonyms = pc.struct_field(pc.list_flatten(table["synonyms"]), "text")
        found = defaultdict(list)
        for name in (*table["name"].to_pylist(), *synonyms.to_pylist()):
            if name.count(" ") <= _MOST_BLANKS:
                found[_consonants(_bare(name))].append(name)
        return found

    def matched(self, findings: Sequence[Node]) -> Node | None:
        """The disease named as the first finding is: "collapsed lung" is HPO's Pneumothorax."""
        keys = keys_of(self._store, findings[:1])
        twins = self._store.nodes(self._store.hop(keys, [_CLOSE_MATCH], types=DISEASE).target)
        alike = (one for one in twins if _stems(one.name) == _stems(findings[0].name))
        return next(alike, None)

    def broader(self, name: str) -> Node | None:
        """The disease that the end of a name names, as "bronchitis" ends "acute bronchitis"."""
        words = name.split()
        ends = (" ".join(words[start:]) for start in range(1, len(words)))
        named = (
            node for end in ends for node in self.named(end) if _stems(node.name) == _stems(end)
        )
        return next((node for node in named if node.name not in rules()["generic_words"]), None)


def _meant(title: str, named: list[Node], coded: list[Node]) -> Node:
    """Of a rare form that has the title as a synonym and the disease itself, the latter."""
    words, longest = _stems(title), len(_stems(named[0].name))
    own = [node for node in named if _stems(node.name) == words]
    both = [node for node in named if node in coded]
    wider = [node for node in coded if words <= _names(node) and len(_stems(node.name)) < longest]
    return (own or both or wider or named)[0]


def is_about_its_title(page: Page) -> bool:
    """False for a long page that never names its subject: MedQuAD has misfiled a few."""
    text = " ".join(section.text for section in page.sections).lower()
    words = re.findall(r"[a-z]{3,}", " ".join([page.title, *page.synonyms]).lower())
    telling = {word[:_STEM_LETTERS] for word in words if word not in rules()["generic_words"]}
    return len(text) < _LONG_PAGE or not telling or any(word in text for word in telling)


def _bare(name: str) -> str:
    """A name without its accents, possessives and plurals."""
    return re.sub(r"'?s\b", "", fold(name))


def _consonants(name: str) -> str:
    return re.sub("[aeiou]", "", name)


def _lies_in(letters: str, longer: str) -> bool:
    rest = iter(longer)
    return all(letter in rest for letter in letters)


def _stems(name: str) -> set[str]:
    """Snowball would part Latin and Greek pairs, such as "cervical" and "cervix"."""
    return {lemma[:_STEM_LETTERS] for lemma in load_language().key(name)}


def _names(node: Node) -> set[str]:
    texts = (node.name, *(one.text for one in node.synonyms if one.language == "en"))
    return _stems(" ".join(text for text in texts if not text.isupper()))
