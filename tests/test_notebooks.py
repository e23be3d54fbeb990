"""The notebooks run, and what their prose says is what their cells find.

After a change that moves their figures: python scripts/run_notebooks.py notebooks/*.ipynb
"""

import re
from pathlib import Path

import nbformat
import pytest

from scripts.run_notebooks import execute

ROOT = Path(__file__).resolve().parent.parent
CLAIMS = {
    "diagnosis": """
assert result.candidates[0].node.name == "Marfan syndrome"
assert others.set_index("name").subject["Aortic dissection"] == "family"
assert others.set_index("name").status["Hyperhomocystinemia"] == "absent"
assert all(abs(a - b.score) < 0.01 for a, b in zip(parts.sum(), result.candidates))
leading = [name for name in parts.index if name[0] != "("][:2]
assert set(leading) == {"Ectopia lentis", "Spontaneous pneumothorax"}
assert (parts.iloc[:, 1] > parts.iloc[:, 0]).sum() >= 3
right = cases.groupby("visit").right.mean()
assert right["clinic"] > 0.6 and right["referral"] < 0.35
good, bad = cases[cases.right == 1].probability, cases[cases.right < 1].probability
assert good.median() > bad.median() and good.min() < bad.max()
""",
    "questions": """
assert len(answer.entities) > 3
assert [name[:14] for name in grid.index[grid.thromboembolism]] == ["Homocystinuria"]
twice = grid[grid.index.str.contains("ontractural")]
assert len(twice) == len(twice.drop_duplicates()) == 2
assert replies.basis.fillna("").tolist() == ["recorded", "absent", ""]
assert replies.verdict.tolist()[:2] == [True, False] and replies.verdict.isna().iloc[2]
assert "contact sports" in engine.ask(question, corpus="example-leaflets").evidence[0].text
statuses = [claim.status for claim in checked.claims]
assert statuses == ["supported", "supported", "unsupported", "contradicted"]
""",
    "alzheimers": """
assert set(approved.origin[["Lecanemab", "Donanemab"]]) == {"mined"}
assert approved.label.str.contains("Alzheimer").all()
assert genes["causal"][:3] == ["APP", "PSEN1", "PSEN2"] and 150 < len(genes["associated"]) < 200
assert "APOE" in genes["risk"] and "APOE" in genes["associated, by GWAS"]
assert set(steps.origin) == {"drafted"} and steps.papers.str.contains("PMID").sum() >= 4
assert "ACHE" in how.text and how.edges[0].sources == ("DrugMechDB",)
assert {one.basis for one in predicted.answers} == {"inferred"}
assert (shares.sum(axis=1) - 1).abs().max() < 0.01
assert all("ACHE" in text for text in list(best.values())[:2])
assert not any("side effect" in text for text in best.values())
assert set(known.basis) == {"inferred"} and len(known) == 4 and "Lecanemab" not in set(known.name)
assert 1 < known["rank"].min() and (known["rank"] < len(screen) / 10).sum() == 3
assert 0.35 < known.set_index("name")["rank"]["Memantine"] / len(screen) < 0.65
""",
}


def read(name):
    return nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", as_version=4)


def plots(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", ()))
    return sum("image/png" in output.get("data", ()) for output in outputs)


@pytest.mark.parametrize("name", CLAIMS)
def test_a_notebook_runs_and_its_prose_is_true(name, request, monkeypatch, tmp_path):
    request.getfixturevalue("clinical" if name == "alzheimers" else "rare")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = read(name)
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS[name]))
    execute(notebook, ROOT / "notebooks")
    assert plots(notebook) == plots(read(name)) > 0


def test_the_saved_notebooks_are_small_and_name_no_local_folder():
    files = sorted((ROOT / "notebooks").glob("*.ipynb"))
    assert [file.stem for file in files] == sorted(CLAIMS)
    for file in files:
        text = file.read_text(encoding="utf-8")
        assert len(text) < 300_000
        assert str(ROOT) not in text
        assert not re.search(r"site-packages|/home/\w+/", text)
