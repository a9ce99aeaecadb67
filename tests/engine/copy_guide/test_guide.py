import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.copy_guide.guide import CopyGuide, SetRealMat, after_steps
from engine.files import GAMES, Scenario, decode_scenario, encode_scenario
from engine.mat import (
    Figure,
    Layer,
    Mat,
    Stroke,
    Transform,
    cell_map,
    cells_shape,
    make_piece,
    transformed,
)
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.fit_on_real_mat import best_fit, centred, parts, placement
from engine.mat.geometry.outlines import closed, ellipse, path_of, rectangle
from engine.mat.model.real_mat import Fit, RealMat
from engine.myst import MystRules
from engine.play import BackToTheStart, Edit, Game, SetLayers, SetMat, SetPlaying, State
from engine.play.commands.fog import SetFog
from myst_desktop.features.copy_guide.make_guide import pen_for
from myst_desktop.i18n.wording import word
from tests.engine.copy_guide.hand import Hand

SEATS = ("bottom", "left", "top", "right")


def wall(*points, **changes):
    return make_piece("wall", points, **changes)


KEEP = Mat(width=16, height=12).put(
    wall((2, 3), (8, 3), (8, 6)),
    make_piece("door", [(8, 6), (8, 7)]),
    wall((8, 7), (8, 9), (5, 9)),
    make_piece("door", [(5, 9), (3, 9)], door="open"),
    wall((3, 9), (2, 9), (2, 5)),
    make_piece("window", [(2, 5), (2, 3)]),
    wall((8, 4), (11.9, 4.05), (11.87, 8.2), (9.3, 8.2)),
    wall((12, 1), (15, 3)),
    make_piece("low_wall", [(10, 10), (14, 10)]),
    make_piece("swamp", rectangle((3.1, 0.2), (6.2, 2.1))),
)


def game_on(mat, **changes):
    return Game(state=State(mat=mat, rules=MystRules(), **changes))


def guide_of(game):
    return CopyGuide(game.state, pen_for)


def said(game):
    guide = guide_of(game)
    return [word(guide.directions.step(step)) for step in guide.steps]


def copied(game):
    return game.do(SetRealMat(after_steps(game.state.real_mat, guide_of(game).steps)))


def followed(game):
    fit = guide_of(game).fit
    hand = Hand(fit.width, fit.height, game.state.mat.grid_kind, game.state.real_mat.seat)
    for text in said(game):
        hand.follow(text)
    return hand.mat


def routes(mat, where=lambda point: point):
    """Each step that can be taken, with what slows it."""
    grid, cells, found = mat.grid, cell_map(mat), set()
    for cell in filter(cells.usable, grid.cells_near((0, 0, mat.width, mat.height))):
        ground = cells.ground(cell)
        for to, is_open, over in zip(
            grid.neighbours(cell), ground.exits, ground.crossings, strict=True
        ):
            if is_open and cells.usable(to):
                ends = (where(grid.centre(each)) for each in (cell, to))
                found.add((*ends, cells.ground(to).going, over and over.going))
    return found


def doors(mat):
    ends = (
        (p.preset, p.door, *sorted((round(x, 3), round(y, 3)) for x, y in p.points))
        for p in mat.terrain
        if p.door
    )
    return sorted(ends)


def opened(mat):
    return mat.put(*(replace(piece, door="open") for piece in mat.terrain if piece.door))


@pytest.mark.parametrize("seat", SEATS)
def test_following_the_words_gives_the_same_routes_and_doors(seat):
    drawn = followed(game_on(KEEP, real_mat=RealMat(seat=seat)))
    assert routes(drawn) == routes(KEEP)
    assert routes(opened(drawn)) == routes(opened(KEEP))
    assert doors(drawn) == doors(KEEP)


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("kind", ["hex_pointy", "hex_flat"])
def test_hexes_can_be_followed_too(kind, seat):
    mat = Mat(width=12, height=12, grid_kind=kind)
    room = cells_shape(mat.grid, [mat.grid.cell(c, r) for c in range(2, 7) for r in range(2, 6)])
    ring = path_of(room.exterior)
    mat = mat.put(make_piece("door", ring[:2]), wall(*ring[1:]), wall((9.1, 2.2), (9.3, 9.1)))
    game = game_on(mat, real_mat=RealMat(seat=seat))
    drawn = followed(game)
    assert routes(drawn) == routes(mat)
    assert doors(drawn) == doors(mat)
    assert any(" times" in text for text in said(game))


