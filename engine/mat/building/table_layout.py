"""Laying out a whole table: piece by piece, each where the table is barest."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.building.free_ground import (
    Taken,
    clear_of,
    corners_of,
    half_turn,
    hull_of,
    nearer_than,
    whole_cell_shifts,
    within,
)
from engine.mat.building.plot import Draw, between
from engine.mat.building.stock import Collection, OurPieces, Owned, Parts, Role, Stock, counts_as
from engine.mat.building.table_plans import (
    APART,
    FROM_THE_LINE,
    FULL_TABLE,
    WIDEST_STREET,
    TableKind,
    counts_for,
)
from engine.mat.building.trench_line import dug_line, line_of_sections
from engine.mat.editing.group_placement import zones_of
from engine.mat.geometry.arrays import Flags, Floats, lengths
from engine.mat.geometry.outlines import united
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.geometry.whole_pieces import whole_pieces
from engine.mat.model.mat import Mat
from engine.mat.model.units import bearing

_LANE = 2.0
"""Between a solid piece and the mat's edge, so that a 50 mm base is never walled in."""
_ROUND_AN_OBJECTIVE = 1.5
_SHORTEST_SECTION = 4
_TIGHTEST = 9
_SQUARE_ON, _SNUG = (3, 5, 7, 8, 9), (7, 9)
"""The tries in which nothing is slanted, and those in which pieces huddle to save room."""
_COVER: tuple[Role, ...] = ("building", "corner", "hill", "landmark")


@dataclass(frozen=True, kw_only=True)
class Wish:
    kind: TableKind = "ruined_town"
    even: bool = True
    """The same from both sides."""
    collection: tuple[Owned, ...] | None = None
    """None for the app's own pieces."""


@dataclass
class Layout:
    pieces: list[tuple[Role, Parts]] = field(default_factory=list)
    not_owned: Counter[Role] = field(default_factory=Counter)
    no_room: Counter[Role] = field(default_factory=Counter)
    line_short_by: float = 0.0
    """The inches of trench that the collection lacks."""


