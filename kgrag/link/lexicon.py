"""Every name in a graph, as memory-mapped arrays. One name of one node is a *term*."""

from __future__ import annotations

import hashlib
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kgrag.core import progress
from kgrag.core.findings import OWN_PREFIX
from kgrag.graph import columns
from kgrag.graph.hierarchy import DOWN, UP
from kgrag.graph.store import Store, derived
from kgrag.text.language import ENGLISH, REMEMBERED_WORDS, Language
from kgrag.text.tokens import spelled_words

_EXACT_KINDS = ("name", "exact", "lay", "abbreviation", "brand", "clinical")
KINDS = (*_EXACT_KINDS, "eponym", "narrow", "broad", "related")
"""How a term names its node. `clinical` ones come from `synonyms.yaml`, and not from the graph."""

_VERSION = 8
_OWN = f"{OWN_PREFIX}:"
_HIERARCHY = (UP.relation, "close_match")
_LONGEST_ACRONYM = 5
_NODES_AT_ONCE = 50_000
_EPONYM = re.compile(r"([A-Z][^\W\d_]{3,}(?:-[A-Z][^\W\d_]+)*)(?:['’]s)? (\w+)")


class Term(NamedTuple):
    """One name of the node with the key `node`."""

    text: str
    lemmas: tuple[str, ...]
    node: int
    kind: str
    row: int


@lru_cache(maxsize=REMEMBERED_WORDS)
def lemma_hash(lemma: str) -> int:
    """56 bits. A name's hash is the sum over its lemmas, so their order does not count."""
    return int.from_bytes(hashlib.blake2b(lemma.encode(), digest_size=7).digest())


def name_hash(lemmas: Iterable[str]) -> int:
    """The hash under which terms with these lemmas are filed."""
    return sum(map(lemma_hash, lemmas)) % 2**64


class Lexicon:
    """The terms of one language, sorted by hash. It is built when first opened."""

    def __init__(self, store: Store, language: Language) -> None:
        self.language = language
        self.stamp = f"{_VERSION}-{language.code}-{_rules_digest(language)}"
        """Differs between any two ways of building the lexicon of one graph."""
        folder = derived(store, f"lexicon-{self.stamp}", lambda at: _build(at, store, language))
        self._folder = folder
        self.texts = columns.load_table(folder / "terms.arrow")["text"]
        self.hashes: NDArray[np.uint64] = columns.load_array(folder, "hash")
        self.nodes: NDArray[np.int32] = columns.load_array(folder, "node")
        self.kinds: NDArray[np.int8] = columns.load_array(folder, "kind")
        self.degrees: NDArray[np.int32] = columns.load_array(folder, "degree")
        """For each node: its edges, apart from those of the hierarchy."""
        self.children: NDArray[np.int32] = columns.load_array(folder, "children")
        """For each node: its direct subtypes."""
        self.outlying: NDArray[np.bool_] = columns.load_array(folder, "outlying")
        """For each node: whether it is outside a hierarchy that holds most of its type."""
        self.own: NDArray[np.bool_] = columns.load_array(folder, "own")
        """For each node: whether it is a concept of the illness scripts."""
        self.term = lru_cache(maxsize=REMEMBERED_WORDS)(self._term)
        """The term in a row."""

    def _term(self, row: int) -> Term:
        text = self.texts[row].as_py()
        node, kind = int(self.nodes[row]), KINDS[self.kinds[row]]
        return Term(text, self.language.key(text), node, kind, row)

    def filed_under(self, hashed: int) -> list[Term]:
        """The terms with this hash."""
        wanted = np.uint64(hashed)
        first, last = self.hashes.searchsorted(wanted), self.hashes.searchsorted(wanted, "right")
        return [self.term(row) for row in range(first, last)]

    @cached_property
    def translated(self) -> bool:
        """Whether the graph has any names of its own in the language."""
        return bool((self.kinds == KINDS.index("exact")).any())

    @cached_property
    def vocabulary(self) -> list[str]:
        """The lemmas in names and definitions, sorted."""
        return (self._folder / "vocabulary.txt").read_text(encoding="utf-8").split("\n")

    @cached_property
    def uses(self) -> NDArray[np.int32]:
        """For each lemma of `vocabulary`: its uses in names, in all, and in lower case."""
        return columns.load_array(self._folder, "uses")


def _rules_digest(language: Language) -> str:
    """Changes when a file that shapes the lexicon is edited."""
    names = "language.yaml", "synonyms.yaml", "wording.yaml", "descriptions.yaml", "words.txt"
    files = [language.folder / name for name in names]
    contents = b"".join(file.read_bytes() for file in files if file.exists())
    return hashlib.sha256(contents).hexdigest()[:8]


