"""Whether edges bear out what a sentence states, with its frequencies, actions and sources."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from kgrag.check.evidence import EdgeEvidence, EdgeSearch, FoundEdge
from kgrag.check.verdict import EXAMPLES, CheckedResult, Verdict, all_of, unsupported
from kgrag.core.facts import Edge, Node, Step
from kgrag.graph.hierarchy import UP
from kgrag.statements.clauses import Group
from kgrag.statements.predicates import Predicate
from kgrag.statements.reader import Parse, Statement
from kgrag.statements.relations import relation_table
from kgrag.statements.tags import Tag, has
from kgrag.statements.vocabulary import Vocabulary
from kgrag.text.tokens import fold

_MOST_UNJOINED = 30
_FEW = 2
_ALWAYS = (0.99, 1)
_DRAFTED = "It may be true, but only a model-written edge, which nobody has reviewed, bears on it."
_MINED = "It rests on an edge that was mined from text."
_PERCENT_TOLERANCE = 5  # Prose rounds a frequency, and sources pool theirs.


class Judge:
    """Judges one sentence. Of the evidence that would do, it prefers what the sentence `cited`."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        facts: EdgeEvidence,
        result: CheckedResult,
        cited: Collection[str],
    ) -> None:
        self._vocabulary, self._facts = vocabulary, facts
        self._result, self._cited = result, cited
        self._unchecked = False
        self._holder = "The graph" if facts.from_graph else "The evidence"

    def reading(self, reading: Parse) -> Verdict:
        """Supported only if everything that the sentence states is."""
        if reading.problem:
            return unsupported(reading.problem)
        verdicts = [self._any_of(ways) for ways in reading.statements]
        verdicts += [self._standing(reading, *standing) for standing in reading.standings]
        verdicts += [self._named(reading, group) for group in reading.alone]
        if self._unchecked:
            verdicts.append(unsupported("It has more pairs of names than can be checked."))
        verdict = all_of([*verdicts, *_uncatalogued(reading, self._facts.search)])
        return verdict if verdict.status == "uncited" else verdict._replace(method="statement")

    def _any_of(self, ways: Sequence[Statement]) -> Verdict:
        verdicts = []
        for way in ways:
            verdicts.append(self._statement(way))
            if verdicts[-1].status == "supported":
                return verdicts[-1]
        return verdicts[0]

    def _statement(self, statement: Statement) -> Verdict:
        if not statement.right:
            if len(statement.predicates) > 1:  # "Drugs that treat X are effective" judges them.
                return unsupported(f"It says more of {statement.left[0].text} than edges record.")
            wanted = itertools.product(statement.left, statement.predicates)
            return all_of(self._something(statement, *each) for each in wanted)
        pairs: Iterable[tuple[Tag, Tag]] = itertools.product(statement.left, statement.right)
        paired = has(statement.qualifiers, "respectively")
        if paired and len(statement.left) == len(statement.right):
            pairs = zip(statement.left, statement.right, strict=True)
        elif len(statement.left) > 1 and len(statement.right) > 1:
            pairs = self._pairs(statement.left, statement.right)
        judge = self._unrecorded if statement.unrecorded else self._relation
        verdicts = [
            judge(statement, *pair, each) for pair in pairs for each in statement.predicates
        ]
        return all_of([*verdicts, *self._miscounted(statement)])

    def _pairs(self, left: Group, right: Group) -> Iterator[tuple[Tag, Tag]]:
        """The pairs that an edge joins, and enough of the rest to keep the time linear."""
        ends = {node: name for name in right for node in name.nodes}
        self._facts.gather([node for name in left for node in name.nodes], list(ends))
        joined = dict.fromkeys(
            (name, ends[node])
            for name in left
            for node in self._facts.neighbours(name.nodes)
            if node in ends
        )
        yield from joined
        rest = (pair for pair in itertools.product(left, right) if pair not in joined)
        yield from itertools.islice(rest, _MOST_UNJOINED)
        if next(rest, None):
            self._unchecked = True

    def _relation(
        self, statement: Statement, left: Tag, right: Tag, predicate: Predicate
    ) -> Verdict:
        joining = self._facts.direct(left.nodes, right.nodes)
        matching = [found for found in joining if self._bears_on(found, predicate)]
        agreeing = [found for found in matching if found.negated == statement.negated]
        opposing = [f for f in matching if f.negated != statement.negated and f.edge is not None]
        if not (matching or statement.negated):
            implied = self._facts.implied(left.nodes, predicate.steps, right.nodes)
            agreeing = [found for found in implied if self._bears_on(found, predicate)]
            joining += [found for found in implied if found.drafted]
        if not (agreeing or opposing or statement.negated):
            agreeing = [found for found in joining if self._relieves(found, predicate)]
        if statement.partial:
            return self._not_always(statement, left, right, opposing)
        if not agreeing and opposing and not statement.unclear:
            doubt = self._unrefuted(statement, left, right) if statement.negated else None
            return doubt or self._contradicted(statement, opposing)
        if not agreeing:
            return unsupported(self._lacks(statement, left, right, predicate, joining))
        faults = {id(found): overstatement(found, statement, predicate) for found in agreeing}
        if not (sound := [found for found in agreeing if not faults[id(found)]]):
            return unsupported(next(filter(None, faults.values())))
        best = self._best(sound)
        if best.mined and (curated := [found for found in opposing if not found.mined]):
            overruled = f"Only mined text says so. {self._records(curated)}"
            return Verdict("contradicted", self._best(curated).citations, overruled)
        if not self._refines(best) and (refuted := list(filter(self._refines, opposing))):
            return self._contradicted(statement, refuted)
        if not statement.negated and (
            step := self._vocabulary.narrower(best.step, predicate.words)
        ):
            if of_subtypes := self._facts.implied(left.nodes, [step], right.nodes):
                best = self._best(of_subtypes)
            elif self._is_typed(step, best, left, right):
                return unsupported(f'It says "{predicate.words}". {self._records([best])}')
        for tag in statement.qualifiers:
            if tag.kind == "superlative" and self._has_rivals(tag, best, left, right):
                unranked = f'It says "{tag.text}", and the graph does not rank its edges.'
                return unsupported(f"{unranked} {self._records([best])}")
        if opposing:
            citations = best.citations + self._best(opposing).citations
            return Verdict("supported", citations, f"Sources conflict. {self._records(opposing)}")
        subtype = best.subtype if best.step != UP else None
        reason = f"It is recorded for the subtype {subtype.name}." if subtype else None
        mined = _MINED if best.mined else None
        if best.step not in predicate.steps:
            reason = f"{self._records([best])}"
        brands = (_brand(name.text, name.nodes[0]) for name in (left, right))
        caveats = [*filter(None, (self._vocabulary.caveat(best.step, predicate.words), *brands))]
        reason = " ".join(filter(None, (reason, mined, *caveats))) or None
        return Verdict("supported", best.citations, reason, caveats=tuple(caveats))

    def _unrefuted(self, denial: Statement, left: Tag, right: Tag) -> Verdict | None:
        """The verdict on a denial, if the edges would not support it without its "not" either."""
        affirmed = replace(denial, negated=False)
        verdict = all_of(self._relation(affirmed, left, right, each) for each in denial.predicates)
        return verdict if verdict.status == "unsupported" else None

    def _contradicted(self, statement: Statement, opposing: Sequence[FoundEdge]) -> Verdict:
        """Contradicted by these edges, unless the statement denies less than they record."""
        if statement.negated and statement.narrowed_by:
            words = " ".join(statement.narrowed_by)
            return unsupported(f'No edge settles "{words}". {self._records(opposing)}')
        return Verdict("contradicted", self._best(opposing).citations, self._records(opposing))

    def _has_rivals(self, superlative: Tag, best: FoundEdge, left: Tag, right: Tag) -> bool:
        """Whether the X of "X is the main cause of Y" is not the only one that Y has."""
        of_right = best.step in superlative.steps or not superlative.types.isdisjoint(left.types)
        step = self._vocabulary.schema.opposite(best.step) if of_right else best.step
        return self._facts.search.leaving((right if of_right else left).nodes, [step], ())[0] != 1

    def _is_typed(self, step: Step, best: FoundEdge, left: Tag, right: Tag) -> bool:
        """Whether the graph tells causes from associations here, so that a link is no cause."""
        objects = left.nodes if step.reverse else right.nodes
        back = Step(step.relation, reverse=True)
        return self._refines(best) or self._facts.search.leaves_subtypes(objects, back)

    def _bears_on(self, found: FoundEdge, predicate: Predicate) -> bool:
        """Whether an edge can confirm or deny these words."""
        relation = self._vocabulary.schema.relation(found.step.relation)
        if found.step not in predicate.steps or found.drafted:
            return False
        if relation.co_occurrence:
            return self._vocabulary.names_co_occurrence(predicate.words)
        # A gene that is refuted as a cause may still be associated.
        return not (relation.refines and found.negated) or self._vocabulary.refines(
            relation, predicate.words
        )

    def _refines(self, found: FoundEdge) -> bool:
        return self._vocabulary.schema.relation(found.step.relation).refines

    def _relieves(self, found: FoundEdge, predicate: Predicate) -> bool:
        """Whether an edge says less than the words, but is what people mean by them.

        Levodopa "treats" Parkinson disease, whose drugs mostly palliate. Morphine treats no cancer.
        """
        said = relation_table().may_bear_out.get(found.step.relation)
        if not (said and found.edge) or found.negated or found.drafted:
            return False
        ends = self._facts.evidence[found.citations[0]].nodes
        disease = [node for node in ends if node.id == found.edge.object]
        lesser, greater = (
            self._facts.search.leaving(disease, [Step(relation, reverse=True)], ())[0]
            for relation in (found.step.relation, said)
        )
        return Step(said, found.step.reverse) in predicate.steps and lesser > greater

    def _not_always(
        self, statement: Statement, left: Tag, right: Tag, recorded: Sequence[FoundEdge]
    ) -> Verdict:
        """ "Not all" and "does not usually" deny a frequency, and not the edge."""
        ranges = (tag.value[:2] for tag in statement.qualifiers if tag.kind == "frequency")
        low, high = next(ranges, _ALWAYS)
        if rarer := [f for f in recorded if f.share is not None and not low <= f.share <= high]:
            best = self._best(rarer)
            return Verdict("supported", best.citations, f"It is recorded in {best.share:.0%}.")
        return unsupported(f"{self._holder} does not say that of {left.text} and {right.text}.")

    def _best(self, options: Sequence[FoundEdge]) -> FoundEdge:
        def cost(found: FoundEdge) -> tuple[int, ...]:
            length = sum(len(self._facts.evidence[id].edges) for id in found.citations)
            uncited = not set(found.citations) <= set(self._cited)
            return (
                found.mined,
                uncited,
                found.edge is None,
                found.step.relation not in relation_table().exact,
                not self._refines(found),
                length,
            )

        return min(options, key=cost)

    def _records(self, options: Sequence[FoundEdge]) -> str:
        text = self._facts.evidence[self._best(options).citations[0]].text
        return f"{self._holder} records: {text}"

    def _lacks(
        self,
        statement: Statement,
        left: Tag,
        right: Tag,
        predicate: Predicate,
        joining: Sequence[FoundEdge],
    ) -> str:
        if statement.unclear:
            return "It has several negations, so what it denies is not clear."
        edges = [found for found in joining if found.edge is not None]
        if meant := [found for found in edges if found.step in predicate.steps]:
            if any(found.drafted for found in meant):
                return _DRAFTED
            if not any(self._bears_on(found, predicate) or found.negated for found in meant):
                return f"Being named in the same papers does not show it. {self._records(meant)}"
        edges = [found for found in edges if not found.drafted]
        backward = self._vocabulary.opposite(predicate.steps)
        if turned := [found for found in edges if found.step in backward]:
            return f"It has the relation the wrong way round. {self._records(turned)}"
        if statement.negated:
            return f"{self._holder} neither affirms nor denies it of {left.text} and {right.text}."
        against = {relation_table().warned_by.get(step.relation) for step in predicate.steps}
        if warning := [f for f in edges if f.step.relation in against and not f.negated]:
            return f"There is a warning against it. {self._records(warning)}"
        if edges:
            return f"It names another relation. {self._records(edges)}"
        missing = f"{self._holder} records no edge between {left.text} and {right.text}."
        return " ".join([missing, *self._instead(left, right, predicate)])

    def _instead(self, left: Tag, right: Tag, predicate: Predicate) -> list[str]:
        """What the subject has by this relation, if that is little: its gene or inheritance."""
        steps = [step for step in predicate.steps if step.relation in relation_table().few_valued]
        count, found = self._facts.leaving(left.nodes, steps, right.types)
        cited = {f.target: f.citations[0] for f in found if self._bears_on(f, predicate)}
        said = [self._facts.evidence[id].text for id in cited.values()]
        return ["It does record:", *said] if said and max(count, len(said)) <= _FEW else []

    def _unrecorded(
        self, statement: Statement, left: Tag, right: Tag, predicate: Predicate
    ) -> Verdict:
        """That there is no record is judged by the whole graph, and has nothing to cite."""
        graph = self._facts.whole_graph()
        found = [
            *graph.direct(left.nodes, right.nodes),
            *graph.implied(left.nodes, predicate.steps, right.nodes),
        ]
        if recorded := [
            f for f in found if self._bears_on(f, predicate) and not f.negated and f.edge
        ]:
            reason = f"The graph records: {graph.evidence[recorded[0].citations[0]].text}"
            shown = [
                f for f in self._facts.direct(left.nodes, right.nodes) if f.edge == recorded[0].edge
            ]
            return (
                Verdict("contradicted", shown[0].citations, reason)
                if shown
                else unsupported(reason)
            )
        if statement.negated:
            return unsupported("It denies that a record is lacking, and there is none.")
        return self._absent(statement, predicate)

    def _absent(self, statement: Statement, predicate: Predicate) -> Verdict:
        """That nothing is on record, where the graph has no such edge."""
        relations = {step.relation for step in predicate.steps}
        unsafe = self._facts.from_graph and not relations.isdisjoint(relation_table().of_safety)
        if unsafe or not statement.possible:
            return unsupported("The graph records none, but it holds too little to rule one out.")
        return Verdict("supported", (), "The graph records no such edge, so there is none to cite.")

    def _something(self, statement: Statement, name: Tag, predicate: Predicate) -> Verdict:
        """That a name is so related to something, or to so many things."""
        count, found = self._facts.leaving(name.nodes, predicate.steps, statement.types)
        found = [
            f
            for f in found
            if self._bears_on(f, predicate) and not overstatement(f, statement, predicate)
            if f.target.id not in relation_table().null_values
        ]
        denied = statement.negated or statement.unrecorded
        if denied and found and not (statement.unclear or statement.partial):
            return self._contradicted(statement, found)
        if statement.unrecorded and not count:
            return self._absent(statement, predicate)
        if denied or not found:
            return unsupported(
                f'{self._holder} does not bear out "{predicate.words}" for {name.text}.'
            )
        for tag in statement.qualifiers:
            if tag.kind == "number" and tag.value not in (count, self._result.count):
                return unsupported(f"The graph records {count} for {name.text}, not {tag.text}.")
        cited = [each for each in found if set(each.citations) <= set(self._cited)] or found
        return all_of(Verdict("supported", each.citations) for each in cited[:EXAMPLES])

    def _miscounted(self, statement: Statement) -> Iterator[Verdict]:
        for tag in (tag for tag in statement.qualifiers if tag.kind == "number"):
            steps = statement.predicates[0].steps
            sides = (statement.left, steps), (statement.right, self._vocabulary.opposite(steps))
            counts = {self._result.count, len(statement.left), len(statement.right)}
            counts |= {self._facts.leaving(side[0].nodes, way, ())[0] for side, way in sides}
            if tag.value not in counts:
                yield unsupported(f"{self._holder} does not bear out the number {tag.text}.")

    def _standing(self, reading: Parse, marker: Tag, group: Group) -> Verdict:
        verdicts = []
        for name in group:
            held = [node for node in name.nodes if node in self._result.members[marker.kind]]
            if not held:
                return unsupported(f'The result does not bear out "{marker.text}" for {name.text}.')
            verdicts.append(Verdict("supported", self._facts.about(held[0], self._cited)))
            share = self._result.probabilities.get(held[0])
            for tag in reading.tags:
                if tag.kind == "percent" and not reading.statements and not is_near(share, tag):
                    return unsupported(f"The result does not give {tag.text} for {name.text}.")
        # Where the sentence also gives its reasons, those are what it cites.
        return Verdict("supported") if reading.statements else all_of(verdicts)

    def _named(self, reading: Parse, group: Group) -> Verdict:
        """A name by itself is an answer, or is said to be of its type, or is only a title."""
        if has(reading.tags, "be") and has(reading.tags, "type", "catalogued", "gloss"):
            cited = [self._facts.about(name.nodes[0], self._cited) for name in group]
            if all(cited):
                return all_of(Verdict("supported", citations) for citations in cited)
            return unsupported(f"{self._holder} says nothing of {group[cited.index(())].text}.")
        if self._result.members.get("candidate"):
            return self._standing(reading, Tag("candidate", "an answer"), group)
        if self._facts.from_graph and not has(reading.tags, "be", "auxiliary"):
            return Verdict("uncited")
        return unsupported(f"It states no relation of {group[0].text} that the graph records.")


