"""A small house with a cellar and an upper floor, for tests that work the window."""

from engine.mat import Figure
from engine.myst import MystRules
from engine.play import State
from tests.engine.mat.storeyed import box, mat_of, on


def walls(level, corners):
    return [on(level, "wall", (corners[n - 1], corners[n])) for n in range(len(corners))]


def inn(*things, rules=None):
    """Its walls run from 4, 4 to 14, 12 on each storey. Stairs go up at 5, 5 and down at 12, 5."""
    house = box(4, 4, 14, 12)
    mat = mat_of(-3, 0, 3, width=26, height=18).put(
        *(wall for level in (-3, 0, 3) for wall in walls(level, house)),
        on(3, "floor", house),
        on(0, "stairs", box(5, 5, 6, 8)),
        on(-3, "stairs", box(12, 5, 13, 8)),
        *things,
    )
    return State(mat=mat, rules=rules or MystRules())


def guest(name, x, y, z=0.0, **fields):
    return Figure(name=name, at=(x, y), z=float(z), **fields)
