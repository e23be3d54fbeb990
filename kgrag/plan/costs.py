"""What the parser pays for each liberty that it takes. The cheapest reading wins.

`python -m benchmarks.question_costs` sets each to 0 in turn, and counts the readings that change.
A few change none of its questions, and stay: they serve a user's own relations, graphs with
proteins, or names that are everyday words, or they settle ties.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Costs:
    """The costs add up. For scale, an arc with no cue costs 1."""

    # Cutting a question into tags. The best cut has the fewest tags and unknown words.
    unknown_tag: float = 10.0
    name: float = 1.1
    symbol: float = 0.9  # A node's own symbol, in capitals.
    other_name: float = 1.05  # One of the `other_names` of questions.yaml.
    avoided_name: float = 6.0  # In the cut that splits names.
    favoured_name: float = 0.1  # In the cut that takes everyday words for names.
    split_cut: float = 0.7
    loose_cut: float = 0.9

    # A name's type. A worse spelling matters more than the linker's order, and less than a cue.
    per_spelling: float = 2.0
    per_linker_rank: float = 0.06

    # A phrase's relation.
    hint: float = 0.4
    nearest: float = 0.3  # The phrase says more than the relation records.
    own_words: float = -0.2  # A relation's own name beats a shipped relation's word.

    # A route between two types.
    vague_cue: float = 0.5
    unusual_hint: float = 0.01  # "Drugs for gout" treat it, though "for" suits palliating too.
    wrong_way: float = 0.6
    implied_relation: float = 1.0
    guessed_relation: float = 1.5
    bridge: float = 1.05  # Above an implied relation, so that no stray word makes a detour.
    stand_in_bridge: float = 0.1  # Through a protein, which is how some graphs spell one relation.

    # Labelling a tree's arcs with cues.
    unread_word: float = 2.5  # A noun or a cue that is left out.
    unread_hint: float = 1.2
    unread_vague: float = 0.7
    ellipsis: float = 0.2  # An arc that borrows its sibling's cue.
    not_itself: float = 1.1  # "Treat gout *but not aspirin*".
    cue_past_parent: float = 0.3
    cues_apart: float = 0.6

    # A tree's shape and types.
    unread_name: float = 3.0
    unread_aside: float = 1.8  # A name outside the sentence that asks.
    circumstance: float = 0.7  # Taken off `unread_name` after a word such as "in".
    dissolved_noun: float = 0.5  # A noun that serves as a cue, or restates a type.
    repeated_noun: float = 1.4
    verb_as_noun: float = 0.7
    unnamed_root: float = 0.4
    later_noun: float = 0.3
    doer_as_root: float = 1.5
    statement_unasked: float = 0.5
    list_unasked: float = 1.5
    existential: float = 0.4
    several_subjects: float = 0.6
    second_clause: float = 0.4
    stand_in_type: float = 0.2
    odd_type: float = 1.6  # No place for "where", or no time for "when".
    per_type_rank: float = 0.005
    no_option_fits: float = 2.0

    # A whole reading.
    misfit: float = 10.0
    refusal: float = 20.0


COSTS = Costs()
