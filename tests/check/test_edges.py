"""What kinds of edge can bear out a claim, on a graph that has one of each."""

import pytest

from kgrag import Engine
from kgrag.check.verifying import judge
from kgrag.core.facts import Edge, Node, Synonym
from kgrag.graph.embedded import EmbeddedStore
from kgrag.graph.manifest import Manifest
from kgrag.graph.writer import write_records
from kgrag.link.linker import Linker

NAMES = {
    "disease": ["Dune fever", "Early-onset dune fever", "Marsh palsy", "Sedge rot"],
    "phenotype": ["Vertigo", "Tinnitus", "Hiccups", "Pallor"],
    "inheritance": ["Autosomal recessive", "Autosomal dominant"],
    "gene": ["DUN1", "DUN2", "DUN3", "DUN4", *(f"KAS{n}" for n in range(1, 41))],
    "drug": ["Dunezol", "Marshamab", "Sedgitol", *(f"Zorbitin {n}" for n in range(101, 141))],
}
BRANDS = {"Sedgitol": (Synonym("Sedgia", "brand"),)}
EDGES = [
    ("Dune fever", "has_phenotype", "Vertigo", {"qualifiers": {"frequency": 0.4}}),
    ("Dune fever", "has_phenotype", "Pallor", {}),
    ("Dune fever", "cooccurs_with_symptom", "Tinnitus", {}),
    ("Dune fever", "has_phenotype", "Hiccups", {"origin": "drafted"}),
    ("Marsh palsy", "has_phenotype", "Hiccups", {"origin": "drafted", "negated": True}),
    ("Early-onset dune fever", "subclass_of", "Dune fever", {}),
    *((f"DUN{n}", "gene_associated_with_condition", "Marsh palsy", {}) for n in (1, 2, 3)),
    *(
        ("DUN4", "gene_associated_with_condition", d, {})
        for d in NAMES["disease"]
        if "palsy" not in d
    ),
    ("DUN4", "gene_causes_condition", "Early-onset dune fever", {}),
    ("DUN1", "gene_causes_condition", "Marsh palsy", {}),
    ("KAS1", "gene_associated_with_condition", "Sedge rot", {}),
    ("KAS1", "gene_predisposes_to_condition", "Sedge rot", {}),
    ("DUN3", "gene_causes_condition", "Marsh palsy", {"negated": True}),
    ("Dunezol", "binds", "DUN1", {"qualifiers": {"actions": ["inducer"]}}),
    ("Marshamab", "binds", "DUN1", {}),
    ("Marshamab", "decreases_activity_of", "DUN1", {}),
    ("Dunezol", "palliates", "Marsh palsy", {}),
    ("Sedgitol", "treats", "Dune fever", {}),
    ("Dunezol", "palliates", "Dune fever", {}),
    ("Marshamab", "contraindicated_in", "Sedge rot", {}),
    ("Sedge rot", "has_mode_of_inheritance", "Autosomal recessive", {}),
    ("Dunezol", "interacts_with_drug", "Sedgitol", {}),
    ("Zorbitin 140", "binds", "KAS40", {}),
]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    nodes = [
        Node(f"{kind}:{number}", name, kind, synonyms=BRANDS.get(name, ()))
        for kind, names in NAMES.items()
        for number, name in enumerate(names)
    ]
    ids = {node.name: node.id for node in nodes}
    edges = [
        Edge(ids[a], relation, ids[b], sources=("S",), **rest) for a, relation, b, rest in EDGES
    ]
    folder = tmp_path_factory.mktemp("edges") / "graph"
    write_records(folder, Manifest("edges"), nodes, edges)
    return EmbeddedStore(folder)


