"""Rewrites of free prose that need no parse: a question as a statement, a sentence as its facts.

Without a parser, the end of a subject is a guess. A wrong guess gives clumsy English with the same
words in the same order, which an entailment model still reads.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from kgrag.core.mention import Span
from kgrag.core.settings import shipped_yaml
from kgrag.text.grammar import grammar
from kgrag.text.language import load_language
from kgrag.text.morphology import with_s
from kgrag.text.phrases import Phrases, expansions
from kgrag.text.tokens import token_texts, tokens

_Words = frozenset[str]
_SHORTEST_FACT = 3


@dataclass(frozen=True)
class ProseRules:
    """The shape of `ontologies/prose.yaml`."""

    copulas: _Words
    perfects: _Words
    supports: _Words
    modals: _Words
    determiners: _Words
    pronouns: _Words
    first_person: _Words
    subordinators: _Words
    possibility: _Words
    complementisers: _Words
    anaphors: _Words
    demonstratives: _Words
    relatives: _Words
    prepositions: _Words
    conjunctions: _Words
    adverbs: _Words
    predicative_endings: _Words
    irregular_participles: _Words
    verbs: _Words
    tags: list[str]
    hearsay: list[str]
    asserted: dict[str, str]
    phrase_breaks: _Words
    significant: _Words
    bare_denials: _Words
    attributions: _Words
    generic: _Words
    name_types: _Words
    adjective_endings: _Words
    negative_prefixes: _Words
    reversing_prefixes: _Words
    mutual: _Words
    agents: _Words
    indefinite: _Words
    universals: _Words
    existentials: _Words
    privatives: _Words
    opposites: list[tuple[_Words, _Words]]
    unnamed_endings: _Words

    @property
    def auxiliaries(self) -> frozenset[str]:
        """The verbs that a yes/no question puts first."""
        return self.copulas | self.perfects | self.supports | self.modals


@cache
def prose_rules() -> ProseRules:
    """The file. A test validates it with pydantic, which is too slow to import at every `ask`."""
    read = shipped_yaml("prose.yaml")
    lists = {key: frozenset(text.split()) for key, text in read.items() if isinstance(text, str)}
    opposites = [tuple(frozenset(side.split()) for side in pair) for pair in read["opposites"]]
    return ProseRules(**{**read, **lists, "opposites": opposites})


def is_yes_no(text: str) -> bool:
    """Whether the text is worded as a question that yes or no would answer."""
    bare = _untagged(text)
    return bare != _trimmed(text) or _fronted_auxiliary(bare.split()) is not None


def is_first_person(question: str) -> bool:
    """Whether a yes/no question is about the asker's own case: "should I take it for gout?"."""
    rules, words = prose_rules(), token_texts(question)
    if not words or words[0] not in rules.auxiliaries - rules.possibility:
        return False
    # "Type I" and "ME/CFS" have no pronoun in them.
    openers = rules.auxiliaries | rules.subordinators
    own = any(word == "i" and before in openers for before, word in pairwise(words))
    own |= not rules.first_person.isdisjoint(token.written for token in tokens(question))
    return own and rules.complementisers.isdisjoint(words)


def declarative(text: str, spans: Callable[[str], Sequence[Span]]) -> str:
    """The statement that a yes/no question asks about. A statement stays as it is.

    Args:
        spans: Finds the names in a text, so that no verb is put inside one.
    """
    rules, bare = prose_rules(), _untagged(text)
    words = bare.split()
    if (at := _fronted_auxiliary(words)) is not None:
        auxiliary, rest = words[at].lower(), words[at + 1 :]
        cut = _subject_end(auxiliary, rest, spans(" ".join(rest)))
        verb = [auxiliary]
        if rest[cut : cut + 1] == verb or auxiliary in ("do", "does"):
            verb = []
        if auxiliary == "does" and rest[cut : cut + 1] == ["not"]:
            verb = [auxiliary]
        elif auxiliary == "does" and cut < len(rest) and _is_verb(rest[cut]):
            rest[cut] = with_s(rest[cut])
        denies = "not" in rest
        rest = [word if denies else rules.asserted.get(word, word) for word in rest]
        words = [*words[:at], *rest[:cut], *verb, *rest[cut:]]
    return _sentence(words)


def subject_and_predicate(sentence: str) -> tuple[str, str]:
    """The words before the sentence's first verb, and the rest. With no verb, all is the rest."""
    words = sentence.split()
    at = _first_verb(words) or 0
    return " ".join(words[:at]).rstrip(","), " ".join(words[at:])


