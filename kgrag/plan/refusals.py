"""When a question must not be answered as it stands, and what to say instead."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from kgrag.core.facts import Node, Step
from kgrag.core.plan import NodeSet
from kgrag.core.schema import Schema
from kgrag.core.settings import SELF_BUILDING
from kgrag.core.verbalise import listed
from kgrag.graph.coverage import coverage_notes
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.plan.answer_types import is_personal
from kgrag.plan.reading import Reading
from kgrag.plan.rules import DRUG
from kgrag.plan.search import Search
from kgrag.plan.sentence import Sentence
from kgrag.plan.tags import LONGEST_ABBREVIATION, content_after, content_before
from kgrag.plan.trees import Tree
from kgrag.plan.verbalise import broadest, noun_phrase
from kgrag.text.language import load_language

INTERACTS = "interacts_with_drug"
UNLISTED_INTERACTION = "An interaction that is not listed may still exist, and may be harmful."
_SUGGESTIONS = 3
_CLOSE_SPELLING = 80


def lacking(linker: Linker, names: Sequence[str]) -> Reading:
    """The refusal for names that the graph lacks. Near names are offered, and never used."""
    failure = f"The graph has nothing named {listed([repr(name) for name in names], 'or')}."
    near = (_near_spelling(node, names[0]) for node in linker.suggest(names[0]))
    shown = [*dict.fromkeys(filter(None, near))][:_SUGGESTIONS]
    advice = f" Similar names, which may be other things: {'; '.join(shown)}." if shown else ""
    return Reading(failure=failure + advice, unknown=tuple(names), warnings=(failure,))


def _near_spelling(node: Node, text: str) -> str | None:
    """The node's name, with the synonym that is spelled much like the text, if any is."""
    spellings = [node.name, *(synonym.text for synonym in node.synonyms)]
    near = process.extractOne(text, spellings, scorer=fuzz.ratio, processor=str.lower)
    if near is None or near[1] < _CLOSE_SPELLING:
        return None
    return node.name if near[0] == node.name else f"{node.name} ({near[0]})"


def nothing_named(sentence: Sentence, linker: Linker) -> Reading:
    """The refusal for a question that names no node."""
    unknown = sentence.unknown
    if len(unknown) == 1 and (sentence.cues or sentence.nouns or len(sentence.tags) < 6):
        return lacking(linker, [sentence[unknown[0]].text])
    failure = "Nothing in the question names a node of this graph."
    return Reading(failure=failure, unread=tuple(sentence.phrases(unknown)), warnings=(failure,))


def too_long() -> Reading:
    """The refusal for a text with too many parts to be one question."""
    failure = (
        "The question has too many parts to be planned. Ask one thing at a time, or give a "
        "patient's case to diagnose."
    )
    return Reading(failure=failure, warnings=(failure,))


def unasked(sentence: Sentence) -> Reading:
    """The refusal for a question whose words can be joined only by hops that it did not ask for."""
    left = sentence.phrases(sentence.unknown)
    parts = ["The graph has no exact answer to this question."]
    for name in sentence.names:
        if len(name.text) <= LONGEST_ABBREVIATION and name.text.isupper() and name.matches:
            known = name.matches[0].node.name
            if known.upper() != name.text and name.text.isalpha():
                parts.append(
                    f"{name.text!r} is ambiguous: here it is {known}. Ask by the full name."
                )
    if left:
        parts.append(f"It could not apply {listed([*map(repr, left)])}.")
    if any(DRUG in name.types for name in sentence.names) and is_personal(sentence):
        parts.append("It records what drugs do, and not how, when or whether to take them.")
    return _refusal(" ".join(parts))


def unused(
    schema: Schema, sentence: Sentence, deciding: Sequence[int], left: Sequence[int], near: Reading
) -> Reading:
    """The refusal for words that could change the answer. The rest is offered as a suggestion."""
    words = listed([*map(repr, sentence.phrases(deciding))])
    failure = f"The graph cannot answer exactly, since {words} could not be applied."
    if others := sentence.phrases([at for at in left if at not in deciding]):
        failure += f" Nor could {listed([*map(repr, others)], 'or')}."
    refusal = _refusal(failure, sentence.phrases(left))
    if near.intent != "plan" or not isinstance(near.plan, NodeSet) or not sentence.nouns:
        return refusal
    nearest = noun_phrase(schema, broadest(schema, near.plan))
    suggestion = f"It can list the {nearest}, if that is what you mean."
    return replace(refusal, failure=f"{failure} {suggestion}")


def on_interactions(store: Store, sentence: Sentence, refusal: Reading) -> Reading:
    """The refusal with a warning about interactions, if the question may be about one."""
    drugs = sum(DRUG in name.types for name in sentence.names)
    said = any(sense.relation == INTERACTS for tag in sentence.tags for sense in tag.senses)
    if drugs + said < 2:
        return refusal
    notes = coverage_notes(store, Step(INTERACTS)) if said or is_personal(sentence) else []
    failure = " ".join([refusal.failure, *notes])
    return replace(refusal, failure=failure, warnings=(*refusal.warnings, UNLISTED_INTERACTION))


