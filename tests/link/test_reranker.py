import numpy as np
import pytest

from kgrag import InputError
from kgrag.core import seals
from kgrag.core.facts import Node
from kgrag.text.encoder import DEFAULT_ENCODER, load_encoder

NODES = [
    Node(f"P:{n}", name, "phenotype") for n, name in enumerate(["Enlarged liver", "Fever", "Cough"])
]


@pytest.fixture(autouse=True)
def encoder():
    return load_encoder() or pytest.skip("needs the default encoder from huggingface.co")


def test_a_texts_vector_does_not_depend_on_its_batch(encoder):
    together = encoder.encode(["big liver", "a much longer text about a cough", "large liver"])
    assert np.allclose(together[0], encoder.encode(["big liver"])[0], atol=1e-6)
    assert together[0] @ together[2] > together[0] @ together[1]


def test_a_named_encoder_is_consulted_and_its_vectors_are_shared(linker_on, empty_home):
    text = "The liver is big."
    first = linker_on(NODES)
    [plain], [helped] = (
        first.read(text, encoder=name).mentions for name in (None, DEFAULT_ENCODER)
    )
    assert plain.node == helped.node == NODES[0]
    assert plain.score != helped.score
    cached = sorted(empty_home.glob("vectors/**/*.npy"))
    assert linker_on(NODES, encoder=DEFAULT_ENCODER).read(text).mentions == (helped,)
    assert sorted(empty_home.glob("vectors/**/*.npy")) == cached != []


def test_an_index_made_with_another_encoder_is_refused_naming_both(linker_on):
    with pytest.raises(InputError, match=r"'some/SapBERT'.*'other/MedCPT'"):
        linker_on(NODES, encoder="some/SapBERT").read("fever", encoder="other/MedCPT")


def test_vectors_of_an_earlier_model_of_the_same_name_are_refused(linker_on, empty_home):
    linker_on(NODES).read("fever", encoder=DEFAULT_ENCODER)
    [probe] = empty_home.glob("vectors/*/probe/vectors.npy")
    np.save(probe, np.ones((1, 768), np.int16))
    seals.write(probe.parent)
    with pytest.raises(InputError, match=r"768 numbers.*384 numbers"):
        linker_on(NODES).read("fever", encoder=DEFAULT_ENCODER)


def test_a_missing_encoder_warns_once_or_is_an_error_if_it_was_named(linker_on, tmp_path, caplog):
    assert load_encoder(str(tmp_path)) is load_encoder(str(tmp_path)) is None
    assert caplog.text.count("spelling alone") == 1
    with pytest.raises(InputError, match="could not be found"):
        linker_on(NODES).read("fever", encoder=str(tmp_path))
