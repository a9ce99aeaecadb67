"""Myst: one party and three scenes, from an inn by a road to a barrow."""

from msgspec.structs import replace

from engine.files import Scenario
from engine.mat import Piece
from engine.play import State
from engine.play.scenes.commands import enrolled
from engine.play.scenes.exits import Exit
from examples.drawing import ready_to_play
from examples.evening import barrow, lantern, road
from examples.party import TRAVELLERS

LANTERN, ROAD, BARROW = 1, 2, 3


def _named(state: State, name: str) -> Piece:
    return next(each for each in state.mat.terrain if each.name == name)


def scenario() -> Scenario:
    inn, way, tomb = lantern.state(), road.state(), barrow.state()
    inn = enrolled(inn, [each.id for each in inn.mat.figures if each.name in TRAVELLERS])
    scenes = (
        replace(inn, exits=(Exit("right", ROAD),)),
        replace(way, exits=(Exit("left", LANTERN), Exit(_named(way, "barrow door").id, BARROW))),
        replace(tomb, exits=(Exit(_named(tomb, "barrow door").id, ROAD),)),
    )
    return Scenario.of_scenes([ready_to_play(each).game for each in scenes])
