"""What a server takes for each verb: the request's options, as pydantic models.

Any other field is refused, so a client can name no file, model, LLM, corpus or Cypher.
"""

from __future__ import annotations

import threading
import warnings
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import (
    AliasChoices,
    Base64Bytes,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    create_model,
)

from kgrag import requests
from kgrag.core import mention, narration
from kgrag.core.options import Option, options_of
from kgrag.core.restriction import Restriction
from kgrag.formats.cases import parse_cases
from kgrag.formats.rows import cut
from kgrag.render.views.wording import without_hints

_CATCHING = threading.Lock()


class Strict(BaseModel):
    """An object with no fields but its own."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Patient(Strict):
    """What is known of the patient besides findings."""

    age: float | None = Field(None, ge=0, le=130, description="In years.")
    sex: Literal["female", "male"] | None = None
    medicines: tuple[str, ...] = ()
    allergies: tuple[str, ...] = ()
    reading_level: str | None = None
    circumstances: tuple[str, ...] = ()
    duration: float | None = Field(None, ge=0, description="Of the presenting illness, in days.")
    onset: Literal["sudden", "gradual"] | None = None
    episodic: bool | None = None
    pregnant: bool | None = None

    def record(self) -> mention.Profile:
        """The same, as the engine takes it."""
        return mention.Profile(**self.model_dump())


class Finding(Strict):
    """A finding that has been read already. The fields are a mention's, with the node as an id."""

    node: str
    status: mention.Status = "present"
    subject: mention.Subject = "patient"
    historical: bool = False
    score: float = Field(1.0, gt=0, le=1)
    start: int = Field(0, ge=0)
    end: int = Field(0, ge=0)
    text: str = ""


class Upload(Strict):
    """A file of patients: a note (text, HTML, RTF, DOCX or PDF), phenopackets or FHIR."""

    name: str = Field(description="The file's name, whose ending may say what it is.")
    content: Base64Bytes = Field(description="Its bytes, in Base64.")

    def cases(self) -> list[mention.Case]:
        """The patients. A doubt about the encoding goes to their warnings, and not to the log."""
        # Python keeps one record of warnings for all threads.
        with _CATCHING, warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UnicodeWarning)
            cases = parse_cases(self.content, self.name)
        doubts = dict.fromkeys(str(one.message) for one in caught if one.category is UnicodeWarning)
        advice = [without_hints(doubt) for doubt in doubts]
        return [replace(case, warnings=(*case.warnings, *advice)) for case in cases]


def fields_of(options: Iterable[Option]) -> dict[str, Any]:
    """The pydantic fields for those options that a client may set, by the options' names."""
    return {option.name: _field(option) for option in options if _is_open(option)}


def values_of(body: BaseModel, options: Iterable[Option]) -> dict[str, Any]:
    """What a body gives for some options, as their record takes it."""
    values = {each.name: getattr(body, each.name) for each in options if _is_open(each)}
    return {name: v.record() if isinstance(v, Patient) else v for name, v in values.items()}


def _is_open(option: Option) -> bool:
    return not (option.local or option.parts)


def _field(option: Option) -> tuple[Any, Any]:
    kind = Patient | None if option.type == mention.Profile | None else option.type
    if option.separators:

        def listed(value: Any) -> Any:
            return cut(value or "", option.separators) if isinstance(value, str | None) else value

        kind = Annotated[tuple[str, ...], BeforeValidator(listed)]
    return kind, Field(
        ... if option.required else option.default,
        validation_alias=AliasChoices(*option.keys),
        description=option.help,
        ge=option.least,
        le=option.most,
        pattern=option.pattern,
        examples=[option.example] if option.example else None,
    )


def _extra(kind: Any, description: str, default: Any = None, **rules: Any) -> tuple[Any, Any]:
    return kind, Field(default, description=description, **rules)


_RESTRICTED = fields_of(options_of(Restriction))
_DOCUMENTS = {
    "record": _extra(
        dict[str, Any] | list[dict[str, Any]] | None,
        "In place of `text`: phenopackets or FHIR resources. Of several patients, `id` chooses.",
    ),
    "upload": _extra(Upload | None, "In place of `text` or `record`: a file."),
}
# A record or a file may stand in its place.
_LINKED = options_of(requests.Link)[0]
_USE_LLM = _extra(bool, "Set to false to do without the server's LLM, if it has one.", True)
# The narration's `language` is kept apart from a note's.
WORDING = {f"wording_{name}": field for name, field in fields_of(narration.WORDING).items()}
_WORDED = _RESTRICTED | WORDING | {"use_llm": _USE_LLM}
_EXTRAS: dict[type[requests.Request[Any]], dict[str, Any]] = {
    requests.Ask: {
        **_WORDED,
        "show": _extra(
            Literal["plan", "cypher", "prompt"] | None,
            "Add the key `cypher`; or add `prompt`, and call no LLM.",
        ),
    },
    requests.Diagnose: {
        **_WORDED,
        **_DOCUMENTS,
        "findings": _extra(
            list[Finding] | None,
            "An earlier result's findings, corrected. They replace the text's.",
        ),
        "show": _extra(
            Literal["prompt", "phenopacket"] | None,
            "Add the key `prompt`, and call no LLM; or give a GA4GH phenopacket.",
        ),
    },
    requests.Link: {
        "text": _field(replace(_LINKED, required=False, default=None, type=str | None)),
        **_DOCUMENTS,
        "use_llm": _USE_LLM,
    },
    requests.Paths: {
        **_RESTRICTED,
        "max_hops": _extra(
            int | None, "The longest path. Default: 3, or the server's limit if lower.", ge=1
        ),
    },
    requests.Verify: _RESTRICTED,
    requests.Search: _RESTRICTED,
    requests.Complete: {},
    requests.Neighbours: _RESTRICTED,
}


def _body(kind: type[requests.Request[Any]]) -> type[BaseModel]:
    fields = fields_of(options_of(kind)) | _EXTRAS[kind]
    fields["id"] = _extra(str | int | None, "Given back with the result, as in a batch.")
    fields["view"] = _extra(bool, "Add the key `view`: the marks and words of the page.", False)
    fields["hints"] = _extra(bool, "Set to false for no advice about the command line.", True)
    return create_model(f"{kind.__name__}Request", __base__=Strict, __doc__=kind.__doc__, **fields)


BODIES = {kind: _body(kind) for kind in _EXTRAS}
"""The body of each route: its request's options, and what only HTTP has."""
