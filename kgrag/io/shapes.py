"""Shapes of users' YAML, declared in pydantic, with a plain error for each slip."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from kgrag.core.errors import InputError
from kgrag.io.nested import check_keys

_T = TypeVar("_T")
_S = TypeVar("_S", bound="Shape")
_EXPECTED = {
    "dict_type": "a mapping of 'key: value' lines",
    "model_type": "a mapping of 'key: value' lines",
    "list_type": "a list",
    "tuple_type": "a list",
    "string_type": "text",
    "bool_type": "true or false",
}
_LONGEST_QUOTE = 200

Several: TypeAlias = Annotated[
    tuple[_T, ...], BeforeValidator(lambda given: given if isinstance(given, list) else [given])
]
"""A list, or one item without its brackets."""


class Shape(BaseModel):
    """A mapping with known keys. A key that is given no value counts as left out."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _given(cls, entry: Any) -> Any:
        entry = cls.in_full(entry)
        if not isinstance(entry, dict):
            return entry
        if cls.model_config.get("extra") == "forbid":
            known = [field.alias or name for name, field in cls.model_fields.items()]
            try:
                check_keys(entry, known, "")
            except InputError as error:
                raise ValueError(str(error).removeprefix(": ")) from None
        return {key: value for key, value in entry.items() if value is not None}

    @classmethod
    def in_full(cls, entry: Any) -> Any:
        """The mapping that a short form stands for."""
        return entry


def checked(shape: type[_S], entry: Any, place: object, what: str, *, inner: bool = False) -> _S:
    """The entry in its shape. `what` names it in errors; an `inner` one is a part of its file."""
    try:
        return shape.model_validate(entry)
    except ValidationError as error:
        raise InputError(f"{place}: {_cause(error.errors()[0], what, inner)}") from None


def _cause(fault: Mapping[str, Any], what: str, inner: bool) -> str:
    keys = [f"entry {key + 1}" if isinstance(key, int) else repr(key) for key in fault["loc"]]
    keys = [what, *keys] if inner else keys
    named = " of ".join(reversed(keys)) or what
    found = repr(fault["input"])[:_LONGEST_QUOTE]
    if fault["type"] == "missing":
        return f"{named} is missing. Add it."
    if fault["type"] in _EXPECTED:
        return f"{named} must be {_EXPECTED[fault['type']]}, not {found}."
    if fault["type"] == "value_error":
        return f"in {named}: {fault['ctx']['error']}" if keys else str(fault["ctx"]["error"])
    return f"{named} {fault['msg'].replace('Input should', 'must')}, not {found}."
