"""What it costs to fly any share of the way along some straight lines.

The path is a string drawn up over whatever is passed, and then level.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from engine.mat import EPSILON
from engine.mat.geometry.arrays import Flags, Floats, Indices, cross, lengths, unit
from engine.trench.measure import MELEE_RANGE
from engine.trench.routes.crossings import Fence
from engine.trench.routes.stance import FREE_STEP


class Enemies(NamedTuple):
    """The inch round each, as upright cylinders."""

    centres: Floats
    radii: Floats
    feet: Floats
    heads: Floats


class AirLines:
    def __init__(
        self,
        starts: Floats,
        ends: Floats,
        heights: Callable[[Floats], Floats],
        fences: dict[float, Fence],
        enemies: Enemies,
        radius: float,
    ) -> None:
        """`heights` gives those of the ground. `fences` outline the terrain, by its top."""
        self._starts, self._run, self._heights = starts, ends - starts, heights
        self._size, self._feet = lengths(self._run), heights(starts)
        self._terrain = []
        for top, fence in fences.items():
            if (wanted := top - self._feet > FREE_STEP).any():
                enters, leaves = _first_stretch(fence, starts, ends, wanted, radius)
                if np.isfinite(enters).any():
                    self._terrain.append((top, enters, leaves))
        self._enemies = list(self._passed(enemies)) if len(enemies.radii) else []

    def _passed(self, enemies: Enemies) -> Iterator[tuple[float, float, Floats, Floats]]:
        """Each one's feet and head, and the inches at which each line enters and leaves it."""
        heading, offsets = unit(self._run), enemies.centres[:, None] - self._starts
        half_chords = np.sqrt((enemies.radii[:, None] ** 2 - cross(heading, offsets) ** 2).clip(0))
        aheads = heading[:, 0] * offsets[..., 0] + heading[:, 1] * offsets[..., 1]
        passes = (half_chords > 0) & (aheads > half_chords) & (aheads < self._size)
        passes &= self._feet <= enemies.feet[:, None] + MELEE_RANGE
        for enemy in np.flatnonzero(passes.any(axis=1)).tolist():
            ahead, half_chord = aheads[enemy], half_chords[enemy]
            leaves = np.where(passes[enemy], ahead + half_chord, np.inf)
            yield enemies.feet[enemy], enemies.heads[enemy], ahead - half_chord, leaves

    def costs(self, line: Indices, share: Floats, most_rise: float = math.inf) -> Floats:
        """Of going each `share` of the way along the `line` paired with it."""
        z, size = self._feet[line], self._size[line]
        end_z = self._heights(self._starts.take(line, 0) + self._run.take(line, 0) * share[:, None])
        inches, highest = share * size, np.where(end_z - z > FREE_STEP, end_z, z)
        raised = np.flatnonzero(highest > z)
        peaks = [(raised, inches[raised], highest[raised])]
        for top, enters, leaves in self._terrain:
            met = np.flatnonzero(enters[line] <= share)
            met = met[(leaves[line[met]] <= share[met]) | (top - end_z[met] > FREE_STEP)]
            peaks.append((met, enters[line[met]] * size[met], np.full(len(met), top)))
            highest[met] = np.maximum(highest[met], top)
        for feet, head, enters, leaves in self._enemies:
            met = np.flatnonzero((leaves[line] < inches) & (highest >= feet - MELEE_RANGE))
            peaks.append((met, enters[line[met]], np.full(len(met), head)))
        path, along, tops = map(np.concatenate, zip(*peaks, strict=True))
        costs = inches + _taut(len(line), path, along, tops - z[path])
        return np.where(highest - z < most_rise, costs, np.inf)


def _first_stretch(
    fence: Fence, starts: Floats, ends: Floats, wanted: Flags, radius: float
) -> Floats:
    """The shares of each wanted line at which it first enters, and then leaves. Else infinity."""
    line, share, inwards, _ = fence.crossings(starts[wanted], ends[wanted])
    stretch, within = np.full((2, len(starts)), np.inf), wanted & fence.holds(starts)
    if not (len(line) or within.any()):
        return stretch
    line = np.flatnonzero(wanted)[line]
    np.minimum.at(stretch[0], line[inwards], share[inwards])
    # A base left overlapping a wall may step off it, but must rise to go on through it.
    exits = np.ones(len(starts))
    np.minimum.at(exits, line[~inwards], share[~inwards])
    stretch[0, within & (exits * lengths(ends - starts) > radius)] = 0
    out = ~inwards & (share > stretch[0, line])
    np.minimum.at(stretch[1], line[out], share[out])
    return stretch


def _taut(count: int, path: Indices, along: Floats, rise: Floats) -> Floats:
    """What each of so many paths pays for rising. Each peak is on a path, so far along and up."""
    x, y, extra = np.zeros((3, count))
    while (higher := rise > y[path] + EPSILON).any():
        path, along, rise = path[higher], along[higher], rise[higher]
        across, up = along - x[path], rise - y[path]
        lean, steepest = across / up, np.full(count, np.inf)
        np.minimum.at(steepest, path, lean)
        peak = np.flatnonzero(lean == steepest[path])
        rising = path[peak]
        extra[rising] += np.hypot(across[peak], up[peak]) - across[peak]
        x[rising], y[rising] = along[peak], rise[peak]
    return extra