def hangs_on_a_hair(mat):
    """Whether the hundredth of an inch that the words are rounded to decides a route."""
    hairs = (Transform(shift=shift) for shift in ((0.01, 0), (-0.01, 0), (0, 0.01), (0, -0.01)))
    slipped = (mat.put(*(transformed(piece, how) for piece in mat.terrain)) for how in hairs)
    return any(routes(each) != routes(mat) for each in slipped)


coordinates = st.integers(100, 900).map(lambda n: n / 100)


@settings(max_examples=20)
@given(st.lists(st.tuples(*[coordinates] * 4), min_size=1, max_size=3), st.sampled_from(SEATS))
@pytest.mark.parametrize("kind", ["square", "hex_pointy", "hex_flat"])
def test_snapping_changes_no_route_wherever_the_walls_are(kind, corners, seat):
    walls = [wall((a, b), (c + 0.005, b), (c + 0.005, d)) for a, b, c, d in corners]
    walls = [wall(*((round(x, 2), y) for x, y in each.points)) for each in walls]
    mat = Mat(width=10, height=10, grid_kind=kind)
    mat = mat.put(*(each for each in walls if len(set(each.points)) == 3))
    assume(kind == "square" or not hangs_on_a_hair(mat))
    assert routes(followed(game_on(mat, real_mat=RealMat(seat=seat)))) == routes(mat)


def test_snapping_on_hexes_leaves_room_for_the_rounding_of_the_words():
    mat = Mat(width=10, height=10, grid_kind="hex_pointy").put(
        wall((2.2, 1.29), (8.41, 1.29), (8.41, 5.56)),
        wall((2.03, 8.54), (6.75, 8.54), (6.75, 6.37)),
        wall((7.71, 6.71), (5.75, 6.71), (5.75, 6.62)),
    )
    assert routes(followed(game_on(mat))) == routes(mat)


def test_a_turned_and_shifted_copy_has_the_same_routes():
    fit = Fit(width=12, height=16, turn=90, shift=(12, 0))
    drawn = followed(game_on(KEEP, real_mat=RealMat(fit=fit, seat="top")))
    assert routes(drawn) == routes(KEEP, lambda point: (12 - point[1], point[0]))


def test_the_words_for_a_wall_with_a_door():
    mat = Mat().put(
        *(wall((x, 3), (x + 1, 3)) for x in range(2, 8)),
        wall((8, 3), (8, 6)),
        make_piece("door", [(8, 6), (8, 7)]),
        wall((6, 7), (8, 7)),
    )
    assert said(game_on(mat)) == [
        "Black. From the top-left corner of C4: 6 right, 3 down, door, 2 left."
    ]


def test_two_rooms_with_a_shared_wall_take_one_stroke():
    rooms = (wall(*closed(rectangle((x, 1), (x + 4, 5)))) for x in (1, 5))
    assert count_strokes(guide_of(game_on(Mat().put(*rooms))).steps) == 1


@pytest.mark.parametrize(("seat", "rows"), [("bottom", [2, 8, 5]), ("top", [8, 2, 5])])
def test_strokes_go_pen_by_pen_from_the_far_edge(seat, rows):
    lines = [(8, "black"), (5, "red"), (2, "black")]
    mat = Mat().put(*(Stroke(paths=(((1, y), (6, y)),), pen=pen) for y, pen in lines))
    guide = guide_of(game_on(mat, real_mat=RealMat(seat=seat)))
    assert [step.dashes[0].start[1] for step in guide.steps] == rows
    assert "stain" in word(guide.cautions()[0])


def test_it_says_where_snapping_would_change_a_route():
    # On the grid line, the wall's end would stop the diagonal step that now just clears it.
    mat = Mat(width=9, height=9).put(wall((0, 4), (3.8, 4)))
    assert "3.75 right" in said(game_on(mat))[0]
    assert "would change a route" in word(guide_of(game_on(mat)).cautions()[0])
    assert "D4" in word(guide_of(game_on(mat)).cautions()[0])
    assert "4 right" in said(game_on(mat, real_mat=RealMat(snap_all=True)))[0]


