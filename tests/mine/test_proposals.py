"""Edges that an LLM proposes. The LLM is a function, so that it can be made to err."""

import json

import pytest

from tests.scripted_server import ScriptedServer

LOOSE = "Asthma improved in all who were given probenecid."


def proposing(subject="probenecid", relation="treats", object="asthma", *, local=True):
    def chat(messages):
        chat.calls.append(messages)
        proposal = {"sentence": 1, "subject": subject, "relation": relation, "object": object}
        return f"Here you are: {json.dumps([proposal])}"

    chat.local, chat.calls = local, []
    return chat


def test_a_proposal_adds_what_the_phrases_miss(mined):
    assert mined(LOOSE) == set()
    assert mined(LOOSE, llm=proposing()) == {"Probenecid treats Asthma"}


@pytest.mark.parametrize(
    ("sentence", "llm"),
    [
        (LOOSE, proposing(subject="naproxen")),
        (LOOSE, proposing(relation="cures")),
        (LOOSE, proposing(subject="asthma", object="probenecid")),
        ("Asthma did not improve in those who were given probenecid.", proposing()),
        ("Asthma may improve in those who are given probenecid.", proposing()),
    ],
)
def test_a_proposal_that_its_sentence_does_not_bear_out_is_refused(
    small, papers, empty_home, sentence, llm
):
    result = small.extract(papers(sentence), name="mined", llm=llm)
    assert (result.edges, result.left_out["unsupported"]) == ((), 1)


def test_a_failing_llm_is_given_up_with_a_warning_and_the_text_is_still_read(
    small, papers, empty_home
):
    calls = []

    def broken(messages):
        calls.append(messages)
        raise OSError("it is down")

    texts = [f"Probenecid treats asthma in trial {number}." for number in range(9)]
    result = small.extract(papers(*texts), name="mined", llm=broken, send_text=True)
    assert len(result.edges) == 1 and len(calls) < len(texts)
    assert "it is down" in result.warnings[0]


def test_another_machine_reads_only_what_is_published_unless_it_is_allowed_more(mined):
    llm = proposing(local=False)
    assert (mined(LOOSE, llm=llm), llm.calls) == (set(), [])
    assert mined({"pmid": "1", "text": LOOSE}, llm=llm) == mined(LOOSE, llm=llm, send_text=True)
    assert len(llm.calls) == 2


def test_reply_tokens_limits_each_request(mined):
    with ScriptedServer("[]") as server:
        mined(LOOSE, llm=server.url, reply_tokens=77)
    assert [77 in request.values() for request in server.requests] == [True]
