"""Drawing areas of terrain, as a shape or cell by cell."""

import math
from collections.abc import Sequence

import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.mat import (
    EPSILON,
    NEW,
    TERRAIN_PRESETS,
    Cell,
    Path,
    Piece,
    Point,
    Thing,
    cells_shape,
    make_piece,
    repaired,
    reshaped,
)
from engine.mat.geometry.outlines import ellipse, encloses, path_of, rectangle, united
from engine.play import Edit
from myst_desktop.canvas.legend import preset_name
from myst_desktop.canvas.symbols import look_of
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import PAPER, PEN_COLOURS, faded
from myst_desktop.painting.paint import cells_path
from myst_desktop.tools.options import presets, setter
from myst_desktop.tools.picking import drawn_near
from myst_desktop.tools.storey_edits import mention_dead_ends
from myst_desktop.tools.tool import Pointer
from myst_desktop.tools.tracing import TracingTool

AREA_PRESETS = tuple(key for key, piece in TERRAIN_PRESETS.items() if piece.area)
_STAMP_RADII = {"tree": 0.7, "pillar": 0.4}


class GroundTool(TracingTool):
    key = "ground"
    forms = ("freehand", "rectangle", "ellipse", "polygon", "cells")
    preset = "mud"
    _clearing = False

    def hint(self) -> str:
        if self.form == "cells":
            return tr("Drag over cells to paint them. Shift-drag clears them. Esc cancels.")
        if self.form == "freehand":
            return tr("Drag round an area, or click for a small one. Esc cancels.")
        return super().hint()

    def options(self) -> Sequence[QWidget]:
        offered = sorted(self.session.ui.offered(AREA_PRESETS), key=preset_name)
        kinds = presets(offered, self.preset, setter(self, "preset"))
        return [kinds, self.form_buttons(), *self.snapping()]

    def things(self, outline: Path, *, is_ring: bool) -> Sequence[Thing]:
        if len(outline) < 3:
            return ()
        return repaired(make_piece(self.preset, outline))

    def made(self, points: list[Point]) -> Sequence[Thing]:
        """A straight drag encloses nothing, so it is taken for a rectangle's diagonal."""
        far = bool(points) and math.dist(points[0], points[-1]) > 1
        if self.form == "freehand" and far and not encloses(points):
            ends = (self.snapper(self.session.mat, Pointer(at)) for at in (points[0], points[-1]))
            return self.things(rectangle(*ends), is_ring=True)
        return super().made(points)

    def press(self, pointer: Pointer) -> None:
        self._clearing = pointer.shift
        super().press(pointer)

    def finish(self) -> None:
        points = self.points
        if self.form == "cells":
            cells = self._cells()
            self.cancel()
            self._paint_cells(cells)
        elif self.form == "freehand" and max(math.dist(points[0], each) for each in points) < 0.3:
            self.cancel()
            self.context.add(self.things(self._stamp(points[0]), is_ring=True))
        else:
            super().finish()

    def _stamp(self, at: Point) -> Path:
        """In a game of cells it is centred on one, or the rules might not notice it."""
        grid, radius = self.session.mat.grid, _STAMP_RADII.get(self.preset, 0.6)
        x, y = grid.centre(grid.cell_at(at)) if self.session.state.rules.on_cells else at
        return ellipse((x - radius, y - radius), (x + radius, y + radius))

    def _cells(self) -> list[Cell]:
        grid = self.session.mat.grid
        passed = tuple(self.points)
        if len(passed) > 1:
            passed = path_of(shapely.LineString(passed).segmentize(0.2))
        return [cell for cell in dict.fromkeys(map(grid.cell_at, passed)) if grid.contains(cell)]

    def _paint_cells(self, cells: list[Cell]) -> None:
        """Painted cells join the like areas that they touch, so a patch stays one piece."""
        painted = cells_shape(self.session.mat.grid, cells)
        if painted.is_empty:
            return
        sample = self.context.built(replace(TERRAIN_PRESETS[self.preset], layer=self.session.layer))
        alike = [
            piece
            for piece in drawn_near(self.context, painted)
            if isinstance(piece, Piece) and piece.shape().dwithin(painted, EPSILON)
            if replace(piece, id=NEW, points=sample.points, holes=()) == sample
        ]
        before = united(piece.shape() for piece in alike)
        combine = shapely.difference if self._clearing else shapely.union
        after = shapely.set_precision(combine(before, painted, grid_size=EPSILON), 0).simplify(
            EPSILON
        )
        made = reshaped(sample, after)
        if made or alike:
            first = self.session.mat.next_id
            self.session.do(Edit(tuple(made), tuple(piece.id for piece in alike)))
            mention_dead_ends(self.session, range(first, self.session.mat.next_id))

    def paint(self, painter: QPainter) -> None:
        if self.form != "cells":
            super().paint(painter)
        elif self.loose_end is not None:
            grid = self.session.mat.grid
            cells = self._cells() if self.points else [grid.cell_at(self.loose_end)]
            colour = (
                PAPER if self.points and self._clearing else PEN_COLOURS[look_of(self.preset).pen]
            )
            painter.fillPath(cells_path(grid, cells), faded(colour, 0.35))
