import base64
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kgrag.server.routes import _VERBS
from tests.serving import serving

pytestmark = pytest.mark.xdist_group("server")

NOTE = Path(__file__).parents[2] / "examples" / "note.txt"
QUESTION = "Which genes are associated with Marfan syndrome?"
LINES = {"Accept": "application/x-ndjson"}
PACKET = {
    "id": "p1",
    "subject": {"id": "p1", "sex": "FEMALE"},
    "phenotypicFeatures": [
        {"type": {"id": "HP:0001083"}},
        {"type": {"id": "HP:0001250"}, "excluded": True},
    ],
}
ALIKE = [
    ("ask", {"question": QUESTION}, [QUESTION]),
    ("ask", {"question": QUESTION, "show": "cypher"}, [QUESTION, "--show", "cypher"]),
    ("ask", {"question": QUESTION, "show": "prompt"}, [QUESTION, "--show", "prompt"]),
    ("diagnose", {"text": NOTE.read_text(), "problems": True}, [NOTE, "--problems"]),
    (
        "diagnose",
        {"observed": "HP:0001083;HP:0001166", "age": "18 months", "sex": "F", "top": 3},
        ["--hpo", "HP:0001083,HP:0001166", "--age", "18 months", "--sex", "F", "--top", 3],
    ),
    (
        "diagnose",
        {"observed": ["HP:0001083"], "options": ["Rett syndrome", "OMIM:154700"]},
        ["--hpo", "HP:0001083", "--candidates", "Rett syndrome;OMIM:154700"],
    ),
    (
        "link",
        {"text": "Fits, no fever", "type": "phenotype"},
        ["Fits, no fever", "--type=phenotype"],
    ),
    (
        "paths",
        {"from": "FBN1", "to": "HP:0002647", "sources": ["OMIM"], "max_hops": 2},
        ["FBN1", "HP:0002647", "--source", "OMIM", "--max-hops", 2],
    ),
    ("verify", {"text": "FBN1 causes Rett syndrome."}, ["FBN1 causes Rett syndrome."]),
    ("search", {"query": "long thin fingers", "top": 3}, ["long thin fingers", "--top", 3]),
]


@pytest.mark.parametrize(("verb", "body", "arguments"), ALIKE)
def test_a_route_gives_the_json_of_its_command_in_the_declared_type(
    api, cli, verb, body, arguments
):
    given = api.post(f"/{verb}", json=body).json()
    assert given == cli(verb, *arguments, "--json").json
    typed = _VERBS[verb].response.model_validate(given, strict=True)
    assert typed.model_dump(exclude_unset=True) == given


def test_openapi_types_every_verb_down_to_an_edge(api):
    described = api.get("/openapi.json").json()
    schemas = described["components"]["schemas"]
    for verb in ("ask", "diagnose", "link", "paths", "verify", "search"):
        operation = described["paths"][f"/{verb}"]["post"]
        assert operation["operationId"] == verb
        assert "$ref" in operation["responses"]["200"]["content"]["application/json"]["schema"]
    assert schemas["Edge"]["properties"]["origin"]["enum"] == [
        "curated",
        "mined",
        "learned",
        "drafted",
    ]
    assert schemas["PathsRequest"]["required"] == ["from"]
    assert schemas["PathsRequest"]["properties"]["from"]["examples"] == ["FBN1"]
    assert "definition" not in schemas["Node"]["properties"]


def test_an_id_comes_back_as_in_a_batch(api):
    assert api.post("/link", json={"id": "row 7", "text": "fever"}).json()["id"] == "row 7"


def test_a_phenopacket_is_read_and_one_of_several_patients_must_be_chosen(api):
    result = api.post("/diagnose", json={"record": PACKET}).json()
    read = [(each["node"]["name"], each["status"]) for each in result["findings"]]
    assert read == [("Ectopia lentis", "present"), ("Seizure", "absent")]
    assert result["profile"]["sex"] == "female"

    other = {"id": "p2", "phenotypicFeatures": [{"type": {"id": "HP:0001166"}}]}
    cohort = {"id": "cohort", "members": [PACKET, other]}
    assert "p1, p2" in api.post("/diagnose", json={"record": cohort}).json()["error"]
    chosen = api.post("/diagnose", json={"record": cohort, "id": "p2"}).json()
    assert [each["node"]["name"] for each in chosen["findings"]] == ["Arachnodactyly"]


def test_an_uploaded_file_is_read_once_on_the_server(api):
    def upload(name, text, encoding="utf-8"):
        return {"name": name, "content": base64.b64encode(text.encode(encoding)).decode()}

    note = upload("note.html", "<p>No fever</p><p>Ectopia lentis</p>", "utf-16")
    found = api.post("/diagnose", json={"upload": note}).json()["findings"]
    assert [each["status"] for each in found] == ["absent", "present"]
    both = upload("cohort.json", json.dumps([PACKET, PACKET | {"id": "p2", "subject": {}}]))
    assert [case["id"] for case in api.post("/read", json=both).json()["cases"]] == ["p1", "p2"]
    (old,) = api.post("/read", json=upload("a.txt", "Fièvre élevée à 39°.", "cp1252")).json()[
        "cases"
    ]
    assert "a.txt is not Unicode" in old["warnings"][0]
    assert api.post("/read", json=upload("bad.json", "{")).status_code == 422