def test_a_curve_is_given_by_the_cells_it_passes():
    mat = Mat().put(make_piece("bush", ellipse((1.3, 1.3), (3.7, 3.7))))
    (text,) = said(game_on(mat))
    cells = text.removeprefix("Green, for bush. A ring through ").rstrip(".").split(" › ")
    assert sorted(cells) == ["B2", "B3", "B4", "C2", "C4", "D2", "D3", "D4"]


def test_only_what_changed_is_wiped_and_drawn():
    later = Layer(id=2, in_play=False)
    mat = replace(KEEP, layers=(*KEEP.layers, later)).put(wall((1, 11), (4, 11), layer=2))
    game = copied(game_on(mat))
    assert said(game) == []
    game = game.do(Edit((replace(KEEP.terrain[1], door="open"),)))
    assert said(game) == [
        "Wipe. From the top-left corner of I7: door 1 down.",
        "Black. From the top-left corner of I7: open door 1 down.",
    ]
    game = copied(game).do(SetLayers((mat.layers[0], replace(later, in_play=True))))
    assert said(game) == ["Black. From the top-left corner of B12: 3 right."]


def test_the_guide_keeps_secrets_and_follows_the_fog():
    mat = Mat().put(
        wall((2, 1), (1, 1), (1, 5), (9, 5), (9, 1), (3, 1)),
        make_piece("door", [(2, 1), (3, 1)], secret=True),
        wall((5, 1), (5, 5)),
        make_piece("swamp", rectangle((5, 2), (7, 4))),
    )
    game = game_on(mat, fog=Fog(on=True)).do(Edit((Figure(name="Ada", at=(2.5, 2.5)),)))
    assert said(game) == [
        "Black. From the top-left corner of B2: 4 right, 4 down, 4 left, 4 up.",
    ]


def test_the_real_mat_outlasts_saving_shifting_and_going_back_to_the_start():
    game = copied(game_on(KEEP).do(SetPlaying(True))).do(BackToTheStart())
    game = decode_scenario(encode_scenario(Scenario(game))).game
    assert game.state.real_mat.drawn
    assert said(game) == []
    size = {"width": 20, "height": 15, "grid_kind": "square", "surface": "vinyl", "scale": 1.5}
    assert said(game.do(SetMat(title="", shift=(3, 2), **size))) == []


def test_doubling_makes_each_square_four():
    mat = Mat(width=5, height=5).put(wall((1, 1), (4, 1)))
    real = RealMat(fit=Fit(width=26, height=23, doubled=True))
    assert said(game_on(mat, real_mat=real)) == ["Black. From the top-left corner of C3: 6 right."]


def test_a_map_is_turned_to_fit_and_split_only_if_it_must_be():
    tall = Mat(width=30, height=50).put(wall(*closed(rectangle((1, 2), (29, 46)))))
    fit = best_fit(tall, Fit(width=48, height=34))
    assert fit.turn == 90
    assert len(parts(tall, fit)) == 1
    small = centred(tall, Fit(width=26, height=23))
    seen = set()
    for part in parts(tall, small):
        laid = replace(small, part=part)
        x0, y0 = placement(tall, laid).point((0, 0))
        dashes = guide_of(game_on(tall, real_mat=RealMat(fit=laid))).wanted.dashes
        assert all(0 <= d.start[0] <= 26 and 0 <= d.end[1] <= 23 for d in dashes)
        seen |= {tuple((x - x0, y - y0) for x, y in (d.start, d.end)) for d in dashes}
    assert sum(math.dist(*ends) for ends in seen) == 2 * (28 + 44)


def test_miniatures_face_as_the_gm_sees_them():
    mat = Mat().put(
        Figure(name="Ada", at=(2.5, 3.5), facing=270),
        Figure(name="Spy", at=(5.5, 3.5), hidden=True),
    )
    game = game_on(mat, real_mat=RealMat(seat="top"))
    guide = guide_of(game)
    lines = [word(guide.directions.miniature(each)) for each in guide.miniatures(game.state)]
    assert lines == ["Ada: C4, facing down"]


def test_with_no_grid_places_are_inches_from_the_gms_left_and_far_edges():
    mat = Mat(width=30, height=20, grid_kind="none").put(wall((2.52, 3.01), (8.48, 3.01)))
    state = State(mat=mat, rules=GAMES["trench"](), real_mat=RealMat(seat="top"))
    assert said(Game(state=state)) == ["Black. From (21.5″ across, 17″ down): 6 right."]


