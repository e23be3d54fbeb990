"""The Diagnose view, in a real Chromium."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kgrag.graph.shelf import open_store
from tests.server.page.driving import (
    choose,
    diagnose,
    expect_refused_requests,
    exported,
    exported_rows,
    names,
    settled,
    visit,
)
from tests.serving import serving

pytestmark = pytest.mark.xdist_group("server")

NOTE = "🙂 Quill has a dislocated lens and arachnodactyly. No seizures. Her father has scoliosis."
ANOTHER = "A student with tremor, jaundice and Kayser-Fleischer rings."
FHIR = Path(__file__).parent / "fhir-pna.json"


@pytest.fixture(scope="module")
def ready(api, rare):
    """The server, once the graph's indexes are built."""
    rare.diagnose(NOTE)
    return api


@pytest.fixture
def view(page, ready):
    return visit(page, ready, "#diagnose")


def packet(id, finding):
    return {"id": id, "subject": {"id": id}, "phenotypicFeatures": [{"type": {"id": finding}}]}


def drop(view, name, content):
    files = view.page.evaluate_handle(
        """([name, bytes]) => { const files = new DataTransfer();
        files.items.add(new File([new Uint8Array(bytes)], name)); return files; }""",
        [name, list(content if isinstance(content, bytes) else json.dumps(content).encode())],
    )
    view.dispatch_event("drop", {"dataTransfer": files})


def press(view, name):
    view.get_by_role("button", name=name, exact=True).click()


def add(view, letters, name):
    choose(view.get_by_role("combobox", name="Add a finding"), letters, name)


def expect_first(view, disease):
    expect(view.locator(".ranking .name").first).to_contain_text(disease)


def scored(view):
    """The findings that the ranking on the screen was made from."""
    settled(view)
    findings = json.loads(exported(view, "JSON"))["findings"]
    return sorted((each["node"]["name"], each["status"]) for each in findings)


def test_the_note_is_marked_and_the_ranking_follows_each_correction(page, view):
    diagnose(view, NOTE)
    marks = {"present": ["dislocated lens", "arachnodactyly"], "absent": ["seizures"]}
    for kind, words in (marks | {"relative": ["scoliosis"]}).items():
        expect(view.locator(f"mark[data-is={kind}]")).to_have_text(words)
    explained = view.locator(".grid tbody th")

    def explains(name, count=1):
        expect(explained.filter(has_text=name)).to_have_count(count)

    explains("Arachnodactyly")
    explains("Scoliosis", 0)
    view.get_by_label("Status of Scoliosis").select_option("present")
    explains("Scoliosis")
    view.get_by_label("Remove Arachnodactyly").click()
    explains("Arachnodactyly", 0)
    press(view, "Undo")
    explains("Arachnodactyly")
    view.get_by_label("Correct Scoliosis").click()
    choose(view.get_by_role("combobox", name="In place of"), "pectus car", "Pectus carinatum")
    explains("Pectus carinatum")
    expect(view.locator("mark", has_text="scoliosis")).to_have_attribute("data-is", "present")
    add(view, "spont pneumo", "Spontaneous")
    explains("Spontaneous pneumothorax")
    expect_first(view, "Marfan syndrome")

    view.get_by_role("button", name="Ectopia lentis in Marfan syndrome").click()
    expect(view.locator(".detail")).to_contain_text("OMIM")
    assert sorted(names(view, ".box.lit")) == ["Ectopia lentis", "Marfan syndrome"]
    first = exported_rows(view)[0]
    assert first["id"] == "OMIM:154700" and "OMIM" in first["sources"]
    assert b"Quill" not in exported(view, "Phenopacket")

    suggestion = view.locator(".next button", has_text="present").first
    name = suggestion.get_attribute("aria-label").removesuffix(" is present")
    suggestion.click()
    explains(name)
    assert page.url.endswith("#diagnose")
    assert not any("Quill" in url for url in page.urls)
    assert "Quill" not in json.dumps(page.evaluate("history.state"))
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_record_with_several_diseases_gives_what_the_command_gives(view, cli):
    expected = cli("diagnose", FHIR, "--problems", "--json").json
    drop(view, FHIR.name, FHIR.read_bytes())
    settled(view)
    view.get_by_role("checkbox", name="several diseases").check()
    expect(view.locator(".problems")).to_be_in_viewport()
    saved = json.loads(exported(view, "JSON"))
    for part in ("candidates", "problems", "findings", "profile"):
        assert saved[part] == expected[part]
    shown = view.locator(".output > .stack > .notice").all_text_contents()
    assert len(shown) == len(expected["warnings"]) > 0
    assert all(map(str.startswith, expected["warnings"], (each[:30] for each in shown)))