def of_targets(sentence: Sentence, tree: Tree) -> list[str]:
    """The warnings for "what does it interact with?", where a drug's targets are the answer."""
    arcs = [arc for arc in tree.arcs.values() if arc.route.source == DRUG]
    said = {sense.relation for arc in arcs for at in arc.cues for sense in sentence[at].senses}
    taken = {step.relation for arc in arcs for leg in arc.route.legs for step in leg.steps}
    root = sentence[tree.shape.root]
    if INTERACTS not in said - taken or root.types or root.names:
        return []
    return ["These are the drug's targets in the body, and not other drugs.", UNLISTED_INTERACTION]


def wider_graph(store: Store, sentence: Sentence) -> list[str]:
    """The advice to use another graph, if a small one lacks the kind of thing asked about."""

    def is_lacking(at: int) -> bool:
        tag = sentence[at]
        asked = [sense.relation for sense in tag.senses if sense.outright]
        if asked and not tag.has("vague"):
            return not any(map(store.schema.family, asked))
        return bool(tag.types) and set(tag.types).isdisjoint(store.type_names)

    if store.manifest.name not in SELF_BUILDING or not any(map(is_lacking, sentence.said)):
        return []
    return [
        f"The graph {store.manifest.name!r} has only diseases, their features and their genes. "
        "Drugs, treatments and pathways are in the graphs 'biomed' and 'clinical', once built."
    ]


def of_tree(
    store: Store, linker: Linker, sentence: Sentence, search: Search, trees: Sequence[Tree]
) -> Reading | None:
    """A refusal if the best tree would answer another question than was asked, else None."""
    head = search.head()
    if head is not None and not search.types_of(head):
        return _refusal(
            f"The graph {store.manifest.name!r} has no {_plural(store, sentence, head)}."
        )
    unread = trees[0].unread if trees else [at for at in sentence.cues if sentence[at].content]
    stranded = [at for at in unread if _is_firm(sentence, at)]
    for at in stranded:
        for beside in (content_after(sentence.tags, at), content_before(sentence.tags, at)):
            if sentence[beside].unknown and _is_answerable(store, sentence, at):
                return lacking(linker, [sentence[beside].text])
    # In "is it passed on *in families*", the noun only goes with the verb.
    oblique = all(sentence[at].noun and "preposition" in sentence.lead(at) for at in stranded)
    spoken = trees and trees[0].spoken and (oblique or trees[0].shape.root != sentence.opener)
    if stranded and not spoken:
        return _no_relation(store, sentence, stranded[0])
    asked = sentence.opener + 1
    kinds = {tree.types[tree.shape.root] for tree in trees}
    if len(kinds) > 1 and sentence[sentence.opener].has("wh") and sentence[asked].unknown:
        return lacking(linker, [sentence[asked].text])  # "Which statins cause myalgia?"
    asks = trees and (search.has_options or not _asks_nothing(sentence, trees[0]))
    asked_of = trees and not (sentence.form == "yes_no" and not sentence[trees[0].shape.root].names)
    if (name := _unknown_argument(sentence)) and not (asks and asked_of):
        return lacking(linker, [name])
    if asks:
        return None
    light = [at for at, tag in enumerate(sentence.tags) if tag.has("light")]
    words = sentence.phrases(sentence.unknown or light)
    cause = f": {listed([repr(w) for w in words])} was not understood" if words else ""
    return _refusal(f"The question could not be matched to the graph's relations{cause}.", words)


def _unknown_argument(sentence: Sentence) -> str | None:
    """The one unknown word of "does *lecanemab* treat it?", which stands where a name would."""
    if len(sentence.unknown) != 1 or len(sentence.named) != 1:
        return None
    tag, at = sentence[sentence.unknown[0]], sentence.unknown[0]
    verbs = (content_after(sentence.tags, at), content_before(sentence.tags, at))
    everyday = load_language().lemma(tag.text.lower()) in load_language().common_words
    return tag.text if not everyday and any(_is_firm(sentence, verb) for verb in verbs) else None


def _is_firm(sentence: Sentence, at: int) -> bool:
    """Whether a word surely asks for a relation."""
    tag = sentence[at]
    firm = any(sense.outright or sense.nearest for sense in tag.senses)
    return firm and not tag.has("vague") and not tag.types and at in sentence.asking


def _asks_nothing(sentence: Sentence, tree: Tree) -> bool:
    """Whether no word at all says what is wanted of the names."""
    root = sentence[tree.shape.root]
    said = any(
        arc.cues or arc.spoken or sentence[at - 1].has("wh", "count")
        for at, arc in tree.arcs.items()
    )
    return not (said or root.noun or root.names or root.has("where", "when"))


def _is_answerable(store: Store, sentence: Sentence, at: int) -> bool:
    return any(store.schema.family(sense.relation) for sense in sentence[at].senses)


def _no_relation(store: Store, sentence: Sentence, at: int) -> Reading:
    cue = sentence[at].text
    named = listed([sentence[place].text for place in sentence.named])
    if _is_answerable(store, sentence, at):
        return _refusal(f"The graph has no relation for {cue!r} that fits {named} here.", [cue])
    return _refusal(f"The graph {store.manifest.name!r} has no relation for {cue!r}.", [cue])


def _plural(store: Store, sentence: Sentence, at: int) -> str:
    return store.schema.types[sentence[at].types[0]].plural


def _refusal(failure: str, unread: Sequence[str] = ()) -> Reading:
    return Reading(failure=failure, unread=tuple(unread), warnings=(failure,))
