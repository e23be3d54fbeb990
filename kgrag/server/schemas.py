"""The JSON of each record as a type, for OpenAPI. It is derived from the records themselves."""

from __future__ import annotations

import dataclasses
import functools
import inspect
import operator
from collections.abc import Mapping
from types import GenericAlias, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, create_model

from kgrag.core.evidence import Evidence
from kgrag.core.passage import Passage
from kgrag.core.record import Record


class Failure(BaseModel):
    """Why a request was refused, and the name of the limit that it went past, if any."""

    error: str
    limit: str | None = None


@functools.cache
def model_of(record: Any) -> type[BaseModel]:
    """The model of what a class of `Record` gives in `to_dict`."""
    hints = get_type_hints(record)
    # A record with a `to_dict` of its own may leave out the fields that have defaults.
    sparse = record.to_dict is not Record.to_dict
    fields: dict[str, Any] = {
        name: (_json_type(hints[name]), _default(field) if sparse else ...)
        for name, field in record.__dataclass_fields__.items()
        if field.metadata.get("json", True)
    }
    return create_model(record.__name__, __doc__=inspect.getdoc(record), **fields)


def response_of(record: Any, **added: Any) -> type[BaseModel]:
    """A result's model, with the request's `id` and the keys that its `show` can add."""
    extra: dict[str, Any] = {
        name: (kind | None, None) for name, kind in {"id": str | int, **added}.items()
    }
    name, about = f"{record.__name__}Response", inspect.getdoc(record)
    return create_model(name, __base__=model_of(record), __doc__=about, **extra)


def _default(field: dataclasses.Field[Any]) -> Any:
    return ... if field.default is dataclasses.MISSING else field.default


def _json_type(hint: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is Evidence:
        return model_of(Passage) | model_of(Evidence)
    if origin is tuple:
        return GenericAlias(list, (_json_type(arguments[0]),))
    if origin is Mapping:
        return GenericAlias(dict, (str, _json_type(arguments[1])))
    if origin in (Union, UnionType):
        return functools.reduce(operator.or_, map(_json_type, arguments))
    return model_of(hint) if hasattr(hint, "to_dict") else hint
