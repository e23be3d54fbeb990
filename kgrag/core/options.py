"""How a record's field is offered to users: as a flag, a field of a row or body, and an argument.

A field is annotated once, as `Annotated[int, Option("How many.", "N", least=1)]`. The command line
and the servers build what they offer from `options_of`.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from kgrag.core.errors import InputError


@dataclass(frozen=True, slots=True)
class Option:
    """What a user is told of one field, and what it may hold.

    Attributes:
        flag: Its flag, if that is not its name with dashes.
        keys: Its names in a row or a body, if not its own. Any of them will do.
        least, most: The bounds of a number.
        pattern: What a server lets a text be.
        example: A value for the documentation of the HTTP API to show.
        separators: It is a list. Given as one text, it is cut at these characters.
        argument: It is what the request is about, so the command takes it without a flag.
        required: A row or a body must have it.
        per_row: A row of a batch may have it.
        local: It names a model or a corpus, or lets text leave. A server's clients cannot set it.
        parts: It is a record of the class `type`, and these of its fields are offered.
        type: What is taken outside Python. By default, the field's own type.
    """

    help: str
    metavar: str | None = None
    flag: str = ""
    keys: tuple[str, ...] = ()
    least: int | None = None
    most: int | None = None
    pattern: str | None = None
    example: str | None = None
    separators: str = ""
    argument: bool = False
    required: bool = False
    per_row: bool = False
    local: bool = False
    parts: tuple[Option, ...] = ()
    panel: str | None = None
    type: Any = None
    name: str = ""
    default: Any = None

    @property
    def choices(self) -> tuple[str, ...]:
        """The words that it may be, if it is one of a few."""
        kinds = (kind for kind in (self.type, *get_args(self.type)) if get_origin(kind) is Literal)
        return tuple(word for kind in kinds for word in get_args(kind))

    def checked(self, value: Any) -> Any:
        """The value, with a list as a tuple. One that it may not hold is an `InputError`."""
        if self.separators:
            return self._listed(() if value is None else value)
        if value is None:
            return None
        if (choices := self.choices) and value not in choices:
            listed = f"{', '.join(choices[:-1])} or {choices[-1]}"
            raise InputError(f"No {self.name} {value!r}. Choose {listed}.")
        if self.least is not None and not self.least <= value <= (self.most or value):
            bound = f"to {self.most}" if self.most else "or more"
            raise InputError(f"Expected {self.name} {self.least} {bound}, not {value}.")
        return value

    def _listed(self, value: Any) -> tuple[str, ...]:
        if isinstance(value, Iterable) and not isinstance(value, str):
            items = tuple(value)
            if all(isinstance(item, str) for item in items):
                return items
        raise InputError(f"{self.name} must be a list of ids or names, not {value!r}.")


def options_of(record: Any) -> tuple[Option, ...]:
    """The annotated fields of a dataclass, each with its name, type and default filled in."""
    return _options(record)


@cache
def _options(record: Any) -> tuple[Option, ...]:
    hints = get_type_hints(record, include_extras=True)
    options = []
    for field in fields(record):
        if get_origin(hints[field.name]) is Annotated:
            kind, option = get_args(hints[field.name])
            filled = replace(
                option,
                name=field.name,
                type=option.type or kind,
                default=field.default,
                keys=option.keys or (field.name,),
            )
            options.append(filled)
    return tuple(options)


def check_options(record: Any) -> None:
    """Check a frozen dataclass's annotated fields, from its `__post_init__`."""
    for option in options_of(record.__class__):
        object.__setattr__(record, option.name, option.checked(getattr(record, option.name)))
