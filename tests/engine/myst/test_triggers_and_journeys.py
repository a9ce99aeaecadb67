"""A trigger that names a character goes on naming it, whatever id a journey gives it."""

import pytest

from engine.files import decode_scenario, encode_scenario
from engine.files.open_scenes import OpenScenes
from engine.files.party_travel import with_stand_ins
from engine.mat import Template
from engine.myst import SetOut, SetStory, goal_outcome
from engine.myst.triggers.conditions import FigureIs
from engine.myst.triggers.effects import SettleGoal, ShowNote
from engine.myst.triggers.figures import OneFigure
from engine.myst.triggers.moments import Befalls
from engine.myst.triggers.places import EntersArea
from engine.play import BackToTheStart, Edit, SetPlaying
from engine.play.sentences.clauses import NamedRule, Sentence, missing_from
from tests.engine.files.test_open_scenes import do, go, named
from tests.evening import INN, ROAD, evening


@pytest.fixture
def scenes():
    return OpenScenes(evening())


def guard_ada(scenes):
    lost = Sentence(
        when=Befalls("out"),
        who=OneFigure(named(scenes, "Ada").id),
        conditions=(FigureIs(named(scenes, "Bo").id),),
        effects=(SettleGoal("lost"),),
    )
    do(scenes, SetStory(goal=NamedRule(name="Ada lives", sentences=(lost,))))


def needs_checking(scenes):
    state = scenes.history.game.state
    return any(missing_from(state, s) for rule in state.rules.story.rules() for s in rule.sentences)


def outcome_if_ada_falls(scenes):
    game = scenes.history.game.do(SetPlaying(True))
    return goal_outcome(game.do(SetOut(named(scenes, "Ada").id, True)).state)


def test_it_works_again_when_the_character_comes_back(scenes):
    guard_ada(scenes)
    do(scenes, SetPlaying(True))
    for _ in range(2):
        go(scenes, ROAD)
        scenes = OpenScenes(decode_scenario(encode_scenario(scenes.scenario({}))))
        go(scenes, INN)
        assert not needs_checking(scenes)
        assert outcome_if_ada_falls(scenes) == "lost"
    do(scenes, BackToTheStart())
    assert outcome_if_ada_falls(scenes) == "lost"


def test_one_written_for_a_stand_in_passes_to_the_character(scenes):
    scenes.record(with_stand_ins(scenes, ROAD))
    scenes.show(ROAD)
    guard_ada(scenes)
    go(scenes, ROAD)
    assert outcome_if_ada_falls(scenes) == "lost"


def test_an_aura_that_went_along_is_found_again(scenes):
    ada = named(scenes, "Ada")
    do(
        scenes,
        Edit((Template(shape="circle", origin=ada.at, size=2, follows=ada.id, label="Lamp"),)),
    )
    lamp = scenes.history.game.state.mat.templates[-1].id
    lit = Sentence(when=EntersArea(area=lamp), effects=(ShowNote("Lit."),))
    do(scenes, SetStory((NamedRule(name="Lit", sentences=(lit,)),)))
    go(scenes, ROAD)
    go(scenes, INN)
    state = scenes.history.game.state
    (trigger,) = state.rules.story.triggers
    assert state.mat.find(trigger.sentences[0].when.area).label == "Lamp"
