"""What an Observation says. A finding is present only with no value, or a known positive one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from kgrag.core.errors import InputError
from kgrag.formats.fhir.bundles import Resource
from kgrag.formats.fhir.concepts import Result, codes, hpo_ids, keyword, rules, words

_NUMBER = re.compile(r"-?\d*\.?\d+(e[+-]?\d+)?", re.IGNORECASE)
_NO_UNIT = re.compile(r"|1|\{.*\}|scores?|points?|counts?", re.IGNORECASE)
# LOINC's long names go on with "[Mass/volume] in Serum or Plasma", or "by Test strip".
_LOINC_DETAIL = re.compile(r" \[.*?\](?: in (?:Serum|Plasma|Blood).*)?| by Test strip")
_FEWEST_WORDS_OF_PROSE = 3


class Finding(NamedTuple):
    """A concept that the patient has, or lacks."""

    concept: Resource | None
    present: bool


class Unread(NamedTuple):
    """The name of an observation whose value was not understood."""

    name: str


Statement = Finding | Unread | str
"""A text is a line as a note would give it."""


def statements(observation: Resource) -> Iterator[Statement]:
    """What the observation and its components say."""
    components = list(observation.get("component", ()))
    if pressure := _pressure(components):
        yield pressure
        components = [part for part in components if not _side(part)]
    valued = any(key.startswith("value") for key in observation)
    if valued or not observation.keys() & {"component", "hasMember", "dataAbsentReason"}:
        yield from _own(observation, valued)
    for component in components:
        yield from statements(component)


def _own(observation: Resource, valued: bool) -> Iterator[Statement]:
    concept, value = observation.get("code"), observation.get("valueCodeableConcept")
    flag, answer = _flag(observation), _answer(observation)
    prose = str(observation.get("valueString", ""))
    if hpo_ids(value) or (value and codes(concept) & rules().value_is_the_finding):
        yield Finding(value, flag not in ("absent", "normal"))
    elif "present" in (answer, flag) and {answer, flag} & {"absent", "normal"}:
        yield Unread(_name(observation))
    elif "present" in (answer, flag) or not (valued or observation.get("interpretation")):
        yield Finding(concept, True)
    elif "absent" in (answer, flag) or (hpo_ids(concept) and "normal" in (answer, flag)):
        yield Finding(concept, False)
    elif line := _measurement(observation, flag):
        yield line
    elif hpo_ids(concept) and (flag or (_amount(observation) and not _unit(observation))):
        yield Finding(concept, True)
    elif "normal" not in (answer, flag):  # "Speech: normal" is not the absence of speech.
        yield Unread(_name(observation))
        if len(prose.split()) >= _FEWEST_WORDS_OF_PROSE:
            yield prose


def _name(observation: Resource) -> str:
    concept = observation.get("code")
    return _LOINC_DETAIL.sub("", words(concept)) or ", ".join(sorted(codes(concept)))


def _answer(observation: Resource) -> Result | None:
    if (truth := observation.get("valueBoolean")) is not None:
        if keyword(truth) not in ("true", "false"):
            raise InputError(f"A valueBoolean is {truth!r}, not true or false.")
        return "present" if keyword(truth) == "true" else "absent"
    if _amount(observation) == 0 and not _unit(observation):
        return "absent"
    value = observation.get("valueCodeableConcept")
    given = {*codes(value), keyword(observation.get("valueString") or words(value)).rstrip(".")}
    return next((result for result, known in rules().answers.items() if known & given), None)


def _flag(observation: Resource) -> Result | None:
    """The result's interpretation, or else where it lies in its range."""
    given = observation.get("interpretation", ())
    for code in sorted(codes(*([given] if isinstance(given, dict) else given))):
        if code in rules().interpretations:
            return rules().interpretations[code]
    low, high = _range(observation)
    if (amount := _amount(observation)) is None or (low is None and high is None):
        return None
    if low is not None and amount < float(low):
        return "low"
    return "high" if high is not None and amount > float(high) else "normal"


def _range(observation: Resource) -> tuple[float | None, float | None]:
    limits: Resource = next(iter(observation.get("referenceRange", ())), {})
    return limits.get("low", {}).get("value"), limits.get("high", {}).get("value")


def _amount(observation: Resource) -> float | None:
    value = observation.get("valueQuantity", {}).get("value", observation.get("valueInteger"))
    return float(value) if _NUMBER.fullmatch(str(value)) else None


def _unit(observation: Resource) -> str:
    quantity = observation.get("valueQuantity", {})
    unit = str(quantity.get("unit") or quantity.get("code") or "").strip()
    return "" if _NO_UNIT.fullmatch(unit) else unit


def _measurement(observation: Resource, flag: Result | None) -> str | None:
    """The value as a note would give it: "Platelets 40 10*9/L (low)."."""
    name, amount = _name(observation), _amount(observation)
    if amount is None or hpo_ids(observation.get("code")):
        return None
    # The name of a score, or of a test on urine, is that of a finding whatever the value.
    is_score = not _unit(observation) and re.search(r"(?i)score|scale|rating|severity|total", name)
    unsure = is_score or "valueInteger" in observation or re.search(r"(?i)urine|stool|csf", name)
    if unsure and flag not in ("high", "low"):
        return None
    comparator = observation.get("valueQuantity", {}).get("comparator", "")
    line = f"{name} {comparator}{amount:.10g} {_unit(observation)}".strip()
    return f"{line} ({flag})." if flag else f"{line}."


def _side(component: Resource) -> str | None:
    concept = component.get("code")
    for side, known in (("systolic", rules().systolic), ("diastolic", rules().diastolic)):
        if known & codes(concept) or re.match(rf"{side}\b", words(concept), re.IGNORECASE):
            return side
    return None


def _pressure(components: list[Resource]) -> str | None:
    amounts = {_side(part): _amount(part) for part in components}
    high, low = amounts.get("systolic"), amounts.get("diastolic")
    return f"BP {high:g}/{low:g} mmHg." if high and low else None
