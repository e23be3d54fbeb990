"""Every illness script and vocabulary file that ships. Reading them checks shapes and ranges."""

import graphlib
import gzip
import re
from collections import defaultdict

import pytest

from kgrag.core import findings, settings
from kgrag.graph.hierarchy import DOWN, Lineage
from kgrag.graph.shelf import open_store
from kgrag.ingest.names import fold
from kgrag.ingest.readers.scripts import UNKNOWN_PHRASES
from kgrag.ingest.scripts import read_concepts, read_scripts


@pytest.fixture(scope="module")
def scripts():
    return read_scripts(settings.shipped("ontologies", "scripts"))


@pytest.fixture(scope="module")
def concepts():
    return read_concepts(settings.shipped("ontologies", "findings"))


@pytest.fixture(scope="module")
def store(general):
    return open_store("general")


def test_at_least_900_diseases_have_a_full_script(scripts):
    assert len(scripts) >= 900
    assert [one.name for one in scripts if not one.icd10cm or len(one.findings) < 5] == []
    assert [one.name for one in scripts if max(one.risk_factors.values(), default=1) > 1e4] == []


def test_an_id_is_mondos_or_else_ours_with_a_parent(scripts, concepts):
    for script in scripts:
        own = re.fullmatch(r"KGRAG:[a-z0-9-]+", script.id) and script.parent
        assert own or re.fullmatch(r"MONDO:\d{7}", script.id), script.name
    assert {one.id for one in scripts} & {one.id for one in concepts} == set()


def test_no_name_or_other_id_belongs_to_two_scripts(scripts):
    owners = defaultdict(set)
    for script in scripts:
        for name in (script.name, *script.synonyms, *script.same_as):
            owners[fold(name)].add(script.name)
    assert {name: both for name, both in owners.items() if len(both) > 1} == {}


def test_every_phrase_and_id_resolves(store):
    report = store.manifest.report
    assert [one["examples"] for one in report["notes"] if one["what"] == UNKNOWN_PHRASES] == []
    assert [one for one in report["conflicts"] if "edges that one" not in one["what"]] == []


def test_a_disease_named_in_the_vocabulary_has_a_script(scripts, concepts):
    assert {one.name for one in concepts if not one.id} <= {one.name for one in scripts}


def test_a_scripts_finding_is_never_just_a_risk_factor(store):
    (abnormal,) = Lineage(store, DOWN).of([store.key("HP:0000118")])
    edges = store.scan("has_phenotype").select(["object", "sources"]).to_pylist()
    scripted = {edge["object"] for edge in edges if findings.SCRIPT_SOURCE in edge["sources"]}
    assert [node.name for node in store.nodes(sorted(scripted - abnormal.keys()))] == []


def test_nothing_is_a_kind_of_itself(store):
    order = graphlib.TopologicalSorter()
    for edge in store.scan("subclass_of").select(["subject", "object"]).to_pylist():
        order.add(edge["subject"], edge["object"])
    assert list(order.static_order())


@pytest.mark.parametrize(
    "opposites",
    [
        ("weight gain", "weight loss"),
        ("worse at rest", "relieved by rest"),
        ("pain worse after meals", "pain relieved by food"),
        ("open cervical os", "closed cervical os"),
        ("painful ulcer", "painless ulcer"),
        ("blanching rash", "non-blanching rash"),
        ("elevated free T4", "low free T4"),
    ],
)
def test_opposites_are_not_one_concept(concepts, opposites):
    meanings = {phrase: concept.id for concept in concepts for phrase in concept.phrases}
    assert meanings[opposites[0]] != meanings.get(opposites[1])


@pytest.mark.slow
def test_ids_are_current_in_mondo_and_codes_are_in_icd10cm(data, scripts, concepts):
    terms = gzip.decompress((data / "sources" / "mondo.obo.gz").read_bytes()).decode()
    current = {term.split()[1] for term in terms.split("[Term]")[1:] if "is_obsolete" not in term}
    named = {one.id for one in (*scripts, *concepts)} | {one.parent for one in scripts}
    assert {id for id in named if id and id.startswith("MONDO:")} - current == set()

    (tabular,) = (data / "optional").glob("icd10c*.xml.gz")
    codes = set(
        re.findall(r"<name>([A-Z].*?)</name>", gzip.decompress(tabular.read_bytes()).decode())
    )
    assert {one.name: one.icd10cm for one in scripts if one.icd10cm not in codes} == {}
