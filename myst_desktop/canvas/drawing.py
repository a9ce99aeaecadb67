"""One storey of the mat, with all that is drawn on it: surface, grid, terrain and ink."""

from collections.abc import Callable
from copy import copy

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from engine.mat import Bounds, Layer, Mat, Piece, Stroke
from engine.mat.geometry.stair_heads import leads_nowhere, stair_heads
from myst_desktop.canvas import floors
from myst_desktop.canvas.extents import Drawn, ShelfIndex, first_indexes
from myst_desktop.canvas.ink import paint_stroke, paint_writing, stroke_path
from myst_desktop.canvas.terrain import paint_piece, paint_unusable_cells
from myst_desktop.canvas.vinyl import paint_grid, paint_surface
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import Report
from myst_desktop.i18n.units import Unit
from myst_desktop.painting.paint import saved, zoom_of

_STAGED_OPACITY = 0.4
_RISING_OPACITY = 0.55


def layer_opacity(layer: Layer) -> float:
    """A layer that is not in play yet is faint."""
    return layer.visible * layer.opacity * (1.0 if layer.in_play else _STAGED_OPACITY)


def paint_drawn(painter: QPainter, thing: Drawn, bounds: Bounds | None = None) -> None:
    if isinstance(thing, Stroke):
        paint_stroke(painter, thing)
    elif isinstance(thing, Piece):
        paint_piece(painter, thing, bounds)
    else:
        paint_writing(painter, thing)


