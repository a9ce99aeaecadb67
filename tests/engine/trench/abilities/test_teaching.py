"""Reminders of what is left to the GM, and teaching it from a roll."""

import pytest
from msgspec.structs import replace

from engine.play import BackToTheStart, KeepAsTheStart
from engine.play.sentences.clauses import NamedRule
from engine.trench import Dash, Fight, Shoot, profile_of
from engine.trench.clauses.conditions import AttackHas, AttackIs
from engine.trench.clauses.models import Nearby
from engine.trench.clauses.modifiers import Dice, InjuryDice, Remind
from engine.trench.clauses.weighed import Attacked, InjuryRoll, Rolls
from engine.trench.teaching import Teach, conditions_of, lesson, pupils
from myst_desktop.i18n.wording import word
from tests.engine.trench.abilities.rules import ability, lines, sentence
from tests.engine.trench.battle import HIT, MISS, Battle, blade, gun, model

FAR = NamedRule(name="Far eye", text="Add +1 DICE to its Ranged Attacks at Long Range. It squints.")
HIDE = NamedRule(
    name="Bark", text="Add -1 INJURY DICE to injury rolls against it, unless the attack has FIRE."
)
BLUR = NamedRule(name="Blur", text="Add -1 DICE to Ranged Attacks that target this model.")
FLEET = NamedRule(name="Fleet", text="Add +1 DICE when it takes a Dash.")
RICH = NamedRule(name="Rich", text="After the game, gain ten ducats.")
FLAG = NamedRule(name="Flag", text="Friendly models within 4″ add +1 DICE to their attacks.")
ALL = (FAR, HIDE, BLUR, FLEET, RICH)


def battle_of(own=ALL, theirs=ALL, *others, x=25, weapon=None):
    ada = model("Ada", 5, 10, weapon or gun(), blade(), abilities=own)
    return Battle(ada, model("Rex", x, 10, abilities=theirs), *others)


def reminded(battle):
    notes = (each for each in battle.question.notes if each.key == "trench.rule.reminder")
    return [word(each.values["rule"]) for each in notes]


def test_a_reminder_comes_only_where_it_can_matter():
    battle = battle_of().do(Shoot, "Ada")
    assert reminded(battle) == ["Far eye (Ada)", "Blur (Rex)"]
    assert "at Long Range." in word(battle.question.notes[0])
    assert "squints" not in word(battle.question.notes[0])
    assert reminded(battle.roll("444")) == ["Bark (Rex)"]
    assert reminded(battle_of().do(Dash, "Ada")) == ["Fleet (Ada)"]
    assert reminded(battle_of(x=6.5).do(Fight, "Ada")) == []


def test_the_gm_can_say_where_a_reminder_belongs():
    rich = replace(RICH, sentences=(sentence(Rolls("dash"), Remind()),))
    assert reminded(battle_of((rich,)).do(Dash, "Ada")) == ["Rich (Ada)"]
    assert reminded(battle_of((rich,), ()).do(Shoot, "Ada")) == []


def proposed(battle, dice):
    context = battle.question.detail
    pupil = pupils(battle.state, context, dice)[0]
    ticked = [each for each, on in conditions_of(battle.state, context, pupil).items() if on]
    return pupil.rule.name, lesson(context, pupil, ticked, dice)


def test_the_conditions_proposed_are_those_of_the_roll_that_the_text_names():
    wanted = sentence(Rolls("shoot"), AttackIs(fact="long"), Dice(1))
    assert proposed(battle_of(theirs=()).do(Shoot, "Ada"), 1) == ("Far eye", wanted)


def test_the_targets_ability_is_taught_from_its_side():
    battle = battle_of(own=(), x=10).do(Shoot, "Ada")
    assert proposed(battle, -1) == ("Blur", sentence(Attacked("shoot"), Dice(-1)))
    wanted = sentence(InjuryRoll(), AttackHas(so=False, keyword="FIRE"), InjuryDice(-1))
    assert proposed(battle.roll(HIT), -1) == ("Bark", wanted)


def test_a_friends_aura_is_proposed():
    battle = battle_of((), (), model("Bea", 5, 13, abilities=(FLAG,)), x=10).do(Shoot, "Ada")
    assert proposed(battle, 1) == ("Flag", sentence(Rolls("attack"), Nearby("friend", 4), Dice(1)))


@pytest.fixture
def taught():
    """Between the two shots of one action."""
    battle = battle_of((), (), x=10, weapon=gun("AUTOMATIC 2")).give(KeepAsTheStart())
    battle.do(Shoot, "Ada").roll(MISS).answer(point=(10, 10))
    profile = replace(profile_of(battle["Ada"]), abilities=(ability("Aim", Rolls(), Dice(1)),))
    return battle.give(Teach({battle.id("Ada"): profile}))


def test_teaching_beside_a_prompt_leaves_fallen_dice_alone(taught):
    assert list(lines(taught)) == ["Aim"] and taught.throw().count == 3
    assert [said["total"] for said in taught.roll("111").said("roll.result")] == [6, 2]


def test_a_rehearsal_does_not_untrain(taught):
    assert profile_of(taught.roll("111").give(BackToTheStart())["Ada"]).abilities


def test_an_aura_reminds_on_the_rolls_of_those_that_it_reaches():
    near, far = (model("Bea", 5, y, abilities=(FLAG,)) for y in (13, 20))
    assert reminded(battle_of((), (), near).do(Shoot, "Ada")) == ["Flag (Bea)"]
    assert reminded(battle_of((), (), far).do(Shoot, "Ada")) == []


def test_a_text_in_another_language_is_never_hidden():
    mira = NamedRule(name="Mira", text="Un dado in più quando spara.")
    assert reminded(battle_of((mira,), ()).do(Shoot, "Ada")) == ["Mira (Ada)"]


def test_the_sign_of_the_die_picks_the_ability():
    battle = battle_of().do(Shoot, "Ada")
    assert [proposed(battle, dice)[0] for dice in (1, -1)] == ["Far eye", "Blur"]
