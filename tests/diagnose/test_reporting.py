"""What a diagnosis says of each candidate, on a graph small enough to check by eye."""

import pytest

from kgrag.core.mention import Linking, Mention, Profile


def named(result, name):
    return next(one for one in result.candidates if one.node.name == name)


def path_of(result, citation):
    return next(path for path in result.evidence if path.id == citation)


def note(grove, name, **context):
    node = grove.catalog.node(grove.key(f"F:{name}"))
    return Linking((Mention(0, len(name), name, node, **context),))


@pytest.mark.parametrize(
    ("finding", "disease", "how", "kind", "way"),
    [
        ("cataract", "Alder syndrome 1", "exact", "recorded", ["cataract"]),
        (
            "polar_cataract",
            "Alder syndrome 1",
            "broader",
            "recorded",
            ["cataract", "polar_cataract"],
        ),
        ("cataract", "Birch disease", "narrower", "recorded", ["polar_cataract", "cataract"]),
        (
            "nuclear_cataract",
            "Birch disease",
            "similar",
            "analogy",
            ["polar_cataract", "cataract", "nuclear_cataract"],
        ),
        ("club_foot", "Alder syndrome 2", "borrowed", "analogy", ["Alder syndrome", "club_foot"]),
        (
            "polar_cataract",
            "Cedar disease",
            "borrowed",
            "analogy",
            ["OAK1", "Birch disease", "polar_cataract"],
        ),
    ],
)
def test_a_finding_is_explained_by_the_path_that_joins_it_to_the_disease(
    diagnose, finding, disease, how, kind, way
):
    result = diagnose(finding)
    (bearing,) = named(result, disease).explains
    path = path_of(result, bearing.citation)
    assert (bearing.finding, bearing.how, path.kind) == (f"F:{finding}", how, kind)
    assert [node.name for node in path.nodes] == [disease, *way]


def test_a_finding_that_meets_a_disease_only_at_the_root_is_unexplained(diagnose):
    cedar = named(diagnose("rash", "long_fingers"), "Cedar disease")
    assert [bearing.finding for bearing in cedar.explains] == ["F:rash"]
    assert cedar.unexplained == ("F:long_fingers",)


def test_explaining_every_finding_wins_despite_a_stray_one(diagnose):
    assert (
        diagnose("cataract", "long_fingers", "rash").candidates[0].node.name == "Alder syndrome 1"
    )


def test_an_absent_finding_costs_most_where_it_is_commonest(diagnose):
    before, after = diagnose("cataract"), diagnose("cataract", absent=["rash"])
    cost = {
        name: named(before, name).score - named(after, name).score
        for name in ("Cedar disease", "Birch disease", "Alder syndrome 1")
    }
    assert cost["Cedar disease"] > cost["Birch disease"] > cost["Alder syndrome 1"] == 0
    (bearing,) = named(after, "Cedar disease").against
    assert (bearing.finding, bearing.how) == ("F:rash", "absent")


def test_lacking_one_form_of_a_finding_is_not_held_against_the_general_one(diagnose):
    result = diagnose("long_fingers", absent=["polar_cataract"])
    assert named(result, "Alder syndrome 1").against == ()


def test_a_negative_edge_speaks_against_a_patient_who_has_a_form_of_that_finding(diagnose):
    result = diagnose("polar_cataract", "club_foot")
    (bearing,) = named(result, "Birch disease").against
    assert (bearing.finding, bearing.how) == ("F:club_foot", "denied")
    assert bearing.score < 0
    assert path_of(result, bearing.citation).edges[0].negated


def test_a_finding_that_is_present_in_some_form_is_not_counted_as_absent(diagnose):
    result = diagnose("polar_cataract", absent=["cataract"])
    assert result.candidates == diagnose("polar_cataract").candidates
    assert any("also present" in warning and "cataract" in warning for warning in result.warnings)


@pytest.mark.parametrize("context", [{"subject": "family"}, {"status": "hypothetical"}])
def test_a_finding_that_is_not_the_patients_own_is_listed_and_not_scored(diagnose, grove, context):
    result = diagnose("rash", note=note(grove, "cataract", **context))
    assert {mention.node.id for mention in result.findings} == {"F:rash", "F:cataract"}
    assert result.candidates == diagnose("rash").candidates


def test_an_uncertain_finding_counts_half_and_a_past_one_in_full(diagnose, grove):
    def score(**context):
        return named(diagnose(note=note(grove, "rash", **context)), "Cedar disease").score

    assert score(status="uncertain") == pytest.approx(score() / 2, abs=1e-3)
    assert score(historical=True) == score()


def test_a_child_is_unlikely_to_have_a_disease_of_middle_age(diagnose):
    def onset(age, name="Cedar disease"):
        return named(diagnose("rash", profile=Profile(age=age)), name).terms["onset"]

    assert onset(2) < onset(30) < onset(45) == onset(90) == onset(2, "Birch disease") == 0


def test_a_woman_is_unlikely_to_have_a_y_linked_disease(diagnose):
    def sex(given):
        return named(diagnose("rash", profile=Profile(sex=given)), "Birch disease").terms["sex"]

    assert sex("female") < sex("male") == 0


def test_subtypes_are_grouped_with_their_parent_and_share_its_probability(diagnose):
    result = diagnose("cataract", "club_foot", top=4)
    (group,) = result.groups
    members = [one for one in result.candidates if one.node.name.startswith("Alder")]
    assert (group.name, group.basis) == ("Alder syndrome", "hierarchy")
    assert group.members == tuple(one.node.id for one in members)
    assert group.probability == pytest.approx(sum(one.probability for one in members))


def test_the_next_findings_are_those_that_only_some_leaders_have(diagnose):
    result = diagnose("cataract", absent=["squint"], top=3)
    favoured = {finding.node.name: finding.favours for finding in result.next_findings}
    assert favoured["long_fingers"] == ("D:Alder_syndrome_1",)
    assert favoured["freckles"] == ("D:Alder_syndrome_2",)
    assert not {"cataract", "squint"} & set(favoured)
    for finding in result.next_findings:
        assert {path_of(result, one).nodes[-1] for one in finding.citations} == {finding.node}


def test_a_side_effect_of_a_current_medicine_is_pointed_out_and_cited(diagnose):
    profile = Profile(medicines=("willowmycin", "Moonwater"))
    result = diagnose("polar_cataract", "rash", profile=profile)
    (effect,) = result.side_effects
    assert (effect.finding, effect.medicine.id) == ("F:polar_cataract", "M:1")
    assert path_of(result, effect.citation).edges[0].relation == "has_side_effect"
    assert any("Moonwater" in warning for warning in result.warnings)


def test_a_graph_unlike_the_training_graphs_uses_the_likelihood_ratio_and_says_so(diagnose):
    result = diagnose("rash")
    assert result.ranker == "likelihood"
    assert any("calibrated on other graphs" in warning for warning in result.warnings)
    assert "rare" not in result.coverage