def test_an_edit_keeps_corrections_and_undo_and_can_be_cancelled(view):
    diagnose(view, NOTE)
    view.get_by_label("Remove Arachnodactyly").click()
    view.get_by_label("Status of Seizure").select_option("uncertain")
    add(view, "myopia", "Myopia")
    corrected = scored(view)

    press(view, "Edit")
    view.get_by_label("Note", exact=True).fill("Something else")
    expect(view.locator(".ranking")).to_have_count(0)
    press(view, "Cancel")
    expect(view.locator(".note")).to_have_text(NOTE)
    assert scored(view) == corrected

    press(view, "Edit")
    diagnose(view, f"She has ataxia. {NOTE} Her son has arachnodactyly.")
    expect(view.locator("mark[data-is=uncertain]")).to_have_text("seizures")
    expect(view.locator("mark", has_text="arachnodactyly")).to_have_attribute("data-is", "relative")
    assert scored(view) == sorted(
        [*corrected, ("Ataxia", "present"), ("Arachnodactyly", "present")]
    )

    press(view, "Undo")
    expect(view.locator(".note")).to_have_text(NOTE)
    press(view, "Undo")
    assert scored(view) == [each for each in corrected if each[0] != "Myopia"]


def test_what_was_entered_before_a_note_counts_but_not_for_the_next_patient(view):
    view.get_by_label("Sex").select_option("male")
    add(view, "myopia", "Myopia")
    view.get_by_label("Note", exact=True).fill(NOTE)
    view.get_by_label("Age in years").fill("17")
    press(view, "Diagnose")
    expect(view.locator(".note")).to_be_visible()
    assert {("Myopia", "present"), ("Arachnodactyly", "present")} <= set(scored(view))
    profile = json.loads(exported(view, "JSON"))["profile"]
    assert (profile["age"], profile["sex"]) == (17, "male")

    press(view, "Edit")
    diagnose(view, ANOTHER)
    expect_first(view, "Wilson disease")
    assert "Myopia" not in dict(scored(view))
    expect(view.get_by_label("Age in years")).to_have_value("")


def test_going_back_and_forward_keeps_the_note(page, view):
    add(view, "kayser", "Kayser")
    expect(page).to_have_url(re.compile(r"#diagnose\?observed=HP:0200032$"))
    page.reload()
    expect_first(view, "Wilson disease")
    for name in ("Explore", "Diagnose"):
        page.get_by_role("link", name=name, exact=True).click()
    diagnose(view, NOTE)
    expect(view.locator(".note")).to_have_text(NOTE)
    for step in (page.go_back, page.go_forward):
        for name in ("Explore", "Diagnose"):
            step()
            expect(view).to_have_attribute("aria-label", name)
    expect(view.locator(".note")).to_have_text(NOTE)
    assert {"Kayser-Fleischer ring", "Arachnodactyly"} <= dict(scored(view)).keys()
    assert page.url.endswith("#diagnose")


def test_one_patients_ranking_is_never_beside_anothers_note(page, view):
    diagnose(view, NOTE)
    settled(view)
    press(view, "Edit")
    page.context.set_offline(True)
    diagnose(view, ANOTHER)
    expect(view.get_by_role("alert")).to_contain_text("did not answer")
    expect(view.locator(".ranking, .findings")).to_have_count(0)
    page.context.set_offline(False)
    view.get_by_label("Age in years").fill("22")
    page.keyboard.press("Enter")
    expect(view.locator(".note")).to_have_text(ANOTHER)
    expect_first(view, "Wilson disease")
    assert json.loads(exported(view, "JSON"))["profile"]["age"] == 22
    expect_refused_requests(page)


def test_the_history_and_relatives_are_apart_from_todays_findings(view):
    diagnose(view, "He has ataxia. History of asthma. No family history of deafness.")
    for section, name in {
        "Today": "Ataxia",
        "History": "Asthma",
        "In relatives": "Hearing",
    }.items():
        expect(view.get_by_role("list", name=section).locator("li")).to_contain_text([name])
    status = view.get_by_label("Status of Hearing impairment")
    expect(status.locator("option:checked")).to_have_text("denied, in relatives")


def test_a_bad_file_leaves_the_patient_and_a_cohort_offers_a_choice(page, view):
    marfan, wilson = packet("first", "HP:0001083"), packet("second", "HP:0200032")
    drop(view, "one.json", [wilson])
    expect_first(view, "Wilson disease")
    assert "HP:" not in page.url

    drop(view, "bad.json", json.dumps(wilson)[:-1].encode())
    expect(view.get_by_role("alert")).to_contain_text("bad.json is not valid JSON")
    assert scored(view) == [("Kayser-Fleischer ring", "present")]

    drop(view, "cohort.json", {"id": "cohort", "members": [marfan, wilson]})
    expect(view.get_by_text("cohort.json has 2 patients")).to_be_visible()
    expect_first(view, "Wilson disease")
    view.locator(".choice .row", has_text="first").click()
    assert scored(view) == [("Ectopia lentis", "present")]
    expect_refused_requests(page)


