import json
import signal
import subprocess
import sys

import pytest

from kgrag import Engine, InputError, KgragError
from kgrag.core import seals
from kgrag.ingest import indexing
from kgrag.search.corpus import Corpus
from kgrag.search.registry import corpus_folder
from tests.conftest import ROOT

GOUT, COLD = "Gout hurts the big toe.", "A cold makes the nose run."


def held(corpus):
    return {document.id: document.text for document in Corpus(corpus).documents()}


def edit_manifest(corpus, **changes):
    file = corpus_folder(corpus) / "corpus.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))
    seals.write(corpus_folder(corpus))


def test_only_what_has_changed_is_embedded(rare, corpus, tmp_path):
    paragraphs = [f"Paragraph {number} is about rest. " * 20 for number in range(6)]
    file = tmp_path / "long.txt"
    file.write_text("\n\n".join(paragraphs))
    assert Engine.index(file, name=corpus).embedded == 6
    assert Engine.index(file, name=corpus).embedded == 0
    assert "toe" not in rare.search("gout", corpus=corpus).evidence[0].text
    paragraphs[1] += GOUT
    file.write_text("\n\n".join(paragraphs))
    assert Engine.index(file, name=corpus).embedded == 1
    assert GOUT in rare.search("gout", corpus=corpus).evidence[0].text


KILLED_AFTER_ONE_BATCH = """
import os, signal, sys, kgrag
from contextlib import nullcontext
from kgrag.core import progress

def display(description, total):
    kill = lambda amount: os.kill(os.getpid(), signal.SIGKILL)
    return nullcontext(kill if description.startswith("Embedding") else lambda amount: None)

with progress.displayed(display):
    kgrag.Engine.index(sys.argv[1], name=sys.argv[2])
"""


def test_a_killed_run_leaves_the_earlier_corpus_and_is_resumed(corpus, documents_file):
    Engine.index(documents_file(gout=GOUT), name=corpus)
    file = documents_file(**{f"d{number}": f"Fever on day {number}." for number in range(50)})
    command = [sys.executable, "-c", KILLED_AFTER_ONE_BATCH, file, corpus]
    assert subprocess.run(command, cwd=ROOT, check=False).returncode == -signal.SIGKILL
    assert held(corpus) == {"gout": GOUT}
    resumed = Engine.index(file, name=corpus)
    assert (resumed.passages, resumed.embedded) == (50, 50 - 32)
    assert not list(corpus_folder(corpus).parent.glob(f".{corpus}.*journal"))


def test_unreadable_documents_are_named_and_the_rest_go_on(cli, corpus, tmp_path):
    contents = {"good.txt": GOUT.encode(), "empty.md": b"", "broken.pdf": b"%PDF-1.4 broken"}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    outcome = cli("index", *(tmp_path / name for name in contents), "--name", corpus)
    assert (outcome.code, [*held(corpus).values()]) == (0, [GOUT])
    assert "empty.md" in outcome.err
    assert "broken.pdf" in outcome.err
    assert "Embedding 1 passage" in outcome.err


def test_with_nothing_readable_the_earlier_corpus_stays(cli, corpus, documents_file, tmp_path):
    Engine.index(documents_file(gout=GOUT), name=corpus)
    assert cli("index", tmp_path / "absent.txt", "--name", corpus).code == 2
    assert held(corpus) == {"gout": GOUT}


def test_a_file_that_has_become_unreadable_keeps_its_documents(corpus, documents_file):
    files = documents_file("a.jsonl", gout=GOUT), documents_file("b.jsonl", cold=COLD)
    Engine.index(*files, name=corpus)
    files[0].write_bytes(b"\x00\x01\x02")
    result = Engine.index(*files, name=corpus)
    assert held(corpus) == {"gout": GOUT, "cold": COLD}
    assert "Kept as indexed before" in result.warnings[-1]


def test_files_that_are_not_given_again_leave_with_a_warning_unless_adding(corpus, documents_file):
    first, second = documents_file("a.jsonl", gout=GOUT), documents_file("b.jsonl", cold=COLD)
    Engine.index(first, name=corpus)
    assert Engine.index(second, name=corpus, add=True).documents == 2
    assert str(first) in Engine.index(second, name=corpus).warnings[0]
    assert held(corpus) == {"cold": COLD}


def test_a_document_with_only_a_title_or_only_stop_words_is_indexed(rare, corpus, tmp_path):
    (tmp_path / "rows.csv").write_text("id,title,text\n1,Gout in cats,\n2,,It is.\n")
    assert Engine.index(tmp_path / "rows.csv", name=corpus).passages == 2
    assert rare.search("gout", corpus=corpus).evidence[0].text == "Gout in cats"


def test_another_encoder_is_refused_until_a_rebuild(rare, corpus, documents_file):
    file, other = documents_file(gout=GOUT), "Xenova/all-MiniLM-L6-v2"
    Engine.index(file, name=corpus)
    with pytest.raises(InputError, match="--rebuild"):
        Engine.index(file, name=corpus, encoder=other)
    with pytest.raises(InputError, match="cannot be compared"):
        rare.search("gout", corpus=corpus, encoder=other)
    rebuilt = Engine.index(file, name=corpus, encoder=other, rebuild=True)
    assert (rebuilt.encoder, rebuilt.embedded) == (other, 1)


def test_another_model_under_the_same_name_is_refused(rare, corpus, documents_file):
    Engine.index(documents_file(gout=GOUT), name=corpus)
    edit_manifest(corpus, probe=Corpus(corpus).manifest.probe[::-1])
    with pytest.raises(InputError, match="cannot be compared"):
        rare.search("gout", corpus=corpus)


def test_a_newer_format_is_refused(corpus, documents_file):
    Engine.index(documents_file(gout=GOUT), name=corpus)
    edit_manifest(corpus, format=99)
    with pytest.raises(KgragError, match="format 99"):
        Corpus(corpus)


def test_damage_to_any_file_is_reported_with_its_remedy(corpus, documents_file):
    Engine.index(documents_file(gout=GOUT), name=corpus)
    for file in filter(lambda path: path.is_file(), corpus_folder(corpus).rglob("*")):
        whole = file.read_bytes()
        file.write_bytes(whole[: len(whole) // 2])
        with pytest.raises(KgragError, match=r"damaged.*--rebuild"):
            Corpus(corpus)
        file.write_bytes(whole)


def test_with_no_encoder_words_are_indexed_and_vectors_come_later(
    rare, corpus, documents_file, monkeypatch
):
    file = documents_file(gout=GOUT, cold=COLD)
    with monkeypatch.context() as patch:
        patch.setattr(indexing, "load_encoder", lambda name: None)
        assert Engine.index(file, name=corpus).encoder is None
    assert rare.search("nose", corpus=corpus).evidence[0].document == "cold"
    assert Engine.index(file, name=corpus).embedded == 2
