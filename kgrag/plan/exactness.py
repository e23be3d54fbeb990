"""Whether a reading is the question that was asked: every word used, and every hop asked for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from kgrag.core.schema import is_participle
from kgrag.graph.hierarchy import DOWN
from kgrag.plan.answer_types import is_personal
from kgrag.plan.rules import DRUG_CLASS, GENE, rules
from kgrag.plan.sentence import Sentence
from kgrag.plan.tags import LONGEST_ABBREVIATION, content_after
from kgrag.plan.trees import Arc, Tree
from kgrag.plan.vocabulary import Vocabulary
from kgrag.text.language import load_language
from kgrag.text.morphology import stem
from kgrag.text.tokens import token_texts

# Plain questions cost about 1 for each of their arcs. Beyond this the reading is forced.
_STRAINED_PER_ARC = 1.8
# An adjective with one of these says of what kind. A participle or a superlative says more.
_ADJECTIVE_ENDINGS = ("al", "ic", "ous", "ar")
_CAUSING = "has_phenotype"  # Its verbs are the plain ones of cause and effect.
# Of 300 refused study questions, the nearest with a word that mattered ("escape") had 0.944.
_SAME_MEANING = 0.95
_WINDOW = 4  # Tags on each side. In a whole long question, no one word would count for much.
_MOST_WORDS = 2
_NAME = "X"


class Accounted(NamedTuple):
    """What a reading uses: places of the sentence, and the stems of its relations' phrases."""

    places: Collection[int]
    stems: Collection[str] = ()


def accounted(sentence: Sentence, tree: Tree, vocabulary: Vocabulary) -> Accounted:
    """The words that a tree uses, and the stems of every phrase for its relations and types."""
    arcs = tree.arcs.values()
    cues = (at for arc in arcs for at in arc.cues if sentence[at].content)
    relations = {step.relation for arc in arcs for leg in arc.route.legs for step in leg.steps}
    stems = vocabulary.stems({*relations, *tree.types.values()})
    return Accounted({*tree.shape.nodes, *cues}, stems)


def deciding(sentence: Sentence, unused: Iterable[int], used: Accounted) -> list[int]:
    """The unused places whose words could change the answer, rather than only narrow it."""
    places = [
        at
        for at in unused
        if sentence.is_asked(at)
        and not (_narrows(sentence, at, used.places) or _echoes(sentence, at, used.stems))
    ]
    return [] if used.stems and _are_negligible(sentence, places, used.places) else places


def _echoes(sentence: Sentence, at: int, stems: Collection[str]) -> bool:
    """Whether a word only helps to say the relation that was read.

    It may be a piece of one of that relation's phrases ("has a *part* in", after "play a part"). In
    a question for a list it may also be a mere hint, or a verb of cause: "*lead to* higher levels".
    """
    tag = sentence[at]
    if tag.names or (tag.unknown and stem(tag.text.lower()) in map(stem, rules().marks["unread"])):
        return False
    if all(_is_derived(stem(word), stems) for word in token_texts(tag.text)):
        return True
    firm = {sense.relation for sense in tag.senses if sense.outright or sense.nearest}
    helps = (
        bool(tag.senses) and not tag.types and (not firm or _CAUSING in firm or tag.has("vague"))
    )
    return helps and sentence.form != "yes_no"


def _is_derived(word: str, stems: Collection[str]) -> bool:
    return word in stems or any(word.removesuffix(ending) in stems for ending in ("er", "ship"))


def _narrows(sentence: Sentence, at: int, used: Collection[int]) -> bool:
    """Whether a word only limits the answer, as "oral" and "in pregnancy" do, or says who asks."""
    tag, before, after = sentence[at], sentence[at - 1], sentence[at + 1]
    if tag.has("restriction") or tag.marks >= {"light", "unread"}:
        return True
    if at + 1 in used and after.names:
        return False  # "For *refractory* gout" is another disease, and no circumstance.
    if at + 1 in used and after.noun and tag.unknown:
        return tag.text.endswith(_ADJECTIVE_ENDINGS)
    if tag.unknown and before.text.lower() in ("my", "our"):
        return True
    for earlier in range(at - 1, -1, -1):
        if earlier in used or earlier == sentence.opener or sentence[earlier].has("stop", "comma"):
            return False
        if _opens_aside(sentence, earlier, used):
            return True
    return False