@pytest.fixture(scope="module")
def claim(store):
    engine = Engine(store)
    return lambda text: engine.verify(text).claims[0]


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        ("Tinnitus is a symptom of dune fever.", "unsupported", "same papers"),
        ("Tinnitus is not a symptom of dune fever.", "unsupported", "same papers"),
        ("Dune fever co-occurs with tinnitus.", "supported", ""),
        ("Dune fever causes hiccups.", "unsupported", "model-written"),
        ("Marsh palsy causes hiccups.", "unsupported", "model-written"),
        ("Dunezol induces DUN1.", "supported", ""),
        ("Dunezol inhibits DUN1.", "unsupported", "It records: inducer"),
        ("Marshamab is a DUN1 inhibitor.", "supported", ""),
        ("Marshamab is a DUN1 agonist.", "unsupported", "not the action"),
        ("DUN2 causes marsh palsy.", "unsupported", "is associated with"),
        ("DUN4 causes sedge rot.", "supported", "records an association"),
        ("DUN4 causes dune fever.", "supported", "subtype Early-onset"),
        ("DUN3 causes marsh palsy.", "contradicted", "refuted"),
        ("DUN3 is associated with marsh palsy.", "supported", ""),
        ("Dunezol treats marsh palsy.", "supported", "palliates"),
        ("Dunezol treats dune fever.", "unsupported", "palliates"),
        ("Drugs to treat dune fever are effective.", "unsupported", "says more"),
        ("Marshamab treats sedge rot.", "unsupported", "a warning against"),
        ("Sedgia treats dune fever.", "supported", "read as its ingredient, Sedgitol"),
        ("DUN2 is a risk gene for marsh palsy.", "supported", "records an association"),
        ("DUN4 is a risk gene for sedge rot.", "unsupported", "is associated with"),
        ("DUN4 increases the risk of sedge rot.", "supported", "records an association"),
        ("KAS1 is a risk gene for sedge rot.", "supported", ""),
        ("Sedge rot is an autosomal recessive disorder.", "supported", ""),
        ("Sedge rot is an autosomal dominant disorder.", "unsupported", "Autosomal recessive"),
        ("Not all patients with dune fever have vertigo.", "supported", "40%"),
        ("Some patients with dune fever do not have vertigo.", "supported", "40%"),
        ("Dune fever can occur without vertigo.", "supported", "40%"),
        ("Dune fever does not always cause pallor.", "unsupported", ""),
        ("Dune fever cannot cause vertigo.", "contradicted", ""),
        ("Vertigo is not seen in patients with dune fever.", "contradicted", ""),
        ("Vertigo is not a defining feature of dune fever.", "unsupported", '"defining"'),
        ("DUN1 does not cause marsh palsy.", "contradicted", ""),
        ("DUN1 does not cause marsh palsy by itself.", "unsupported", '"by itself"'),
        ("KAS1 does not cause sedge rot.", "unsupported", "risk gene"),
        ("Dunezol does not induce DUN1.", "contradicted", ""),
        ("Dunezol does not inhibit DUN1.", "unsupported", "It records: inducer"),
        ("Sedgitol does not treat the cause of dune fever.", "unsupported", ""),
        ("Sedgitol does not treat dune fever in patients with vertigo.", "unsupported", "vertigo"),
        ("The main symptom of dune fever is vertigo.", "unsupported", "does not rank"),
        ("Pallor is the most common symptom of dune fever.", "unsupported", "does not rank"),
        ("Pallor is the single most common symptom of dune fever.", "unsupported", "does not rank"),
        ("Pallor is the most commonly reported symptom of dune fever.", "unsupported", "not rank"),
        ("Pallor is the main dune fever symptom.", "unsupported", "does not rank"),
        ("The main symptoms of dune fever are vertigo and pallor.", "supported", ""),
        ("DUN1 is the main cause of marsh palsy.", "supported", ""),
        ("The absence of vertigo does not exclude dune fever.", "unsupported", "negations"),
        ("There are no known interactions between Dunezol and Marshamab.", "unsupported", "rule"),
        ("There are no known interactions between Dunezol and Sedgitol.", "contradicted", ""),
    ],
)
def test_an_edge_bears_out_only_what_it_records(claim, text, status, reason):
    checked = claim(text)
    assert (checked.status, checked.method) == (status, "statement")
    assert reason in (checked.reason or "")


def test_a_causal_gene_is_cited_as_one_with_no_reservation(store):
    result = Engine(store).verify("DUN1 causes marsh palsy.")
    assert (result.claims[0].status, result.claims[0].reason) == ("supported", None)
    assert result.evidence[0].edges[0].relation == "gene_causes_condition"


