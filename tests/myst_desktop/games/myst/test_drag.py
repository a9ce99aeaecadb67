import pytest
from msgspec.structs import replace

from engine.mat import make_piece
from engine.myst.state import myst
from myst_desktop.smoke.input_driver import NO_KEYS
from tests.engine.myst.referee import EAST, NORTH, state_with
from tests.gm import ALT


def pm(gm, name="Ada"):
    return myst(gm.session.state).pm_left(gm.figure(name))


def colour_in(gm, cell):
    """Near the cell's corner, clear of its number."""
    x, y = gm.point(cell)
    return (
        gm.view.viewport()
        .grab()
        .toImage()
        .pixelColor(gm.view.to_screen((x - 0.3, y - 0.25)).toPoint())
    )


def test_the_price_follows_the_pointer_and_is_what_is_paid(open_app):
    gm = open_app(state_with([("Ada", "C4", 1)], ground=[("mud", "F7")]))
    gm.press("Ada")
    gm.move("F7")
    assert gm.lifted.label() == "F7: 5 PM, 1 left\n3 steps, +1 second diagonal, +1 mud"
    gm.release("F7")
    assert "Ada C4 to F7: 5 PM = 3 steps, +1 second diagonal, +1 mud" in gm.log()
    assert "1 of 6 PM left. Diagonals: 3, so the next costs 2." in gm.text_of(gm.window)
    gm.key("Ctrl+Z")
    assert (gm.cell_of("Ada"), pm(gm)) == ("C4", 6)


@pytest.mark.parametrize("grid", ["square", "hex_pointy"])
def test_cells_that_leave_three_pm_are_shaded_darker_than_the_rest(open_app, grid):
    gm = open_app(state_with([("Ada", "C5", 1)], grid=grid))
    before = colour_in(gm, "L5")
    gm.press("Ada")
    gm.move("B12")
    ready, walked, beyond = (colour_in(gm, cell) for cell in ("F5", "G5", "L5"))
    assert ready.red() < walked.red() - 10 < beyond.red() - 20
    assert beyond == before
    gm.release("Ada")


def test_waypoints_facing_and_walking_backward_are_priced_before_the_drop(open_app):
    gm = open_app(state_with([("Ada", "F5", 1)]))
    gm.press("Ada")
    gm.move("H5")
    gm.key("W")
    gm.move("H3")
    assert gm.lifted.label().startswith("H3: 4 PM")
    gm.key("E", "E")
    assert gm.lifted.label() == "H3: 5 PM, 1 left\n4 steps, +1 turning"
    gm.key("Esc")
    gm.release("H3")
    gm.press("Ada")
    gm.move("D5")
    gm.key("B")
    assert gm.lifted.label() == "D5: 4 PM, 2 left\n2 steps, +2 backward"
    gm.release("D5")
    assert (pm(gm), gm.figure("Ada").facing) == (2, EAST)


def test_keys_and_buttons_step_turn_and_look(open_app):
    gm = open_app(state_with([("Ada", "F5", 1)]))
    gm.click("Ada")
    gm.key("Right", "Q")
    assert (gm.cell_of("Ada"), gm.figure("Ada").facing, pm(gm)) == ("G5", NORTH, 5)
    gm.pick("More", "Turn right: 1 PM")
    gm.pick("More", "Full circle: 2 PM")
    assert (gm.figure("Ada").facing, pm(gm)) == (EAST, 2)


@pytest.mark.parametrize("grid", ["square", "hex_pointy"])
def test_a_sprint_from_the_drag_to_the_fall(open_app, grid, tmp_path):
    gm = open_app(state_with([("Ada", "B5", 1)], grid=grid))
    gm.press("Ada")
    gm.move("I5")
    assert gm.lifted.label() == "Sprint to I5: 7 PM\n28.3% to get there, 8.5% to risk a fall"
    gm.release("I5")
    assert "RISKY" in gm.prompt()
    gm.roll("11 2 3")
    assert "A d10 has no 11." in gm.prompt() and gm.control("Real dice").text() == "11 2 3"
    gm.fill("Real dice", "123", then="Enter")
    gm.reopen(tmp_path / "sprint.mystmat")
    assert "Run to G5" in gm.prompt()
    gm.click("E5")
    gm.push("Falls prone")
    assert (gm.cell_of("Ada"), pm(gm), gm.figure("Ada").conditions) == ("E5", 2, ("prone",))


