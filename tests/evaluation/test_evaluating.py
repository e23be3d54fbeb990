"""Evaluation of every job, on a graph so small that each figure can be worked out by hand."""

import pytest

import kgrag
from kgrag.core.facts import Edge, Node
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records

FINDINGS = {
    "Orlov syndrome": ["Tremor", "Rash"],
    "Pell syndrome": ["Nausea", "Vertigo"],
    "Quist syndrome": ["Nausea", "Vertigo"],
    "childhood asthma": ["Wheezing", "Cough"],
    "asthma": [],
    "gout, tophaceous": [],
}
OTHERS = {
    "phenotype": ["Tremor", "Rash", "Nausea", "Vertigo", "Wheezing", "Cough"],
    "drug": ["Alphazole", "Betamab"],
}
EDGES = [
    *((d, "has_phenotype", finding) for d, findings in FINDINGS.items() for finding in findings),
    ("childhood asthma", "subclass_of", "asthma"),
    ("Alphazole", "treats", "gout, tophaceous"),
    ("Alphazole", "treats", "Orlov syndrome"),
    ("Betamab", "treats", "Pell syndrome"),
]
TYPES = dict.fromkeys(FINDINGS, "disease") | {n: t for t, names in OTHERS.items() for n in names}
ID = {name: f"X:{number}" for number, name in enumerate(TYPES, 10)}


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluation") / "small"
    nodes = [Node(ID[name], name, type) for name, type in TYPES.items()]
    edges = [Edge(ID[s], relation, ID[o], sources=("Handbook",)) for s, relation, o in EDGES]
    write_records(folder, Manifest("small"), nodes, edges)
    return kgrag.Engine(EmbeddedStore(folder))


def case(findings, gold, **others):
    return {"observed": [ID[name] for name in findings.split()], "gold": gold, **others}


def values(result, *names):
    return [result.measures[name].value for name in names]


def test_diseases_that_tie_earn_the_same_whichever_is_right(engine):
    for gold in ("Pell syndrome", "Quist syndrome"):
        result = engine.evaluate([case("Nausea Vertigo", gold)])
        assert values(result, "top_1", "top_3", "mrr") == [0.5, 1, 0.75]
        assert values(engine.evaluate([case("Nausea Vertigo", gold)], top=1), "top_1") == [0.5]


def test_a_subtype_is_right_unless_the_match_must_be_exact(engine):
    cases = [case("Wheezing Cough", "asthma")]
    assert values(engine.evaluate(cases), "top_1") == [1]
    assert values(engine.evaluate(cases, exact=True), "top_1") == [0]


def test_a_numbered_subtype_is_right_where_the_graph_has_no_hierarchy(rare):
    findings = [e.id for e in rare.ask("What are the features of OMIM:229300?").entities]
    cases = [{"observed": findings, "gold": "ORPHA:95"}]
    assert rare.evaluate(cases).outcomes[0].answer == "OMIM:229300"
    assert values(rare.evaluate(cases), "top_1") == [1]
    assert values(rare.evaluate(cases, exact=True), "top_1") == [0]


def test_missing_labels_and_failed_cases_count_as_wrong_and_unlabelled_ones_are_left_out(engine):
    result = engine.evaluate(
        [
            case("Tremor Rash", ["OMIM:1", "Orlov syndrome"]),
            case("Tremor", "OMIM:1"),
            case("Tremor", "gout, tophaceous"),
            {"id": "empty", "observed": [], "gold": "Orlov syndrome"},
            case("Tremor", None, id="bare"),
        ]
    )
    assert result.cases == 4
    assert values(result, "top_10", "answered", "right_if_answered") == [0.25, 0.75, 0.3333]
    labels = result.labels
    assert (labels.total, labels.missing, labels.without_findings) == (4, 1, 1)
    assert labels.commonest_missing == {"OMIM:1": 1}
    assert ["Case bare" in result.warnings[0], "Case empty" in result.warnings[1]] == [True, True]


def test_several_labels_are_scored_against_the_problem_list(engine):
    labels = ["Orlov syndrome", "asthma", "gout, tophaceous"]
    result = engine.evaluate([{"text": "Tremor, rash, wheezing and cough.", "labels": labels}])
    assert set(result.outcomes[0].found) >= {ID["Orlov syndrome"]}
    assert ID["gout, tophaceous"] in result.outcomes[0].missed
    assert values(result, "precision", "recall_10") == [1, 0.6667]


