"""Laying area templates."""

import math
from collections.abc import Sequence
from typing import Any

import shapely
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.mat import MAX_MAT_SIDE, Figure, Point, Template, TemplateShape, Thing, bearing
from engine.mat.geometry.outlines import areas_within, path_of, rounded
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.painting.paint import DASHED, draw_line
from myst_desktop.tools.options import (
    amount,
    buttons,
    following,
    length_amount,
    setter,
    text_box,
    tick,
)
from myst_desktop.tools.picking import figure_at
from myst_desktop.tools.stamping import StampingTool
from myst_desktop.tools.tool import Pointer, ToolContext
from myst_desktop.widgets.basic import icon

TEMPLATE_SHAPES: dict[TemplateShape, tuple[str, str]] = {
    "circle": (noop("Circle"), "circle"),
    "cone": (noop("Cone"), "cone"),
    "line": (noop("Line"), "minus"),
    "rectangle": (noop("Rectangle"), "rectangle-horizontal"),
    "drawn": (noop("Drawn shape"), "lasso"),
}
_NOTCH_DEGREES = 15


class TemplateTool(StampingTool):
    key = "template"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.shape: TemplateShape = "circle"
        self.size, self.width, self.opening, self.angle = 3.0, 1.0, 60.0, 0.0
        self.label = ""
        self.aura = self.stopped = False
        self._traced: list[Point] = []

    def hint(self) -> str:
        if self.shape == "drawn":
            return tr("Drag round the area. A again: the next shape.")
        if self.shape == "circle":
            return tr("Click to lay it. Alt: no snapping. A again: the next shape.")
        return tr("Press where it starts and drag to aim. Q and E turn. A again: the next shape.")

    def options(self) -> Sequence[QWidget]:
        shapes = [
            (key, tr(name), icon(picture)) for key, (name, picture) in TEMPLATE_SHAPES.items()
        ]
        sizes = []
        if self.shape != "drawn":
            sizes.append(
                self._length(tr("Radius") if self.shape == "circle" else tr("Length"), "size")
            )
        if self.shape == "cone":
            sizes.append(
                amount(tr("Opening"), "°", self.opening, setter(self, "opening"), (1, 360), 0)
            )
        elif self.shape in ("line", "rectangle"):
            sizes.append(self._length(tr("Width"), "width"))
        return [
            buttons(shapes, self.shape, self._set_shape),
            *sizes,
            text_box(tr("Label"), self.label, setter(self, "label"), 100),
            tick(tr("Follows its figure"), self.aura, setter(self, "aura")),
            tick(tr("Walls stop it"), self.stopped, setter(self, "stopped")),
            self.snapper.control(),
        ]

    def _length(self, name: str, attribute: str) -> QWidget:
        cells, typed = getattr(self, attribute), setter(self, attribute)
        return length_amount(name, self.session.unit, cells, typed, (0.1, MAX_MAT_SIDE))

    def _set_shape(self, shape: TemplateShape) -> None:
        self.shape = shape
        self.context.use_tool(self.key)

    def again(self) -> None:
        self.shape = following(list(TEMPLATE_SHAPES), self.shape)

    def turn(self, notches: int) -> None:
        self.angle = (self.angle + _NOTCH_DEGREES * notches) % 360

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._traced = [pointer.at]

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if self.pressed is not None and self.thing(pointer) is None:
            self.session.notify(self.hint())
        super().release(pointer)

    def move(self, pointer: Pointer) -> None:
        super().move(pointer)
        if self.pressed is not None:
            self._traced.append(pointer.at)

    def cancel(self) -> None:
        super().cancel()
        self._traced = []

    def thing(self, pointer: Pointer) -> Thing | None:
        start = pointer if self.shape == "circle" else self.pressed or pointer
        origin = self.snapper(self.session.mat, start)
        figure = None if start.alt else figure_at(self.context, start.at, anywhere=False)
        if figure is not None and (self.aura or self.shape in ("cone", "line")):
            origin = figure.at
        common: dict[str, Any] = {
            "shape": self.shape,
            "label": self.label.strip(),
            "follows": figure.id if figure is not None and self.aura else None,
            "stopped_by_walls": self.stopped,
        }
        if self.shape == "drawn":
            return self._drawn(common)
        aimed = math.dist(start.at, pointer.at) > 2 * self.context.reach
        return Template(
            origin=origin,
            size=self.size,
            angle=round(bearing(origin, pointer.at), 1) if aimed else self.angle,
            width={"cone": self.opening, "circle": 0.0}.get(self.shape, self.width),
            **common,
        )

    def _drawn(self, common: dict[str, Any]) -> Template | None:
        area = max(areas_within(tuple(self._traced)), key=shapely.area, default=None)
        if area is None:
            return None
        followed = self.session.mat.find(common["follows"])
        x, y = followed.at if isinstance(followed, Figure) else path_of(area.point_on_surface())[0]
        ring = path_of(area.exterior.simplify(self.context.reach / 4))[:-1]
        outline = rounded(tuple((px - x, py - y) for px, py in ring))
        return Template(origin=(x, y), outline=outline, **common) if len(outline) > 2 else None

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self.shape == "drawn":
            draw_line(painter, self._traced, SELECTED, 1.5, DASHED)
