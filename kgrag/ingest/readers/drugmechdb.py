"""DrugMechDB's mechanisms: small graphs that lead from a drug to a disease, a YAML file each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import islice, pairwise
from pathlib import PurePosixPath
from typing import Any

from pydantic import ConfigDict

from kgrag.core.settings import shipped_yaml
from kgrag.core.verbalise import WORDING
from kgrag.graph.mechanisms import CHAINS, HAS_MECHANISM_IN, MECHANISM_STEP
from kgrag.ingest import ids
from kgrag.ingest.directory import Directory, Reference
from kgrag.ingest.readers import cells
from kgrag.ingest.reading import Reading
from kgrag.ingest.records import documents, members
from kgrag.ingest.support import Support, encode
from kgrag.io.shapes import Several, Shape, checked

_STEP = "mechanism"
_MOST_CHAINS = 3
"""A mechanism that branches gives a chain for each way through it, up to this many."""


class _Part(Shape):
    model_config = ConfigDict(extra="ignore")


class _Node(_Part):
    id: str
    label: str
    name: str


class _Link(_Part):
    key: str
    source: str
    target: str


class _Ends(_Part):
    drug: str
    disease: str
    drugbank: str = ""
    disease_mesh: str = ""


class _Mechanism(_Part):
    graph: _Ends
    nodes: list[_Node]
    links: list[_Link]
    references: Several[str] = ()


@cache
def _rules() -> dict[str, Any]:
    return dict(shipped_yaml("formats", "drugmechdb.yaml"))


def read(reading: Reading) -> None:
    """Read the mechanisms, and leave them to be joined to the other sources' nodes."""
    for name, stream in members(reading.path, str(reading.options.get("members", "*.yaml"))):
        place = f"{reading.path}, {name}"
        for document in documents(name, stream, place):
            mechanism = checked(_Mechanism, document, place, "a mechanism")
            address = str(reading.options.get("record_url", ""))
            url = address.replace("{}", PurePosixPath(name).name)
            reading.joins.append(partial(_add, reading, mechanism, (url,) if url else ()))


def _add(
    reading: Reading, mechanism: _Mechanism, urls: tuple[str, ...], directory: Directory
) -> None:
    draft, ends, rules = reading.draft, mechanism.graph, _rules()
    drugbank = ends.drugbank.replace("DB:", "DrugBank:")
    drug = directory.find(Reference(("drug",), (drugbank,), ends.drug, known=True), reading.name)
    condition = Reference(("disease", "phenotype"), (ends.disease_mesh,), ends.disease, known=True)
    disease = directory.find(condition, reading.name)
    ways = list(islice(_ways(mechanism), _MOST_CHAINS))
    if drug is None or disease is None or not ways:
        lacking = "drug" if drug is None else "disease" if disease is None else "path"
        reading.drop(f"mechanisms whose {lacking} is unknown", f"{ends.drug}: {ends.disease}")
        return
    nodes = {node.id: node for node in mechanism.nodes}
    cited = [p for one in mechanism.references for p in cells.publications(one)]
    papers = tuple(sorted({one for one in cited if one.startswith("PMID:")}))
    support, chains = Support((reading.name,), urls=urls), []
    for way in ways:
        inner = [_step(directory, nodes[link.target], reading.name) for link in way[:-1]]
        keys = [drug, *(key for key in inner if key is not None), disease]
        if len(set(keys)) <= len(way):
            continue  # Two of its steps are one node here.
        verbs = [rules["verbs"].get(link.key, link.key) for link in way]
        for (start, end), verb in zip(pairwise(keys), verbs, strict=True):
            worded = Support((reading.name,), qualifiers=encode({WORDING: verb}))
            draft.edge(start, MECHANISM_STEP.relation, end, worded)
        chains.append({"nodes": [draft.ids[key] for key in keys], "verbs": verbs, "urls": urls})
        if (action := rules["actions"].get(way[0].key)) and directory.type(keys[1]) == "gene":
            draft.edge(drug, action, keys[1], support)
            draft.edge(drug, "binds", keys[1], support)
    if chains:
        stated = support._replace(publications=papers, qualifiers=encode({CHAINS: chains}))
        draft.edge(drug, HAS_MECHANISM_IN.relation, disease, stated)


def _ways(mechanism: _Mechanism) -> Iterator[list[_Link]]:
    """The paths from the drug to the disease, the shortest first."""
    labels: Mapping[str, str] = {node.id: node.label for node in mechanism.nodes}
    links = [link for link in mechanism.links if {link.source, link.target} <= labels.keys()]
    starts = {link.source for link in links} - {link.target for link in links}
    queue = [[link] for link in links if link.source in starts and labels[link.source] == "Drug"]
    for way in queue:
        last, passed = way[-1].target, {link.source for link in way}
        onward = [link for link in links if link.source == last and link.target not in passed]
        if last == mechanism.graph.disease_mesh or (not onward and labels[last] == "Disease"):
            yield way
        else:
            queue += [[*way, link] for link in onward]


def _step(directory: Directory, node: _Node, source: str) -> int | None:
    """The graph's own node for a step, or else one of the type `mechanism`."""
    prefix, _, code = node.id.partition(":")
    node_id = ids.prefixed(_rules()["prefixes"].get(prefix, prefix), code)
    if held := directory.identified(node_id, _rules()["types"]):
        return held[0]
    step = Reference((_STEP,), (node_id,), node.name)
    key = directory.find(step, source)
    # The id may be another node's, or one that several share.
    return directory.find(step._replace(ids=()), source) if key is None else key