def test_another_part_begins_with_a_wash():
    game = copied(game_on(KEEP))
    elsewhere = replace(game.state.real_mat, fit=Fit(width=16, height=12, part=(3, 0)))
    assert said(game.do(SetRealMat(elsewhere))) == ["Wash the whole mat, and let it dry."]


@pytest.mark.parametrize("kind", ["hex_pointy", "hex_flat"])
def test_a_rectangle_on_hexes_stays_one_and_takes_one_short_step(kind):
    mat = Mat(width=12, height=14, grid_kind=kind).put(wall(*closed(rectangle((3, 9), (7, 13)))))
    (text,) = said(game_on(mat))
    assert len(text) < 140 and "straight to" not in text
    corners = {point for piece in followed(game_on(mat)).terrain for point in piece.points}
    assert [len({round(point[axis], 1) for point in corners}) for axis in (0, 1)] == [2, 2]


def test_pillars_that_are_alike_share_a_step():
    def pillar(x, y):
        return make_piece("pillar", ellipse((x - 0.15, y - 0.15), (x + 0.15, y + 0.15)))

    piers = (make_piece("rock", rectangle((x, 8), (x + 1, 9))) for x in (2, 6))
    game = game_on(Mat().put(*(pillar(x, y) for y in (1, 4) for x in (5, 6)), *piers))
    assert said(game) == [
        "Black, for pillar. A ring 0.25 across, centred on the top-left corner of F2. "
        "The same at G2, F5, G5.",
        "Black, for rock. From the top-left corner of C9: 1 right, 1 down, 1 left, 1 up. "
        "The same at G9.",
    ]
    assert count_strokes(guide_of(game).steps) == 6
    assert said(copied(game)) == []


def test_a_hatching_names_only_the_cells_that_it_covers():
    stairs = Stroke(paths=tuple(((2, y), (4, y)) for y in (3, 3.5, 4)))
    assert said(game_on(Mat().put(stairs))) == [
        "Black. Copy by eye the marks that the picture shows in C4–D4."
    ]


def test_fog_over_a_copied_map_asks_for_no_wiping_and_gives_no_door_away():
    game = copied(game_on(KEEP)).do(SetFog(Fog(on=True)))
    assert said(game) == []
    game = game.do(Edit((replace(KEEP.terrain[1], door="open"),)))
    assert said(game) == []
    assert len(said(game.do(SetFog(Fog())))) == 2


def test_parts_are_cut_between_the_rooms_and_begin_where_the_party_is():
    rooms = (wall(*closed(rectangle((left, 1), (right, 9)))) for left, right in ((0, 22), (27, 32)))
    mat = Mat(width=32, height=10).put(*rooms, Figure(name="Ada", at=(29.5, 4.5)))
    fit = best_fit(mat, Fit(width=26, height=23))
    assert len(parts(mat, fit)) == 2
    (text,) = said(game_on(mat, real_mat=RealMat(fit=fit)))
    assert text.endswith("5 right, 8 down, 5 left, 8 up.")


@pytest.mark.parametrize(("off", "redrawn"), [(0.02, False), (0.3, True)])
def test_a_curve_is_drawn_again_only_if_it_has_moved_by_more_than_the_nib(off, redrawn):
    tower = Mat(width=16, height=12).put(wall(*closed(ellipse((2.2, 2.2), (8.9, 8.9)))))
    game = copied(game_on(tower))
    moved = transformed(tower.terrain[0], Transform(shift=(off, 0)))
    guide = guide_of(game.do(Edit((moved,))))
    assert guide.wanted.dashes != set(game.state.real_mat.drawn)
    assert bool(guide.steps) == redrawn


def count_strokes(guide):
    return sum(1 + len(step.copies) for step in guide if not step.wipe and not step.carries_on)


def test_nothing_is_wiped_beyond_the_edge_of_a_mat_that_has_been_made_smaller():
    mat = Mat(width=30, height=12).put(wall((2, 3), (6, 3)), wall((22, 3), (28, 3)))
    state = State(mat=mat, rules=MystRules())
    drawn = after_steps(state.real_mat, CopyGuide(state, pen_for).steps)
    smaller = replace(state, real_mat=replace(drawn, fit=Fit(width=16, height=12)))
    assert CopyGuide(smaller, pen_for).steps == []
