"""One real mat for all the scenes of a file: whose ink is on it, and where there is room."""

import math
from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace

from engine.mat import Bounds, Mat
from engine.mat.geometry.fit_on_real_mat import (
    content,
    first_cell,
    has_hexes,
    moved,
    own_fit,
    parts,
    placement,
)
from engine.mat.model.real_mat import Fit, Ink, RealMat
from engine.play.on_vinyl import refitted, to_be_fitted
from engine.play.state import State

_GAP = 1
"""Inches of clean vinyl between two scenes."""


def with_real_mat(state: State, real: RealMat) -> State:
    """A scene that lies beside others takes the names of the real cells under it."""
    first = (first_cell(state.mat, real.fit) if real.beside and real.fit else None) or (0, 0)
    mat = state.mat if first == state.mat.first_cell else replace(state.mat, first_cell=first)
    return replace(state, mat=mat, real_mat=real)


def handed_on(
    leaving: State, leaving_id: int, entering: State, entering_id: int
) -> tuple[RealMat, RealMat]:
    """The real mats of both. The vinyl, with all its ink, goes with the scene in view."""
    old, new = leaving.real_mat, entering.real_mat
    inks = [ink for ink in old.others if ink.scene != leaving_id]
    if old.drawn:
        inks.append(_ink_of(leaving, leaving_id))
    own = next((ink for ink in inks if ink.scene == entering_id), None)
    others = tuple(ink for ink in inks if ink is not own)
    fit = new.fit
    if new.beside and fit and not own:
        fit = replace(fit, shift=(0.0, 0.0))
    if old.fit is not None:
        fit = replace(fit or old.fit.plain(), width=old.fit.width, height=old.fit.height)
    entered = replace(
        new,
        fit=fit,
        seat=old.seat if old.fit or inks else new.seat,
        drawn=own.dashes if own else (),
        others=others,
        beside=new.beside and bool(own),
        unplaced=not own and (bool(others) or new.unplaced or fit != new.fit),
    )
    return replace(old, drawn=(), others=()), with_a_place(
        replace(entering, real_mat=entered)
    ).real_mat


def with_a_place(state: State) -> State:
    """Once the party is there, its miniatures need real cells. The guide may yet do better."""
    if not (state.real_mat.unplaced and state.party.members):
        return state
    return with_real_mat(state, replace(given_a_place(state), unplaced=True))


def _ink_of(state: State, scene: int) -> Ink:
    real = state.real_mat
    fit = real.fit or own_fit(state.mat)
    return Ink(
        scene=scene,
        title=state.title,
        on_hexes=has_hexes(state.mat),
        fit=fit,
        ground=ground(to_be_fitted(state), fit),
        dashes=real.drawn,
    )


def on_this_face(state: State) -> list[Ink]:
    """A mat has squares on one face and hexes on the other."""
    return [ink for ink in state.real_mat.others if ink.on_hexes == has_hexes(state.mat)]


def ground(mat: Mat, fit: Fit, *, whole: bool = False) -> Bounds:
    """The part of the real mat that the scene's contents take, or that its `whole` mat does."""
    bare = shapely.box(0, 0, mat.width, mat.height)
    zones = (shapely.MultiPoint(zone.points) for zone in mat.zones)
    taken = bare if whole else shapely.GeometryCollection([content(mat), *zones]).envelope & bare
    left, top, right, bottom = (round(n, 6) for n in moved(taken, placement(mat, fit)).bounds)
    return (math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))


def fits_in_one_go(state: State, fit: Fit) -> bool:
    """Whether all of the scene lies in the part that is on the real mat."""
    return parts(to_be_fitted(state), fit) == [fit.part]


def given_a_place(state: State) -> RealMat:
    """On a free part of the vinyl if there is one, and otherwise as if the vinyl were clean."""
    real, taken = replace(state.real_mat, unplaced=False, beside=False), on_this_face(state)
    sizes = [own_fit(state.mat), *(ink.fit for ink in real.others)]
    fit = real.fit or Fit(width=max(f.width for f in sizes), height=max(f.height for f in sizes))
    if not fits_in_one_go(state, fit):
        real = refitted(replace(state, real_mat=real), fit.plain(), as_it_lies=True)
    else:
        real = replace(real, fit=fit)
    # In free measure the whole table is the battlefield.
    if taken and state.rules.on_cells and real.fit:
        mat = to_be_fitted(replace(state, real_mat=real))
        if free := next(_free_places(mat, real.fit, [ink.ground for ink in taken]), None):
            return replace(real, fit=free, beside=True)
    return real


def _free_places(mat: Mat, fit: Fit, taken: Sequence[Bounds]) -> Iterator[Fit]:
    """From the top left. First those with room for the whole scene, open ground and all.

    Last come those that hang over the top or left edge, where cells get names such as -B-1.
    """
    grid, bare = mat.grid, replace(fit, shift=(0.0, 0.0), part=(0, 0))
    (x0, y0), (x1, y1) = grid.centre((0, 0)), grid.centre(grid.cell(2, 2))
    # Hexes keep their pattern of names only if they move by an even number of lines.
    across = x1 - x0 if mat.grid_kind == "hex_flat" else 1
    down = y1 - y0 if mat.grid_kind == "hex_pointy" else 1
    for whole, overhang in ((True, True), (False, False), (False, True)):
        left, top, right, bottom = ground(mat, bare, whole=whole)
        xs = _shifts([box[2] for box in taken], left, right, fit.width, across, overhang)
        for y in _shifts([box[3] for box in taken], top, bottom, fit.height, down, overhang):
            for x in xs:
                if all(_apart((left + x, top + y, right + x, bottom + y), box) for box in taken):
                    yield replace(bare, shift=(x, y))


def _shifts(
    ends: list[float], low: float, high: float, side: int, stride: float, overhang: bool
) -> list[float]:
    """Those that put it against the mat's edge, or just past another scene."""
    starts = {0.0, *(end + _GAP for end in ends)}
    shifts = (float(math.ceil((start - low) / stride) * stride) for start in sorted(starts))
    allowed = shifts if overhang else (max(0.0, shift) for shift in shifts)
    return [shift for shift in allowed if high + shift <= side]


def _apart(one: Bounds, other: Bounds) -> bool:
    return any(
        a[axis] - b[axis + 2] >= _GAP for axis in (0, 1) for a, b in ((one, other), (other, one))
    )


def washed(state: State) -> RealMat:
    """A scene beside the others goes back to its own place, unless it was drawn and still fits."""
    real = state.real_mat
    if real.beside and real.fit and not (real.drawn and fits_in_one_go(state, real.fit)):
        fit = replace(real.fit, shift=(0.0, 0.0))
        return replace(real, fit=fit, drawn=(), others=(), beside=False, unplaced=True)
    return replace(real, drawn=(), others=())
