"""Exploring has no rounds."""

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Figure, make_piece
from engine.mat.fog.known_ground import Fog
from engine.myst import MystRules
from engine.myst.state import myst
from myst_desktop.panels.mat_dialog import blank_state
from tests.engine.myst.referee import SWORD, state_with
from tests.myst_desktop.games.myst.test_declaring import WALL_AND_DOOR, label_over

PARTY = [("Ada", "C3", 1, SWORD), ("Bo", "B3", 1), ("Cy", "B4", 1)]


def exploring(cast, **scene):
    state = state_with(cast, **scene)
    return replace(state, rules=replace(state.rules, exploring=True))


def cells(gm):
    return [gm.cell_of(name) for name, *_ in PARTY]


def test_a_new_scenario_explores_and_a_scripts_state_counts_pm(open_app):
    state = blank_state("myst")
    gm = open_app(replace(state, mat=state.mat.put(Figure(name="Ada", at=(1.5, 1.5)))))
    gm.key("F5")
    gm.drag("Ada", "T15")
    gm.drag("Ada", "B9")
    assert gm.cell_of("Ada") == "B9" and "PM" not in gm.log()
    assert not MystRules().exploring


@pytest.mark.parametrize("grid", ["square", "hex_flat"])
def test_it_walks_round_a_wall_and_lifts_the_fog_on_the_way(open_app, grid):
    state = exploring(PARTY[:1], pieces=[make_piece("wall", [(5, 0), (5, 12)])], grid=grid)
    gm = open_app(replace(state, fog=Fog(on=True, by_sight=True, sight_range=3.0)))
    gm.drag("Ada", "H3")
    assert gm.cell_of("Ada") == "H3"
    assert shapely.intersects_xy(gm.session.state.fog.lifted(), 5.5, 13.0)


def test_it_stops_at_a_shut_door(open_app):
    gm = open_app(exploring([("Ada", "A9", 1)], pieces=WALL_AND_DOOR))
    assert "It stops at a shut door" in label_over(gm, "Ada", "R9")
    gm.release("R9")
    assert gm.cell_of("Ada") == "D3" and "at a shut door" in gm.log()
    gm.click((4, 2.5))
    gm.drag("Ada", "R9")
    assert gm.cell_of("Ada") == "R9"


def test_a_place_with_no_way_to_it_is_refused(open_app):
    gm = open_app(exploring(PARTY[:1], pieces=[make_piece("wall", [(5, 0), (5, 14)])]))
    gm.drag("Ada", "H3")
    assert gm.notice() == "Ada has no way there." and gm.cell_of("Ada") == "C3"


def test_the_party_walks_in_formation_with_one_undo(open_app):
    gm = open_app(exploring([*PARTY, ("Orc", "S2", 2)]))
    gm.key("Shift+P")
    gm.drag("Ada", "P10")
    assert cells(gm) == ["P10", "O10", "O11"] and gm.cell_of("Orc") == "S2"
    gm.key("Ctrl+Z")
    assert cells(gm) == ["C3", "B3", "B4"]


def test_followers_gather_on_the_leaders_side_of_a_wall(open_app):
    pieces = [replace(piece, door=piece.door and "open") for piece in WALL_AND_DOOR]
    gm = open_app(exploring(PARTY, pieces=pieces))
    label_over(gm, "Ada", "E10")
    gm.key("G")
    assert "With 2 more" in gm.lifted.label()
    gm.release("E10")
    assert cells(gm)[0] == "E10" and set(cells(gm)[1:]) == {"E9", "E11"}


def test_starting_and_leaving_the_rounds(open_app):
    gm = open_app(exploring(PARTY))
    gm.push("Select the party")
    gm.push("Start a round")
    gm.drag("Ada", "R3")
    assert gm.cell_of("Ada") == "C3" and "Round 1" in gm.log()
    gm.key("F6", "Shift+F6")
    gm.drag("Ada", "R3")
    assert gm.cell_of("Ada") == "R3" and myst(gm.session.state).ordering is None
    gm.key("F6")
    assert not myst(gm.session.state).exploring and myst(gm.session.state).pm_left(gm.figure("Ada"))


def test_an_attack_starts_a_round_and_a_melee_holds_it(open_app):
    gm = open_app(exploring([*PARTY, ("Orc", "F3", 2)]))
    assert "This starts a round." in label_over(gm, "Ada", "Orc")
    gm.release("Orc")
    while gm.prompt():
        gm.key("Enter")
    assert not myst(gm.session.state).exploring
    gm.key("Shift+F6")
    assert "Ada and Orc are still in a melee." in gm.prompt()


def test_a_selected_party_has_no_handles_to_get_in_the_way(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Bo", "C4", 1)]))
    gm.key("Shift+F6", "Shift+P")
    frame = gm.window.workspace.toolbox.select.frame
    assert len(frame.things) == 2 and frame.handles == []
