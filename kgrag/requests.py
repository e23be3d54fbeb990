"""One record for each verb: its fields, with their defaults, help and checks.

To add an option, add a field here and a keyword to the verb's method in `engine.py`. The command
line, batches, `evaluate`, HTTP and MCP then offer it, since each is built from these records.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from kgrag.core import limits
from kgrag.core.answer import Answer
from kgrag.core.claim import Verification
from kgrag.core.diagnosis import Diagnosis, Setting
from kgrag.core.errors import InputError
from kgrag.core.mention import Case, Linking, Mention, Profile
from kgrag.core.narration import READING, WORDING, Narration
from kgrag.core.neighbourhood import Completions, Neighbourhood
from kgrag.core.options import Option, check_options, options_of
from kgrag.core.passage import Retrieval
from kgrag.core.ranking import Ranking
from kgrag.core.record import Record

if TYPE_CHECKING:
    from kgrag.formats.rows import Row

_Result = TypeVar("_Result", bound=Record)
# Names can hold commas, and ids cannot.
_IDS, _NAMES = "|;,", "|;"


def _subject(help: str, *keys: str, example: str | None, required: bool = True) -> Option:
    kind = str if required else str | None
    return Option(
        help, keys=keys, example=example, argument=True, required=required, per_row=True, type=kind
    )


Top = Annotated[int, Option("How many results to give.", "N", least=1)]
Corpus = Annotated[
    str | None, Option("Text to search, as `kgrag index` named it.", "NAME", local=True)
]
Rerank = Annotated[
    bool | str, Option("Re-order the best passages with a cross-encoder. Slower.", type=bool)
]
Types = Annotated[
    Sequence[str],
    Option("Only these types: phenotype, disease, gene, drug...", "TYPE", separators=_IDS),
]
Patient = Annotated[
    Profile | None,
    Option("Who the patient is: age, sex, medicines, allergies.", "FILE|'age=70; sex=f'"),
]
Wording = Annotated[Narration | None, Option("How to word it.", parts=WORDING, type=Narration)]


@dataclass(frozen=True)
class Request(Generic[_Result]):
    """A call of the method of `Engine` named `verb`. Its fields are that method's parameters.

    What it is about may be left out at first, and put in for each row by `from_row`.
    """

    verb: ClassVar[str]
    result: ClassVar[type[Record]]

    def __post_init__(self) -> None:
        check_options(self)

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        """The request with those of the values that are its fields."""
        return cls(**{each.name: values[each.name] for each in fields(cls) if each.name in values})

    @classmethod
    def columns(cls) -> tuple[str, ...]:
        """The columns of which a table of such requests must have one."""
        return tuple(key for option in options_of(cls) if option.argument for key in option.keys)

    def from_row(self, row: "Row") -> Self:
        """This request, about what a row gives."""
        given: dict[str, Any] = {}
        for option in (each for each in options_of(type(self)) if each.per_row):
            cells = (
                row.items(key, option.separators) if option.separators else row.text(key)
                for key in option.keys
            )
            if value := next(filter(None, cells), None):
                given[option.name] = value
            elif option.required:
                raise InputError(f"Row {row.number} has no {option.keys[0]!r}.")
        return replace(self, **given)

    def run(self, engine: Any) -> _Result:
        """What an `Engine` gives for this request."""
        result: _Result = getattr(engine, self.verb)(**vars(self))
        return result


@dataclass(frozen=True)
class _Typed(Request[_Result]):
    """A request whose list of types may be one word."""

    def __post_init__(self) -> None:
        if isinstance(word := vars(self)["type"], str):
            object.__setattr__(self, "type", word.split(",") if word else ())
        super().__post_init__()


@dataclass(frozen=True)
class Ask(Request[Answer]):
    """A question."""

    verb, result = "ask", Answer

    question: Annotated[
        str, _subject("In your own words.", example="Which genes cause Marfan syndrome?")
    ] = ""
    options: Annotated[
        Sequence[str],
        Option(
            "The options of a multiple-choice question.",
            "TEXT",
            flag="--option",
            separators=_NAMES,
            per_row=True,
        ),
    ] = ()
    top: Top = 10
    corpus: Corpus = None
    route: Annotated[
        str, Option("Where to look for the answer.", type=Literal["auto", "graph", "text", "both"])
    ] = "auto"
    rerank: Rerank = False
    profile: Patient = None
    narration: Wording = None


@dataclass(frozen=True)
class Diagnose(Request[Diagnosis]):
    """A patient: a note, the ids of findings, or both."""

    verb, result = "diagnose", Diagnosis

    text: Annotated[
        str | Case | None,
        _subject("The words of a note.", example="Tall, with ectopia lentis.", required=False),
    ] = None
    observed: Annotated[
        Sequence[str],
        Option("The ids of findings that the patient has.", "ID,ID", "--hpo", separators=_IDS),
    ] = ()
    excluded: Annotated[
        Sequence[str],
        Option(
            "The ids of findings looked for and not found.",
            "ID,ID",
            "--absent",
            keys=("excluded", "absent"),
            separators=_IDS,
        ),
    ] = ()
    findings: Sequence[Mention] | None = None
    age: Annotated[float | str | None, Option("In years, or as '18 months'.", "AGE")] = None
    sex: Annotated[str | None, Option("The patient's sex: female or male.", "female|male")] = None
    profile: Patient = None
    candidates: Annotated[
        Sequence[str],
        Option(
            "Choose only among these diseases: ids, names, CUIs or ICD-10-CM codes.",
            "A;B|FILE",
            keys=("options", "candidates"),
            separators=_NAMES,
            per_row=True,
        ),
    ] = ()
    genes: Annotated[
        Sequence[str],
        Option(
            "The patient's candidate genes, by symbol or id. They are ranked, with their diseases.",
            "SYMBOL,ID|FILE",
            separators=_IDS + " ",
            per_row=True,
        ),
    ] = ()
    setting: Annotated[
        Setting | None,
        Option("In a clinic, a rare disease counts by its prevalence. Default: literature."),
    ] = None
    problems: Annotated[bool, Option("List diseases that between them explain the case.")] = False
    mask_sections: Annotated[
        bool, Option("Hide the assessment, plan and diagnoses, which give the label.")
    ] = False
    language: Annotated[
        str,
        Option("The language of the note.", "CODE", "--note-language", keys=("note_language",)),
    ] = "en"
    top: Top = 10
    ranker: Annotated[
        str | None, Option("gnn or likelihood. Default: the one that suits the graph.", "NAME")
    ] = None
    consult: Annotated[
        bool | Narration,
        Option("The LLM proposes diagnoses too, and the graph scores them.", type=bool),
    ] = False
    narration: Wording = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.patient()
        if self.consult and (self.consulted is None or self.consulted.llm is None):
            raise InputError("Consulting needs an LLM, and none was named. Name one with --llm.")

    @property
    def consulted(self) -> Narration | None:
        """The settings of the LLM that is to propose diagnoses, if one is."""
        return self.narration if self.consult is True else self.consult or None

    def unworded(self) -> Self:
        """This request with no summary. An LLM that is to be consulted still is."""
        return replace(self, consult=self.consulted or False, narration=None)

    @classmethod
    def columns(cls) -> tuple[str, ...]:
        return "text", "observed", "excluded", "absent"

    def from_row(self, row: "Row") -> Self:
        """This request, about the patient in a row of a cohort. Its `text` may be a whole case."""
        from kgrag.formats.cohort.reading import case_of

        if isinstance(case := row.fields.get("text"), Case):
            return replace(self, text=case)
        case = case_of(row)
        warnings = tuple(dict.fromkeys([*case.warnings, *row.doubts()]))
        return replace(super().from_row(row), text=replace(case, warnings=warnings))

    def patient(self) -> Profile:
        """The profile, with `age` and `sex` in place of its own."""
        profile = self.profile or Profile()
        given = {"age": self.age, "sex": self.sex}
        if not (entries := [(name, str(v)) for name, v in given.items() if v is not None]):
            return profile
        from kgrag.formats.profile import profile_from

        try:
            return profile_from(entries).completed_by(profile)
        except InputError as error:
            read = " and ".join(f"the {name} {value!r}" for name, value in entries)
            raise InputError(
                f"Could not read {read}. Give 'age' in years or as '18 months', "
                "and 'sex' as female or male."
            ) from error

    def case(self) -> Case:
        """The patient, put together from all that was given."""
        from kgrag.formats.cases import assembled

        return assembled(
            self.text, self.observed, self.excluded, self.patient(), masked=self.mask_sections
        )


@dataclass(frozen=True)
class Link(_Typed[Linking]):
    """A text to find the graph's concepts in."""

    verb, result = "link", Linking

    text: Annotated[str | Case, _subject("The text.", example="She has seizures and no fever.")] = (
        ""
    )
    type: Types = ()
    language: Annotated[str, Option("The text's language.", "CODE")] = "en"
    nested: Annotated[bool, Option("Also give names that lie within longer ones.")] = False
    encoder: Annotated[
        str | None, Option("Also consult this transformer.", "MODEL", local=True)
    ] = None
    narration: Annotated[
        Narration | None, Option("An LLM that proposes phrases.", parts=READING, type=Narration)
    ] = None


