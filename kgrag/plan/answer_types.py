"""Whether a reading gives the kind of answer that the question expects.

Every word of "how many ibuprofen can I take?" is known, and the graph can count what ibuprofen is
taken for. But the word that asks wants an amount, and no relation has one.
"""

from __future__ import annotations

from collections.abc import Iterable

from kgrag.core.plan import BINDS
from kgrag.core.schema import Schema
from kgrag.plan.rules import DRUG, DRUG_CLASS, PHENOTYPE, rules
from kgrag.plan.sentence import Sentence
from kgrag.plan.tags import content_after, content_before
from kgrag.plan.trees import Arc, Tree
from kgrag.text.tokens import token_texts


def fits(sentence: Sentence, tree: Tree, schema: Schema) -> bool:
    """Whether a tree's root is what the question asks for."""
    root = tree.shape.root
    arcs = {child: tree.arcs[child] for child in tree.shape.children(root)}
    if not all(_states_purpose(sentence, tree, child) for child in tree.arcs):
        return False
    if not _suits_opener(sentence, tree, _relations(arcs.values())):
        return False
    if sentence[root].names or sentence[root].noun:
        return True
    return all(_has_gap(sentence, child, arc, schema) for child, arc in arcs.items())


def asks_degree(sentence: Sentence) -> bool:
    """Whether the question is "how well", "how effective" or the like, and not "how does"."""
    after = sentence[sentence.opener + 1]
    manner = after.has("auxiliary", "stop") or after.names or is_personal(sentence)
    adverb = after.has("idle") and after.text.endswith("ly")
    inverted = any(tag.has("auxiliary") for tag in sentence.tags[sentence.opener + 2 :])
    return sentence[sentence.opener].text.lower() == "how" and inverted and not (manner or adverb)


def is_personal(sentence: Sentence) -> bool:
    """Whether the question is about what a person does: "how *do I*", "when *to* take"."""
    opening = [sentence[sentence.opener].text.lower()] * (sentence.form == "yes_no")
    first, second, *_ = *opening, *_after_opener(sentence), "", ""
    return first == "to" or (first in rules().marks["auxiliary"] and second in rules().agents)


def asks_directions(sentence: Sentence) -> bool:
    """Whether "how" or "why" asks about someone's use of a drug, and not about what it does."""
    opener, after = sentence[sentence.opener], sentence[sentence.opener + 1]
    if sentence.opener < 0 or not opener.has("how", "why"):
        return False
    uses = [
        sentence[at] for at in sentence.cues if _is_purpose(s.relation for s in sentence[at].senses)
    ]
    passive = opener.has("how") and any(tag.has("participle") for tag in uses)
    return passive or (bool(uses) and is_personal(sentence)) or after in uses


def _after_opener(sentence: Sentence) -> list[str]:
    rest = sentence.tags[sentence.opener + 1 :] if sentence.opener >= 0 else ()
    return [word for tag in rest for word in token_texts(tag.text) if word != "not"]


def _relations(arcs: Iterable[Arc]) -> set[str]:
    return {step.relation for arc in arcs for leg in arc.route.legs[-1:] for step in leg.steps}


def _is_purpose(relations: Iterable[str]) -> bool:
    return not rules().answers["means"].isdisjoint(relations)


def _suits_opener(sentence: Sentence, tree: Tree, relations: set[str]) -> bool:
    opener, root, answers = sentence[sentence.opener], tree.shape.root, rules().answers
    unnamed = not (sentence[root].noun or sentence[root].names)
    if asks_degree(sentence):
        return False
    if opener.has("frequency") or ("frequency" in sentence.marks and unnamed):
        return not (unnamed or _is_purpose(relations))  # "How often" asks for a dose there.
    if opener.has("count") and not opener.has("among"):
        counted = sentence[content_after(sentence.tags, sentence.opener)]
        return not (unnamed and any(DRUG in name.types for name in counted.names))
    if opener.has("when"):
        cues = (sentence[at] for arc in tree.arcs.values() for at in arc.cues)
        indicated = _is_purpose(s.relation for tag in cues for s in tag.senses if s.outright)
        return not is_personal(sentence) and (indicated or bool(relations & answers["onset"]))
    if opener.has("where") and is_personal(sentence):
        return tree.types[root] in rules().places and not relations & answers["no_address"]
    if opener.has("how") and is_personal(sentence) and _is_purpose(relations):
        # "How do I treat gout?" asks for the means, and "how do I use it for gout?" has them.
        named = (name for name in sentence.names if {DRUG, DRUG_CLASS} & name.types.keys())
        return not any(named)
    # "What do I do for…?" asks for an act.
    return not (opener.has("wh") and is_personal(sentence) and "do" in _after_opener(sentence)[1:])


def _states_purpose(sentence: Sentence, tree: Tree, child: int) -> bool:
    """Whether a drug is said to be *for* a condition. One may take it *with* a condition too."""
    arc, parent = tree.arcs[child], tree.shape.parents[child]
    if not _is_purpose(_relations([arc])) or arc.spoken:
        return True
    means, end = (child, parent) if arc.route.source in (DRUG, DRUG_CLASS) else (parent, child)
    for at, tag in enumerate(sentence.tags):
        governs = content_after(sentence.tags, at) == end or sentence[at + 1].has("stop", "wh")
        if governs and tag.text.lower().split()[-1] in rules().purposes:
            return True
    if sentence[means].names and not (sentence[end].names or sentence[end].types):
        # "Why is it taken *at night*?" and "taken *off*" ask for no purpose.
        turned = any(sentence[at + 1].has("idle", "preposition") for at in arc.cues)
        return sentence[sentence.opener].has("why") and not (turned or "not" in sentence.marks)
    if sentence[means].names and PHENOTYPE in (tree.types.get(end), arc.route.source):
        return False  # A drug's "symptoms" are more often its side effects.
    lead = sentence.tags[max(content_before(sentence.tags, end), 0) : end]
    company = any(tag.text.lower() in ("with", "if") for tag in lead)
    described = any(tag.has("person") for tag in lead) or end < sentence.opener
    return described or not company


def _has_gap(sentence: Sentence, child: int, arc: Arc, schema: Schema) -> bool:
    """Whether the sentence leaves a gap for the relation's other end: "what does it treat _?"."""
    relations = _relations([arc])
    senses = [s for at in arc.cues for s in sentence[at].senses if s.relation in relations]
    unsaid = sentence.form == "yes_no" and not sentence.marks & {"there", "any"}
    if unsaid and not any(sense.outright for sense in senses):
        return False  # "Does it go bad?" asks for no side effects.
    last = max(at for at, tag in enumerate(sentence.tags) if not tag.has("stop"))
    stranded = sentence[last].has("preposition") and sentence[last].text not in rules().purposes
    if stranded and not arc.spoken and last not in arc.cues:
        return False  # "What is it made *of*?"
    if arc.route.source != DRUG or not arc.route.legs or arc.route.legs[0].steps[0].reverse:
        return True
    # In "what lowers lithium?" the drug is acted on, and in the relation it is the one to act.
    active = (at for at in arc.cues if at < child and not sentence[at].has("participle"))
    verbs = [at for at in active if "auxiliary" not in sentence.marks_between(at, child)]
    first = sentence.form != "open" or (
        sentence[sentence.opener].has("wh") and sentence.opener + 1 in verbs
    )
    mutual = all(schema.relation(name).symmetric for name in relations) or any(
        sense.subject is False or (sense.outright and sense.relation == BINDS) for sense in senses
    )
    return mutual or not (verbs and first)