def _brand(said: str, node: Node) -> str | None:
    """That a brand was read as its ingredient, whose other products may have other uses."""
    brands = {fold(synonym.text) for synonym in node.synonyms if synonym.kind == "brand"}
    if fold(said) not in brands - {fold(node.name)}:
        return None
    return f'"{said}" was read as its ingredient, {node.name}, whose products may differ in use.'


def _uncatalogued(reading: Parse, search: EdgeSearch) -> Iterator[Verdict]:
    """Adjectives such as "rare" that no disease of the sentence has the ids or edges for."""
    nodes = [node for group in reading.groups for name in group for node in name.nodes]
    diseases = [node for node in nodes if node.type == "disease"] or nodes
    prefixes = {curie.partition(":")[0] for node in diseases for curie in (node.id, *node.xrefs)}
    for at, tag in enumerate(reading.tags):
        of_a_variant = any(not t.is_stated and t.form for t in reading.tags[at + 1 : at + 2])
        if tag.kind == "catalogued" and not prefixes.intersection(tag.value) and not of_a_variant:
            paths = search.leaving(diseases, [*map(Step, tag.value)], ())[1]
            ends = (path.nodes[-1].id for path in paths if path.edges[0].origin != "drafted")
            if relation_table().null_values.issuperset(ends):
                yield unsupported(f'The graph does not bear out "{tag.text}".')


