"""FHIR R4 bundles. What is coded in HPO is taken by its id, and the rest is read as a note."""

from __future__ import annotations

import base64
import html
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Literal

from kgrag.core.errors import InputError
from kgrag.core.mention import Case, Profile
from kgrag.formats.bundles import Bundle, Dossier, Resource

_HPO_ID = re.compile(r"(?:HP[:_])?(\d{7})")
_HPO_SYSTEM = re.compile(r"human-phenotype-ontology|hpo\.jax\.org|/hp(\.owl|\.obo|o)?/?$")
_NUMBER = re.compile(r"-?\d*\.?\d+(e[+-]?\d+)?", re.IGNORECASE)
_SEXES: dict[str, Literal["female", "male"]] = {"female": "female", "male": "male"}
_VOID = {"entered-in-error", "cancelled"}
_TAKEN = {"active", "in-progress", "unknown"}
# HL7's interpretations, with LOINC's and SNOMED CT's codes for "absent".
_NEGATIVE = {"NEG", "ND", "N", "LA9634-2", "260385009", "2667000"}
_FLAGS = {"H": "high", "HH": "high", "HU": "high", "L": "low", "LL": "low", "LU": "low"}
_DATES = ("effectiveDateTime", "recordedDate", "onsetDateTime", "authoredOn", "issued", "date")
_MEDICATIONS = ("MedicationStatement", "MedicationRequest", "MedicationAdministration")
_NOTHING_CLINICAL = {"Patient", "Medication", "Encounter", "Practitioner", "Organization"}


def read_fhir(document: Resource, name: str) -> Iterator[Case]:
    """One case for each patient in a bundle, or the case in a single resource."""
    bundle = Bundle(document)
    dossiers, unclaimed = bundle.dossiers()
    strays = sum(resource["resourceType"] not in _NOTHING_CLINICAL for resource in unclaimed)
    for dossier in dossiers:
        yield _Chart(bundle, dossier, strays).case(name)


def _keyword(value: object) -> str:
    return str(value).strip().lower()


def _day(written: str) -> date:
    """The day of a FHIR date, which may have a time, or be only a year or a month."""
    try:
        return date.fromisoformat(f"{written}-01-01"[:10])
    except ValueError:
        raise InputError(f"The date {written!r} is not of FHIR's form, like 2025-03-01.") from None


def _codes(*concepts: Resource | None) -> set[str]:
    return {c.get("code", "") for concept in concepts for c in (concept or {}).get("coding", ())}


def _words(concept: Resource | None) -> str:
    concept = concept or {}
    shown = (coding["display"] for coding in concept.get("coding", ()) if "display" in coding)
    return re.sub(r" \((finding|disorder)\)$", "", concept.get("text") or next(shown, ""))


def _hpo_ids(concept: Resource | None) -> list[str]:
    return [
        f"HP:{number[1]}"
        for coding in (concept or {}).get("coding", ())
        if (number := _HPO_ID.fullmatch(code := coding.get("code", "")))
        and (code.startswith("HP") or _HPO_SYSTEM.search(coding.get("system", "")))
    ]


def _plain(markup: str) -> str:
    lines = re.sub(r"(?i)</(p|div|li|tr|h\d)>|<br\s*/?>", "\n\n", markup)
    return html.unescape(re.sub(r"<[^<>]*>", " ", lines)).strip()


