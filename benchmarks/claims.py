"""How many corrupted claims `verify` catches, and how many true ones it flags, on `biomed`.

A wording is a line `KIND | FACTS | TEXT`. Its letters are filled with random nodes that have the
facts' edges, which gives a true text. Each true text is then corrupted:
    entity     one name is replaced by a node of its type that lacks the edge
    relation   the names are those of an edge of another relation
    direction  the two names change places (not for `mutual` wordings, which allow it)
`denied` wordings deny a recorded edge, and `invented` ones add something made up to it.
A text passes if some claim in it is supported, and none is unsupported or contradicted.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import networkx as nx

import kgrag
from benchmarks.measuring import print_table
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store

WORDINGS = Path(__file__).parent / "wordings"
CORRUPTIONS = ("entity", "relation", "direction", "negation", "invented")
TRIES = 200
# A wording of the first relation is often just as true of the others, so they do not corrupt it:
# a drug that palliates a disease "is used for" it, an over-expressed gene "is expressed", and many
# biological processes are pathways by name.
STILL_TRUE = {
    "treats": ("palliates",),
    "participates_in": ("actively_involved_in",),
    "expressed_in": ("overexpressed_in",),
    "has_phenotype": ("has_mode_of_inheritance", "has_clinical_course", "has_attribute"),
}

Fact = tuple[str, str, str]


class Wording(NamedTuple):
    kind: str
    facts: list[Fact]
    text: str


class Case(NamedTuple):
    kind: str
    text: str


def read_wordings(path: Path) -> list[Wording]:
    wordings = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            kind, facts, text = (part.strip() for part in line.split("|", 2))
            triples = [tuple(fact.split()) for fact in facts.split(";")]
            wordings.append(Wording(kind, triples, text.replace("\\n", "\n")))
    return wordings


class Sampler:
    """Draws true and false facts from a graph's edge table, without the check's own search."""

    def __init__(self, store: Store, seed: int) -> None:
        self.store, self.random = store, random.Random(seed)
        self.names = store.catalog.table["name"].to_pylist()
        self.types = store.catalog.type_codes.tolist()
        self.pairs = cache(self._pairs)
        self.ends = cache(self._ends)
        self.hierarchy = nx.DiGraph(self.pairs("subclass_of"))
        self.namesakes = defaultdict(set)
        for key, name in enumerate(self.names):
            self.namesakes[name.lower()].add(key)

    def _pairs(self, relation: str) -> list[tuple[int, int]]:
        edges = self.store.scan(relation)
        columns = (edges[name].to_pylist() for name in ("subject", "object", "negated"))
        return [(one, other) for one, other, negated in zip(*columns, strict=True) if not negated]

    def _ends(self, relation: str, side: int) -> Mapping[int, list[int]]:
        ends = defaultdict(list)
        for pair in self.pairs(relation):
            ends[pair[side]].append(pair[1 - side])
        return ends

    def fill(self, facts: list[Fact]) -> dict[str, int]:
        """Distinct nodes for the letters, such that every fact is an edge."""
        for _ in range(TRIES * 10):
            keys: dict[str, int] = {}
            for one, relation, other in facts:
                if one in keys:
                    options = [
                        (keys[one], end) for end in self.ends(relation, 0).get(keys[one], ())
                    ]
                    options = [pair for pair in options if keys.get(other, pair[1]) == pair[1]]
                elif other in keys:
                    ends = self.ends(relation, 1).get(keys[other], ())
                    options = [(end, keys[other]) for end in ends]
                else:
                    options = self.pairs(relation)
                if not options:
                    break
                keys[one], keys[other] = self.random.choice(options)
            else:
                if len({self.names[key].lower() for key in keys.values()}) == len(keys):
                    return keys
        raise ValueError(f"The graph has no nodes for {facts}.")

    def could_hold(self, one: int, relation: str, other: int) -> bool:
        """Whether these names, or subtypes of them, have the edge."""
        ones, others = self._below(one), self._below(other)
        if relation == "subclass_of":
            return bool(self.namesakes[self.names[one].lower()] & others)
        sides = (0, 1) if self.store.schema.relation(relation).symmetric else (0,)
        return any(
            not others.isdisjoint(self.ends(member, side).get(key, ()))
            for member in self.store.schema.family(relation)
            for side in sides
            for key in ones
        )

    def _below(self, key: int) -> set[int]:
        keys = self.namesakes[self.names[key].lower()]
        return keys.union(*(nx.ancestors(self.hierarchy, k) for k in keys if k in self.hierarchy))

    def other_entity(self, facts: list[Fact], keys: dict[str, int]) -> dict[str, int] | None:
        one, relation, other = self.random.choice(facts)
        side = self.random.randrange(2)
        for _ in range(TRIES):
            letter, key = (one, other)[side], self.random.choice(self.pairs(relation))[side]
            changed = keys | {letter: key}
            fresh = self.types[key] == self.types[keys[letter]] and key not in keys.values()
            if fresh and not self.could_hold(changed[one], relation, changed[other]):
                return changed
        return None

    def other_relation(self, wording: Wording, keys: dict[str, int]) -> dict[str, int] | None:
        """Names that another relation joins: one between the same types, if the graph has one."""
        one, relation, other = wording.facts[0]
        said_outright = relation == "treats" and " treat" in wording.text
        spared = (
            *self.store.schema.family(relation),
            *(() if said_outright else STILL_TRUE.get(relation, ())),
        )
        kinds = [self.store.type_names[self.types[keys[letter]]] for letter in (one, other)]
        signatures = [
            s
            for s in self.store.schema.signatures
            if s.subject == kinds[0] and s.edges > TRIES and s.relation != "close_match"
            if s.relation not in spared
        ]
        rivals = [s for s in signatures if s.object == kinds[1]] or signatures
        for _ in range(TRIES if rivals else 0):
            pair = self.random.choice(self.pairs(self.random.choice(rivals).relation))
            if not self.could_hold(pair[0], relation, pair[1]):
                return dict(zip((one, other), pair, strict=True))
        return None

    def cases(self, wording: Wording) -> Iterator[Case]:
        keys = self.fill(wording.facts)
        filled: dict[str, dict[str, int] | None] = {
            wording.kind.replace("denied", "negation"): keys
        }
        if wording.kind in ("true", "mutual"):
            filled = {"true": keys, "entity": self.other_entity(wording.facts, keys)}
            one, relation, other = wording.facts[0]
            if len(wording.facts) == 1:
                filled["relation"] = self.other_relation(wording, keys)
            if wording.kind == "true" and not self.could_hold(keys[other], relation, keys[one]):
                filled["direction"] = keys | {one: keys[other], other: keys[one]}
        for kind, chosen in filled.items():
            if chosen is not None:
                names = {letter: self.names[key] for letter, key in chosen.items()}
                yield Case(kind, wording.text.format(**names))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sets", nargs="*", default=["held-out"], help="files in wordings/")
    parser.add_argument("--draws", type=int, default=5, help="fillings of each wording")
    parser.add_argument("--errors", action="store_true", help="print each miss; for study sets")
    arguments = parser.parse_args()
    engine, rows = kgrag.Engine.open("biomed"), []
    sampler = Sampler(open_store("biomed"), seed=0)
    for name in arguments.sets:
        total, flagged = Counter(), Counter()
        for wording in read_wordings(WORDINGS / f"{name}.txt") * arguments.draws:
            for kind, text in sampler.cases(wording):
                claims = engine.verify(text).claims
                failed = [claim for claim in claims if claim.failed]
                passed = not failed and any(claim.status == "supported" for claim in claims)
                total[kind] += 1
                flagged[kind] += not passed
                if arguments.errors and passed != (kind == "true"):
                    print(f"{kind}: {text!r}", *(claim.reason for claim in failed), sep="\n    ")
        for counter in (total, flagged):
            counter["all"] = sum(counter[kind] for kind in CORRUPTIONS)
        kinds = ("true", "all", *CORRUPTIONS)
        rows.append([name, *(f"{flagged[k] / max(total[k], 1):.1%} of {total[k]}" for k in kinds)])
    print_table(["Wordings", "True flagged", "Corrupted caught", *CORRUPTIONS], rows)


if __name__ == "__main__":
    main()
