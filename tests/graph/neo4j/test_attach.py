"""Each shipped mapping, on a database seeded in that graph's own schema, quirks included."""

import numpy as np
import pytest
import yaml

import kgrag
from kgrag.core import plan as plans
from kgrag.core.errors import InputError, StoreError
from kgrag.core.facts import Step
from kgrag.core.restriction import Restriction
from kgrag.core.schema import Schema
from kgrag.core.verbalise import describe
from kgrag.graph.cypher.compile import browser_query
from kgrag.graph.execution import Execution
from kgrag.graph.neo4j.attach import attach
from kgrag.graph.neo4j.mapping_file import read_mapping
from kgrag.graph.shelf import open_store
from kgrag.graph.store import fetch_paths
from tests.graph.oracle import INJECTION

SPOKE = """
CREATE (ad:Disease {identifier: 'DOID:10652', name: "Alzheimer's disease",
                    synonyms: "['Alzheimer dementia', 'AD']", description: 'A dementia.'}),
  (early:Disease {identifier: 'DOID:0110035', name: "Alzheimer's disease 2"})-[:ISA_DiD]->(ad),
  (old:Disease {identifier: 'DOID:1', name: 'retired disease', vestige: 'True'}),
  (apoe:Gene {identifier: 348, name: 'APOE'}), (ache:Gene {identifier: 43, name: 'ACHE'}),
  (app:Gene {identifier: 351, name: 'APP'}),
  (gone:Gene {identifier: 9, name: 'GONE', vestige: true}),
  (enzyme:Protein {identifier: 'P22303', name: 'ACES_HUMAN', description: 'Acetylcholinesterase'}),
  (partner:Protein {identifier: 'P05067', name: 'A4_HUMAN'}),
  (drug:Compound {identifier: 'inchikey:ADEBPBSSDYVVLD-UHFFFAOYSA-N', name: 'Donepezil'}),
  (ad)-[:ASSOCIATES_DaG {sources: ['GWAS'], gwas_pvalue: 1e-30, pmid_list: "['11', '12']"}]->(apoe),
  (ad)-[:ASSOCIATES_DaG {source: 'DISEASES', preprint_list: ['10.1101/1']}]->(apoe),
  (ad)-[:ASSOCIATES_DaG]->(gone), (old)-[:ASSOCIATES_DaG]->(apoe), (ad)-[:ASSOCIATES_DaG]->(ache),
  (early)-[:ASSOCIATES_DaG]->(app), (ache)-[:ENCODES_GeP]->(enzyme),
  (app)-[:ENCODES_GeP]->(partner),
  (drug)-[:BINDS_CbP {sources: ['BindingDB']}]->(enzyme), (partner)-[:INTERACTS_PiP]->(enzyme),
  (drug)-[:TREATS_CtD {phase: 4}]->(ad), (:Food {name: 'rice'})-[:CONTAINS_FcC]->(drug)
"""
HETIONET = """
CREATE (ad:Disease {identifier: 'DOID:10652', name: "Alzheimer's disease"}),
  (drug:Compound {identifier: 'DB00843', name: 'Donepezil'}),
  (ache:Gene {identifier: 43, name: 'ACHE', description: 'acetylcholinesterase'}),
  (app:Gene {identifier: 351, name: 'APP'}),
  (symptom:Symptom {identifier: 'X1', name: 'Amnesia'}),
  (effect:SideEffect {identifier: 'X1', name: 'Nausea'}),
  (:PharmacologicClass {identifier: 'N0000175723', name: 'Cholinesterase Inhibitor'})
    -[:INCLUDES_PCiC]->(drug),
  (drug)-[:BINDS_CbG {sources: ['ChEMBL', 'DrugBank (target)'], pubmed_ids: [11, 12]}]->(ache),
  (drug)-[:CAUSES_CcSE {source: 'SIDER 4.1'}]->(effect), (ad)-[:PRESENTS_DpS]->(symptom),
  (ad)-[:ASSOCIATES_DaG]->(ache), (app)-[:INTERACTS_GiG]->(ache), (app)-[:REGULATES_GrG]->(ache)
"""
ALZKB = """
CREATE (ad:Disease {commonName: "Alzheimer's Disease", xrefUmlsCUI: 'C0002395',
                    xrefDiseaseOntology: '10652'}),
  (:Disease {commonName: 'Presenile dementia', xrefUmlsCUI: 'C0011265',
            xrefDiseaseOntology: '10652'}),
  (ache:Gene {geneSymbol: 'ACHE', commonName: 'acetylcholinesterase',
              xrefNcbiGene: 43.0, xrefHGNC: '108'}),
  (one:Drug {commonName: 'Donepezil', xrefDrugbank: 'DB00843', xrefMeSH: 'D000077265'}),
  (two:Drug {commonName: 'Huperzine', xrefMeSH: 'C050426'}), (three:Drug {commonName: 'No id'}),
  (one)-[:CHEMICALBINDSGENE {sourceDB: 'hetionet'}]->(ache), (two)-[:CHEMICALBINDSGENE]->(ache),
  (three)-[:CHEMICALBINDSGENE]->(ache), (ache)-[:GENEASSOCIATESWITHDISEASE {score: 0.7}]->(ad),
  (:BodyPart {commonName: 'brain', xrefUberon: 'UBERON:0000955'})
    -[:BODYPARTOVEREXPRESSESGENE]->(ache),
  (:Symptom {commonName: 'Amnesia', xrefMeSH: 'D000647'})-[:SYMPTOMMANIFESTATIONOFDISEASE]->(ad)
"""
AWKWARD = """
CREATE (a:`Side Effect` {code: 'S1', title: $injection}), (b:`Side Effect` {code: 'S2'}),
  (c:`odd``) DETACH DELETE n //` {id: 'BRCA1/2', name: 'Na+/K+'}),
  (c)-[:`BRINGS ON` {source: 'lab', pmid: 7}]->(a), (c)-[:`BRINGS ON`]->(b)
"""


