"""Decide what kind of answer a tagged question wants, and plan it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from kgrag.core import plan as plans
from kgrag.core.verbalise import listed
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.plan import answer_types, exactness, refusals, simple
from kgrag.plan.building import Builder, combined
from kgrag.plan.costs import COSTS
from kgrag.plan.reading import AnswerOption, Intent, Reading
from kgrag.plan.routes import Routes
from kgrag.plan.rules import rules
from kgrag.plan.search import Search, is_searchable
from kgrag.plan.sentence import Sentence
from kgrag.plan.starts import Starts
from kgrag.plan.tags import Name, content_before
from kgrag.plan.trees import Tree
from kgrag.plan.verbalise import broadest, noun_phrase
from kgrag.plan.vocabulary import Vocabulary

# Marks that change what is asked, so that passing over one must be reported.
_DEMANDS = frozenset(
    {"frequency", "compare", "more", "fewer", "predict", "identifier", "count", "when"}
    | {"unique", "only", "always", "unread", "restriction", "synonym"}
)
_ATTRIBUTES: dict[str, Intent] = {"sources": "sources", "frequency": "frequency", "when": "onset"}


@dataclass(frozen=True)
class Candidate:
    """A reading and its cost."""

    reading: Reading
    cost: float
    sentence: Sentence


class Interpreter:
    """Reads one tagging of a question."""

    def __init__(
        self,
        store: Store,
        linker: Linker,
        vocabulary: Vocabulary,
        routes: Routes,
        sentence: Sentence,
        options: Sequence[Name],
    ) -> None:
        self._store, self._linker, self._routes = store, linker, routes
        self._vocabulary, self._sentence, self._options = vocabulary, sentence, options
        self._marks = sentence.marks

    def read(self) -> Candidate:
        """The reading, which has no plan if the question cannot be answered as it stands."""
        sentence, starts = self._sentence, Starts(self._store)
        if reading := simple.read_identifier(sentence, starts):
            return Candidate(starts.annotated(reading), 0.0, sentence)
        if unknown := [name.text for name in sentence.names if not name.types]:
            return self._refuse(refusals.lacking(self._linker, unknown))
        if not sentence.names:
            return self._refuse(refusals.nothing_named(sentence, self._linker))
        if not is_searchable(sentence):
            return self._refuse(refusals.too_long())
        if not self._options and (reading := simple.read_property(sentence, self._store, starts)):
            served = {"synonym", "frequency", "count"}
            return self._accept(reading, starts, 0.0, served=served)
        if not self._options and (reading := simple.read_simply(sentence, self._routes, starts)):
            return self._accept(reading, starts, 0.0, served={"compare"})
        return self._by_search()

    def _by_search(self) -> Candidate:
        sentence = self._sentence
        # "How often is A seen in B?" asks about the edge of the statement "A is seen in B".
        if len(sentence.named) > 1 and self._marks & _ATTRIBUTES.keys() and not self._asks_nodes():
            sentence.form = "yes_no"
        search = Search(sentence, self._routes, self._store.type_names, self._option_types())
        trees = search.best()
        asked = [
            tree
            for tree in trees
            if exactness.is_asked_for(sentence, tree)
            and answer_types.fits(sentence, tree, self._store.schema)
        ]
        refusal = refusals.of_tree(self._store, self._linker, sentence, search, asked or trees)
        if refusal or not asked:
            starts = Starts(self._store)
            for read in () if self._options else (simple.read_misfit, simple.read_resemblance):
                if reading := read(sentence, self._routes, starts):
                    return self._accept(reading, starts, 0.0)
            # A reading that is turned down keeps its cost, so that no dearer one takes its place.
            cost = COSTS.refusal if refusal else trees[0].cost
            return self._refuse(refusal or refusals.unasked(sentence), cost)
        tree = asked[0]
        builder = Builder(self._store, sentence, tree)
        reading, served = self._plan(builder, tree)
        broader = any(name.broader for name in sentence.names)
        reading = replace(reading, indirect=tree.detour, broader=broader)
        self._warn_of_rivals(builder, reading, asked)
        builder.starts.warnings += refusals.of_targets(sentence, tree)
        unread = [at for at in tree.unread if at not in builder.set_aside()]
        unread += exactness.passed_over(sentence, tree)
        used = exactness.accounted(sentence, tree, self._vocabulary)
        return self._accept(reading, builder.starts, tree.cost, unread, served, used)

    def _asks_nodes(self) -> bool:
        tags = self._sentence.tags
        return any(tag.has("wh") and after.types for tag, after in pairwise(tags))

    def _option_types(self) -> dict[str, float] | None:
        known = [option for option in self._options if option.types]
        counts = Counter(kind for option in known for kind in option.types)
        return {kind: count / len(known) for kind, count in counts.items()} or None

    def _plan(self, builder: Builder, tree: Tree) -> tuple[Reading, Collection[str]]:
        """The reading of a tree, and the marks that it answers."""
        sentence, marks = self._sentence, self._marks
        options = self._options or builder.among()
        if any(option.types for option in options) and not marks & {"more", "fewer", "count"}:
            return self._choice(builder, tree, options), ()
        offered = tuple(map(_option, self._options))
        if sentence[tree.shape.root].names or sentence.form == "yes_no":
            mark = next((mark for mark in _ATTRIBUTES if mark in marks), "")
            if kinds := [at - 1 for at in sentence.named if sentence[at - 1].has("usual")]:
                said = sentence[kinds[0]].text
                builder.starts.warnings.append(f"The graph does not record what is {said!r}.")
            intent = _ATTRIBUTES.get(mark, "frequency" if self._asks_exception() else "plan")
            return Reading(builder.test(), intent, options=offered, partial=tree.nearest), [mark]
        if contrast := self._contrast(builder):
            return contrast, {"unique", "compare", contrast.intent}
        found = builder.listing()
        if "predict" in marks and isinstance(found, plans.Follow):
            relation = found.steps[-1].relation
            ranked = plans.RankPaths(found.source, None, relation, found.type)
            return Reading(ranked, "novel" if "novel" in marks else "plan"), ["predict"]
        self._warn_of_conjunction(builder)
        served = {"count", "frequency", "when", *(("unique", "only") if "not" in marks else ())}
        if "count" in marks:
            return Reading(plans.Count(found), options=offered), served
        # With several names, "common" means "in common".
        usual = "usual" in marks and (len(sentence.names) == 1 or "both" not in marks)
        intent = "frequency" if usual or "frequency" in marks else "plan"
        return Reading(found, intent, options=offered), served

    def _asks_exception(self) -> bool:
        """Whether it is like "can you have A without B?", which only a frequency bears on."""
        sentence = self._sentence
        without = any(sentence[at - 1].text.lower() == "without" for at in sentence.named)
        return without and len(sentence.named) == 2

    def _contrast(self, builder: Builder) -> Reading | None:
        """The reading of a question that sets the lists of several names against each other."""
        asked: list[Intent] = ["more", "fewer", "compare"]
        marks = self._marks
        if "not" in marks or not marks & {"unique", *asked} or len(self._sentence.names) < 2:
            return None
        if len(each := builder.each()) < 2:
            return None
        if "unique" in marks:
            return Reading(combined("not", each))
        return Reading(plans.Intersect(tuple(each)), next(mark for mark in asked if mark in marks))

    def _choice(self, builder: Builder, tree: Tree, options: Sequence[Name]) -> Reading:
        source, negated = builder.condition()
        kind, starts = tree.types[tree.shape.root], Starts(self._store)
        offered = [_option_set(starts, name, kind) for name in options]
        builder.starts.warnings += starts.warnings
        plan = plans.Choose(source, tuple(offered), negated)
        return Reading(plan, options=tuple(map(_option, options)))

    def _warn_of_conjunction(self, builder: Builder) -> None:
        """After a verb "A and B" means both, but "the targets of A and B" may mean either's."""
        sentence = self._sentence
        for at in sentence.named:
            tag, verb = sentence[at], content_before(sentence.tags, at)
            clear = (
                self._marks & {"both", "not"}
                or sentence.lead(at) & {"have", "among"}
                or sentence[at - 1].text == "with"
            )
            clear = clear or (sentence[verb].cue and not sentence.is_noun(verb))
            if len(tag.names) > 1 and tag.joiner == "and" and not clear:
                builder.starts.warnings.append(
                    f"{tag.text!r} was read as asking for what they have in common. "
                    "For what any of them has, join them with 'or'."
                )

    def _warn_of_rivals(self, builder: Builder, reading: Reading, trees: Sequence[Tree]) -> None:
        """Say how the question was read, if another reading fits as well."""
        sentence, tree, warnings = self._sentence, trees[0], builder.starts.warnings
        if isinstance(reading.plan, plans.Test | plans.Choose) or len(trees) == 1:
            return
        schema = self._store.schema
        chosen, *rivals = dict.fromkeys(
            noun_phrase(schema, broadest(schema, Builder(self._store, sentence, rival).listing()))
            for rival in trees
            if not sentence[rival.shape.root].names and rival.unread == tree.unread
        )
        if rivals and rivals[0].lower() == chosen.lower():
            kind = self._store.schema.types[tree.types[tree.shape.root]].words[0]
            warnings.append(
                f"The name also belongs to a node of another type. The {kind} was used."
            )
        elif rivals:
            warnings.append(
                f"The question was read as asking for {chosen}. It can also mean {rivals[0]}."
            )

    def _accept(
        self,
        reading: Reading,
        starts: Starts,
        cost: float,
        unread: Sequence[int] = (),
        served: Collection[str] = (),
        used: exactness.Accounted | None = None,
    ) -> Candidate:
        """The reading, if every word that it leaves out only narrows the question."""
        sentence, unserved = self._sentence, _DEMANDS.difference(served)
        ignored = [at for at, tag in enumerate(sentence.tags) if tag.marks & unserved]
        places = sorted({*unread, *sentence.unknown, *ignored})
        used = used or exactness.Accounted(sentence.named)
        if deciding := exactness.deciding(sentence, places, used):
            refusal = refusals.unused(self._store.schema, sentence, deciding, places, reading)
            return self._refuse(refusal, cost)
        partial = reading.partial or any(map(sentence.is_asked, places))
        if words := sentence.phrases(places):
            starts.warnings.insert(
                0,
                f"Not understood, and so not applied: {listed([repr(w) for w in words])}. "
                "The answer is for the rest of the question.",
            )
        reading = replace(starts.annotated(reading), unread=tuple(words), partial=partial)
        return Candidate(reading, cost, sentence)

    def _refuse(self, reading: Reading, cost: float | None = None) -> Candidate:
        about = (match.node for name in self._sentence.names for match in name.matches[:1])
        advice = refusals.wider_graph(self._store, self._sentence)
        reading = refusals.on_interactions(self._store, self._sentence, reading)
        warnings = (*reading.warnings, *advice)
        reading = replace(reading, about=tuple(dict.fromkeys(about)), warnings=warnings)
        return Candidate(reading, COSTS.refusal if cost is None else cost, self._sentence)


def _option_set(starts: Starts, name: Name, kind: str) -> plans.NodeSet:
    if kind in name.types:
        return starts.with_subtypes(name, kind)
    return starts.alone(name) if name.types else plans.Start(())


def _option(name: Name) -> AnswerOption:
    words = name.text.lower().strip(" .")
    special = next((kind for kind, texts in rules().options.items() if words in texts), None)
    return AnswerOption(name.text, bool(name.types) and special is None, special, name.broader)