def _build(folder: Path, store: Store, language: Language) -> None:
    texts: list[str] = []
    hashes, nodes, kinds = array("Q"), array("i"), array("b")
    in_names: Counter[str] = Counter()
    in_definitions: Counter[str] = Counter()
    clinical: dict[int | None, list[str]] = {}
    for node_id, names in language.data("synonyms").items():
        clinical.setdefault(store.catalog.find(node_id), []).extend(names)
    with progress.task(f"Indexing the names in {store.manifest.name}", len(store.catalog)) as done:
        for key, node in enumerate(_rows(store.catalog.table)):
            for text, kind in _names(node, language, clinical.get(key, ())).items():
                if lemmas := language.key(text):
                    texts.append(text)
                    hashes.append(name_hash(lemmas))
                    nodes.append(key)
                    kinds.append(KINDS.index(kind if kind in KINDS else "related"))
                    in_names.update(spelled_words(text))
            if node["definition"] and language.code == ENGLISH:
                in_definitions.update(spelled_words(node["definition"]))
            if key % 1000 == 999:
                done(1000)
    order = np.argsort(np.asarray(hashes), kind="stable")
    table = pa.table({"text": pa.array(texts, pa.large_string())})
    columns.save_table(folder / "terms.arrow", table.take(order))
    by_term = {"hash": hashes, "node": nodes, "kind": kinds}
    columns.save_arrays(folder, **{name: np.asarray(part)[order] for name, part in by_term.items()})
    _save_vocabulary(folder, language, in_names, in_definitions)
    _save_degrees(folder, store)


def _rows(table: pa.Table) -> Iterator[dict[str, Any]]:
    for batch in table.select(["id", "name", "type", "synonyms", "definition"]).to_batches(5000):
        yield from batch.to_pylist()


def _names(node: dict[str, Any], language: Language, clinical: Iterable[str]) -> dict[str, str]:
    """The node's names in the language, each with its kind."""
    if node["type"] == "mechanism":  # No text means a step of a mechanism by its name: "memory".
        return {}
    # Genes and the like are not translated, and keep their English names in every language.
    own = [each for each in node["synonyms"] or () if each["language"] == language.code]
    names = {node["name"]: "name"} if language.code == ENGLISH or not own else {}
    for synonym in own:
        names.setdefault(synonym["text"], synonym["kind"])
    if node["type"] == "gene":
        # HGNC adds a remark to some names: "acetylcholinesterase (Yt blood group)".
        for text in [text for text, kind in names.items() if kind == "exact" and text[-1] == ")"]:
            names.setdefault(text.rpartition(" (")[0] or text, "related")
    names |= {text: "clinical" for text in clinical if names.get(text) != "name"}
    if node["type"] == "phenotype":
        for text in [text for text, kind in names.items() if kind in _EXACT_KINDS]:
            for pattern, replacement in _rewordings(language):
                names.setdefault(pattern.sub(replacement, text), "clinical")
    if node["type"] == "disease":
        # Some sources write acronyms in lower case, which makes "face" a Fanconi anemia.
        for text in [text for text in names if _is_lowered_acronym(text, names, language)]:
            names[text.upper()] = names.pop(text)
        for text in [text for text, kind in names.items() if kind in ("name", "exact")]:
            eponym = _EPONYM.fullmatch(text)
            if eponym and eponym[2].lower() in language.rules.get("disease_heads", ()):
                names.setdefault(eponym[1], "eponym")
    return names


@cache
def _rewordings(language: Language) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(one), other) for one, other in language.rules.get("rewordings", ())]


def _is_lowered_acronym(text: str, names: Mapping[str, str], language: Language) -> bool:
    """Whether an everyday word is made of the letters of a longer name that does not hold it."""
    if len(text) > _LONGEST_ACRONYM or not text.isalpha() or names[text] == "name":
        return False
    if not text.islower() or language.lemma(text) not in language.common_words:
        return False
    # A name may spell the acronym out: "COLD (chronic obstructive lung disease)".
    longer = [re.sub(rf"^{text} [(-]\W*", "", name.lower()) for name in names if " " in name]
    letters = re.compile(".*".join(text))
    return any(map(letters.match, longer)) and not any(text in name.split() for name in longer)


def _save_vocabulary(
    folder: Path, language: Language, in_names: Counter[str], in_definitions: Counter[str]
) -> None:
    uses: dict[str, list[int]] = {}
    for word, count in (in_names + in_definitions).items():
        row = uses.setdefault(language.lemma(word), [0, 0, 0])
        row[0] += in_names[word]
        row[1] += count
        row[2] += count * word.islower()
    lemmas = sorted(lemma for lemma in uses if lemma.isalpha())
    (folder / "vocabulary.txt").write_text("\n".join(lemmas), encoding="utf-8")
    counts = np.array([uses[lemma] for lemma in lemmas] or [[0, 0, 0]], np.int32)
    columns.save_arrays(folder, uses=counts)


def _save_degrees(folder: Path, store: Store) -> None:
    steps = [step for step in store.schema.steps if step.relation not in _HIERARCHY]
    degree, children, parents = np.zeros((3, len(store.catalog)), np.int32)
    for first in range(0, len(degree), _NODES_AT_ONCE):
        keys = np.arange(first, min(first + _NODES_AT_ONCE, len(degree)))
        counts = store.degrees(keys, [UP, DOWN, *steps])
        parents[keys], children[keys] = counts[:, :2].T
        degree[keys] = counts[:, 2:].sum(axis=1)
    types, placed = store.catalog.type_codes, parents + children > 0
    ordered = 2 * np.bincount(types, placed) > np.bincount(types)
    own = np.array([id.startswith(_OWN) for id in store.catalog.table["id"].to_pylist()], bool)
    outlying = ordered[types] & ~placed
    columns.save_arrays(folder, degree=degree, children=children, outlying=outlying, own=own)
