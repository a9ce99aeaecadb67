"""Spells that deal damage."""

import pytest
from msgspec.structs import replace

from engine.myst import Move
from engine.myst.computer import CONTEST
from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.play import Game
from engine.simulation import played_out
from tests.engine.myst.computer.fights import PARTY, fight, fighter, hero, play, rat, replayed
from tests.scenes import patch, wall

BOLT = Deed(name="Bolt", pm=5, test="none", range=30.0, damage="9", cost=1)
BLAST = replace(BOLT, name="Blast", area="circle", size=3.0)
RIVER = patch("deep_water", 6.0, 0.0, 8.0, 9.0)


def wizard(*spells, points=None):
    figure = hero(arms=())
    return replace(figure, sheet=replace(figure.sheet, spells=spells, spell_points=points))


def casts(match):
    return sum(isinstance(step.command, Act) for step in match.steps)


@pytest.mark.parametrize(("spell", "needed"), [(BOLT, 2), (BLAST, 1)])
def test_a_spell_is_weapon_enough(spell, needed):
    state = fight(wizard(spell), rat(11, 3), rat(11, 5, "Other"), RIVER)
    match, record = play(state)
    assert (record.winner, casts(match), record.kills) == (PARTY, needed, {1: 2})
    assert replayed(match).state == match.state and CONTEST.not_applied(state) == []


def test_it_casts_no_more_than_it_can_pay_for():
    match, record = play(fight(wizard(BOLT, points=1), rat(11, 3), rat(11, 5, "Other"), RIVER))
    assert (record.finished, record.winner, casts(match)) == (True, None, 1)


def test_a_circle_is_aimed_to_spare_a_friend():
    friend = fighter("Bo", 10, 4, PARTY, conditions=("paralysed",))
    foe = rat(11, 4, conditions=("paralysed",))
    match, record = play(fight(wizard(BLAST), friend, foe))
    assert record.winner == PARTY and match.state.mat.figure(2).sheet.damage == {}


@pytest.mark.parametrize("spell", [BOLT, BLAST])
def test_a_target_that_gets_out_of_sight_meanwhile_holds_nothing_up(spell):
    match, _ = play(fight(wizard(spell), rat(11, 4), RIVER, wall((10.0, 5.0), (10.0, 9.0))))
    hides = Game(state=match.start).do(Move(2, (10, 7))).do(Act(1, spell))
    match.state, match.steps = hides.state, []
    assert played_out(match).finished and match.state.mat.figure(1).sheet.damage == {}