class Drawing:
    """Lower storeys show through it faintly, and floors overhead are outlined, unless `alone`."""

    def __init__(
        self,
        mat: Mat,
        pictures: Pictures,
        *,
        on_cells: bool,
        unit: Callable[[Mat], Unit] | None = None,
        level: float = 0.0,
        alone: bool = False,
    ) -> None:
        self.mat = mat
        self._level, self._alone = level, alone
        self._pictures = pictures
        self._on_cells, self._unit = on_cells, unit
        self._shelves = (*map(copy, first_indexes(mat)), ShelfIndex())
        self._paths: dict[int, tuple[Stroke, QPainterPath]] = {}
        self.update(mat)

    @property
    def level(self) -> float:
        return self.mat.storey_at(self._level).level

    @level.setter
    def level(self, z: float) -> None:
        self._level = z

    @property
    def shows_the_table(self) -> bool:
        """Under its own storey."""
        return self.level > 0 and not self._alone

    def foresee(self, mat: Mat) -> None:
        """Not words: measuring them needs fonts, which keep to the interface thread."""
        self._shelves[0].foresee(mat.terrain)
        self._shelves[1].foresee(mat.strokes)

    def update(self, mat: Mat) -> list[Bounds] | None:
        """Returns where the picture has changed, or None for everywhere."""
        before, self.mat = self.mat, mat
        drawn: tuple[tuple[Drawn, ...], ...] = (mat.terrain, mat.strokes, mat.writings)
        shelves = zip(self._shelves, drawn, strict=True)
        changed = [bounds for index, things in shelves for bounds in index.update(things)]
        return changed if _setting(before) == _setting(mat) else None

    def count_near(self, bounds: Bounds) -> int:
        return sum(len(index.near(bounds)) for index in self._shelves)

    def near(self, bounds: Bounds) -> list[Drawn]:
        """What is on its storey, from the lowest to the topmost."""
        return self.mat.on_storey(self._on_any_storey(bounds), self.level)

    def _on_any_storey(self, bounds: Bounds) -> list[Drawn]:
        depth = {layer.id: number for number, layer in enumerate(self.mat.layers)}
        found = [thing for index in self._shelves for thing in index.near(bounds)]
        return sorted(found, key=lambda thing: _order(thing, depth[thing.layer]))

    def paint(
        self,
        painter: QPainter,
        bounds: Bounds,
        report: Report | None = None,
        *,
        over_the_table: bool = False,
    ) -> None:
        """With `over_the_table`, the table's own picture is there already."""
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if not over_the_table:
                paint_surface(painter, self.mat)
            if self.level < 0:
                floors.paint_cellar(painter, self.mat)
            elif self.shows_the_table:
                self._paint_beneath(painter, bounds, over_the_table)
            self._paint_background(painter, self.level)
            paint_grid(painter, self.mat, bounds)
            self.paint_marks(painter, bounds, report)

    def paint_marks(self, painter: QPainter, bounds: Bounds, report: Report | None = None) -> None:
        """Terrain and ink alone."""
        mat, level, everything = self.mat, self.level, self._on_any_storey(bounds)
        if len(mat.storeys) == 1:
            self._paint_each(painter, everything, bounds, report)
            return
        heads = stair_heads(mat)
        here = [
            thing
            for thing in everything
            if mat.level_of(thing) == level
            or (thing.id in heads and mat.storey_at(heads[thing.id]).level == level)
        ]
        boards = sum(isinstance(thing, Piece) and thing.floor for thing in here)
        self._paint_each(painter, here[:boards], bounds)
        for thing in () if self._alone else everything:
            if isinstance(thing, Piece) and thing.floor and mat.level_of(thing) > level:
                painter.setOpacity(layer_opacity(mat.layer(thing.layer)))
                floors.paint_overhead(painter, thing)
        self._paint_each(painter, here[boards:], bounds, report)

    def _paint_beneath(self, painter: QPainter, bounds: Bounds, over_the_table: bool) -> None:
        """What rises to this storey, such as a tower or a roof, fades less than the rest."""
        mat, level = self.mat, self.level
        everything = self._on_any_storey(bounds)
        lower = []
        for storey in (each for each in mat.storeys if 0 <= each.level < level):
            lower += (things := mat.on_storey(everything, storey.level))
            if storey.level or not over_the_table:
                self._paint_background(painter, storey.level)
                self._paint_each(painter, things, bounds)
        floors.paint_veil(painter, mat)
        tall: list[Drawn] = [
            each
            for each in lower
            if isinstance(each, Piece)
            and (each.height > level or (each.height == level and each.can_be_stood_on))
        ]
        self._paint_each(painter, tall, bounds, strength=_RISING_OPACITY)

    def _paint_each(
        self,
        painter: QPainter,
        things: list[Drawn],
        bounds: Bounds,
        report: Report | None = None,
        strength: float = 1.0,
    ) -> None:
        opacity = {layer.id: strength * layer_opacity(layer) for layer in self.mat.layers}
        for number, thing in enumerate(things):
            if report is not None and number % 100 == 0:
                report(number, len(things))
            if not opacity[thing.layer]:
                continue
            painter.setOpacity(opacity[thing.layer])
            if isinstance(thing, Stroke):
                paint_stroke(painter, thing, self._path(thing))
            elif isinstance(thing, Piece):
                self._paint_piece(painter, thing, bounds)
            else:
                paint_writing(painter, thing)
        painter.setOpacity(1.0)

    def _paint_piece(self, painter: QPainter, piece: Piece, bounds: Bounds) -> None:
        mat = self.mat
        if piece.floor and piece.area and mat.level_of(piece) in mat.backgrounds():
            floors.paint_edge(painter, piece)  # The picture shows its boards.
        elif piece.floor and piece.area:
            floors.paint_floor(painter, piece, bounds, mat)
        elif piece.ramp and piece.area and len(mat.storeys) > 1:
            head = stair_heads(mat).get(piece.id)
            if head is None and not leads_nowhere(mat, piece):
                paint_piece(painter, piece, bounds)
                return
            reached = tuple(p for p in mat.terrain if p.height == head and p.can_be_stood_on)
            way = 0 if head is None else 1 if mat.level_of(piece) == self.level else -1
            floors.paint_stairs(painter, piece, reached, way)
        else:
            paint_piece(painter, piece, bounds, self._unit(mat) if self._unit else None)
        if self._on_cells:
            paint_unusable_cells(painter, piece, mat.grid)

    def _path(self, stroke: Stroke) -> QPainterPath:
        known = self._paths.get(stroke.id)
        if known is None or known[0] is not stroke:
            known = self._paths[stroke.id] = (stroke, stroke_path(stroke))
        return known[1]

    def _paint_background(self, painter: QPainter, level: float) -> None:
        for background in self.mat.backgrounds_on(level):
            pixels = background.size[0] * zoom_of(painter) * painter.device().devicePixelRatioF()
            with saved(painter):
                on_mat = QRectF(0, 0, self.mat.width, self.mat.height)
                painter.setClipRect(on_mat, Qt.ClipOperation.IntersectClip)
                image = self._pictures.image(background.picture, pixels)
                painter.drawImage(QRectF(*background.at, *background.size), image)


def _order(thing: Drawn, layer: int) -> tuple[bool, int, bool]:
    """Floors go under all else. Within a layer, areas go under lines and ink."""
    if isinstance(thing, Piece):
        return (not thing.floor, layer, not thing.area)
    return (True, layer, True)


def _setting(mat: Mat) -> object:
    layers = [(layer.id, layer_opacity(layer)) for layer in mat.layers]
    levels = [storey.level for storey in mat.storeys]
    bare = (mat.width, mat.height, mat.grid_kind, mat.first_cell, mat.surface, mat.scale)
    return (bare, [*map(mat.backgrounds_on, levels)], layers, levels, stair_heads(mat))
