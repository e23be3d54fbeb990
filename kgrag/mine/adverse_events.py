"""Side effects that the classifier finds, each with a sentence that bears it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kgrag.mine.article import Sentence
from kgrag.mine.assertion import clause, stance
from kgrag.mine.classifier import Classifier
from kgrag.mine.features import HARM, CoMention, Pair, pairs
from kgrag.mine.statement import Statement
from kgrag.mine.vocabulary import phrases

_BESIDE = 3


def harms(
    sentences: Sequence[Sentence],
    stated: Sequence[Statement],
    classifier: Classifier,
    *,
    across_sentences: bool,
) -> Iterator[Statement]:
    """A statement for each drug and condition that the text asserts of each other.

    Args:
        stated: What the schema's phrases found. They overrule the classifier.
        across_sentences: Also for two names that no sentence has together.
    """
    candidates = pairs(sentences, stated)
    for pair, chance in zip(candidates, classifier.chances(candidates).tolist(), strict=True):
        if any(_overrules(statement, pair) for statement in stated):
            continue
        ends = pair.drug, HARM, pair.condition
        if fitting := [meeting for meeting in pair.meetings if _bears_out(meeting)]:
            best = max(fitting, key=lambda meeting: classifier.weight(meeting.features))
            yield Statement(*ends, best.sentence, "classifier", chance)
        elif across_sentences and not pair.meetings and (nearest := _nearest(pair)):
            yield Statement(*ends, nearest[1], "classifier", chance, context=nearest[0])


def _overrules(statement: Statement, pair: Pair) -> bool:
    """Whether it denies the harm, or relates the two otherwise, as "treats" does."""
    names = (condition.token.name for _, condition in pair.uses)
    same = statement.subject == pair.drug and any(n and statement.object in n.nodes for n in names)
    return same and (statement.relation != HARM or statement.denied)


def _bears_out(meeting: CoMention) -> bool:
    sentence, first, last, _ = meeting
    scope = clause(sentence.words, first, last)
    near = sentence.words[max(first - _BESIDE, 0) : last + 1 + _BESIDE]
    return (
        any(phrases("harms", "cues").places(sentence.words[scope.start : scope.stop]))
        and not any(phrases("harms", "doubts").places(near))
        and stance(sentence, first, last) == "asserted"
    )


def _nearest(pair: Pair) -> tuple[Sentence, Sentence] | None:
    """The closest sentences that name the drug and that assert the condition."""
    asserted = (
        (drug.sentence, sentence)
        for drug, (sentence, token) in pair.uses
        if stance(sentence, token.place, token.place) == "asserted"
    )
    return min(asserted, key=lambda two: abs(two[0].number - two[1].number), default=None)
