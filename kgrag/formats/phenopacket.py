"""GA4GH phenopackets (schema 2, and the same fields of schema 1), in and out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from kgrag.core.errors import InputError
from kgrag.core.facts import Node
from kgrag.core.mention import Case, Mention, Profile

_DURATION = re.compile(r"P(?:([\d.]+)Y)?(?:([\d.]+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T.*)?")
_YEARS_IN = (1.0, 1 / 12, 7 / 365.25, 1 / 365.25)
# Protocol buffers' JSON may give an enumeration's number for its name.
_SEXES: dict[str, Literal["female", "male"] | None] = {
    **dict.fromkeys(("FEMALE", "F", "1"), "female"),
    **dict.fromkeys(("MALE", "M", "2"), "male"),
    **dict.fromkeys(("UNKNOWN_SEX", "OTHER_SEX", "", "0", "3")),
}
_KEYS = {"phenotypicFeatures", "metaData", "subject", "proband", "members"}
# For each prefix: the resource's name, its address, and the start of its terms' addresses.
_RESOURCES = {
    "HP": ("Human Phenotype Ontology", "hp.owl", "HP_"),
    "MONDO": ("Mondo Disease Ontology", "mondo.owl", "MONDO_"),
    "DOID": ("Disease Ontology", "doid.owl", "DOID_"),
}
_OBO = "http://purl.obolibrary.org/obo/"


def is_phenopacket(document: Mapping[str, Any]) -> bool:
    """Whether a JSON object is a phenopacket, a family or a cohort."""
    return not _KEYS.isdisjoint(map(_camel_case, document))


def read_phenopackets(document: Mapping[str, Any], name: str) -> Iterator[Case]:
    """The patient of a phenopacket, the proband of a family, or each member of a cohort.

    Recorded diseases, interpretations and variants are not read, so they can never be evidence.
    """
    packet = _in_camel_case(document)
    for member in [packet["proband"]] if "proband" in packet else packet.get("members", [packet]):
        yield _case(member, name)


def _camel_case(key: str) -> str:
    return re.sub("_(.)", lambda found: found[1].upper(), key[:1].lower() + key[1:])


def _in_camel_case(value: Any) -> Any:
    """Protocol buffers' JSON may spell a field either way."""
    if isinstance(value, Mapping):
        return {_camel_case(key): _in_camel_case(item) for key, item in value.items()}
    return [_in_camel_case(item) for item in value] if isinstance(value, list) else value


def _case(packet: Mapping[str, Any], name: str) -> Case:
    ids: dict[bool, list[str]] = {False: [], True: []}
    for feature in packet.get("phenotypicFeatures") or ():
        excluded = feature.get("excluded") or feature.get("negated") or False
        if excluded not in ids:
            raise InputError(f"A feature's 'excluded' is {excluded!r}, not true or false.")
        ids[excluded].append(feature["type"]["id"].strip())
    subject = packet.get("subject") or {}
    time = (subject.get("timeAtLastEncounter") or {}).get("age") or subject.get("ageAtCollection")
    age = (time or {}).get("iso8601duration") or (time or {}).get("age") or ""
    sex = str(subject.get("sex") or "").strip().upper()
    treatments = (action.get("treatment") for action in packet.get("medicalActions") or ())
    profile = Profile(
        age=_years(age.strip().upper()),
        sex=_SEXES.get(sex),
        medicines=tuple(each["agent"]["label"].strip() for each in treatments if _ongoing(each)),
    )
    warnings = []
    if age and profile.age is None:
        warnings.append(f"The age {age!r} is not an ISO 8601 duration like P2Y6M, and is not used.")
    if sex not in _SEXES:
        warnings.append(f"The sex {sex!r} is neither FEMALE nor MALE, and is not used.")
    observed, absent = tuple(ids[False]), tuple(ids[True])
    return Case(str(packet.get("id") or name), None, observed, absent, profile, tuple(warnings))


def _ongoing(treatment: Mapping[str, Any] | None) -> bool:
    if not treatment:
        return False
    doses = treatment.get("doseIntervals") or [{}]
    return "label" in treatment["agent"] and any("end" not in d.get("interval", {}) for d in doses)


def _years(duration: str) -> float | None:
    parts = _DURATION.fullmatch(duration)
    if not parts:
        return None
    amounts = (float(amount or 0) for amount in parts.groups())
    return round(sum(amount * years for amount, years in zip(amounts, _YEARS_IN, strict=True)), 4)


def _duration(years: float) -> str:
    if years < 1 / 12:
        return f"P{round(years * 365.25)}D"
    whole, months = divmod(round(years * 12), 12)
    return "P" + f"{whole}Y" * bool(whole) + f"{months}M" * bool(months)


def phenopacket(
    id: str,
    findings: Sequence[Mention],
    profile: Profile,
    *,
    versions: Mapping[str, str] | None = None,
    candidates: Sequence[Node] = (),
) -> dict[str, Any]:
    """A phenopacket of the patient's own present and absent findings, without the note's words.

    Args:
        versions: The release of each ontology, by its prefix.
        candidates: Diseases under consideration. They are written as unsolved interpretations.
    """
    features = _features(findings)
    subject: dict[str, Any] = {"id": id, "sex": (profile.sex or "unknown_sex").upper()}
    if profile.age is not None:
        subject["timeAtLastEncounter"] = {"age": {"iso8601duration": _duration(profile.age)}}
    packet: dict[str, Any] = {"id": id, "subject": subject, "phenotypicFeatures": features}
    if candidates:
        packet["interpretations"] = [
            {
                "id": f"{id}-candidate-{rank}",
                "progressStatus": "IN_PROGRESS",
                "diagnosis": {"disease": _term(disease)},
            }
            for rank, disease in enumerate(candidates, 1)
        ]
    ids = [feature["type"]["id"] for feature in features] + [node.id for node in candidates]
    prefixes = sorted({curie.partition(":")[0] for curie in ids} | {"HP"})
    packet["metaData"] = {
        "created": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "createdBy": "kgrag",
        "resources": [_resource(prefix, versions or {}) for prefix in prefixes],
        "phenopacketSchemaVersion": "2.0",
    }
    return packet


def _term(node: Node) -> dict[str, str]:
    return {"id": node.id, "label": node.name}


def _features(findings: Sequence[Mention]) -> list[dict[str, Any]]:
    """One entry a finding. One that was ever present is not excluded."""
    present: dict[Node, bool] = {}
    for finding in findings:
        own = finding.node.type == "phenotype" and finding.subject == "patient"
        if own and finding.status in ("present", "absent"):
            present[finding.node] = present.get(finding.node) or finding.status == "present"
    return [
        {"type": _term(node)} if seen else {"type": _term(node), "excluded": True}
        for node, seen in present.items()
    ]


def _resource(prefix: str, versions: Mapping[str, str]) -> dict[str, str]:
    if prefix in _RESOURCES:
        name, file, start = _RESOURCES[prefix]
        url, iri = _OBO + file, _OBO + start
    else:
        name, url = prefix, f"https://bioregistry.io/{prefix.lower()}"
        iri = f"{url}:"
    return {
        "id": prefix.lower(),
        "name": name,
        "url": url,
        "version": versions.get(prefix, "unknown"),
        "namespacePrefix": prefix,
        "iriPrefix": iri,
    }
