import pytest
from msgspec.structs import replace

from engine.files.importers import BringIn
from engine.mat import Background, Counter, Figure, Mat, Template, Token, Zone, landscape
from engine.myst import MystRules
from engine.play import (
    AddStorey,
    Edit,
    Game,
    MoveStorey,
    Refused,
    RemoveStorey,
    RenameStorey,
    State,
    msg,
    storey_name,
    verbatim,
)
from engine.trench import TrenchRules
from tests.engine.mat.storeyed import box, mat_of, on

ROOM = box(2, 2, 10, 8)
SIDE = ((2, 2), (10, 2))


def game(levels, *things, rules=None):
    return Game(state=State(mat=mat_of(*levels).put(*things), rules=rules or TrenchRules()))


def levels(played):
    return [storey.level for storey in played.state.mat.storeys]


def spans(played):
    return [(piece.bottom, piece.height) for piece in played.state.mat.terrain]


def test_storeys_are_named_by_their_place_until_the_gm_names_them():
    played = game((-6, -3, 0, 3, 5, 9, 12)).do(RenameStorey(5, " Gantry "))
    names = [storey_name(played.state.mat, z) for z in (-6, -1, 0.75, 3, 5, 9, 40)]
    assert names == [
        msg("storey.deeper", number=2),
        msg("storey.cellar"),
        msg("storey.ground"),
        msg("storey.first"),
        verbatim("Gantry"),
        msg("storey.third"),
        msg("storey.numbered", number=4),
    ]


@pytest.mark.parametrize(
    ("piece", "expected"),
    [
        (on(5, "floor", ROOM), [0, 5]),
        (on(0.5, "floor", ROOM), [0]),
        (on(-3, "wall", SIDE), [-3, 0]),
        (on(2, "wall", SIDE), [0]),
        (on(0, "chasm", ROOM), [0]),
    ],
)
def test_an_edit_gains_a_storey_for_a_high_floor_or_a_buried_wall(piece, expected):
    assert levels(game((0,)).do(Edit((piece,)))) == expected


def test_a_storey_takes_along_what_is_on_it_and_above_and_the_walls_below_still_reach_it():
    things = [on(z, "wall", SIDE) for z in (0, 3, 6)] + [on(z, "floor", ROOM) for z in (3, 6)]
    things += [on(0, "rock", box(20, 2, 22, 4)), on(0, "stairs", box(3, 3, 4, 6))]
    things += [on(0, "hill", box(20, 10, 24, 14), height=4.0)]
    things += [Figure(name=n, at=at, z=z) for n, at, z in (("A", (6, 6), 6), ("B", (22, 12), 4))]
    played = game((0, 3, 6), *things).do(MoveStorey(3, 6))
    assert levels(played) == [0, 6, 9]
    assert spans(played) == [(0, 6), (6, 9), (9, 12), (5.75, 6), (8.75, 9), (0, 4), (0, 0), (0, 4)]
    assert [figure.z for figure in played.state.mat.figures] == [9, 4]
    assert landscape(played.state.mat).stairs[0].high == 6


def test_a_cellar_is_deepened_under_the_same_ceiling():
    things = on(-3, "wall", SIDE), on(-6, "wall", SIDE), on(0, "wall", SIDE)
    played = game((-6, -3, 0), *things).do(MoveStorey(-3, -4))
    assert (levels(played), spans(played)) == ([-7, -4, 0], [(-4, 0), (-7, -4), (0, 3)])


@pytest.mark.parametrize(("level", "rests_at"), [(6, 3), (-3, 0)])
def test_a_removed_storey_takes_its_things_but_not_its_figures(level, rests_at):
    things = [on(z, "floor", ROOM) for z in (3, 6)] + [Token(at=(3, 3), z=level)]
    things += [Figure(id=50, name="Ada", at=(6, 6), z=level)]
    things += [Template(shape="circle", origin=(6, 6), size=1, follows=50, z=level)]
    things += [Counter(label="Hex", rounds=2, on=50)]
    played = game((-3, 0, 3, 6), *things).do(RemoveStorey(level))
    mat = played.state.mat
    assert level not in levels(played)
    assert (mat.figure(50).z, len(mat.templates), len(mat.counters)) == (rests_at, 1, 1)
    assert not mat.tokens and all(piece.z != level for piece in mat.terrain)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (AddStorey(3.5), "storey.too_near"),
        (AddStorey(500), "storey.too_far"),
        (AddStorey(float("nan")), "storey.too_far"),
        (MoveStorey(0, 1), "storey.table"),
        (MoveStorey(3, -5), "storey.stays_above"),
        (MoveStorey(-3, -0.5), "storey.stays_below"),
        (MoveStorey(3, 99), "storey.too_far"),
        (RemoveStorey(0), "storey.table"),
        (RenameStorey(4, "Loft"), "storey.gone"),
    ],
)
def test_what_cannot_be_is_refused_with_its_reason(command, why):
    with pytest.raises(Refused) as refusal:
        game((-3, 0, 3, 6)).do(command)
    assert refusal.value.message.key == why


def test_a_flat_map_brought_upstairs_gets_a_floor_and_leaves_the_tables_picture():
    old, new = (Background(picture=name, at=(0, 0), size=(9, 9)) for name in "ab")
    walls = (on(0, "wall", (ROOM[n - 1], ROOM[n])) for n in range(4))
    start = Game(state=State(mat=mat_of(0, 3, background=old), rules=MystRules()))
    bring = BringIn(mat=Mat(background=new).put(*walls), layer=1, is_map=True, level=3)
    mat = start.do(bring).state.mat
    assert {piece.z for piece in mat.terrain} == {3}
    assert [p.shape().area for p in mat.terrain if p.floor] == [pytest.approx(48)]
    assert mat.backgrounds() == {0: old, 3: new}


@pytest.mark.parametrize("rules", [MystRules(), TrenchRules()])
@pytest.mark.parametrize("level", [3, -3])
def test_a_warband_gathers_on_the_storey_that_it_is_dropped_on_or_in_its_zone(rules, level):
    band = Mat().put(*(Figure(name=f"F{n}", at=(1, 1)) for n in range(8)))
    zone = Zone(points=box(20, 20, 30, 26))
    start = game((-3, 0, 3), on(3, "floor", ROOM), zone, rules=rules)
    bring = BringIn(mat=band, layer=1, side=1, near=(9.5, 7.5), level=level)
    assert [(f.on_mat, f.z) for f in start.do(bring).state.mat.figures] == [(True, level)] * 8
    assert {f.z for f in start.do(replace(bring, near=None)).state.mat.figures} == {0}
