"""The mat at one inch a cell, over as many pages as it takes."""

from functools import cached_property, partial

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from engine.mat import Background
from engine.play import State, place_name
from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.vinyl import edge_names, paint_grid
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.fog.painting import paint_fog
from myst_desktop.features.printing.pages import (
    INCH,
    Booklet,
    Tiling,
    paint_footer,
    paper_size,
    write,
)
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import DARK, PAPER
from myst_desktop.painting.paint import bounds_of, saved, screen_pen
from myst_desktop.painting.text import draw_text


def true_scale(
    state: State, pictures: Pictures, paper: str, *, with_things: bool, note: str = ""
) -> Booklet:
    """An assembly map, then the tiles: upright or sideways, whichever takes fewer.

    Tiles that are wholly under fog are left out.
    """
    mat = state.mat
    upright, sideways = (
        Tiling(paper_size(paper, sideways=turned), mat.width, mat.height)
        for turned in (False, True)
    )
    tiling = min(upright, sideways, key=lambda each: len(_tiles(state, each)))
    sheets = _Sheets(state, pictures, tiling, with_things)
    tiles = [partial(sheets.tile, number=n, tile=t) for n, t in enumerate(sheets.tiles, 1)]
    return Booklet([partial(sheets.assembly, note=note), *tiles], sideways=tiling is sideways)


def _tiles(state: State, tiling: Tiling) -> list[QRectF]:
    if not state.fog.on:
        return tiling.tiles()
    known = state.fog.lifted()
    return [tile for tile in tiling.tiles() if (known & shapely.box(*bounds_of(tile))).area > 0.01]


class _Sheets:
    def __init__(self, state: State, pictures: Pictures, tiling: Tiling, with_things: bool) -> None:
        self._state, self._mat, self._pictures = state, state.mat, pictures
        self._tiling, self._with_things = tiling, with_things
        self.tiles = _tiles(state, tiling)
        self._scene = MatScene(state, game_ui(state.rules.key), pictures)

    @cached_property
    def _backgrounds(self) -> list[tuple[Background, QImage]]:
        return [(each, self._fogged(each)) for each in self._mat.backgrounds_on(0)]

    def _fogged(self, picture: Background) -> QImage:
        """With the fog painted into it. A PDF keeps the whole of a picture, even if covered."""
        image = self._pictures.image(picture.picture)
        if self._state.fog.on and not image.isNull():
            image = image.copy()
            with QPainter(image) as painter:
                painter.scale(image.width() / picture.size[0], image.height() / picture.size[1])
                painter.translate(-picture.at[0], -picture.at[1])
                paint_fog(painter, self._state, "white")
        return image

    def _paint_mat(self, painter: QPainter, shown: QRectF) -> None:
        """On bare paper, which saves ink."""
        mat = self._mat
        with saved(painter):
            painter.setClipRect(shown & QRectF(0, 0, mat.width, mat.height))
            for picture, image in self._backgrounds:
                painter.drawImage(QRectF(*picture.at, *picture.size), image)
            paint_grid(painter, mat, bounds_of(shown))
            self._scene.drawing.paint_marks(painter, bounds_of(shown))
            paint_fog(painter, self._state, "white")
            if self._with_things:
                self._scene.paint_things(painter, shown)

    def assembly(self, painter: QPainter, note: str) -> None:
        (width, height), mat = self._tiling.size, self._mat
        box = QRectF(0.6 * INCH, 0.5 * INCH, (width - 1.2) * INCH, 28)
        write(painter, box, self._state.title or tr("Assembly map"), 20, bold=True)
        advice = tr(
            "Print at 100%, not “fit to page”, and check the ruler at the foot of a page. "
            "Cut each tile along its left and top marks. Lay it over the spare strips of its "
            "neighbours, up to their right and bottom marks."
        )
        if self._state.fog.on:
            advice += " " + tr("What is under fog is left out.")
        write(painter, box.adjusted(0, 34, 0, 70), f"{advice} {note}".strip(), 12)
        paint_footer(painter, self._tiling.size, tr("Assembly map"))
        zoom = INCH * min((width - 1.2) / mat.width, (height - 2.5) / mat.height, 0.5)
        painter.translate(0.6 * INCH, 1.6 * INCH)
        painter.scale(zoom, zoom)
        self._paint_mat(painter, QRectF(0, 0, mat.width, mat.height))
        for number, tile in enumerate(self.tiles, 1):
            painter.setPen(screen_pen(painter, DARK, 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(tile)
            size = min(15, 3 * zoom)
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawEllipse(tile.center(), size / zoom, size / zoom)
            draw_text(painter, (tile.center().x(), tile.center().y()), str(number), size, PAPER)

    def tile(self, painter: QPainter, number: int, tile: QRectF) -> None:
        mat, (across, down) = self._mat, self._tiling.span
        label = tr(
            "Tile {number} of {count}: row {row}, column {column}.\nIt starts at {place}.",
            number=number,
            count=len(self.tiles),
            row=int(tile.top()) // down + 1,
            column=int(tile.left()) // across + 1,
            place=place_name(mat, self._first_place(tile)),
        )
        paint_footer(painter, self._tiling.size, label)
        self._paint_mat(painter, self._tiling.enter(painter, tile))
        columns, rows = edge_names(mat)
        for x, name in columns:
            if tile.left() < x < tile.right():
                draw_text(painter, (x, tile.top() - 0.1), name, 10)
        for y, name in rows:
            if tile.top() < y < tile.bottom():
                draw_text(painter, (tile.left() - 0.11, y), name, 10)

    def _first_place(self, tile: QRectF) -> tuple[float, float]:
        inset = 0.0 if self._mat.grid_kind == "none" else 0.55
        return (tile.left() + inset, tile.top() + inset)
