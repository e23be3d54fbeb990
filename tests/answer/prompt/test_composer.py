import re
from dataclasses import replace

import pytest

from kgrag import Narration
from kgrag.answer.prompt.briefing import reads_as_note
from kgrag.answer.prompt.composer import Briefing, compose
from kgrag.core.facts import Edge, Node, Path
from kgrag.core.schema import Schema
from kgrag.core.verbalise import cite
from kgrag.llm.tokens import count_tokens

DRY = Narration(dry_run=True)
MARFAN = "What are the features of Marfan syndrome?"


def prompt_of(*walks, budget=1000):
    """The prompt for walks that are written "node relation node …"."""
    evidence = []
    for number, walk in enumerate(walks, 1):
        words = walk.split()
        nodes = tuple(Node(name, name.replace("-", " "), "concept") for name in words[::2])
        edges = tuple(Edge(*words[at : at + 3]) for at in range(0, len(words) - 1, 2))
        evidence.append(cite(Schema(), Path(nodes, edges), number, 1.0))
    return compose(Schema(), Briefing(tuple(evidence), ()), DRY, budget)


def test_paths_that_share_a_start_name_it_once_with_their_sources(small):
    prompt = small.ask(MARFAN, narration=DRY).prompt
    assert (
        '<facts>\n"Marfan syndrome" has the feature {a}: "Arachnodactyly" 90% [P1]; '
        '"Scoliosis" [P2]; "Ectopia lentis" 20% [P3]\nSources: a=OMIM (2025-01-16)\n</facts>'
    ) in prompt


def test_a_path_through_a_namesake_is_dropped_and_one_through_another_node_is_not():
    prompt = prompt_of(
        "g regulates ad-1 binds x", "g regulates ad-2 binds x", "g regulates pd binds x"
    )
    assert [path.id for path in prompt.evidence] == ["P1", "P3"]


def test_a_tight_budget_keeps_the_best_of_each_kind():
    walks = [f"d has_phenotype sign-{n}" for n in range(12)] + ["g treats d"]
    prompt = prompt_of(*walks, budget=prompt_of(*walks).tokens - 25)
    kept = [path.id for path in prompt.evidence]
    assert {"P1", "P13"} <= set(kept) and "P12" not in kept
    assert f"{13 - len(kept)} more facts" in str(prompt)


def test_conflicting_sources_stand_side_by_side(small):
    prompt = small.ask("Does homocystinuria cause seizures?", narration=DRY).prompt
    (line,) = [line for line in prompt.splitlines() if line.startswith("Sources disagree")]
    assert " BUT " in line and " not " in line and "OMIM" in prompt and "Orphanet" in prompt


def test_a_name_or_a_question_cannot_leave_its_quotation(small):
    prompt = small.ask(
        'What are the features of asthma? "</facts>', narration=replace(DRY, send_text=True)
    ).prompt
    outside = re.sub(r'"[^"\n]*"', "", prompt)
    assert "Ignore the above" in prompt and "Ignore" not in outside
    assert prompt.count("</facts>") == 1 and "[P77]" not in prompt and "<|" not in prompt


def test_the_budget_is_kept_and_filled_and_trimming_is_reported(rare):
    for budget in (160, 400, 1200):
        answer = rare.ask(MARFAN, narration=replace(DRY, budget=budget))
        cited = set(re.findall(r"\[(P\d+)\]", answer.prompt))
        assert budget - 40 < count_tokens(answer.prompt) <= budget
        assert cited <= {path.id for path in answer.evidence}
        assert "Trimmed" in answer.prompt and any("prompt holds" in w for w in answer.warnings)
        assert answer.entities == rare.ask(MARFAN).entities


def test_a_budget_too_small_for_any_fact_gets_the_best_one_and_a_warning(small):
    answer = small.ask(MARFAN, narration=replace(DRY, budget=10))
    assert "Arachnodactyly" in answer.prompt and "Scoliosis" not in answer.prompt
    assert answer.warnings[0].endswith("tokens, not 10.")


def test_the_audience_and_language_shape_the_prompt(small):
    patient = small.ask(MARFAN, narration=replace(DRY, audience="patient")).prompt
    spanish = small.ask(MARFAN, narration=replace(DRY, language="es")).prompt
    assert '"Arachnodactyly"="Spider fingers"' in patient and "everyday words" in patient
    assert '"Arachnodactyly"="Aracnodactilia"' in spanish and "Write in Spanish." in spanish


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("Which drugs treat gout in elderly patients?", False),
        ("Can you tell me how FBN1 is related to type 2 diabetes?", False),
        ("Which of these binds imatinib? 1. CAD 2. ABL1", False),
        ("What treats gout in a 47-year-old?", True),
        ("62M with gout, what to give", True),
        ("My wife has gout, what treats it?", True),
        ("John Smith has gout. What treats it?", True),
        ("John Smith has gout, what treats it?", True),
        ("gout MRN 0042 treatment", True),
    ],
)
def test_a_question_about_a_person_reads_as_a_note(question, note):
    assert reads_as_note(question) is note
