"""Tools that are rubbed over the mat."""

import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from engine.mat import NEW, Point, Thing
from engine.play import Edit
from myst_desktop.canvas.extents import Drawn
from myst_desktop.painting.colours import DARK
from myst_desktop.painting.paint import DASHED, draw_ring
from myst_desktop.tools.picking import drawn_near
from myst_desktop.tools.tool import Pointer, Tool, ToolContext


class WipingTool(Tool):
    """The mat shows the wiping as it goes, and the whole rub is one step."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._at: Point | None = None
        self._rubbing = False
        self._left: dict[int, Thing | None] = {}
        """What has become of each thing touched, or made, by this rub."""

    def radius(self) -> float:
        raise NotImplementedError

    def swept(self, start: Point, end: Point) -> BaseGeometry:
        return shapely.LineString([start, end]).buffer(self.radius())

    def remains(self, thing: Drawn, swept: BaseGeometry) -> list[Drawn]:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self._rubbing

    def press(self, pointer: Pointer) -> None:
        self._rubbing, self._at = True, pointer.at
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        last, self._at = self._at, pointer.at
        if not self._rubbing or last is None:
            return
        swept = self.swept(last, pointer.at)
        touched = False
        for thing in drawn_near(self.context, swept):
            parts = self.remains(thing, swept)
            if parts != [thing]:
                touched = True
                self._left[thing.id] = None
                for part in parts:
                    part_id = part.id if part.id != NEW else self._spare_id()
                    self._left[part_id] = replace(part, id=part_id)
        if touched:
            self.context.preview(self._edit())

    def _spare_id(self) -> int:
        return max(self.session.mat.next_id, max(self._left) + 1)

    def _edit(self) -> Edit:
        put = tuple(thing for thing in self._left.values() if thing is not None)
        return Edit(put, tuple(each for each, thing in self._left.items() if thing is None))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        edit = self._edit()
        self._rubbing, self._left = False, {}
        if (edit.put or edit.remove) and not self.session.do(edit):
            self.context.preview(None)

    def cancel(self) -> None:
        if self._left:
            self.context.preview(None)
        self._rubbing, self._left = False, {}

    def paint(self, painter: QPainter) -> None:
        if self._at is not None:
            draw_ring(painter, self._at, self.radius(), DARK, 1, DASHED)