def _opens_aside(sentence: Sentence, at: int, used: Collection[int]) -> bool:
    """Whether a word opens a circumstance, a second question, or a phrase after the whole one."""
    tag = sentence[at]
    trailing = tag.has("preposition") and not tag.has("owner") and at > max(used, default=at)
    everyday = all(_is_everyday(each.text) for each in sentence.tags[at:] if each.unknown)
    second_question = tag.has("wh") and sentence[at - 1].has("and")
    return tag.has("circumstance") or second_question or (trailing and everyday)


def _is_everyday(words: str) -> bool:
    language = load_language()
    return all(language.lemma(word) in language.common_words for word in token_texts(words))


def passed_over(sentence: Sentence, tree: Tree) -> list[int]:
    """The `light` words that cannot be ignored, since no other word says what is asked."""
    root = sentence[tree.shape.root]
    if root.noun or root.names:
        return []
    light = [at for at, tag in enumerate(sentence.tags) if tag.has("light") and not tag.senses]
    if not any(_is_outright(sentence, arc) for arc in tree.arcs.values()):
        return [at for at in light if at > sentence.opener]
    # "Which *labs* treat it?" asks for labs, while "in which *situations*" asks for nothing more.
    head = sentence[sentence.opener + 1]
    idle = head.marks in ({"idle"}, {"light"}) and not (head.senses or head.text.endswith("ly"))
    opens = sentence[sentence.opener - 1].has("stop", "comma") and not is_personal(sentence)
    return [sentence.opener + 1] if root.has("wh") and idle and opens else []


def is_asked_for(sentence: Sentence, tree: Tree) -> bool:
    """Whether the question's own words ask for each of a tree's hops."""
    if not tree.unread and tree.cost > _STRAINED_PER_ARC * (len(tree.arcs) + 0.5):
        return False
    if sentence[sentence.opener].has("how") and tree.shape.root != sentence.opener:
        return False  # "How to take the *medicine*" asks for no medicines.
    if sentence[0].text.lower() == "who":
        return False
    return all(_is_asked_for(sentence, tree, child) for child in tree.arcs)


def _is_asked_for(sentence: Sentence, tree: Tree, child: int) -> bool:
    arc, place = tree.arcs[child], tree.shape.parents[child]
    parent, own = sentence[place], [route for way in arc.routes for _, route in way]
    if any(route.detour for route in own) and not _may_bridge(sentence, tree, child):
        return False
    if not arc.route.legs:
        return True
    if _is_stray_alias(sentence, arc, child):
        return False
    by_members = len(arc.route.legs) > 1 and DRUG_CLASS in (arc.route.source, tree.types[place])
    if by_members and (place != tree.shape.root or not sentence[child].names):
        return False
    if not sentence[child].names and not _is_link(sentence, tree, child):
        return False
    if arc.route.legs[0].steps == (DOWN,) and not (arc.cues or parent.names or parent.noun):
        # "Which *cancers*…", but not "what is a *stroke* in golf?" or "how many *mgs*?"
        return child == place + 1 and not any(name.is_miscased for name in sentence[child].names)
    if _is_outright(sentence, arc):
        return True
    if parent.has("how", "where", "when"):
        # A hint must suit the word that asks: "how do I *take* it?" asks for no disease.
        fitting = rules().places if parent.has("where") else rules().times
        return any(sentence[at].has("vague") for at in arc.cues) or tree.types[place] in fitting
    if arc.cues or arc.spoken:
        return True
    if arc.guessed and parent.names and sentence[child].names:
        # "Is my headache from amlodipine?" can mean one thing if one relation joins the two.
        return len(arc.route.legs[0].steps) == 1 and arc.route.source != tree.types[place]
    if arc.guessed:
        siblings = (tree.arcs[each] for each in tree.shape.children(place))
        return any(not each.guessed and each.route.legs == arc.route.legs for each in siblings)
    # With no word at all, the two types must be said: "gout *drugs*", "which *barbiturates*".
    classed = child == place + 1 and arc.route.source == DRUG_CLASS
    said = parent.noun or parent.names or classed
    return bool(said and (sentence[child].names or sentence[child].types))


