"""Myst's analyses say what its commands do."""

import random

import pytest
from msgspec.structs import replace

from engine.mat import Token, cell_map, landscape, lines_of_fire, make_piece, placed
from engine.myst import Outlook, Weapon
from engine.myst.analysis.analyst import MystAnalyst
from engine.myst.melee.engagement import Engage
from engine.myst.moving import Move
from engine.myst.shooting import Shoot
from engine.play import Game
from engine.play.analysis import camps_of, finished, time_to_contact
from engine.play.analysis.spots import USUAL, Rays, Spots
from tests.engine.myst.referee import BOW, Referee, state_with

SLING = Weapon(ranged=True, range=9)


def cluttered(seed):
    dice = random.Random(seed)
    corners = [(dice.randint(1, 11), dice.randint(1, 9)) for _ in range(14)]
    lines = [
        make_piece(kind, [(x, y), (x + dice.randint(0, 3), y + dice.randint(1, 3))])
        for kind, (x, y) in zip(["wall", "low_wall"] * 3, corners, strict=False)
    ]
    kinds = ["mud", "swamp", "rock", "building", "bush", "hill", "deep_water", "chasm"]
    ground = [
        (kind, f"{'ABCDEFGHIJKL'[x]}{y}") for kind, (x, y) in zip(kinds, corners[6:], strict=True)
    ]
    grid = ("square", "hex_pointy")[seed % 2]
    state = state_with([("Ada", "A1", 1, SLING), ("Orc", "A2", 2)], ground, lines, grid)
    mat = state.mat
    free = [cell for cell in mat.grid.cells_near((2, 2, 10, 8)) if cell_map(mat).usable(cell)]
    figures = (
        placed(mat, figure, mat.grid.centre(cell), on_cells=True)
        for figure, cell in zip(mat.figures, dice.sample(free, 2), strict=True)
    )
    return replace(state, mat=mat.put(*figures))


def can_attack(state, kind):
    ada, orc = state.mat.figures
    for cell, pm in Outlook(state, ada).ends().items():
        if pm <= 6:
            game = Game(state=state).do(Move(ada.id, cell)).do(kind(ada.id, orc.id))
            if game.question.key != "myst.objection":
                return True
    return False


@pytest.mark.parametrize("seed", range(12))
def test_a_threat_is_an_attack_that_the_rules_allow(seed):
    state = cluttered(seed)
    threat = finished(MystAnalyst().threat(state, 1))
    assert (bool(threat.engaged), bool(threat.shot)) == tuple(
        can_attack(state, kind) for kind in (Engage, Shoot)
    )
    cell = state.mat.figures[1].anchor(state.mat.grid)
    assert (cell in threat.engage) == bool(threat.engaged)
    assert cell not in threat.shoot or threat.shot


@pytest.mark.parametrize("seed", range(6))
def test_the_first_round_of_contact_is_where_a_move_can_end(seed):
    state = cluttered(seed)
    ada = state.mat.figures[0]
    state, grid = replace(state, mat=replace(state.mat, figures=(ada,))), state.mat.grid
    walks = finished(MystAnalyst().walks(state, 1))
    arrivals = finished(walks.arrivals(camps_of(state.mat)[0]))
    found = {grid.cell_at(tuple(point)) for point in walks.points[arrivals.rounds <= 1].tolist()}
    facings = (replace(ada, facing=grid.facing_angle(n)) for n in range(len(grid.facings)))
    ends = (Outlook(state, each).ends().items() for each in facings)
    assert found == {cell for each in ends for cell, pm in each if pm <= 6}


@pytest.mark.parametrize("seed", range(6))
def test_the_spots_are_the_cells_where_a_figure_fits_above_ground(seed):
    mat = cluttered(seed).mat
    cells = mat.grid.cells_near((0, 0, mat.width, mat.height))
    assert set(Spots(mat).cells) == {
        cell
        for cell in cells
        if cell_map(mat, cell).usable(cell) and landscape(mat).elevation(mat.grid.centre(cell)) >= 0
    }


def test_an_archer_in_a_melee_threatens_no_shot():
    gm = Referee(("Ada", "B3", 1, BOW), ("Foe", "C3", 2))
    gm.do(Engage(gm.id("Ada")))
    gm.tactics(Ada="other", Foe="other")
    threat = finished(MystAnalyst().threat(gm.game.state, 1))
    assert gm.rules.melees and threat.engaged and not threat.shoot


@pytest.mark.parametrize(("preset", "rounds"), [("pillar", 1), ("hill", 1), ("building", None)])
def test_nobody_climbs_to_an_objective(preset, rounds):
    state = state_with([("Ada", "B3", 1)], [(preset, "F3")])
    state = replace(state, mat=state.mat.put(Token(at=(5.5, 2.5), kind="objective")))
    (journey,) = finished(time_to_contact(state, MystAnalyst())).goals[0].journeys
    assert (journey and journey.rounds) == rounds


@pytest.mark.parametrize("seed", range(6))
def test_quick_sight_sees_all_in_full_view_and_nothing_that_is_hidden(seed):
    mat = cluttered(seed).mat
    spots, dice = Spots(mat), random.Random(seed)
    figures = [placed(mat, USUAL, tuple(at), on_cells=False) for at in spots.points.tolist()]
    eye = max(dice.sample(figures, 150), key=lambda each: each.z * (seed % 2))
    seen = Rays(mat).sees(eye.at, eye.z + eye.height, spots.points, spots.levels + USUAL.height)
    for line, sees in zip(lines_of_fire(mat, eye, figures), seen, strict=True):
        assert line.share > 0 if sees else line.share < 1
