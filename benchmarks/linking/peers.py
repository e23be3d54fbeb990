"""FastHPOCR and scispaCy's candidate generator, each in an environment of its own."""

from __future__ import annotations

import gzip
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.datasets import data_path, work_path
from benchmarks.linking import corpora
from benchmarks.measuring import peer_python


class Run(NamedTuple):
    """A peer's result for each input, and its time without loading."""

    results: list[Any]
    seconds: float


def _run(python: Path, peer: str, folder: Path, inputs: Sequence[str]) -> Run:
    command = [python, Path(__file__).with_name("peer_process.py"), peer, folder]
    return Run(**json.loads(subprocess.check_output(command, input=json.dumps(inputs), text=True)))


def fasthpocr(texts: Sequence[str]) -> Run:
    """The start, end and id of each concept in each text, with the release of HPO in `rare`."""
    folder = work_path("fasthpocr")
    if not (folder / "hp.index").exists():
        ontology = gzip.decompress(data_path("sources", "hp.obo.gz").read_bytes())
        (folder / "hp.obo").write_bytes(ontology)
    return _run(peer_python("fasthpocr", "FastHPOCR==0.1.4", "pronto"), "fasthpocr", folder, texts)


def scispacy(mentions: Sequence[str]) -> Run:
    """The best concept of MEDIC for each mention. Its index takes 17 minutes to build, once."""
    folder = work_path("scispacy-medic")
    if not (folder / "concepts.jsonl").exists():
        concepts = (
            {"concept_id": n.id, "canonical_name": n.name, "aliases": [s.text for s in n.synonyms]}
            for n in corpora.medic_nodes()
        )
        (folder / "concepts.jsonl").write_text("\n".join(map(json.dumps, concepts)))
    python = peer_python("scispacy", "scispacy==0.6.2", "scipy==1.10.1")
    return _run(python, "scispacy", folder, mentions)
