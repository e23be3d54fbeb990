from collections import Counter

from kgrag.core.schema import Schema
from kgrag.graph.manifest import Manifest
from kgrag.statements.relations import relation_phrases, relation_table
from kgrag.statements.vocabulary import Vocabulary


def senses(words, use=None, schema=None):
    return {
        (name, direction, phrase.form, phrase.strength)
        for phrase in relation_phrases(schema or Schema(), use)
        for name, direction in phrase.relations
        if phrase.words == tuple(words.split())
    }


def test_a_phrase_has_its_relation_direction_form_and_strength():
    assert ("has_side_effect", "reverse", "nouns", "states") in senses("adverse event")
    assert ("treats", "either", "verbs", "says_more") in senses("cure")


def test_each_use_gets_only_the_phrases_that_are_fit_for_it():
    assert not senses("cure", "verify")
    assert ("treats", "forward", "verbs", "states") in senses("cure", "extract")
    assert ("has_phenotype", "reverse", "verbs", "states") not in senses("point to", "extract")


def test_a_users_relation_brings_its_own_words():
    schema = Schema(declared={"relations": {"chelates": {"verbs": ["mop up"]}}})
    for use in ("verify", "extract"):
        assert senses("mop up", use, schema) == {("chelates", "forward", "verbs", "states")}


def test_the_table_names_only_declared_relations():
    named = {name for entry in relation_table().phrases for name, _ in entry.relations()}
    assert named - {"any", "same", "path"} <= Schema().relations.keys()


def test_no_phrase_is_listed_twice_in_one_sense():
    counts = Counter(
        (words, form, entry.relations(), entry.strength, entry.needs, entry.actions, use)
        for entry in relation_table().phrases
        for words, form in entry.phrases()
        for use in entry.uses
    )
    assert [key[0] for key, count in counts.items() if count > 1] == []


def test_every_rewrite_is_in_words_that_the_reader_knows():
    vocabulary = Vocabulary(Schema(), Manifest("empty"))
    for words in vocabulary.rewritten.values():
        at = 0
        while at < len(words):
            found = vocabulary.phrases_at(words, at)
            assert found, words
            at = found[0][0]
