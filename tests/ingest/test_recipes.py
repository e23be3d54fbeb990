import pytest

from kgrag.core.errors import InputError
from kgrag.core.facts import Synonym
from kgrag.ingest import recipes

EDGES = "subject,predicate,object\naspirin,treats,headache"


def test_a_recipe_extends_a_built_in_one_with_newer_files_edges_and_synonyms(
    built, write, ontology
):
    ontology("files/hp.obo", ("HP:0000118", "Root"), ("HP:9", "New sign", "is_a: HP:0000118"))
    write(
        "files/new.hpoa",
        """
        #version: 2030-01-03
        database_id→disease_name→hpo_id→reference→aspect
        OMIM:1→New disease→HP:9→PMID:5→P
        """,
    )
    write("files/ours.csv", "subject,predicate,object\nzorbamab,treats,new disease")
    write("files/words.csv", "id,synonyms\nHP:9,novel sign|NS")
    recipe = write(
        "files/clinic.yaml",
        """
        extends: rare
        encoder: some/model
        sources:
          hpo: hp.obo
          hpo-annotations: {file: new.hpoa}
          hpo-genes: null
          ours: {file: ours.csv, name: Our clinic, date: 2031-05-06, license: private}
          words: words.csv
        """,
    )
    graph = built(recipe, name=None)
    assert (graph.manifest.name, graph.manifest.encoder) == ("clinic", "some/model")
    assert graph.edges["OMIM:1", "has_phenotype", "HP:9"].dates == {"OMIM": "2030-01-03"}
    assert graph.edges["local:zorbamab", "treats", "OMIM:1"].dates == {"Our clinic": "2031-05-06"}
    assert Synonym("novel sign") in graph.nodes["HP:9"].synonyms
    sources = {source.name: source for source in graph.manifest.sources}
    assert list(sources) == ["HPO", "HPO annotations", "Our clinic", "words"]
    assert (sources["HPO"].version, sources["Our clinic"].licence) == ("2030-01-02", "private")
    assert "hpo.jax.org" in sources["HPO"].licence


def test_a_recipe_names_unusual_columns_and_declares_its_relations(built, write):
    write("pairs.csv", "Medicine;Other medicine\nb;a\na;b")
    recipe = write(
        "r.yaml",
        """
        sources:
          pairs:
            file: pairs.csv
            columns: {subject: Medicine, object: Other medicine}
            relation: clashes with
            subject_type: drug
            object_type: drug
        relations:
          clashes_with: {symmetric: true, forward: must not be given with}
        """,
    )
    graph = built(recipe)
    assert graph.facts == {("a", "clashes_with", "b")}
    assert graph.manifest.types == {"drug": 2}
    assert graph.store.schema.relation("clashes_with").reverse == "must not be given with"


@pytest.mark.parametrize("name", recipes.built_in())
def test_every_built_in_recipe_loads(name):
    assert all(one.format for one in recipes.load([name]).ingredients)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sources:\n  a: [unclosed\n", r"r\.yaml, line \d: not valid YAML"),
        ("", "is empty"),
        ("- a", "a recipe must be a mapping"),
        ("source: {}", "unknown key 'source'. Did you mean 'sources'"),
        ("sources: 3", "'sources' must be a mapping"),
        ("description: nothing", "Nothing to build from"),
        ("extends: biomd", "no recipe or file 'biomd'.*biomed"),
        ("extends: r.yaml", "extends itself"),
        ("sources: {a: {name: A}}", "'a' has no 'file' or 'url'"),
        ("sources: {a: absent.csv}", r"there is no .*absent\.csv"),
        ("sources: {a: e.csv, a: e.csv}", "line 1: .*'a' is there twice"),
        ("sources: {a: {file: e.csv, format: cvs}}", "unknown format 'cvs'.*edges"),
        ("sources: {a: {file: e.csv, colums: {}}}", "Did you mean 'columns'"),
        ("sources: {a: {file: e.csv, columns: {subject: who}}}", "no column 'who'"),
        ("sources: {a: {file: e.csv, sha256: abc}}", "the recipe expects abc"),
        ("sources: {a: {file: e.csv, date: 01/02/2024}}", "the date '01/02/2024' is not"),
        ("sources: {a: {file: e.csv, optional: 'false'}}", "'optional' .* must be true or false"),
        ("sources: {a: {file: [e.csv]}}", "'file' of the source 'a' must be text"),
        ("sources:\n\ta: e.csv", "line 2: .* has a tab"),
        ("types: {t: {words: []}}", "'words' of 't' is empty"),
        ("relations: {r: {forward: ' '}}", "'forward' of 'r' is empty"),
        ("merge: [{type: disease, between: [A, B], by: true}]", "in 'by' any of"),
        ("merge: [{type: disease, between: [OMIM], by: name}]", "two prefixes"),
        ("relations: {r: {foward: x}}", "Did you mean 'forward'"),
        ("relations: {r: {verbs: 3}}", "'verbs' of 'r' must be a list"),
        ("relations: {r: {parent: s}, s: {parent: r}}", "'r' is its own ancestor"),
    ],
)
def test_a_faulty_recipe_names_its_fault(built, write, text, message):
    write("e.csv", EDGES)
    with pytest.raises(InputError, match=message):
        built(write("r.yaml", text))
