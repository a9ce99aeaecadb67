"""Making, teaching and using abilities through the window."""

import icepool
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from engine.play.sentences.clauses import NamedRule
from engine.trench import SetActivated, profile_of
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.effects import MarkModel
from engine.trench.clauses.gates import PickModels
from engine.trench.clauses.models import MarkedModels, Nearby
from engine.trench.clauses.modifiers import Dice
from engine.trench.clauses.weighed import Attacked, Rolls
from myst_desktop.features.library.location import own_library
from myst_desktop.i18n.wording import tr
from tests.engine.trench.abilities.rules import ability, sentence
from tests.engine.trench.battle import gun, model, table
from tests.myst_desktop.games.trench.test_battle import open_dialog
from tests.sentences import RuleWriter

FAR = NamedRule(name="Far <b>eye", text="Add +1 DICE to its Ranged Attacks at Long Range.")


def kept(net):
    pool = icepool.d6.pool(2 + abs(net))
    return (pool.highest(2) if net >= 0 else pool.lowest(2)).sum()


def percent(chance):
    return tr("{p:%}", p=float(chance))


def add_ability(gm, to, name):
    gm.click(gm.figure(to).at)
    gm.window.show_page("inspector")
    gm.settle()
    gm.push("Add an ability")
    return RuleWriter(gm).set("Name", name)


def shoot(gm, name="Ada"):
    gm.click(gm.figure(name).at)
    gm.push("Gun")


def test_three_abilities_are_made_in_the_editor_and_their_odds_are_icepools(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Bea", 5, 14), model("Rex", 12, 10)))
    hide = add_ability(gm, "Rex", "Hide").when("it suffers").then("injury dice")
    hide.set("Effect 1: amount", -1).save()
    add_ability(gm, "Rex", "Steady").when("it suffers").then("treat Down as a minor hit").save()
    banner = add_ability(gm, "Bea", "Banner").when("it rolls to attack")
    banner.who("within 4").then("add +1 dice").save()

    shoot(gm)
    hit, critical = kept(1).probability(">=", 7), kept(1).probability(">=", 12)
    out = (hit - critical) * kept(-1).probability(">=", 9) + critical * kept(0).probability(">=", 9)
    assert "+1 die: Banner (Bea)" in gm.prompt()
    assert f"Hit\n{percent(hit)}" in gm.prompt() and f"Down\n{percent(0)}" in gm.prompt()
    assert f"Out of Action\n{percent(out)}" in gm.prompt()
    gm.push("Banner")
    assert f"Hit\n{percent(kept(0).probability('>=', 7))}" in gm.prompt()
    gm.roll("44")
    minor = kept(-1).probability("<=", 8)
    assert "Steady (Rex): treat Down as a minor hit" in gm.prompt()
    assert f"Blood marker\n{percent(minor)}" in gm.prompt()
    gm.roll("446")
    assert "Blood marker instead of Down, because of Steady (Rex)" in gm.log()


def two_with(rule):
    ada, bea = (
        model(name, 5, y, gun(), abilities=(rule,)) for name, y in (("Ada", 10), ("Bea", 4))
    )
    return table(ada, bea, model("Rex", 25, 10))


def test_one_click_teaches_a_die_to_every_model_the_library_and_the_next_scenario(open_app):
    gm = open_app(two_with(FAR))
    shoot(gm)
    assert "Far <b>eye (Ada): Add +1 DICE" in gm.prompt() and "Make it a rule" not in gm.prompt()
    gm.push("More: Other dice")
    assert "if the attack is at long range" in gm.prompt()
    gm.push("Make it a rule")
    assert gm.control("+1 die: Far <b>eye", QCheckBox).isChecked()
    assert gm.control("Other dice").value() == 0 and "Add +1 DICE" not in gm.prompt()
    assert "2 dice, added up" in gm.prompt()
    (taught,) = profile_of(gm.figure("Bea")).abilities
    assert taught.sentences and own_library().ability("far b eye") == taught
    gm.key("Ctrl+Z")
    assert not profile_of(gm.figure("Bea")).abilities[0].sentences and gm.prompt()

    later = open_app(two_with(FAR))
    later.settle()
    assert profile_of(later.figure("Ada")).abilities == (taught,)
    assert "Far <b>eye" in later.notice()


def test_a_die_is_taught_to_a_new_ability_of_the_target(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10)))
    shoot(gm)
    gm.roll("44")
    gm.push("Fewer: Other dice")
    gm.choose("Ability that gives it", "A new ability of Rex")
    assert not gm.control("Make it a rule").isEnabled()
    gm.fill("Name of the ability", "Hide 2", then="Enter")
    assert "−1 die: Hide 2 (Rex)" in gm.prompt()


def test_a_name_that_the_library_knows_needs_no_sentences(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10)))
    add_ability(gm, "Rex", "Aim").when("it rolls to shoot").then("add +1 dice").save()
    add_ability(gm, "Ada", "aim").save()
    shoot(gm)
    assert "3 dice, the 2 highest" in gm.prompt()


