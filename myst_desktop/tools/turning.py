"""Turning and stepping by the keys, as each kind of grid allows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from engine.mat import Figure, Mat, Point, Thing, angle_between, bearing
from engine.mat.editing.grouping import group_of, whole_groups
from engine.mat.model.groups import PLAIN_GROUP
from engine.play import State
from myst_desktop.canvas.extents import bounds_around

_FREE_NOTCH, _GROUP_NOTCH = 45, 15
ARROWS = {Qt.Key.Key_Right: 0, Qt.Key.Key_Down: 90, Qt.Key.Key_Left: 180, Qt.Key.Key_Up: 270}


def turned_facing(state: State, facing: float, notches: int) -> float:
    """A notch is one side of a cell, or an eighth of a turn in free measure."""
    if not state.rules.on_cells:
        return (facing + _FREE_NOTCH * notches) % 360
    grid = state.mat.grid
    return grid.facing_angle(grid.side_facing(facing) + notches)


def keeps_to_cells(state: State, things: Sequence[Thing]) -> bool:
    """Figures must, and so must a building if they are still to walk in it."""
    if not state.rules.on_cells:
        return False
    built = (group_of(parts[0]) for parts in whole_groups(state.mat, things))
    on_lines = any(group and group.kind not in (PLAIN_GROUP, "sandbags") for group in built)
    return on_lines or any(isinstance(thing, Figure) for thing in things)


def pivot_and_notch(state: State, things: Sequence[Thing]) -> tuple[Point, float]:
    """For turning things as one piece. With figures in cells, cells must fall on cells."""
    left, top, right, bottom = bounds_around(state.mat, things)
    middle, grid = ((left + right) / 2, (top + bottom) / 2), state.mat.grid
    if not keeps_to_cells(state, things):
        return middle, _GROUP_NOTCH
    return grid.centre(grid.cell_at(middle)), 360 / len(grid.corners((0, 0)))


def arrow_step(mat: Mat, key: Qt.Key, *, shift: bool) -> Point:
    """One cell's offset. Opposite arrows always undo each other.

    With Shift, squares step diagonally; hexes take the other of two equally near neighbours.
    """
    grid = mat.grid
    aside = (45 if shift else 0) if len(grid.steps) == 8 else (-1 if shift else 1)
    x, y = grid.centre((0, 0))
    offsets = [(cx - x, cy - y) for cx, cy in map(grid.centre, grid.steps)]
    return min(offsets, key=lambda each: angle_between(bearing((0, 0), each), ARROWS[key] + aside))
