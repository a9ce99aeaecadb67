"""An inn, played through the window."""

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Mat, Storey
from engine.mat.fog.known_ground import Fog
from engine.myst import Act, Deed, MystRules
from engine.myst.state import myst
from engine.play import State
from tests.engine.mat.storeyed import box, on
from tests.engine.myst.inn import CELLAR, UPSTAIRS, inn
from tests.engine.myst.referee import BOW, SWORD
from tests.gm import SHIFT
from tests.myst_desktop.games.myst.test_drag import colour_in, pm

UP, DOWN = "PgUp", "PgDown"


def stands(gm, name="Ada"):
    return gm.cell_of(name), gm.figure(name).z


def test_a_character_runs_from_the_cellar_to_the_bedroom_and_the_fog_follows(open_app):
    outline = box(2, 2, 10, 8)
    walls = [on(z, "wall", [*outline, outline[0]]) for z in (CELLAR, 0.0, UPSTAIRS)]
    state = inn(("Ada", "C4", CELLAR, 1), pieces=walls).game.state
    gm = open_app(replace(state, fog=Fog(on=True, by_sight=True)))

    def known(level):
        return shapely.intersects_xy(gm.session.state.fog.on_storey(level).lifted(), 8.5, 6.5)

    gm.key(*[DOWN] * 2)
    assert not known(UPSTAIRS)
    gm.press("Ada")
    gm.move("G4")
    assert gm.lifted.label().startswith("G4 (Cellar): 5 PM")
    gm.key(UP, UP)
    assert gm.lifted.label() == "G4 (First floor): 6 PM, 0 left\n4 steps, +2 stairs"
    gm.release("G4")
    assert (stands(gm), pm(gm)) == (("G4", UPSTAIRS), 0)
    assert "Ada C4 (Cellar) to G4 (First floor): 6 PM = 4 steps, +2 stairs" in gm.log()
    assert known(UPSTAIRS) and known(0.0)
    gm.key("Ctrl+Z")
    assert stands(gm) == ("C4", CELLAR) and not known(UPSTAIRS)


@pytest.mark.parametrize("grid", ["square", "hex_pointy"])
def test_reach_on_another_storey_shows_faintly(open_app, grid):
    gm = open_app(inn(("Ada", "J5", 0.0, 1), grid=grid).game.state)
    before = colour_in(gm, "M5").red()
    gm.press("Ada")
    gm.move("J12")
    in_view = before - colour_in(gm, "M5").red()
    gm.key(DOWN)
    lifted = colour_in(gm, "M5").red()
    gm.key("Esc")
    gm.release("J12")
    assert 0 < colour_in(gm, "M5").red() - lifted < in_view / 2


def test_a_sprint_upstairs_is_confirmed_with_that_storey_in_view(open_app):
    gm = open_app(inn(("Ada", "C4", CELLAR, 1)).game.state)
    gm.key(DOWN)
    gm.press("Ada")
    gm.move("I4")
    gm.key(UP, UP)
    gm.release("I4")
    gm.roll("9 9 8")
    assert gm.session.level == UPSTAIRS
    gm.click("F5")
    assert stands(gm) == ("F5", UPSTAIRS)


def test_a_waypoint_keeps_its_storey(open_app):
    gm = open_app(inn(("Ada", "F4", 0.0, 1)).game.state)
    gm.press("Ada")
    gm.move("G4")
    gm.key(UP, "W", DOWN)
    gm.move("F5")
    gm.release("F5")
    assert stands(gm) == ("F5", 0.0)
    assert "5 PM = 3 steps, +1 turning, +1 stairs" in gm.log()


def test_the_cell_under_an_enemy_is_free_and_its_own_storey_engages_it(open_app):
    gm = open_app(inn(("Ada", "E4", 0.0, 1, SWORD, BOW), ("Orc", "H4", UPSTAIRS, 2)).game.state)
    gm.press("Ada")
    gm.move("H4")
    assert gm.lifted.label().startswith("H4 (Ground floor): ")
    assert gm.lifted.label().endswith("Orc is on another storey: First floor")
    assert len(list(gm.lifted.labels())) == 1, "a line of fire through a floor is not labelled"
    gm.key(UP)
    assert gm.lifted.label().startswith("Engage Orc: 3 + 3 PM")
    gm.release("H4")
    assert stands(gm) == ("G4", UPSTAIRS) and "Ada engages Orc" in gm.log()


