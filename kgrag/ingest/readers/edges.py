"""Tables with a row for each edge: plain ones, and KGX."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from kgrag.core.errors import InputError
from kgrag.core.schema import Schema, identifier
from kgrag.ingest import ids
from kgrag.ingest.draft import Mention
from kgrag.ingest.readers import cells
from kgrag.ingest.reading import Reading
from kgrag.ingest.support import ORIGINS, UNCOUNTED_PATIENTS, Support, encode
from kgrag.io.nested import parse_json
from kgrag.io.tables import Table, TableRow

_ENDS = ("subject", "object")
_LISTS = ("sources", "publications")
_EXPORTED = tuple(cells.EXPORTED + name for name in ("relation", "dates", "origin", "qualifiers"))
_MEASURES = ("count", "total", "percentage", "quotient")
_REMEMBERED_STATEMENTS = 10_000


def _rules() -> dict[str, Any]:
    return dict(cells.rules()["edges"])


def _end_roles(end: str, word: str) -> dict[str, list[str]]:
    suffixes = _rules()["suffixes"]
    return {end: [word]} | {
        f"{end}_{part}": [f"{word}_{s}" for s in suffixes[part]] for part in suffixes
    }


@cache
def known_columns() -> frozenset[str]:
    """Every column name that has a meaning here."""
    rules = _rules()
    ends = [_end_roles(end, word) for end in _ENDS for word in rules["ends"][end]]
    groups = [names for roles in (*ends, rules["roles"]) for names in roles.values()]
    return frozenset().union(*groups, *(rules[name] for name in _LISTS))


def _has_end(roles: Collection[str], end: str) -> bool:
    return any(role in roles for role in (end, f"{end}_id", f"{end}_name"))


def _roles(columns: Collection[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """Each role's column. One end's columns share their word, as `head` and `head_id` do."""
    roles = dict(chosen)
    for end in _ENDS:
        for word in _rules()["ends"][end]:
            tried = cells.assign(_end_roles(end, word), columns, roles)
            if _has_end(tried, end):
                roles = tried
                break
    if {"count", "total"} <= set(columns) - set(roles.values()):  # Either alone may be anything.
        roles = {"count": "count", "total": "total"} | roles
    return cells.assign(_rules()["roles"], columns, roles)


def fits(columns: Collection[str]) -> bool:
    """Whether a table with these columns has both ends of an edge."""
    roles = _roles(columns, {})
    return all(_has_end(roles, end) for end in _ENDS)


def read(reading: Reading) -> None:
    """Read edges. Columns that have no role become qualifiers."""
    all_roles = [*_end_roles("subject", ""), *_end_roles("object", ""), *_rules()["roles"], *_LISTS]
    chosen = cells.chosen_columns(reading, all_roles)
    with reading.table(known_columns() | set(chosen.values())) as table:
        table.require(*chosen.values())
        edges = _EdgeRows(reading, table, _roles(table.columns, chosen))
        for row in cells.rows(reading, table):
            try:
                edges.add(row)
            except ValueError as error:
                raise table.error(row, str(error)) from None


class _End(NamedTuple):
    """One end of a relation: the types that it allows, and the keys of the cells met there."""

    name: str
    likely_types: tuple[str, ...]
    met: dict[object, int]


class _EdgeRows:
    """Adds the rows of one table to the draft."""

    def __init__(self, reading: Reading, table: Table, roles: Mapping[str, str]) -> None:
        self._reading, self._draft, self._roles = reading, reading.draft, roles
        self._schema = Schema(declared=reading.draft.declared)
        self._renamed = {identifier(k): v for k, v in reading.mapping("rename").items()}
        self._relations: dict[str, str] = {}
        self._path = table.path
        self._doubted: set[str] = set()
        missing = [end for end in _ENDS if not _has_end(roles, end)]
        if "relation" not in roles and "relation" not in reading.options:
            missing.append("relation")
        if missing:
            raise _no_column(table, missing)
        free = [column for column in table.columns if column not in roles.values()]
        self._lists = {
            role: [roles[role]] if role in roles else [c for c in _rules()[role] if c in free]
            for role in _LISTS
        }
        # An edge's own id says nothing about it, and would keep its repeats from looking alike.
        used = {"id", *_EXPORTED, *self._lists["sources"], *self._lists["publications"]}
        self._others = [column for column in free if column not in used]
        # Most rows repeat the cells of earlier ones, which are therefore read only once.
        ends = {end: [c for role, c in roles.items() if role.startswith(end)] for end in _ENDS}
        self._end_cells = [itemgetter(*columns) for columns in ends.values()]
        self._met: dict[tuple[str, tuple[str, ...]], dict[object, int]] = {}
        unread = {*ends["subject"], *ends["object"], *({"id"} - set(roles.values()))}
        self._stating = [column for column in table.columns if column not in unread]
        self._statement = lru_cache(_REMEMBERED_STATEMENTS)(self._read_statement)

    def add(self, row: TableRow) -> None:
        stated = tuple([row.cells[name] for name in self._stating])
        relation, support, ends = self._statement(stated)
        keys = []
        for (end, likely, met), own_cells in zip(ends, self._end_cells, strict=True):
            if (key := met.get(written := own_cells(row.cells))) is None:
                key = met[written] = self._end(row, end, likely)
            keys.append(key)
        self._draft.edge(keys[0], relation, keys[1], support)

    def _read_statement(self, stated: Sequence[str]) -> tuple[str, Support, list[_End]]:
        """What a row says of its two ends."""
        row = dict(zip(self._stating, stated, strict=True))
        relation = row.get(cells.EXPORTED + "relation") or self._relation(row)
        declared, ends = self._schema.relations.get(relation), []
        for end in _ENDS:
            likely = getattr(declared, f"{end}s") if declared else ()
            ends.append(_End(end, likely, self._met.setdefault((end, likely), {})))
        return relation, self._support(row), ends

    def _cell(self, row: Mapping[str, str], role: str) -> str:
        """The role's cell, or else the value that the recipe gives to every row."""
        return row.get(self._roles.get(role, ""), "") or str(self._reading.options.get(role, ""))

    def _relation(self, row: Mapping[str, str]) -> str:
        words = self._cell(row, "relation")
        if words not in self._relations:
            if not words:
                raise ValueError("it has no relation.")
            name = self._relations[words] = identifier(self._renamed.get(identifier(words), words))
            wording = " ".join(words.lower().split())
            # A name has no hyphens or apostrophes, and the user's words may.
            plain = ids.is_id(words) or "_" in words or wording.replace(" ", "").isalnum()
            if not plain and name == identifier(words) and name not in self._schema.relations:
                self._draft.declared["relations"].setdefault(name, {"forward": wording})
        return self._relations[words]

    def _end(self, row: TableRow, end: str, likely: tuple[str, ...]) -> int:
        whole, code, name = (self._cell(row.cells, end + part) for part in ("", "_id", "_name"))
        if whole and not code and (name or ids.is_id(whole)):
            code = whole
        name = cells.name(name or ("" if whole == code else whole))
        if not (code or name):
            raise ValueError(f"it has no {end}.")
        kind = cells.node_type(self._cell(row.cells, f"{end}_type"))
        place = f"{self._path}, line {row.line}"
        cells.doubt_date(self._reading, name, place)
        mention = Mention(name or (None if ids.is_id(code) else code), kind, likely, place)
        return self._mention(code or name, mention)

    def _mention(self, text: str, mention: Mention) -> int:
        draft = self._draft
        if ids.is_id(text):
            return draft.mention(ids.curie(text), mention)
        # Each use of a name with no type is looked up apart: it may be a disease in one relation
        # and a side effect in another, or a gene in capitals and a word without them.
        use = "+".join((*mention.likely_types, text)) if text == mention.name else None
        own_id = ids.local(text, mention.type or use)
        key = draft.mention(own_id, mention._replace(bare_id=ids.local(text)))
        draft.note_spelling(key, mention.name)
        return key

    def _support(self, row: Mapping[str, str]) -> Support:
        sources = [s for column in self._lists["sources"] for s in cells.listed(row[column], "|;")]
        dates = cells.listed(row.get(cells.EXPORTED + "dates", ""))
        self._draft.dates.update({s: d for s, d in zip(sources, dates, strict=False) if d != "-"})
        cited = {
            p for column in self._lists["publications"] for p in cells.publications(row[column])
        }
        confidence = cells.number(self._cell(row, "confidence"), "confidence")
        if confidence is not None and not 0 < confidence <= 1:
            raise ValueError(
                f"the confidence {confidence:g} is not above 0 and at most 1. "
                "For another scale, call the column 'score'."
            )
        origin = row.get(cells.EXPORTED + "origin") or None
        if origin not in (None, *ORIGINS):
            raise ValueError(f"the origin {origin!r} is none of {', '.join(ORIGINS)}.")
        qualifiers: dict[str, Any] = {column: row[column] for column in self._others}
        qualifiers["score"] = cells.number(self._cell(row, "score"), "score")
        qualifiers |= _exported_qualifiers(row)
        frequency, patients = self._frequency(row, qualifiers)
        denied = self._is_denied(row, qualifiers)
        sex = self._cell(row, "sex")
        return Support(
            sources=tuple(sorted(set(filter(cells.given, sources)))) or (self._reading.name,),
            negated=denied or frequency == 0,
            publications=tuple(sorted(cited)),
            urls=tuple(cells.listed(self._cell(row, "urls"))),
            origin=origin,
            confidence=confidence,
            frequency=frequency,
            patients=patients or UNCOUNTED_PATIENTS,
            onset=self._cell(row, "onset") or None,
            sex=cells.rules()["sexes"].get(sex.lower(), sex) or None,
            qualifiers=encode(qualifiers),
        )

    def _frequency(
        self, row: Mapping[str, str], qualifiers: dict[str, Any]
    ) -> tuple[float | None, int | None]:
        """The share of patients, from their counts if those are given, and how many there were."""
        count, total, percentage, quotient = (
            cells.number(self._cell(row, role).removesuffix("%"), role) for role in _MEASURES
        )
        stated = cells.frequency(self._cell(row, "frequency"), qualifiers)
        if count is not None and total:
            if not 0 <= count <= total:
                raise ValueError(f"the count {count:g} is not from 0 to the total, {total:g}.")
            return round(count / total, 4), round(total)
        if count:
            qualifiers[self._roles["count"]] = count
        shares = (stated, quotient, percentage and percentage / 100, 0.0 if count == 0 else None)
        share = next((share for share in shares if share is not None), None)
        if share is not None and not 0 <= share <= 1:
            raise ValueError(f"the share of patients, {share:.0%}, is not from 0 to 100%.")
        return share, None

    def _is_denied(self, row: Mapping[str, str], qualifiers: dict[str, Any]) -> bool:
        """Whether a row says that its edge does not hold. A cell that might gets a warning."""
        rules, affirmed = _rules(), self._cell(row, "affirmed")
        denied = cells.truth(self._cell(row, "negated"), self._roles.get("negated", "negated"))
        denied |= cells.given(affirmed) and not cells.truth(affirmed, self._roles["affirmed"])
        for column in self._others:
            words = {word.lower().replace("_", " ") for word in cells.listed(row[column], "|;")}
            says_no = words.intersection(rules["denials"])
            if column in rules["deciding"]:
                says_no |= words.intersection(rules["negatives"])
            flagged = words & {*cells.rules()["true"]} and any(
                part in column for part in rules["doubtful"]
            )
            if says_no and column in rules["qualifying"]:
                denied = True
                if words == says_no:
                    del qualifiers[column]
            elif (says_no or flagged or (column, row[column]) == ("count", "0")) and (
                column not in self._doubted
            ):
                self._doubted.add(column)
                self._reading.warn(
                    f"the column {column!r} has {row[column]!r}, which was kept as a qualifier. "
                    "If such rows deny their edges, say so in a column called 'negated'."
                )
        return denied


def _exported_qualifiers(row: Mapping[str, str]) -> dict[str, Any]:
    found = parse_json(row.get(cells.EXPORTED + "qualifiers") or "{}")
    if not isinstance(found, dict):
        raise ValueError(f"{cells.EXPORTED}qualifiers must hold a JSON object.")
    return found


def _no_column(table: Table, missing: list[str]) -> InputError:
    usual = _rules()["ends"] | {"relation": _rules()["roles"]["relation"]}
    wanted = "; ".join(f"the {role} ({', '.join(usual[role][:4])})" for role in missing)
    return InputError(
        f"{table.path} has no column for {wanted}. Its columns are: {', '.join(table.columns)}. "
        "Rename them in its header, or name them under 'columns' in a recipe."
    )
