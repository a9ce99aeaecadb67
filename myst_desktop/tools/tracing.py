"""Tools that trace an outline and make things from it."""

import math
from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.mat import Path, Piece, Point, Stroke, Thing, Writing
from engine.mat.geometry.outlines import ellipse, encloses, rectangle, smoothed
from myst_desktop.canvas.drawing import paint_drawn
from myst_desktop.i18n.wording import noop, number, tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.painting.label_layout import BELOW_RIGHT, Label
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring, zoom_of
from myst_desktop.painting.tags import PointerTag
from myst_desktop.tools.options import Snapper, buttons, following
from myst_desktop.tools.tool import ENTER_KEYS, Pointer, Tool, ToolContext
from myst_desktop.widgets.basic import icon

Gesture = Literal["freehand", "line", "polyline", "rectangle", "ellipse", "polygon"]

FORMS: dict[str, tuple[Gesture, str, str]] = {
    "freehand": ("freehand", noop("Freehand"), "lasso"),
    "line": ("line", noop("Line"), "slash"),
    "polyline": ("polyline", noop("Polyline"), "spline"),
    "rectangle": ("rectangle", noop("Rectangle"), "square"),
    "ellipse": ("ellipse", noop("Ellipse"), "circle"),
    "polygon": ("polygon", noop("Polygon"), "pentagon"),
    "hatch": ("polygon", noop("Hatch fill"), "hash"),
    "arrow": ("line", noop("Arrow"), "move-up-right"),
    "cells": ("freehand", noop("Paint cells"), "grid-3x3"),
    "edge": ("line", noop("From an edge"), "arrow-down-to-line"),
}
"""Each form's gesture, name and icon."""


