"""Scenarios so small that the computer plays them in a moment."""

from msgspec.structs import replace

from engine.mat import Side, Zone
from tests.engine.trench.battle import blade, gun, model, table

CANNON = gun("+3 INJURY MODIFIER", "+6 INJURY DICE", inches=48.0)
SIDES = (Side(id=1, name="Blue", colour="#2f6fb5"), Side(id=2, name="Red", colour="#c2452d"))


def strip(side, top, bottom, **more):
    return Zone(points=((0, top), (36, top), (36, bottom), (0, bottom)), side=side, **more)


def battle(*things, **scenario):
    state = table(*things, **scenario)
    return replace(state, mat=replace(state.mat, sides=SIDES), playing=False)


def duel(*more, **scenario):
    """It is the same from both sides."""
    ada, zed = model("Ada", 18, 4, gun(), blade()), model("Zed", 18, 20, gun(), blade())
    return battle(ada, zed, *more, **scenario)


def massacre(*more, **scenario):
    """Red is slow and unarmed, and all but certain to fall."""
    blues = (model(name, x, 4, CANNON, ranged=6) for name, x in (("Ada", 15), ("Bo", 21)))
    return battle(*blues, model("Zed", 18, 20, move=1.0), *more, **scenario)
