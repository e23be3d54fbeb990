"""An LLM's wording of answers and diagnoses. The LLM is a script, so that its faults are known."""

from dataclasses import replace

import pytest

from kgrag import Narration, Profile
from kgrag.core.diagnosis import Emergency
from tests.scripted_server import ScriptedServer, answers, says

GOUT = "Which drugs treat gout?"
MARFAN = "What are the features of Marfan syndrome?"
NOTE = (
    "Quentin Zabriskie, a 47-year-old man from Ulaanbaatar, has ectopia lentis and arachnodactyly."
)
OVERFLOW = answers(400, {"error": "maximum context length exceeded"})


class Script:
    """An LLM that is on another machine, unless it is `local`."""

    def __init__(self, reply="Unclear.", local=False):
        self.reply, self.local, self.read = reply, local, ""

    def __call__(self, messages):
        self.read += str(messages)
        return self.reply


def citing(answer, name):
    return tuple(path.id for path in answer.evidence if name in path.text)


def test_a_true_sentence_is_recited_and_an_invented_citation_is_gone(small):
    llm = Script("Allopurinol treats gout [P99]. Probenecid treats it too. Zinc treats gout [P1].")
    answer = small.ask(GOUT, narration=Narration(llm=llm))
    assert [(claim.status, claim.citations) for claim in answer.claims] == [
        ("supported", citing(answer, "Allopurinol")),
        ("supported", citing(answer, "Probenecid")),
        ("unsupported", ()),
    ]
    assert "P99" not in answer.text and "Zinc treats gout. [unsupported]" in answer.text


def test_a_fact_of_the_graph_that_is_not_in_the_evidence_is_unsupported(small):
    answer = small.ask(GOUT, narration=Narration(llm=Script("TP53 regulates MDM2 [P1].")))
    assert [claim.status for claim in answer.claims] == ["unsupported"]
    assert small.ask(GOUT).text in answer.text


def test_strict_removes_what_fails_and_falls_back_on_the_graph(small):
    half = Narration(llm=Script("Zinc treats gout. Allopurinol treats gout."), strict=True)
    answer = small.ask(GOUT, narration=half)
    assert "Zinc" not in str(answer.to_dict()) and len(answer.claims) == 1
    nothing = small.ask(GOUT, narration=replace(half, llm=Script("Zinc treats gout.")))
    assert nothing.text == small.ask(GOUT).text and "removed" in nothing.warnings[0]


@pytest.mark.parametrize(
    ("question", "reply", "status"),
    [
        ("Does allopurinol treat gout?", "Yes.", "supported"),
        ("Does allopurinol treat gout?", "No.", "unsupported"),
        ("Does allopurinol treat gout?", "No, allopurinol treats gout.", "unsupported"),
        ("Which gene does allopurinol bind? 1. TP53 2. XDH", "Option 2: XDH.", "supported"),
        ("Which gene does allopurinol bind? 1. TP53 2. XDH", "The answer is TP53.", "unsupported"),
        (GOUT, "There are 4 drugs.", "supported"),
        (GOUT, "There are 40 drugs.", "unsupported"),
        (GOUT, "Naproxen.", "unsupported"),
    ],
)
def test_a_bare_conclusion_must_be_the_graphs(small, question, reply, status):
    answer = small.ask(question, narration=Narration(llm=Script(reply)))
    assert [claim.status for claim in answer.claims] == [status]
    plain = small.ask(question)
    assert (answer.verdict, answer.choice, answer.entities) == (
        plain.verdict,
        plain.choice,
        plain.entities,
    )


@pytest.mark.parametrize(
    "question",
    ["Who won the 1998 World Cup?", "What treats Kellner syndrome?", "Does naproxen bind TP53?"],
)
def test_with_no_evidence_no_llm_is_called(small, question):
    llm = Script()
    answer = small.ask(question, narration=Narration(llm=llm))
    assert (llm.read, answer.text) == ("", small.ask(question).text)


def test_an_inference_stays_labelled_whatever_the_llm_says(small):
    llm = Script("Allopurinol binds XDH, which interacts with TP53.")
    answer = small.ask("How is allopurinol related to TP53?", narration=Narration(llm=llm))
    assert answer.claims[0].status == "supported" and "inferred" in answer.text


def test_sentences_are_passed_on_before_the_reply_ends_and_reasoning_is_not(small):
    heard, heard_in_time = [], []

    def llm(messages):
        yield "Hmm, zinc may do it. Let me see. </think>Allopurinol treats gout. [P"
        yield "9] Probenecid treats"
        heard_in_time.extend(claim.text for claim in heard)
        yield " gout."

    answer = small.ask(GOUT, narration=Narration(llm=llm, on_claim=heard.append))
    assert heard_in_time == ["Allopurinol treats gout."]
    assert tuple(heard) == answer.claims and "zinc" not in answer.text


def test_reasoning_with_only_a_closing_tag_is_never_shown(small):
    heard = []
    with ScriptedServer("Okay, zinc maybe. Or not. So.</think>Allopurinol treats gout.") as server:
        small.ask(GOUT, narration=Narration(llm=server.url, on_claim=heard.append))
    assert [claim.text for claim in heard] == ["Allopurinol treats gout."]


