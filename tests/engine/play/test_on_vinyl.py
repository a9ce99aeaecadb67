"""Storeys side by side on flat vinyl."""

import itertools

import pytest
import shapely
from msgspec.structs import replace

from engine.copy_guide.guide import AdoptFit, CopyGuide, SetRealMat, after_steps
from engine.files import Scenario, open_scenario, save_scenario
from engine.files.summary import summary
from engine.mat import Stroke, build_piece, make_piece
from engine.mat.fog.known_ground import Fog, patches_of
from engine.mat.geometry.fit_on_real_mat import parts
from engine.mat.model.real_mat import Fit, RealMat
from engine.play import Edit, Game, MoveStorey, SetPlaying
from engine.play.on_vinyl import (
    flat_state,
    layout_notes,
    plots_of,
    refitted,
    settled,
    to_be_fitted,
)
from engine.play.players_view import players_view
from tests.engine.mat.storeyed import box, on
from tests.myst_desktop.inn import guest, inn


def key(message):
    return message.key


def on_a_megamat(*things, **changes):
    state = inn(*things)
    real = RealMat(fit=Fit(width=48, height=34))
    return replace(state, mat=replace(state.mat, **changes), real_mat=real)


def guide(state):
    return CopyGuide(state, lambda _: "black", key)


def copied(state):
    real = after_steps(settled(state), guide(state).steps)
    return Game(state=state).do(SetRealMat(real))


def shifts(state):
    return {level: plot.place.shift for level, plot in plots_of(state).items()}


def notes(state):
    return [each.key for each in layout_notes(state)]


@pytest.mark.parametrize("grid", ["square", "hex_pointy", "hex_flat", "none"])
def test_each_storey_is_cropped_and_lies_on_whole_cells_of_free_vinyl(grid):
    state = on_a_megamat(grid_kind=grid)
    plots, cells = plots_of(state).values(), state.mat.grid
    assert [plot.crop for plot in plots] == [(4, 4, 14, 12)] * 2
    boxes = [shapely.box(4, 4, 14, 12), *(shapely.box(*plot.box) for plot in plots)]
    assert all(a.distance(b) >= 0.9 for a, b in itertools.combinations(boxes, 2))
    assert shapely.box(0, 0, 48, 34).covers(shapely.union_all(boxes))
    for plot in plots:
        moved = plot.how.point(cells.centre((5, 5)))
        assert cells.centre(cells.cell_at(moved)) == pytest.approx(moved)


def test_stairs_have_the_same_letter_at_both_ends_and_storeys_their_titles():
    state = on_a_megamat(guest("Ada", 8.5, 8.5, 3))
    flat, plots = flat_state(state, state, key).mat, plots_of(state)
    written = {each.text: each.at for each in flat.writings}
    assert written["A↑"] == (5.5, 6.5) and written["A↓"] == plots[3].how.point((5.5, 6.5))
    assert written["B↓"] == (12.5, 6.5) and written["B↑"] == plots[-3].how.point((12.5, 6.5))
    assert len(written) == 6 and "storey.cellar" in written
    assert [(f.at, f.z) for f in flat.figures] == [(plots[3].how.point((8.5, 8.5)), 0)]


def test_a_figure_on_a_tall_roof_stays_on_the_plan_that_shows_the_roof():
    state = on_a_megamat(make_piece("building", box(4, 14, 8, 17)), guest("Ada", 5.5, 15.5, 3))
    assert [(f.at, f.z) for f in flat_state(state, state, key).mat.figures] == [((5.5, 15.5), 3)]


def test_places_stay_as_the_gm_draws_on_and_only_the_new_wall_is_dictated(tmp_path):
    game = copied(on_a_megamat())
    before = shifts(game.state)
    game = game.do(Edit((on(3, "wall", [(6, 12), (6, 14)]), make_piece("wall", [(1, 1), (3, 1)]))))
    save_scenario(tmp_path / "inn.mystmat", Scenario(game))
    state = open_scenario(tmp_path / "inn.mystmat").game.state
    assert shifts(state) == before
    assert [(step.wipe, len(step.dashes)) for step in guide(state).steps] == [(False, 2)] * 2
    assert list(shifts(game.do(MoveStorey(3, 4)).state).values()) == list(before.values())