@pytest.fixture
def seed(neo4j, empty_home):
    """Run a CREATE, and delete what it made afterwards, and nothing else."""
    before = "MATCH (n) WHERE n.kgrag IS NULL RETURN collect(elementId(n)) AS ids"
    kept = neo4j.run(before)[0]["ids"]
    yield lambda statement: neo4j.run(statement, injection=INJECTION)
    neo4j.run(
        "MATCH (n) WHERE n.kgrag IS NULL AND NOT elementId(n) IN $kept DETACH DELETE n", kept=kept
    )


def attached(neo4j, mapping):
    attach(neo4j.server, mapping, "theirs")
    return open_store("theirs")


def start(store, node_id):
    return plans.Start(tuple(store.nodes([store.key(node_id)])))


def follow(store, node_id, *steps):
    """The paths that lead from a node along the steps."""
    plan = start(store, node_id)
    for step in steps:
        plan = plans.Follow(plan, (Step(step.lstrip("<"), step.startswith("<")),))
    execution = Execution(store)
    walks = [walk for key in execution.keys(plan) for walk in execution.walks(plan, int(key))]
    return fetch_paths(store, walks)


def ends(paths):
    return [path.nodes[-1].name for path in paths]


def test_spoke_skips_what_is_retired_and_joins_parallel_relationships(neo4j, seed):
    seed(SPOKE)
    store = attached(neo4j, "spoke")
    apoe, ache = follow(store, "DOID:10652", "<gene_associated_with_condition")
    (edge,) = apoe.edges
    assert (edge.subject, edge.object) == ("NCBIGene:348", "DOID:10652")
    assert edge.sources == ("DISEASES", "GWAS")
    assert edge.publications == ("DOI:10.1101/1", "PMID:11", "PMID:12")
    assert edge.qualifiers == {"gwas_pvalue": 1e-30}
    assert ache.edges[0].sources == ("SPOKE",)
    assert [synonym.text for synonym in apoe.nodes[0].synonyms] == ["Alzheimer dementia", "AD"]
    assert store.key("DOID:1") is None
    assert ends(follow(store, "NCBIGene:348", "gene_associated_with_condition")) == [
        "Alzheimer's disease"
    ]


