"""Every output draws from one view, and so says the same of a result."""

import io
import json
from dataclasses import replace

import pytest
from rich.console import Console

from kgrag import Answer, Candidate, Claim, Diagnosis, Edge, Evidence, Mention, Node, Profile
from kgrag.core.diagnosis import Bearing, Emergency, Factor, Problem, RankedGene
from kgrag.render.compact import compact
from kgrag.render.html import page
from kgrag.render.restoring import restored
from kgrag.render.terminal import parts, results
from kgrag.render.terminal.diagnosis import diagnosis
from kgrag.render.views.diagnosis import DiagnosisView
from kgrag.render.views.wording import without_hints
from tests.render.test_html import Parsed

POX, FEVER = Node("D:1", "Glimmer pox", "disease"), Node("D:2", "Amber fever", "disease")
GLOW, ACHE, ITCH, GOUT = (
    Node(f"P:{number}", name, "phenotype")
    for number, name in enumerate(("Glowing skin", "Aching ears", "Itch", "Gout"))
)


def path(number, disease, finding, origin, **qualifiers):
    edge = Edge(
        *(disease.id, "has_phenotype", finding.id),
        sources=("Atlas",),
        urls=(f"https://example.org/{number}",),
        origin=origin,
        qualifiers=qualifiers,
    )
    return Evidence(
        f"P{number}", f"{disease.name} has {finding.name}.", 1, (disease, finding), (edge,)
    )


def candidate(node, *bearings, **more):
    explains = tuple(Bearing(finding.id, "exact", id, 1.0) for finding, id in bearings)
    return Candidate(node, 3.0, 0.4, tuple(id for _, id in bearings), explains, **more)


RESULT = Diagnosis(
    findings=(
        Mention(0, 22, "skin of Mr Quill glows", GLOW, cue="Quill"),
        Mention(0, 0, "", ACHE),
        Mention(0, 0, "", ITCH),
        Mention(0, 0, "", GOUT, historical=True),
    ),
    candidates=(
        candidate(
            POX,
            *((GLOW, "P1"), (ACHE, "P2"), (ITCH, "P3")),
            factors=(Factor("risk_factors", "wet cellars", None, 0.7),),
        ),
        candidate(FEVER, unexplained=(GLOW.id, ACHE.id, ITCH.id), proposed="llm_alone"),
    ),
    evidence=(
        path(1, POX, GLOW, "curated", frequency=0.75),
        path(2, POX, ACHE, "mined", sentence="Ears ache."),
        path(3, POX, ITCH, "drafted", frequency=0.67),
        path(4, Node("D:3", "Frost shock", "disease"), ITCH, "drafted"),
    ),
    profile=Profile(age=40, duration=3, onset="sudden"),
    problems=(Problem(FEVER, "named", None, (), (), kind="chronic"),),
    urgent=(Emergency(Node("D:3", "Frost shock", "disease"), 0.03, ("P4",)),),
    genes=(RankedGene(Node("G:1", "GLM1", "gene"), 2.5, (POX.id,), basis="inferred"),),
)


def printed(drawing):
    screen = Console(file=io.StringIO(), width=200)
    for part in drawing:
        screen.print(part)
    return " ".join(screen.file.getvalue().split())


DRAWN = {
    "terminal": lambda result: printed(diagnosis(result)),
    "html": lambda result: (
        Parsed(page(result).partition("</style>")[2].rpartition("</style>")[2]).text
    ),
    "table": lambda result: json.dumps(result.to_rows()),
    "mcp": lambda result: json.dumps(compact(result, 5)),
}


@pytest.mark.parametrize("output", DRAWN)
def test_every_output_has_the_emergency_the_genes_and_the_kind_and_marks_what_a_model_wrote(output):
    words = DRAWN[output](RESULT)
    assert words.index("Frost shock") < words.index("Itch")
    assert all(part in words for part in ("GLM1", "chronic", "model-written", "mined"))
    assert "alone" in words
    assert "67" not in words


@pytest.mark.parametrize("output", ["terminal", "html", "mcp"])
def test_an_estimate_is_in_words_and_a_record_has_its_share_and_its_link(output):
    words = DRAWN[output](RESULT)
    assert "usually (an estimate)" in words
    assert "75% of patients" in words
    assert "example.org" in words


@pytest.mark.parametrize("output", ["terminal", "html", "mcp"])
def test_no_emergency_is_never_an_all_clear(output):
    words = DRAWN[output](replace(RESULT, urgent=()))
    assert "has not been ruled out" in words
    assert "safe" not in words.lower()


