"""Setting doors and windows into walls."""

import math
from collections.abc import Sequence

import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.mat import Mat, Piece, Point, cut_opening, doorway, make_piece, raised, wall_beside
from engine.mat.editing.stacking import level_beside
from engine.play import Edit
from myst_desktop.canvas.terrain import paint_piece
from myst_desktop.i18n.wording import tr
from myst_desktop.tools.options import Snapper, following, presets, setter, tick
from myst_desktop.tools.picking import drawn_near
from myst_desktop.tools.tool import Pointer, Tool, ToolContext

_PRESETS = ("door", "window")
_WALL_REACH, _SAME_LINE = 0.5, 0.1


def swung(door: Piece) -> Edit:
    """Opens a shut door, and shuts an open one."""
    return Edit((replace(door, door="closed" if door.door == "open" else "open"),))


def _is_replaced(piece: Piece, opening: Piece) -> bool:
    """A door that lies within a new one would stay shut behind it."""
    return piece.door is not None and opening.shape().buffer(_SAME_LINE).covers(piece.shape())


def _set_in(mat: Mat, wall: Piece, opening: Piece) -> Piece:
    """It stands where the wall does, and fills it to the top if that is the next storey."""
    opening = replace(raised(opening, wall.bottom), group=wall.group)
    to_the_ceiling = wall.height == level_beside(mat, wall.bottom, 1)
    return replace(opening, height=wall.height) if to_the_ceiling else opening


class DoorTool(Tool):
    key = "door"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.preset = "door"
        self.secret = False
        self._snapper = Snapper(self.session.mat, "corners")
        self._start: Pointer | None = None
        self._opening: Piece | None = None

    @property
    def busy(self) -> bool:
        return self._start is not None

    def hint(self) -> str:
        return tr("Click a wall, or drag along it for a wider opening. Click a door to open it.")

    def options(self) -> Sequence[QWidget]:
        return [
            presets(_PRESETS, self.preset, setter(self, "preset")),
            tick(tr("Secret"), self.secret, setter(self, "secret")),
            self._snapper.control(),
        ]

    def again(self) -> None:
        self.preset = following(_PRESETS, self.preset)

    def press(self, pointer: Pointer) -> None:
        self._start = pointer
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        start, mat = self._start or pointer, self.session.mat
        wall = wall_beside(self._pieces_near(start.at, start.at), start.at, _WALL_REACH)
        self._opening = None
        if self._door_clicked(start, pointer):
            return
        if wall is not None:
            snaps = self._snapper.snap == "corners" and not pointer.alt
            points = doorway(wall, start.at, pointer.at, mat.grid if snaps else None)
            layer = wall.layer
        else:
            points, layer = (
                (self._snapper(mat, start), self._snapper(mat, pointer)),
                self.session.layer,
            )
        if math.dist(points[0], points[-1]) >= 0.2:
            made = make_piece(self.preset, points, secret=self.secret, layer=layer)
            self._opening = self.context.built(made) if wall is None else _set_in(mat, wall, made)

    def release(self, pointer: Pointer) -> None:
        if self._start is None:
            return
        self.move(pointer)
        door, opening = self._door_clicked(self._start, pointer), self._opening
        self.cancel()
        if door is not None:
            self.session.do(swung(door))
        elif opening is None:
            self.session.notify(tr("Click on a wall, or drag to draw it across a gap."))
        elif opening.layer != self.session.layer or self.context.can_draw():
            ends = opening.points[0], opening.points[-1]
            near = self._pieces_near(*ends)
            left, gone = cut_opening(near, opening)
            gone += [piece.id for piece in near if _is_replaced(piece, opening)]
            self.session.do(Edit((*left, opening), tuple(gone)))

    def _door_clicked(self, start: Pointer, end: Pointer) -> Piece | None:
        if math.dist(start.at, end.at) > self.context.reach:
            return None
        # Whatever stands over it, and from as far off as a wall can be clicked.
        spot, near = shapely.Point(start.at), self._pieces_near(start.at, start.at)
        wall = wall_beside(near, start.at, _WALL_REACH)
        reach = max(self.context.reach, wall.shape().distance(spot) if wall else _WALL_REACH)
        doors = [piece for piece in near if piece.door and piece.shape().distance(spot) <= reach]
        return min(doors, key=lambda door: door.shape().distance(spot), default=None)

    def _pieces_near(self, start: Point, end: Point) -> list[Piece]:
        area = shapely.LineString([start, end]).buffer(_WALL_REACH)
        return [thing for thing in drawn_near(self.context, area) if isinstance(thing, Piece)]

    def cancel(self) -> None:
        self._start = self._opening = None

    def paint(self, painter: QPainter) -> None:
        if self._opening is not None:
            paint_piece(painter, self._opening)