def is_near(share: float | None, percent: Tag) -> bool:
    """Whether a share from 0 to 1 is about what a percentage, or a range of them, says."""
    low, high = min(percent.value) - _PERCENT_TOLERANCE, max(percent.value) + _PERCENT_TOLERANCE
    return share is not None and low <= share * 100 <= high


def overstatement(found: FoundEdge, statement: Statement, predicate: Predicate) -> str | None:
    """What the sentence adds to the relation that this edge does not bear out."""
    recorded_by = relation_table().actions.get(found.step.relation)
    if predicate.actions and found.edge and recorded_by is not None:
        actions = [*recorded_by, *(found.edge.qualifiers.get("actions") or ())]
        if predicate.actions.isdisjoint(actions):
            known = f" It records: {', '.join(actions)}." if actions else ""
            return f'The graph records the binding, but not the action "{predicate.words}".{known}'
        for pair in relation_table().opposite_actions:
            if set(pair) <= set(actions) and not predicate.actions.isdisjoint(pair):
                return f"Its sources give opposite actions: {' and '.join(pair)}."
    share = found.share
    for tag in statement.qualifiers:
        if tag.kind == "source" and not (found.edge and _credits(found.edge, tag.value)):
            return f"{tag.value} is not among the sources of that edge."
        if tag.kind == "percent":
            holds = is_near(share, tag)
        elif tag.kind == "frequency" and not statement.negated:
            low, high, stated = tag.value
            holds = not stated if share is None else low <= share <= high
        else:
            continue
        if not holds:
            recorded = "no frequency" if share is None else f"a frequency of {share:.0%}"
            return f'It says "{tag.text}", and the graph records {recorded}.'
    return None


def _credits(edge: Edge, source: str) -> bool:
    def folded(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    exact = (*edge.publications, *edge.urls, *edge.dates.values())
    named = any(name.lower().startswith(source.lower()) for name in edge.sources)
    return named or folded(source) in map(folded, exact)
