"""The quick style, held to the referee: first its picture, and then its words alone."""

import math
import re
from itertools import pairwise

import networkx
import pytest
import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.files import GAMES
from engine.mat import Figure, Mat, cell_map, make_piece
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.outlines import closed, ellipse, rectangle
from engine.mat.model.real_mat import Fit, RealMat
from engine.play import Edit, Game, State
from tests.engine.copy_guide.hand import WAYS, Hand
from tests.engine.copy_guide.test_guide import (
    SEATS,
    copied,
    game_on,
    guide_of,
    opened,
    routes,
    said,
    wall,
)

KINDS = ["square", "hex_pointy", "hex_flat"]


def quick(mat, **changes):
    return game_on(mat, real_mat=RealMat(quick=True, **changes))


def pictured(game):
    def piece(dash):
        preset = "door" if dash.form == "door" else "wall"
        return make_piece(preset, [dash.start, dash.end])

    guide = guide_of(game)
    return guide.mat.put(*map(piece, guide.wanted.dashes))


def on_floor(drawn, mat):
    """A cell that terrain fills is drawn walled in, and nobody walks inside that."""
    cells = cell_map(mat)
    return {step for step in routes(drawn) if cells.usable(mat.grid.cell_at(step[0]))}


def cave(middle, radii):
    turns = (math.tau * n / len(radii) for n in range(len(radii)))
    ring = [
        (round(middle + r * math.cos(t), 2), round(middle + r * math.sin(t), 2))
        for r, t in zip(radii, turns, strict=True)
    ]
    return closed(tuple(ring))


# Quarters put lines exactly through the middles and corners of cells.
coordinates = st.integers(20, 980).map(lambda n: n / 100) | st.integers(1, 39).map(lambda n: n / 4)
points = st.tuples(coordinates, coordinates)
lines = st.lists(points, min_size=2, max_size=5, unique=True)
caves = st.lists(st.integers(150, 480).map(lambda n: n / 100), min_size=8, max_size=24)


@st.composite
def mats(draw, kind):
    ring = cave(5, draw(caves))
    pieces = [make_piece("door", ring[:2]), make_piece("door", ring[1:3]), wall(*ring[2:])]
    pieces += [wall(*line) for line in draw(st.lists(lines, max_size=2))]
    for x, y in draw(st.lists(points, max_size=1)):
        pieces.append(make_piece("rock", [(x, y), (x + 2.3, y + 0.4), (x + 0.8, y + 1.9)]))
    return Mat(width=10, height=10, grid_kind=kind).put(*pieces)


@settings(max_examples=20)
@given(st.data())
@pytest.mark.parametrize("kind", KINDS)
def test_the_picture_allows_just_the_steps_that_the_referee_does(kind, data):
    mat = data.draw(mats(kind))
    drawn = pictured(quick(mat))
    assert on_floor(drawn, mat) == routes(mat)
    assert on_floor(opened(drawn), opened(mat)) == routes(opened(mat))


def by_ear(game):
    """A hand that knows the key: a cell is its top-left corner, and dots keep clear of one."""
    mat = game.state.mat
    hand = Hand(mat.width, mat.height, mat.grid_kind, game.state.real_mat.seat)
    strokes = []
    for text, step in zip(said(game), guide_of(game).steps, strict=True):
        text = text.removeprefix("Black. ")
        if mat.grid_kind != "square":
            hand.follow(f"Black. {text}")
            continue
        (start, mark), *legs = re.findall(r" ?(.+?)([:,.…])", text.removesuffix(" join up."))
        at = hand.place(start if "corner" in start else f"the top-left corner of {start}")
        if not step.carries_on:
            strokes.append([(at, mark == "…")])
        for leg, mark in legs:
            *far, way = leg.split()
            assert way in WAYS
            for left in reversed(range(int(far[0]) if far else 1)):
                at = hand.go(at, way, 1)
                strokes[-1].append((at, mark == "…" and not left))
        if text.endswith("join up."):
            strokes[-1].append(strokes[-1][1])
    for stroke in strokes:
        path = []
        for number, (at, clear) in enumerate(stroke):
            beside = [p for p, _ in stroke[max(0, number - 1) : number + 2]]
            pull = [sum(p[axis] - at[axis] for p in beside) * 0.2 * clear for axis in (0, 1)]
            path.append((at[0] + pull[0], at[1] + pull[1]))
        ring = len(stroke) > 3 and stroke[-1] == stroke[1] and stroke[-2] == stroke[0]
        hand.mat = hand.mat.put(wall(*(closed(tuple(path[1:-1])) if ring else path)))
    return hand.mat


def regions(steps):
    graph = networkx.Graph(step[:2] for step in steps)
    return set(map(frozenset, networkx.connected_components(graph)))


