"""Spells that deal damage."""

import pytest
from msgspec.structs import replace

from engine.myst import Move, Skill
from engine.myst.computer import CONTEST
from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.play import Game
from engine.simulation import played_out
from myst_desktop.i18n.wording import word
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


def test_a_spell_that_lacks_a_number_is_named_with_what_it_lacks():
    spell = replace(BOLT, test="difficulty", skill=Skill("", "Magic"))
    caster = replace(hero(), sheet=replace(hero().sheet, spells=(spell,)))
    (remark,) = CONTEST.remarks(fight(caster, rat(11, 3)))
    assert word(remark).endswith("never casts Bolt. Missing: Magic, its difficulty.")
    assert not list(CONTEST.remarks(fight(wizard(BOLT), rat(11, 3))))


def test_foes_that_a_spell_cannot_reach_are_listed_last_and_say_why():
    foes = rat(5, 4, "Hidden"), rat(2, 8, "Far"), rat(2, 6, "Near")
    caster = replace(wizard(spell := replace(BOLT, range=4.5)), at=(2.5, 4.5))
    state = fight(caster, *foes, wall((4.0, 0.0), (4.0, 9.0)))
    asked = Game(state=replace(state, playing=True)).do(Act(1, spell)).question
    said = [word(each.label) for each in asked.options]
    assert said == ["Near", "Hidden: out of sight", "Far: out of range"]
