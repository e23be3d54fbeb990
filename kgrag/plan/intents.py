"""Decide what kind of answer a tagged question wants, and plan it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kgrag.core import plan as plans
from kgrag.core.wording import listed
from kgrag.graph.store import Store
from kgrag.link.linker import Linker
from kgrag.plan import refusals
from kgrag.plan.building import Builder, combined
from kgrag.plan.reading import Intent, Option, Reading
from kgrag.plan.routes import Routes
from kgrag.plan.search import MOST_CUES, MOST_NAMES, MOST_NOUNS, Search
from kgrag.plan.sentence import Sentence
from kgrag.plan.starts import Starts
from kgrag.plan.tags import Name
from kgrag.plan.trees import Tree
from kgrag.plan.wording import noun_phrase
from kgrag.plan.words import rules

_UNKNOWN_WORD = 1.0
_FAILURE = 20.0
_CURIE = re.compile(r"[A-Za-z]\w*:\w*\d\w*")
# Marks that change what is asked, so that passing over one must be reported.
_DEMANDS = (
    "frequency",
    "compare",
    "more",
    "fewer",
    "predict",
    "identifier",
    "count",
    "when",
    "unique",
    "only",
    "unread",
)


@dataclass(frozen=True)
class Candidate:
    """A reading and its cost. `lacks_cue_for` has the unknown words that may be its verb."""

    reading: Reading
    cost: float
    sentence: Sentence
    lacks_cue_for: tuple[int, ...] = ()


class Interpreter:
    """Reads one tagging of a question."""

    def __init__(
        self,
        store: Store,
        linker: Linker,
        routes: Routes,
        sentence: Sentence,
        options: Sequence[Name],
    ) -> None:
        self._store, self._linker, self._routes = store, linker, routes
        self._sentence, self._options = sentence, options
        self._marks = sentence.marks
        self._names = [name for at in sentence.named for name in sentence[at].names]
        self._unknown = [at for at, tag in enumerate(sentence.tags) if tag.unknown]
        self._said = [
            at for at, tag in enumerate(sentence.tags) if tag.content and (tag.cue or tag.noun)
        ]

    def read(self) -> Candidate:
        """The reading, which has no plan if the question cannot be answered as it stands."""
        sentence = self._sentence
        if "identifier" in self._marks and self._names and self._names[0].types:
            return self._identifier()
        if unknown := refusals.unknown_names(sentence):
            return self._refuse(refusals.lacking(self._linker, unknown))
        if not self._names:
            return self._refuse(refusals.nothing_named(sentence, self._linker))
        if (
            len(sentence.named) > MOST_NAMES
            or len(sentence.nouns) > MOST_NOUNS
            or len(sentence.cues) > MOST_CUES
        ):
            return self._refuse(refusals.too_long())
        if not self._options and (simple := self._about_names()):
            return simple
        return self._by_search()

    def _about_names(self) -> Candidate | None:
        """A question that needs no tree: an overview, a comparison, or how two nodes connect."""
        sentence, marks = self._sentence, self._marks
        opener = sentence[sentence.opener]
        asks_how = opener.has("how") or ("explain" in marks and sentence.form != "yes_no")
        typed = [at for at in self._said if sentence[at].types]
        if len(self._names) > 1 and "compare" in marks and not self._said:
            return self._of_names("compare")
        if len(self._names) > 1 and asks_how and "compare" not in marks:
            if not typed or opener.has("explain"):
                return self._connection()
        spare = [at for at in typed if set(sentence[at].types) & set(self._names[0].types)]
        kind_only = spare == self._said and not marks.isdisjoint(("overview", "define"))
        if (self._said and not kind_only) or not marks.isdisjoint(("where", "when", "how", "count", "frequency")):
            return None
        if len(self._names) > 1 and not marks.isdisjoint(("both", "other")):
            return self._of_names("compare") if len(sentence.named) == 1 else None
        if len(sentence.named) > 1 or sentence.form == "yes_no" or sentence.cues:
            if "overview" not in marks and "define" not in marks:
                return None
        if self._unknown and (len(self._names) > 1 or "overview" not in marks):
            return None
        brief = "define" in marks or (opener.has("wh") and "overview" not in marks)
        return self._of_names("define" if brief else "overview")

    def _of_names(self, intent: Intent) -> Candidate:
        starts = Starts(self._store)
        plan = combined("or", [starts.alone(name) for name in self._names])
        return self._accept(Reading(plan, intent), starts, (), 0.3, {"compare"})

    def _connection(self) -> Candidate:
        sentence, starts = self._sentence, Starts(self._store)
        ends = [starts.in_any_sense(name) for name in self._names]
        stated = any(not sentence[at].has("vague") for at in self._said)
        reading = Reading(
            plans.RankPaths(ends[0], combined("or", ends[1:])),
            "mechanism" if stated or "why" in self._marks else "plan",
        )
        return self._accept(reading, starts, (), 0.3, set())

    def _identifier(self) -> Candidate:
        sentence, starts = self._sentence, Starts(self._store)
        text = " ".join(tag.text for tag in sentence.tags).replace(" : ", ":").lower()
        prefixes = tuple(
            prefix
            for prefix, words in rules()["vocabularies"].items()
            if any(re.search(rf"\b{word}\b", text) for word in words)
        )
        named = [name for name in self._names if name.types and not _CURIE.fullmatch(name.text)]
        claimed = tuple(found.upper() for found in _CURIE.findall(text)) if named else ()
        plan = starts.alone(max(named, key=lambda name: len(name.text), default=self._names[0]))
        reading = Reading(
            plan,
            "identify",
            vocabularies=prefixes,
            claimed_ids=claimed,
            negated="not" in self._marks,
        )
        reading = replace(reading, about=tuple(starts.about), warnings=tuple(starts.warnings))
        return Candidate(reading, 0.0, sentence)

    def _searcher(self, sentence: Sentence) -> Search:
        known = [option for option in self._options if option.types]
        counts = Counter(kind for option in known for kind in option.types)
        wanted = {kind: count / len(known) for kind, count in counts.items()} or None
        return Search(sentence, self._routes, self._store.type_names, wanted)

    def _by_search(self) -> Candidate:
        sentence = self._sentence
        if len(self._names) > 1 and not self._marks.isdisjoint(("frequency", "sources")):
            if not any(sentence[at].types and not sentence[at].cue for at in self._said):
                sentence.form = "yes_no"
        search = self._searcher(sentence)
        trees = search.best()
        refusal = refusals.of_tree(self._store, self._linker, sentence, search, trees)
        if refusal is not None:
            return replace(self._refuse(refusal), lacks_cue_for=tuple(self._unknown))
        tree = trees[0]
        builder = Builder(self._store, sentence, tree)
        reading, served = self._plan(builder, tree)
        self._warn_of_rivals(builder, reading, trees)
        candidate = self._accept(reading, builder.starts, tree.unread, tree.cost, served)
        if not all(arc.spoken for arc in tree.arcs.values()):
            return replace(candidate, lacks_cue_for=tuple(self._unknown))
        return candidate

    def _plan(self, builder: Builder, tree: Tree) -> tuple[Reading, set[str]]:
        """The reading of a tree, and the marks that it answers."""
        sentence, marks = self._sentence, self._marks
        options = self._options or builder.among()
        if any(option.types for option in options) and marks.isdisjoint(("more", "fewer", "count")):
            return self._choice(builder, tree, options), set()
        offered = tuple(map(_option, options))
        if sentence[tree.shape.root].names or sentence.form == "yes_no":
            intent: Intent = "frequency" if "frequency" in marks else "plan"
            intent = "sources" if "sources" in marks else intent
            return Reading(builder.test(), intent, options=offered), {"frequency"}
        if "unique" in marks and "not" not in marks and len(each := builder.each()) > 1:
            return Reading(combined("not", each)), {"unique", "compare"}
        if len(self._names) > 1 and not marks.isdisjoint(("compare", "more", "fewer")):
            intent = "more" if "more" in marks else "fewer" if "fewer" in marks else "compare"
            if len(each := builder.each()) > 1:
                return Reading(plans.Intersect(tuple(each)), intent), {"compare", intent}
        found = builder.listing()
        if "predict" in marks and isinstance(found, plans.Follow):
            relation = found.steps[0].relation
            return Reading(plans.RankPaths(found.source, None, relation, found.type)), {"predict"}
        self._warn_of_conjunction(builder)
        if "count" in marks:
            return Reading(plans.Count(found), options=offered), {"count"}
        # With several names, "common" means "in common".
        usual = "usual" in marks and (len(self._names) == 1 or "both" not in marks)
        intent = "frequency" if usual or "frequency" in marks else "plan"
        return Reading(found, intent, options=offered), {
            "frequency",
            "when",
            *(["unique", "only"] * ("not" in marks)),
        }

    def _choice(self, builder: Builder, tree: Tree, options: Sequence[Name]) -> Reading:
        source, negated = builder.condition()
        kind, starts = tree.types[tree.shape.root], Starts(self._store)
        offered = [
            starts.with_subtypes(name, kind) if kind in name.types else plans.Start(())
            for name in options
        ]
        builder.starts.warnings += starts.warnings
        plan = plans.Choose(source, tuple(offered), negated)
        return Reading(plan, options=tuple(map(_option, options)))

    def _warn_of_conjunction(self, builder: Builder) -> None:
        for tag in self._sentence.tags:
            if (
                len(tag.names) > 1
                and tag.joiner == "and"
                and self._marks.isdisjoint(("both", "not"))
            ):
                builder.starts.warnings.append(
                    f"{tag.text!r} was read as asking for what they have in common. "
                    "For what any of them has, join them with 'or'."
                )

    def _warn_of_rivals(self, builder: Builder, reading: Reading, trees: Sequence[Tree]) -> None:
        """Name a reading that fits as well as the chosen one, and asks for something else."""
        if isinstance(reading.plan, plans.Test | plans.Choose):
            return
        schema = self._store.schema
        chosen = noun_phrase(schema, builder.listing())
        rivals = {
            noun_phrase(schema, Builder(self._store, self._sentence, tree).listing())
            for tree in trees[1:]
            if not self._sentence[tree.shape.root].names and tree.unread == trees[0].unread
        }
        if others := sorted(rivals - {chosen}):
            builder.starts.warnings.append(
                f"The question was read as asking for {chosen}. It can also mean {others[0]}."
            )

    def _accept(
        self, reading: Reading, starts: Starts, unread: Sequence[int], cost: float, served: set[str]
    ) -> Candidate:
        sentence = self._sentence
        ignored = [at for at, tag in enumerate(sentence.tags) if tag.has(*set(_DEMANDS) - served)]
        places = sorted({*unread, *self._unknown, *ignored})
        words = refusals.runs(sentence, places)
        warnings = list(starts.warnings)
        if words:
            warnings.insert(
                0,
                f"Not understood, and so not applied: {listed([repr(w) for w in words])}. "
                "The answer is for the rest of the question.",
            )
        reading = replace(
            reading,
            about=tuple(dict.fromkeys(starts.about)),
            notes=tuple(dict.fromkeys(starts.notes)),
            warnings=tuple(dict.fromkeys(warnings)),
            unread=tuple(words),
        )
        return Candidate(reading, cost + _UNKNOWN_WORD * len(self._unknown), sentence)

    def _refuse(self, reading: Reading) -> Candidate:
        about = [name.nodes(next(iter(name.types)))[:1] for name in self._names if name.types]
        reading = replace(reading, about=tuple(dict.fromkeys(n for ns in about for n in ns)))
        return Candidate(reading, _FAILURE, self._sentence)


def _option(name: Name) -> Option:
    kinds = {
        "all": "all_options",
        "none": "no_option",
        "true": "true_options",
        "false": "false_options",
    }
    words = name.text.lower().strip(" .")
    special = next((kind for kind, key in kinds.items() if words in rules()[key]), None)
    return Option(name.text, bool(name.types) and special is None, special, name.broader)