class _Chart:
    """Gathers what one patient's resources say."""

    def __init__(self, bundle: Bundle, dossier: Dossier, strays: int) -> None:
        self._bundle, self._patient, self._resources = bundle, dossier.patient, dossier.resources
        self._lines: list[str] = []
        self._family: list[str] = []
        self._ids: dict[bool, list[str]] = {True: [], False: []}
        self._medicines: list[str] = []
        self._allergies: list[str] = []
        self._unread = +Counter({"resources that name no patient": strays})

    def case(self, name: str) -> Case:
        readers = {
            "Condition": self._condition,
            "Observation": self._observation,
            "FamilyMemberHistory": self._relative,
            "AllergyIntolerance": self._allergy,
            "DocumentReference": self._document,
            "DiagnosticReport": self._document,
            "Composition": self._composition,
            **dict.fromkeys(_MEDICATIONS, self._medication),
        }
        for resource in self._resources:
            kind = resource["resourceType"]
            if kind in readers:
                if _VOID.isdisjoint(
                    {_keyword(resource.get("status")), *self._verification(resource)}
                ):
                    readers[kind](resource)
            elif kind not in _NOTHING_CLINICAL:
                self._unread[kind] += 1
        gender = _SEXES.get(_keyword(self._patient.get("gender")))
        profile = Profile(
            age=self._age(),
            sex=gender,
            medicines=tuple(dict.fromkeys(filter(None, self._medicines))),
            allergies=tuple(dict.fromkeys(filter(None, self._allergies))),
        )
        unread = ", ".join(f"{count} {kind}" for kind, count in sorted(self._unread.items()))
        return Case(
            id=str(self._patient.get("id") or name),
            text="\n\n".join(filter(None, self._lines + self._family)) or None,
            observed=tuple(dict.fromkeys(self._ids[True])),
            excluded=tuple(dict.fromkeys(self._ids[False])),
            profile=profile,
            warnings=(f"These parts of the bundle were not read: {unread}.",) * bool(unread),
        )

    def _age(self) -> float | None:
        """The age at the latest date in the record, so that it does not depend on today's."""
        if not (birth := self._patient.get("birthDate")):
            return None
        dates = [each[key] for each in self._resources for key in _DATES if each.get(key)]
        death = self._patient.get("deceasedDateTime")
        latest = _day(death) if death else max(map(_day, dates), default=date.today())
        return max(0.0, round((latest - _day(birth)).days / 365.25, 2))

    @staticmethod
    def _verification(resource: Resource) -> set[str]:
        return {*map(_keyword, _codes(resource.get("verificationStatus")))}

    def _finding(self, concept: Resource | None, *, present: bool) -> None:
        if ids := _hpo_ids(concept):
            self._ids[present] += ids
        elif words := _words(concept):
            self._lines.append(f"{words}." if present else f"No {words}.")
        else:
            self._unread["codes without words"] += 1

    def _condition(self, resource: Resource) -> None:
        verification, concept = self._verification(resource), resource.get("code")
        if verification & {"unconfirmed", "provisional", "differential"}:
            self._lines.append(f"Possible {_words(concept) or ', '.join(_hpo_ids(concept))}.")
        else:
            self._finding(concept, present="refuted" not in verification)
        self._lines += [note["text"] for note in resource.get("note", ())]

    def _observation(self, resource: Resource) -> None:
        concept, value = resource.get("code"), resource.get("valueCodeableConcept")
        readings = _codes(value, *resource.get("interpretation", ()))
        if (truth := resource.get("valueBoolean")) not in (None, True, False):
            raise InputError(f"A valueBoolean is {truth!r}, not true or false.")
        if "valueQuantity" in resource and not _hpo_ids(concept):
            if _NUMBER.fullmatch(str(resource["valueQuantity"].get("value"))):
                self._lines.append(_measurement(resource, readings))
            else:
                self._unread["measurements without a number"] += 1
        elif "valueString" in resource:
            self._lines.append(f"{_words(concept)}: {resource['valueString']}")
        elif (truth is not None and not truth) or readings & _NEGATIVE:
            self._finding(value if _hpo_ids(value) else concept, present=False)
        elif _hpo_ids(value):
            self._finding(value, present=True)
        elif value and not _hpo_ids(concept):
            self._lines.append(f"{_words(concept)}: {_words(value)}.")
        elif not resource.keys() & {"component", "dataAbsentReason", "hasMember"}:
            self._finding(concept, present=True)
        for component in resource.get("component", ()):
            self._observation(component)

    def _relative(self, resource: Resource) -> None:
        for condition in resource.get("condition", ()):
            named = _words(condition["code"]) or ", ".join(_hpo_ids(condition["code"]))
            self._family.append(f"Family history of {named}.")

    def _allergy(self, resource: Resource) -> None:
        states = self._verification(resource) | _codes(resource.get("clinicalStatus"))
        substance = _words(resource.get("code"))
        if not states & {"refuted", "resolved"} and not substance.lower().startswith("no known"):
            self._allergies.append(substance)

    def _medication(self, resource: Resource) -> None:
        if _keyword(resource.get("status") or "unknown") in _TAKEN:
            reference = resource.get("medicationReference", {})
            named = [*filter(None, [self._bundle.resolve(reference)])]
            named += [
                inner
                for inner in resource.get("contained", ())
                if f"#{inner.get('id')}" == reference.get("reference")
            ]
            concept = named[0].get("code") if named else resource.get("medicationCodeableConcept")
            self._medicines.append(_words(concept) or reference.get("display", "").strip())

    def _document(self, resource: Resource) -> None:
        self._lines.append(resource.get("conclusion", ""))
        attachments = [part["attachment"] for part in resource.get("content", ())]
        for attachment in attachments + resource.get("presentedForm", []):
            media = attachment.get("contentType", "text/plain")
            if "data" not in attachment or not media.startswith("text/"):
                self._unread["attachments that hold no text"] += 1
                continue
            charset = re.search(r"charset=([\w-]+)", media)
            try:
                text = base64.b64decode(attachment["data"]).decode(
                    charset[1] if charset else "utf-8"
                )
            except (ValueError, LookupError) as error:
                raise InputError(
                    f"An attachment in the bundle cannot be decoded: {error}"
                ) from error
            self._lines.append(_plain(text) if "html" in media else text)

    def _composition(self, resource: Resource) -> None:
        for section in resource.get("section", ()):
            if words := _plain(section.get("text", {}).get("div", "")):
                self._lines.append(f"{section.get('title', 'Note')}:\n{words}")
            self._composition(section)


def _measurement(resource: Resource, readings: set[str]) -> str:
    """The value as a note would give it: "Platelets 40 10*9/L (normal 150-400)."."""
    quantity = resource["valueQuantity"]
    # LOINC's long names go on with "[Mass/volume] in Serum or Plasma".
    name = re.sub(r" \[.*?\](?: in (?:Serum|Plasma|Blood).*)?", "", _words(resource.get("code")))
    amount = f"{quantity.get('comparator', '')}{quantity['value']}"
    line = f"{name} {amount} {quantity.get('unit') or quantity.get('code', '')}".strip()
    limits: Resource = next(iter(resource.get("referenceRange", ())), {})
    low, high = (limits.get(end, {}).get("value") for end in ("low", "high"))
    if flag := next((_FLAGS[code] for code in sorted(readings) if code in _FLAGS), None):
        return f"{line} ({flag})."
    if low is not None and high is not None:
        return f"{line} (normal {low}-{high})."
    return f"{line} (normal)." if "N" in readings else f"{line}."
