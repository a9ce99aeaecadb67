import itertools
import random
from collections import Counter

import pytest
import shapely

from engine.files import GAMES
from engine.mat import (
    Design,
    Figure,
    Layer,
    Mat,
    Token,
    Zone,
    build_piece,
    make_piece,
    whole_pieces,
)
from engine.mat.building.stock import Owned, role_of
from engine.mat.building.table_layout import Wish
from engine.mat.building.table_plans import TABLE_KINDS
from engine.myst.analysis.analyst import MystAnalyst
from engine.play import Edit, Game, State
from engine.play.analysis import camps_of, check_layout, finished
from engine.play.commands.lay_out import propose
from engine.trench.analysis.analyst import TrenchAnalyst
from tests.engine.mat.storeyed import box

EVERYWHERE = {"corner": 2, "dangerous": 2, "difficult": 2, "landmark": 2}
COUNTS = {
    "open_ground": {"trench": 2, "building": 2, "hill": 2, **EVERYWHERE},
    "ruined_town": {"building": 6, **EVERYWHERE},
    "trench_line": {"trench": 1, **EVERYWHERE},
}
TABLES = [
    (36, 36, "none"),
    (48, 48, "none"),
    (48, 34, "square"),
    (48, 34, "hex_pointy"),
    (34, 48, "hex_flat"),
]


def table(width=36, height=36, grid="none", *things, **more):
    mat = Mat(width=width, height=height, grid_kind=grid, **more).put(*things)
    return State(mat=mat, rules=GAMES["trench" if grid == "none" else "myst"]())


def laid(state, seed=0, keep=False, **wish):
    return propose(state, Wish(**wish), random.Random(seed).random, 1, keep=keep)


def ground(parts):
    return shapely.union_all([part.shape() for part in parts])


@pytest.mark.parametrize("kind", TABLE_KINDS)
@pytest.mark.parametrize(("seed", "size"), list(enumerate(TABLES)))
def test_every_table_is_sound(kind, seed, size):
    chance, (width, height, grid) = random.Random(f"{kind} {seed}"), size
    spots = [(chance.uniform(4, width - 4), chance.uniform(9, height - 9)) for _ in range(2)]
    things = [Token(at=at, kind="objective") for at in spots]
    things += [Figure(name="A", at=(9.5, height - 2.5)), Figure(name="B", at=(20.5, 2.5), side=2)]
    state = table(*size)
    state = Game(state=state).do(Edit(tuple(things))).state
    proposal = laid(state, chance.random(), kind=kind, even=seed % 2 == 0)
    layout, after = proposal.layout, proposal.state

    counts = Counter(role for role, _ in layout.pieces)
    assert counts >= Counter(COUNTS[kind])
    assert set(counts - Counter(COUNTS[kind])) <= ({"building"} if kind == "ruined_town" else set())
    assert len(whole_pieces(after.mat.terrain)) == len(layout.pieces)
    shapes = [(role, ground(parts)) for role, parts in layout.pieces]
    assert all(after.mat.rectangle().buffer(0.01).covers(shape) for _, shape in shapes)
    for (role, one), (_, other) in itertools.combinations(shapes, 2):
        assert one.distance(other) > (1 if (kind, role) == ("trench_line", "trench") else 3) - 0.01
    cover = (s for role, s in shapes if role in ("building", "corner", "trench"))
    assert min(shapely.Point(width / 2, height / 2).distance(each) for each in cover) < 6

    analyst = TrenchAnalyst() if grid == "none" else MystAnalyst()
    assert finished(check_layout(after, analyst)) == []
    assert after.mat.figures == state.mat.figures
    first, second = after.mat.zones
    walks = finished(analyst.walks(after, 1))
    arrivals = finished(walks.arrivals(camps_of(after.mat)[0]))
    assert (arrivals.cost[walks.starts(camps_of(after.mat)[1])] < 200).any()
    assert 22 <= first.shape().distance(second.shape()) <= 24


@pytest.mark.parametrize("kind", TABLE_KINDS)
@pytest.mark.parametrize("size", [TABLES[0], TABLES[2]])
def test_an_even_table_is_the_same_from_both_sides(kind, size):
    mat = laid(table(*size), kind=kind).state.mat
    for piece in mat.terrain:
        opposite = shapely.transform(piece.shape(), lambda points: size[:2] - points)
        alike = (p for p in mat.terrain if (p.preset, p.height) == (piece.preset, piece.height))
        assert min(opposite.hausdorff_distance(each.shape()) for each in alike) < 0.02


@pytest.mark.parametrize("seed", range(3))
def test_a_towns_buildings_are_at_most_nine_inches_apart(seed):
    pieces = laid(table(48, 48), seed, even=seed == 0).layout.pieces
    hulls = [ground(parts).convex_hull for role, parts in pieces if role == "building"]
    assert all(min(one.distance(o) for o in hulls if o is not one) <= 9 for one in hulls)


@pytest.mark.parametrize("size", TABLES)
def test_a_trench_line_is_one_piece_from_edge_to_edge_between_the_zones(size):
    mat = laid(table(*size), kind="trench_line", even=False).state.mat
    (line,) = (piece.shape() for piece in mat.terrain if piece.trench)
    assert (mat.rectangle() - line).buffer(-0.01).geom_type == "MultiPolygon"
    assert not any(line.covers(zone.shape().centroid) for zone in mat.zones)