def test_spoke_s_early_trials_are_no_treatments_and_its_text_mining_is_marked(neo4j, seed):
    seed("""
    CREATE (ad:Disease {identifier: 'DOID:10652', name: 'dementia', omim_list: ['104300']}),
      (:Compound {identifier: 'c:1', name: 'Donepezil', xrefs: ['DrugBank:DB00843']})
        -[:TREATS_CtD {phase: 4}]->(ad),
      (:Compound {identifier: 'c:2', name: 'Hopefulin'})-[:TREATS_CtD {phase: 1}]->(ad),
      (ad)-[:ASSOCIATES_DaG {sources: ['DISEASES'], diseases_sources: ['textmining']}]
        ->(:Gene {identifier: 1, name: 'MINED'}),
      (ad)-[:ASSOCIATES_DaG {sources: ['DISEASES'], diseases_sources: ['knowledge']}]
        ->(:Gene {identifier: 2, name: 'KNOWN'})
    """)
    store = attached(neo4j, "spoke")
    assert ends(follow(store, "OMIM:104300", "<treats")) == ["Donepezil"]
    assert ends(follow(store, "DrugBank:DB00843", "treats")) == ["dementia"]
    plan = plans.Follow(start(store, "DOID:10652"), (Step("treats", True),))
    assert [row["name"] for row in neo4j.server.rows(browser_query(store, plan))] == ["Donepezil"]
    curated = store.restricted(Restriction(curated_only=True))
    assert ends(follow(curated, "DOID:10652", "<gene_associated_with_condition")) == ["KNOWN"]


def test_spoke_s_proteins_are_walked_through_but_never_pulled(neo4j, seed):
    seed(SPOKE)
    store = attached(neo4j, "spoke")
    assert "protein" not in store.catalog.table["type"].to_pylist()
    (path,) = follow(store, "inchikey:ADEBPBSSDYVVLD-UHFFFAOYSA-N", "binds", "<has_gene_product")
    assert (
        describe(store.schema, path)
        == "Donepezil binds Acetylcholinesterase, which is encoded by ACHE."
    )
    assert ends(follow(store, "UniProtKB:P22303", "interacts_with")) == ["A4_HUMAN"]
    keys = np.array([store.key(i) for i in ("UniProtKB:P22303", "UniProtKB:P05067", "NCBIGene:43")])
    assert np.argsort(store.id_order(keys)).tolist() == [2, 1, 0]
    assert store.degrees(keys, [Step("binds", True), Step("interacts_with")]).tolist() == [
        [1, 1],
        [0, 1],
        [0, 0],
    ]
    assert store.key("UniProtKB:NOPE") is None


def test_questions_and_paths_work_on_spoke(neo4j, seed):
    seed(SPOKE)
    attached(neo4j, "spoke")
    engine = kgrag.Engine.open("theirs")
    assert [node.name for node in engine.ask("Which genes does donepezil bind?").entities] == [
        "ACHE"
    ]
    routes = [
        [n.name for n in path.nodes] for path in engine.paths("Donepezil", "DOID:10652").evidence
    ]
    assert ["Donepezil", "Acetylcholinesterase", "ACHE", "Alzheimer's disease"] in routes


def test_the_query_shown_for_an_attached_graph_uses_its_own_schema(neo4j, seed):
    seed(SPOKE)
    store = attached(neo4j, "spoke")
    plan = plans.Follow(
        plans.Subtypes(start(store, "DOID:10652")), (Step("gene_associated_with_condition", True),)
    )
    rows = neo4j.server.rows(browser_query(store, plan))
    assert rows == [
        {"id": 43, "name": "ACHE"},
        {"id": 348, "name": "APOE"},
        {"id": 351, "name": "APP"},
    ]


def test_attaching_writes_nothing_and_says_what_it_leaves_out(cli, neo4j, seed):
    seed(SPOKE)
    totals = "RETURN COUNT { () } AS nodes, COUNT { ()-->() } AS edges"
    before = neo4j.run(totals), neo4j.run("SHOW INDEXES YIELD name")
    done = cli("attach", neo4j.uri, "--mapping", "spoke", "--name", "theirs")
    assert (neo4j.run(totals), neo4j.run("SHOW INDEXES YIELD name")) == before
    assert done.code == 0
    for expected in ("Food", "CONTAINS_FcC", "CREATE INDEX FOR (n:Protein) ON (n.identifier);"):
        assert expected in done.err


def test_a_node_added_since_attaching_is_an_error_and_not_a_shorter_list(neo4j, seed):
    seed(SPOKE)
    store = attached(neo4j, "spoke")
    seed(
        "MATCH (d:Disease {identifier: 'DOID:10652'}) "
        "CREATE (d)-[:ASSOCIATES_DaG]->(:Gene {identifier: 1})"
    )
    with pytest.raises(StoreError, match="attach again"):
        follow(store, "DOID:10652", "<gene_associated_with_condition")


