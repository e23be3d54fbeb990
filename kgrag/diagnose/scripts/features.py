"""What the scripts' network reads: how each entry is met, and how each script fits as a whole.

Nothing here names a disease or a finding, so a script that is added or corrected needs no training.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from kgrag.core.findings import COURSE, SEEN, SEX
from kgrag.core.mention import Profile
from kgrag.diagnose.matrices import positions, row_entries
from kgrag.diagnose.scripts.clauses import Clause
from kgrag.diagnose.scripts.index import Role, ScriptIndex
from kgrag.diagnose.scripts.matching import Matcher, Matches, mentions_of
from kgrag.diagnose.scripts.overlap import word_overlap
from kgrag.graph.store import Keys
from kgrag.rank.arrays import Floats, Mask

SHORTLIST = 150
LACKED = "lacked"
OF_THE_HISTORY = 0.3
"""What a finding keeps of its strength if the patient had it in the past, and not today."""
# Scales logarithms to about the range of the other features.
_NATS = 0.2
# The number of columns of `_match_features`, and the positions of two of them.
_MATCH_FEATURES, _TAKEN, _HISTORICAL = 21, 13, 14
# With no finding linked, a text describes an illness only if it has this many firm matches, or
# gives one script this much support. Everyday prose seldom does.
_FEWEST_BY_WORDS, _LEAST_BY_WORDS = 2, 3.3
# What a finding keeps of its strength when better ones have used all its words.
_IF_WORDS_USED = 0.1
# The least frequency of a disease's cardinal findings.
_CARDINAL = 0.7
# A finding that this share of all scripts have is one that notes report, such as fever.
_EVERYDAY = 0.01
_YEARS_OF_SLACK = 2.0
# The days that each time course lasts when a patient is seen.
_DAYS = {
    "sudden": (0, 1),
    "acute": (0.1, 10),
    "subacute": (7, 90),
    "chronic": (45, np.inf),
    "episodic": (1, np.inf),
}


class Account(NamedTuple):
    """A patient's clauses by assertion, and the concepts that each group matches.

    Attributes:
        present_terms, absent_terms: For each match, the term of the finding that was linked to
            it, or -1 if it rests on words.
        resemblance: (scripts, features) how like each script the patient is as a whole, by linked
            findings and by words. The best script's are about zero.
    """

    affirmed: Sequence[Clause]
    denied: Sequence[Clause]
    family: Sequence[Clause]
    present: Matches
    absent: Matches
    inherited: Matches
    present_terms: Keys
    absent_terms: Keys
    describes_illness: bool
    resemblance: Floats

    def words(self, role: int, match: int) -> str:
        """The note's words that meet an entry."""
        inherited = role == Role.FAMILY_RISK
        matches = self.inherited if inherited else self.present
        clauses = self.family if inherited else [*self.affirmed, *self.denied]
        if matches.link[match] and matches.steps[match] >= 0:
            mention = mentions_of(clauses)[int(matches.mention[match])][1]
            return mention.text if mention.end else mention.node.name
        return clauses[int(matches.clause[match])].text


class Entries(NamedTuple):
    """The entries of some scripts that a patient meets, in the order of the scripts.

    Attributes:
        row: The position of each one's script among those that are scored.
        entry, match: Its position in `ScriptIndex`, and in its `Matches`.
        strength: From 0 to 1: how surely it is met, and by words that meet no better entry.
        features: (entries, features)
    """

    row: Keys
    entry: Keys
    match: Keys
    strength: Floats
    features: Floats


class Fit(NamedTuple):
    """The network's inputs for K scripts.

    Attributes:
        scripts: Their positions in `ScriptIndex`, sorted.
        met: The entries that are met, by kind: findings, risk_factors, named, and `LACKED`, which
            are the findings that the patient is said not to have.
        whole: By the name of a term, (K, features).
    """

    scripts: Keys
    met: dict[str, Entries]
    whole: dict[str, Floats]


