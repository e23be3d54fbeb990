"""Questions that need no tree: about named nodes themselves, or about how two are connected."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import product

from kgrag.core import plan as plans
from kgrag.core.facts import Node, Step
from kgrag.core.plan import BINDS
from kgrag.graph.mechanisms import HAS_PATHOPHYSIOLOGY
from kgrag.graph.store import Store
from kgrag.plan.answer_types import asks_degree, asks_directions
from kgrag.plan.building import combined
from kgrag.plan.reading import Intent, Reading
from kgrag.plan.routes import Cue, Routes
from kgrag.plan.rules import DISEASE, DRUG, rules
from kgrag.plan.sentence import Sentence
from kgrag.plan.starts import Starts
from kgrag.plan.vocabulary import Sense

_HOW_COMMON = (Step("has_prevalence"), Step("has_incidence"))
_CURIE = re.compile(r"[A-Za-z]\w*:\w*\d\w*")


def read_property(sentence: Sentence, store: Store, starts: Starts) -> Reading | None:
    """The reading of a question about one node's names, prevalence, mechanism or subtypes."""
    if len(sentence.names) != 1 or sentence.form == "yes_no" or "not" in sentence.marks:
        return None
    name, marks, opener = sentence.names[0], sentence.marks, sentence[sentence.opener]
    rest = [
        tag
        for tag in map(sentence.__getitem__, sentence.said)
        if not tag.has("synonym", "frequency", "workings") and set(tag.types).isdisjoint(name.types)
    ]
    if rest:
        return None
    if "synonym" in marks:
        return Reading(starts.alone(name), "synonyms")
    held = store.schema.steps
    if "frequency" in marks and DISEASE in name.types:
        own = [sense.relation for at in sentence.cues for sense in sentence[at].senses]
        steps = tuple(s for s in _HOW_COMMON if s in held and (s.relation in own or not own))
        if steps:
            return Reading(
                plans.Follow(starts.with_subtypes(name, DISEASE, steps), steps), "prevalence"
            )
    if "workings" in marks and (opener.has("how") or "why" in marks) and not asks_degree(sentence):
        if DRUG in name.types and Step(BINDS) in held:
            return Reading(plans.Follow(starts.alone(name, DRUG), (Step(BINDS),)), "workings")
        if DISEASE in name.types and HAS_PATHOPHYSIOLOGY in held:
            start = starts.alone(name, DISEASE)
            return Reading(plans.Follow(start, (HAS_PATHOPHYSIOLOGY,)), "workings")
    if _asks_members(sentence) and starts.has_subtypes(name):
        return Reading(starts.subtypes(name, next(iter(name.types))))
    return None


def _asks_members(sentence: Sentence) -> bool:
    """Whether a name stands for its kinds: "which are the *tauopathies*?"."""
    name, before = sentence.names[0], sentence[sentence.named[0] - 1]
    plural = name.text.endswith("s") and not any(m.node.name.endswith("s") for m in name.matches)
    asks = sentence[sentence.opener].has("wh", "request") and before.has("article")
    return plural and asks and not (sentence.cues or sentence.marks & {"define", "overview"})


def read_simply(sentence: Sentence, routes: Routes, starts: Starts) -> Reading | None:
    """The reading of an overview, a definition, a comparison or a connection, if it is one."""
    marks, opener = sentence.marks, sentence[sentence.opener]
    typed = [at for at in sentence.said if sentence[at].types]
    if len(sentence.names) > 1:
        if "compare" in marks:
            return None if sentence.said else _comparison(sentence, starts)
        # "How to combine A with B" has no word for a relation, and asks for directions.
        relates = any(sentence[at].content or sentence[at].has("workings") for at in sentence.cues)
        asks_how = (opener.has("how") and relates) or (
            "explain" in marks and sentence.form != "yes_no"
        )
        if _asks_role(sentence):
            return _connection(sentence, routes, starts)
        if asks_how and (asks_degree(sentence) or asks_directions(sentence)):
            return None
        if asks_how and (not typed or opener.has("explain")):
            return _connection(sentence, routes, starts)
        if not sentence.said and len(sentence.named) == 1 and marks & {"both", "other"}:
            return _of_names(sentence, starts, "compare")
    elif _asks_type(sentence, typed):
        reading = _of_names(sentence, starts, "define")
        kinds = sentence[typed[0]].types
        return Reading(reading.plan, "define", claimed_types=kinds, negated="not" in marks)
    if not _asks_about(sentence, typed):
        return None
    brief = "define" in marks or (opener.has("wh") and "overview" not in marks)
    return _of_names(sentence, starts, "define" if brief else "overview")


