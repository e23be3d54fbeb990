"""A full disk, a kill, a race or a damaged folder loses nothing, and is named for what it is."""

import json
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from unittest import mock

import pyarrow as pa
import pytest

import kgrag
from kgrag.core import seals, settings
from kgrag.core.errors import KgragError
from kgrag.rank import weights
from kgrag.search.corpus import Corpus
from kgrag.search.registry import corpus_folder
from tests.damage import DAMAGES, damaged

resource = pytest.importorskip("resource", reason="needs POSIX's limits and signals")

EARLIER = """subject,subject_type,predicate,object,object_type
zorbamab,drug,treats,glimmer pox,disease
glimmer pox,disease,has_phenotype,glowing skin,phenotype
"""
LATER = EARLIER + "".join(f"drug {n},drug,treats,glimmer pox,disease\n" for n in range(200))
QUESTION = "What treats glimmer pox?"


@pytest.fixture
def table(empty_home, tmp_path):
    """The graph `mine` is built. This is a larger table to build it from again."""
    (tmp_path / "edges.csv").write_text(EARLIER)
    kgrag.Engine.build(tmp_path / "edges.csv", name="mine")
    (tmp_path / "edges.csv").write_text(LATER)
    return tmp_path / "edges.csv"


@pytest.fixture
def trained(table):
    """A folder of weights that the graph `mine` uses."""
    folder = settings.home() / "weights" / "mine" / "paths"
    shutil.copytree(weights.SHIPPED / "paths", folder)
    seals.write(folder)
    return folder


@contextmanager
def room_for(size):
    """The system refuses to write past this size in any file, as it does on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    # Python would keep the cut bytecode of a module that is imported meanwhile.
    with mock.patch.object(sys, "dont_write_bytecode", True):
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_each_shortage(folder, work, sizes):
    before = contents(folder)
    for size in sizes:
        with pytest.raises(KgragError, match="free space"), room_for(size):
            work()
        assert contents(folder) == before
        assert [path for path in folder.parent.glob(f".{folder.name}.*") if path.is_dir()] == []


def test_a_full_disk_leaves_the_earlier_graph(table):
    folder = settings.graph_folder("mine")
    check_each_shortage(folder, lambda: kgrag.Engine.build(table, name="mine"), [0, 3000, 14_000])
    assert kgrag.Engine.build(table, name="mine").info().edges == 202


@pytest.mark.parametrize(
    ("failure", "code", "cause"),
    [
        (pa.ArrowInvalid("offset overflow while concatenating arrays"), 2, "has over 2 GB"),
        (MemoryError(), 1, "Out of memory"),
    ],
)
def test_a_graph_that_outgrows_the_store_or_the_machine_is_named(cli, table, failure, code, cause):
    with mock.patch("kgrag.graph.columns.conform", side_effect=failure):
        done = cli("build", table, "--name", "mine")
    assert (done.code, cause in done.err) == (code, True)
    assert kgrag.Engine.open("mine").info().edges == 2


def test_a_full_disk_never_leaves_half_an_index(table):
    """Its files are small, and so fail only when they are closed."""
    refused = 0
    for size in (0, 140, 300, 1000, 100_000):
        try:
            with room_for(size):
                kgrag.Engine.open("mine").diagnose(observed=["local:phenotype/glowing_skin"])
        except KgragError as error:
            assert "free space" in str(error)
            refused += 1
    (best,) = kgrag.Engine.open("mine").diagnose("She has glowing skin.").candidates
    assert (best.node.name, refused > 1) == ("glimmer pox", True)


def test_a_full_disk_leaves_the_earlier_corpus(corpus, documents_file):
    kgrag.Engine.index(documents_file(gout="Gout hurts the big toe."), name=corpus)
    later = documents_file(cold="A cold makes the nose run. " * 600)
    work = partial(kgrag.Engine.index, later, name=corpus)
    check_each_shortage(corpus_folder(corpus), work, [0, 5000, 17_000])
    assert work().documents == 1


@pytest.fixture
def save_weights(trained):
    """The last step of training, given a function that stands for the network's export."""
    pytest.importorskip("torch_geometric")
    from kgrag.paths.training.trainer import Trainer

    model = SimpleNamespace(to_record=dict)

    def save(export):
        trainer = SimpleNamespace(network=SimpleNamespace(export=export))
        Trainer.save(trainer, model, trained, {})

    return save