def test_hetionet_keeps_kinds_apart_and_directions_true(neo4j, seed):
    seed(HETIONET)
    store = attached(neo4j, "hetionet")
    (binding,) = follow(store, "DrugBank:DB00843", "binds")
    assert binding.edges[0].object == "NCBIGene:43"
    assert binding.edges[0].publications == ("PMID:11", "PMID:12")
    assert [node.name for node in store.nodes([store.key("MESH:X1"), store.key("UMLS:X1")])] == [
        "Amnesia",
        "Nausea",
    ]
    assert ends(follow(store, "DrugBank:DB00843", "member_of")) == ["Cholinesterase Inhibitor"]
    assert ends(follow(store, "NCBIGene:43", "interacts_with")) == ["APP"]
    assert ends(follow(store, "NCBIGene:43", "regulates")) == []
    assert ends(follow(store, "NCBIGene:43", "<regulates")) == ["APP"]


def test_alzkb_s_nodes_go_by_whichever_id_they_have(neo4j, seed):
    seed(ALZKB)
    store = attached(neo4j, "alzkb")
    drugs = [path.nodes[-1] for path in follow(store, "HGNC:108", "<binds")]
    assert [(drug.id, drug.xrefs) for drug in drugs] == [
        ("DrugBank:DB00843", ("MESH:D000077265",)),
        ("MESH:C050426", ()),
    ]
    assert (
        "1 Drug nodes have no xrefDrugbank or xrefMeSH, and are left out."
        in store.manifest.report["warnings"]
    )
    assert ends(follow(store, "MESH:C050426", "binds", "overexpressed_in")) == ["brain"]
    assert ends(follow(store, "UMLS:C0002395", "cooccurs_with_symptom")) == ["Amnesia"]
    assert len(store.catalog.claimants("DOID:10652")) == 2


def test_auto_drafts_a_mapping_in_which_awkward_names_are_only_data(
    cli, neo4j, seed, tmp_path, monkeypatch
):
    seed(AWKWARD)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "theirs.mapping.yaml").write_text("my edits")
    assert cli("attach", neo4j.uri, "--mapping", "auto", "--name", "theirs").code == 0
    assert (tmp_path / "theirs.mapping.yaml").read_text() == "my edits"
    draft = tmp_path / "theirs.mapping-2.yaml"
    assert yaml.safe_load(draft.read_text())["nodes"]["Side Effect"]["id"] == {
        "code": "Side_Effect"
    }
    store = attached(neo4j, str(draft))
    paths = follow(store, "odd_DETACH_DELETE_n:BRCA1/2", "brings_on")
    assert [describe(store.schema, path) for path in paths] == [
        f"Na+/K+ brings on {INJECTION}.",
        "Na+/K+ brings on Side_Effect:S2.",
    ]
    assert (paths[0].edges[0].sources, paths[0].edges[0].publications) == (("lab",), ("PMID:7",))


def test_a_mapping_that_does_not_fit_the_database_says_what_is_there(neo4j, seed):
    seed(AWKWARD)
    with pytest.raises(InputError, match=r"Side Effect.*--mapping auto"):
        attached(neo4j, "spoke")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nodes: [", "not valid YAML"),
        ("- a", "a mapping of 'key: value'"),
        ("nods: {}", "unknown key 'nods'"),
        ("format: 2", "'format' must be '1'"),
        ("nodes: {A: {type: gene}}", "'id' of 'A' of 'nodes' is missing"),
        ("nodes: {A: {id: [[x]]}}", "'id' of 'A'.*a property's name"),
        ("nodes: {A: {id: x}, A: {id: y}}", "'A' is there twice"),
        ("nodes: {A: {id: x}}\nschema: {relations: {r: {verbs: x}}}", "'verbs' of 'r' must be"),
        ("nodes: {A: {id: x}}\nschema: {relations: {r: {parent: r}}}", "its own ancestor"),
        ("nodes: {A: {id: x, linkable: maybe}}", "true or false"),
        ("nodes: {A: {id: x}}\nrelationships: [{type: T, from: A, to: B}]", "relationship 1: 'to'"),
    ],
)
def test_a_faulty_mapping_names_the_place_and_the_cause(tmp_path, text, cause):
    (tmp_path / "m.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_mapping(str(tmp_path / "m.yaml"))


@pytest.mark.parametrize("name", ["spoke", "alzkb", "hetionet"])
def test_shipped_mappings_use_the_schema_s_own_words(name):
    mapping, schema = read_mapping(name), Schema()
    assert {entry.relation for entry in mapping.relationships} <= set(schema.relations)
    assert {label.type for label in mapping.labels} <= set(schema.types)
