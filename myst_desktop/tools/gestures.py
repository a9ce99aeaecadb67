"""What a drag can be under the Select tool, besides a figure's move."""

import math
from collections.abc import Callable, Sequence

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from engine.mat import Piece, Point, Template, Thing
from engine.mat.editing.grouping import with_their_groups
from engine.play import Edit
from myst_desktop.canvas.extents import shape_of
from myst_desktop.painting.colours import SELECTED, faded
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring, rect_of, screen_pen
from myst_desktop.tools.picking import in_hand, things_touching
from myst_desktop.tools.tool import Pointer, ToolContext

_MOST_PREVIEWED = 1000
"""More things would take too long on every frame, so a line shows where they will go."""


class Gesture(Overlay):
    """From a press to its release. It counts as a click until the pointer has really moved."""

    def __init__(self, context: ToolContext, pointer: Pointer) -> None:
        self.context, self.session = context, context.session
        self.start = pointer
        self.moved = False
        self.looks_the_same = False
        """After its last move, which then needs no frame."""
        self._began_on = self.session.level

    def move(self, pointer: Pointer) -> None:
        self.moved = self.moved or math.dist(pointer.at, self.start.at) > self.context.reach / 2
        self.moved = self.moved or self.session.level != self._began_on
        if self.moved:
            self.drag_to(pointer)

    def drag_to(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def drop(self) -> None:
        raise NotImplementedError

    def press_key(self, key: Qt.Key) -> bool:
        return False

    def turn(self, notches: int) -> None: ...

    def hint(self) -> str:
        return ""


class Reshaping(Gesture):
    """Moves, turns, scales or edits things: `result` says what a pointer makes of them."""

    def __init__(
        self, context: ToolContext, pointer: Pointer, result: Callable[[Pointer], Sequence[Thing]]
    ) -> None:
        super().__init__(context, pointer)
        self._result = result
        self._edit = Edit()
        self._live = len(self.session.selection) <= _MOST_PREVIEWED
        self._pointer = pointer

    def drag_to(self, pointer: Pointer) -> None:
        self._pointer = pointer
        if self._live and (edit := self._edited()) != self._edit:
            self._edit = edit
            self.context.preview(edit)

    def drop(self) -> None:
        if self._live:
            self.session.do(self._edit)
        else:
            self.session.do_made(self._edited)

    def _edited(self) -> Edit:
        return Edit(tuple(self._result(self._pointer)))

    def paint(self, painter: QPainter) -> None:
        if self.moved and not self._live:
            draw_line(painter, (self.start.at, self._pointer.at), SELECTED, 2, DASHED)
            draw_ring(painter, self._pointer.at, self.context.reach, SELECTED)


class RubberBand(Gesture):
    def __init__(self, context: ToolContext, pointer: Pointer) -> None:
        super().__init__(context, pointer)
        self._end: Point = pointer.at

    def drag_to(self, pointer: Pointer) -> None:
        self._end = pointer.at

    def drop(self) -> None:
        band = shapely.MultiPoint([self.start.at, self._end]).envelope
        touched = [t for t in things_touching(self.context, band) if not self._lies_under(t, band)]
        caught = [thing.id for thing in in_hand(self.session.state, touched)]
        caught = with_their_groups(self.session.mat, caught)
        self.session.select([*(self.session.selection if self.start.shift else ()), *caught])

    def _lies_under(self, thing: Thing, band: BaseGeometry) -> bool:
        """A band drawn inside a swamp is meant for what stands in it. A floor must be ringed."""
        if isinstance(thing, Piece) and thing.floor:
            return not band.covers(thing.shape())
        is_area = isinstance(thing, Template) or (isinstance(thing, Piece) and thing.area)
        return is_area and shape_of(self.session.mat, thing).contains(band)

    def paint(self, painter: QPainter) -> None:
        if self.moved:
            painter.setPen(screen_pen(painter, SELECTED, 1))
            painter.setBrush(faded(SELECTED, 0.1))
            painter.drawRect(rect_of((*self.start.at, *self._end)).normalized())
