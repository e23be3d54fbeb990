from typing import get_args, get_origin, get_type_hints, is_typeddict

import pytest
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from kgrag.core.facts import Node, Synonym
from kgrag.link.clinical.course import CourseRules
from kgrag.link.clinical.measurements import Measure
from kgrag.link.clinical.phrasing import DescriptionRules
from kgrag.link.clinical.shorthand import ShorthandRules
from kgrag.link.clinical.statements import StatementRule
from kgrag.text.language import load_language


def declared(shape):
    """The same shape as pydantic takes it before Python 3.12."""
    if is_typeddict(shape):
        hints = {
            key: declared(hint) for key, hint in get_type_hints(shape, include_extras=True).items()
        }
        return TypedDict(shape.__name__, hints, total=shape.__total__)
    if get_origin(shape) in (list, dict):
        return get_origin(shape)[tuple(map(declared, get_args(shape)))]
    return shape


@pytest.mark.parametrize(
    ("file", "shape"),
    [
        ("course", CourseRules),
        ("descriptions", DescriptionRules),
        ("shorthand", ShorthandRules),
        ("statements", list[StatementRule]),
        ("measurements", list[Measure]),
    ],
)
def test_a_file_of_rules_has_its_declared_shape(file, shape):
    data = load_language().data(file)
    data = data["measures"] if file == "measurements" else data
    assert TypeAdapter(declared(shape)).validate_python(data) == data


@pytest.fixture(scope="module")
def awkward(linker_on):
    def drug(id, name, brand):
        return Node(id, name, "drug", synonyms=(Synonym(brand, "brand"),))

    synonyms = (Synonym("face"), Synonym("marrow failure", "related"))
    return linker_on(
        [
            drug("DrugBank:DB00843", "Donepezil", "Aricept"),
            drug("DrugBank:DB00962", "Zaleplon", "Sonata"),
            drug("DrugBank:DB00367", "Levonorgestrel", "Plan B"),
            Node("D:1", "Fanconi anemia complementation group E", "disease", synonyms=synonyms),
            Node("G:1", "PSMB8", "gene", synonyms=(Synonym("LMP7", "abbreviation"),)),
            Node("G:2", "OTC", "gene"),
        ]
    )


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("She takes aricept and Sonata.", ["Donepezil", "Zaleplon"]),
        ("He plays a sonata, and has a plan b.", []),
        ("Her face is round. LMP 7 weeks ago. Takes otc remedies.", []),
    ],
)
def test_an_everyday_word_is_no_brand_disease_or_gene(awkward, text, names):
    assert [mention.node.name for mention in awkward.read(text).mentions] == names


def test_an_id_without_its_prefix_finds_its_node(awkward):
    assert awkward.resolve("DB00843").name == "Donepezil"


def test_a_related_synonym_scores_less_than_an_exact_one(awkward):
    [match] = awkward.lookup("marrow failure")
    assert match.score <= 0.8
    assert match.reasons[0].startswith("related synonym")
    assert all(mention.score <= 0.8 for mention in awkward.read("marrow failure").mentions)