def test_a_place_that_is_drawn_over_stays_and_is_reported_until_it_is_laid_out_again():
    game = copied(on_a_megamat())
    grown = game.do(Edit((Stroke(paths=(((14, 8), (20, 8)),)),))).state
    assert shifts(grown) == shifts(game.state) and "guide.crowded" in notes(grown)
    again = replace(grown, real_mat=refitted(grown, grown.real_mat.fit))
    assert notes(again) == ["guide.side_by_side"]


def test_play_settles_the_places_clear_of_the_figures():
    game = Game(state=on_a_megamat(guest("Ada", 18.5, 8.5))).do(SetPlaying(True))
    assert not any(
        shapely.intersects_xy(shapely.box(*p.box), 18.5, 8.5) for p in plots_of(game.state).values()
    )
    moved = game.do(Edit((make_piece("wall", [(1, 1), (3, 1)]),)))
    assert shifts(moved.state) == shifts(game.state)


def test_a_yard_is_used_before_a_second_mat_but_never_the_inside_of_a_house():
    road = Stroke(paths=(((0, 33), (48, 33)),))
    hall = [
        make_piece("wall", path)
        for path in (((17, 1), (47, 1), (47, 16)), ((45, 16), (17, 16), (17, 1)))
    ]
    state = on_a_megamat(road, *hall, width=48, height=34)
    assert notes(state) == ["guide.side_by_side"]
    drawn = shapely.box(17, 1, 47, 16) | shapely.box(4, 4, 14, 12) | shapely.LineString(*road.paths)
    assert all(drawn.distance(shapely.box(*plot.box)) >= 1 for plot in plots_of(state).values())
    assert "guide.crowded" not in notes(copied(state).state)


def test_what_has_no_room_is_named_and_goes_whole_on_another_part():
    state = inn()
    assert "guide.no_room" in notes(state)
    assert len(parts(to_be_fitted(state), Fit(width=26, height=18))) == 2
    fitted = replace(state, real_mat=refitted(state, Fit(width=26, height=23), as_it_lies=True))
    assert notes(fitted) == ["guide.side_by_side"]
    assert parts(to_be_fitted(fitted), fitted.real_mat.fit) == [(0, 0)]


@pytest.mark.parametrize("turn", [0, 90])
def test_matching_the_scenario_to_the_real_mat_asks_for_no_redrawing(turn):
    fit = Fit(width=48, height=48, turn=turn, shift=(30.0 if turn else 3.0, 2.0))
    game = copied(replace(inn(), real_mat=RealMat(fit=fit)))
    assert guide(game.do(AdoptFit(fit)).state).steps == []


def test_a_storey_under_fog_has_no_title_and_lifting_it_wipes_nothing():
    room = patches_of(shapely.box(4, 4, 14, 12))
    state = replace(on_a_megamat(), fog=Fog(on=True, by_sight=False, revealed=room))
    flat = flat_state(state, players_view(state), key).mat
    assert (flat.width, [each.text for each in flat.writings]) == (26, ["A↑", "B↓"])
    assert len(flat_state(state, state, key).mat.writings) == 6
    known = replace(copied(state).state, fog=state.fog.with_ground(3, room, ()))
    steps = guide(known).steps
    assert not any(step.wipe for step in steps)
    assert {d.text for step in steps for d in step.dashes} == {"", "A↓", "storey.first"}


def test_a_floors_edge_is_dictated_only_where_it_has_no_wall():
    state = on_a_megamat(on(3, "floor", box(6, 12, 8, 13)))
    edges = [d for d in guide(state).wanted.dashes if d.what == "floor"]
    assert len(edges) == 1 + 2 + 1


def test_model_terrain_is_listed_and_flat_ground_is_still_dictated():
    state = on_a_megamat(
        *build_piece("house", (16, 4), (23, 9)), make_piece("mud", box(1, 1, 3, 3))
    )
    state = replace(state, real_mat=replace(state.real_mat, models=True))
    assert {dash.what for dash in guide(state).wanted.dashes} == {"mud"}
    pieces = [(each.at, each.size, each.height) for each in guide(state).pieces(state)]
    assert pieces == [((19.5, 6.5), (7, 5), 6), ((9, 8), (10, 8), 6)]


def test_the_summary_counts_every_storey():
    found = summary(inn())
    assert [each["level"] for each in found["storeys"]] == [-3, 0, 3]
    assert found["wall_length"] == 3 * 36