def test_a_sentence_that_the_length_limit_cut_is_left_out(small):
    with ScriptedServer(says("Allopurinol treats gout. Probenecid tre", "length")) as server:
        answer = small.ask(GOUT, narration=Narration(llm=server.url))
    assert len(answer.claims) == 1 and "cut short" in answer.warnings[0]


def test_an_overflow_is_answered_with_less_evidence(rare):
    with ScriptedServer(OVERFLOW, OVERFLOW, "Marfan syndrome causes arachnodactyly.") as server:
        answer = rare.ask(MARFAN, narration=Narration(llm=server.url))
    first, second, third = (prompt.count("[P") for prompt in server.prompts)
    assert first > second > third and answer.claims[0].status == "supported"


@pytest.mark.parametrize("fault", [OVERFLOW, answers(404, "no such model"), says("<think>Hm")])
def test_when_the_llm_fails_the_graphs_answer_stands_with_a_warning(small, fault):
    with ScriptedServer(fault) as server:
        answer = small.ask(GOUT, narration=Narration(llm=server.url))
    assert replace(answer, warnings=(), prompt=None) == small.ask(GOUT)
    assert answer.warnings[0].startswith("The LLM failed")
    assert len(set(server.prompts)) == len(server.prompts)


def test_a_model_that_cannot_be_loaded_is_only_a_warning(small, tmp_path):
    answer = small.ask(GOUT, narration=Narration(llm=f"hf:{tmp_path}"))
    assert answer.text == small.ask(GOUT).text and "could not be loaded" in answer.warnings[0]


@pytest.mark.parametrize(
    ("local", "send_text", "sent"),
    [(False, False, False), (False, True, True), (True, False, True)],
)
def test_notes_and_profiles_reach_another_machine_only_as_concepts(small, local, send_text, sent):
    profile = Profile(
        age=47,
        medicines=("prednisone from Dr Zabriskie",),
        reading_level="taught by Zabriskie",
        circumstances=("lives in Ulaanbaatar, has asthma",),
    )
    for use in (
        lambda narration: small.diagnose(NOTE, profile=profile, narration=narration),
        lambda narration: small.ask(GOUT, profile=profile, narration=narration),
        lambda narration: small.ask(
            f"my uncle quentin is 47. {GOUT}", profile=profile, narration=narration
        ),
    ):
        llm = Script(local=local)
        use(Narration(llm=llm, send_text=send_text))
        assert "prednisone" in llm.read.lower() and "asthma" in llm.read.lower()
        leaked = [word in llm.read.lower() for word in ("zabriskie", "ulaanbaatar", "47")]
        assert leaked == [sent] * 3 and (sent or "quentin" not in llm.read.lower())


def test_nothing_of_a_note_is_logged_or_stored(small, caplog, home):
    caplog.set_level("DEBUG")
    with ScriptedServer("Marfan syndrome explains ectopia lentis.") as server:
        small.diagnose(NOTE, narration=Narration(llm=server.url))
    files = (path for path in small._store.folder.rglob("*") if path.is_file())
    assert "Zabriskie" in server.prompts[0] and "Zabriskie" not in caplog.text
    assert not any(b"Zabriskie" in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("The most likely diagnosis is Marfan syndrome.", "supported"),
        ("The most likely diagnosis is homocystinuria.", "unsupported"),
        ("Homocystinuria is another candidate.", "supported"),
        ("Marfan syndrome explains the patient's arachnodactyly and ectopia lentis.", "supported"),
        ("Homocystinuria explains the patient's arachnodactyly.", "unsupported"),
        ("The patient has ectopia lentis, which is a feature of homocystinuria.", "supported"),
        ("The patient has seizures.", "unsupported"),
        ("The patient has Marfan syndrome.", "unsupported"),
    ],
)
def test_a_summary_is_checked_against_the_findings_and_the_ranking(small, reply, status):
    result = small.diagnose(NOTE, narration=Narration(llm=Script(reply)))
    assert [(claim.status, claim.text) for claim in result.claims] == [(status, reply)]
    assert result.candidates == small.diagnose(NOTE).candidates


def test_lay_terms_and_translations_need_no_llm(small):
    assert (
        "Arachnodactyly (Spider fingers)"
        in small.ask(MARFAN, narration=Narration(audience="patient")).text
    )
    spanish = small.ask(MARFAN, narration=Narration(language="Spanish"))
    assert "(Aracnodactilia)" in spanish.text and "only names" in spanish.warnings[0]


def test_a_passage_is_quoted_in_the_prompt_and_supports_what_it_says(small):
    llm = Script("It is a disorder of connective tissue. It is a disorder of the liver [T1].")
    answer = small.ask("disorder of connective tissue", route="text", narration=Narration(llm=llm))
    assert 'A disorder of connective tissue." [T1]' in answer.prompt
    assert [(claim.status, claim.citations) for claim in answer.claims] == [
        ("supported", ("T1",)),
        ("unsupported", ()),
    ]


def test_a_diagnosis_s_prompt_names_the_emergencies_and_forbids_reassurance(small):
    result = small.diagnose(NOTE)
    asthma = small.node("Asthma")
    urgent = replace(result, urgent=(Emergency(asthma, 0.1, ()),))
    prompt = small._narrator.diagnosis(urgent, NOTE, Narration(dry_run=True)).prompt
    assert 'urgent care, and are not ruled out: "Asthma"' in prompt
    assert "Never say that the patient is safe" in prompt
