import pytest

from kgrag import InputError, Profile
from kgrag.formats.profile import read_profile

PATIENT = Profile(70, "female", ("warfarin", "digoxin"), ("penicillin", "latex"), "grade 6")
YAML = """Age: 70 years
sex: F
medications: [warfarin, digoxin]
allergies: penicillin
allergies: latex
reading level: grade 6
"""


@pytest.mark.parametrize(
    "words",
    [
        "age=70; sex=f; medicines=warfarin, digoxin; allergies=penicillin, latex; "
        "reading_level=grade 6",
        "age=70,sex=woman,medicines=warfarin,digoxin,allergy=penicillin,allergy=latex,"
        "reading-level=grade 6",
        '{"age": 70, "sex": "female", "medicines": ["warfarin", "digoxin"], "circumstances": null,'
        ' "allergies": ["penicillin", "latex"], "readingLevel": "grade 6"}',
    ],
)
def test_a_profile_is_read_from_words(words):
    assert read_profile(words) == PATIENT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_loses_neither_of_two_lines_of_allergies(tmp_path, encoding):
    (tmp_path / "patient.yaml").write_text(YAML, encoding=encoding)
    assert read_profile(str(tmp_path / "patient.yaml")) == PATIENT


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("patient.json", "neither a file"),
        ("alergies=penicillin", "no field 'alergies'"),
        ("age=old", "age is 'old'"),
        ("age=7; age=70", "one value"),
        ("sex=x", "female or male"),
        ('{"allergies": [{"drug": "penicillin"}]}', "list of words"),
    ],
)
def test_a_profile_that_could_be_misread_is_refused(words, complaint):
    with pytest.raises(InputError, match=complaint):
        read_profile(words)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("age:\xa03,5\nsex: Female.", Profile(3.5, "female")),
        ('{"age": 7.05e1, "sex": "n/a"}', Profile(70.5)),
        ('{"circumstances": "\\ud83d\\ude00"}', Profile(circumstances=("😀",))),
    ],
)
def test_a_profile_as_other_programs_write_it(words, expected):
    assert read_profile(words) == expected


@pytest.mark.parametrize("words", ["age: " + "[" * 5000, "age: &a [*a]", "? {[a]: b}\n: c"])
def test_yaml_that_is_too_deep_or_odd_is_no_profile(words):
    with pytest.raises(InputError, match="a list of fields"):
        read_profile(words)
