"""What each route takes: the fields of a batch row, and the command's options.

Any other field is refused, so a request can name no file, model, LLM, corpus or Cypher.
"""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from kgrag.core import mention
from kgrag.core.errors import InputError
from kgrag.core.narration import Audience
from kgrag.core.restriction import Restriction
from kgrag.formats.cohort.reading import profile_of
from kgrag.formats.rows import Row


def _as_list(separators: str) -> BeforeValidator:
    """Take a list as a batch row does: as it is, or as text that is cut at the separators."""

    def cut(value: Any) -> Any:
        if value is None or isinstance(value, str):
            return Row(1, {"list": value}).items("list", separators)
        return value

    return BeforeValidator(cut)


Ids = Annotated[list[str], _as_list("|;,")]
Texts = Annotated[list[str], _as_list("|;")]
Top = Annotated[int, Field(ge=1, description="How many results to give.")]
Document = Annotated[
    dict[str, Any] | None,
    Field(description="A phenopacket or a FHIR resource. If it has several patients, give `id`."),
]


class Strict(BaseModel):
    """An object with no fields but its own."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Body(Strict):
    """What every request may have."""

    id: str | int | None = Field(None, description="Given back with the result, as in a batch.")


class Restricted(Body):
    """A request that may leave some evidence out."""

    until: int | None = Field(None, ge=1000, le=9999, description="Use no later evidence.")
    sources: Texts = Field([], description="Use only these sources' evidence.")
    curated_only: bool = Field(False, description="Leave out what was mined from text.")

    def restriction(self) -> Restriction:
        """The limits on evidence."""
        return Restriction(self.until, tuple(self.sources), self.curated_only)


class Patient(Strict):
    """What is known of the patient besides findings."""

    age: float | None = Field(None, ge=0, le=130, description="In years.")
    sex: Literal["female", "male"] | None = None
    medicines: tuple[str, ...] = ()
    allergies: tuple[str, ...] = ()
    reading_level: str | None = None
    circumstances: tuple[str, ...] = ()

    def record(self) -> mention.Profile:
        """The same, as the engine takes it."""
        return mention.Profile(**self.model_dump())


class Worded(Restricted):
    """A request whose result the server's LLM, if it has one, puts into words."""

    use_llm: bool = Field(True, description="Set to false for the graph's own wording.")
    audience: Audience = Field("clinician", description="Whom to write for.")
    language: str | None = Field(
        None, pattern=r"^[\w ()-]{1,40}$", description="The language for the LLM to write in."
    )
    strict: bool = Field(False, description="Leave out the sentences that are not supported.")
    profile: Patient | None = None


class AskRequest(Worded):
    """A question."""

    question: str = Field(examples=["Which genes are associated with Marfan syndrome?"])
    options: Texts = Field([], description="Options to choose from.")
    route: Literal["auto", "graph", "text", "both"] = "auto"
    rerank: bool = Field(False, description="Re-order the best passages with a cross-encoder.")
    show: Literal["plan", "cypher", "prompt"] | None = Field(
        None, description="Add the key `cypher`; or add `prompt`, and call no LLM."
    )
    top: Top = 10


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


class DiagnoseRequest(Worded):
    """A patient: a `text` or a `record`, and any findings."""

    text: str | None = Field(None, description="A note.", examples=["Tall, with ectopia lentis."])
    record: Document = None
    findings: list[Finding] | None = Field(
        None, description="An earlier result's findings, corrected. They replace the text's."
    )
    observed: Ids = Field([], description="The ids of findings that the patient has.")
    excluded: Ids = Field([], description="The ids of findings looked for and not found.")
    age: float | str | None = Field(None, description="In years, or as '18 months'.")
    sex: str | None = Field(None, description="female or male.")
    options: Texts = Field(
        [],
        validation_alias=AliasChoices("options", "candidates"),
        description="Choose only among these diseases: ids, names, CUIs or ICD-10-CM codes.",
    )
    problems: bool = Field(False, description="List diseases that between them explain the case.")
    mask_sections: bool = Field(False, description="Hide the assessment, plan and diagnoses.")
    note_language: str = "en"
    ranker: str | None = Field(None, description="gnn or likelihood.")
    show: Literal["prompt", "phenopacket"] | None = Field(
        None, description="Add the key `prompt`, and call no LLM; or give a GA4GH phenopacket."
    )
    top: Top = 10

    def demographics(self) -> mention.Profile:
        """The age and the sex, read as the command line reads them."""
        profile, doubts = profile_of(Row(1, {"age": self.age, "sex": self.sex}))
        if doubts:
            raise InputError("Give 'age' in years or as '18 months', and 'sex' as female or male.")
        return profile


class LinkRequest(Body):
    """A `text` or a `record` to find the graph's concepts in."""

    text: str | None = Field(None, examples=["She has seizures and no fever."])
    record: Document = None
    type: Ids = Field([], description="Only these types: phenotype, disease, gene, drug...")
    language: str = Field("en", description="The text's language.")
    nested: bool = Field(False, description="Also give names that lie within longer ones.")
    use_llm: bool = Field(True, description="Let the server's LLM, if any, propose phrases.")


class PathsRequest(Restricted):
    """Two nodes to join, or one to start from."""

    source: str = Field(alias="from", description="A node's name or id.", examples=["FBN1"])
    target: str | None = Field(None, alias="to", description="Without it, nodes are ranked.")
    relation: str | None = Field(None, description="A relation to predict, such as treats.")
    type: str | None = Field(None, description="Rank only nodes of this type.")
    intent: str | None = Field(None, description="connection or mechanism.")
    max_hops: int | None = Field(
        None, ge=1, description="The longest path. Default: 3, or the server's limit if lower."
    )
    ranker: str | None = Field(None, description="gnn, weights or dwpc.")
    novel: bool = Field(False, description="Leave out the answers that the graph records.")
    exhaustive: bool = Field(False, description="Lift the edge budget.")
    top: Top = 10


class VerifyRequest(Restricted):
    """A text whose claims are to be checked."""

    text: str = Field(examples=["FBN1 is associated with Marfan syndrome."])
    strict: bool = Field(False, description="Keep only the sentences that the graph supports.")


class SearchRequest(Restricted):
    """Words to search the server's corpus for, or else the graph's own text."""

    query: str = Field(
        validation_alias=AliasChoices("query", "question", "text"), examples=["long thin fingers"]
    )
    rerank: bool = Field(False, description="Re-order the best passages with a cross-encoder.")
    top: Top = 10


class CompleteRequest(Body):
    """The start of a name."""

    text: str = Field(examples=["marf"])
    type: Ids = Field([], description="Only nodes of these types.")
    top: Top = 10


class NeighboursRequest(Restricted):
    """A node, and which of its neighbours to give."""

    node: str = Field(description="A name or an id.", examples=["Marfan syndrome"])
    relation: str | None = None
    reverse: bool | None = Field(None, description="Only edges to the node, or only from it.")
    type: Ids = Field([], description="Only neighbours of these types.")
    matching: str = Field("", description="Only neighbours with these letters in their names.")
    top: Top = 10
    offset: int = Field(0, ge=0, description="How many of each group to skip.")
