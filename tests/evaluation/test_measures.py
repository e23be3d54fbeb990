import pytest
from scipy import stats

from kgrag.core.evaluation import Outcome
from kgrag.evaluation.measures import bands, measure


def outcome(right, **fields):
    return Outcome("", "", (), None, {"top_1": float(right), "answered": 1.0}, **fields)


def measured(outcomes, units=None):
    return measure(outcomes, units or [str(n) for n in range(len(outcomes))], seed=0)


def test_the_interval_of_a_share_agrees_with_wilsons():
    top = measured([outcome(n < 120) for n in range(400)])["top_1"]
    wilson = stats.binomtest(120, 400).proportion_ci(method="wilson")
    assert top.value == 0.3
    assert (top.low, top.high) == pytest.approx(tuple(wilson), abs=0.01)


def test_more_notes_of_the_same_patients_do_not_narrow_the_interval():
    once = [outcome(n < 8) for n in range(20)]
    tenfold = measured(once * 10, [str(n) for n in range(20)] * 10)["top_1"]
    assert (tenfold.low, tenfold.high) == (
        measured(once)["top_1"].low,
        measured(once)["top_1"].high,
    )
    assert measured(once * 10)["top_1"].low > tenfold.low + 0.1


def test_a_few_cases_that_are_all_right_still_leave_doubt():
    top = measured([outcome(True)] * 5)["top_1"]
    assert top.low == pytest.approx(stats.binomtest(5, 5).proportion_ci().low, abs=1e-4)


def test_f1_is_pooled_over_labels_and_macro_f1_is_the_mean_of_each_labels():
    measures = measured(
        [
            outcome(1, found=("a",), missed=("b",)),
            outcome(1, found=("a",), spurious=("b", "z")),
            outcome(1, found=("b",)),
        ]
    )
    assert (measures["precision"].value, measures["recall"].value) == (0.6, 0.75)
    assert measures["f1"].value == pytest.approx(2 / 3, abs=1e-4)
    assert measures["macro_f1"].value == (1 + 0.5) / 2


def test_calibration_compares_each_band_of_probability_with_its_share_right():
    outcomes = [outcome(n < 2, probability=0.9) for n in range(4)]
    outcomes += [outcome(n < 3, probability=0.3) for n in range(4)]
    assert measured(outcomes)["ece"].value == pytest.approx((0.4 + 0.45) / 2)
    assert measured(outcomes)["brier"].value == pytest.approx((0.02 + 1.62 + 1.47 + 0.09) / 8)
    assert [(band.low, band.accuracy) for band in bands(outcomes)] == [(0.3, 0.75), (0.9, 0.5)]
    above = {band.low: (band.cases, band.accuracy) for band in bands(outcomes, and_above=True)}
    assert (above[0.3], above[0.4]) == ((8, 0.625), (4, 0.5))


def test_an_unanswered_case_is_wrong_but_not_among_the_answered():
    silent = Outcome("", "", (), None, {"top_1": 0.0, "answered": 0.0})
    measures = measured([outcome(True), outcome(False), silent, silent])
    names = ("top_1", "answered", "right_if_answered")
    assert [measures[name].value for name in names] == [0.25, 0.5, 0.5]
