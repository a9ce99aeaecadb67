"""A mat with its storeys on their plots, as a mat of one storey. It is for showing only."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

import shapely
from msgspec.structs import replace

from engine.mat.derived import derived
from engine.mat.geometry.crops import plan_level, roofs
from engine.mat.geometry.outlines import path_of
from engine.mat.geometry.side_by_side import Plot
from engine.mat.geometry.terrain_index import landscape
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.model.grids import column_letters
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.mat import Mat
from engine.mat.model.presets import make_piece
from engine.mat.model.storeys import Background, raised
from engine.mat.model.templates import Template
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.tokens import Counter, Zone
from engine.mat.model.units import Point

T = TypeVar("T", bound=Thing)
Plots = Mapping[float, Plot]
_ADDED_IDS = 2**56
"""No real thing has such an id, and nor has a part that fog has cut."""
_LONGEST_TITLE = 40


class FlatMat(Mat, frozen=True, kw_only=True):
    insets: tuple[Background, ...] = ()
    """The pictures of the other storeys."""

    def backgrounds_on(self, level: float) -> tuple[Background, ...]:
        return (*super().backgrounds_on(level), *self.insets)


def plot_of(mat: Mat, plots: Plots, thing: Thing) -> Plot | None:
    """None for the ground plan, which also takes a figure on a roof that no plot shows."""
    if not plots:
        return None
    if isinstance(thing, Counter | Template):
        thing = mat.find(thing.on if isinstance(thing, Counter) else thing.follows) or thing
    own, at = plots.get(mat.level_of(thing)), getattr(thing, "at", None)
    if own and at and own.place.level > 0 and shapely.intersects_xy(shapely.box(*own.crop), *at):
        return own
    return plots.get(plan_level(mat, thing))


def laid(mat: Mat, plots: Plots, thing: T) -> T:
    """Where it goes, and as high as it is above its own storey."""
    plot = plot_of(mat, plots, thing)
    return _laid(thing, plot.place.shift, plot.place.level) if plot else thing


@derived
def _laid(thing: T, shift: Point, level: float) -> T:
    return raised(transformed(thing, Transform(shift=shift)), -level)


def plots_shown(shown: Mat, plots: Plots) -> dict[float, Plot]:
    """Those that have something on them, so that no title gives a hidden storey away."""
    if not plots:
        return {}
    things = (t for t in shown.things() if getattr(t, "on_mat", True))
    found = {plot.place.level for t in things if (plot := plot_of(shown, plots, t))}
    return {level: plot for level, plot in plots.items() if level in found}


def laid_flat(shown: Mat, whole: Mat, plots: Plots, title_of: Callable[[float], str]) -> Mat:
    """`shown` is as much of `whole` as may be shown. A storey with no plot is left out."""
    if len(whole.storeys) == 1:
        return shown
    plots = plots_shown(shown, plots)
    drawn = Piece | Stroke | Writing | Zone
    things = [
        laid(shown, plots, thing)
        for thing in shown.things()
        if not isinstance(thing, drawn) or plan_level(shown, thing) in (0, *plots)
    ]
    layer = next((each.id for each in shown.layers if each.visible and each.in_play), None)
    if layer is not None:
        added = (*_titles(plots, title_of), *_roofs(shown, plots), *_stairs(shown, whole, plots))
        things += (replace(t, id=_ADDED_IDS + n, layer=layer) for n, t in enumerate(added))
    boxes = [plot.box for plot in plots.values()]
    bare = FlatMat(
        width=_grown(shown.width, (box[2] for box in boxes)),
        height=_grown(shown.height, (box[3] for box in boxes)),
        grid_kind=shown.grid_kind,
        first_cell=shown.first_cell,
        surface=shown.surface,
        scale=shown.scale,
        background=shown.background,
        layers=shown.layers,
        sides=shown.sides,
        insets=tuple(
            replace(picture, at=plots[level].how.point(picture.at))
            for level, picture in shown.backgrounds().items()
            if level in plots
        ),
    )
    return bare.put(*things)


def _grown(side: int, edges: Iterable[float]) -> int:
    farthest = max(edges, default=0)
    return side if farthest <= side else math.ceil(farthest) + 1


def _titles(plots: Plots, title_of: Callable[[float], str]) -> Iterator[Writing]:
    for level, plot in plots.items():
        text = " ".join(title_of(level).split())[:_LONGEST_TITLE]
        size = min(0.7, 7.5 / max(1, len(text)))
        yield Writing(at=plot.how.point(plot.place.title), text=text, size=size)


def _roofs(shown: Mat, plots: Plots) -> Iterator[Piece]:
    for level, plot in plots.items():
        for roof in roofs(shown, level, plot.crop):
            if shapely.box(*plot.crop).covers(roof.shape()):
                yield transformed(make_piece("floor", roof.points, holes=roof.holes), plot.how)


def _stairs(shown: Mat, whole: Mat, plots: Plots) -> Iterator[Piece | Writing]:
    """Each flight is drawn again where it arrives, with the same letter at both ends."""
    joining = [
        (each, low, high)
        for each in sorted(landscape(whole).stairs, key=lambda each: each.piece.id)
        if (low := plan_level(whole, each.piece)) != (high := whole.storey_at(each.high).level)
    ]
    land = landscape(shown)
    for number, (stairs, low, high) in enumerate(joining):
        near = (piece for piece, _ in land.near(stairs.shape.centroid, 0.5))
        seen = next((p for p in near if p.ramp and p.bottom == stairs.low), None)
        if seen is None:
            continue
        at, letter = path_of(seen.shape().representative_point())[0], column_letters(number)
        foot = Writing(at=at, text=f"{letter}↑", pen="blue", size=0.6)
        if not low or low in plots:
            yield transformed(foot, plots[low].how) if low else foot
        if not high or high in plots:
            how = plots[high].how if high else Transform()
            yield transformed(replace(seen, bottom=0.0, height=0.0, group=None), how)
            yield transformed(replace(foot, text=f"{letter}↓"), how)
