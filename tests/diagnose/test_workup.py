"""Options, named diseases, codes and problem lists, on the real graphs."""

import pytest

import kgrag

MARFAN = ["HP:0001083", "HP:0000098", "HP:0002616", "HP:0001166", "HP:0002107"]
# Elevated sweat chloride, meconium ileus, exocrine pancreatic insufficiency, bronchiectasis.
CYSTIC_FIBROSIS = ["HP:0012236", "HP:0004401", "HP:0001738", "HP:0002110"]


def test_the_choice_is_among_the_options_however_they_are_given(biomed):
    options = ["E84", "Zorblax syndrome", "C0024796", "OMIM:143100"]
    result = biomed.diagnose(observed=MARFAN, candidates=options)
    names = {"cystic fibrosis", "Marfan syndrome", "Huntington disease"}
    assert result.choice == 3
    assert {one.node.name for one in result.candidates} == names
    assert [one.text for one in result.options] == options
    assert any("'Zorblax syndrome'" in warning for warning in result.warnings)


def test_an_option_that_the_graph_lacks_keeps_its_share_of_the_probability(rare):
    result = rare.diagnose(observed=MARFAN, candidates=["Marfan syndrome", "Zorblax syndrome"])
    assert result.candidates[0].probability <= 0.5 <= result.none_of_these
    assert (result.options[1].node, result.options[1].probability) == (None, 0.5)


def test_nothing_is_chosen_if_the_graph_has_no_option_or_the_patient_no_finding(rare):
    unknown = rare.diagnose(observed=MARFAN, candidates=["Zorblax syndrome", "OMIM:1"])
    empty = rare.diagnose(excluded=MARFAN, candidates=["Marfan syndrome", "cystic fibrosis"])
    assert (unknown.choice, unknown.candidates, empty.choice) == (None, (), None)


def test_options_that_are_one_disease_share_it_and_the_result_says_so(biomed):
    result = biomed.diagnose(observed=MARFAN, candidates=["Q87.40", "Q87.4", "E84"])
    assert result.choice == 2
    assert result.options[0].probability == result.options[1].probability <= 0.5
    assert any("cannot tell them apart" in warning for warning in result.warnings)


def test_candidates_must_be_a_list(rare):
    with pytest.raises(kgrag.InputError, match="list"):
        rare.diagnose(observed=MARFAN, candidates="Marfan syndrome")


def test_a_code_is_the_diseases_own_or_says_whose_it_is(biomed):
    result = biomed.diagnose(observed=MARFAN, candidates=["OMIM:154700", "ORPHA:284979"])
    codes = {one.node.name: {code.system: code for code in one.codes} for one in result.candidates}
    own, borrowed = (codes[name] for name in ("Marfan syndrome", "neonatal Marfan syndrome"))
    assert (own["UMLS"].code, own["ICD10CM"].code) == ("C0024796", "Q87.4")
    assert (own["ICD10CM"].exact, own["ICD10CM"].ancestor) == (True, None)
    assert (borrowed["ICD10CM"].code, borrowed["ICD10CM"].exact) == ("Q87.4", False)
    assert borrowed["ICD10CM"].ancestor.name == "Marfan syndrome"
    assert {row["icd10cm_ancestor"] for row in result.to_rows()} == {None, "Marfan syndrome"}


def test_the_diseases_that_a_note_names_are_listed_apart_with_their_context(biomed):
    note = (
        "BP 120/80. Long face, tall stature and ectopia lentis; possible Marfan syndrome. "
        "History of COPD. No evidence of cystic fibrosis. Her mother has gout.\nPLAN: echo."
    )
    result = biomed.diagnose(note)
    assert [(m.node.name, m.status, m.subject) for m in result.named] == [
        ("Marfan syndrome", "uncertain", "patient"),
        ("chronic obstructive pulmonary disease", "present", "patient"),
        ("cystic fibrosis", "absent", "patient"),
        ("gout", "present", "family"),
    ]
    assert all(note[m.start : m.end] == m.text for m in result.named)
    assert [one.node.name for one in result.candidates if one.named] == ["Marfan syndrome"]


