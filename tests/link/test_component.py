import pytest
import spacy
from spacy.tokens import Doc

import kgrag.link.component  # noqa: F401  # Registers the factory where kgrag is not installed.


def test_the_component_marks_spans_that_survive_serialising(rare):
    nlp = spacy.blank("en")
    nlp.add_pipe("kgrag_linker", config={"types": ["finding"]})
    doc = Doc(nlp.vocab).from_bytes(nlp("No seizures, but FBN1 and ataxia.").to_bytes())
    assert [(s.text, s.label_, s.kb_id_, s._.kgrag["status"]) for s in doc.spans["kgrag"]] == [
        ("seizures", "phenotype", "HP:0001250", "absent"),
        ("ataxia", "phenotype", "HP:0001251", "present"),
    ]
    assert len(nlp("").spans["kgrag"]) == 0


def test_a_saved_pipeline_loads_with_its_settings(rare, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("kgrag_linker", config={"types": ["gene"]})
    nlp.to_disk(tmp_path)
    doc = spacy.load(tmp_path)("FBN1 and ataxia")
    assert [span.text for span in doc.spans["kgrag"]] == ["FBN1"]


def test_scispacys_entities_abbreviations_and_cuis_feed_the_linker(rare):
    pytest.importorskip("scispacy")
    import nmslib
    import scispacy.abbreviation  # noqa: F401
    from scispacy.candidate_generation import CandidateGenerator
    from scispacy.linking import EntityLinker
    from scispacy.linking_utils import Entity, KnowledgeBase
    from sklearn.feature_extraction.text import TfidfVectorizer

    # UMLS itself needs a licence and a large download. HPO gives this CUI for Seizure.
    concepts = KnowledgeBase(
        [Entity("C0036572", "ictal spells", ["funny turns"], [], "A seizure.")]
    )
    aliases = list(concepts.alias_to_cuis)
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 3), dtype="float32")
    index = nmslib.init(
        "cosinesimil_sparse", method="hnsw", data_type=nmslib.DataType.SPARSE_VECTOR
    )
    index.addDataPointBatch(vectorizer.fit_transform(aliases))
    index.createIndex({"indexThreadQty": 1})
    umls = EntityLinker(
        candidate_generator=CandidateGenerator(index, vectorizer, aliases, concepts)
    )

    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": "ENTITY", "pattern": words} for words in ("funny turns", "FT")]
    )
    nlp.add_pipe("abbreviation_detector")
    linker = nlp.create_pipe("kgrag_linker")
    doc = linker(umls(nlp("She had funny turns (FT). Now there are no FT.")))
    assert [(s.text, s.kb_id_, s._.kgrag["status"]) for s in doc.spans["kgrag"]] == [
        ("funny turns", "HP:0001250", "present"),
        ("FT", "HP:0001250", "present"),
        ("FT", "HP:0001250", "absent"),
    ]