def layouts(mat: Mat, wish: Wish, draw: Draw) -> Iterator[Layout]:
    """Tries round what is on the mat, each more tightly packed than the last."""
    roomy = mat.width * mat.height > 0.8 * FULL_TABLE
    first = 0 if roomy else {"ruined_town": 2, "open_ground": 2, "trench_line": 0}[wish.kind]
    levels = tuple(storey.level for storey in mat.storeys)
    for tightness in range(first, _TIGHTEST + 1):
        stock: Stock
        if wish.collection is None:
            stock = OurPieces(mat.grid_kind, draw, tightness // 2, levels)
        else:
            stock = Collection(mat.grid_kind, draw, wish.collection, tight=tightness > 5)
        yield _Table(mat, wish, stock, tightness).laid_out()


class _Table:
    def __init__(self, mat: Mat, wish: Wish, stock: Stock, tightness: int) -> None:
        self.mat, self.wish, self.stock, self.draw = mat, wish, stock, stock.draw
        self.square_on = mat.grid_kind != "none" or tightness in _SQUARE_ON
        self.snug = tightness in _SNUG
        self.layout = Layout()
        self.across = half_turn(mat)
        self.middle = np.array(self.across.pivot)
        self.shifts = whole_cell_shifts(mat)
        self.zones = [zone for side in mat.sides if (zone := zones_of(mat, side.id)).area]
        kept = whole_pieces(mat.in_play(mat.terrain))
        self.taken = [Taken(corners_of(each.parts), APART) for each in kept]
        objectives = (token for token in mat.tokens if token.kind == "objective")
        self.objectives = [Taken(np.array([each.at]), _ROUND_AN_OBJECTIVE) for each in objectives]
        self.bases = [Taken(np.array([f.at]), f.radius + 0.3) for f in mat.figures_in_play()]
        self.buildings: list[Floats] = []
        self.has_a_centre = False
        x, y = self.zones[0].centroid.coords[0] - self.middle if self.zones else (0, 1)
        self.upright = bool(abs(x) / mat.width > abs(y) / mat.height)
        """Whether the front runs from top to bottom, with the zones to its left and right."""
        self.street_angle = 15 * between(self.draw, -2, 2)

    def laid_out(self) -> Layout:
        counts = counts_for(self.wish.kind, self.mat)
        if self.wish.kind == "trench_line":
            self._dig_the_line()
        for role, count in counts.items():
            # The two sides share the trenches, however uneven the rest is.
            zones = self.zones if role == "trench" else []
            self._fill(role, count, zones)
        if self.wish.kind == "ruined_town" and not self.layout.no_room:
            # Six or more: a roomy table takes further buildings where they fit.
            short = (self.layout.not_owned.copy(), self.layout.no_room.copy())
            self._fill("building", counts["building"] // 3, [])
            self.layout.not_owned, self.layout.no_room = short
        return self.layout

    def _dig_the_line(self) -> None:
        """It runs between the zones."""
        if isinstance(self.stock, Collection):
            line = line_of_sections(self.mat, self.stock, upright=self.upright)
        else:
            line = dug_line(self.mat, self.draw, even=self.wish.even, upright=self.upright)
        self.layout.pieces += [("trench", parts) for parts in line.pieces]
        self.layout.line_short_by = line.short_by * (line.short_by >= _SHORTEST_SECTION)
        self.taken += [Taken(section, FROM_THE_LINE) for section in line.sections]
        self.has_a_centre = bool(line.pieces)

    def _fill(self, role: Role, count: int, zones: list[BaseGeometry]) -> None:
        paired = self.wish.even and (not zones or self._zones_match())
        number = 0
        while count > 0:
            zone = zones[0 if paired else number % len(zones)] if zones else None
            turn = self._turn(role, zone)
            taken = self.stock.take(role, turn, pair=paired)
            if not taken:
                self.layout.not_owned[role] += count
                return
            fits = self._place(role, taken, zone)
            if not fits:
                square = 90 * round(turn / 90) + 90 * (zone is None)
                taken = self.stock.exchange(role, square, pair=paired)
                fits = self._place(role, taken, zone)
            worth = sum(map(counts_as, taken))
            if not fits:
                self.layout.no_room[role] += min(worth, count)
            count, number = count - worth, number + 1

    def _zones_match(self) -> bool:
        opposite = shapely.transform(self.zones[-1], lambda points: 2 * self.middle - points)
        return (self.zones[0] ^ opposite).area < 0.2 * opposite.area

    def _turn(self, role: Role, zone: BaseGeometry | None) -> float:
        if zone is not None:
            x, y = zone.centroid.coords[0]
            return 90 * round(bearing((x, y), self.across.pivot) / 90 - 1)
        quarter = 90 * between(self.draw, 0, 3)
        if role == "dangerous" and not self.snug:
            quarter = 90 * self.upright  # Wire lies across the advance.
        if self.square_on:
            return quarter
        in_a_street = role == "building" and self.wish.kind == "ruined_town"
        return quarter + (self.street_angle if in_a_street else 15 * between(self.draw, -2, 2))

    def _place(self, role: Role, taken: list[Parts], zone: BaseGeometry | None) -> bool:
        """The second of a pair goes opposite the first. One with no twin favours neither side."""
        homed = [self._at_home(parts) for parts in taken]
        corners = hull_of(np.vstack([corners_of(parts) for parts in homed]))
        shifts = self._open_places(role, homed, corners, zone)
        if not len(shifts):
            return False
        places = shifts + (corners.min(axis=0) + corners.max(axis=0)) / 2
        merit = self._merit(role, places, paired=len(taken) == 2)
        if self.wish.even and len(taken) == 1 and len(self.zones) > 1 and zone is None:
            first, last = (shapely.distance(z, shapely.points(places)) for z in self.zones[:2])
            merit -= 3 * abs(first - last)
        x, y = shifts[merit.argmax()].tolist()
        for number, parts in enumerate(homed):
            moved = [transformed(part, Transform(shift=(x, y))) for part in parts]
            moved = [transformed(part, self.across) for part in moved] if number else moved
            self.layout.pieces.append((role, moved))
            self.taken.append(Taken(corners_of(moved), APART))
            self.buildings += [self.taken[-1].corners] * (role == "building")
        self.has_a_centre |= role in _COVER
        return True

    def _at_home(self, parts: Parts) -> Parts:
        """Moved by whole cells, to lie round the first cell."""
        corners, grid = corners_of(parts), self.mat.grid
        x, y = ((corners.min(axis=0) + corners.max(axis=0)) / 2).tolist()
        how = Transform.by_whole_cells(grid, (x, y), grid.centre((0, 0)))
        return [transformed(part, how) for part in parts]

    def _open_places(
        self, role: Role, homed: list[Parts], corners: Floats, zone: BaseGeometry | None
    ) -> Floats:
        parts, paired = [part for each in homed for part in each], len(homed) == 2
        solid = any(part.going == "impassable" or part.is_gap for part in parts)
        flat = not (solid or any(part.dangerous or part.thickness > 1 for part in parts))
        margin = _LANE if solid and zone is None else 0.5 if zone else 1.0
        region = self.mat.rectangle().buffer(-margin)
        others = [*self.taken, *self.objectives * (role != "trench"), *self.bases * (not flat)]
        if role == "dangerous":
            others += [Taken(shapely.get_coordinates(z.convex_hull), 0.1) for z in self.zones]
        shifts = self.shifts[within(corners, self.shifts, region & zone if zone else region)]
        shifts = shifts[clear_of(corners, shifts, others)]
        if paired:
            twin = 2 * self.middle - corners
            opposite = region & self.zones[-1] if zone else region
            shifts = shifts[within(twin, -shifts, opposite) & clear_of(twin, -shifts, others)]
            shifts = shifts[clear_of(corners, 2 * shifts, [Taken(twin, APART)])]
        if role == "building" and self.wish.kind == "ruined_town" and self.buildings:
            shifts = shifts[self._in_town(corners, shifts)]
        return shifts

    def _in_town(self, corners: Floats, shifts: Floats) -> Flags:
        near = [nearer_than(corners, shifts, other, WIDEST_STREET - 1) for other in self.buildings]
        return np.asarray(np.any(near, axis=0))

    def _merit(self, role: Role, places: Floats, *, paired: bool) -> Floats:
        """The first cover goes to the centre, and the rest where there is least."""
        from_the_middle = lengths(places - self.middle)
        whim = self._whim(places)
        if role in _COVER and not self.has_a_centre:
            # Twins side by side would leave a lane of fire through the very middle.
            aside = abs(places - self.middle)[:, int(self.upright)]
            return np.asarray(0.7 * whim - from_the_middle - 0.8 * np.maximum(aside - 2, 0))
        if role == "trench":
            return np.asarray(3 * whim - 0.5 * from_the_middle)
        others = [each.corners.mean(axis=0) for each in self.taken if each.gap == APART]
        apart = [lengths(places - other) for other in others] + [2 * from_the_middle] * paired
        nearest = np.min(apart, axis=0) if apart else np.full(len(places), WIDEST_STREET)
        if self.snug:
            return np.asarray(0.3 * whim - nearest)
        # An edge counts as a neighbour's reflection, or everything would drift to the corners.
        edges = np.minimum(places, np.array([self.mat.width, self.mat.height]) - places)
        # The fight is between the zones, so that is where terrain is most wanted.
        at_home = shapely.contains_xy(united(self.zones), *places.T)
        room = np.minimum(nearest, 1.5 * edges.min(axis=1) + 1)
        return np.asarray(room * np.where(at_home, 0.8, 1) + whim)

    def _whim(self, places: Floats) -> Floats:
        """A gentle swell over the table, from -1 to 1, which is different each time."""
        across, down = (math.tau * self.draw() for _ in range(2))
        return np.asarray(np.sin(places[:, 0] / 2 + across) * np.sin(places[:, 1] / 2 + down))
