"""Typing what was said aloud, with real keys."""

from tests.engine.myst.referee import state_with
from tests.engine.trench.battle import gun, model, table


def dashing(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Bo", 5, 20), model("Zed", 34, 22)))
    gm.drag("Ada", (14, 10))
    return gm


def test_eleven_shows_both_readings_and_one_key_takes_the_other(open_app):
    gm = dashing(open_app)
    gm.type("11")
    assert "Read as dice 1 1 = 2: failure" in gm.prompt()
    assert "Or 2 dice adding up to 11: success" in gm.prompt()
    gm.type("/")
    assert "Read as 2 dice adding up to 11: success" in gm.prompt()
    gm.key("Enter")
    assert "11, success (2 dice adding up to 11)" in gm.log()


def test_a_doubtful_entry_is_read_as_the_last_one_was(open_app):
    gm = dashing(open_app)
    gm.roll("9")
    gm.key("Ctrl+Z", "Ctrl+Z")
    gm.drag("Ada", (14, 10))
    gm.type("12")
    assert "Read as 2 dice adding up to 12: success" in gm.prompt()
    gm.push("Or dice 1 2 = 3: failure")
    gm.key("Enter")
    assert "3, failure (1 2)" in gm.log()


def test_order_rolls_take_a_sum_or_a_total_and_warn_of_a_hidden_triple(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "J3", 2)]))
    gm.push("The order matters")
    gm.fill("Ada's dice", "15", then=None)
    shown = gm.text_of(gm.window)
    assert "Read as 3 dice adding up to 15, +30 = 45" in shown
    assert "If it was a triple 5, type the dice." in shown
    gm.key("Enter")
    assert "Read as" not in gm.text_of(gm.window)
    gm.fill("Orc's dice", "52", then="Enter")
    gm.key("N")
    assert "+ 3 dice adding up to 15" in gm.log() and "52, typed as a total" in gm.log()


def test_a_myst_roll_says_what_each_reading_gives(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "T14", 2)]))
    gm.drag("Ada", "I3")
    gm.type("10")
    assert "Read as 3 dice adding up to 10, +30 = 40: 6 PM" in gm.prompt()
    gm.key("Backspace", "Backspace")
    gm.type("000")
    assert "Read as dice 10 10 10, +30 = 60: a triple" in gm.prompt()
