import pytest

from engine.mat import Figure, Mat
from myst_desktop.painting.initials import initials, initials_on


@pytest.mark.parametrize(
    ("name", "shown"), [("Ada", "Ad"), ("Orc (2)", "O2"), ("Tom “Red”", "TR"), ("#", "#"), ("", "")]
)
def test_initials_pass_over_brackets_and_quotes(name, shown):
    assert initials(name) == shown


@pytest.mark.parametrize(
    "shown",
    [
        {"Bruno": "Bru", "Brigante": "Bri", "Ada": "Ad"},
        {"Bruno": "Brn", "Brutus": "Brt"},
        {"Goblin 1": "Go1", "Guard 1": "Gu1", "Goblin 2": "G2"},
        {"Old Tom": "OTo", "Old Tim": "OTi"},
        {"Al": "Al", "Alba": "Alb"},
    ],
)
def test_names_with_the_same_initials_are_told_apart(shown):
    mat = Mat().put(*(Figure(name=name, at=(n, 1)) for n, name in enumerate(shown)))
    assert {each.name: initials_on(mat, each) for each in mat.figures} == shown