def test_a_number_in_gold_is_an_option(engine):
    options = ["Zorblax fever", "Pell syndrome", "Orlov syndrome"]
    result = engine.evaluate(
        [case("Tremor Rash", gold, options=options) for gold in (3, "3", 1, 4)]
    )
    assert [(one.answer, one.right) for one in result.outcomes] == [("3", 1), ("3", 1), ("3", 0)]
    assert result.labels.missing == 1
    assert "options are 1 to 3" in result.warnings[0]


def test_subgroups_come_from_a_column_or_from_the_note(engine):
    cases = [
        {"text": "A 70-year-old woman with tremor.", "gold": "Orlov syndrome", "Ward Name": "A"},
        {"text": "A 5-year-old boy with cough.", "gold": "Orlov syndrome", "Ward Name": "A"},
        {"text": "Tremor. Known Orlov syndrome.", "gold": "Orlov syndrome", "age": 66},
    ]
    result = engine.evaluate(cases, by=["age", "Ward Name"])
    assert [(g.by, g.value, g.cases, g.measures["top_1"].value) for g in result.subgroups] == [
        ("age", "2 to 17", 1, 0),
        ("age", "65 or more", 2, 1),
        ("Ward Name", "A", 2, 0.5),
        ("Ward Name", "unknown", 1, 1),
        ("named", "no", 2, 0.5),
        ("named", "yes", 1, 1),
    ]
    assert "In 1 of 3 cases the note itself names" in result.warnings[0]


def test_ask_is_scored_by_its_verdict_its_choice_or_its_entities(engine):
    which = "Which drug treats Pell syndrome?"
    result = engine.evaluate(
        [
            {"question": "Does Alphazole treat Orlov syndrome?", "gold": True},
            {"question": "Does Betamab treat Orlov syndrome?", "gold": "Yes"},
            {"question": which, "options": ["Alphazole", "Betamab"], "gold": 2},
            {"question": which, "options": ["Alphazole", "Betamab"], "gold": "Betamab"},
            {"question": "What does Alphazole treat?", "gold": "gout, tophaceous, asthma"},
        ]
    )
    assert (result.job, [one.right for one in result.outcomes]) == ("ask", [1, 0, 1, 1, 0])
    assert values(result, "precision", "recall") == [0.5, 0.5]


def test_link_counts_the_patients_own_findings_of_the_labels_types(engine):
    cases = [
        {"text": "Tremor and rash on Betamab. No cough.", "gold": [ID["Tremor"], ID["Nausea"]]},
        {"text": "Her mother has vertigo.", "gold": []},
    ]
    assert (
        values(engine.evaluate(cases, job="link"), "precision", "recall", "accuracy") == [0.5] * 3
    )


def test_paths_says_when_the_graph_records_the_answer(engine):
    result = engine.evaluate([{"from": "Betamab", "gold": "Pell syndrome"}], relation="treats")
    assert (result.job, values(result, "top_1")) == ("paths", [1])
    assert "no prediction" in result.warnings[0]


def test_verify_tells_true_texts_that_pass_from_false_ones(engine):
    cases = [
        {"text": "Betamab treats Pell syndrome.", "gold": "supported"},
        {"text": "Betamab treats Orlov syndrome.", "gold": False},
        {"text": "Alphazole treats Orlov syndrome.", "gold": False},
    ]
    result = engine.evaluate(cases, job="verify")
    assert values(result, "accuracy", "true_passed", "false_passed") == [0.6667, 1, 0.5]


def test_search_ranks_documents(rare, leaflets):
    query = "long thin fingers and a weak aorta"
    first = rare.search(query, corpus=leaflets).evidence[0].document
    result = rare.evaluate([{"query": query, "gold": [first, "elsewhere"]}], corpus=leaflets)
    assert (result.job, values(result, "top_1", "recall_10")) == ("search", [1, 0.5])


@pytest.mark.parametrize(
    ("cases", "settings", "complaint"),
    [
        ([], {}, "column 'gold'"),
        ([{"text": "Tremor."}], {}, "no label"),
        ([case("Tremor", "asthma")], {"job": "guess"}, "No job 'guess'"),
        ([case("Tremor", "asthma")], {"by": ["ward"]}, "no column 'ward'"),
        ([case("Tremor", "asthma")], {"corpus": "x"}, "no option 'corpus'"),
        ([case("Tremor", "asthma")], {"ranker": "best"}, "No ranker 'best'"),
    ],
)
def test_an_evaluation_that_cannot_be_made_says_why(engine, cases, settings, complaint):
    with pytest.raises(kgrag.InputError, match=complaint):
        engine.evaluate(cases, **settings)
