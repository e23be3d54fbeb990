import gzip

import openpyxl
import pytest

from kgrag.core.errors import InputError
from kgrag.core.facts import Synonym

ROWS = [
    ["subject", "predicate", "object", "provenance", "pmid", "score"],
    ["Betahistine", "relieves", "Ménière disease", "Trial A", "101", "0.5"],
    ["NA", "is a co-factor of", "null", "Lab", "", ""],
]
CLEAN = "".join(",".join(row) + "\n" for row in ROWS)
SAVED = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace("0.5", "0,5").encode(),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252 with CRLF": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "title, spaces, blanks": f"Our edges\n\n{CLEAN.replace(',', ' , ')}\n,,\n# end".encode(),
    "other headings": CLEAN.replace("subject,predicate,object", "SOURCE,Type,Target").encode(),
    "head and tail": CLEAN.replace("subject,predicate,object", "Head,Relation,Tail").encode(),
    "from a data frame": CLEAN.replace("101", "101.0").replace("Lab,,", "Lab,NA,NaN").encode(),
    "spaces inside names": CLEAN.replace("e disease", "e\xa0 disease").encode(),
    "compressed": gzip.compress(CLEAN.encode("utf-8-sig")),
}


def test_a_table_with_usual_columns_needs_no_recipe(built, write):
    graph = built(write("edges.csv", CLEAN))
    assert graph.facts == {
        ("Betahistine", "relieves", "Ménière disease"),
        ("NA", "is_a_co_factor_of", "null"),
    }
    edge = graph.edges["local:betahistine", "relieves", "local:ménière_disease"]
    assert (edge.sources, edge.publications) == (("Trial A",), ("PMID:101",))
    assert edge.qualifiers == {"score": 0.5}
    assert graph.store.schema.relation("is_a_co_factor_of").forward == "is a co-factor of"


@pytest.mark.parametrize("form", SAVED)
def test_a_table_as_people_save_it_gives_the_same_graph(built, write, tmp_path, form):
    clean = built(write("clean.csv", CLEAN), name="clean")
    (tmp_path / "saved.txt").write_bytes(SAVED[form])
    assert built(tmp_path / "saved.txt").manifest.fingerprint == clean.manifest.fingerprint


