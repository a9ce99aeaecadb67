"""The list of whom to shoot."""

from tests.engine.myst.referee import BOW, state_with


def test_targets_are_listed_together_those_in_clear_sight_first(open_app):
    figures = [("Ada", "C7", 1, BOW), ("Orc", "G7", 2), ("Imp", "N2", 2), ("Rat", "I11", 2)]
    gm = open_app(state_with(figures, ground=[("bush", "E7")]))
    gm.click("Ada")
    gm.key("Shift+F")
    buttons = [gm.control(f"{name}: ") for name in ("Rat", "Imp", "Orc")]
    assert len({button.parentWidget() for button in buttons}) == 1
    assert [button.y() for button in buttons] == sorted(button.y() for button in buttons)
    assert "obstructed" in buttons[-1].accessibleName()
    gm.key("2")
    gm.key("Enter")  # The table for shots is asked for once.
    assert "Imp" in gm.prompt() and "At whom" not in gm.prompt()
