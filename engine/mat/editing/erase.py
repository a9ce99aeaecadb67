"""The wet cloth: it wipes just the part of a stroke that it passes over."""

import math
from itertools import pairwise

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.outlines import line_or_point, lines_of, rounded
from engine.mat.model.ink import Stroke
from engine.mat.model.things import NEW
from engine.mat.model.units import Point

_Sample = tuple[Point, float]
_SPECK = 0.02


def wiped(stroke: Stroke, wet: BaseGeometry) -> list[Stroke]:
    """What is left of a stroke. The first part keeps its id; an untouched one is returned as is."""
    shapely.prepare(wet)
    if not any(wet.intersects(line_or_point(path)) for path in stroke.paths):
        return [stroke]
    runs = [
        run
        for path in stroke.paths
        for run in _dry_runs(
            list(zip(path, stroke.pressures or [1.0] * len(path), strict=True)), wet
        )
    ]
    paths = [rounded(tuple(point for point, _ in run)) for run in runs]
    if len(stroke.paths) > 1:
        # A hatching or an arrow stays one thing.
        return [replace(stroke, paths=tuple(paths))] if paths else []
    return [
        replace(
            stroke,
            id=NEW if number else stroke.id,
            paths=(path,),
            pressures=tuple(pressure for _, pressure in run) if stroke.pressures else (),
        )
        for number, (path, run) in enumerate(zip(paths, runs, strict=True))
    ]


def _dry_runs(samples: list[_Sample], wet: BaseGeometry) -> list[list[_Sample]]:
    """Segment by segment, since shapely would also cut a whole path where it crosses itself."""
    if len({point for point, _ in samples}) == 1:
        return [] if wet.intersects(shapely.Point(samples[0][0])) else [samples]
    pairs = list(pairwise(samples))
    segments = np.asarray(shapely.linestrings([(start[0], end[0]) for start, end in pairs]))
    runs: list[list[_Sample]] = []
    touched, gone = (
        shapely.intersects(wet, segments).tolist(),
        shapely.covers(wet, segments).tolist(),
    )
    for (start, end), segment, damp, soaked in zip(pairs, segments, touched, gone, strict=True):
        if soaked:
            continue
        for first, last in _dry_parts(start, end, segment - wet) if damp else [(start, end)]:
            if runs and math.dist(runs[-1][-1][0], first[0]) < 1e-9:
                runs[-1].append(last)
            else:
                runs.append([first, last])
    return [run for run in runs if line_or_point(tuple(point for point, _ in run)).length > _SPECK]


def _dry_parts(start: _Sample, end: _Sample, dry: BaseGeometry) -> list[tuple[_Sample, _Sample]]:
    def along(point: Point) -> float:
        return math.dist(start[0], point) / math.dist(start[0], end[0])

    def sample(point: Point) -> _Sample:
        return point, round(start[1] + (end[1] - start[1]) * min(1.0, along(point)), 2)

    parts = sorted((sorted(line, key=along) for line in lines_of(dry)), key=lambda p: along(p[0]))
    return [(sample(part[0]), sample(part[-1])) for part in parts]