@dataclass(frozen=True)
class Paths(Request[Ranking]):
    """Two nodes to join, or one to start from."""

    verb, result = "paths", Ranking

    source: Annotated[str, _subject("A node's name or id.", "from", example="FBN1")] = ""
    target: Annotated[
        str | None,
        _subject("Another. Without it, nodes are ranked.", "to", example=None, required=False),
    ] = None
    relation: Annotated[str | None, Option("A relation to predict, such as treats.", "R")] = None
    type: Annotated[str | None, Option("Only nodes of this type, such as drug.", "T")] = None
    intent: Annotated[
        str | None,
        Option("A mechanism leaves analogies out.", type=Literal["connection", "mechanism"] | None),
    ] = None
    reverse: Annotated[
        bool | None,
        Option("Predict edges to the node, or from it. Default: whichever fits its type."),
    ] = None
    via: Annotated[
        Sequence[str], Option("Pass only through nodes of these types.", "TYPE", separators=_IDS)
    ] = ()
    max_hops: Annotated[int, Option("The longest path.", "N", least=1, most=limits.HOPS)] = 3
    ranker: Annotated[
        str | None, Option("gnn, weights or dwpc. Default: the best in validation.", "NAME")
    ] = None
    top: Top = 10
    exhaustive: Annotated[bool, Option("Lift the edge budget, for screens.")] = False
    novel: Annotated[bool, Option("Leave out the answers that the graph records.")] = False


