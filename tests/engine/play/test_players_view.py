import random

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import EPSILON
from engine.mat.fog.known_ground import Fog
from engine.mat.sight import field_of_view as sight
from engine.play import Edit, Game, Place
from engine.play.commands.fog import SetFog, explorers
from engine.play.players_view import figures_in_view
from tests.scenes import figure, patch, scene, wall


def walled_crowd(seed, friends):
    rng = random.Random(seed)
    spots = rng.sample([(x + 0.5, y + 0.5) for x in range(30) for y in range(20)], friends + 30)
    figures = [figure(f"F{n}", *at, side=1 + (n >= friends)) for n, at in enumerate(spots)]
    walls = [wall((x, y), (x, y + 7)) for x in range(3, 30, 3) for y in [rng.randrange(13)]]
    return Game(state=scene(*figures, *walls, width=30, height=22)).do(SetFog(Fog(on=True)))


@pytest.mark.parametrize("seed", range(3))
def test_a_foe_shows_only_while_a_character_sees_it(seed):
    game = walled_crowd(seed, friends=2)
    state = game.do(Place(game.state.mat.figures[0].id, (29.5, 21.5))).state
    seen = shapely.union_all([sight.field_of_view(state.mat, f) for f in explorers(state.mat)])
    foes = [each for each in state.mat.figures if each.side == 2]
    wanted = [each for each in foes if seen.dwithin(shapely.Point(each.at), EPSILON)]
    assert 0 < len(wanted) < len(foes)
    assert [each for each in figures_in_view(state) if each.side == 2] == wanted


def test_a_foe_on_the_near_side_of_a_rock_is_in_sight():
    rock = patch("rock", 6, 3, 8, 6)
    foe = replace(figure("Lookout", 6.5, 4.5, side=2), z=rock.height)
    state = Game(state=scene(figure("Ada", 1.5, 4.5), rock, foe)).do(SetFog(Fog(on=True))).state
    assert rock.height > 2 and "Lookout" in [each.name for each in figures_in_view(state)]


@pytest.mark.parametrize("seed", range(4))
def test_all_that_is_in_sight_is_remembered_as_walls_come_down(seed):
    game = walled_crowd(seed, friends=3)
    for piece in game.state.mat.terrain:
        game = game.do(Edit(remove=(piece.id,)))
        known = game.state.fog.lifted()
        for each in explorers(game.state.mat):
            assert (sight.field_of_view(game.state.mat, each) - known).area < 0.3


def test_a_step_in_a_crowd_works_out_one_field_of_view(monkeypatch):
    game, fields, real = walled_crowd(0, friends=70), [], sight._field
    monkeypatch.setattr(sight, "_field", lambda *given: fields.append(1) or real(*given))
    figures_in_view(game.do(Place(game.state.mat.figures[0].id, (29.5, 21.5))).state)
    assert len(fields) == 1


@pytest.mark.parametrize("seed", range(6))
def test_a_change_of_terrain_keeps_only_the_views_that_it_leaves_as_they_were(seed):
    rng, game, kept = random.Random(seed), walled_crowd(seed, friends=6), 0
    for _ in range(8):
        mat, x, y = game.state.mat, rng.randrange(1, 26), rng.randrange(1, 19)
        before = [sight.field_of_view(mat, each) for each in explorers(mat)]
        changes = [
            Edit((wall((x, y), (x + 3, y)),)),
            Edit((patch("tree", x + 0.6, y + 0.6, x + 1.4, y + 1.4),)),
            Edit(remove=(rng.choice(mat.terrain).id,)),
        ]
        game = game.do(rng.choice(changes))
        mat = game.state.mat
        afresh = replace(mat, terrain=tuple(map(replace, mat.terrain)))
        for old, each in zip(before, explorers(mat), strict=True):
            field = sight.field_of_view(mat, each)
            assert (field ^ sight.field_of_view(afresh, each)).area < 0.01
            kept += field is old
    assert 0 < kept < 8 * 6
