"""Cases about the mat itself, and the builders that the games' cases share."""

from engine.mat import Figure, Mat, Template, covered_cells, line_of_fire, make_piece

SHIFT = 100
"""Cases ignore the edges, so they are moved to the middle of a large mat."""
LARGE_MAT = Mat(width=300, height=300)


def shifted(point):
    return (float(point[0] + SHIFT), float(point[1] + SHIFT))


def figure_from(given, name, side):
    return Figure(
        name=name,
        side=side,
        at=shifted(given["at"]),
        z=given.get("z", 0.0),
        base_mm=given.get("base_mm", 25.0),
        height=given.get("height", 1.25),
    )


def blocking_piece(given):
    preset, points = ("wall", given["line"]) if "line" in given else ("building", given["polygon"])
    return make_piece(
        preset,
        map(shifted, points),
        height=float(given["height"]),
        bottom=float(given.get("bottom", 0)),
        holes=tuple(tuple(map(shifted, hole)) for hole in given.get("holes", [])),
    )


def duel(given):
    """A mat whose two figures are the shooter and the target."""
    return LARGE_MAT.put(
        figure_from(given["shooter"], "Shooter", 1),
        figure_from(given["target"], "Target", 2),
        *map(blocking_piece, given.get("pieces", [])),
    )


def sight(given):
    mat = duel(given)
    return line_of_fire(mat, *mat.figures).share


def template_cells(given):
    template = Template(
        shape=given["shape"],
        origin=shifted(given["origin"]),
        size=given["size"],
        angle=given.get("angle", 0),
        width=given.get("width", 0),
    )
    return [[x - SHIFT, y - SHIFT] for x, y in covered_cells(LARGE_MAT, template)]


ASKS = {"sight": sight, "floors.sight": sight, "template.cells": template_cells}
