"""A graph as GraphML, for Cytoscape, Gephi and their like. It is streamed, whatever its size."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import IO, Any
from xml.sax.saxutils import escape, quoteattr

from kgrag.core.progress import Advance
from kgrag.formats.selection import Selection

_ATTRIBUTES = {
    "node": dict.fromkeys(("name", "type", "xrefs", "synonyms", "definition"), "string"),
    "edge": {
        **dict.fromkeys(("relation", "sources", "dates", "publications", "urls"), "string"),
        **{"negated": "boolean", "origin": "string", "confidence": "double"},
        "qualifiers": "string",
    },
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(file: IO[str], selection: Selection, advance: Advance) -> None:
    """Write the nodes and edges. Lists are joined by "|", and qualifiers are a JSON object."""
    file.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    file.write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
    for element, attributes in _ATTRIBUTES.items():
        for name, kind in attributes.items():
            file.write(
                f'<key id="{name}" for="{element}" attr.name="{name}" attr.type="{kind}"/>\n'
            )
    file.write(f'<graph id={quoteattr(selection.manifest.name)} edgedefault="directed">\n')
    for node in selection.nodes():
        values = {name: getattr(node, name) for name in _ATTRIBUTES["node"]}
        values["synonyms"] = tuple(synonym.text for synonym in node.synonyms)
        file.write(_element("node", {"id": node.id}, values))
        advance(1)
    for edge in selection.edges():
        values = {name: getattr(edge, name) for name in _ATTRIBUTES["edge"]}
        values["negated"] = json.dumps(edge.negated)
        values["dates"] = tuple(edge.dates.get(source, "") for source in edge.sources)
        values["qualifiers"] = edge.qualifiers and json.dumps(edge.qualifiers, ensure_ascii=False)
        file.write(_element("edge", {"source": edge.subject, "target": edge.object}, values))
        advance(1)
    file.write("</graph>\n</graphml>\n")


def _element(tag: str, identity: Mapping[str, str], values: Mapping[str, Any]) -> str:
    opening = " ".join(f"{name}={quoteattr(value)}" for name, value in identity.items())
    texts = {k: "|".join(v) if isinstance(v, tuple) else str(v) for k, v in values.items() if v}
    data = "".join(f'<data key="{name}">{escape(text)}</data>' for name, text in texts.items())
    return _NOT_XML.sub("\ufffd", f"<{tag} {opening}>{data}</{tag}>\n")