def test_a_masked_assessment_changes_nothing_and_reaches_no_prompt(rare):
    history = "Tall stature and ectopia lentis.\n\n"
    note = history + "Assessment: homocystinuria, with seizures."
    narration = kgrag.Narration(dry_run=True, send_text=True)
    masked = rare.diagnose(note, mask_sections=True, narration=narration)
    assert (masked.candidates, masked.named) == (rare.diagnose(history).candidates, ())
    assert "ectopia lentis." in masked.prompt
    assert "seizures" not in masked.prompt


@pytest.mark.parametrize("top", [1, 10])
def test_a_problem_list_has_a_disease_for_each_picture_and_cites_its_own_paths(biomed, top):
    result = biomed.diagnose(observed=MARFAN + CYSTIC_FIBROSIS, problems=True, top=top)
    problems = {one.node.name: one for one in result.problems}
    paths = {path.id: path for path in result.evidence}
    assert problems.keys() == {"Marfan syndrome", "cystic fibrosis"}
    assert "HP:0001083" in problems["Marfan syndrome"].findings
    assert "HP:0012236" in problems["cystic fibrosis"].findings
    assert len(paths) == len(result.evidence)
    for one in result.problems:
        assert {paths[id].nodes[0] for id in one.citations} == {one.node}


def test_one_disease_that_explains_everything_is_the_whole_list_beside_those_named(biomed):
    result = biomed.diagnose("Known Lyme disease.", observed=MARFAN, problems=True)
    assert [(one.node.name, one.basis) for one in result.problems] == [
        ("Marfan syndrome", "inferred"),
        ("Lyme disease", "named"),
    ]


def test_corrected_findings_take_the_place_of_the_notes_own(rare):
    note = "A 19-year-old with ectopia lentis, tall stature and seizures. Possible Marfan syndrome."
    kept = [one for one in rare.diagnose(note).findings if one.text != "seizures"]
    result = rare.diagnose(note, findings=kept)
    assert [one.text for one in result.findings] == ["ectopia lentis", "tall stature"]
    assert all("HP:0001250" not in one.unexplained for one in result.candidates)
    assert (result.profile.age, result.named[0].text) == (19, "Marfan syndrome")


def test_a_disease_named_as_todays_comes_first_but_accounts_only_for_what_is_recorded_of_it(biomed):
    note = "Neonatal Marfan syndrome. Narrow face, long face and striae distensae."
    result = biomed.diagnose(note, observed=MARFAN, problems=True)
    first, second = result.problems
    kinds = {path.id: path.kind for path in result.evidence}
    assert (first.node.name, first.basis) == ("neonatal Marfan syndrome", "named")
    assert {kinds[id] for id in first.citations} == {"recorded"}
    assert second.node.name == "Marfan syndrome"


def test_a_disease_of_the_history_never_takes_the_place_of_the_presenting_one(biomed):
    result = biomed.diagnose("History of neonatal Marfan syndrome.", observed=MARFAN, problems=True)
    assert [(one.node.name, one.kind) for one in result.problems] == [
        ("Marfan syndrome", "presenting"),
        ("neonatal Marfan syndrome", "chronic"),
    ]


def test_no_code_is_borrowed_from_a_heading(biomed):
    (candidate,) = biomed.diagnose(observed=MARFAN, candidates=["diabetic ketoacidosis"]).candidates
    assert not [c.code for c in candidate.codes if c.system == "ICD10CM" and c.code[0] != "E"]


def test_a_disease_that_is_a_range_of_codes_is_not_given_one_of_them(biomed):
    (candidate,) = biomed.diagnose(observed=MARFAN, candidates=["MONDO:0005044"]).candidates
    assert "ICD10CM:I10-I16" in candidate.node.xrefs
    assert "I15" not in [code.code for code in candidate.codes]
