import json

import pytest

from kgrag.core import limits
from kgrag.core.errors import InputError
from kgrag.io.nested import parse_json, read_yaml


@pytest.fixture
def read(tmp_path):
    def run(text):
        (tmp_path / "f.yaml").write_text(text)
        return read_yaml(tmp_path / "f.yaml")

    return run


def nested(depth):
    return '{"a": ' * (depth - 1) + '["[[["]' + "}" * (depth - 1)


def test_json_and_yaml_may_be_nested_up_to_the_limit(read):
    text = nested(limits.NESTING)
    assert parse_json(text) == read(text) == json.loads(text)


@pytest.mark.parametrize("depth", [limits.NESTING + 1, 100_000])
def test_deeper_nesting_is_refused(read, depth):
    with pytest.raises(ValueError, match="nested more than 100 levels"):
        parse_json(nested(depth))
    with pytest.raises(InputError, match=r"line 1: .*nested more than 100 levels"):
        read(nested(depth))


def test_wide_json_is_not_taken_for_deep():
    value = [{"a": [number]} for number in range(1000)]
    assert parse_json(json.dumps(value)) == value
    assert parse_json(json.dumps("[" * 1000)) == "[" * 1000


def test_aliases_and_merge_keys_work(read):
    assert read("a: &x {k: v}\nb: {<<: *x, m: n}")["b"] == {"k": "v", "m": "n"}


def chain(length, width):
    lines = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]" for n in range(1, length))
    return "\n".join(["a0: &a0 x", *lines])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (chain(30, 9), "with its aliases it has over 2,000,000 characters"),
        (chain(300, 1), "nested more than"),
        ("a: &a [*a]", r"the alias \*a stands for nothing"),
        ("a: !!bool maybe", "begins with '!'"),
        ("a: !!python/name:os.getcwd", "begins with '!'"),
        ("a: x\n" + "#" * limits.YAML, "larger than 2 MB"),
    ],
    ids=["wide aliases", "deep aliases", "a loop", "a type", "code", "size"],
)
def test_yaml_that_would_outgrow_its_file_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_yaml_copied_from_a_web_page_is_read(read):
    assert read("a:\n\xa0\xa0b:\xa0c") == {"a": {"b": "c"}}


def test_versions_dates_and_names_stay_text(read):
    assert read("v: 1.10\nd: 2024-02-30\nON: true") == {"v": "1.10", "d": "2024-02-30", "ON": True}