def test_an_edge_has_one_mark_everywhere():
    terminal, html = DRAWN["terminal"](RESULT), DRAWN["html"](RESULT)
    for row in ("Glowing skin ● ·", "Aching ears ◆ ·", "Itch ◇ ·"):
        assert row in terminal
        assert row.replace(" ", "") in html.replace(" ", "")
    short = compact(RESULT, 5)["candidates"][0]
    assert (short["recorded"], short["mined"], short["drafted"]) == (
        ["Glowing skin"],
        ["Aching ears"],
        ["Itch"],
    )
    assert RESULT.to_rows()[0]["model_written"] == "Itch"


def test_a_path_of_one_edge_is_recorded_only_if_it_is_curated():
    kinds = ["recorded", "mined or learned", "model-written", "model-written"]
    assert list(RESULT.to_frame("evidence").kind) == kinds
    assert [path["kind"] for path in compact(RESULT, 5)["evidence"]] == kinds


def test_the_history_is_apart_and_the_problem_list_comes_before_the_ranking():
    words = DRAWN["terminal"](RESULT)
    assert "for 3 days, sudden onset Present Glowing skin; Aching ears; Itch History Gout" in words
    assert words.index("Problem list") < words.index("Differential diagnosis")
    assert "Risk factors: wet cellars" in words


def test_every_candidate_is_counted_against_the_same_findings_of_today():
    with_history = candidate(FEVER, (GOUT, "P1"), (GLOW, "P1"), unexplained=(ACHE.id, ITCH.id))
    view = DiagnosisView(replace(RESULT, candidates=(RESULT.candidates[0], with_history)))
    assert [view.explained(one) for one in view.result.candidates] == ["3 of 3", "1 of 3"]


def test_a_table_keeps_one_row_a_candidate_and_each_has_the_emergencies():
    rows = RESULT.to_rows()
    assert [row["list"] for row in rows] == ["differential"] * 2 + ["problems", "genes"]
    assert {row["urgent"] for row in rows} == {"Frost shock (3%)"}


def test_a_report_has_none_of_the_notes_words():
    claims = Claim("Mr Quill is unwell.", (), "uncited"), Claim("Pox glows.", ("P1",), "supported")
    result = replace(
        RESULT,
        profile=Profile(medicines=("Quill drops",)),
        text="Mr Quill is unwell. Pox glows [P1].",
        claims=claims,
        warnings=("The note's 'Quill's level 7' was skipped.", "Not in the graph: Quill drops."),
    )
    report = page(result)
    assert "Quill" not in report
    assert "wet cellars" not in report
    assert "Pox glows." in report
    assert "was skipped" in report


def test_a_reports_title_names_the_nodes_and_the_graph():
    title = "Differential diagnosis for Glowing skin, Aching ears, Itch and 1 more · mine"
    assert f"<title>{title}</title>" in page(RESULT, graph="mine")


def test_a_result_comes_back_whole_from_its_json():
    assert restored(Diagnosis, json.loads(json.dumps(RESULT.to_dict()))) == RESULT


def test_a_missing_edge_is_not_recorded_and_never_false():
    answer = Answer("None is known.", verdict=False, basis="absent", conclusion="unknown")
    for words in (printed(results.grounds(answer)), Parsed(page(answer)).text):
        assert "Conclusion: not recorded" in words
        assert "False" not in words
    assert answer.to_rows()[0]["conclusion"] == "not recorded"
    assert compact(answer, 5)["conclusion"] == "unknown"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Some were cut. To count all, use --exhaustive.", "Some were cut."),
        ("Two failed. They are marked; --strict removes them.", "Two failed. They are marked."),
        ("No drugs. Run 'kgrag build biomed' once. Ask again.", "No drugs. Ask again."),
        ("Leave out --encoder.", "Leave out --encoder."),
        ("A dose--response of 2.5 mg.\nMore.", "A dose--response of 2.5 mg.\nMore."),
    ],
)
def test_advice_for_the_command_line_can_be_left_out(text, kept):
    assert without_hints(text) == kept


def test_an_address_that_is_folded_is_still_one_link():
    cited = path(1, POX, GLOW, "curated")
    console = Console(width=20)
    segments = [one for one in console.render(parts.cited([cited])) if one.style and one.style.link]
    assert len(segments) > 1
    assert {one.style.link for one in segments} == {"".join(one.text for one in segments)}
    assert segments[0].style.link == cited.edges[0].urls[0]