def test_an_aura_shows_on_the_mat_and_is_named_when_its_owner_is_selected(open_app):
    banner = ability("Banner", Rolls(), Nearby("friend", 4.0), Dice(1))
    gm = open_app(table(model("Ada", 10, 10, abilities=(banner,)), model("Rex", 30, 20)))
    inside, outside = (gm.colour_at(at) for at in ((12.5, 12.5), (15.5, 15.5)))
    gm.click((10, 10))
    assert gm.colour_at((12.5, 12.5)) != inside and gm.colour_at((15.5, 15.5)) == outside


def test_infection_shows_only_where_it_can_occur(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10), model("Zed", 30, 20)))
    gm.click((12, 10))
    assert "Inf." not in gm.text_of(gm.window)
    gm = open_app(table(model("Ada", 5, 10, gun("INFECTION MARKERS")), model("Rex", 12, 10)))
    shoot(gm)
    gm.roll("44")
    gm.roll("22")
    gm.key("Esc")
    gm.click((12, 10))
    assert gm.control("Infection").value() == 1
    marks = gm.session.ui.status(gm.session.state, gm.figure("Rex")).marks
    assert [mark.text for mark in marks] == ["Infection: 1"]


def teaching_list(open_app):
    hide, song = NamedRule(name="Hide"), NamedRule(name="Song")
    rex, sam = model("Rex", 12, 10, abilities=(hide, song)), model("Sam", 12, 4, abilities=(hide,))
    gm = open_app(table(model("Ada", 5, 10, gun()), rex, sam, model("Tom", 30, 4)))
    gm.key("F4")
    open_dialog(gm, "Teach 2 abilities…")
    return gm


def abilities(gm):
    return {f.name: [rule.name for rule in profile_of(f).abilities] for f in gm.mat.figures}


def test_a_warband_is_taught_from_one_list_and_the_effects_follow_the_when(open_app):
    gm = teaching_list(open_app)
    gm.push("Hide")
    writer = RuleWriter(gm).pick("+ Sentence", "it suffers")
    QTest.keyClicks(QApplication.activePopupWidget().focusWidget(), "injury dice\r")
    writer.activate()
    writer.save()
    assert all(profile_of(gm.figure(name)).abilities[0].sentences for name in ("Rex", "Sam"))
    assert abilities(gm) == {"Ada": [], "Rex": ["Hide", "Song"], "Sam": ["Hide"], "Tom": []}
    gm.push("Close")
    assert gm.control("Teach 1 ability…")


def test_the_list_renames_removes_and_adds_for_a_whole_warband(open_app):
    gm = teaching_list(open_app)
    gm.push("Hide")
    RuleWriter(gm).set("Name", "Bark").save()
    gm.push("Remove Song")
    gm.push("Add to every model")
    RuleWriter(gm).set("Name", "Drill").save()
    assert abilities(gm) == {"Ada": ["Drill"], "Rex": ["Bark"], "Sam": ["Bark"], "Tom": []}


def test_a_mark_outlasts_the_model_that_made_it(open_app):
    spots = sentence(AsAction(), PickModels("enemy", 24.0), MarkModel(whom="other"))
    lasting, aura = (
        sentence(Attacked(), MarkedModels(), Dice(1)),
        sentence(Rolls(), Nearby(), Dice(1)),
    )
    spotter = model(
        "Bea", 5, 12, abilities=(NamedRule(name="Spot", sentences=(spots, lasting, aura)),)
    )
    gm = open_app(table(model("Ada", 5, 10, gun()), spotter, model("Rex", 12, 10)))
    gm.click("Bea")
    gm.push("Spot")
    gm.push("Out of Action")
    gm.session.do(SetActivated(gm.figure("Rex").id, True))
    shoot(gm)
    assert "+1 die: Spot (Bea)" in gm.prompt() and "3 dice, the 2 highest" in gm.prompt()


def test_reminders_keep_off_the_rolls_that_they_cannot_change(open_app):
    theirs = (
        NamedRule(name="Dread", text="This model has the FEAR Keyword."),
        NamedRule(name="Wet", text="This model has the NEGATE FIRE Keyword."),
        NamedRule(name="Gun", text="Ricarica lenta."),
        NamedRule(name="Pelle", text="Ha la pelle dura."),
    )
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10, gun(), abilities=theirs)))
    shoot(gm)
    assert [line for line in gm.prompt().split("\n") if "(Rex)" in line] == [
        "Pelle (Rex): Ha la pelle dura."
    ]
    gm.roll("44")
    assert "Remember for Rex: Pelle\n" in gm.prompt() and "(Rex)" not in gm.prompt()


def test_a_models_first_abilities_are_in_sight_in_the_inspector(open_app):
    gm = open_app(two_with(FAR))
    gm.key("F4")
    gm.click("Ada")
    gm.window.show_page("inspector")
    gm.settle()
    opener = gm.control(FAR.name)
    assert opener.visibleRegion().boundingRect() == opener.rect()
