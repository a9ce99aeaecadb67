"""The numbers that it asks for, and what it says that it leaves out."""

from msgspec.structs import replace

from engine.mat import Token
from engine.myst import Settings, Weapon
from engine.myst.computer import CONTEST
from engine.myst.items import Deed
from engine.myst.triggers.effects import SettleGoal, ShowNote
from engine.myst.triggers.moments import RoundStarts
from myst_desktop.i18n.wording import word
from tests.engine.myst.computer.fights import (
    BOW,
    LATER,
    SWORD,
    fight,
    hero,
    once,
    play,
    rat,
    with_story,
)
from tests.scenes import wall

NEEDS = "The computer invents no numbers, and needs these: "


def why_not(state):
    reason = CONTEST.why_not(state)
    return reason and word(reason).removeprefix(NEEDS)


def with_sheet(figure, **changes):
    return replace(figure, sheet=replace(figure.sheet, **changes))


def test_it_names_each_figure_and_number_in_one_sentence():
    ada = with_sheet(hero(arms=(Weapon(name="axe"),)), secondaries={"melee": 30, "defence": 30})
    rats = [replace(rat(11, y, f"Rat {y}"), sheet=None) for y in (1, 2)]
    assert why_not(fight(ada, *rats)) == (
        "for Ada: Athletics, the damage dice of “axe”; for Rat 1, Rat 2: Agility, Athletics, "
        "Melee, Defence, a weapon with damage dice, the wound limit for “out of the fight”."
    )


def test_a_wave_needs_its_numbers_and_a_spare_layer_does_not():
    late = with_sheet(rat(5, 5, "Late", layer=LATER), primaries={})
    assert why_not(fight(hero(), rat(), late, arrives=3)) == "for Late: Agility."
    assert why_not(fight(hero(), rat(), late)) is None


def test_one_who_only_flees_needs_no_weapon():
    state = fight(hero(), rat(arms=()), orders={"Rat": "flee"})
    assert why_not(state) is None and play(state)[1].finished


def test_only_the_factors_that_a_shot_could_meet_are_needed():
    def bare(*things):
        state = fight(*things, rat())
        return replace(state, rules=replace(state.rules, settings=Settings(factors={"base": 50})))

    assert why_not(bare(hero())) is None
    in_the_open = why_not(bare(hero(arms=(BOW,))))
    assert in_the_open.startswith("for the table for shots (") and in_the_open.count(",") == 1
    assert why_not(bare(hero(arms=(BOW,)), wall((1.0, 1.0), (3.0, 1.0)))).count(",") == 2


def test_a_settled_goal_leaves_nothing_to_play():
    state = with_story(fight(hero(), rat()), goal=[])
    rules = replace(state.rules, story=replace(state.rules.story, outcome="met"))
    assert "already settled" in why_not(replace(state, rules=rules))


def test_it_names_what_it_does_not_use():
    ada = hero(arms=(SWORD, Weapon(name="net")), notes="Afraid of rats.")
    ada = with_sheet(ada, spells=(Deed(name="Mist"),), primaries={"agility": 12, "Will": 15})
    ada = with_sheet(ada, secondaries={**ada.sheet.secondaries, "Lockpicking": 20})
    state = fight(ada, rat(), Token(at=(1.5, 1.5), kind="note", text="The floor gives way."))
    state = replace(state, rules=replace(state.rules, deeds=(Deed(name="Force a door"),)))
    told, silent = once(RoundStarts(2), ShowNote("Boo.")), once(RoundStarts(9), SettleGoal("lost"))
    assert CONTEST.not_applied(with_story(state, told, silent, goal=[])) == [
        "Mist",
        "net",
        "Lockpicking",
        "Afraid of rats.",
        "Force a door",
        "Trigger 0",
        "The goal",
        "The floor gives way.",
    ]
    assert CONTEST.not_applied(fight(hero(), rat())) == []
