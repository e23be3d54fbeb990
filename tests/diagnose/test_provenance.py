import numpy as np
import pytest

from kgrag.core.diagnosis import LabelledCase
from kgrag.core.mention import Mention
from kgrag.diagnose.annotations import read_annotations
from kgrag.diagnose.training.examples import Examples
from kgrag.diagnose.training.provenance import read_provenance

DAMSON = "D:Damson_disease"


def test_hiding_a_paper_drops_what_rests_on_it_alone_and_recounts_the_rest(grove):
    graph = read_annotations(grove)
    provenance = read_provenance(grove, graph)
    damson = int(np.searchsorted(graph.diseases, grove.key(DAMSON)))
    found = provenance.without(np.array([provenance.references[damson, "PMID:1"]])).annotations
    left = found.select(found.disease == damson)
    assert grove.catalog.ids(graph.terms[left.term]) == ["F:freckles"]
    assert (left.frequency[0], left.patients[0]) == pytest.approx((2 / 8, 8))
    assert len(found.row) == len(graph.annotations.row) - 1


def test_a_training_case_gets_no_support_from_its_own_paper(grove):
    squint = Mention(0, 0, "squint", grove.catalog.node(grove.key("F:squint")))
    cases = [LabelledCase((squint,), (DAMSON,), paper) for paper in ("PMID:9", "PMID:1")]
    support = {
        example.label.publication: example.baseline[example.right].sum()
        for example in Examples(grove).labelled(cases)
    }
    assert support["PMID:1"] < support["PMID:9"] / 10
