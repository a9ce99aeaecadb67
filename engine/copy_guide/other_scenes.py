"""The ink of other scenes that lies in this one's way."""

from collections.abc import Sequence

import shapely

from engine.copy_guide.dashes import Wanted
from engine.copy_guide.steps import Leg, Step
from engine.mat.model.real_mat import Dash, Ink
from engine.mat.model.units import Bounds

_WORTH_ONE_SWEEP = 12


def within(inks: Sequence[Ink], ground: Bounds) -> set[Dash]:
    dashes = [dash for ink in inks for dash in ink.dashes]
    if not dashes:
        return set()
    lines = shapely.linestrings([(dash.start, dash.end) for dash in dashes])
    inside = shapely.STRtree(list(lines)).query(shapely.box(*ground).buffer(0.3, quad_segs=1))
    return {dashes[number] for number in inside.tolist()}


def sweeps(inks: Sequence[Ink], in_the_way: set[Dash], own: set[Dash], new: Wanted) -> list[Step]:
    """Unless most of it can stay, it goes with a cloth, and not line by line."""
    stale = new.stale(in_the_way | own) - own
    if own or len(stale) < _WORTH_ONE_SWEEP or len(stale) * 3 < len(in_the_way):
        return []
    everything = {dash for ink in inks for dash in ink.dashes}
    if len(in_the_way) * 10 >= len(everything) * 9:
        return [Step(_legs(everything), wipe=True, wash=True)]
    found, left = [], set(in_the_way)
    for ink in sorted(inks, key=lambda each: (each.ground[1], each.ground[0])):
        # Scenes that lie on one another share their ink.
        if dashes := left.intersection(ink.dashes):
            found.append(Step(_legs(dashes), wipe=True, scene=ink.title))
            left -= dashes
    return found


def _legs(dashes: set[Dash]) -> tuple[Leg, ...]:
    return tuple(Leg(dash.form, (dash.start, dash.end), (dash,)) for dash in dashes)
