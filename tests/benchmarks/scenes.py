"""The usual scene and the large one."""

import math
import random

from msgspec.structs import replace

from engine.files import GAMES
from engine.files.importers import opened_alone, read_foreign
from engine.mat import PENS, Figure, Mat, Storey, Stroke, Template, landscape, make_piece, towards
from engine.mat.building.kinds import build_piece
from engine.mat.building.plot import Design
from engine.mat.geometry.outlines import rounded
from engine.play import State

ENEMIES = 20
_GROUNDS = ("mud", "bush", "rubble", "tree", "rock", "building", "swamp", "hill")


def busy_state(game, times=1):
    """A MegaMat with 2,000 strokes, 500 walls, 40 areas, 40 figures and 10 templates, `times` over.

    The first figure stands in the middle. It has 20 enemies, spread over the whole mat.
    """
    rng = random.Random(times)
    width, height = (round(side * math.sqrt(times)) for side in (48, 34))

    def spot():
        return (rng.uniform(1, width - 1), rng.uniform(1, height - 1))

    middle = (width // 2 + 0.5, height // 2 + 0.5)
    areas = [_area(rng, _away_from(middle, spot, 3)) for _ in range(40 * times)]
    walls = [wall for _ in range(100 * times) for wall in _walls(rng, _away_from(middle, spot, 5))]
    mat = Mat(width=width, height=height).put(
        *(_stroke(rng, spot()) for _ in range(2000 * times)),
        *areas,
        *walls,
        *(
            Template(shape="circle", origin=spot(), size=rng.uniform(1, 3))
            for _ in range(10 * times)
        ),
    )
    return _peopled(mat, game, 40 * times, spot, [middle])


def with_three_storeys(state):
    """Five ruins of three storeys are added, one beside the mover. Those in them go upstairs."""
    mat = replace(state.mat, storeys=tuple(Storey(level=z) for z in (0.0, 3.0, 6.0)))
    for x, y in ((26, 14), (5, 4), (35, 4), (5, 24), (35, 24)):
        mat = mat.put(*build_piece("ruin", (x, y), (x + 8, y + 6), "square", Design(storeys=3)))
    land = landscape(mat)
    moved = (replace(f, z=land.elevation(f.at, 3.0 * (1 + f.id % 2))) for f in mat.figures[1:])
    return replace(state, mat=mat.put(*moved))


def cave(points, seed=0, preset="wall"):
    """One jagged wall round a mover, as traced from a picture, with enemies on both sides of it.

    An area's preset fills the ground outside that outline.
    """
    rng, middle = random.Random(seed), (24.5, 17.5)
    outline = [
        towards(middle, turn, 8 + math.sin(math.radians(5 * turn)) + rng.uniform(-0.02, 0.02))
        for turn in (360 * n / points for n in range(points))
    ]
    enemies = (
        Figure(name=f"Enemy {n}", at=towards(middle, 18 * n, 12 if n % 2 else 6), side=2)
        for n in range(ENEMIES)
    )
    piece = make_piece(preset, [*outline, outline[0]])
    if piece.area:
        piece = make_piece(preset, [(4, 1), (47, 1), (47, 33), (4, 33)], holes=(tuple(outline),))
    mat = Mat().put(Figure(name="Mover", at=middle, side=1), piece, *enemies)
    return State(mat=mat, rules=GAMES["trench"](), playing=True)


def on_a_map(path, game):
    """Any map that the app imports, with a mover and its enemies on free cells."""
    mat, rng = opened_alone(read_foreign(path.read_bytes())).game.state.mat, random.Random(1)

    def spot():
        return (mat.width * rng.uniform(0.2, 0.8), mat.height * rng.uniform(0.2, 0.8))

    return _peopled(mat, game, ENEMIES + 1, spot, [])


def _peopled(mat, game, count, spot, cells):
    land = landscape(mat)
    while len(cells) < count:
        at = mat.grid.centre(mat.grid.cell_at(spot()))
        if at not in cells and not land.under(at):
            cells.append(at)
    figures = (
        Figure(name=f"Figure {n}", at=at, side=2 if 0 < n <= ENEMIES else 1)
        for n, at in enumerate(cells)
    )
    return State(mat=mat.put(*figures), rules=GAMES[game](), playing=True)


def _away_from(middle, spot, distance):
    """The mover has room to set off, so that its reach is a large one."""
    while math.dist(point := spot(), middle) < distance:
        pass
    return point


def _stroke(rng, at):
    points, heading = [at], rng.uniform(0, 360)
    for _ in range(19):
        heading += rng.uniform(-25, 25)
        points.append(towards(points[-1], heading, 0.12))
    return Stroke(
        paths=(rounded(tuple(points)),), pen=rng.choice(PENS), width=rng.choice((0.05, 0.1))
    )


def _area(rng, at):
    radius = rng.uniform(0.6, 1.6)
    points = [towards(at, 45 * n, radius * rng.uniform(0.8, 1.2)) for n in range(8)]
    return make_piece(rng.choice(_GROUNDS), points)


def _walls(rng, at):
    """Five joined segments along grid lines."""
    (x, y), preset = (round(at[0]), round(at[1])), rng.choice(("wall", "wall", "wall", "low_wall"))
    dx, dy = rng.choice(((1, 0), (0, 1), (-1, 0), (0, -1)))
    for _ in range(5):
        yield make_piece(preset, [(x, y), (x + dx, y + dy)])
        x, y = x + dx, y + dy
        dx, dy = rng.choice(((dx, dy), (dx, dy), (dy, -dx)))