def test_a_workbook_gives_the_same_graph(built, write, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Our edges"], [], ROWS[0], [*ROWS[1][:4], 101, 0.5], ROWS[2]):
        book.active.append(row)
    book.save(tmp_path / "edges.xlsx")
    clean = built(write("clean.csv", CLEAN), name="clean")
    assert built(tmp_path / "edges.xlsx").manifest.fingerprint == clean.manifest.fingerprint


@pytest.mark.parametrize(
    "cell", ["1250.5", "1250,5", "1,250.5", "1.250,5", "1\xa0250,5", "125050%"]
)
def test_a_score_may_be_written_in_any_way_that_is_not_ambiguous(built, write, cell):
    (edge,) = built(write("e.csv", f"head;relation;tail;score\na;b;c;{cell}")).edges.values()
    assert edge.qualifiers == {"score": 1250.5}


@pytest.mark.parametrize(
    ("cell", "qualifiers"),
    [
        *((cell, {"frequency": 0.4}) for cell in ("0.4", "40%", "2/5")),
        ("twice daily", {"stated_frequency": "twice daily"}),
    ],
)
def test_a_frequency_is_a_share_of_patients_or_is_kept_as_stated(built, write, cell, qualifiers):
    (edge,) = built(write("e.csv", f"head,relation,tail,frequency\na,b,c,{cell}")).edges.values()
    assert edge.qualifiers == qualifiers


def test_published_synonym_tables_need_no_recipe(built, write, data):
    edges = "head,relation,tail\nDrugBank:DB00316,treats,MESH:D006261"
    tables = "drugbank-vocabulary.csv.gz", "mesh-terms.tsv.gz"
    graph = built(write("e.csv", edges), *(data / "optional" / table for table in tables))
    assert graph.facts == {("Acetaminophen", "treats", "Headache")}
    assert Synonym("Paracetamol") in graph.nodes["DrugBank:DB00316"].synonyms


def test_its_relations_can_be_asked_in_their_own_words(built, write):
    from kgrag import Engine

    built(write("e.csv", "head,relation,tail\nzorbamab,quietens,glimmer pox\nrest,causes,boredom"))
    with Engine.open("mine") as engine:
        assert [n.name for n in engine.ask("What quietens glimmer pox?").entities] == ["zorbamab"]


def test_repeats_are_pooled_and_a_denial_is_a_conflict(built, write):
    table = """
        subject,predicate,object,source,pmid,score,negated,tissue
        Aspirin,treats,pain,A,1;2,0.1,,skin
        aspirin,Treats,Pain,B,"PMID:2, 3",0.2,no,skin
        aspirin,treats,pain,C,10.1000/x,,yes,
        """
    graph = built(write("e.csv", table))
    stated = graph.edges["local:aspirin", "treats", "local:pain"]
    denied = graph.edges["local:aspirin", "not treats", "local:pain"]
    assert (stated.sources, stated.publications) == (("A", "B"), ("PMID:1", "PMID:2", "PMID:3"))
    assert stated.qualifiers == {"score": [0.1, 0.2], "tissue": "skin"}
    assert (denied.sources, denied.publications) == (("C",), ("DOI:10.1000/x",))
    assert (graph.count("conflicts", "denies"), graph.count("merged", "spellings")) == (1, 2)


def test_an_end_may_have_an_id_a_name_and_a_type(built, write):
    table = """
        source_id,source_name,source_type,relation,target_id,target_name,target_type
        1,APOE,Gene,linked to,1,Dementia,biolink:Disease
        drugbank:DB1,Donepezil,compound,treats,1,Dementia,disease
        """
    graph = built(write("e.csv", table))
    assert {(node.name, node.type) for node in graph.nodes.values()} == {
        ("APOE", "gene"),
        ("Dementia", "disease"),
        ("Donepezil", "drug"),
    }
    assert graph.edges["DrugBank:DB1", "treats", "local:disease/1"].sources == ("e.csv",)


@pytest.mark.parametrize("order", [1, -1])
def test_a_table_of_nodes_names_the_codes_of_a_table_of_edges(built, write, order):
    nodes = write("n.csv", "id,name,type,synonyms\n1,Aspirin,drug,ASA\n2,Pain,symptom,")
    edges = write("e.csv", "source,source_type,type,target\n1,drug,treats,2")
    graph = built(*[nodes, edges][::order])
    assert graph.facts == {("Aspirin", "treats", "Pain")}
    assert graph.manifest.types == {"drug": 1, "phenotype": 1}


@pytest.fixture
def namesakes(write):
    return write(
        "n.csv",
        """
        id,name,type,synonyms
        HP:1,Dementia,phenotype,
        MONDO:1,Dementia,disease,senility
        """,
    )


def test_names_find_the_graphs_own_nodes_by_what_the_relation_allows(built, write, namesakes):
    table = "head,relation,tail\nx,treats,dementia\nx,has_side_effect,dementia\ny,eases,Senility"
    assert set(built(namesakes, write("e.csv", table)).edges) == {
        ("local:x", "treats", "MONDO:1"),
        ("local:x", "has_side_effect", "HP:1"),
        ("local:y", "eases", "MONDO:1"),
    }


def test_a_name_finds_the_node_that_goes_by_it_and_no_gene_by_chance(built, write, mappings):
    nodes = """
        id,name,type,xrefs
        MONDO:1,Dementia,disease,MESH:D1
        MONDO:2,Dementia type 1,disease,
        OMIM:2,Dementia,disease,
        NCBIGene:1,REST,gene,
        """
    table = "head,relation,tail\nrest,eases,dementia\nREST,worsens,MESH:D1"
    merge = mappings("MONDO:2 skos:exactMatch OMIM:2")
    graph = built(write("n.csv", nodes), merge, write("e.csv", table))
    assert {*graph.edges} == {
        ("local:rest", "eases", "MONDO:1"),
        ("NCBIGene:1", "worsens", "MONDO:1"),
    }
    assert graph.count("guessed", "refers to them") == 1


def test_a_name_of_several_nodes_is_not_guessed_at(built, write, namesakes):
    with pytest.raises(InputError, match=r"e\.csv, line 2: 'dementia' names .*HP:1.*MONDO:1"):
        built(namesakes, write("e.csv", "head,relation,tail\nx,eases,dementia"))


def test_a_table_of_synonyms_adds_no_nodes(built, write):
    graph = built(
        write("e.csv", "head,head_id,relation,tail\nAspirin,DrugBank:DB1,treats,pain"),
        write("drugs.csv", "DrugBank ID,Common name,Synonyms\nDB1,Aspirin,ASA | 2-x\nDB2,Other,"),
        write("words.csv", "name,synonym,language\nPain,dolor,es"),
    )
    assert graph.nodes["DrugBank:DB1"].synonyms == (Synonym("2-x"), Synonym("ASA"))
    assert Synonym("dolor", "exact", "es") in graph.nodes["local:pain"].synonyms
    assert (len(graph.nodes), graph.count("dropped", "ids of no node")) == (2, 1)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,,b", "it has no relation"),
        ("a,likes", "it has no object"),
        ("a,likes,b,,high", "the score 'high' is not a number"),
        ('a,likes,b,,"1,234"', "the score '1,234' is ambiguous"),
        ("a,likes,b,2.03E+07", "the PMID '2.03E.07' has lost digits"),
        ("a,likes,b,,,7", "the confidence 7 is not above 0 and at most 1"),
        ("a,likes,b,,,,perhaps", "negated must be true or false"),
    ],
)
def test_a_broken_row_names_its_file_line_and_cause(built, write, row, cause):
    header = "subject,predicate,object,pmid,score,confidence,negated"
    with pytest.raises(InputError, match=rf"e\.csv, line 4: {cause}"):
        built(write("e.csv", f"Title\n{header}\nx,likes,y\n{row}"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("who,what,whom\na,b,c", "no column for the subject.*Its columns are: who, what, whom"),
        ("source,target\na,b", "no column for the relation"),
        ("subject,predicate,object\n", "a header and no rows"),
        ('{"a": 1}', "a format that kgrag does not read"),
    ],
)
def test_a_file_that_is_no_table_of_edges_says_what_it_lacks(built, write, text, message):
    with pytest.raises(InputError, match=message):
        built(write("e.csv", text))
