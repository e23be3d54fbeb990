import json
from html.parser import HTMLParser

import pytest

from kgrag import Engine
from kgrag.core.answer import Answer
from kgrag.core.claim import Claim
from kgrag.core.facts import Node
from kgrag.core.links import address_of
from kgrag.render.html import fragment, page
from tests.serving import MARKUP, odd_store


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        self.text += text


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    return Engine(odd_store(tmp_path_factory.mktemp("odd")))


@pytest.mark.parametrize(
    "query",
    [
        lambda engine: engine.ask("Which drugs treat gout?"),
        lambda engine: engine.paths("Gout", type="drug"),
        lambda engine: engine.verify(f"Allopurinol treats gout. {MARKUP}"),
        lambda engine: engine.neighbours("Gout"),
    ],
)
def test_a_report_shows_any_text_as_text_and_fetches_nothing(odd, query):
    report = Parsed(page(query(odd), MARKUP))
    assert report.text.count(MARKUP) > 2
    assert not {"img", "script", "link"} & set(report.tags)
    assert not {"src", "onerror"} & {name for name, _ in report.attributes}
    links = {value for name, value in report.attributes if name == "href"}
    assert links == {"https://pubmed.ncbi.nlm.nih.gov/1/"}


def test_the_picture_has_each_node_once_and_tells_mined_edges_apart(odd):
    report = Parsed(fragment(odd.ask("Which drugs treat gout?")))
    types = [value for name, value in report.attributes if name == "data-type"]
    origins = [value for name, value in report.attributes if name == "data-origin"]
    assert types.count("disease") == 1
    assert origins.count("mined") == 1
    assert len(origins) == types.count("drug") >= 3


def test_each_claim_stands_once_with_its_status_among_the_other_words():
    claims = (
        Claim("A treats B.", ("P1",), "supported"),
        Claim("C.", (), "unsupported", "No edge.", "statement"),
    )
    answer = Answer("First. A treats B [P1]. C. [unsupported]\nLast \ud800", claims=claims)
    text = Parsed(fragment(answer).encode().decode()).text
    assert "First.supported A treats B. [P1]unsupported C.No edge.Last \ufffd" in text


def test_a_saved_diagnosis_draws_as_a_fresh_one_with_all_that_it_cites(rare):
    result = rare.diagnose(observed=["HP:0001083", "HP:0001166"], excluded=["HP:0001249"], top=5)
    assert page(json.loads(json.dumps(result.to_dict()))) == page(result)
    text = Parsed(page(result)).text
    assert all(f"[{id}]" in text for each in result.candidates for id in each.citations)
    assert text.count("not a medical device") == 1


def test_the_grid_does_not_call_a_mined_feature_recorded(rare):
    result = rare.diagnose(observed=["HP:0200032"], top=1).to_dict()
    assert ("data-is", "mined") not in Parsed(page(result)).attributes
    for path in result["evidence"]:
        path["edges"][0]["origin"] = "mined"
    assert ("data-is", "recorded") not in Parsed(page(result)).attributes


def test_a_name_anywhere_in_a_note_stays_out_of_the_report(general):
    note = (
        "Mr Quill, 58, has crushing chest pain that Quill feels spreading into his left arm. "
        "The liver of Quill was enlarged. Quill smokes like a chimney. Quill's father died of a "
        "heart attack. Quill denies fever. Troponin (Quill) 7 furlongs. Medications: Quillex 5 mg. "
        "Allergies: Quill's soap."
    )
    result = general.diagnose(note, problems=True)
    assert any("Quill" in finding.text for finding in result.findings)
    assert "quill" not in page(result).lower()


def test_a_record_that_is_no_result_has_no_drawing():
    assert fragment(Node("X:1", "x", "drug")) is None


def test_an_id_cannot_leave_its_place_in_a_link():
    assert address_of("omim:1?x=#") == "https://omim.org/entry/1%3Fx%3D%23"
    assert address_of("data:text/html,x") is None
