"""OBO and OBO Graph JSON, and the files that annotate HPO."""

import json

import pytest

from kgrag.core.errors import InputError
from kgrag.core.facts import Synonym

OBO = r"""
    format-version: 1.2
    data-version: hp/releases/2030-01-02

    [Term]
    id: HP:0000118
    name: Phenotypic abnormality

    [Term]
    id: HP:1
    name: Seizure
    alt_id: HP:2
    def: "A \"fit\"." [PMID:1]
    comment:
    synonym: "Fits" EXACT layperson []
    synonym: "SZ" EXACT []
    synonym: "Epilepsy" RELATED layperson [] {source="X:1"}
    xref: MSH:D1 {source="X:2"}
    is_a: HP:0000118 {source="X:3"} ! Phenotypic abnormality
    relationship: BFO:0000050 UBERON:1

    [Term]
    id: HP:3
    name: obsolete Convulsion
    is_obsolete: true
    replaced_by: HP:1

    [Term]
    id: HP:4
    name: obsolete Vapours
    is_obsolete: true

    [Typedef]
    id: BFO:0000050
    name: part of"""
HEADER = "database_id→disease_name→qualifier→hpo_id→reference→onset→frequency→sex→aspect"


def iri(curie):
    return "http://purl.obolibrary.org/obo/" + curie.replace(":", "_")


def obograph():
    seizure = {
        "definition": {"val": 'A "fit".'},
        "xrefs": [{"val": "MSH:D1"}],
        "synonyms": [
            {"pred": "hasExactSynonym", "val": "Fits", "synonymType": iri("hp#layperson")},
            {"pred": "hasExactSynonym", "val": "SZ"},
            {"pred": "hasRelatedSynonym", "val": "Epilepsy"},
        ],
        "basicPropertyValues": [{"pred": "http://x.test/o#hasAlternativeId", "val": "HP:2"}],
    }
    replaced = [{"pred": iri("IAO:0100001"), "val": iri("HP:1")}]
    nodes = [
        {"id": iri("HP:0000118"), "lbl": "Phenotypic abnormality", "type": "CLASS"},
        {"id": iri("HP:1"), "lbl": "Seizure", "type": "CLASS", "meta": seizure},
        {"id": iri("HP:3"), "meta": {"deprecated": True, "basicPropertyValues": replaced}},
        {"id": iri("HP:4"), "meta": {"deprecated": True}},
        {"id": iri("BFO:0000050"), "lbl": "part of", "type": "PROPERTY"},
    ]
    edges = [
        {"sub": iri("HP:1"), "pred": "is_a", "obj": iri("HP:0000118")},
        {"sub": iri("HP:1"), "pred": iri("BFO:0000050"), "obj": iri("UBERON:1")},
    ]
    meta = {"version": iri("hp/releases/2030-01-02/hp.json")}
    return json.dumps({"graphs": [{"nodes": nodes, "edges": edges, "meta": meta}]})


@pytest.mark.parametrize("text", [OBO, obograph()], ids=["obo", "json"])
def test_both_syntaxes_give_terms_with_their_names_ids_and_edges(built, write, text):
    graph = built(write("ontology", text))
    seizure = graph.nodes["HP:1"]
    assert (seizure.name, seizure.type, seizure.definition) == ("Seizure", "phenotype", 'A "fit".')
    kinds = {synonym.text: synonym.kind for synonym in seizure.synonyms}
    assert kinds == {"Fits": "lay", "SZ": "abbreviation", "Epilepsy": "related"}
    assert (seizure.xrefs, seizure.loose_xrefs) == (("HP:2", "HP:3", "MESH:D1"), ("MESH:D1",))
    assert {*graph.edges} == {
        ("HP:1", "subclass_of", "HP:0000118"),
        ("HP:1", "part_of", "UBERON:1"),
    }
    assert graph.count("dropped", "obsolete") == 1
    assert graph.manifest.sources[0].version == "2030-01-02"


def test_a_recipe_keeps_to_one_ontology_and_leaves_out_a_branch(built, write, ontology):
    terms = [("A:1", "kept", "is_a: B:1"), ("A:2", "branch"), ("A:3", "leaf", "is_a: A:2")]
    ontology("a.obo", *terms, ("B:1", "foreign"))
    recipe = "sources: {a: {file: a.obo, only: A, exclude: 'A:2', types: {'A:1': disease}}}"
    graph = built(write("r.yaml", recipe))
    assert ({*graph.nodes}, graph.manifest.types) == ({"A:1"}, {"disease": 1})
    assert graph.count("dropped") == 4


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format-version: 1.2\n\n[Term]\nid: A:1\nwhat is this", "line 5: not valid OBO"),
        (obograph()[:300], "is not valid JSON"),
        ('{"graphs": [{"nodes": [{"lbl": "x"}]}]}', "an entry of 'nodes' lacks 'id'"),
    ],
)
def test_a_broken_ontology_says_where(built, write, text, message):
    with pytest.raises(InputError, match=message):
        built(write("ontology", text))


@pytest.fixture
def annotated(built, write):
    def run(*rows):
        lines = [HEADER, *(f"OMIM:1→Alpha→{row.replace(',', '→')}" for row in rows)]
        return built(write("hp.obo", OBO), write("a.hpoa", "\n".join(lines)))

    return run


