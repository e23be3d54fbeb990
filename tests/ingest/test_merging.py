import pytest

from kgrag.core.facts import Synonym

MONDO = [("MONDO:1", "alpha syndrome"), ("MONDO:2", "beta syndrome")]
BY_NAME = "{type: disease, between: [OMIM, ORPHA], by: name, guess: true}"
BY_ANYTHING = "{type: phenotype, between: [HP, UMLS], by: [cross-reference, name, synonym]}"


@pytest.fixture
def nodes(write):
    def save(*rows, kind="disease"):
        lines = ["id,name,type", *(f"{row},{kind}" for row in rows)]
        return write(f"{kind}.csv", "\n".join(lines))

    return save


@pytest.fixture
def rule(write):
    return lambda text: write("rule.yaml", f"merge: [{text}]")


def test_exact_matches_make_one_node_with_every_id_name_and_source(
    built, ontology, nodes, mappings, write
):
    graph = built(
        ontology("mondo.obo", *MONDO),
        nodes("OMIM:1,Alpha disease", "ORPHA:1,Syndrome A"),
        mappings(*(f"MONDO:1 skos:exactMatch {i}" for i in ("OMIM:1", "Orphanet:1", "mesh:D1"))),
        write(
            "edges.csv",
            """
            subject,predicate,object,provenance,pmid
            OMIM:1,has_phenotype,HP:1,first,11
            ORPHA:1,has_phenotype,HP:1,second,22
            """,
        ),
    )
    node = graph.nodes["MONDO:1"]
    assert (node.name, node.loose_xrefs) == ("alpha syndrome", ())
    assert node.xrefs == ("MESH:D1", "OMIM:1", "ORPHA:1")
    assert set(node.synonyms) == {Synonym("Alpha disease"), Synonym("Syndrome A")}
    (edge,) = graph.edges.values()
    assert (edge.sources, edge.publications) == (("first", "second"), ("PMID:11", "PMID:22"))


@pytest.mark.parametrize(
    "bad",
    [
        ["OMIM:1 skos:exactMatch ORPHA:2"],
        ["MONDO:2 skos:exactMatch OMIM:1"],
        ["MONDO:1 skos:exactMatch UMLS:C1", "MONDO:2 skos:exactMatch UMLS:C1"],
        ["OMIM:1 skos:exactMatch X:1", "X:1 skos:exactMatch Y:1", "Y:1 skos:exactMatch ORPHA:2"],
    ],
)
def test_a_bad_mapping_does_not_chain_two_diseases(built, ontology, nodes, mappings, bad):
    graph = built(
        ontology("mondo.obo", *MONDO),
        nodes("OMIM:1,A", "ORPHA:2,B"),
        mappings("MONDO:1 skos:exactMatch OMIM:1", "MONDO:2 skos:exactMatch ORPHA:2"),
        mappings(*bad, file="bad.tsv"),
    )
    assert (graph.find("OMIM:1").id, graph.find("ORPHA:2").id) == ("MONDO:1", "MONDO:2")
    assert graph.count("conflicts", "MONDO tells them apart") == 1
    assert list(graph.edges) == [("MONDO:1", "close_match", "MONDO:2")]


def test_of_two_rival_mappings_the_one_whose_names_agree_wins(built, ontology, nodes, mappings):
    rivals = mappings("MONDO:1 skos:exactMatch OMIM:2", "MONDO:2 skos:exactMatch OMIM:2")
    graph = built(ontology("mondo.obo", *MONDO), nodes("OMIM:2,Beta Syndrome"), rivals)
    assert graph.find("OMIM:2").id == "MONDO:2"


@pytest.mark.parametrize(
    ("predicate", "edge"),
    [
        ("skos:closeMatch", ("MONDO:1", "close_match", "OMIM:1")),
        ("oboInOwl:hasDbXref", ("MONDO:1", "close_match", "OMIM:1")),
        ("skos:broadMatch", ("MONDO:1", "subclass_of", "OMIM:1")),
        ("skos:narrowMatch", ("OMIM:1", "subclass_of", "MONDO:1")),
    ],
)
def test_a_looser_match_is_an_edge(built, nodes, mappings, predicate, edge):
    graph = built(nodes("MONDO:1,A", "OMIM:1,A"), mappings(f"MONDO:1 {predicate} OMIM:1"))
    assert list(graph.edges) == [edge]
    assert graph.edges[edge].sources == ("map.sssom.tsv",)