def _asks_role(sentence: Sentence) -> bool:
    """Whether it is like "what is the role of A in B?", which asks for no list."""
    if len(sentence.named) != 2 or not sentence[sentence.opener].has("wh") or sentence.nouns:
        return False
    first = sentence.said[0] if sentence.said else -1
    noun = sentence[first - 1].has("article") or first == sentence.opener + 1
    vague = sentence[first].has("vague") and not sentence[first].has("participle")
    owned = sentence[first + 1].has("owner", "auxiliary")
    return noun and vague and owned and first < sentence.named[0]


def _asks_type(sentence: Sentence, typed: list[int]) -> bool:
    """Whether the question is like "is imatinib a drug?"."""
    if len(typed) != 1 or typed != sentence.said or sentence.form == "open" or sentence.unknown:
        return False
    return typed[0] > sentence.named[0] and sentence[typed[0] - 1].has("indefinite")


def _asks_about(sentence: Sentence, typed: list[int]) -> bool:
    marks = sentence.marks
    if marks & {"where", "when", "how", "why", "count", "frequency"}:
        return False
    if marks & {"overview", "define"}:
        own = [at for at in typed if set(sentence[at].types) & set(sentence.names[0].types)]
        # "What is known about the *genetics* of it?"
        aspect = any(sentence[at + 1].has("owner") for at in sentence.nouns if at not in own)
        unread = sentence.unknown and "overview" not in marks
        return own == sentence.said and not unread and not aspect
    return not (
        sentence.said
        or sentence.cues
        or sentence.unknown
        or marks & {"light", "other"}
        or len(sentence.named) > 1
        or sentence.form == "yes_no"
        or not _stands_alone(sentence)
    )


def _stands_alone(sentence: Sentence) -> bool:
    """Whether the name is all that is asked about, as it is not in "what is *in* it?"."""
    at = sentence.named[0]
    tag, asked = sentence[at], sentence.tags[max(sentence.opener, 0) :]
    side_by_side = (
        len(tag.names) > 1 and tag.text.split() == " ".join(name.text for name in tag.names).split()
    )
    governed = any(t.has("preposition") and t.text.lower() != "about" for t in asked)
    helped = sentence[sentence.opener + 1].has("auxiliary") and sentence.opener < at
    does = sentence[sentence.opener + 1].has("be") or sentence[at + 1].text.lower() == "do"
    acts = helped and not does
    unlike = not set.intersection(*(set(name.types) for name in tag.names))
    return not (
        unlike or side_by_side or governed or acts or sentence[at - 1].text.lower() == "like"
    )


def _comparison(sentence: Sentence, starts: Starts) -> Reading:
    """Two names of one node differ in nothing but the name."""
    reading = _of_names(sentence, starts, "compare")
    return replace(reading, intent="synonyms") if isinstance(reading.plan, plans.Start) else reading


def _of_names(sentence: Sentence, starts: Starts, intent: Intent) -> Reading:
    return Reading(combined("or", [starts.alone(name) for name in sentence.names]), intent)


def _connection(sentence: Sentence, routes: Routes, starts: Starts) -> Reading:
    """How the first name is related to the others, each in the sense that the cues allow."""
    first, *others = sentence.names
    stated = [sentence[at] for at in sentence.said if not sentence[at].has("vague")]
    cues = tuple(Cue(tag.senses, True) for tag in stated if tag.senses)
    senses = list(product(first.types, others[0].types))
    kinds = next((pair for pair in senses if cues and routes.between(*pair, cues)), senses[0])
    targets = [
        starts.with_family(name, kinds[1] if kinds[1] in name.types else next(iter(name.types)))
        for name in others
    ]
    plan = plans.RankPaths(starts.with_family(first, kinds[0]), combined("or", targets))
    return Reading(plan, "mechanism" if stated or sentence.marks & {"why", "workings"} else "plan")


