"""A warband carries its battles from scene to scene."""

from msgspec.structs import replace
from PySide6.QtWidgets import QTextBrowser

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.files.open_scenes import OpenScenes
from engine.files.party_travel import journey, with_stand_ins
from engine.play import Game
from engine.play.scenes.commands import SetRole, enrolled
from engine.trench import SetStatus, Status, service_of
from engine.trench.campaign import battles_of
from tests.engine.trench.scoring.test_points import KILLS, Deed, rule, skirmish

FORD, MILL, CAMP = 1, 2, 3


def campaign():
    """At the ford Ada kills Rex, for a deed, and falls to Tom. The next battle is not begun."""
    ford = skirmish(rule("Opener", KILLS, Deed()), turns=1)
    state = ford.attack("Ada", "Rex").attack("Tom", "Ada").end_turn().state
    ours = [each.id for each in state.mat.figures if each.side == 1]
    mill = skirmish().state
    mill = replace(mill, mat=mill.mat.without(f.id for f in mill.mat.figures if f.side == 1))
    titled = zip((enrolled(state, ours), mill, mill), ("<i>Ford", "Mill", "Camp"), strict=True)
    return Scenario.of_scenes([Game(state=replace(s, title=title)) for s, title in titled])


def go(scenes, to):
    scenes.record(journey(scenes, to))
    scenes.show(to)


def do(scenes, make, name):
    (model,) = (each.id for each in scenes.history.game.state.mat.figures if each.name == name)
    scenes.history.record(scenes.history.game.do(make(model)))


def served(scenes):
    every = {each.model.name: each[1:] for each in service_of(scenes.history.game.state)}
    return {name: every[name] for name in ("Ada", "Bo")}


def test_kills_deeds_and_falls_add_up_and_no_battle_counts_twice():
    scenes = OpenScenes(campaign())
    go(scenes, MILL)
    state = scenes.history.game.state
    assert all(each.on_mat for each in state.party.figures(state.mat)) and not state.rules.models
    do(scenes, lambda ada: SetStatus(ada, Status(out=True)), "Ada")
    for scene in (CAMP, FORD, MILL, CAMP):
        go(scenes, scene)
    scenes = OpenScenes(decode_scenario(encode_scenario(scenes.scenario({}))))
    assert served(scenes) == {"Ada": (2, ("Rex",), ("Opener",), 2), "Bo": (2, (), (), 0)}
    assert [each.report.title for each in battles_of(scenes.game(CAMP).state)] == [
        "<i>Ford",
        "Mill",
    ]


def test_one_left_behind_keeps_its_own_record_and_one_that_sits_out_gains_none():
    scenes = OpenScenes(campaign())
    do(scenes, lambda ada: SetRole((ada,), "stays"), "Ada")
    go(scenes, MILL)
    do(scenes, lambda bo: SetRole((bo,), "sits_out"), "Bo")
    do(scenes, lambda rex: SetStatus(rex, Status(out=True)), "Rex")
    go(scenes, FORD)
    assert served(scenes) == {"Ada": (1, ("Rex",), ("Opener",), 1), "Bo": (1, (), (), 0)}


def test_a_rehearsal_is_no_battle_of_theirs():
    scenes = OpenScenes(campaign())
    scenes.show(MILL)
    scenes.record(with_stand_ins(scenes, MILL))
    do(scenes, lambda rex: SetStatus(rex, Status(out=True)), "Rex")
    go(scenes, MILL)
    assert len(battles_of(scenes.history.game.state)) == 1


def test_the_record_and_each_report_are_read_in_the_next_game(open_app):
    gm = open_app(campaign())
    gm.key("Ctrl+PgDown")
    gm.push("Take the party here")
    gm.push("Who is in the party")
    gm.push("The warband's record")
    lines = gm.control("The warband's record", QTextBrowser).toPlainText().split("\n")
    assert (
        lines[lines.index("Ada") :][:5] == ["Ada", "1", "1", "Opener", "1"] and "<i>Ford" in lines
    )
    gm.choose("Show", "Ford")
    assert "Rex" in gm.control("Battle report", QTextBrowser).toPlainText()
    gm.push("Close")
