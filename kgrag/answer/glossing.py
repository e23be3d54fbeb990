"""Names for the reader at hand: HPO's lay terms for a patient, and its translations."""

from __future__ import annotations

import re
from collections.abc import Iterable

from kgrag.core.facts import Node
from kgrag.core.narration import Narration
from kgrag.llm.quoting import prompts
from kgrag.text.language import ENGLISH


def language_code(language: str | None) -> str:
    """The code for "es", "es-MX", "Spanish" or "Español". An unlisted language stays as given."""
    wanted = re.split(r"[-_]", (language or ENGLISH).strip().lower())[0]
    for code, names in prompts()["languages"].items():
        if wanted in map(str.lower, names):
            return str(code)
    return wanted


def language_name(language: str) -> str:
    """The language's name in English."""
    return str(prompts()["languages"].get(language_code(language), [language])[0])


def plain_name(node: Node, narration: Narration) -> str | None:
    """The node's name in the reader's language, or in a patient's words, if the graph has one."""
    code = language_code(narration.language)
    if code != ENGLISH:
        others = [synonym.text for synonym in node.synonyms if synonym.language == code]
    else:
        lay = narration.audience == "patient"
        others = [synonym.text for synonym in node.synonyms if lay and synonym.kind == "lay"]
    # HPO lists a term's own name among its lay terms when that is plain enough.
    return None if node.name.lower() in map(str.lower, others) else next(iter(others), None)


def glossary(nodes: Iterable[Node], narration: Narration) -> dict[str, str]:
    """The plain name for each of the nodes' names that has one."""
    return {node.name: plain for node in nodes if (plain := plain_name(node, narration))}


def glossed(text: str, nodes: Iterable[Node], narration: Narration) -> str:
    """The text with the plain name in brackets after each node's name."""
    listed = list(nodes)
    plain = glossary(listed, narration)
    if not plain:
        return text
    # All names take part, so that one is not glossed inside a longer one.
    names = sorted({node.name for node in listed}, key=len, reverse=True)
    pattern = rf'"[^"]*"|(?<!\w)(?:{"|".join(map(re.escape, names))})(?!\w)'
    return re.sub(pattern, lambda m: f"{m[0]} ({plain[m[0]]})" if m[0] in plain else m[0], text)