def test_what_the_reader_cannot_account_for_is_not_checked_and_never_false(claim):
    checked = claim("Sedgitol cures dune fever.")
    assert (checked.status, checked.method, checked.label) == ("unsupported", None, "not checked")
    assert "does not make it false" in checked.reason


def test_long_lists_are_not_checked_pair_by_pair_and_a_recorded_pair_is_still_found(
    store, monkeypatch
):
    drugs, genes = (", ".join(NAMES[kind][-40:]) for kind in ("drug", "gene"))
    hops, hop = [], store.hop
    monkeypatch.setattr(store, "hop", lambda *a, **k: hops.append(1) or hop(*a, **k))
    engine = Engine(store)
    assert engine.verify(f"{drugs} bind {genes}.").claims[0].status == "unsupported"
    assert engine.verify(f"{drugs} do not bind {genes}.").claims[0].status == "contradicted"
    assert len(hops) < 40 * 40 / 4


@pytest.mark.parametrize(
    ("question", "statement", "conclusion"),
    [
        ("Does Sedgitol treat dune fever?", "Sedgitol treats dune fever.", "yes"),
        ("Is marsh palsy caused by DUN3?", "Marsh palsy is caused by DUN3.", "no"),
        ("Does Sedgitol treat marsh palsy?", "Sedgitol treats marsh palsy.", "unknown"),
    ],
)
def test_a_question_gets_the_verdict_of_its_statement(
    store, claim, question, statement, conclusion
):
    judged = judge(store, Linker(store), question, first=4)
    assert (judged.conclusion, judged.claim.status) == (conclusion, claim(statement).status)
    assert [each.id for each in judged.evidence] == ([] if conclusion == "unknown" else ["P4"])


@pytest.mark.parametrize(
    ("question", "conclusion", "said"),
    [
        ("Does DUN4 increase the risk of sedge rot?", "yes", "records an association"),
        ("Is DUN4 a risk gene for sedge rot?", "unknown", "no evidence"),
        ("Does Sedgia treat dune fever?", "yes", "read as its ingredient"),
        ("Can I take Sedgitol for dune fever?", "yes", "treats"),
        ("Should I take Sedgitol for dune fever?", "unknown", "one person's case"),
        ("Is my vertigo caused by dune fever?", "unknown", "one person's case"),
        ("Is vertigo the main symptom of dune fever?", "unknown", "Vertigo"),
        ("What are the symptoms of dune fever?", None, "and Tinnitus (co-occurrence only)"),
        ("Does Dunezol treat dune fever?", "unknown", "Dunezol palliates Dune fever"),
        ("Is sedge rot associated with DUN1?", "unknown", "DUN4"),
        ("Is Sedgitol approved for dune fever?", "yes", "Sedgitol treats Dune fever"),
    ],
)
def test_ask_concludes_as_verify_does_and_gives_its_grounds_once(store, question, conclusion, said):
    answer = Engine(store).ask(question)
    assert (answer.conclusion, answer.text.count(said)) == (conclusion, 1)
    assert "cannot settle" not in answer.text


def test_an_allele_is_not_its_gene_and_a_qualifier_finds_its_subtypes(biomed):
    text = (
        "APOE2 increases the risk of Alzheimer's disease. "
        "Mutations in PSEN1 cause early-onset Alzheimer's disease. "
        "Mutations in CLU cause early-onset Alzheimer's disease."
    )
    labels = [claim.label for claim in biomed.verify(text).claims]
    assert labels == ["not checked", "supported", "unsupported"]


def test_a_sporadic_disease_is_not_inherited(rare):
    answer = rare.ask("Is Down syndrome inherited?")
    assert (answer.verdict, answer.conclusion) == (None, "unknown") and "Sporadic" in answer.text
    assert rare.verify("Down syndrome is inherited.").claims[0].status == "unsupported"
    assert rare.ask("Is Marfan syndrome inherited?").conclusion == "yes"


def test_hereditary_needs_a_mode_of_inheritance_and_not_only_a_catalogue_s_id(rare):
    text = "Marfan syndrome is hereditary. Down syndrome is hereditary. Rabies is genetic."
    statuses = [claim.status for claim in rare.verify(text).claims]
    assert statuses == ["supported", "unsupported", "unsupported"]
