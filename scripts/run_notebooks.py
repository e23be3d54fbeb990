"""Run notebooks and save their outputs, without what differs from one run to the next.

python scripts/run_notebooks.py notebooks/*.ipynb
"""

from __future__ import annotations

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient


def execute(notebook: nbformat.NotebookNode, folder: Path) -> None:
    """Run every cell in this Python, in the folder."""
    resources = {"metadata": {"path": str(folder)}}
    NotebookClient(notebook, timeout=600, record_timing=False, resources=resources).execute()


def tidy(notebook: nbformat.NotebookNode) -> None:
    """Drop versions, warnings, which name local files, and the plain form of what is drawn."""
    notebook.metadata.language_info = {"name": "python"}
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
        for output in cell.outputs:
            if "text/html" in output.get("data", ()):
                del output.data["text/plain"]


def main() -> None:
    for file in map(Path, sys.argv[1:]):
        notebook = nbformat.read(file, as_version=4)
        execute(notebook, file.parent)
        tidy(notebook)
        nbformat.write(notebook, file)


if __name__ == "__main__":
    main()
