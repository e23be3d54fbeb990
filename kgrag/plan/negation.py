"""What each "not" of a question denies."""

from __future__ import annotations

from kgrag.plan.sentence import Sentence
from kgrag.plan.tags import content_after
from kgrag.plan.trees import Shape, Tree


def denials(sentence: Sentence, tree: Tree) -> dict[int, bool]:
    """Whether each node's edge is denied. A "not" bears on the next cue or node, else the last."""
    shape = tree.shape
    owners = {at: child for child, arc in tree.arcs.items() for at in arc.cues}
    owners = {at: child for at, child in owners.items() if at not in tree.types}
    owners |= {child: child for child in shape.parents}
    denied = dict.fromkeys(shape.nodes, False)
    for at, tag in enumerate(sentence.tags):
        if tag.has("not"):
            place = min((place for place in owners if place > at), default=max(owners))
            if _reaches(sentence, tree, at, place):
                denied[_clause(shape, owners[place], at)] ^= True
    return denied


def _reaches(sentence: Sentence, tree: Tree, at: int, place: int) -> bool:
    """Whether a "not" bears on a place, and not on words that the tree leaves out."""
    if at == sentence.opener + 1 and sentence[at].text.lower() in ("n't", "n’t"):
        return sentence.form != "yes_no"  # "Isn't it so?" asks whether it is.
    if at not in sentence.asking and "stop" in sentence.marks_between(at, place):
        return False
    after = content_after(sentence.tags, at)
    if sentence[after].unknown:
        return sentence[after].text.lower().endswith("ly") and place > at
    return after not in tree.unread or after in tree.types


def _clause(shape: Shape, child: int, at: int) -> int:
    """The highest node that follows the "not" with its whole subtree: "not bind *AD* genes"."""
    while (parent := shape.parents[child]) > at and parent != shape.root:
        child = parent
    return child