def read_identifier(sentence: Sentence, starts: Starts) -> Reading | None:
    """The reading of "what is the OMIM id of X?", or of the claim that X has some id."""
    if "identifier" not in sentence.marks or any(sentence[at].senses for at in sentence.said):
        return None
    text = sentence.written(range(len(sentence.tags)))
    vocabularies = rules().vocabularies
    spellings = {word for words in vocabularies.values() for word in words}
    names = [n for n in sentence.names if n.types and n.text.lower() not in spellings]
    named = [name for name in names if not _CURIE.fullmatch(name.text)]
    lacking = [n for n in sentence.names if not n.types and not re.search(r"^\w+$|:", n.text)]
    if not names or (lacking and not named):
        return None
    claimed = tuple(id_.upper() for id_ in _CURIE.findall(text)) if named else ()
    prefixes = tuple(
        prefix
        for prefix, words in vocabularies.items()
        if any(re.search(rf"\b{word}\b", text, re.I) for word in words)
    )
    name = max(named or names, key=lambda name: len(name.text))
    # Of a disease and a finding of one name, the vocabulary says which is meant.
    holders = (m.node for m in name.matches if _has_id(m.node, prefixes))
    plan = starts.alone(name, next((node.type for node in holders), None))
    negated = "not" in sentence.marks
    return Reading(plan, "identify", vocabularies=prefixes, claimed_ids=claimed, negated=negated)


def _has_id(node: Node, prefixes: tuple[str, ...]) -> bool:
    return any(id_.partition(":")[0] in prefixes for id_ in (node.id, *node.xrefs))


def read_misfit(sentence: Sentence, routes: Routes, starts: Starts) -> Reading | None:
    """The reading of a statement whose relation this graph lacks for these two types."""
    cues = [sentence[at] for at in sentence.said if sentence[at].senses]
    if sentence.form == "open" or sentence.unknown or len(sentence.names) != 2 or len(cues) != 1:
        return None
    senses = [
        sense
        for sense in cues[0].senses
        if sense.outright and routes.ends(sense.relation) and _may_join(sense, sentence, routes)
    ]
    if not senses or len(sentence.said) > 1:
        return None
    one, other = (starts.alone(name) for name in sentence.names)
    step = Step(senses[0].relation, senses[0].subject is not False)
    kinds = [routes.schema.types[start.nodes[0].type].plural for start in (one, other)]
    starts.warnings.append(
        f"This graph has no relation for {cues[0].text!r} between any {kinds[0]} and {kinds[1]}, "
        "so its silence says nothing about these two."
    )
    return Reading(
        plans.Test(plans.Intersect((one, plans.Follow(other, (step,)))), "not" in sentence.marks)
    )


def _may_join(sense: Sense, sentence: Sentence, routes: Routes) -> bool:
    """Whether the names have the types that the schema allows the relation, either way round."""
    relation = routes.schema.relation(sense.relation)
    one, other = (set(name.types) for name in sentence.names)
    ends = [(relation.subjects, relation.objects), (relation.objects, relation.subjects)]
    return any(one.intersection(near) and other.intersection(far) for near, far in ends)


def read_resemblance(sentence: Sentence, routes: Routes, starts: Starts) -> Reading | None:
    """The reading of "which diseases are like X?" in a graph that records no such likeness."""
    cues = [sentence[at] for at in sentence.said if sentence[at].senses]
    if sentence.form == "yes_no" or sentence.unknown or len(sentence.names) != 1 or len(cues) != 1:
        return None
    asked = {sense.relation for sense in cues[0].senses if sense.outright}
    nouns = [sentence[at].types for at in sentence.said if sentence[at].types]
    for relation in sorted(asked.intersection(rules().resemblances)):
        kind = routes.schema.relation(relation).subjects[0]
        fits = kind in sentence.names[0].types and all(kind in types for types in nouns)
        if fits and not routes.ends(relation) and "not" not in sentence.marks:
            starts.notes.append("Likeness is judged by the neighbours that they share.")
            start = starts.alone(sentence.names[0], kind)
            return Reading(plans.RankPaths(start, None, None, kind, max_hops=2))
    return None
