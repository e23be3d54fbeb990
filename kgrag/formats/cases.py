"""Patients from files: a note, a folder of them, a phenopacket or a FHIR bundle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from kgrag.core.errors import InputError
from kgrag.core.mention import Case, Profile
from kgrag.formats.fhir import read_fhir
from kgrag.formats.phenopacket import is_phenopacket, read_phenopackets
from kgrag.io.files import plain_name, read_text
from kgrag.io.nested import parse_json

_TABLES = (".csv", ".tsv", ".parquet", ".xlsx")
_SYSTEM_FILES = {"thumbs.db", "desktop.ini"}


def read_cases(path: str | Path) -> list[Case]:
    """The cases in a file, in standard input ("-"), or in all the files under a folder.

    A folder's file that cannot be read gives a case with a `fault`, and the others go on.
    """
    path = Path(path)
    if not path.is_dir():
        return _read_file(path)
    cases = []
    for file in sorted(path.rglob("*")):
        name = file.relative_to(path)
        hidden = any(part.startswith(".") for part in name.parts)
        if file.is_dir() or hidden or file.name.lower() in _SYSTEM_FILES:
            continue
        try:
            found = _read_file(file)
        except InputError as error:
            found = [Case("", fault=str(error))]
        for case in found:
            within = f"#{case.id}" if len(found) > 1 else ""
            cases.append(replace(case, id=name.as_posix() + within))
    if not cases:
        raise InputError(f"The folder {path} holds no files. Give a folder of notes.")
    return cases


def assembled(
    given: str | Case | None,
    observed: Sequence[str],
    excluded: Sequence[str],
    profile: Profile | None,
    *,
    masked: bool,
) -> Case:
    """One case from its parts. `profile` takes the place of what the case itself gives."""
    case = given if isinstance(given, Case) else Case("patient", given)
    if case.fault:
        raise InputError(case.fault)
    for ids in (observed, excluded):
        if isinstance(ids, str):
            raise InputError(f"Findings must be a list of ids, not the one text {ids!r}.")
    case = replace(
        case,
        observed=(*case.observed, *observed),
        excluded=(*case.excluded, *excluded),
        profile=(profile or Profile()).completed_by(case.profile),
    )
    return _masked(case, case.text) if masked and case.text else case


def _masked(case: Case, note: str) -> Case:
    from kgrag.formats.cohort.sections import mask_sections

    text, headings = mask_sections(note)
    if not text.strip():
        raise InputError(f"Nothing is left of the note without its {', '.join(headings)}.")
    said = f"These sections were hidden: {', '.join(headings)}."
    warning = said if headings else "The note was read whole: no section to mask was found."
    return replace(case, text=text, warnings=(*case.warnings, warning))


def parse_cases(text: str, name: str) -> list[Case]:
    """The cases in the contents of a file of this name."""
    path = Path(name)
    return _parse(text, path.stem, name, is_json=".json" in path.suffixes)


def _read_file(path: Path) -> list[Case]:
    if str(path) == "-":
        return _parse(read_text(path), "note", "Standard input", is_json=False)
    if Path(plain_name(path)).suffix.lower() in _TABLES:
        raise InputError(f"{path} is a table, and would be read as one patient. Use --batch.")
    return parse_cases(read_text(path), str(path))


def _parse(text: str, name: str, place: str, *, is_json: bool) -> list[Case]:
    if not text.strip():
        raise InputError(f"{place} is empty. Give a note, a phenopacket or a FHIR bundle.")
    document = _json(text, place, expected=is_json)
    if document is None:
        return [Case(name, text)]
    return structured_cases(document, name, place)


def structured_cases(document: Any, name: str, place: str) -> list[Case]:
    """The cases in parsed JSON: one object, or a list of them. `place` is for messages."""
    parts = document if isinstance(document, list) else [document]
    try:
        cases = [case for part in parts for case in _structured(part, name, place)]
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        cause = (
            f"the field {error} is missing"
            if isinstance(error, KeyError)
            else "a field has the wrong form"
        )
        raise InputError(
            f"{place} is not a valid phenopacket or FHIR resource: {cause}."
        ) from error
    if not cases:
        raise InputError(f"{place} holds no patient.")
    return cases


def _json(text: str, place: str, *, expected: bool) -> list[Any] | None:
    """The objects in a JSON text; None for a note.

    Broken JSON is never read as a note, since a phenopacket's labels include its diagnosis.
    """
    if not expected and not "".join(text[:200].split()).lstrip("[").startswith('{"'):
        if "phenotypicFeatures:" in text:
            raise InputError(f"{place} is a phenopacket in YAML. Convert it to JSON.")
        return None
    try:
        document = parse_json(text)
    except ValueError as error:
        raise InputError(
            f"{place} is not valid JSON: {error}. For JSON Lines, use --batch."
        ) from error
    return document if isinstance(document, list) else [document]


def _structured(document: Any, name: str, place: str) -> list[Case]:
    if isinstance(document, dict) and "resourceType" in document:
        return list(read_fhir(document, name))
    if isinstance(document, dict) and is_phenopacket(document):
        return list(read_phenopackets(document, name))
    raise InputError(
        f"{place} is JSON, but neither a phenopacket nor a FHIR resource. For rows, use --batch."
    )