def test_a_shared_name_merges_and_is_recorded_as_a_guess(built, nodes, rule):
    graph = built(nodes("OMIM:1,ALPHA syndrome", "ORPHA:1,Alpha  syndrome"), rule(BY_NAME))
    assert graph.nodes["OMIM:1"].xrefs == ("ORPHA:1",)
    assert (graph.count("guessed"), graph.count("merged")) == (1, 0)


def test_a_name_that_two_entries_share_merges_neither(built, nodes, rule):
    graph = built(nodes("OMIM:1,Alpha", "OMIM:2,Alpha", "ORPHA:1,Alpha"), rule(BY_NAME))
    assert len(graph.nodes) == 3


@pytest.mark.parametrize(
    "rows",
    [
        ["MONDO:1 skos:exactMatch OMIM:1", "MONDO:2 skos:exactMatch ORPHA:1"],
        ["OMIM:1 skos:exactMatch ORPHA:1 Not"],
    ],
)
def test_a_mapping_outranks_a_shared_name(built, nodes, mappings, rule, rows):
    graph = built(nodes("OMIM:1,Alpha", "ORPHA:1,Alpha"), mappings(*rows), rule(BY_NAME))
    assert set(graph.nodes) == {"OMIM:1", "ORPHA:1"}
    assert graph.count("conflicts") == 1


def test_a_merged_name_that_is_another_nodes_own_is_only_related(built, ontology, nodes, mappings):
    family = ontology("mondo.obo", ("MONDO:1", "alpha"), ("MONDO:2", "alpha type 1"))
    graph = built(family, nodes("OMIM:1,Alpha"), mappings("MONDO:2 skos:exactMatch OMIM:1"))
    assert graph.nodes["MONDO:2"].synonyms == (Synonym("Alpha", "related"),)


def test_side_effects_meet_terms_by_cross_reference_or_exact_name(built, ontology, nodes, rule):
    hpo = ontology(
        "hp.obo",
        ("HP:1", "Seizure", 'synonym: "Epilepsy" RELATED []', "xref: UMLS:C1", "xref: UMLS:C2"),
        ("HP:2", "Pruritus", 'synonym: "Itching" EXACT []'),
        ("HP:3", "Atrial septal defect", 'synonym: "ASD" EXACT abbreviation []'),
    )
    effects = "UMLS:C1,Convulsion", "UMLS:C2,Epilepsy", "UMLS:C3,itching", "UMLS:C4,ASD"
    graph = built(hpo, nodes(*effects, kind="phenotype"), rule(BY_ANYTHING))
    found = [graph.find(f"UMLS:C{number}").id for number in range(1, 5)]
    assert found == ["HP:1", "UMLS:C2", "HP:2", "UMLS:C4"]
    assert list(graph.edges) == [("HP:1", "close_match", "UMLS:C2")]


def test_a_mappings_cross_reference_is_evidence_for_a_rule(built, nodes, mappings, rule):
    phenotypes = nodes("HP:1,Seizure", "UMLS:C1,Convulsion", kind="phenotype")
    graph = built(phenotypes, mappings("HP:1 oboInOwl:hasDbXref UMLS:C1"), rule(BY_ANYTHING))
    assert (set(graph.nodes), graph.edges) == ({"HP:1"}, {})


def test_a_disease_and_a_phenotype_stay_two_and_their_cui_finds_the_disease(
    built, ontology, nodes, mappings, rule
):
    graph = built(
        ontology("hp.obo", ("HP:1", "Alpha syndrome", "xref: UMLS:C1")),
        ontology("mondo.obo", *MONDO),
        nodes("UMLS:C1,Alpha syndrome", kind="phenotype"),
        mappings("MONDO:1 skos:exactMatch UMLS:C1"),
        rule(BY_ANYTHING),
    )
    assert graph.find("UMLS:C1").id == "MONDO:1"
    assert "UMLS:C1" in graph.nodes["HP:1"].xrefs
    assert list(graph.edges) == [("HP:1", "close_match", "MONDO:1")]


def test_an_edge_between_ids_that_merge_is_dropped_and_reported(built, nodes, mappings, write):
    edges = write("edges.csv", "subject,predicate,object\nOMIM:1,resembles,MONDO:1")
    graph = built(nodes("MONDO:1,A", "OMIM:1,B"), mappings("MONDO:1 skos:exactMatch OMIM:1"), edges)
    assert not graph.edges
    assert graph.count("dropped", "became one node") == 1
