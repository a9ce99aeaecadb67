"""Every game ends, and honestly: goals, waves, doors, storeys, hiding and stalemates."""

import pytest
from msgspec.structs import replace

from engine.mat import Figure, Side, Zone
from engine.mat.fog.known_ground import Fog
from engine.myst import Armour, goal_outcome
from engine.myst.computer import CONTEST
from engine.myst.computer.ending import MOST_ROUNDS
from engine.myst.triggers.conditions import AreThere, FigureIs, RoundIs
from engine.myst.triggers.effects import MoveDoor, MoveLayer, SettleGoal
from engine.myst.triggers.figures import OfSides, OneFigure
from engine.myst.triggers.moments import AnyRoundStarts, Befalls, DoorMoves, RoundStarts
from engine.myst.triggers.places import EntersArea
from engine.play.contest import SKILLS
from engine.simulation import played_out
from tests.engine.myst.computer.fights import (
    BOW,
    FOES,
    LATER,
    PARTY,
    fight,
    fighter,
    hero,
    named,
    once,
    play,
    rat,
    replayed,
    with_story,
)
from tests.scenes import patch, wall

MET, LOST = SettleGoal("met"), SettleGoal("lost")
WALL = wall((7.0, 0.0), (7.0, 9.0))
RIVER = patch("deep_water", 6.0, 0.0, 8.0, 9.0)
CORNER = Zone(points=((0.0, 7.0), (2.0, 7.0), (2.0, 9.0), (0.0, 9.0)), label="Way out")
FIRST = 1
"""The id of the first thing given to `fight`."""


def with_a_door(**more):
    door = wall((7.0, 4.0), (7.0, 5.0), preset="door", **more)
    return door, wall((7.0, 0.0), (7.0, 4.0)), wall((7.0, 5.0), (7.0, 9.0))


def ended(state, skill="best"):
    match, record = play(state, skill)
    assert record.finished and replayed(match).state == match.state
    return record.winner, match.state


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("barrier", [(WALL,), (RIVER,), with_a_door(secret=True)])
def test_enemies_who_cannot_get_at_each_other_draw_at_once(barrier, skill):
    winner, end = ended(fight(*barrier, hero(), rat()), skill)
    assert (winner, end.round) == (None, 1)


def test_an_archer_walks_into_range_of_one_whom_it_cannot_reach():
    archer = hero(0, 0, arms=(replace(BOW, range=12.0, reload=2),))
    assert ended(fight(RIVER, archer, rat(12, 8)))[0] == PARTY


def test_a_melee_in_which_nobody_can_be_hurt_is_given_up():
    plate = (Armour(cut=99),)
    sword = replace(hero().sheet.weapons[0], damage_type="cut")
    both = (fighter("Ada", 4, 4, PARTY, arms=(sword,)), fighter("Orc", 5, 4, FOES, arms=(sword,)))
    _, record = play(fight(*(replace(f, sheet=replace(f.sheet, armour=plate)) for f in both)))
    assert (record.finished, record.winner, record.rounds) == (True, None, MOST_ROUNDS)


@pytest.mark.parametrize("price", [None, 0, 2, 6])
def test_a_shut_door_is_opened_and_no_price_is_invented(price):
    state = fight(*with_a_door(), hero(2, 1), rat(), orders={"Rat": "guard"}, door_pm=price)
    winner, end = ended(state)
    assert winner == PARTY and end.mat.find(FIRST).door == "open"
    assert end.rules.settings == state.rules.settings


def test_a_door_that_shuts_itself_every_time_is_a_wall():
    slams = once(DoorMoves("open"), MoveDoor("closed", FIRST), once_each="always")
    assert ended(with_story(fight(*with_a_door(), hero(), rat()), slams))[0] is None


def test_those_in_unseen_rooms_wait_until_they_see_the_party():
    state = replace(fight(*with_a_door(), hero(0, 0), rat(13, 4)), fog=Fog(on=True))
    match, record = play(state)
    moves = [getattr(step.command, "figure", None) for step in match.steps]
    opened = next(n for n, step in enumerate(match.steps) if hasattr(step.command, "put"))
    assert record.winner == PARTY and named(state, "Rat").id not in moves[:opened]


@pytest.mark.parametrize("skill", SKILLS)
def test_a_hidden_figure_is_not_shot_at_until_it_shows_itself(skill):
    match, record = play(fight(hero(0, 4, arms=(BOW,)), rat(13, 4, hidden=True)), skill)
    kinds = [type(step.command).__name__ for step in match.steps]
    assert record.winner == PARTY and kinds.index("Edit") < kinds.index("Shoot")


def test_exploring_ends_and_the_fight_is_played():
    state = fight(hero(), rat())
    assert ended(replace(state, rules=replace(state.rules, exploring=True)))[0] == PARTY


@pytest.mark.parametrize("first", [[], [rat(4, 4)]])
def test_a_wave_that_is_due_must_be_beaten_too(first):
    winner, end = ended(fight(hero(), *first, rat(name="Late", layer=LATER), arrives=6))
    assert winner == PARTY and end.round >= 6 and named(end, "Late").is_out


@pytest.mark.parametrize("when", [RoundStarts(5), EntersArea(area=FIRST)])
def test_so_must_one_that_a_trigger_brings(when):
    state = fight(CORNER, hero(), rat(4, 4), rat(name="Late", layer=LATER))
    winner, end = ended(with_story(state, once(when, MoveLayer(LATER))))
    assert winner == PARTY and named(end, "Late").is_out


