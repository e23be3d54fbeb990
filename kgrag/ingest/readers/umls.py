"""A licensed copy of the UMLS Metathesaurus: MRCONSO, and MRSTY, MRREL and MRDEF beside it."""

from __future__ import annotations

import string
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from kgrag.core import progress
from kgrag.core.errors import InputError
from kgrag.core.facts import Synonym
from kgrag.core.settings import shipped_yaml
from kgrag.ingest import ids
from kgrag.ingest.fetching import local_copy
from kgrag.ingest.reading import Reading
from kgrag.ingest.support import Support
from kgrag.io import files

_FIELDS = {"MRCONSO": 18, "MRREL": 16, "MRSTY": 6, "MRDEF": 8, "MRDOC": 4}
_WITHDRAWN = frozenset("OEY")


class _Atom(NamedTuple):
    """The fields of an MRCONSO row that are used."""

    cui: str
    language: str
    preferred: tuple[bool, bool, bool]
    source: str
    term_type: str
    code: str
    text: str


@cache
def _rules() -> dict[str, Any]:
    return dict(shipped_yaml("formats", "umls.yaml"))


def read(reading: Reading) -> None:
    """Read the concepts and relations that pass the recipe's filters."""
    _Metathesaurus(reading).read()


class _Metathesaurus:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._draft = reading, reading.draft
        folder = reading.path if reading.path.is_dir() else reading.path.parent
        self._folder = folder / "META" if (folder / "META").is_dir() else folder
        self._sources = set(reading.listed("sources"))
        self._keys: dict[str, int] = {}
        self._in_hpo: set[int] = set()
        self._inverses: dict[str, str] = {}
        self._dropped = Counter[str]()

    def read(self) -> None:
        if not self._parts("MRCONSO"):
            raise InputError(f"{self._folder} has no MRCONSO.RRF. Name UMLS's META folder.")
        self._draft.declared["relations"] = _rules()["declared"] | self._draft.declared["relations"]
        for _, value, kind, explanation, *_ in self._rows("MRDOC"):
            if kind == "rela_inverse":
                self._inverses[value] = explanation
            elif value == "umls.release.name":
                self._reading.found_version(explanation)
        self._read_concepts(self._read_types())
        self._read_definitions()
        self._read_relations()
        self._retype_by_use()
        for what, count in self._dropped.items():
            self._reading.drop(what, count=count)

    def _parts(self, name: str) -> list[Path]:
        """A table's file, or its parts as the full release splits it: MRREL.RRF.aa.gz, …"""
        found = list(self._folder.glob(f"{name}.RRF.a*"))
        if (whole := local_copy(self._folder, f"{name}.RRF")) and whole not in found:
            return [whole]
        parts = sorted({files.plain_name(path): path for path in found}.items())
        for letter, (part, _) in zip(string.ascii_lowercase, parts, strict=False):
            if part != (expected := f"{name}.RRF.a{letter}"):
                raise InputError(f"{self._folder} has {part}, but not {expected}. Add it.")
        return [path for _, path in parts]

    def _rows(self, name: str) -> Iterator[list[str]]:
        """A file's rows, or none if it is not there. Each ends with an empty field."""
        if not (parts := self._parts(name)):
            if name == "MRREL":
                self._reading.warn(f"{self._folder} has no MRREL.RRF, so the graph has no edges.")
            if name != "MRDOC":
                self._draft.report.add("notes", "UMLS files that are not there", f"{name}.RRF")
            return
        width = _FIELDS[name] + 1
        path, size = parts[0], sum(part.stat().st_size for part in parts)
        with (
            progress.task(f"Reading {path.name}", size) as advance,
            files.open_parts(parts, advance) as lines,
        ):
            for number, line in enumerate(lines, 1):
                if len(fields := line.split("|")) == width:
                    yield fields
                elif line.strip():
                    raise InputError(
                        f"{path}, line {number}: it has {len(fields) - 1} fields that end in '|', "
                        f"and a row of {name} has {width - 1}. The file may be cut short."
                    )

    def _read_types(self) -> dict[str, str]:
        """The type of each concept that passes the filter. With no filter, every CUI has one."""
        wanted = {given.casefold() for given in self._reading.listed("semantic_types")}
        if wanted and not self._parts("MRSTY"):
            raise InputError(f"{self._folder} has no MRSTY.RRF, which 'semantic_types' needs.")
        order = [*_rules()["types"], "concept"]
        ranks = {tui: order.index(kind) for kind, tuis in _rules()["types"].items() for tui in tuis}
        best: dict[str, int] = {}
        for cui, tui, _, name, *_ in self._rows("MRSTY"):
            if not wanted or tui.casefold() in wanted or name.casefold() in wanted:
                best[cui] = min(best.get(cui, len(order)), ranks.get(tui, len(order) - 1))
        types = {cui: order[rank] for cui, rank in best.items()}
        return types if wanted else defaultdict(lambda: "concept", types)

    def _atoms(self) -> Iterator[_Atom]:
        languages = {given.upper() for given in self._reading.listed("languages", ["ENG"])}
        for row in self._rows("MRCONSO"):
            if row[1] not in languages:
                self._dropped["names in other languages"] += 1
            elif self._passes(row[11], row[16], "names"):
                preferred = row[2] == "P", row[4] == "PF", row[6] == "Y"
                yield _Atom(row[0], row[1], preferred, row[11], row[12], row[13], row[14])

    def _passes(self, source: str, suppress: str, what: str) -> bool:
        if suppress in _WITHDRAWN:
            self._dropped[f"{what} that are withdrawn"] += 1
        elif self._sources and source not in self._sources:
            self._dropped[f"{what} from other sources"] += 1
        else:
            return True
        return False

    def _read_concepts(self, types: dict[str, str]) -> None:
        draft, vocabularies = self._draft, _rules()["vocabularies"]
        for cui, group in groupby(self._atoms(), itemgetter(0)):
            try:
                kind = types[cui]
            except KeyError:
                self._dropped["concepts of other semantic types"] += 1
                continue
            atoms = list(group)
            # A subset may lack the preferred name, and then the nearest thing to it serves.
            name = max(atoms, key=lambda atom: (atom.language == "ENG", atom.preferred))
            key = self._keys[cui] = draft.node(f"UMLS:{cui}", kind, name.text)
            draft.add_synonyms(key, (_synonym(atom) for atom in atoms if atom is not name))
            codes = {(vocabularies[a.source], a.code) for a in atoms if a.source in vocabularies}
            # Loose, since one code of a source can be split over several concepts.
            others = (
                ids.prefixed(*pair) for pair in sorted(codes) if pair[1] not in ("", "NOCODE")
            )
            draft.add_xrefs(key, others, loose=True)
            if any(atom.source == "HPO" for atom in atoms):
                self._in_hpo.add(key)

    def _read_definitions(self) -> None:
        foreign = tuple(language for language in _rules()["languages"] if language != "ENG")
        for cui, _, _, _, source, text, suppress, *_ in self._rows("MRDEF"):
            # The file has no language, but a translated source is named like MSHSPA.
            usable = cui in self._keys and not source.endswith(foreign)
            if usable and self._passes(source, suppress, "definitions"):
                self._draft.definitions.setdefault(self._keys[cui], text)

    def _read_relations(self) -> None:
        keys, dropped, add = self._keys, self._dropped, self._draft.edge
        meaning = cache(self._meaning)
        for row in self._rows("MRREL"):
            subject, object_ = keys.get(row[4]), keys.get(row[0])
            if subject is None or object_ is None:
                dropped["relations of concepts that are left out"] += 1
            elif subject == object_:
                dropped["relations of a concept to itself"] += 1
            elif not (meant := meaning(row[3], row[7], row[10])):
                dropped["relations of other kinds"] += 1
            elif self._passes(row[10], row[14], "relations"):
                relation, reverse, support = meant
                if reverse:
                    subject, object_ = object_, subject
                add(subject, relation, object_, support)

    def _meaning(self, rel: str, rela: str, source: str) -> tuple[str, bool, Support] | None:
        """A row's relation, whether it runs from CUI1 to CUI2, and its support; None to drop it."""
        stated, reverse = _listed_relations().get(rela or rel) or self._own_relation(rela or rel)
        relation = stated.removeprefix("not ")
        wanted = self._reading.listed("relations")
        if rel in _rules()["ignored"] or (wanted and not {relation, rela, rel} & set(wanted)):
            return None
        if rela and self._inverses.get(rela) == rela:
            self._draft.declare_symmetric(relation)
        return relation, reverse, Support((source,), negated=stated != relation)

    def _own_relation(self, name: str) -> tuple[str, bool]:
        """Of a name and its inverse, the one that both are stored under."""
        guessed = f"has_{name.removesuffix('_of')}" if name.endswith("_of") else name
        inverse = self._inverses.get(name, guessed)
        chosen = min(name, inverse, key=lambda n: (not n.startswith("has_"), n.endswith("_by"), n))
        return chosen.lower(), chosen != name

    def _retype_by_use(self) -> None:
        """UMLS's types do not tell a disease from a feature: both can be Disease or Syndrome."""
        draft = self._draft
        edges = np.frombuffer(draft.edges, np.int32).reshape(-1, 4)
        features = edges[edges[:, 1] == draft.relations.get("has_phenotype", -1)]
        own = set(self._keys.values())
        for key in own & {*self._in_hpo, *np.unique(features[:, 2]).tolist()}:
            if draft.types[key] == "disease":
                draft.types[key] = "phenotype"
        for key in own.intersection(np.unique(features[:, 0]).tolist()):
            if draft.types[key] == "phenotype":
                draft.types[key] = "disease"


@cache
def _listed_relations() -> dict[str, tuple[str, bool]]:
    return {
        name: (relation, reverse)
        for relation, pairs in _rules()["relations"].items()
        for forward, inverse in pairs
        for name, reverse in ((inverse, True), (forward, False))
    }


def _synonym(atom: _Atom) -> Synonym:
    rules, kind = _rules(), "exact"
    if atom.term_type in rules["abbreviations"]:
        kind = "abbreviation"
    elif atom.source in rules["lay_sources"]:
        kind = "lay"
    return Synonym(atom.text, kind, rules["languages"].get(atom.language, atom.language.lower()))