def _is_stray_alias(sentence: Sentence, arc: Arc, child: int) -> bool:
    """Whether letters are taken for a gene's alias, though no word asks for a gene there: "MCI"."""
    aliases = (
        name.text.isalpha()
        and all(node.name.lower() != name.text.lower() for node in name.nodes(GENE))
        for name in sentence[child].names
        if len(name.text) <= LONGEST_ABBREVIATION
    )
    loop = arc.route.source == arc.route.legs[-1].type == GENE
    return loop and any(aliases) and not _is_outright(sentence, arc)


def _is_outright(sentence: Sentence, arc: Arc) -> bool:
    """Whether some cue names the arc's relation, and does not only hint at it."""
    relations = {step.relation for leg in arc.route.legs for step in leg.steps}
    senses = (sense for at in arc.cues for sense in sentence[at].senses)
    borrowed = arc.spoken and not arc.cues
    return borrowed or any(s.relation in relations and (s.outright or s.nearest) for s in senses)


def _may_bridge(sentence: Sentence, tree: Tree, child: int) -> bool:
    """Whether naming two types asks for the way between them: "which *genes* cause seizures?"."""
    place = tree.shape.parents[child]
    whole = not tree.unread and not any(map(sentence.is_asked, sentence.unknown))
    return whole and sentence.form != "yes_no" and place == tree.shape.root and sentence[place].noun


def _is_link(sentence: Sentence, tree: Tree, at: int) -> bool:
    """Whether a noun is a link of a chain, as it is not in "is MYC a tumour *suppressor*?"."""
    below = (tree.arcs[child] for child in tree.shape.children(at))
    return bool(sentence[at].types) or sentence[at].has("any") or all(a.spoken for a in below)


def _are_negligible(sentence: Sentence, places: Sequence[int], used: Collection[int]) -> bool:
    """Whether a list would be the same without the words at these places.

    Before a name or the noun that is asked for, or as an adverb or predicate, any word may matter.
    Elsewhere the encoder compares the words around it with and without it: "wind up" changes their
    meaning little, and "failed" much.
    """
    words = [word for at in places for word in sentence[at].text.split()]
    plain = all(word.isalpha() and word[1:].islower() for word in words)
    if sentence.form == "yes_no" or len(words) > _MOST_WORDS or not plain:
        return False
    if any(_is_salient(sentence, at, used) for at in places):
        return False
    return all(_frames(sentence, at) or _keeps_meaning(sentence, at) for at in places)


def _is_salient(sentence: Sentence, at: int, used: Collection[int]) -> bool:
    tag, before, after = sentence[at], sentence[at - 1], sentence[at + 1]
    if tag.names or tag.types or tag.soft or tag.text.endswith(("ly", "est")) or before.has("not"):
        return True
    on_noun = after.noun and at + 1 in used and not before.noun
    asked = at == sentence.opener + 1 and sentence[sentence.opener].has("wh")
    goes_on = content_after(sentence.tags, at) < len(sentence.tags)
    predicate = before.has("be") and not (is_participle(tag.text.split()[0]) and goes_on)
    return bool(after.names) or on_noun or asked or predicate


def _frames(sentence: Sentence, at: int) -> bool:
    """Whether a word only asks ("*Sketch* the…"), or says who tells ("have *surgeons* linked")."""
    after = sentence[at + 1]
    if at == 0 and sentence.opener < 0:
        return after.has("article") or (after.has("idle") and sentence[at + 2].has("article"))
    helper = at - 1 - sentence[at - 1].has("article")
    inverted = sentence[helper].has("auxiliary") and not sentence[helper].has("be")
    noun = sentence[at].text.endswith("s") or helper < at - 1
    verb = (after.cue or after.has("idle", "light")) and not after.noun
    return sentence[helper - 1].noun and inverted and noun and verb


def _keeps_meaning(sentence: Sentence, at: int) -> bool:
    from kgrag.text.encoder import DEFAULT_ENCODER, load_encoder

    if (encoder := load_encoder(f"{DEFAULT_ENCODER}:int8")) is None:
        return False
    width = 2 * _WINDOW + 1
    first = max(0, min(at - _WINDOW, len(sentence.tags) - width))
    near = range(first, min(first + width, len(sentence.tags)))
    words = {place: _NAME if sentence[place].names else sentence[place].text for place in near}
    whole = " ".join(words.values())
    del words[at]
    one, other = encoder.encode([whole, " ".join(words.values())])
    return float(one @ other) >= _SAME_MEANING