def read_account(
    index: ScriptIndex,
    matcher: Matcher,
    clauses: Sequence[Clause],
    term: Callable[[str], int | None],
    resemblance: Floats,
) -> Account:
    """Match the clauses of each assertion.

    Args:
        term: Gives the term that has an id.
        resemblance: The features of `Account.resemblance` that rest on linked findings.
    """
    affirmed, denied, family = (
        [clause for clause in clauses if clause.assertion == assertion]
        for assertion in ("affirmed", "denied", "family")
    )
    likeness = matcher.likeness(clauses)
    present, absent = matcher.match(likeness, affirmed, denied), matcher.match(likeness, denied)

    def terms(matches: Matches, said: Sequence[Clause]) -> Keys:
        found = [term(mention.node.id) for _, mention in mentions_of(said)]
        numbers = np.array([-1 if one is None else one for one in (*found, None)])
        return np.where((matches.steps < 0) & matches.firm, -1, numbers[matches.mention])

    overlap = word_overlap(matcher.weights, affirmed, *likeness, OF_THE_HISTORY)
    telling = index.concept[np.isin(index.role, [Role.FINDING, Role.NAME])]
    firm = np.isin(present.concept, telling) & present.firm
    named = np.isin(index.concepts[present.concept], index.diseases) & (present.link > 0)
    said = _spread(index, present)
    said[present.concept[present.clause >= len(affirmed)]] = 0
    worth = _ratio(index.value, index.background[index.concept]) * (index.role == Role.FINDING)
    support = np.bincount(index.script, said[index.concept] * worth).max()
    # A check-up is mostly denials, and its few other words meet some script by chance.
    complains = support >= _LEAST_BY_WORDS and len(denied) < len(affirmed)
    return Account(
        affirmed,
        denied,
        family,
        present,
        absent,
        matcher.match(likeness, family),
        terms(present, affirmed),
        terms(absent, denied),
        bool(named.any() or firm.sum() >= _FEWEST_BY_WORDS or complains),
        np.column_stack([resemblance, overlap]).astype(np.float32),
    )


def shortlist(index: ScriptIndex, account: Account, size: int = SHORTLIST) -> Keys:
    """The sorted positions of the scripts with the most support, by a plain likelihood ratio."""
    strength = _spread(index, account.present)[index.concept]
    worth = np.select(
        [index.role == Role.FINDING, index.role == Role.NAME, index.role == Role.RISK],
        [_ratio(index.value, index.background[index.concept]), 8, index.value / 2],
    )
    totals = np.round(np.bincount(index.script, strength * worth, len(index.diseases)), 3)
    reached = np.flatnonzero(totals > 0)
    order = np.argsort(index.seen[reached] / 2 - totals[reached], kind="stable")
    return np.sort(reached[order[:size]])


def fit(index: ScriptIndex, account: Account, profile: Profile, scripts: Keys) -> Fit:
    """The inputs for these scripts."""
    row, entry = row_entries(index.starts, scripts)
    role = index.role[entry]
    told = [*account.affirmed, *account.denied]
    length = _NATS * np.log1p(len(account.affirmed))
    present = _match_features(index, account.present, told, len(account.affirmed), length)
    absent = _match_features(index, account.absent, account.denied, len(account.denied), length)
    inherited = _match_features(
        index, account.inherited, account.family, len(account.family), length
    )

    def met(wanted: Role, matches: Matches, described: Floats) -> Entries:
        chosen = role == wanted
        return _entries(index, row[chosen], entry[chosen], matches, described)

    own, family = (
        met(Role.RISK, account.present, present),
        met(Role.FAMILY_RISK, account.inherited, inherited),
    )
    risks = Entries._make(map(np.concatenate, zip(own, family, strict=True)))
    had = _spread(index, account.present)[index.concept[entry]]
    lacked = met(Role.FINDING, account.absent, absent)
    unopposed = 1 - _spread(index, account.present)[index.concept[lacked.entry]]
    findings = met(Role.FINDING, account.present, present)
    return Fit(
        scripts,
        {
            "findings": findings,
            "risk_factors": risks,
            "named": met(Role.NAME, account.present, present),
            LACKED: lacked._replace(strength=lacked.strength * unopposed),
        },
        {
            "typical_features": _typical_features(index, row, entry, had, len(scripts), length),
            "resemblance": account.resemblance[scripts],
            "prevalence": (1 - index.seen[scripts, None] / (len(SEEN) - 1)).astype(np.float32),
            "age": _age(index.ages[scripts], profile.age),
            "sex": _sex(index.sex[scripts], profile.sex),
            "course": _course(index.courses[scripts] >= 0, profile),
            "requirement": _missing(index, row, entry, had, len(scripts)),
        },
    )