def test_zones_are_kept_and_each_gets_a_trench():
    zones = [Zone(points=box(0, 0, 8, 36)), Zone(points=box(20, 0, 36, 10), side=2)]
    state = table(36, 36, "none", *zones)
    mat = laid(state, kind="open_ground").state.mat
    assert mat.zones == state.mat.zones
    trenches = [piece.shape() for piece in mat.terrain if piece.trench]
    assert [sum(map(zone.shape().covers, trenches)) for zone in zones] == [1, 1]


def test_a_lone_zone_gets_its_opposite():
    mat = laid(table(36, 36, "none", Zone(points=box(0, 0, 10, 10)))).state.mat
    assert [(z.side, z.shape().bounds) for z in mat.zones] == [
        (1, (0, 0, 10, 10)),
        (2, (26, 26, 36, 36)),
    ]


def test_old_terrain_and_its_storeys_go_unless_kept_or_locked():
    layers = (Layer(id=1), Layer(id=2, locked=True))
    state = table(48, 48, "none", make_piece("rock", box(20, 20, 28, 28), layer=2), layers=layers)
    state = Game(state=state).do(Edit(tuple(build_piece("bridge", (2, 20), (12, 23))))).state
    mat = laid(state).state.mat
    rock, *others = whole_pieces(mat.terrain)
    assert rock.kind == "rock"
    assert "bridge" not in {each.kind for each in others}
    assert 5 not in {storey.level for storey in mat.storeys}
    assert min(ground(each.parts).distance(ground(rock.parts)) for each in others) >= 3
    assert laid(state, keep=True).state.mat.terrain[: len(state.mat.terrain)] == state.mat.terrain


@pytest.mark.parametrize("kind", TABLE_KINDS)
@pytest.mark.parametrize(
    "size", [(1, 1, "square"), (1, 1, "hex_flat"), (12, 9, "hex_pointy"), (60, 5, "none")]
)
def test_a_small_mat_gets_what_fits_and_the_rest_is_named(kind, size):
    layout = laid(table(*size), kind=kind).layout
    assert Counter(role for role, _ in layout.pieces) + layout.no_room >= Counter(EVERYWHERE)
    assert layout.no_room


def owned(name, parts, count):
    parts = Mat().put(*parts).terrain
    return Owned(name, parts, role_of(parts), count)


@pytest.mark.parametrize("even", [True, False])
def test_a_collection_is_used_no_more_than_it_is_owned_and_what_it_lacks_is_named(even):
    collection = (
        owned("Chapel", build_piece("ruin", (0, 0), (10, 6)), 1),
        owned("Shop", build_piece("house", (0, 0), (5, 5), design=Design(storeys=1)), 2),
        owned("Wire", [make_piece("barbed_wire", box(0, 0, 6, 1))], 5),
        owned("Lent", [make_piece("rock", box(0, 0, 2, 2))], 0),
    )
    proposal = laid(table(48, 48), even=even, collection=collection)
    used = whole_pieces(proposal.state.mat.terrain)
    assert Counter(each.name for each in used) == {"Chapel": 1, "Shop": 2, "Wire": 2}
    assert all(sorted(w.size) == pytest.approx([6, 10]) for w in used if w.name == "Chapel")
    # The chapel is over 8" long, and counts as two.
    assert proposal.layout.not_owned == {"building": 2, "corner": 2, "difficult": 2, "landmark": 2}


@pytest.mark.parametrize(("count", "length", "short"), [(9, 36, 0), (2, 20, 16)])
def test_the_gms_sections_make_one_line_as_far_as_they_go(count, length, short):
    collection = (
        owned("Long", [make_piece("trench", box(0, 0, 3, 8))], count),
        owned("Short", [make_piece("trench", box(0, 0, 4, 3))], 1),
    )
    proposal = laid(table(), kind="trench_line", collection=collection)
    line = ground(proposal.state.mat.terrain).buffer(0.001, join_style="mitre")
    assert (line.geom_type, proposal.layout.line_short_by) == ("Polygon", short)
    assert line.bounds[2] - line.bounds[0] == pytest.approx(length, abs=0.01)


def test_terrain_drawn_by_hand_is_known_for_what_it_is():
    ring = [make_piece("wall", (*box(0, 0, 6, 5), (0, 0)))]
    corner = [make_piece("ruined_wall", ((0, 4), (0, 0), (5, 0)))]
    areas = [[make_piece(p, box(0, 0, 3, 3))] for p in ("hill", "gas", "swamp", "tree", "trench")]
    assert list(map(role_of, [ring, corner, *areas])) == [
        "building",
        "corner",
        "hill",
        "dangerous",
        "difficult",
        "landmark",
        "trench",
    ]


@pytest.mark.parametrize("seed", range(4))
def test_on_an_even_table_twins_face_each_other(seed):
    collection = tuple(
        owned(name, build_piece("house", (0, 0), (5, deep), design=Design(storeys=1)), count)
        for name, deep, count in (("Inn", 4, 3), ("Shop", 5, 2), ("Hut", 6, 1))
    )
    used = whole_pieces(laid(table(48, 48), seed, collection=collection).state.mat.terrain)
    pairs = [
        sorted((one.name, other.name)) for one, other in zip(used[::2], used[1::2], strict=True)
    ]
    assert sorted(pairs) == [["Hut", "Inn"], ["Inn", "Inn"], ["Shop", "Shop"]]
