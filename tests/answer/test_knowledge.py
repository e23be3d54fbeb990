"""Causes, actions, mechanisms, labels and drafted edges in answers, on an invented graph."""

from itertools import pairwise

import pytest

from kgrag import Engine, Narration
from kgrag.answer.draft import DRAFTED
from kgrag.core.facts import Edge, Node
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records
from tests.clinic import names

NODES = {
    "drug": ["Alphazole", "Betamab", "Gammacin", "Deltaprine"],
    "gene": ["CAUSE1", "CAUSE2", "RISK1", "PLAIN1", "WRONG1", "KINA1"],
    "disease": ["gout", "familial gout", "asthma", "dropsy", "wet dropsy", "ague"],
    "phenotype": ["Tremor", "Rash", "Nausea"],
    "attribute": ["1 to 5 in 10,000"],
    "mechanism": ["urate synthesis"],
}
IDS = {name: f"{kind}:{n}" for kind, own in NODES.items() for n, name in enumerate(own)}
CHAIN = ["Alphazole", "KINA1", "urate synthesis", "gout"]
LABEL = "Betamab is indicated for asthma in adults who have not responded to steroids."
CHAINS = [{"nodes": [IDS[n] for n in CHAIN], "verbs": ["blocks", "drives", "causes"], "urls": []}]
ASSOCIATED, CAUSES = "gene_associated_with_condition", "gene_causes_condition"
FACTS = [
    *((gene, ASSOCIATED, "gout", {}) for gene in ("PLAIN1", "RISK1", "WRONG1", "KINA1")),
    *((gene, ASSOCIATED, "familial gout", {}) for gene in ("CAUSE1", "CAUSE2")),
    ("CAUSE1", CAUSES, "familial gout", {}),
    ("CAUSE2", CAUSES, "familial gout", {"qualifiers": {"validity": "definitive"}}),
    ("WRONG1", CAUSES, "gout", {"negated": True}),
    ("RISK1", "gene_predisposes_to_condition", "gout", {}),
    ("PLAIN1", ASSOCIATED, "asthma", {}),
    ("familial gout", "subclass_of", "gout", {}),
    ("wet dropsy", "subclass_of", "dropsy", {}),
    ("gout", "has_prevalence", "1 to 5 in 10,000", {"qualifiers": {"region": "Europe"}}),
    ("Alphazole", "binds", "KINA1", {"qualifiers": {"actions": ["inhibitor"]}}),
    ("Betamab", "binds", "KINA1", {"qualifiers": {"actions": ["inducer", "substrate"]}}),
    ("Gammacin", "binds", "KINA1", {}),
    ("Deltaprine", "binds", "PLAIN1", {"qualifiers": {"actions": ["agonist", "antagonist"]}}),
    ("Alphazole", "treats", "gout", {}),
    ("Betamab", "treats", "asthma", {"origin": "mined", "qualifiers": {"sentence": LABEL}}),
    ("Alphazole", "has_side_effect", "Nausea", {}),
    ("Alphazole", "interacts_with_drug", "Betamab", {"qualifiers": {"severity": "major"}}),
    ("Alphazole", "has_mechanism_in", "gout", {"qualifiers": {"chains": CHAINS}}),
    *((one, "mechanism_step", other, {}) for one, other in pairwise(CHAIN)),
    ("dropsy", "cooccurs_with_symptom", "Tremor", {}),
    ("wet dropsy", "has_phenotype", "Rash", {}),
    ("ague", "has_phenotype", "Tremor", {"origin": "drafted", "qualifiers": {"frequency": 0.7}}),
]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("knowledge") / "graph"
    nodes = [Node(IDS[name], name, kind) for kind, own in NODES.items() for name in own]
    edges = [Edge(IDS[s], r, IDS[o], sources=("Handbook",), **more) for s, r, o, more in FACTS]
    write_records(folder, Manifest("knowledge"), nodes, edges)
    engine = Engine(EmbeddedStore(folder))
    return lambda question, **options: engine.ask(question, route="graph", **options)


def ordered(answer):
    return [node.name for node in answer.entities]


def test_causes_asks_for_causal_genes_with_the_best_attested_first(ask):
    answer = ask("Which genes cause gout?")
    assert ordered(answer) == ["CAUSE2", "CAUSE1"]
    assert (
        "refuted as a cause of gout: WRONG1" in answer.text and "RISK1 (risk gene)" in answer.text
    )


def test_a_list_of_associations_leads_with_causes_and_then_risks(ask):
    answer = ask("Which genes are associated with gout?")
    assert ordered(answer)[:3] == ["CAUSE2", "CAUSE1", "RISK1"] and len(answer.entities) == 6
    assert any("WRONG1 has been refuted" in warning for warning in answer.warnings)


