"""Each layout is small enough to work out on paper."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import myst, trench
from engine.mat import Figure, Mat, Token, Zone, line_of_fire, make_piece
from engine.mat.geometry.outlines import closed, rectangle
from engine.myst.analysis.analyst import MystAnalyst
from engine.play import State
from engine.play.analysis import camps_of, check_layout, exposure, finished, time_to_contact
from engine.trench.analysis.analyst import TrenchAnalyst

MYST, TRENCH = (myst.MystRules(), MystAnalyst()), (trench.TrenchRules(), TrenchAnalyst())
SEVEN = 21 / 36


def analyse(analysis, game, *things, size=(30, 8)):
    state = State(mat=Mat(width=size[0], height=size[1]).put(*things), rules=game[0])
    if analysis == "threat":
        return finished(game[1].threat(state, 1))
    return finished(analysis(state, game[1]))


def zone(side, left, right, bottom=8):
    return Zone(points=rectangle((left, 0), (right, bottom)), side=side)


def objective(x, y=4.5):
    return Token(at=(x, y), kind="objective", label="Well")


def rounds(contact):
    return [[each and each.rounds for each in goal.journeys] for goal in contact.goals]


def test_a_myst_character_engages_four_cells_away_and_shoots_from_three():
    bow = myst.Character(weapons=(myst.Weapon(ranged=True, range=9),))
    archer = Figure(name="Ada", at=(0.5, 0.5), facing=0, sheet=bow)
    threat = analyse("threat", MYST, archer, size=(20, 1))
    assert (max(threat.engage), max(threat.shoot)) == ((4, 0), (9, 0))
    wall = make_piece("wall", [(3, 0), (3, 1)])
    walled = analyse("threat", MYST, archer, wall, size=(20, 1))
    assert (max(walled.engage), max(walled.shoot)) == ((2, 0), (2, 0))


@pytest.mark.parametrize(
    ("apart", "chance"),
    # 1.98" of the way are the two bases and melee range; the rest is 6 + D6, after a Dash or not.
    [(8, 1), (10.5, 4 / 6), (13.5, SEVEN), (19.5, SEVEN / 6), (21, None)],
)
def test_the_chance_of_a_charge(apart, chance):
    models = Figure(name="A", at=(1, 4)), Figure(name="B", at=(1 + apart, 4), side=2)
    menace = analyse("threat", TRENCH, *models).engaged.get(2)
    assert (menace and menace.chance) == pytest.approx(chance)


def test_a_heavy_gun_does_not_move_and_loses_a_die_beyond_half_range():
    gun = trench.Profile(weapons=(trench.Weapon(name="Gun", range=12, keywords=("HEAVY",)),))
    shoot = analyse("threat", TRENCH, Figure(name="A", at=(0.5, 4.5), sheet=gun)).shoot
    assert [shoot[x, 4].chance for x in (6, 7, 12)] == pytest.approx([SEVEN, 69 / 216, 69 / 216])
    assert (13, 4) not in shoot


def test_exposure_counts_the_places_that_see_each_cell():
    # The wall splits the mat into two corridors, and only the upper one is barred.
    walls = make_piece("wall", [(0, 2), (8, 2)]), make_piece("wall", [(1, 0), (1, 2)])
    mat = Mat(width=8, height=4).put(zone(1, 0, 1, 4), *walls)
    (seen,) = finished(exposure(mat, camps_of(mat)))
    assert (seen.shares[5, 0], seen.shares[5, 3], seen.safe_centre) == (0, 0.5, 0.5)
    (x1, y1), (x2, y2) = seen.lanes[0]
    assert (x1, x2, abs(y1 - y2)) == (0.5, 7.5, 1)


POINTS = st.tuples(st.integers(0, 8), st.integers(0, 8))


@given(st.lists(st.tuples(st.sampled_from(["wall", "low_wall"]), POINTS, POINTS), max_size=5))
def test_exposure_agrees_with_the_line_of_fire(lines):
    eye = Figure(name="A", at=(3.3, 4.45))
    mat = Mat(width=8, height=8).put(eye, *(make_piece(k, [a, b]) for k, a, b in lines if a != b))
    for cell, share in finished(exposure(mat, camps_of(mat)))[0].shares.items():
        visible = line_of_fire(mat, eye, Figure(name="B", at=mat.grid.centre(cell))).share
        assert visible > 0 if share else visible < 1


def test_myst_rounds_to_contact_lose_spare_pm():
    zones = zone(1, 0, 1), zone(2, 29, 30)
    contact = analyse(time_to_contact, MYST, *zones, objective(7.5))
    assert (rounds(contact), contact.meeting) == ([[1, 4], [5, 5]], 3)
    assert [goal.uneven for goal in contact.goals] == [True, False]
    # Four cells of grass, then three of swamp: 4 PM, 6 PM, and 3 + 2 PM.
    swamp = make_piece("swamp", rectangle((5, 0), (8, 8)))
    assert rounds(analyse(time_to_contact, MYST, zones[0], swamp, objective(10.5))) == [[3]]


@pytest.mark.parametrize(
    ("piece", "inches"),
    [
        (make_piece("low_wall", [(8, 0), (8, 8)]), 12),
        (make_piece("mud", rectangle((6.25, 0), (9.25, 8))), 15),
        (make_piece("ruined_wall", [(8, 0), (8, 8)]), 16),
        (make_piece("door", [(8, 0), (8, 8)]), 12),
        (make_piece("chasm", rectangle((7, 0), (9, 8))), 12),
        (make_piece("chasm", rectangle((6, -9), (11, 19))), 12),
        (make_piece("chasm", rectangle((6, -9), (12, 19))), None),
        (make_piece("deep_water", rectangle((7, 0), (9, 8))), None),
    ],
)
def test_trench_inches_to_an_objective(piece, inches):
    # From a base wholly inside the zone to within 1": 15 - 1.5 - 1.5.
    (goal,) = analyse(time_to_contact, TRENCH, zone(1, 0, 2), piece, objective(15)).goals
    (journey,) = goal.journeys
    assert (journey and journey.length.values["inches"]) == pytest.approx(inches, abs=0.15)


@pytest.mark.parametrize("game", [MYST, TRENCH])
def test_checks_find_each_fault_and_a_door_mends_the_room(game):
    room = closed(rectangle((10, 2), (15, 7)))
    crowd = [Figure(name=f"F{n}", at=(20.5 + 2 * n, 1.5)) for n in range(3)]
    stuck = Figure(name="Stuck", at=(5.5, 5.5), side=2)
    rest = (zone(1, 0, 2, 1), objective(12.5), make_piece("rock", rectangle((5, 5), (6, 6))), stuck)
    found = analyse(check_layout, game, *rest, *crowd, make_piece("wall", room))
    assert [each.what.key for each in found[1:]] == [
        "analysis.cramped",
        "analysis.lost_objective",
        "analysis.closed_off",
    ]
    assert (found[0].at, found[1].what.values["fit"]) == (stuck.at, 2)
    assert found[3].at == pytest.approx((12.5, 4.5))
    doored = make_piece("wall", [(11, 2), *room[1:]]), make_piece("door", [(10, 2), (11, 2)])
    assert len(analyse(check_layout, game, *rest, *doored)) == 1


def test_the_rock_round_a_dungeon_is_no_room():
    walls = make_piece("wall", closed(rectangle((10, 0), (15, 7))))
    assert analyse(check_layout, MYST, walls, Figure(name="A", at=(12.5, 3.5))) == []


@pytest.mark.parametrize("game", [MYST, TRENCH])
def test_a_pocket_of_rock_is_no_room_but_a_forgotten_room_is(game):
    def ring(*corners):
        return make_piece("wall", closed(rectangle(*corners)))

    def found(*things):
        faults = analyse(check_layout, game, *things, size=(24, 14))
        return [each.what.key for each in faults]

    loop = ring((1, 1), (14, 13)), ring((5, 5), (10, 9)), Figure(name="A", at=(2.5, 3.5))
    assert found(*loop) == []
    assert found(*loop, ring((14, 3), (19, 8))) == ["analysis.closed_off"]
    assert found(*loop, Token(at=(7.5, 7.5), kind="note")) == ["analysis.closed_off"]