def test_a_phenopacket_has_the_patients_id_and_the_ontologys_version(api, rare_store):
    packet = api.post("/diagnose", json={"record": PACKET, "show": "phenopacket"}).json()
    versions = {one["namespacePrefix"]: one["version"] for one in packet["metaData"]["resources"]}
    assert packet["subject"]["id"] == "p1"
    assert rare_store.manifest.dates["HPO"] in versions["HP"]


def test_a_client_can_do_without_advice_for_the_command_line(api):
    paths = {"from": "FBN1", "type": "phenotype", "max_hops": 9}
    assert "--max-hops" in api.post("/paths", json=paths).json()["error"]
    assert "--" not in api.post("/paths", json=paths | {"hints": False}).json()["error"]


def test_findings_sent_back_unchanged_give_the_same_ranking(api):
    text = "Possible seizures and a dislocated lens. Father had scoliosis. Known homocystinuria."
    first = api.post("/diagnose", json={"text": text}).json()
    kept = ("status", "subject", "historical", "score", "start", "end", "text")
    findings = [{"node": m["node"]["id"], **{k: m[k] for k in kept}} for m in first["findings"]]
    again = api.post("/diagnose", json={"text": text, "findings": findings}).json()
    assert again["candidates"] == first["candidates"] != []
    fewer = api.post("/diagnose", json={"text": text, "findings": findings[1:]}).json()
    assert "Seizure" not in [each["node"]["name"] for each in fewer["findings"]]


@pytest.mark.parametrize(
    ("verb", "body", "cause"),
    [
        ("ask", {}, "no 'question'"),
        ("ask", {"question": 5}, "'question' is wrong"),
        ("ask", [], "one JSON object"),
        ("diagnose", {}, "Nothing to diagnose"),
        ("diagnose", {"observed": ["HP:0001083"], "age": "old"}, "'age' in years"),
        ("diagnose", {"findings": [{"node": "HP:none"}]}, "no node 'HP:none'"),
        ("diagnose", {"record": {"a": 1}}, "neither a phenopacket"),
        ("link", {"text": "fever", "language": "../en"}, "The languages are"),
        ("paths", {"from": "Marfam syndrom qq"}, "has no node"),
        ("neighbours", {"node": "FBN1", "relation": "likes"}, "no relation 'likes'"),
        ("report", {"result": {"candidates": []}}, "Send it whole"),
    ],
)
def test_bad_input_is_refused_with_its_cause(api, verb, body, cause):
    response = api.post(f"/{verb}", json=body)
    assert response.status_code == 422
    assert cause in response.json()["error"]


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe", b"[" * 100_000, b'{"text": "\\ud800 fever"}'])
def test_a_broken_body_is_no_failure_of_the_server(api, body):
    response = api.post("/link", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code < 500
    assert {"error", "mentions"} & set(response.json())


def test_the_servers_corpus_is_the_one_that_is_searched(rare_store, leaflets):
    with serving(rare_store, corpus=leaflets) as client:
        found = client.post("/search", json={"query": "Marfan syndrome"}).json()["evidence"]
    assert any("marfan" in passage["document"] for passage in found)


def test_a_checked_sentence_arrives_while_the_llm_is_still_writing(odd):
    heard = threading.Event()

    def llm(messages):
        yield "Allopurinol treats Gout [P1]. Aspirin "
        assert heard.wait(60)
        yield "treats Gout."

    body = {"question": "Which drugs treat gout?"}
    with serving(odd, llm=llm) as client:
        with client.stream("POST", "/ask", json=body, headers=LINES) as response:
            events = map(json.loads, response.iter_lines())
            first = next(events)
            heard.set()
            second, last = events
        unworded = client.post("/ask", json=body | {"use_llm": False}).json()
    assert [first["claim"]["status"], second["claim"]["status"]] == ["supported", "unsupported"]
    assert last["result"]["claims"] == [first["claim"], second["claim"]]
    assert "Allopurinol" in last["prompt"]
    assert unworded["text"].startswith("The graph records")


@pytest.mark.slow
def test_many_requests_at_once_to_a_cold_server_get_the_answers_of_one(api, rare_store):
    requests = [(f"/{verb}", body) for verb, body, _ in ALIKE]
    requests += [("/complete", {"text": "marf"}), ("/neighbours", {"node": "FBN1"})]
    alone = [api.post(route, json=body).json() for route, body in requests]
    with serving(rare_store) as cold, ThreadPoolExecutor(2 * len(requests)) as pool:
        together = pool.map(lambda each: cold.post(each[0], json=each[1]).json(), requests * 2)
        assert list(together) == alone * 2


@pytest.mark.parametrize(("verb", "body"), [(verb, body) for verb, body, _ in ALIKE])
def test_a_view_adds_the_pages_words_and_changes_nothing_else(api, verb, body):
    viewed = api.post(f"/{verb}", json=body | {"view": True}).json()
    assert isinstance(viewed.pop("view"), dict)
    assert viewed == api.post(f"/{verb}", json=body).json()
