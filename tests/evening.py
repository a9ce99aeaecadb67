"""A small scenario of three scenes, for tests."""

from msgspec.structs import replace

from engine.files import Scenario
from engine.mat import Counter, Template, Zone
from engine.myst.sheet import Character
from engine.play import Game
from engine.play.scenes.commands import enrolled
from tests.scenes import figure, scene, wall

INN, ROAD, CRYPT = 1, 2, 3
ADA, BO, DOOR = 1, 2, 4


def zone(left, top, right, bottom):
    return Zone(points=((left, top), (right, top), (right, bottom), (left, bottom)))


def evening():
    """Ada is hurt and stunned, and carries a light. The party is at the inn."""
    hurt = Character(damage={"head": 3}, spell_points=2)
    inn = scene(
        figure("Ada", 2.5, 2.5, sheet=hurt, conditions=("stunned",)),
        figure("Bo", 3.5, 4.5),
        figure("Thug", 9.5, 9.5, side=2),
        wall((12.0, 4.0), (12.0, 5.0), preset="door"),
        Template(shape="circle", origin=(2.5, 2.5), size=2.0, follows=ADA, label="Light"),
        Counter(label="Light", rounds=5, on=5),
        Counter(label="Daze", rounds=2, on=ADA, condition="stunned"),
        Counter(label="Fire", rounds=9, at=(8.0, 8.0)),
    )
    road = scene(figure("Wolf", 15.5, 3.5, side=2), zone(1.0, 10.0, 5.0, 13.0))
    states = (enrolled(inn, [ADA, BO]), road, scene(figure("Ghoul", 5.5, 5.5, side=2)))
    titles = ("Inn", "Road", "Crypt")
    return Scenario.of_scenes(
        [Game(state=replace(s, title=title)) for s, title in zip(states, titles, strict=True)]
    )
