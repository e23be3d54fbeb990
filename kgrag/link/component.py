"""The spaCy component: `nlp.add_pipe("kgrag_linker")`.

It sets `doc.spans["kgrag"]`, `doc._.kgrag` (what `kgrag link --json` prints) and `span._.kgrag`
(one mention of that). Entities that earlier components found are linked too, with scispaCy's
abbreviations and UMLS candidates if those are there.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from kgrag.core import settings
from kgrag.core.record import SCORE_DIGITS
from kgrag.graph.shelf import open_store
from kgrag.graph.store import Store
from kgrag.link.found import Found, Sense
from kgrag.link.linker import Linker
from kgrag.link.reader import Reader, ReadOptions
from kgrag.text.language import ENGLISH, language_codes

KEY = "kgrag"
# scispaCy's similarity is of spelling, and below this it often joins different things.
_LEAST_UMLS_SIMILARITY = 0.85


class LinkerComponent:
    """Links each document to a graph that has been built."""

    def __init__(
        self,
        graph: str | None,
        types: list[str] | None,
        language: str,
        nested: bool,
        encoder: str | None,
    ) -> None:
        self._settings = graph, types, language, nested, encoder
        for holder, getter in ((Doc, _linking), (Span, _mention)):
            holder.set_extension(KEY, getter=getter, force=True)
        self._opened  # A wrong setting fails here, and not at the first document.  # noqa: B018

    def __reduce__(self) -> tuple[Any, ...]:
        """`nlp.pipe(n_process=...)` copies the settings, and each process opens the graph."""
        return LinkerComponent, self._settings

    @cached_property
    def _opened(self) -> tuple[Store, Reader, ReadOptions]:
        graph, types, language, nested, encoder = self._settings
        store = open_store(settings.graph_name(graph))
        linker = Linker(store)
        wanted = [store.schema.find_type(word) for word in types] if types else None
        return store, linker.reader(language), ReadOptions(wanted, nested, linker.encoder(encoder))

    def __call__(self, doc: Doc) -> Doc:
        _, reader, options = self._opened
        if Doc.has_extension("abbreviations"):
            defined = {short.text: str(short._.long_form) for short in doc._.abbreviations}
            options = replace(options, abbreviations=defined)
        options = replace(options, hints=list(self._entities(doc, options)))
        linking = reader.read(doc.text, options)
        spans = (
            doc.char_span(m.start, m.end, m.node.type, m.node.id, alignment_mode="expand")
            for m in linking.mentions
        )
        doc.spans[KEY] = [span for span in spans if span is not None]
        # As plain data, so that the document can be serialised.
        doc.user_data[KEY] = linking.to_dict()
        return doc

    def _entities(self, doc: Doc, options: ReadOptions) -> Iterator[Found]:
        reader = self._opened[1]
        for entity in doc.ents:
            senses = [*reader.senses(entity.text, options), *self._by_cui(entity, options)]
            best: dict[int, Sense] = {}
            for sense in sorted(senses, key=lambda each: (-each.score, each.key)):
                best.setdefault(sense.key, sense)
            start = entity.start_char
            words = tuple((start + a, start + b) for a, b in reader.name_words(entity.text))
            if best and words:
                yield Found(words, tuple(best.values()))

    def _by_cui(self, entity: Span, options: ReadOptions) -> Iterator[Sense]:
        store, reader, _ = self._opened
        for cui, similarity in entity._.kb_ents if Span.has_extension("kb_ents") else ():
            for key in store.catalog.claimants(cui if ":" in cui else f"UMLS:{cui}"):
                wanted = options.types is None or reader.dictionary.type_of(key) in options.types
                if wanted and similarity >= _LEAST_UMLS_SIMILARITY:
                    score = round(min(1.0, float(similarity)), SCORE_DIGITS)
                    yield Sense(key, score, (f"scispaCy's candidate {cui}",))


def _linking(doc: Doc) -> dict[str, Any] | None:
    linking: dict[str, Any] | None = doc.user_data.get(KEY)
    return linking


def _mention(span: Span) -> dict[str, Any] | None:
    for mention in (_linking(span.doc) or {}).get("mentions", ()):
        within = span.start_char <= mention["start"] and mention["end"] <= span.end_char
        if within and mention["node"]["id"] == span.kb_id_:
            return dict(mention)
    return None


@Language.factory(  # type: ignore[untyped-decorator]
    "kgrag_linker",
    default_config={
        "graph": None,
        "types": None,
        "language": None,
        "nested": False,
        "encoder": None,
    },
    assigns=["doc.spans"],
)
def make_component(
    nlp: Language,
    name: str,
    graph: str | None,
    types: list[str] | None,
    language: str | None,
    nested: bool,
    encoder: str | None,
) -> LinkerComponent:
    """The component. Its language is the pipeline's if kgrag reads that, and else English."""
    own = nlp.lang if nlp.lang in language_codes() else ENGLISH
    return LinkerComponent(graph, types, language or own, nested, encoder)
