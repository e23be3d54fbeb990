"""`extract`: a new graph that is another one with the edges that some documents state."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from kgrag.core import progress, settings
from kgrag.core.errors import InputError
from kgrag.core.extraction import Extraction, Mining
from kgrag.core.facts import Edge, Node
from kgrag.core.facts import Path as Walk
from kgrag.core.verbalise import describe
from kgrag.graph.manifest import Manifest, Source
from kgrag.graph.store import Store
from kgrag.graph.writer import write_graph
from kgrag.ingest import recipes
from kgrag.ingest.documents import Documents, read_documents
from kgrag.ingest.documents.pubmed import PubMedSearch
from kgrag.ingest.report import Report
from kgrag.link.linker import Linker
from kgrag.mine.harvest import Harvest
from kgrag.mine.layering import Layer, lay_over

_LEFT_OUT = {
    "negated": "statements in the scope of a negation",
    "speculative": "speculative statements",
    "unsupported": "proposals of the LLM that their sentences do not bear out",
}


def extract(
    store: Store, linker: Linker, paths: Sequence[str | Path], name: str, mining: Mining
) -> Extraction:
    """Write the graph `name`, in the place of any earlier one. A failure changes nothing."""
    folder = settings.graph_folder(name)
    _check(store, paths, name, mining)
    readers: list[Documents | PubMedSearch] = [read_documents(paths)] if paths else []
    if mining.pubmed is not None:
        readers.append(PubMedSearch(mining.pubmed, mining.limit))
    harvest = Harvest(store, linker, mining)
    for document in chain(*readers):
        harvest.read(document)
    edges = harvest.edges()
    warnings = [line for each in readers for line in each.warnings]
    warnings += [*harvest.warnings(), *_cautions(store, edges)]
    with progress.task(f"Writing {name}"):
        layer = lay_over(store, edges)
        manifest = _manifest(store, name, harvest, layer)
        write_graph(folder, manifest, store.catalog.table, layer.table)
    return Extraction(
        name=name,
        base=store.manifest.name,
        documents=harvest.documents,
        edges=tuple(edges),
        nodes=tuple(node for _, node in sorted(harvest.nodes.items())),
        agreements=len(layer.agreements),
        conflicts=tuple(layer.conflicts),
        left_out=harvest.left_out(),
        warnings=tuple(warnings),
    )


def _check(store: Store, paths: Sequence[str | Path], name: str, mining: Mining) -> None:
    if not paths and mining.pubmed is None:
        raise InputError("Nothing to read. Give some files or folders, or --pubmed QUERY.")
    if name in recipes.built_in():
        raise InputError(f"{name!r} is the name of a built-in graph. Give another --name.")
    if store.manifest.server and name == store.folder.name:
        raise InputError(f"{name!r} is on a server, which is never changed. Give another --name.")


def _cautions(store: Store, edges: Sequence[Edge]) -> Iterable[str]:
    base = store.manifest.name
    if not edges:
        yield (
            f"The documents state no relation between nodes of {base!r}, which has the types "
            f"{', '.join(store.type_names)}. Another --graph may know more of their names."
        )
    if store.manifest.server:
        yield f"The new graph is a local copy of the part of {base!r} that can be linked by name."


def _manifest(store: Store, name: str, harvest: Harvest, layer: Layer) -> Manifest:
    base = store.manifest
    known = {source.name for source in base.sources}
    added = [Source(source) for source in sorted(harvest.sources.keys() - known)]
    dates = dict(base.dates)
    for source, date in sorted(harvest.sources.items()):
        mined_before = Source(source) in base.sources
        if source in dates and not mined_before:
            continue  # A curated source keeps its date.
        if date and (source in dates or not mined_before):
            dates[source] = max(date, dates.get(source, ""))
        else:
            dates.pop(source, None)
    return replace(
        base,
        name=name,
        description=base.description if name == base.name else f"{base.name}, with mined edges.",
        sources=(*base.sources, *added),
        dates=dates,
        report=_report(store, harvest, layer),
        server=None,
    )


def _report(store: Store, harvest: Harvest, layer: Layer) -> dict[str, object]:
    """The earlier account, with this run's entries before its own."""

    def words(edge: Edge, nodes: Mapping[str, Node] = harvest.nodes) -> str:
        return describe(store.schema, Walk((nodes[edge.subject], nodes[edge.object]), (edge,)))[:-1]

    report = Report()
    for conflict in layer.conflicts:
        mined, curated = conflict.mined, conflict.curated
        example = (
            f"{words(mined)} ({', '.join(mined.publications[:1] or mined.sources)}), "
            f"against: {words(curated)} ({', '.join(curated.sources)})"
        )
        report.add("conflicts", "mined edges that contradict curated ones (both are kept)", example)
    for edge in layer.agreements:
        report.add("merged", "curated edges that the text states too", words(edge))
    for reason, count in harvest.left_out().items():
        report.add("dropped", _LEFT_OUT[reason], count=count)
    report.add("notes", "documents that were mined", count=harvest.documents)
    earlier = store.manifest.report
    own = {part: [*entries, *earlier.get(part, ())] for part, entries in report.to_dict().items()}
    return {**earlier, **own}