def with_antecedent(sentence: str, antecedent: str) -> str:
    """The sentence with an opening "It" or "This drug" replaced by what it stands for."""
    rules, words = prose_rules(), sentence.split()
    verb = _first_verb(words)
    if not (antecedent and verb):
        return sentence
    first = words[0].lower()
    refers = (first in rules.anaphors and verb <= 2) or (
        first in rules.demonstratives and verb <= 2
    )
    empty = first == "it" and "that" in words[verb : verb + 4]  # "It is known that"
    start = 1 if first in rules.anaphors else verb
    return " ".join([antecedent, *words[start:]]) if refers and not empty else sentence


def facts(sentence: str) -> list[str]:
    """The sentence's clauses as sentences, each with a subject. A simple one is its own fact."""
    rules, words = prose_rules(), _trimmed(sentence).split()
    parts: list[list[str]] = [[]]
    for at, word in _outside_brackets(words):
        whole = _first_verb(parts[-1]) and len(parts[-1]) >= _SHORTEST_FACT
        joins = at is not None and (whole or _is_finite([*parts[-1], word], 0))
        if joins and at is not None and _opens_a_clause(words, at):
            parts.append([word] if word in rules.relatives else [])
        elif joins and word.endswith(";"):
            parts[-1].append(word)
            parts.append([])
        else:
            parts[-1].append(word)
    found: list[str] = []
    for before, part in zip([[], *parts], parts, strict=False):
        earlier = subject_and_predicate(found[-1])[0] if found else ""
        if part and part[0] in rules.relatives and found:
            part = [*_antecedent(before, earlier), *part[1:]]
        elif part and found and _is_finite(part, _past_adverbs(part, 0)):
            part = [*earlier.split(), *part]
        if part:
            found.append(with_antecedent(_sentence(part), earlier))
    return found if len(found) > 1 else [sentence]


def is_hearsay(sentence: str) -> bool:
    """Whether a sentence only reports what some say, or that the matter is unstudied."""
    return any(_hearsay().find(token_texts(sentence)))


@cache
def _hearsay() -> Phrases[bool]:
    return Phrases({p: True for pattern in prose_rules().hearsay for p in expansions(pattern)})


def is_inflected_verb(word: str) -> bool:
    """Whether a word may be a verb's third person or its past participle."""
    return bool(_plain_forms(word)) or (word.endswith("ed") and _is_everyday(word))


def allows_exceptions(words: Sequence[str]) -> bool:
    """Whether a denial in these words is of some cases only: "some do not", "can occur without"."""
    rules = prose_rules()
    pairs = pairwise([*words, ""])
    return any(
        word in rules.existentials or (word == "can" and after != "not") for word, after in pairs
    )


def _outside_brackets(words: Sequence[str]) -> Iterator[tuple[int | None, str]]:
    """Each word with its place, or with None if it is in brackets."""
    depth = 0
    for at, word in enumerate(words):
        depth += word.count("(")
        yield (None if depth else at), word
        depth = max(0, depth - word.count(")"))


def _opens_a_clause(words: Sequence[str], at: int) -> bool:
    rules, word, following = prose_rules(), words[at], _past_adverbs(words, at + 1)
    if word in rules.relatives:
        # Without a comma, only "X is a drug that …" says two things. Elsewhere it narrows one.
        verb = _first_verb(words) or 0
        defines = words[verb] in rules.copulas and words[verb + 1] in rules.indefinite
        return _is_finite(words, following) and (words[at - 1].endswith(",") or defines)
    if word in grammar().clause_breaks or (word == "and" and words[at - 1].endswith(",")):
        return _is_finite(words, following) or bool(_first_verb(words[at + 1 : at + 9]))
    return word == "and" and _is_finite(words, following)


def _antecedent(clause: Sequence[str], earlier: str) -> list[str]:
    """What "which" stands for: the subject of "X is a …", else the clause's last noun phrase."""
    rules, verb = prose_rules(), _first_verb(clause) or 0
    if clause[verb] in rules.copulas and rules.indefinite.intersection(clause[verb + 1 :][:1]):
        return earlier.split()
    start = max((at for at, word in enumerate(clause) if word in rules.prepositions), default=0)
    return " ".join(clause[max(start, verb) + 1 :]).rstrip(",").split()


def _past_adverbs(words: Sequence[str], at: int) -> int:
    while at < len(words) and _is_adverb(words[at]):
        at += 1
    return at


def _first_verb(words: Sequence[str]) -> int | None:
    """The place of the first finite verb after a subject."""
    places = [at for at, _ in _outside_brackets(words) if at and _may_follow_a_subject(words, at)]
    auxiliaries = (at for at in places if words[at] in prose_rules().auxiliaries)
    verbs = (at for at in places if _is_finite(words, at))
    sure, likely = next(auxiliaries, None), next(verbs, None)
    linked = prose_rules().relatives | prose_rules().conjunctions | {*grammar().clause_breaks}
    return likely if sure is None or not linked.isdisjoint(words[likely:sure]) else sure


