"""Everyday illness by its scripts, beside rare diseases, on the real `general` graph."""

from dataclasses import replace

import pytest

import kgrag
from kgrag.core.facts import Step
from kgrag.core.findings import SCRIPT_SOURCE
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Link

CHEST = "A 45-year-old man with three days of productive cough, fever and pleuritic pain."
SORES = "I have itchy red sores on my face that ooze and form a thick honey coloured crust."
ANGINA = "A 60-year-old man with chest pain on exertion, relieved by rest."
PELVIS = "with lower abdominal pain, nausea, vomiting and dizziness. Positive pregnancy test."


def scores(result):
    return {one.node.id: one.score for one in result.candidates}


def find(result, name):
    return next(one for one in result.candidates if name in one.node.name.lower())


@pytest.mark.parametrize(
    ("case", "disease"),
    [
        ({"text": CHEST}, "pneumonia"),
        ({"observed": ["HP:0031245", "HP:0001945", "HP:0033771", "HP:0030830"]}, "pneumonia"),
        ({"text": SORES}, "impetigo"),
        ({"text": "Ectopia lentis, tall stature and a dilated aortic root."}, "marfan"),
        ({"observed": ["HP:0001083", "HP:0000098", "HP:0002616"]}, "marfan"),
        # Angiokeratoma, acroparesthesia, proteinuria and hypohidrosis.
        ({"observed": ["HP:0001014", "HP:0031006", "HP:0000093", "HP:0000966"]}, "fabry"),
    ],
)
def test_a_common_picture_and_a_rare_one_each_lead_to_their_disease(general, case, disease):
    result = general.diagnose(**case)
    assert disease in result.candidates[0].node.name.lower()
    assert not result.warnings


def test_both_kinds_are_in_one_list_whose_probabilities_follow_its_scores(general):
    result = general.diagnose("Short stature, webbed neck and pulmonic stenosis.", top=200)
    assert {"rarity" in one.terms for one in result.candidates} == {True, False}
    chances = [one.probability for one in result.candidates]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) + result.none_of_these == pytest.approx(1)
    assert len(scores(result)) == 200


@pytest.mark.parametrize("candidates", [(), ("asthma", "impetigo", "Alstrom syndrome")])
@pytest.mark.parametrize("text", [f"{CHEST} He smokes. No wheeze, no night sweats.", SORES])
def test_scores_break_down_and_cite_edges_that_the_graph_has(general, text, candidates):
    result, store = general.diagnose(text, candidates=candidates), open_store("general")
    paths = {path.id: path for path in result.evidence}
    for one in result.candidates:
        cited = sum(paths[citation].score for citation in one.citations)
        assert one.score == pytest.approx(cited + sum(one.terms.values()) + one.remainder, abs=1e-3)
        assert one.remainder > -0.002
        assert {paths[citation].nodes[0] for citation in one.citations} <= {one.node}
    edges = [edge for path in result.evidence for edge in path.edges]
    key = store.key
    links = [Link(key(e.subject), Step(e.relation), key(e.object), e.negated) for e in edges]
    assert store.edges(links) == edges


@pytest.mark.parametrize(
    ("aside", "term", "words"),
    [
        ("He smokes.", "risk_factors", "smok"),
        ("He has hypertension.", "risk_factors", "hypertension"),
    ],
)
def test_a_risk_factor_raises_a_term_and_cites_the_scripts_edge(general, aside, term, words):
    plain, result = general.diagnose(ANGINA), general.diagnose(f"{ANGINA} {aside}")
    before, after = find(plain, "angina"), find(result, "angina")
    (factor,) = (one for one in after.factors if one.term == term)
    (edge,) = next(path for path in result.evidence if path.id == factor.citation).edges
    assert after.terms[term] > before.terms.get(term, 0)
    assert words in factor.text.lower()
    assert (edge.relation, edge.object) == ("risk_factor_for", after.node.id)
    assert SCRIPT_SOURCE in edge.sources