def impossible(index: ScriptIndex, profile: Profile) -> Mask:
    """Which scripts are of the other sex alone."""
    other = {"female": "male", "male": "female"}.get(profile.sex or "")
    return np.isin(index.sex, [place for place, name in enumerate(SEX) if name == other])


def _spread(index: ScriptIndex, matches: Matches) -> Floats:
    strength = np.zeros(len(index.concepts), np.float32)
    strength[matches.concept] = matches.strength
    return strength


def _ratio(frequency: Floats, background: Floats) -> Floats:
    ratio: Floats = np.sqrt(np.abs(frequency)) * np.log1p(np.abs(frequency) / background)
    return ratio


def _match_features(
    index: ScriptIndex, matches: Matches, clauses: Sequence[Clause], own: int, length: float
) -> Floats:
    """(concepts, features) what is known of each match, whatever the script.

    The first feature is the background of all the concepts that the same words could mean.
    """
    if not len(matches.concept):
        return np.empty((0, _MATCH_FEATURES), np.float32)
    about = np.array([(c.historical, c.uncertain, c.numeric, c.sentence >= 0) for c in clauses])
    historical, uncertain, numeric, placed = about[matches.clause].T
    place = np.where(matches.clause < own, matches.clause, own) * placed
    background, strength = index.background[matches.concept], matches.strength
    overlap = matches.words @ (matches.words > 0).T.astype(np.float32)
    rivals = np.square(overlap) * strength
    exact = matches.link * (matches.steps == 0)
    columns = [
        -_NATS * np.log(background + (rivals * background).sum(axis=1) - background * strength),
        -_NATS * np.log(background),
        strength,
        exact,
        matches.link * (matches.steps > 0),
        matches.link * (matches.steps < 0),
        np.log1p(np.maximum(matches.steps, 0)),
        matches.cover,
        matches.within,
        matches.weakest,
        _NATS / 2 * matches.rarity,
        np.log1p(matches.repeats),
        rivals.max(axis=1) - strength,
        (overlap * exact).max(axis=1) - exact,
        historical,
        uncertain,
        numeric,
        np.exp(-place / 4),
        _NATS * np.log1p(place),
        place / (own + 1),
        np.full(len(place), length),
    ]
    return np.column_stack(columns).astype(np.float32)


def _entries(
    index: ScriptIndex, row: Keys, entry: Keys, matches: Matches, described: Floats
) -> Entries:
    match = positions(matches.concept, index.concept[entry])
    row, entry, match = row[match >= 0], entry[match >= 0], match[match >= 0]
    value, strength = index.value[entry], matches.strength[match]
    ratio = _ratio(value, index.background[index.concept[entry]])
    fresh = _unused_share(row, strength * ratio, strength, matches.words[match])
    columns = [
        fresh,
        value,
        _NATS * np.log(value),
        _NATS * ratio,
        _NATS * _ratio(value, np.exp(-described[match, 0] / _NATS)),
        index.role[entry] == Role.FAMILY_RISK,
    ]
    features = np.column_stack([described[match], *columns]).astype(np.float32)
    shown, risk = index.role[entry] == Role.FINDING, index.role[entry] == Role.RISK
    kept = (_IF_WORDS_USED + (1 - _IF_WORDS_USED) * fresh) * np.where(
        features[:, _HISTORICAL], OF_THE_HISTORY, 1
    )
    # Words that were linked to "type 1 diabetes" are no risk factor "type 2 diabetes" as well.
    taken = (features[:, _TAKEN] > 0.9) & ~((matches.link > 0) & (matches.steps >= 0))[match]
    strength = strength * np.where(shown, kept, np.where(taken & risk, _IF_WORDS_USED, 1)).astype(
        np.float32
    )
    # The discount is a rule, which the network must not learn to undo.
    features[shown, _HISTORICAL] = 0
    return Entries(row, entry, match, strength, features)


