"""`--consult`, with an LLM whose replies are scripted."""

import pytest

import kgrag
from kgrag.answer.consult import proposed_names
from kgrag.llm.protocol import LLMError

NOTE = "Mr Quillfeather, 45, has had cough, fever and pleuritic chest pain for three days."


def consulted(engine, reply, *, local=False, send_text=False, **options):
    chats = []

    def llm(chat):
        chats.append(chat)
        if isinstance(reply, Exception):
            raise reply
        return reply

    llm.local = local
    narration = kgrag.Narration(llm=llm, send_text=send_text)
    result = engine.diagnose(NOTE, consult=True, narration=narration, **options)
    return result, chats[0][-1]["content"]


def names(result):
    return [one.node.name for one in result.candidates]


@pytest.mark.parametrize(
    "reply",
    [
        "1. Gout\n2. Acute bronchitis",
        "My differential:\n\n1) **Gout** (podagra): a hot toe\n2) Acute bronchitis - 20%\n3) gout.",
        "- Gout 70%\n- Acute bronchitis\nSee a doctor.",
        "Gout; Acute bronchitis",
    ],
)
def test_names_are_read_however_the_list_is_set_out(reply):
    assert proposed_names(reply) == ["Gout", "Acute bronchitis"]


def test_a_proposal_that_the_graph_supports_rises_by_a_term_of_its_own(general):
    before = general.diagnose(NOTE)
    third = before.candidates[2]
    result, _ = consulted(general, f"1. {third.node.name}")
    best = result.candidates[0]
    assert (best.node, best.proposed) == (third.node, "supported")
    assert best.score == pytest.approx(third.score + best.terms["llm"], abs=1e-3)
    assert sum(c.probability for c in result.candidates) + result.none_of_these == pytest.approx(1)


def test_nonsense_moves_nothing_and_is_listed_last_as_the_llms_alone(general):
    result, _ = consulted(general, "1. Tinea pedis\n2. Zorblax syndrome", top=5)
    assert names(result) == [*names(general.diagnose(NOTE, top=5)), "tinea pedis"]
    assert [one.proposed for one in result.candidates] == [None] * 5 + ["llm_alone"]
    assert any("'Zorblax syndrome'" in warning for warning in result.warnings)


@pytest.mark.slow
def test_a_proposal_outside_the_given_candidates_is_not_listed(general):
    result, _ = consulted(general, "1. Tinea pedis", candidates=["asthma", "influenza"])
    assert sorted(names(result)) == ["asthma", "influenza"]


@pytest.mark.parametrize(
    ("settings", "sent"), [({}, False), ({"send_text": True}, True), ({"local": True}, True)]
)
def test_the_notes_words_leave_the_machine_only_with_send_text(general, settings, sent):
    _, prompt = consulted(general, "1. Influenza", **settings)
    assert ("Quillfeather" in prompt) == sent
    assert '"Fever"' in prompt
    assert "has the feature" in prompt


def test_a_failure_leaves_the_graphs_ranking_with_a_warning(general):
    result, _ = consulted(general, LLMError("it is down"))
    assert result.candidates == general.diagnose(NOTE).candidates
    assert "not consulted" in result.warnings[0]


def test_consulting_needs_an_llm(general):
    with pytest.raises(kgrag.InputError, match="--llm"):
        general.diagnose(NOTE, consult=True)
