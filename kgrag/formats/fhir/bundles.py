"""A FHIR bundle's resources, sorted out by the patient whom they are about."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Resource: TypeAlias = Mapping[str, Any]


@dataclass
class Dossier:
    """One patient and their resources. A patient who is only referred to has just an id."""

    patient: Resource
    resources: list[Resource] = field(default_factory=list)


class Bundle:
    """The resources of a bundle and of the bundles within it, or a single resource."""

    def __init__(self, document: Resource) -> None:
        self._resources: list[Resource] = []
        self._named: dict[str, Resource] = {}
        for entry in _entries({"resource": document}):
            resource = entry["resource"]
            self._resources.append(resource)
            own = f"{resource['resourceType']}/{resource['id']}" if resource.get("id") else None
            for name in filter(None, (entry.get("fullUrl"), own)):
                self._named.setdefault(name, resource)

    def resolve(self, reference: Resource) -> Resource | None:
        """The resource that a reference points to, if it is in the bundle."""
        target = reference.get("reference") or ""
        return self._named.get(target) or self._named.get(_relative(target))

    def dossiers(self) -> tuple[list[Dossier], list[Resource]]:
        """A dossier for each patient, and the resources of which it is unclear whose they are."""
        found: dict[object, Dossier] = {}
        unclaimed = []
        for resource in self._resources:
            reference = resource.get("subject") or resource.get("patient") or {}
            if isinstance(reference, list):  # An Account may be for several.
                reference = reference[0] if len(reference) == 1 else {}
            known = resource if resource["resourceType"] == "Patient" else self.resolve(reference)
            if known:
                # A bundle of bundles has a patient once in each.
                key = f"Patient/{known['id']}" if known.get("id") else id(known)
            elif not (key := _relative(reference.get("reference") or "")):
                unclaimed.append(resource)
                continue
            patient = known or {"id": str(key).rpartition("/")[2]}
            found.setdefault(key, Dossier(patient)).resources.append(resource)
        dossiers = list(found.values())
        described = [one for one in dossiers if "resourceType" in one.patient]
        # The only patient may be referred to by a name that the bundle does not give them.
        misnamed = len(dossiers) == 2 and [len(one.resources) for one in described] == [1]
        if len(dossiers) < 2 or misnamed:
            patient = next((one.patient for one in (*described, *dossiers)), {})
            return [Dossier(patient, self._resources)], []
        return dossiers, unclaimed


def _entries(entry: Resource) -> Iterator[Resource]:
    resource = entry.get("resource")
    if resource and resource["resourceType"] == "Bundle":
        for inner in resource.get("entry") or ():
            yield from _entries(inner)
    elif resource:
        yield entry


def _relative(target: str) -> str:
    """The type and id in a reference: "Patient/7" in "https://host/Patient/7/_history/2"."""
    return "/".join(target.partition("/_history/")[0].split("/")[-2:])