@settings(max_examples=25)
@example([1.5] * 14 + [1.69, 1.5, 1.62], [], "bottom")
@given(caves, st.lists(lines, max_size=2), st.sampled_from(SEATS))
@pytest.mark.parametrize("kind", KINDS)
def test_the_words_alone_lose_no_step_and_let_nobody_through(kind, radii, more, seat):
    long = [line for line in more if shapely.MultiPoint(line).envelope.length > 8]
    mat = Mat(width=10, height=10, grid_kind=kind).put(
        wall(*cave(5, radii)), *(wall(*line) for line in long)
    )
    heard, true = on_floor(by_ear(quick(mat, seat=seat)), mat), routes(mat)
    assert heard >= true
    assert regions(heard) == regions(true)
    # All that the words can add is a diagonal step round the loose end of a line.
    assert all(math.dist(*step[:2]) > 1.4 for step in heard - true)


CAVE = Mat(width=24, height=24).put(
    wall(*cave(12, [8 + 2 * math.sin(n * 0.9) + 0.7 * math.sin(n * 2.3) for n in range(48)]))
)


def test_a_cave_takes_a_third_of_the_words_and_is_offered():
    long, short = (" ".join(said(game)) for game in (game_on(CAVE), quick(CAVE)))
    assert len(short.split()) * 3 <= len(long.split())
    assert not re.search(r"\d\.\d", short)
    assert guide_of(game_on(CAVE)).would_be_quicker
    assert not guide_of(game_on(Mat().put(wall((1, 1), (5, 1), (5, 4))))).would_be_quicker


def test_the_words_for_a_rounded_corner_a_double_door_and_another_pen():
    mat = Mat().put(
        wall((2, 3), (5.4, 3), (6, 3.6), (6, 5)),
        make_piece("door", [(6, 5), (6, 6)]),
        make_piece("door", [(6, 6), (6, 7)]),
        wall((6, 7), (5, 7)),
        wall((9, 9), (12, 9)),
        make_piece("swamp", rectangle((14.2, 1.8), (15.9, 4.3))),
    )
    assert said(quick(mat)) == [
        "Black. C4: 4 right… 2 down, door 2 down, left.",
        "J10: 3 right.",
        "Green, for swamp. O3: 2 right, 2 down, 2 left, 2 up.",
    ]


def test_small_round_things_stay_rings():
    mat = Mat().put(make_piece("tree", ellipse((3, 3), (4, 4))))
    assert said(quick(mat)) == said(game_on(mat))


STATUE = Mat(width=8, height=8).put(
    make_piece(
        "pillar",
        [
            (3.95, 3.61),
            (4.05, 3.61),
            (4.1, 3.9),
            (4.35, 4),
            (4.1, 4.1),
            (4.05, 4.39),
            (3.95, 4.39),
            (3.9, 4.1),
            (3.65, 4),
            (3.9, 3.9),
        ],
    )
)


def test_a_statue_is_a_ring_and_in_neither_style_grows_a_spike_across_a_step():
    assert said(quick(STATUE)) == [
        "Black, for pillar. A ring 0.75 across, centred on the top-left corner of E5."
    ]
    for game in (quick(STATUE), game_on(STATUE)):
        assert routes(pictured(game)) == routes(STATUE)


def test_opening_a_door_moves_no_wall():
    ring = cave(5, [4.1, 3.3, 3.9, 4.4, 3.2, 3.7, 4.2, 3.6, 3.1])
    mat = Mat(width=10, height=10).put(make_piece("door", ring[:2]), wall(*ring[1:]))
    game = copied(quick(mat)).do(Edit((replace(mat.terrain[0], door="open"),)))
    forms = {dash.form for step in guide_of(game).steps for dash in step.dashes}
    assert forms == {"door", "open_door"}


def test_under_fog_a_cave_is_drawn_with_no_gap_and_nothing_beyond_it():
    ring = cave(6, [4.1, 3.8, 3.9, 4.4, 4.0, 3.7, 4.2, 3.9, 4.3, 4.0])
    near = Mat(width=24, height=12).put(wall(*ring))
    mat = near.put(wall(*((x + 12, y) for x, y in ring)))
    game = game_on(mat, real_mat=RealMat(quick=True), fog=Fog(on=True))
    game = game.do(Edit((Figure(name="Ada", at=(6.5, 6.5)),)))
    assert guide_of(game).wanted.dashes == guide_of(quick(near)).wanted.dashes


def test_a_part_of_a_cave_leaves_no_stubs_on_the_rim():
    for text in said(quick(CAVE, fit=Fit(width=13, height=11))):
        assert not re.search(r"\d\.\d", text)


def test_free_measure_has_no_quick_style():
    mat = Mat(grid_kind="none").put(*(wall(*pair) for pair in pairwise(CAVE.terrain[0].points)))
    state = State(mat=mat, rules=GAMES["trench"]())
    assert not guide_of(Game(state=state)).would_be_quicker
    assert said(Game(state=replace(state, real_mat=RealMat(quick=True)))) == said(Game(state=state))