def test_files_are_read_by_the_server_whatever_their_format(view):
    for encoding in ("utf-16", "cp1252"):
        buffer = "Zoë: ataxia".encode(encoding)
        note = {"name": "note.txt", "mimeType": "text/plain", "buffer": buffer}
        view.locator("input[type=file]").set_input_files(note)
        expect(view.locator(".note")).to_have_text("Zoë: ataxia")
        press(view, "New patient")
    drop(view, "note.docx", (Path(__file__).parents[2] / "formats/files/note.docx").read_bytes())
    expect(view.locator(".note mark").first).to_be_visible()


def test_a_report_holds_no_name_from_within_a_findings_words(view):
    diagnose(view, "The liver of Quillon Marsh was enlarged.")
    assert ("Hepatomegaly", "present") in scored(view)
    report = exported(view, "HTML report")
    assert b"Hepatomegaly" in report and b"Quillon" not in report


def test_a_double_click_removes_one_finding_and_a_correction_reaches_every_mention(view):
    diagnose(view, "She has myopia, ataxia, tremor and scoliosis. The scoliosis is mild.")
    settled(view)
    view.get_by_label("Remove Myopia").dblclick(delay=50)
    view.get_by_label("Status of Scoliosis").select_option("absent")
    expect(view.locator("mark[data-is=absent]")).to_have_count(2)
    assert set(scored(view)) == {
        ("Ataxia", "present"),
        ("Tremor", "present"),
        ("Scoliosis", "absent"),
    }


def test_undo_brings_back_a_draft_that_a_file_took_the_place_of(view):
    view.get_by_label("Note", exact=True).fill(NOTE)
    drop(view, "case.json", packet("p", "HP:0200032"))
    expect_first(view, "Wilson disease")
    press(view, "Undo")
    expect(view.get_by_label("Note", exact=True)).to_have_value(NOTE)


def test_emergencies_problems_genes_and_the_setting_on_the_default_graph(page, general):
    note = "A 58-year-old man has crushing chest pain, sweating and nausea. History of gout."
    expected = general.diagnose(note, problems=True)
    assert expected.urgent
    with serving(open_store("general")) as client:
        view = visit(page, client, "#diagnose")
        view.get_by_role("checkbox", name="several diseases").check()
        diagnose(view, note)
        urgent = view.get_by_role("alert")
        expect(urgent).to_be_in_viewport(ratio=1)
        expect(urgent.locator(".line a")).to_contain_text([e.node.name for e in expected.urgent])
        expect(urgent).to_contain_text("not listed has not been ruled out")
        urgent.locator("summary").first.click()
        evidence = urgent.locator("details[open]")
        expect(evidence).to_contain_text("model-written")
        expect(evidence).to_contain_text("(an estimate)")
        expect(view.locator(".problems .line a")).to_contain_text(
            [problem.node.name for problem in expected.problems]
        )
        first = exported_rows(view)[0]
        assert expected.urgent[0].node.name in first["urgent"] and first["model_written"]

        # The words of a finding that was corrected must not go on counting.
        view.get_by_label("Correct Nausea").click()
        choose(view.get_by_role("combobox", name="In place of"), "HP:0002315", "Headache")
        explained = view.locator(".grid tbody th")
        expect(explained.filter(has_text="Headache")).to_have_count(1)
        expect(explained.filter(has_text="Nausea")).to_have_count(0)

        view.get_by_label("Candidate genes").fill("LDLR, FBN1")
        with page.expect_request(lambda sent: '"setting":"clinic"' in (sent.post_data or "")):
            view.get_by_label("Setting").select_option("clinic")
        view.get_by_label("Candidate genes").press("Enter")
        expect(view.locator(".genes .line a")).to_have_count(2)


def test_an_llm_summarises_a_diagnosis_only_when_asked(page, rare_store):
    calls = []

    def llm(messages):
        calls.append(messages)
        return "Wilson disease has the feature Kayser-Fleischer ring [P1]."

    with serving(rare_store, llm=llm) as client:
        view = visit(page, client, "#diagnose?observed=HP:0200032")
        expect(view.locator(".grid")).to_be_visible()
        assert calls == []
        press(view, "Summarise with the LLM")
        expect(view.locator(".answer .loading")).to_have_count(0)
        view.locator(".claim[data-is=supported] button").click()
        expect(view.locator(".detail")).to_contain_text("Kayser-Fleischer ring")
        assert "Wilson disease has" in json.loads(exported(view, "JSON"))["text"]


def test_an_llm_proposes_diagnoses_and_what_is_its_alone_is_marked(page, rare_store):
    with serving(rare_store, llm=lambda messages: "1. Marfan syndrome") as client:
        view = visit(page, client, "#diagnose?observed=HP:0200032")
        press(view, "Let it propose diagnoses too")
        expect(view.locator(".ranking li", has_text="Marfan")).to_contain_text("the LLM's alone")
