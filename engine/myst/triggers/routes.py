"""A route as the triggers see it: every cell on the way, and the one where they stop the figure."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.mat import Figure
from engine.mat.geometry.sites import Site, site_level
from engine.myst.triggers.effects import Stop
from engine.myst.triggers.places import Crossing
from engine.play import State
from engine.play.sentences.firing import occasions
from engine.play.sentences.watching import watched


def on_its_way(state: State, figure: Figure, sites: Sequence[Site]) -> list[Figure]:
    grid = state.mat.grid
    return [replace(figure, at=grid.stand(s[:2], figure.span), z=site_level(s)) for s in sites]


def stopped_at(
    state: State, figure: Figure, path: Sequence[Site], is_free: Callable[[Site], bool]
) -> int | None:
    """The place in a path, which begins where the figure stands, at which a trigger stops it.

    It goes on to the next free cell. None if nothing stops it.
    """
    crossings = [when for when in watched(state) if isinstance(when, Crossing)]
    way = on_its_way(state, figure, path) if crossings else []
    steps = [
        seen.step
        for when in crossings
        for seen in when.along(state.mat, way)
        for occasion in occasions(
            replace(state, mat=state.mat.put(way[seen.step])), when.event(seen)
        )
        if Stop() in occasion.sentence.effects
    ]
    if not steps:
        return None
    return next((n for n in range(min(steps), len(path)) if is_free(path[n])), len(path) - 1)