def _unused_share(row: Keys, worth: Floats, strength: Floats, words: Floats) -> Floats:
    """The share of each entry's words that no better entry of its script has used.

    So "pleuritic chest pain" does not count in full as itself, as chest pain and as pain.
    """
    fresh = np.ones(len(row), np.float32)
    if not len(row):
        return fresh
    order = np.lexsort((-np.round(worth, 4), row))
    place = np.arange(len(row)) - np.searchsorted(row[order], row[order])
    unused = np.ones((row.max() + 1, words.shape[1]), np.float32)
    for turn in range(place.max() + 1):
        now = order[place == turn]
        fresh[now] = (unused[row[now]] * words[now]).sum(axis=1)
        unused[row[now]] *= 1 - strength[now, None] * (words[now] > 0)
    return fresh


def _typical_features(
    index: ScriptIndex, row: Keys, entry: Keys, had: Floats, count: int, length: float
) -> Floats:
    """How much of what is typical of each disease the patient is said to have, and how much not."""
    frequency = index.value[entry] * (index.role[entry] == Role.FINDING)
    everyday = index.background[index.concept[entry]] >= _EVERYDAY
    cardinal = frequency >= _CARDINAL
    columns = []
    for weight in (frequency * everyday, frequency * ~everyday, cardinal * everyday, cardinal):
        whole, seen = np.bincount(row, weight, count), np.bincount(row, weight * had, count)
        columns += [_NATS * (whole - seen), seen / (whole + 0.5)]
    for values in (frequency * had, frequency * everyday * (1 - had)):
        most = np.zeros(count)
        np.maximum.at(most, row, values)
        columns.append(most)
    # A disease that mostly follows some exposure is less likely where none is told.
    risk = index.value[entry] * (index.role[entry] == Role.RISK)
    greatest, told = np.zeros((2, count))
    np.maximum.at(greatest, row, risk)
    np.maximum.at(told, row, risk * had)
    columns.append(_NATS * (greatest - told))
    return np.column_stack([*columns, np.full(count, length)]).astype(np.float32)


def _missing(index: ScriptIndex, row: Keys, entry: Keys, had: Floats, count: int) -> Floats:
    """From -1, if none of the factors that a disease requires is met, to 0 if any one is."""
    met = np.where(np.bincount(row, index.required[entry], count) > 0, 0.0, 1.0)
    np.maximum.at(met, row, index.required[entry] * had)
    return (met - 1)[:, None].astype(np.float32)


def _age(ages: Floats, age: float | None) -> Floats:
    """How far below or above the usual ages the patient is, as log ratios, and their range."""
    if age is None:
        return np.zeros((len(ages), 4), np.float32)
    youngest, oldest = np.log(ages.T + _YEARS_OF_SLACK)
    own = np.log(max(age, 0) + _YEARS_OF_SLACK)
    young, old = np.clip(youngest - own, 0, 2), np.clip(own - oldest, 0, 2)
    outside = np.minimum(4 * (young + old), 1)
    narrow = (1 - outside) * np.log(100 / np.clip(ages[:, 1] - ages[:, 0], 10, 100)) / 2
    return np.column_stack([-young, -old, -outside, narrow]).astype(np.float32)


def _sex(sexes: Keys, sex: str | None) -> Floats:
    """(scripts, 2) 1 if a disease favours the patient's sex, and -1 if it favours the other."""
    own = np.array([bool(sex) and name.split()[-1] == sex for name in SEX])
    other = np.array([bool(sex) and name != "both" for name in SEX]) & ~own
    return np.column_stack([own[sexes], -1.0 * other[sexes]]).astype(np.float32)


def _course(runs: Mask, profile: Profile) -> Floats:
    """How far the illness's length is from any course of the disease, and how its onset fits."""
    has = dict(zip(COURSE, runs.T, strict=True))
    short = long = np.zeros(len(runs))
    if profile.duration is not None:
        least, most = np.log(np.array([_DAYS[name] for name in COURSE]).T + 0.1)
        days = np.log(max(profile.duration, 0) + 0.1)
        short = np.where(runs, np.clip(least - days, 0, 4), 4).min(axis=1) / 4
        long = np.where(runs, np.clip(days - most, 0, 4), 4).min(axis=1) / 4
    slow = has["subacute"] | has["chronic"]
    columns = [
        -short,
        -long,
        (profile.onset == "sudden") * (has["sudden"] + 0.5 * (has["acute"] & ~has["sudden"]) - 0.5),
        (profile.onset == "gradual") * (slow - 0.5 * has["sudden"] - 0.5),
        (profile.episodic is True) * (has["episodic"] - 0.5),
    ]
    return np.column_stack(columns).astype(np.float32)