def test_rows_of_one_pair_pool_their_patients_and_stay_told_apart(annotated):
    graph = annotated(",HP:1,PMID:1,HP:9,1/2,MALE,P", ",HP:3,PMID:2;OMIM:1,,6/8,,P")
    edge = graph.edges["OMIM:1", "has_phenotype", "HP:1"]
    assert (edge.sources, edge.publications) == (("OMIM",), ("PMID:1", "PMID:2"))
    reports = edge.qualifiers.pop("reports")
    assert edge.qualifiers == {"frequency": 0.7, "onset": "HP:9"}
    assert [(r["references"], r["count"]) for r in reports] == [
        (["PMID:1"], [1, 2]),
        (["PMID:2", "OMIM:1"], [6, 8]),
    ]


@pytest.mark.parametrize(
    ("qualifier", "frequency", "relation", "share"),
    [
        ("NOT", "", "not has_phenotype", None),
        ("", "0/7", "not has_phenotype", 0),
        ("", "HP:0040285", "not has_phenotype", 0),
        ("", "HP:0040280", "has_phenotype", 1),
        ("", "12.5%", "has_phenotype", 0.125),
    ],
)
def test_every_way_to_give_a_frequency_or_a_denial(
    annotated, qualifier, frequency, relation, share
):
    graph = annotated(f"{qualifier},HP:1,OMIM:1,,{frequency},,P")
    assert graph.edges["OMIM:1", relation, "HP:1"].qualifiers.get("frequency") == share


def test_an_annotation_to_a_withdrawn_term_is_reported(annotated):
    assert annotated(",HP:4,OMIM:1,,,,P").count("dropped", "edges of ids") == 1


def test_a_frequency_that_a_spreadsheet_made_a_date_is_refused(annotated):
    with pytest.raises(InputError, match="line 2: the frequency '01-Feb'"):
        annotated(",HP:1,OMIM:1,,01-Feb,,P")


def test_any_language_needs_only_a_babelon_file(built, write):
    table = """
        translation_value→subject_id→predicate_id→translation_language→translation_status
        Crisi→HP:3→rdfs:label→it→OFFICIAL
        Seizure→HP:1→rdfs:label→ko→NOT_TRANSLATED
        Una crisi.→HP:1→IAO:0000115→it→OFFICIAL
        """
    graph = built(write("hp.obo", OBO), write("it.tsv", table))
    foreign = [synonym for synonym in graph.nodes["HP:1"].synonyms if synonym.language != "en"]
    assert foreign == [Synonym("Crisi", "exact", "it")]
    assert graph.count("dropped", "it.tsv") == 2


def test_medical_actions_say_no_more_than_their_rows(built, write):
    table = """
        disease_id,source_id,maxo_id,maxo_name,hpo_id,relation,extension_id,extension_name
        MONDO:1,PMID:1,MAXO:1,diet,HP:0000118,treats,,
        MONDO:1,PMID:1,MAXO:2,surgery,HP:1,treats,,
        MONDO:1,PMID:1,MAXO:3,zinc,HP:0000118,prevents,,
        MONDO:1,PMID:1,MAXO:4,creatine,MONDO:1,no_observed_benefit,,
        MONDO:1,PMID:1,MAXO:5,rest,HP:1,lack of observed response,,
        MONDO:1,PMID:1,MAXO:6,pharmacotherapy,HP:1,contraindicated,CHEBI:1,lamotrigine
        MONDO:1,PMID:1,MAXO:7,implant,HP:1,unknown,,
        """
    graph = built(write("hp.obo", OBO), write("maxo.csv", table))
    assert {fact[:2] for fact in graph.facts if fact[2] == "MONDO:1"} == {
        ("diet", "treats"),
        ("surgery", "manages_feature_of"),
        ("zinc", "manages_feature_of"),
        ("creatine", "not treats"),
        ("rest", "no_benefit_for_feature_of"),
        ("lamotrigine", "contraindicated_in"),
    }
    surgery = graph.edges["MAXO:2", "manages_feature_of", "MONDO:1"]
    assert surgery.qualifiers["features"] == ["Seizure"]
    assert graph.count("dropped", "'unknown'") == 1


def test_an_odd_line_is_reported_and_an_editors_note_is_no_edge(built, write):
    text = r"""
        format-version: 1.2

        [Term]
        id: MONDO:1
        name: glimmer pox
        xref: http://example.org/wiki/Category\:Glimmer_pox
        xref: SCTID:111541001
        xref: ICD9:759.82
        is_a: MONDO:2
        relationship: excluded_subClassOf MONDO:3
        relationship: noted_with MONDO:3

        [Term]
        id: MONDO:2
        name: pox

        [Term]
        id: MONDO:3
        name: cancer

        [Typedef]
        id: noted_with
        is_metadata_tag: true
        """
    graph = built(write("a.obo", text))
    assert graph.facts == {("glimmer pox", "subclass_of", "pox")}
    assert graph.count("dropped", "not valid OBO") == 1
    ids = "SCTID:111541001", "SNOMEDCT:111541001", "ICD9:759.82", "ICD9CM:759.82"
    assert {graph.find(id).id for id in ids} == {"MONDO:1"}


@pytest.mark.parametrize(
    ("rows", "nodes"),
    [
        (["skos:exactMatch→→0.0"], 2),
        (["skos:exactMatch→→0.9", "skos:broadMatch→Not→"], 1),
        (["skos:exactMatch→→", "skos:exactMatch→Not→"], 2),
    ],
)
def test_a_mapping_merges_unless_it_is_doubted_or_itself_denied(built, write, rows, nodes):
    terms = write("a.obo", "[Term]\nid: MONDO:1\nname: pox\n\n[Term]\nid: DOID:2\nname: rash\n")
    heading = "subject_id→object_id→predicate_id→predicate_modifier→confidence\n"
    table = write("m.sssom.tsv", heading + "".join(f"MONDO:1→DOID:2→{row}\n" for row in rows))
    assert len(built(terms, table).nodes) == nodes