def test_from_a_balcony_the_yard_below_is_shot_at_or_walked_to(open_app):
    gm = open_app(inn(("Ada", "J6", UPSTAIRS, 1, BOW), ("Orc", "N6", 0.0, 2)).game.state)
    gm.key(UP)
    gm.press("Ada", keys=SHIFT)
    gm.move("N6")
    assert "7.5 m, clear" in gm.lifted.label()
    gm.move("K6")
    assert "stairs" in gm.lifted.label()


def test_exploring_a_party_is_led_upstairs(open_app):
    state = inn(("Ada", "M9", 0.0, 1), ("Bo", "N9", 0.0, 1)).game.state
    gm = open_app(replace(state, rules=replace(state.rules, exploring=True)))
    gm.press("Ada")
    gm.move("H6")
    gm.key("G", UP)
    assert gm.lifted.label().startswith("Walk to H6 (First floor)")
    gm.release("H6")
    assert (stands(gm), stands(gm, "Bo")) == (("H6", UPSTAIRS), ("I6", UPSTAIRS))


def test_arrow_keys_step_off_the_stairs_on_the_storey_in_view(open_app):
    gm = open_app(inn(("Ada", "E4", 0.0, 1)).game.state)
    gm.click("Ada")
    gm.key("Right", UP, "Right")
    assert (stands(gm), pm(gm)) == (("G4", UPSTAIRS), 3)


def test_a_plan_for_another_storey_is_kept_as_it_was_dragged(open_app):
    game = inn(("Ada", "E4", 0.0, 1), ("Orc", "R9", 0.0, 2))
    game.order("Ada", "Orc")
    gm = open_app(game.game.state)
    gm.press("Ada")
    gm.move("H4")
    gm.key(UP)
    gm.release("H4")
    plan = myst(gm.session.state).status(gm.figure("Ada").id).plan
    assert [step.site for step in plan] == [(5, 3), (6, 3, UPSTAIRS), (7, 3, UPSTAIRS)]


def test_a_spells_area_is_put_on_the_storey_in_view(open_app):
    gm = open_app(inn(("Ada", "J4", UPSTAIRS, 1), ("Orc", "J7", 0.0, 2)).game.state)
    gm.key(UP)
    gm.session.do(Act(gm.figure("Ada").id, Deed(name="Mist", test="none", area="circle", size=3)))
    gm.click("J7")
    assert gm.mat.templates[0].z == UPSTAIRS and "Orc" not in gm.log()


def test_an_area_being_aimed_names_only_those_on_its_storey(open_app):
    cast = (("Ada", "G4", 0.0, 1), ("Orc", "H6", 0.0, 2), ("Imp", "H7", UPSTAIRS, 2))
    gm = open_app(inn(*cast).game.state)
    gm.session.do(Act(gm.figure("Ada").id, Deed(name="Mist", test="none", area="circle", size=2)))

    def said(cell):
        overlay = gm.session.ui.overlay(gm.session)
        overlay.hover(gm.point(cell))
        return next(overlay.labels()).tags[-1].text

    assert said("H7") == "Covers Orc (Ground floor)"
    gm.key(UP)
    assert (said("H7"), said("D4")) == ("Covers Imp (First floor)", "Covers nobody (First floor)")


def test_a_walk_on_one_storey_names_it_once(open_app):
    gm = open_app(inn(("Ada", "G6", 0.0, 1)).game.state)
    gm.drag("Ada", "H6")
    assert "Ada G6 to H6 (Ground floor): 1 PM" in gm.log()


@pytest.mark.parametrize("floor", [box(2, 2, 9, 5), box(2, 6, 9, 9)])
def test_a_ladders_arrow_points_up_the_screen_whichever_side_its_floor_is(open_app, floor):
    mat = Mat(width=48, height=40, storeys=(Storey(level=0.0), Storey(level=3.0)))
    mat = mat.put(on(3.0, "floor", floor), on(0.0, "ladder", box(5, 5, 6, 6)))
    gm = open_app(State(mat=mat, rules=MystRules()))

    def ink(top):
        spots = ((5.35 + 0.05 * x, top + 0.05 * y) for x in range(7) for y in range(6))
        return sum(255 - gm.colour_at(spot).lightness() for spot in spots)

    assert ink(5.2) > ink(5.55)
    gm.key(UP)
    assert ink(5.2) < ink(5.55)
