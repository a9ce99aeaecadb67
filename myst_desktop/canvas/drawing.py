"""The mat with all that is drawn on it: surface, picture, grid, terrain and ink."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from engine.mat import Bounds, Layer, Mat, Piece, Stroke
from myst_desktop.canvas.extents import Drawn, ShelfIndex
from myst_desktop.canvas.ink import paint_stroke, paint_writing, stroke_path
from myst_desktop.canvas.terrain import paint_piece, paint_unusable_cells
from myst_desktop.canvas.vinyl import paint_grid, paint_surface
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import Report
from myst_desktop.painting.paint import saved, zoom_of

_STAGED_OPACITY = 0.4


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
    def __init__(self, mat: Mat, pictures: Pictures, *, on_cells: bool) -> None:
        self.mat = mat
        self._pictures = pictures
        self._on_cells = on_cells
        self._shelves = (ShelfIndex(), ShelfIndex(), ShelfIndex())
        self._paths: dict[int, tuple[Stroke, QPainterPath]] = {}
        self.update(mat)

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
        """From the lowest to the topmost."""
        depth = {layer.id: number for number, layer in enumerate(self.mat.layers)}
        found = [thing for index in self._shelves for thing in index.near(bounds)]
        # Within a layer, areas go under lines and ink.
        return sorted(found, key=lambda t: (depth[t.layer], not (isinstance(t, Piece) and t.area)))

    def paint(self, painter: QPainter, bounds: Bounds, report: Report | None = None) -> None:
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            paint_surface(painter, self.mat)
            self._paint_background(painter)
            paint_grid(painter, self.mat, bounds)
            self.paint_marks(painter, bounds, report)

    def paint_marks(self, painter: QPainter, bounds: Bounds, report: Report | None = None) -> None:
        """Terrain and ink alone."""
        opacity = {layer.id: layer_opacity(layer) for layer in self.mat.layers}
        things = self.near(bounds)
        for number, thing in enumerate(things):
            if report is not None and number % 100 == 0:
                report(number, len(things))
            if not opacity[thing.layer]:
                continue
            painter.setOpacity(opacity[thing.layer])
            if isinstance(thing, Stroke):
                paint_stroke(painter, thing, self._path(thing))
                continue
            paint_drawn(painter, thing, bounds)
            if self._on_cells and isinstance(thing, Piece):
                paint_unusable_cells(painter, thing, self.mat.grid)
        painter.setOpacity(1.0)

    def _path(self, stroke: Stroke) -> QPainterPath:
        known = self._paths.get(stroke.id)
        if known is None or known[0] is not stroke:
            known = self._paths[stroke.id] = (stroke, stroke_path(stroke))
        return known[1]

    def _paint_background(self, painter: QPainter) -> None:
        background = self.mat.background
        if background is not None:
            pixels = background.size[0] * zoom_of(painter) * painter.device().devicePixelRatioF()
            with saved(painter):
                on_mat = QRectF(0, 0, self.mat.width, self.mat.height)
                painter.setClipRect(on_mat, Qt.ClipOperation.IntersectClip)
                image = self._pictures.image(background.picture, pixels)
                painter.drawImage(QRectF(*background.at, *background.size), image)


def _setting(mat: Mat) -> object:
    layers = [(layer.id, layer_opacity(layer)) for layer in mat.layers]
    return (mat.width, mat.height, mat.grid_kind, mat.surface, mat.background, layers)