def test_a_layer_that_nothing_brings_in_is_not_waited_for():
    winner, end = ended(fight(hero(), rat(4, 4), rat(name="Spare", layer=LATER)))
    assert winner == PARTY and end.round < 4


@pytest.mark.parametrize(("effect", "winner"), [(MET, PARTY), (LOST, FOES)])
def test_a_goal_that_time_settles_is_waited_for(effect, winner):
    state = with_story(fight(WALL, hero(), rat()), goal=[once(RoundStarts(7), effect)])
    won, end = ended(state)
    assert (won, end.round) == (winner, 7)


def test_the_goal_counts_before_who_is_standing():
    state = fight(hero(), rat(4, 4))
    state = with_story(state, goal=[once(Befalls("out"), LOST, who=OneFigure(2))])
    assert ended(state)[0] == FOES


@pytest.mark.parametrize("skill", ["best", "plain"])
def test_the_party_makes_for_the_way_out(skill):
    ogre = fighter("Ogre", 13, 0, FOES, skill=90, life=200)
    state = fight(CORNER, fighter("Ada", 4, 2, PARTY), ogre)
    out = once(EntersArea(area=FIRST), MET, who=OfSides("players"))
    winner, end = ended(with_story(state, goal=[out]), skill)
    assert winner == PARTY and goal_outcome(end) == "met" and not named(end, "Ogre").is_out


def test_a_thief_makes_for_it_too():
    state = fight(CORNER, hero(13, 0), rat(4, 6), orders={"Rat": "flee"})
    escapes = once(EntersArea(area=FIRST), LOST, who=OneFigure(3))
    assert ended(with_story(state, goal=[escapes]))[0] == FOES


def test_a_way_out_that_counts_only_after_a_fight_is_taken_after_it():
    state = fight(CORNER, WALL, hero(), rat(5, 0), rat(name="Beyond"))
    out = once(EntersArea(area=FIRST), MET, conditions=(FigureIs(4, standing=False),))
    winner, end = ended(with_story(state, goal=[out]))
    assert winner == PARTY and goal_outcome(end) == "met"


def test_ground_that_must_be_held_is_held():
    state = fight(CORNER, WALL, hero(), fighter("Bo", 5, 0, PARTY), rat())
    held = once(AnyRoundStarts(), MET, conditions=(RoundIs(6), AreThere(area=FIRST)))
    winner, end = ended(with_story(state, goal=[held]))
    assert (winner, end.round) == (PARTY, 6)


@pytest.mark.parametrize("price", [None, 1])
def test_a_door_that_the_goal_names_is_opened(price):
    pen = wall((10.0, 0.0), (10.0, 9.0))
    state = fight(*with_a_door(), pen, hero(), rat(), door_pm=price)
    assert ended(with_story(state, goal=[once(DoorMoves("open", FIRST), MET)]))[0] == PARTY


def test_of_three_sides_the_last_one_standing_wins():
    sides = (*fight().mat.sides, Side(id=3, name="C", colour="#00aa00"))
    troll = fighter("Troll", 7, 8, 3, skill=90, life=200, base_mm=50.0)
    troll = replace(troll, at=(7.0, 7.0))
    assert ended(fight(fighter("Ada", 2, 4, PARTY), rat(), troll, sides=sides))[0] == 3


@pytest.mark.parametrize("condition", ["stunned", "paralysed"])
def test_two_who_cannot_start_anything_draw(condition):
    assert ended(fight(hero(conditions=(condition,)), rat(conditions=(condition,))))[0] is None


def test_two_who_were_left_on_one_cell_still_fight():
    state = CONTEST.begun(fight(hero(), rat()))
    match, _ = play(state)
    match.state = replace(state, mat=state.mat.put(replace(named(state, "Rat"), at=hero().at)))
    assert played_out(match).winner == PARTY


def test_an_enemy_at_the_far_end_of_a_large_mat_is_found():
    detour = wall((30.0, 10.0), (30.0, 70.0))
    state = fight(detour, hero(2, 60), rat(65, 65), orders={"Rat": "guard"}, width=70, height=70)
    assert play(state)[1].winner == PARTY


def test_one_who_must_not_fall_keeps_out_of_the_fight():
    ward = fighter("Clerk", 5, 4, PARTY, skill=1, life=1)
    state = fight(ward, hero(5, 5), fighter("Orc", 9, 4, FOES), orders={"Orc": "guard"})
    match, record = play(with_story(state, goal=[once(Befalls("out"), LOST, who=OneFigure(FIRST))]))
    attackers = [step.command.figure for step in match.steps if hasattr(step.command, "target")]
    assert record.winner == PARTY and FIRST not in attackers


@pytest.mark.parametrize("order", ["attack", "guard"])
def test_the_fallen_do_not_bar_a_passage_for_good(order):
    passage = (wall((0.0, y), (14.0, y)) for y in (4.0, 5.0))
    bodies = (rat(x, 4, f"Body {x}", conditions=("out_of_the_fight",)) for x in range(4, 9))
    assert ended(fight(*passage, *bodies, hero(), rat(9, 4), orders={"Rat": order}))[0] == PARTY


def test_a_body_is_no_side():
    body = Figure(name="Body", at=(5.5, 5.5), side=FOES, conditions=("out_of_the_fight",))
    assert CONTEST.why_not(fight(hero(), body)).key == "myst.computer.one_side"