@pytest.mark.parametrize(
    ("fitting", "unfitting", "term"),
    [
        (kgrag.Profile(age=2), kgrag.Profile(age=60), "age"),
        (kgrag.Profile(duration=2), kgrag.Profile(duration=700), "course"),
    ],
)
def test_age_and_time_course_are_cited_terms(general, fitting, unfitting, term):
    note = "Barking cough, stridor and hoarseness."
    well, ill = (find(general.diagnose(note, profile=p), "croup") for p in (fitting, unfitting))
    (factor,) = (one for one in ill.factors if one.term == term)
    assert ill.terms[term] == factor.score < min(well.terms.get(term, 0), 0)
    assert factor.citation in ill.citations


def test_a_finding_in_the_history_counts_for_less_than_one_of_today(general):
    def support(note):
        epilepsy = general.diagnose(note, candidates=["febrile seizure"]).candidates[0]
        return sum(one.score for one in epilepsy.explains if one.finding == "HP:0001250")

    assert support("Fever.\nPast medical history: seizure.") < support("Fever. Seizure.") / 2


@pytest.mark.parametrize(
    "aside", ["No sores or thick crust.", "No wheeze.", "If sores crust over."]
)
def test_words_that_are_denied_or_supposed_raise_no_score(general, aside):
    before, after = (scores(general.diagnose(t, top=100)) for t in (CHEST, f"{CHEST} {aside}"))
    assert len(before.keys() & after.keys()) > 90
    assert all(after[disease] <= before[disease] for disease in before.keys() & after.keys())


def test_a_relatives_complaint_is_not_the_patients(general):
    result = general.diagnose(f"{CHEST} His sister has sores with a honey coloured crust.")
    assert "impetigo" not in [one.node.name for one in result.candidates]


def test_the_order_of_ids_changes_nothing(general):
    ids = ["HP:0012735", "HP:0001945", "HP:0033771", "HP:0002094"]
    assert scores(general.diagnose(observed=ids)) == scores(general.diagnose(observed=ids[::-1]))


@pytest.mark.parametrize("text", ["She came for a routine visit.", "No fever or cough.", "Qwxz."])
def test_words_that_fit_nothing_rank_nothing(general, text):
    assert general.diagnose(text).candidates == ()


def test_words_that_no_finding_was_linked_to_count_as_a_cited_inference(general):
    from kgrag.diagnose.diagnoser import Diagnoser

    result = Diagnoser(open_store("general")).diagnose(None, text=SORES)
    best, paths = result.candidates[0], {path.id: path for path in result.evidence}
    assert (result.findings, best.node.name) == ((), "impetigo")
    assert {(one.how, paths[one.citation].kind) for one in best.explains} == {("worded", "analogy")}
    assert all(one.words in SORES for one in best.explains)
    assert "only the note's wording" in result.warnings[0]


def test_words_never_meet_a_finding_of_the_opposite_meaning(general):
    from kgrag.diagnose.diagnoser import Diagnoser

    def met(text):
        result = Diagnoser(open_store("general")).diagnose(None, text=text, top=50)
        return {bearing.finding for one in result.candidates for bearing in one.explains}

    hypokalemia = "HP:0002900"
    assert hypokalemia in met("Muscle weakness, cramps, low potassium")
    assert hypokalemia not in met("Muscle weakness, cramps, high potassium")


def test_no_man_is_offered_a_pregnancy(general):
    def pregnancies(who):
        result = general.diagnose(f"A 28-year-old {who} {PELVIS}", top=200)
        names = (one.node.name.lower() for one in (*result.candidates, *result.urgent))
        return [name for name in names if "pregnan" in name or "gravidarum" in name]

    assert "ectopic pregnancy" in pregnancies("woman")
    assert pregnancies("man") == []


def test_an_unlikely_emergency_is_listed_with_its_paths_however_few_are_shown(general):
    result = general.diagnose("A 55-year-old man with burning chest pain and nausea.", top=1)
    paths = {path.id: path for path in result.evidence}
    beyond = [one for one in result.urgent if one.node != result.candidates[0].node]
    assert any("myocardial infarction" in one.node.name for one in result.urgent)
    assert beyond
    for one in beyond:
        assert one.probability <= result.candidates[0].probability
        assert {paths[id].nodes[0] for id in one.citations} == {one.node}
        assert paths[one.citations[-1]].nodes[-1].id.startswith("KGRAG:urgency")