def _is_finite(words: Sequence[str], at: int) -> bool:
    """Whether a word is an auxiliary, or a verb in -s with something after it that is no "of"."""
    rules = prose_rules()
    if at + 1 >= len(words):
        return False
    word, after = words[at], words[at + 1]
    if word in rules.auxiliaries:
        return True
    plural_noun = after in ("of", *rules.auxiliaries, *rules.conjunctions)
    return bool(_plain_forms(word)) and not plural_noun


def _plain_forms(word: str) -> list[str]:
    """The verbs of which a word is the third person."""
    plain = (word[:-1], word[:-2], f"{word[:-3]}y")
    return [verb for verb in plain if with_s(verb) == word and _is_verb(verb)]


def _subject_end(auxiliary: str, words: Sequence[str], spans: Sequence[Span]) -> int:
    """Where the auxiliary of a question belongs among the words after it."""
    rules = prose_rules()
    if not words or words[0].lower() in rules.pronouns:
        return 1
    starts = [found.start() for found in re.finditer(r"\S+", " ".join(words))]
    places = [
        at
        for at, _ in _outside_brackets(words)
        if at and _may_follow_a_subject(words, at)
        if not any(span.start < starts[at] < span.end - 1 for span in spans)
    ]

    def opens_a_phrase(at: int) -> bool:
        return words[at] in rules.determiners or _is_adverb(words[at]) or words[at] == auxiliary

    def is_participle(at: int) -> bool:
        return words[at].endswith(("ed", "ing")) or words[at] in rules.irregular_participles

    def is_predicative(at: int) -> bool:
        ends = at + 1 == len(words) or words[at + 1] in rules.prepositions or opens_a_phrase(at + 1)
        return ends and words[at].endswith(tuple(rules.predicative_endings))

    def is_verb(at: int) -> bool:
        return _is_verb(words[at]) or _is_adverb(words[at]) or _is_finite(words, at)

    tests: list[Callable[[int], bool]]
    if auxiliary in rules.copulas:
        tests = [
            lambda at: opens_a_phrase(at) or is_predicative(at),
            is_participle,
            lambda at: words[at] in rules.prepositions - {"of"},
        ]
    elif auxiliary in rules.perfects:
        tests = [lambda at: words[at] == "been", is_participle, opens_a_phrase]
    else:
        tests = [
            lambda at: words[at] in rules.verbs,
            lambda at: is_verb(at) and words[at + 1 : at + 2] not in (["of"], ["for"]),
            is_verb,
        ]
    fallback = places[-1 if auxiliary in rules.copulas else 0] if places else 1
    return next((at for test in tests for at in places if test(at)), fallback)


def _may_follow_a_subject(words: Sequence[str], at: int) -> bool:
    rules, before = prose_rules(), words[at - 1].lower()
    return before not in rules.determiners | rules.prepositions | rules.conjunctions or (
        before in rules.demonstratives or words[at - 1] == "A"
    )


def _is_adverb(word: str) -> bool:
    return word in prose_rules().adverbs or (word.endswith("ly") and _is_everyday(word[:-2]))


def _is_verb(word: str) -> bool:
    """Whether a word is a verb's plain form, judged by the words that derive from it."""
    stem = word.removesuffix("e")
    pasts = (f"{stem}ed", f"{stem}ion", f"{word}{word[-1:]}ed", f"{word.removesuffix('y')}ied")
    plain = word.islower() and len(word) > 2 and _is_everyday(word) and not word.endswith("ies")
    return word in prose_rules().verbs or (plain and any(map(_is_everyday, pasts)))


def _is_everyday(word: str) -> bool:
    language = load_language()
    return language.lemma(word) in language.common_words


def _fronted_auxiliary(words: Sequence[str]) -> int | None:
    """The place of the auxiliary that opens a question, perhaps after "In mice,"."""
    rules = prose_rules()
    at = 0
    if words and words[0].lower() in rules.prepositions:
        at = next((place + 1 for place, word in enumerate(words) if word.endswith(",")), 0)
    return at if at + 2 < len(words) and words[at].lower() in rules.auxiliaries else None


def _untagged(text: str) -> str:
    tags = "|".join(map(re.escape, prose_rules().tags))
    return _trimmed(re.sub(rf"(?i)^(?:{tags})\b[ ,:?]*|\b(?:{tags})\W*$", "", _trimmed(text)))


def _trimmed(text: str) -> str:
    return " ".join(text.split()).rstrip("?.!,;: ")


def _sentence(words: Sequence[str]) -> str:
    text = _trimmed(" ".join(words))
    return f"{text[:1].upper() + text[1:] if words and words[0].islower() else text}."
