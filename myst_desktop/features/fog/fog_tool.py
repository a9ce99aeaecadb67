"""The fog tool: lifting and laying fog by room or by brush."""

from collections.abc import Sequence
from typing import Any

import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from shapely.geometry.base import BaseGeometry

from engine.mat import Point, cells_shape
from engine.mat.fog.known_ground import patches_of, room_at
from engine.play.commands.fog import Reveal, SetFog
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.painting.colours import DARK, REACH, faded
from myst_desktop.painting.paint import DASHED, screen_pen, shape_path
from myst_desktop.tools.options import drop_down, following, length_amount, setter, tick
from myst_desktop.tools.tool import Pointer, Tool, ToolContext

_FORMS = {"room": noop("By room"), "brush": noop("Small brush"), "broad": noop("Broad brush")}
_RADII = {"brush": 0.75, "broad": 2.3}


class FogTool(Tool):
    key, title, icon, shortcut = "fog", noop("Fog"), "cloud-fog", "H"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.form = "room"
        self.effect = "reveal"
        self._ground: BaseGeometry = shapely.Polygon()
        self._last: Point | None = None
        """Where the pointer was, while the button is down."""
        self._covering = False
        self._shown: object = None

    @property
    def busy(self) -> bool:
        return self._last is not None

    def hint(self) -> str:
        if not self.session.state.fog.on:
            return tr("Fog is off. Click to cover the mat and reveal only this. H: room or brush.")
        return tr("Click or drag to reveal or cover. Shift: do the opposite. H: room or brush.")

    def options(self) -> Sequence[QWidget]:
        fog = self.session.state.fog
        forms = [(form, tr(name)) for form, name in _FORMS.items()]
        effects = [("reveal", tr("Reveal")), ("cover", tr("Cover"))]
        reach = length_amount(
            self.session.ui.say(noop("How far the characters see")),
            self.session.unit,
            fog.sight_range,
            lambda cells: self.change(sight_range=cells),
            (0, 999),
        )
        reach.setSpecialValueText(tr("No limit"))
        reach.setKeyboardTracking(False)
        return (
            tick(tr("Fog on"), fog.on, lambda on: self.change(on=on)),
            drop_down(tr("Reveal or cover"), effects, self.effect, setter(self, "effect")),
            drop_down(tr("Room or brush"), forms, self.form, setter(self, "form")),
            tick(
                self.session.ui.say(noop("Characters see")),
                fog.by_sight,
                lambda on: self.change(by_sight=on),
            ),
            reach,
        )

    def change(self, **changes: Any) -> None:
        self.session.do(SetFog(replace(self.session.state.fog, **changes)))

    def keep_options_true(self, active: bool) -> None:
        """After an undo, a menu item or a first click, the bar above the mat catches up."""
        fog = self.session.state.fog
        before, self._shown = self._shown, (fog.on, fog.by_sight, fog.sight_range)
        if active and before != self._shown:
            self.context.use_tool(self.key)

    def again(self) -> None:
        self.form = following(list(_FORMS), self.form)
        self.cancel()

    def press(self, pointer: Pointer) -> None:
        self._last = pointer.at
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        self._covering = (self.effect == "cover") != pointer.shift
        under = self._under(self._last or pointer.at, pointer.at)
        if self._last is None:
            self._ground = under
        else:
            self._ground, self._last = self._ground | under, pointer.at

    def _under(self, start: Point, end: Point) -> BaseGeometry:
        mat = self.session.mat
        if self.form == "room":
            return room_at(mat, end, self.session.level)
        swept = shapely.LineString([start, end]).buffer(_RADII[self.form])
        if mat.grid_kind == "none":
            return swept & mat.rectangle()
        # Whole cells, since those are what the GM copies on to the real mat.
        near = mat.grid.cells_near(swept.bounds)
        return cells_shape(
            mat.grid, (c for c in near if swept.intersects(shapely.Point(mat.grid.centre(c))))
        )

    def release(self, pointer: Pointer) -> None:
        if self._last is not None:
            self.move(pointer)
            ground = patches_of(self._ground)
            self.cancel()
            if ground:
                self.session.do(Reveal(ground, cover=self._covering, level=self.session.level))

    def cancel(self) -> None:
        self._ground, self._last = shapely.Polygon(), None

    def paint(self, painter: QPainter) -> None:
        colour, path = DARK if self._covering else REACH, shape_path(self._ground)
        painter.fillPath(path, faded(colour, 0.16))
        painter.strokePath(path, screen_pen(painter, colour, 2, DASHED))