def test_emergencies_are_looked_for_outside_the_given_candidates(general):
    note = "Sudden tearing chest pain radiating to the back. Unequal blood pressure in the arms."
    result = general.diagnose(note, candidates=["asthma", "costochondritis"])
    assert result.urgent[0].node.name == "aortic dissection"


def test_a_trivial_complaint_raises_no_emergency(general):
    assert general.diagnose("Itchy peeling skin between the toes for a month.").urgent == ()


def test_a_problem_list_leads_with_todays_illness_and_marks_the_history(general):
    note = f"{CHEST} Crackles at the right base.\nPast medical history: asthma, appendicitis."
    first, *others = general.diagnose(note, problems=True).problems
    assert ("pneumonia" in first.node.name, first.kind) == (True, "presenting")
    assert [code.code[0] for code in first.codes if code.system == "ICD10CM"] == ["J"]
    assert [(one.node.name, one.kind) for one in others] == [
        ("asthma", "chronic"),
        ("appendicitis", "past"),
    ]


def test_a_healthy_check_up_has_no_problems(general):
    note = "A 30-year-old woman for her annual check-up. She feels well. Lungs clear. BP 118/74."
    assert general.diagnose(note, problems=True).problems == ()


def test_corrections_reach_the_problem_list_and_the_words(general):
    note = f"{CHEST} Known asthma. Barking cough."
    read = general.diagnose(note, problems=True)
    corrected = [
        replace(one, status="absent") if one.text == "asthma" else one
        for one in read.findings
        if one.start < note.index("Barking")
    ]
    result = general.diagnose(note, findings=corrected, problems=True, top=100)
    assert "asthma" in [one.node.name for one in read.problems]
    assert "asthma" not in [one.node.name for one in result.problems]
    assert not any("arking" in (b.words or "") for one in result.candidates for b in one.explains)


@pytest.mark.slow
def test_without_drafted_edges_no_script_is_scored(general):
    result = general.restricted(curated_only=True).diagnose(CHEST)
    assert {edge.origin for path in result.evidence for edge in path.edges} == {"curated"}
    assert (result.urgent, "rarity" in result.candidates[0].terms) == ((), False)


def test_a_rare_graph_doubts_an_everyday_picture_and_points_to_general(rare):
    result = rare.diagnose("A 45-year-old man with cough, fever and pleuritic pain.")
    assert result.candidates[0].probability < 0.1
    assert result.none_of_these > 0.8
    assert "--graph general" in result.warnings[0]


# A Kayser-Fleischer ring alone, and with jaundice and tremor.
@pytest.mark.parametrize("others", [[], ["HP:0000952", "HP:0001337"]])
def test_one_rare_sign_is_enough_to_make_a_picture_no_everyday_one(rare, others):
    assert not rare.diagnose(observed=["HP:0200032", *others]).warnings


def test_a_child_is_not_offered_a_disease_of_old_age_first(general):
    result = general.diagnose("A 6-year-old girl with chest pain, dyspnea and sweating.", top=3)
    assert not [one for one in result.candidates if "infarction" in one.node.name]


def test_a_check_up_with_no_finding_raises_no_emergency(general):
    note = "Annual physical. 42-year-old woman. Mother had breast cancer. Abd soft NT/ND. RRR."
    assert general.diagnose(note).urgent == ()


def test_a_wish_to_die_leads_the_emergencies_and_its_denial_lowers_it(general):
    def urgent(words):
        result = general.diagnose(f"34M, low mood for two months, not sleeping. {words}")
        return {each.node.name: each.probability for each in result.urgent}

    said = urgent("Says he wants to end his life.")
    assert next(iter(said)) == "suicidal crisis"
    denied = urgent("Denies any thoughts of ending his life.")
    assert denied.get("suicidal crisis", 0) < said["suicidal crisis"] / 3
