"""The wet cloth."""

from collections.abc import Sequence

import shapely
from PySide6.QtWidgets import QWidget
from shapely.geometry.base import BaseGeometry

from engine.mat import Piece, Point, Stroke, Writing, cells_shape, wiped
from engine.mat.editing.hatches import holed
from engine.mat.geometry.outlines import path_of
from myst_desktop.canvas.extents import Drawn, shape_of
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.tools.options import buttons, following, setter, tick
from myst_desktop.tools.tool import Pointer
from myst_desktop.tools.wiping import WipingTool
from myst_desktop.widgets.basic import button, swatch
from myst_desktop.widgets.theme import theme

_SIZES = {0.2: noop("Fingertip"), 0.5: noop("Cloth"), 1.2: noop("Sponge")}


class ClothTool(WipingTool):
    key = "cloth"
    size = 0.5
    cuts = False
    """Whether it wipes holes in floors, in place of ink."""
    _shift = False

    @property
    def _floored(self) -> bool:
        mat = self.session.mat
        return any(piece.floor for piece in mat.on_storey(mat.terrain, self.session.level))

    @property
    def _cutting(self) -> bool:
        return (self.cuts or self._shift) and self._floored

    def hint(self) -> str:
        if self._cutting:
            return tr("Rub a hatch in the floor. The eraser closes it again.")
        if self._floored:
            return tr("Rub to wipe ink. With Shift, rub a hatch in the floor. C again: next size.")
        return tr("Rub to wipe just the ink under the cloth. Terrain stays. C again: next size.")

    def options(self) -> Sequence[QWidget]:
        sizes = [(r, tr(name), swatch(theme().text, 0.3 + r / 2)) for r, name in _SIZES.items()]
        return [
            buttons(sizes, self.size, setter(self, "size")),
            *([tick(tr("Cut a hatch"), self.cuts, setter(self, "cuts"))] if self._floored else []),
            button(tr("Wash this layer"), self.context.wash),
        ]

    def again(self) -> None:
        self.size = following(list(_SIZES), self.size)

    def radius(self) -> float:
        return self.size

    def press(self, pointer: Pointer) -> None:
        self._shift = pointer.shift
        super().press(pointer)

    def move(self, pointer: Pointer) -> None:
        self._shift = self._shift if self.busy else pointer.shift
        super().move(pointer)

    def swept(self, start: Point, end: Point) -> BaseGeometry:
        """A hatch is square, or whole cells where figures stand in them."""
        if not self._cutting:
            return super().swept(start, end)
        if self.session.state.rules.on_cells:
            grid, line = self.session.mat.grid, shapely.LineString([start, end])
            passed = path_of(line.segmentize(0.2)) if start != end else (start,)
            return cells_shape(grid, set(map(grid.cell_at, passed)))
        ends = shapely.MultiPoint([start, end])
        return ends.buffer(self.size, cap_style="square").convex_hull

    def remains(self, thing: Drawn, swept: BaseGeometry) -> list[Drawn]:
        if self._cutting:
            is_floor = isinstance(thing, Piece) and thing.floor and thing.area
            return [*holed(thing, swept)] if isinstance(thing, Piece) and is_floor else [thing]
        if isinstance(thing, Stroke):
            return [*wiped(thing, swept)]
        smudged = isinstance(thing, Writing) and swept.intersects(shape_of(self.session.mat, thing))
        return [] if smudged else [thing]
