"""The copy guide's words. Directions are as seen from the GM's seat; cells keep their names."""

import math
from collections.abc import Iterable, Iterator, Sequence

import shapely

from engine.copy_guide.shapes import on_a_corner
from engine.copy_guide.steps import Leg, Step, is_ring, small_ring
from engine.mat import Cell, Figure, Mat, Point, Token, Transform, angle_between, bearing
from engine.mat.geometry.fit_on_real_mat import has_hexes
from engine.mat.geometry.outlines import path_of
from engine.mat.geometry.whole_pieces import WholePiece
from engine.mat.model.real_mat import OPENINGS, SEAT_TURNS, Seat
from engine.mat.model.terrain import FLOOR_THICKNESS
from engine.play.messages import Message, length, msg, name_of, verbatim

_WAYS = ("right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right")
_MOST_PLACES = 8


def _way(degrees: float) -> str:
    return _WAYS[round(degrees / 45) % 8]


def _clear(leg: Leg) -> tuple[bool, bool]:
    return leg.clear or (False, False)


class Directions:
    def __init__(self, mat: Mat, seat: Seat) -> None:
        self._mat, self._grid = mat, mat.grid
        turned = Transform(degrees=SEAT_TURNS[seat])
        xs, ys = zip(*turned.path(((0, 0), (mat.width, mat.height))), strict=True)
        self.view = Transform(degrees=turned.degrees, shift=(-min(xs), -min(ys)))
        """From the mat to the GM's picture of it, with (0, 0) at the far left corner."""

    def step(self, step: Step) -> Message:
        if step.wash:
            return msg("guide.wash")
        if step.scene is not None:
            area = self.area([point for leg in step.legs for point in leg.points])
            key = "guide.wipe_scene" if step.scene else "guide.wipe_area"
            return msg(key, area=area, scene=step.scene)
        dash = step.dashes[0]
        how = self._how(step)
        if step.wipe:
            return msg("guide.wipe", how=how)
        if step.same_pen:
            return how
        pen = msg(f"guide.pen.{dash.pen}")
        if dash.what in ("", "wall"):
            return msg("guide.draw", pen=pen, how=how)
        return msg("guide.draw_terrain", pen=pen, what=msg(f"terrain.{dash.what}"), how=how)

    def _how(self, step: Step) -> Message:
        first = step.legs[0]
        start = first.points[0]
        if first.form == "writing":
            text, place = first.dashes[0].text, self._cell(start)
            if step.wipe:
                return msg("guide.words", text=text, place=place)
            return msg("guide.write", text=text, place=place)
        if first.form == "sketch":
            area = self.area(first.points)
            return (
                msg("guide.marks", area=area) if step.wipe else msg("guide.copy_marks", area=area)
            )
        if ring := small_ring(step.legs):
            middles = [each.middle for each in map(small_ring, step.copies) if each]
            return self._rings(ring.across, [ring.middle, *middles])
        if is_ring(step.legs):
            cells = self._passed([point for leg in step.legs for point in leg.points])
            return msg("guide.ring", cells=cells[:-1] if cells[0] == cells[-1] else cells)
        if first.clear:
            return self._quickly(step)
        loose = first.form == "curve" and not on_a_corner(self._grid, start)
        origin = self._cell(start) if loose else self.point(start)
        key = "guide.carry_on" if step.carries_on else "guide.from"
        stroke = msg(key, start=origin, legs=tuple(self._legs(step.legs)))
        return self._and_again(stroke, [start, *(legs[0].points[0] for legs in step.copies)])

    def _quickly(self, step: Step) -> Message:
        """On squares a cell stands for its top-left corner, and dots for a corner kept clear."""
        first, *others = (self._corner(legs[0].points[0]) for legs in (step.legs, *step.copies))
        if has_hexes(self._mat):
            key = "guide.carry_on" if step.carries_on else "guide.from"
            stroke = msg(key, start=first, legs=tuple(self._legs(step.legs)))
        else:
            said = tuple(map(self._quick_leg, step.legs, (None, *step.legs)))
            start = msg("guide.clear" if _clear(step.legs[0])[0] else "guide.start", said=first)
            ends = ("guide.clear" if _clear(leg)[1] else "guide.sharp" for leg in step.legs[:-1])
            last = "guide.clear" if _clear(step.legs[-1])[1] else "guide.end"
            last = "guide.join_up" if step.legs[-1].closes else last
            legs = tuple(msg(key, said=leg) for key, leg in zip((*ends, last), said, strict=True))
            stroke = msg("guide.quickly", start=start, legs=legs)
        return msg("guide.again", first=stroke, places=tuple(others)) if others else stroke

    def _quick_leg(self, leg: Leg, before: Leg | None) -> Message:
        if leg.form == "line" and len(leg.dashes) == 1:
            return msg(f"guide.way.{_way(self.view.angle(bearing(*leg.points)))}")
        return self._leg(leg, before, is_last=False)

    def _corner(self, point: Point) -> Message:
        named = self.point(point)
        if has_hexes(self._mat):
            return named
        if named.key == "guide.corner.up_left":
            return verbatim(str(named.values["cell"]))
        return msg("guide.from_the_rim", corner=named)

    def area(self, points: Sequence[Point]) -> Message:
        """The block of cells that holds them. A point on a grid line adds no cell."""
        left, top, right, bottom = shapely.MultiPoint(points).bounds
        across, down = (min(0.05, side / 2) for side in (right - left, bottom - top))
        low, high = (
            self._cell((left + across, top + down)),
            self._cell((right - across, bottom - down)),
        )
        return low if low == high else msg("guide.block", first=low, last=high)

    def _rings(self, across: float, middles: Sequence[Point]) -> Message:
        corners = [self._grid.nearest_corner(middle) for middle in middles]
        on_corners = all(math.dist(*pair) < 0.1 for pair in zip(corners, middles, strict=True))
        if on_corners and self._mat.grid_kind != "none":
            ring = msg("guide.ring_on", across=across, place=self.point(corners[0]))
            return self._and_again(ring, corners)
        first, *others = map(self._cell, middles)
        ring = msg("guide.ring_at", across=across, place=first)
        return msg("guide.again", first=ring, places=tuple(others)) if others else ring

    def _and_again(self, first: Message, starts: Sequence[Point]) -> Message:
        """The other starts are only named by their cells, if they lie in them as the first does."""
        if len(starts) == 1:
            return first
        places = tuple(map(self.point, starts[1:]))
        found = [(near[0], start) for start in starts if (near := self._nearest_corner(start))]
        offsets = {self._offset(self._grid.centre(cell), start) for cell, start in found}
        if len(found) == len(starts) and len(offsets) == 1:
            places = tuple(verbatim(self._grid.name(cell)) for cell, _ in found[1:])
        return msg("guide.again", first=first, places=places)

    def _legs(self, legs: Sequence[Leg]) -> Iterator[Message]:
        number = 0
        while number < len(legs):
            edges = self._hex_edges(legs[number:])
            pair = edges[:2]
            times = 1
            while len(pair) == 2 and edges[2 * times : 2 * times + 2] == pair:
                times += 1
            if times > 1:
                yield msg("guide.zigzag", first=pair[0], second=pair[1], times=times)
                number += 2 * times
            else:
                before = legs[number - 1] if number else None
                yield self._leg(legs[number], before, is_last=number == len(legs) - 1)
                number += 1

    def _hex_edges(self, legs: Sequence[Leg]) -> list[Message]:
        edges = []
        for leg in legs:
            if leg.form != "line" or (edge := self._hex_edge(leg)) is None:
                break
            edges.append(edge)
        return edges

    def _hex_edge(self, leg: Leg) -> Message | None:
        start, end = leg.points[0], leg.points[-1]
        on_corners = on_a_corner(self._grid, start) and on_a_corner(self._grid, end)
        if has_hexes(self._mat) and on_corners and math.dist(start, end) < 0.6:
            return msg(f"guide.way.{_way(self.view.angle(bearing(start, end)))}")
        return None

    def _leg(self, leg: Leg, before: Leg | None, *, is_last: bool) -> Message:
        start, end = leg.points[0], leg.points[-1]
        if leg.form == "curve":
            cells = self._passed(leg.points)
            if is_last and not on_a_corner(self._grid, end):
                return msg("guide.curve", cells=cells)
            return msg("guide.curve_to", cells=cells, end=self.point(end))
        across, down = self._offset(start, end)
        move = self._hex_edge(leg)
        if move is None and bool(across) != bool(down):
            way = msg(f"guide.way.{_way(bearing((0, 0), (across, down)))}")
            move = msg("guide.move", n=abs(across + down), way=way)
            if has_hexes(self._mat):  # There are no squares to count, so a cell helps the eye.
                move = msg("guide.move_into", n=abs(across + down), way=way, cell=self._cell(end))
        if leg.form not in OPENINGS:
            return move or msg("guide.straight_to", end=self.point(end))
        opening = msg(f"guide.opening.{leg.form}")
        if move is None:
            return msg("guide.opening_to", opening=opening, end=self.point(end))
        if before is not None and before.form != "curve" and abs(across + down) == 1:
            heading = bearing(before.points[0], before.points[-1])
            if angle_between(heading, bearing(start, end)) < 1e-3:
                return opening
        return msg("guide.opening_along", opening=opening, move=move)

    def _offset(self, start: Point, end: Point) -> Point:
        """Between places rounded as they are spoken, so that errors never add up."""
        (x1, y1), (x2, y2) = self.view.path((start, end))
        return (round(round(x2, 2) - round(x1, 2), 2), round(round(y2, 2) - round(y1, 2), 2))

    def _aside(self, across: float, down: float) -> list[Message]:
        ways = (("right" if across > 0 else "left", across), ("down" if down > 0 else "up", down))
        return [msg(f"guide.aside.{way}", n=abs(n)) for way, n in ways if n]

    def point(self, point: Point) -> Message:
        """A corner of a cell, or how far it is from one. With no grid, inches from two edges."""
        if (nearest := self._nearest_corner(point)) is None:
            x, y = self.view.point(point)
            return msg("guide.inches", x=round(x, 2), y=round(y, 2))
        cell, corner = nearest
        way = _way(self.view.angle(bearing(self._grid.centre(cell), corner)))
        named = msg(f"guide.corner.{way}", cell=self._grid.name(cell))
        moves = self._aside(*self._offset(corner, point))
        if len(moves) == 2:
            return msg("guide.off_both_ways", across=moves[0], down=moves[1], corner=named)
        return msg("guide.off", move=moves[0], corner=named) if moves else named

    def _nearest_corner(self, point: Point) -> tuple[Cell, Point] | None:
        """Of the cells that share it, the one whose top-left corner it is, if there is one."""

        def rank(choice: tuple[Cell, Point]) -> tuple[float, float]:
            towards = self.view.angle(bearing(self._grid.centre(choice[0]), choice[1]))
            return round(math.dist(choice[1], point), 4), round(angle_between(towards, 226))

        cells = self._cells_near(point)
        choices = ((cell, corner) for cell in cells for corner in self._grid.corners(cell))
        return min(choices, key=rank, default=None)

    def _cells_near(self, point: Point) -> list[Cell]:
        x, y = point
        gridless = self._mat.grid_kind == "none"
        return [] if gridless else list(self._grid.cells_near((x - 0.5, y - 0.5, x + 0.5, y + 0.5)))

    def _cell(self, point: Point) -> Message:
        cell = self._grid.cell_at(point)
        if self._mat.grid_kind == "none" or not self._grid.contains(cell):
            cells = self._cells_near(point)
            if not cells:
                x, y = self.view.point(point)
                return msg("guide.inches", x=round(x, 1), y=round(y, 1))
            cell = min(cells, key=lambda each: math.dist(self._grid.centre(each), point))
        return verbatim(self._grid.name(cell))

    def _passed(self, points: Sequence[Point]) -> tuple[Message, ...]:
        """The cells along a curve. With no grid, a place every two inches."""
        line = shapely.LineString(points)
        count = max(3, math.ceil(line.length / (2 if self._mat.grid_kind == "none" else 0.1)))
        shares = [(number + 0.5) / count for number in range(count)]
        spots = shapely.get_coordinates(
            shapely.line_interpolate_point(line, shares, normalized=True)
        )
        names = [self._cell((x, y)) for x, y in spots.tolist()]
        return tuple(n for n, before in zip(names, [None, *names], strict=False) if n != before)

    def cells(self, points: Iterable[Point]) -> Message:
        in_order = sorted(set(points), key=lambda point: point[::-1])
        names = tuple(map(self._cell, in_order[:_MOST_PLACES]))
        if len(in_order) > _MOST_PLACES:
            return msg("guide.places_and_more", places=names, count=len(in_order) - _MOST_PLACES)
        return msg("guide.places", places=names)

    def piece(self, piece: WholePiece) -> Message:
        """A model of terrain, as it is seen from the seat."""
        turn, (across, down) = round(self.view.angle(piece.turn)) % 360, piece.size
        if turn % 90 == 0:
            across, down, turn = (down, across, 0) if turn % 180 else (across, down, 0)
        across, down = round(across, 1), round(down, 1)
        facts = [msg("guide.piece.size", across=length(across), down=length(down))]
        if turn:
            facts.append(msg("guide.piece.turned", degrees=turn))
        if piece.height > 0:
            facts.append(msg("guide.piece.high", height=length(piece.height)))
        if piece.bottom < -FLOOR_THICKNESS:
            facts.append(msg("guide.piece.deep", depth=length(-piece.bottom)))
        if floors := tuple(length(z) for z in piece.floors if z):
            facts.append(msg("guide.piece.floors", heights=floors))
        tallest = [p for each in piece.parts if each.height == piece.height for p in each.points]
        aside = self._offset(piece.at, path_of(shapely.MultiPoint(tallest).envelope.centroid)[0])
        if math.hypot(*aside) > 1:
            way = msg(f"guide.way.{_way(bearing((0, 0), aside))}")
            facts.append(msg("guide.piece.tallest", way=way))
        place = self.point((round(piece.at[0], 1), round(piece.at[1], 1)))
        return msg("guide.piece", name=name_of(piece), place=place, facts=tuple(facts))

    def miniature(self, thing: Figure | Token) -> Message:
        if isinstance(thing, Token):
            kind = msg(f"guide.token.{thing.kind}", face=thing.face)
            return msg("guide.put", name=thing.label or kind, place=self._cell(thing.at))
        place = self._cell(thing.at)
        if self._mat.grid_kind != "none":
            cells = thing.cells(self._grid)
            if math.dist(self._grid.stand(thing.anchor(self._grid), thing.span), thing.at) > 0.05:
                place = self.point((round(thing.at[0], 1), round(thing.at[1], 1)))
            elif len(cells) > 1:
                place = self.cells(map(self._grid.centre, cells))
        way = msg(f"guide.way.{_way(self.view.angle(thing.facing))}")
        return msg("guide.stand", name=name_of(thing), place=place, way=way)