class TracingTool(Tool):
    """Two-point forms take a drag or two clicks. What is previewed is what gets made."""

    forms: ClassVar[tuple[str, ...]]

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.form = self.forms[0]
        self.snapper = Snapper(self.session.mat, "corners")
        self.points: list[Point] = []
        self.loose_end: Point | None = None
        self._held = False
        self._trail: list[Point] = []
        """Where the pointer has been since the press."""

    def things(self, outline: Path, *, is_ring: bool) -> Sequence[Thing]:
        """What an outline makes. A ring does not repeat its first point."""
        raise NotImplementedError

    @property
    def gesture(self) -> Gesture:
        return FORMS[self.form][0]

    @property
    def busy(self) -> bool:
        return bool(self.points)

    def keeps_key(self, *, is_letter: bool) -> bool:
        """Between clicks, another tool's letter ends the shape."""
        return self.busy and (self._held or not is_letter)

    def leave(self) -> None:
        if len(self.points) > 1:
            self.finish()
        self.cancel()

    def hint(self) -> str:
        if self.gesture == "freehand":
            return tr("Drag to draw. Esc cancels.")
        if self.gesture in ("polyline", "polygon"):
            return tr(
                "Click each corner; double-click or Enter ends. Backspace takes one back. "
                "Alt: no snapping. Esc cancels."
            )
        return tr("Drag, or click both ends. Alt: no snapping. Esc cancels.")

    def snapping(self) -> list[QWidget]:
        """A freehand gesture has nothing to snap."""
        return [] if self.gesture == "freehand" else [self.snapper.control()]

    def form_buttons(self) -> QWidget:
        choices = [(form, tr(FORMS[form][1]), icon(FORMS[form][2])) for form in self.forms]
        return buttons(choices, self.form, self._pick_form)

    def set_form(self, form: str) -> None:
        self.leave()
        self.form = form

    def _pick_form(self, form: str) -> None:
        self.set_form(form)
        self.context.use_tool(self.key)

    def again(self) -> None:
        self.set_form(following(self.forms, self.form))

    def press(self, pointer: Pointer) -> None:
        if not self.points and not self.context.can_draw():
            return
        self._held, self._trail = True, []
        self.move(pointer)
        if not self.points and self.loose_end is not None:
            self.points = [self.loose_end]

    def move(self, pointer: Pointer) -> None:
        if self._held:
            self._trail.append(pointer.at)
        if self.gesture != "freehand":
            self.loose_end = self.snapper(self.session.mat, pointer)
            return
        self.loose_end = pointer.at
        if self.points and pointer.at != self.points[-1]:
            self.points.append(pointer.at)

    def release(self, pointer: Pointer) -> None:
        if not self._held:
            return
        self._held = False
        self.move(pointer)
        end = self.loose_end
        if self.gesture == "freehand":
            self.finish()
        elif loop := self._loop():
            self.points = list(loop)
            self.finish()
        elif end is not None and not self._same(end, self.points[-1]):
            closes = len(self.points) > 2 and self._same(end, self.points[0])
            self.points.append(self.points[0] if closes else end)
            if closes or self.gesture not in ("polyline", "polygon"):
                self.finish()

    def double_click(self, pointer: Pointer) -> None:
        if len(self.points) > 1:
            self.finish()

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        if self.points and key in ENTER_KEYS:
            self.finish()
        elif self.points and key == Qt.Key.Key_Backspace:
            self.points.pop()
            self._held = False
        else:
            return False
        return True

    def finish(self) -> None:
        made = self.made(self.points)
        self.cancel()
        self.context.add(made)

    def cancel(self) -> None:
        self.points, self._held = [], False

    def _loop(self) -> Path:
        """A polygon can also be dragged round in one go."""
        if self.gesture != "polygon" or len(self.points) != 1 or not encloses(self._trail):
            return ()
        return smoothed([(x, y, 1.0) for x, y in self._trail], self.context.reach / 4)[0]

    def _same(self, first: Point, second: Point) -> bool:
        return math.dist(first, second) < min(self.context.reach, 0.25)

    def made(self, points: list[Point]) -> Sequence[Thing]:
        outline, is_ring = tuple(points), self.gesture in ("rectangle", "ellipse", "polygon")
        if len(set(outline)) < 2:
            return ()
        if self.gesture == "freehand":
            outline, _ = smoothed([(x, y, 1.0) for x, y in points], self.context.reach / 4)
        elif self.gesture in ("rectangle", "ellipse"):
            if points[0][0] == points[-1][0] or points[0][1] == points[-1][1]:
                return ()
            outline = (rectangle if self.gesture == "rectangle" else ellipse)(points[0], points[-1])
        elif outline[0] == outline[-1]:
            outline, is_ring = outline[:-1], True
        return self.things(outline, is_ring=is_ring and len(outline) > 2)

    def paint(self, painter: QPainter) -> None:
        end = self.loose_end
        if end is None:
            return
        if self.points:
            points = self.points if end == self.points[-1] else [*self.points, end]
            made = self.made(list(self._loop()) or points)
            for thing in made:
                if isinstance(thing, Piece | Stroke | Writing):
                    paint_drawn(painter, thing)
                else:
                    self.context.view.mat_scene.sprite_factory.sprite(thing).paint(painter)
            if not made:
                draw_line(painter, points, SELECTED, 1.5, DASHED)
        if self.gesture != "freehand":
            draw_ring(painter, end, 3.5 / zoom_of(painter), SELECTED)

    def labels(self) -> Iterator[Label]:
        if self.points and self.gesture != "freehand" and (end := self.loose_end) is not None:
            size = PointerTag(self._size(end), pixels=11)
            yield Label(end, (size,), side=BELOW_RIGHT, gap=20, needed=True)

    def _size(self, end: Point) -> str:
        """In cells, as the GM will count them on the real mat."""
        (x, y), start = end, self.points[-1]
        if self.gesture in ("rectangle", "ellipse"):
            return tr("{across} × {down}", across=abs(x - start[0]), down=abs(y - start[1]))
        return number(math.dist(start, end))
