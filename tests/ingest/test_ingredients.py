import pytest

from kgrag.ingest.ingredients import ingredients


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Donepezil HCl", ["donepezil"]),
        ("ATORVASTATIN CALCIUM TRIHYDRATE", ["atorvastatin"]),
        ("prednisolone sodium phosphate", ["prednisolone"]),
        ("Sodium chloride", ["sodium chloride"]),
        ("magnesium sulfate heptahydrate", ["magnesium sulfate"]),
        ("dimethyl fumarate", ["dimethyl fumarate"]),
        ("lecanemab-irmb", ["lecanemab"]),
        ("ropeginterferon alfa-2b-njft", ["ropeginterferon alfa-2b"]),
        ("L-DOPA", ["levodopa"]),
        ("{'AMLODIPINE BESYLATE', 'VALSARTAN'}", ["amlodipine", "valsartan"]),
        ("amlodipine, valsartan", ["amlodipine", "valsartan"]),
        ("ESTROGENS, CONJUGATED", ["estrogens, conjugated"]),
    ],
)
def test_a_medicine_is_its_active_ingredients(name, expected):
    assert ingredients(name, {"amlodipine", "valsartan"}.__contains__) == expected
