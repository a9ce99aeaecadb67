import pytest

from myst_desktop.canvas.sprites import initials


@pytest.mark.parametrize(
    ("name", "shown"), [("Ada", "Ad"), ("Orc (2)", "O2"), ("Tom “Red”", "TR"), ("#", "#"), ("", "")]
)
def test_initials_pass_over_brackets_and_quotes(name, shown):
    assert initials(name) == shown