def test_a_disease_with_no_typed_gene_falls_back_on_associations_and_says_so(ask):
    answer = ask("Which genes cause asthma?")
    assert names(answer) == {"PLAIN1"} and "a risk factor or a modifier" in answer.text


@pytest.mark.parametrize(
    ("question", "verdict", "conclusion"),
    [
        ("Does CAUSE1 cause gout?", True, "yes"),
        ("Does WRONG1 cause gout?", False, "no"),
        ("Does RISK1 cause gout?", False, "unknown"),
        ("Does betamab induce KINA1?", True, "yes"),
        ("Does gammacin inhibit KINA1?", False, "unknown"),
        ("Is tremor a symptom of dropsy?", False, "unknown"),
        ("Is tremor a symptom of ague?", True, "unknown"),
        ("Does alphazole interact with gammacin?", False, "unknown"),
    ],
)
def test_a_conclusion_takes_more_than_a_verdict(ask, question, verdict, conclusion):
    answer = ask(question)
    assert (answer.verdict, answer.conclusion) == (verdict, conclusion)
    assert answer.text.startswith({"yes": "Yes.", "no": "No."}.get(conclusion, ("The ", "Tremor")))


@pytest.mark.parametrize(
    ("question", "drugs"),
    [
        ("Which drugs inhibit KINA1?", {"Alphazole"}),
        ("Which drugs are KINA1 inducers?", {"Betamab"}),
        ("Which drugs are metabolized by KINA1?", {"Betamab"}),
        ("Which drugs are agonists of KINA1?", set()),
        ("Which drugs bind KINA1?", {"Alphazole", "Betamab", "Gammacin"}),
    ],
)
def test_an_edge_s_action_counts(ask, question, drugs):
    assert names(ask(question)) == drugs


def test_how_common_a_disease_is_can_be_asked(ask):
    assert "prevalence of 1 to 5 in 10,000 (Europe) [P1]" in ask("How common is gout?").text
    assert ask("How many people have asthma?").basis == "absent"


@pytest.mark.parametrize(
    "question", ["How does alphazole work?", "Why does alphazole help in gout?"]
)
def test_a_recorded_mechanism_comes_first(ask, question):
    answer = ask(question)
    assert [node.name for node in answer.evidence[0].nodes] == CHAIN and answer.basis == "recorded"
    assert "Alphazole blocks KINA1, which drives urate synthesis" in answer.text.split("\n")[0]


def test_targets_are_not_passed_off_as_a_mechanism(ask):
    answer = ask("How does gammacin work?")
    assert answer.text.startswith("The graph records no mechanism") and answer.warnings
    assert names(answer) == {"KINA1"}


def test_an_indication_from_a_label_is_given_with_its_sentence(ask):
    assert LABEL in ask("What treats asthma?").text


def test_a_missing_interaction_does_not_read_as_safe(ask):
    assert "Betamab (major)" in ask("Which drugs interact with alphazole?").text
    for question in ("Which drugs interact with gammacin?", "Do betamab and gammacin interact?"):
        assert any("may still exist" in warning for warning in ask(question).warnings)


def test_silence_says_how_thinly_the_relation_is_covered(ask):
    assert "covered for 1 of the graph's 4 drugs" in ask("side effects of betamab").text


def test_co_occurrence_does_not_hide_what_subtypes_record(ask):
    assert "Rash" in names(ask("What are the symptoms of dropsy?"))


def test_drafted_edges_are_marked_and_make_nothing_recorded(ask):
    answer = ask("What are the symptoms of ague?")
    assert "Tremor (usually (an estimate); model-written)" in answer.text
    assert (answer.basis, answer.claims, answer.warnings) == ("inferred", (), (DRAFTED,))
    prompt = ask("What are the symptoms of ague?", narration=Narration(dry_run=True)).prompt
    assert "(model-written)" in prompt and "70%" not in prompt


def test_sources_that_give_opposite_actions_settle_neither(ask):
    assert ask("Does Deltaprine activate PLAIN1?").conclusion == "unknown"
    assert ask("Does Alphazole inhibit KINA1?").conclusion == "yes"


def test_a_comparison_of_two_drugs_never_reads_as_their_being_safe_together(ask):
    assert any("interaction" in said for said in ask("Compare Alphazole and Gammacin").warnings)


def test_a_plain_association_does_not_answer_yes_to_a_risk_gene(ask):
    assert ask("Is PLAIN1 a risk gene for gout?").conclusion == "unknown"
    assert ask("Is RISK1 a risk gene for gout?").conclusion == "yes"
