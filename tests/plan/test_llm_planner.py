"""Plans that a scripted LLM proposes, on the facts in `tests/small_graph.py`."""

import json

import pytest

from kgrag import Narration
from kgrag.plan.llm_planner import ROUNDS
from tests.scripted_server import ScriptedServer, says
from tests.small_graph import small_engine

QUESTION = "wibble gout frob asthma"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return small_engine(tmp_path_factory.mktemp("small") / "graph")


def find(name):
    return {"op": "find", "name": name}


def follow(step, relation, **more):
    return {"op": "follow", "of": step, "relation": relation, **more}


BOTH = [
    find("gout"),
    follow(1, "treats"),
    find("Asthma"),
    follow(3, "treats"),
    {"op": "intersect", "of": [2, 4]},
]


def ask(engine, *replies, question=QUESTION, options=()):
    """The answer, and the last thing that the LLM was told in each round of planning."""
    told = []

    def llm(chat):
        if "<facts>" in chat[-1]["content"]:
            return "Hello."
        told.append(chat[-1]["content"])
        reply = replies[min(len(told), len(replies)) - 1]
        return (
            reply
            if isinstance(reply, str)
            else f"Here:\n```json\n{json.dumps({'steps': reply})}\n```"
        )

    return engine.ask(question, options=options, narration=Narration(llm=llm)), told


def test_a_proposed_plan_runs_and_is_disclosed_with_each_steps_size(small):
    answer, told = ask(small, BOTH)
    assert [node.name for node in answer.entities] == ["Prednisone"] and len(told) == 1
    assert sorted(step.size for step in answer.steps) == [1, 1, 1, 1, 4]
    assert "the LLM planned it" in answer.warnings[0] and "wibble" in answer.warnings[0]


@pytest.mark.parametrize(
    ("proposal", "complaint"),
    [
        ("MATCH (n) DETACH DELETE n", "no JSON"),
        ([{"op": "__import__('os')"}], '"op" must be one of'),
        ([find("gout"), follow(1, "x`]-() DELETE n //")], "has no relation"),
        ([find("gout"), follow(1, "binds")], "does not lead from a disease"),
        ([find("gout"), follow(2, "treats")], "not the number of an earlier step"),
        ([find("gout"), follow(1, "treats", where="pregnant")], 'no field "where"'),
        ([find("gout"), find("asthma"), follow(2, "treats")], "does not use step 1"),
        ([find("Marfan syndrome")], "not among the names"),
        ([find("gout"), {"op": "count", "of": 1}, follow(2, "treats")], "can only be the last"),
        ([find("asthma"), follow(1, "palliates")], "step 1: 1, step 2: 0"),
    ],
)
def test_an_invalid_or_empty_plan_is_sent_back_with_the_reason(small, proposal, complaint):
    answer, told = ask(small, proposal, BOTH)
    assert complaint in told[1] and [node.name for node in answer.entities] == ["Prednisone"]


@pytest.mark.parametrize(("reply", "rounds"), [("I cannot.", ROUNDS), ([], 1)])
def test_without_a_plan_the_parsers_answer_stands(small, reply, rounds):
    answer, told = ask(small, reply)
    assert len(told) == rounds and answer.entities == small.ask(QUESTION).entities


def test_an_empty_result_stands_once_the_llm_repeats_it(small):
    answer, told = ask(small, [find("asthma"), follow(1, "palliates")])
    assert (len(told), answer.basis) == (2, "absent")


@pytest.mark.parametrize(("reverse", "verdict"), [(False, True), (True, False)])
def test_between_two_genes_the_llm_chooses_the_direction(small, reverse, verdict):
    steps = [find("TP53"), follow(1, "regulates", reverse=reverse), {"op": "test", "of": 2}]
    assert ask(small, steps, question="wibble TP53 frob")[0].verdict is verdict


def test_a_plan_can_choose_among_options(small):
    steps = [find("asthma"), follow(1, "treats"), {"op": "choose", "of": 2}]
    answer, _ = ask(small, steps, question="wibble asthma frob", options=["naproxen", "prednisone"])
    assert answer.choice == 2


@pytest.mark.parametrize("question", ["Which drugs treat gout?", "my wife wibbles gout"])
def test_no_plan_is_asked_for_what_the_parser_reads_or_for_a_note(small, question):
    assert ask(small, BOTH, question=question)[1] == []


def test_the_planner_may_use_the_reply_tokens_that_were_given(small):
    with ScriptedServer(says(json.dumps({"steps": BOTH})), says("Fine.")) as server:
        small.ask(QUESTION, narration=Narration(llm=server.url, model="m", reply_tokens=5000))
    assert server.requests[0]["max_tokens"] == 5000