@dataclass(frozen=True)
class Verify(Request[Verification]):
    """A text whose claims are to be checked."""

    verb, result = "verify", Verification

    text: Annotated[
        str, _subject("The text to check.", example="FBN1 is associated with Marfan syndrome.")
    ] = ""
    strict: Annotated[bool, Option("Keep only the sentences that are supported.")] = False
    corpus: Corpus = None


@dataclass(frozen=True)
class Search(Request[Retrieval]):
    """Words to search a corpus for, or else the graph's own text."""

    verb, result = "search", Retrieval

    query: Annotated[
        str,
        _subject("In your own words.", "query", "question", "text", example="long thin fingers"),
    ] = ""
    corpus: Corpus = None
    top: Top = 10
    rerank: Rerank = False
    encoder: Annotated[
        str | None, Option("Refuse a corpus of any other encoder.", "MODEL", local=True)
    ] = None


@dataclass(frozen=True)
class Complete(_Typed[Completions]):
    """The start of a name."""

    verb, result = "complete", Completions

    text: Annotated[str, _subject("The letters so far.", example="marf")] = ""
    type: Types = ()
    top: Top = 10


@dataclass(frozen=True)
class Neighbours(_Typed[Neighbourhood]):
    """A node, and which of its neighbours to give."""

    verb, result = "neighbours", Neighbourhood

    name: Annotated[str, _subject("A node's name or id.", "node", example="Marfan syndrome")] = ""
    relation: Annotated[str | None, Option("Only edges of this relation.")] = None
    reverse: Annotated[bool | None, Option("Only edges to the node, or only from it.")] = None
    type: Types = ()
    matching: Annotated[str, Option("Only neighbours with these letters in their names.")] = ""
    top: Top = 10
    offset: Annotated[int, Option("How many of each group to skip.", least=0)] = 0


JOBS: Mapping[str, type[Request[Any]]] = {
    kind.verb: kind for kind in (Diagnose, Ask, Paths, Link, Verify, Search)
}
"""The verbs that have a command, run in batches, and can be evaluated."""
