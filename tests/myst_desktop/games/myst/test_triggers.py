import pytest

from engine.mat import Layer, Template, Token, Zone
from engine.myst import SetStory, goal_outcome
from engine.myst.triggers.effects import MoveDoor, MoveLayer, ShowNote
from engine.myst.triggers.moments import DoorMoves, RoundStarts
from engine.myst.triggers.places import EntersArea
from engine.play import Game
from engine.play.sentences.clauses import NamedRule, Sentence
from tests.scenes import figure, scene, wall
from tests.sentences import RuleWriter

PIT = Zone(points=((4, 0), (5, 0), (5, 14), (4, 14)), label="Pit")


def crypt(*rules):
    things = (figure("Ada", 1.5, 4.5, facing=0), figure("Orc", 12.5, 4.5, side=2), PIT)
    layers = (Layer(id=1), Layer(id=2, name="Wave", in_play=False))
    state = scene(*things, wall((9, 2), (9, 3), preset="door"), layers=layers, playing=True)
    return Game(state=state).do(SetStory(rules))


def card(gm):
    return gm.text_of(gm.window.workspace.card)


def test_a_trap_is_written_sprung_read_undone_and_armed_again(open_app):
    gm = open_app(crypt())
    gm.key("Ctrl+5")
    gm.pick("Add a trigger", "A trap in an area")
    writer = RuleWriter(gm).set("Name", "Pit <b>trap</b>")
    assert "Fill in the blank" in writer.says
    writer.set("When: area", "Pit").set("Effect 2: text", "The floor gives way.")
    writer.then("bring the layer").set("Effect 3: layer", "Wave")
    assert "Fill in the blank" not in writer.says
    writer.save()
    assert "applied" in gm.text_of(gm.window)

    gm.drag("Ada", "G5")
    assert gm.cell_of("Ada") == "E5"
    assert card(gm).splitlines() == [
        "Pit <b>trap</b>",
        "Ada stops at E5.",
        "(Ada) The floor gives way.",
        "Now in play: Wave.",
    ]
    assert "has fired" in gm.text_of(gm.window)
    gm.key("Ctrl+Z")
    assert (card(gm), gm.cell_of("Ada"), gm.mat.layer(2).in_play) == ("", "B5", False)
    gm.key("Ctrl+Shift+Z")
    gm.push("Put the note away")
    assert card(gm) == ""
    gm.push("fire again")
    assert "has fired" not in gm.text_of(gm.window)


def test_a_new_trigger_names_what_is_selected(open_app):
    gm = open_app(scene(Token(at=(3.5, 3.5), kind="note", label="7")))
    gm.click("D4")
    gm.key("Ctrl+5")
    gm.pick("Add a trigger", "entering a room")
    assert "When a figure enters the room of GM note 7 (D4)," in RuleWriter(gm).says
    gm.key("Esc")


def test_the_goal_shows_in_play_and_the_gm_has_the_last_word(open_app):
    gm = open_app(crypt())
    assert "Goal" not in gm.text_of(gm.window)
    gm.key("Ctrl+5")
    gm.pick("Set a goal", "Defeat every foe")
    RuleWriter(gm).save()
    gm.key("Ctrl+1")
    assert "Goal: Defeat every foe" in gm.text_of(gm.window)
    gm.click("Orc")
    gm.key("Del")
    assert "Goal met: Defeat every foe" in gm.text_of(gm.window)
    gm.key("Ctrl+5")
    gm.choose("The goal is", "still open")
    assert goal_outcome(gm.session.state) == "open"


def test_a_trigger_that_names_something_deleted_says_so_and_loses_nothing(open_app):
    game = crypt()
    pit = game.state.mat.zones[0].id
    rule = NamedRule(
        name="Trap", sentences=(Sentence(when=EntersArea(area=pit), effects=(ShowNote("Ouch"),)),)
    )
    gm = open_app(crypt(rule))
    gm.session.select([pit])
    gm.key("Del")
    assert "These name something that was deleted: Trap." in gm.text_of(gm.window)
    gm.key("Ctrl+5")
    assert "check it" in gm.text_of(gm.window)
    gm.push("Trap")
    writer = RuleWriter(gm)
    assert writer.control("When: area").currentText() == "(deleted)"
    assert "not on the mat" in writer.says
    writer.save()
    assert gm.session.state.rules.story.triggers == (rule,)


def test_a_new_layer_is_not_taken_for_the_deleted_one_that_a_trigger_names(open_app):
    wave = Sentence(when=RoundStarts(2), effects=(MoveLayer(2),))
    gm = open_app(crypt(NamedRule(name="More", sentences=(wave,))))
    gm.session.draw_on(2)
    gm.key("Ctrl+3")
    gm.push("Delete the layer")
    gm.push("Add a layer")
    assert [layer.id for layer in gm.mat.layers] == [1, 3]


def test_one_that_feeds_itself_is_warned_of(open_app):
    door = crypt().state.mat.terrain[0].id
    slam = Sentence(when=DoorMoves("closed"), effects=(MoveDoor("closed", door),))
    gm = open_app(crypt(NamedRule(name="Slam", sentences=(slam,))))
    gm.key("Ctrl+5")
    gm.push("Slam")
    writer = RuleWriter(gm)
    assert "set itself off" in writer.says
    assert "set itself off" not in writer.set("How often", "once").says
    writer.save()


def test_the_selected_foes_become_reinforcements_only_when_that_is_saved(open_app):
    gm = open_app(scene(figure("Ada", 1.5, 4.5), figure("Orc", 12.5, 4.5, side=2)))
    gm.key("Ctrl+5")
    gm.pick("Add a trigger", "Reinforcements")
    assert "Select the figures that come later" in gm.notice()
    gm.click("Orc")
    gm.pick("Add a trigger", "Reinforcements")
    writer = RuleWriter(gm)
    assert "Fill in the blank" not in writer.says and not gm.session.modified
    writer.save()
    gm.key("F5", "F8")
    assert [each.name for each in gm.mat.fighters()] == ["Ada"]
    gm.key("F8")
    assert "Now in play: Reinforcements" in card(gm) and len(gm.mat.fighters()) == 2


@pytest.mark.parametrize("gm_only", [False, True])
def test_a_trap_that_the_players_can_see_is_pointed_out(open_app, gm_only):
    pit = Template(shape="circle", origin=(6.5, 3.5), size=2, label="Pit", layer=2)
    gm = open_app(scene(pit, layers=(Layer(id=1), Layer(id=2, name="Traps", gm_only=gm_only))))
    gm.key("Ctrl+5")
    gm.pick("Add a trigger", "A trap in an area")
    RuleWriter(gm).set("When: area", "Pit").set("Effect 2: text", "It gives way.").save()
    assert "applied" in gm.text_of(gm.window)
    assert ("players can see" in gm.notice()) != gm_only