def test_too_late_to_sprint_says_why_and_alt_overrules(open_app):
    gm = open_app(state_with([("Ada", "B5", 1)]))
    gm.drag("Ada", "C5")
    gm.drag("Ada", "I5")
    assert "Too late to sprint" in gm.notice() and gm.cell_of("Ada") == "C5"
    gm.drag("Ada", "I5", keys=ALT)
    assert (gm.cell_of("Ada"), pm(gm)) == ("I5", 5)


def test_preparing_spends_nothing(open_app):
    gm = open_app(replace(state_with([("Ada", "B5", 1)]), playing=False))
    gm.drag("Ada", "P5")
    assert (gm.cell_of("Ada"), pm(gm)) == ("P5", 6)


@pytest.mark.parametrize("keys", [NO_KEYS, ALT])
def test_with_a_prompt_open_the_label_offers_nothing_that_would_be_refused(open_app, keys):
    gm = open_app(state_with([("Ada", "C4", 1)]))
    gm.click("Ada")
    gm.key("Shift+C")
    gm.press("Ada", keys=keys)
    gm.move("E4")
    label, hint = gm.lifted.label(), gm.lifted.hint()
    gm.release("E4")
    assert label == hint == gm.notice() == "Answer the prompt first, or cancel it with Esc."


def walled(gap, *ends, grid="square"):
    """A wall down the right of column D, with something else beside row 3."""
    top, bottom = ends or (0, 14)
    pieces = [
        make_piece("wall", [(4, top), (4, 2)]),
        make_piece(gap, [(4, 2), (4, 3)]),
        make_piece("wall", [(4, 3), (4, bottom)]),
    ]
    return state_with([("Ada", "C3", 1)], pieces=pieces, ground=[("rock", "B3")], grid=grid)


@pytest.mark.parametrize(
    ("state", "goal", "label"),
    [
        (walled("door"), "J3", "Through the shut door that costs 7 PM, and Ada has 6 left."),
        (walled("door"), "P3", "Ada has no route there with 6 PM."),
        (walled("window"), "F3", "In the way: window. No route goes round with 8 PM."),
        (walled("door"), "B3", "Ada cannot stand in B3."),
    ],
)
def test_a_refusal_names_what_is_in_the_way(open_app, state, goal, label):
    gm = open_app(state)
    gm.press("Ada")
    gm.move(goal)
    assert gm.lifted.label() == label
    gm.release(goal)
    assert gm.notice() == label


def test_a_shut_door_is_offered_when_the_way_round_is_too_dear(open_app):
    gm = open_app(walled("door", 0, 4))
    gm.drag("Ada", "D3")
    gm.drag("Ada", "E2")
    assert "opening a door cost" in gm.prompt()
    gm.key("Esc")
    gm.click((4, 2.5))
    gm.drag("Ada", "E2")
    assert gm.cell_of("Ada") == "E2"


def test_a_move_within_one_cell_paints_nothing(open_app, monkeypatch):
    gm, frames = open_app(state_with([("Ada", "C4", 1)])), []
    gm.press("Ada")
    gm.move((5.3, 6.3))
    paint = gm.lifted.paint
    monkeypatch.setattr(gm.lifted, "paint", lambda painter: frames.append(paint(painter)))
    gm.move((5.7, 6.7))
    assert not frames
    gm.key("E")
    assert len(frames) == 1
    gm.move((6.3, 6.7))
    assert len(frames) == 2 and gm.lifted.label().startswith("G7")
