"""A tiny KGRAG_HOME from each release: a graph, a corpus and weights.

Everything in it is invented. The weights are those that the release shipped, filed as trained ones.
"""

import io
import json
import shutil
import zipfile
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from pathlib import Path

import kgrag
from kgrag.cli.app import main
from kgrag.core import seals, settings
from kgrag.rank import weights

FOLDER = Path(__file__).parent
CURRENT = FOLDER / f"home-{kgrag.__version__}.zip"
NAME = "tiny"

_NODES = """id,name,type,synonyms,xrefs,description
D:1,glimmer pox,disease,shining sickness,X:1,An invented disease.
D:2,damp fever,disease,,,
P:1,skin sign,phenotype,,,
P:2,glowing skin,phenotype,,,
P:3,cold feet,phenotype,,,
G:1,GLM1,gene,,,
C:1,zorbamab,drug,,,
C:2,quellatin,drug,,,
"""
_EDGES = """subject,predicate,object,provenance,pmid,frequency,negated,year
D:1,has_phenotype,P:2,Cohort A,1,4/5,,2020
D:1,has_phenotype,P:3,Cohort A,1,,true,2020
D:2,has_phenotype,P:3,Cohort A,,,,
P:2,subclass_of,P:1,Cohort A,,,,
G:1,gene_associated_with_condition,D:1,Cohort A,,,,
C:1,treats,D:1,Trial B,2,,,2021
C:1,binds,G:1,Trial B,,,,
C:2,binds,G:1,Trial B,,,,
"""
_RECIPE = """sources:
  nodes: {file: nodes.csv, date: 2025-01-01}
  edges: {file: edges.csv, date: 2025-01-01, licence: CC0 1.0}
"""
_TEXTS = {
    "pox": "Glimmer pox makes the skin glow in the dark. It passes within a week.",
    "fever": "Damp fever comes from wet cellars, and chills the feet.",
}


def run(*arguments):
    """What a command prints on standard output."""
    with (
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
        suppress(SystemExit),
    ):
        main([str(argument) for argument in arguments])
    assert "Error" not in err.getvalue(), err.getvalue()
    return out.getvalue()


def make():
    """Fill the empty KGRAG_HOME with this version's own formats, and pack it."""
    home = settings.home()
    lines = [json.dumps({"id": id, "text": text}) + "\n" for id, text in _TEXTS.items()]
    sources = {"nodes.csv": _NODES, "edges.csv": _EDGES, "recipe.yaml": _RECIPE}
    for name, text in (sources | {"rows.jsonl": "".join(lines)}).items():
        (home / name).write_text(text, encoding="utf-8")
    with chdir(home):
        run("build", "recipe.yaml", "--name", NAME)
        run("index", "rows.jsonl", "--name", NAME)
    for task in ("paths", "diagnosis"):
        seals.write(shutil.copytree(weights.SHIPPED / task, home / "weights" / NAME / task))
    with zipfile.ZipFile(CURRENT, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(home.rglob("*")):
            if file.is_file() and "derived" not in file.parts and file.suffix != ".lock":
                archive.write(file, file.relative_to(home))


def unpack(archive):
    """Fill the empty KGRAG_HOME from an archive."""
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(settings.home())
