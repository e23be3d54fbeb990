import math

import pytest

from kgrag.search.lexical import LexicalIndex, write_lexical
from kgrag.search.terms import terms


def test_scores_are_those_of_the_bm25_formula(tmp_path):
    texts = [["gout", "gout", "toe"], ["toe"], ["eye", "lens"]]
    write_lexical(tmp_path, texts)

    def bm25(term, text, k1=1.5, b=0.75):
        having, count = sum(term in each for each in texts), text.count(term)
        idf = math.log(1 + (len(texts) - having + 0.5) / (having + 0.5))
        return idf * count / (count + k1 * (1 - b + b * len(text) / 2))

    scores = LexicalIndex(tmp_path).scores({"gout": 1, "toe": 0.5, "absent": 1})
    assert scores == pytest.approx([bm25("gout", t) + 0.5 * bm25("toe", t) for t in texts])


def test_terms_ignore_case_accents_and_inflection():
    assert terms("The SEIZURES of Ménière's") == terms("seizure meniere")


def test_terms_tell_designations_apart():
    assert terms("hepatitis A") != terms("hepatitis")
    assert "type 2" in terms("Type II diabetes")
