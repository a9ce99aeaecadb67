"""Shapes and marker work that the examples share. Nothing is random, so files come out the same."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from engine.files import Scenario
from engine.mat import Path, Pen, Piece, Point, Stroke, Token, make_piece, towards
from engine.mat.geometry.outlines import closed, lines_of, path_of, polygons_of
from engine.play import Game, SetPlaying, State

EAST, SOUTH, WEST, NORTH = 0.0, 90.0, 180.0, 270.0
BLUE, RED = "#2f6fb5", "#c2452d"


def ready_to_play(state: State) -> Scenario:
    """In Play, with the prepared start set aside."""
    return Scenario(Game(state=state).do(SetPlaying(True)), {})


def tidy(points: Iterable[Point]) -> Path:
    return tuple((round(x, 2), round(y, 2)) for x, y in points)


def box(left: float, top: float, right: float, bottom: float) -> Path:
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def disc(x: float, y: float, radius: float) -> Path:
    return tidy(towards((x, y), degrees, radius) for degrees in range(0, 360, 20))


def blob(x: float, y: float, wide: float, tall: float | None = None) -> Path:
    """A rounded outline, as uneven as one drawn by hand."""
    angles = [math.tau * number / 18 for number in range(18)]
    swell = [1 + 0.08 * math.sin(3 * a + x) + 0.05 * math.cos(5 * a + y) for a in angles]
    return tidy(
        (x + wide * s * math.cos(a), y + (tall or wide) * s * math.sin(a))
        for a, s in zip(angles, swell, strict=True)
    )


def curve(*points: Point) -> Path:
    """From the first point to the last, with the corners between rounded off."""
    path = points
    for _ in range(3):
        cuts = [_between(a, b, share) for a, b in pairwise(path) for share in (0.25, 0.75)]
        path = (path[0], *cuts[1:-1], path[-1])
    return tidy(path)


def _between(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def areas(preset: str, shape: BaseGeometry, name: str = "") -> list[Piece]:
    """A piece for each part of a shape, holes and all."""
    rings = ([tidy(path_of(r)[:-1]) for r in shapely.get_rings(p)] for p in polygons_of(shape))
    return [make_piece(preset, ring, holes=tuple(holes), name=name) for ring, *holes in rings]


def lines(paths: Iterable[Sequence[Point]], pen: Pen = "black", width: float = 0.05) -> Stroke:
    return Stroke(paths=tuple(map(tidy, paths)), pen=pen, width=width)


def outlines(*rings: Path, pen: Pen = "black") -> Stroke:
    return lines(map(closed, rings), pen)


def ruled(shape: BaseGeometry, spacing: float, degrees: float = 0.0) -> list[Path]:
    """Parallel lines across a shape, for planks and steps."""
    reach = max(shape.bounds) * 2
    count = round(reach / spacing)
    middles = (towards((0, 0), degrees + 90, n * spacing) for n in range(-count, count))
    rules = [(towards(at, degrees, -reach), towards(at, degrees, reach)) for at in middles]
    return lines_of(shapely.MultiLineString(rules) & shape)


def rock_hatching(rock: BaseGeometry, spacing: float = 0.55) -> Stroke:
    """Bunches of three short strokes, each at its own angle, as round a hand-drawn dungeon."""
    left, top, right, bottom = (round(side / spacing) for side in rock.bounds)
    strokes = []
    for column in range(left, right + 1):
        for row in range(top, bottom + 1):
            at, angle = (column * spacing, row * spacing), (column * 67 + row * row * 41) % 180
            if shapely.dwithin(rock, shapely.Point(at), 0.05):
                for middle in (towards(at, angle + 90, n * spacing / 3.4) for n in (-1, 0, 1)):
                    strokes.append([towards(middle, angle, n * spacing / 2.2) for n in (-1, 1)])
    return lines(
        (path for each in strokes for path in lines_of(shapely.LineString(each) & rock)),
        width=0.025,
    )


def note(x: float, y: float, label: str, text: str) -> Token:
    """For the GM alone."""
    return Token(at=(x, y), kind="note", label=label, text=text, pen="purple")