def test_a_full_disk_leaves_the_earlier_weights(trained, save_weights):
    check_each_shortage(trained, lambda: save_weights(lambda at: at.write_text("new")), [0, 20])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_while_weights_are_saved_leaves_the_earlier_ones(trained, save_weights):
    def export(file):
        file.write_text("half")
        os.kill(os.getpid(), signal.SIGKILL)

    before = contents(trained)
    training = multiprocessing.get_context("fork").Process(target=save_weights, args=[export])
    training.start()
    training.join()
    assert (training.exitcode, contents(trained)) == (-signal.SIGKILL, before)


def test_two_first_runs_at_once_both_succeed_and_build_once(table):
    script = (
        "import sys; from kgrag.ingest import recipes; from kgrag.cli.app import main\n"
        "load = recipes.load; recipes.load = lambda inputs: load([sys.argv[1]])\n"
        "main(['diagnose', '--hpo', 'local:phenotype/glowing_skin', '--json'])"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    runs = [subprocess.Popen([sys.executable, "-c", script, table], **pipes) for _ in range(2)]
    results, logs = zip(*(run.communicate() for run in runs), strict=True)
    assert [run.returncode for run in runs] == [0, 0], logs
    assert results[0] == results[1]
    assert json.loads(results[0])["candidates"][0]["node"]["name"] == "glimmer pox"
    assert ["".join(logs).count(work) for work in ("Writing rare", "Indexing diseases")] == [1, 1]


@pytest.mark.parametrize("command", [["info"], ["ask", QUESTION], ["paths", "zorbamab"]])
def test_a_command_names_a_damaged_graph_s_file(cli, table, command):
    DAMAGES["garbled"](settings.graph_folder("mine") / "entry_target.npy")
    done = cli(*command, "--graph", "mine")
    assert (done.code, done.out) == (1, "")
    assert "is damaged: entry_target.npy has been changed" in done.err


def test_a_damaged_graph_can_be_built_again(cli, table):
    DAMAGES["missing"](settings.graph_folder("mine") / "manifest.json")
    assert cli("build", table, "--name", "mine").code == cli("info", "mine", "--check").code == 0


@pytest.mark.parametrize("damage", ["missing", "garbled"])
def test_damaged_indexes_are_built_again_and_give_the_same_answer(table, damage):
    def results():
        engine = kgrag.Engine.open("mine")
        return engine.ask(QUESTION, route="graph"), engine.diagnose("She has glowing skin.")

    before = results()
    for index in (settings.graph_folder("mine") / "derived").glob("[!.]*"):
        DAMAGES[damage](max(index.glob("[!.]*"), key=lambda file: file.stat().st_size))
    assert results() == before


@pytest.mark.parametrize("damage", DAMAGES)
def test_damage_to_any_file_of_a_corpus_is_reported(corpus, documents_file, damage):
    kgrag.Engine.index(documents_file(gout="Gout hurts the big toe."), name=corpus)
    for file in filter(lambda path: path.is_file(), corpus_folder(corpus).rglob("[!.]*")):
        with damaged(file, damage), pytest.raises(KgragError, match="is damaged"):
            Corpus(corpus)


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("file", [weights.MODEL, weights.RECORD])
def test_damage_to_trained_weights_is_reported(cli, trained, file, damage):
    DAMAGES[damage](trained / file)
    done = cli("paths", "zorbamab", "--relation", "treats", "--graph", "mine")
    assert (done.code, done.out) == (1, "")
    assert f"are damaged: {file}" in done.err


def test_weights_of_a_later_format_are_named_as_such(cli, trained):
    (trained / weights.RECORD).write_text('{"format": 99}')
    assert "Upgrade kgrag" in cli("paths", "zorbamab", "--graph", "mine").err
