"""The scenario's templates at true size, to cut out and lay on the mat."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat import Template, template_shape
from engine.mat.geometry.outlines import polygons_of
from engine.play import State
from myst_desktop.core.game_ui import game_ui
from myst_desktop.features.printing.pages import Booklet, Page, Tiling, paint_footer, paper_size
from myst_desktop.i18n.wording import isolated, tr
from myst_desktop.painting.colours import DARK, PEN_COLOURS, faded
from myst_desktop.painting.paint import draw_ring, screen_pen, shape_path
from myst_desktop.painting.text import draw_text

_GAP = 0.15
_LARGEST = 60.0
_Laid = tuple[Template, BaseGeometry, tuple[float, float]]
"""A template, its outline, and where its origin lies on the sheet."""


def cut_outs(state: State, paper: str) -> Booklet:
    """Small ones share a page, and a large one is tiled. None is longer than five feet."""
    size = paper_size(paper)
    across, down = Tiling(size, 1, 1).span
    plain = dict.fromkeys(
        replace(
            t, id=0, layer=1, origin=(0.0, 0.0), angle=90.0, follows=None, stopped_by_walls=False
        )
        for t in state.mat.templates
    )
    shapes = [(t, s) for t in plain if polygons_of(s := template_shape(state.mat, t))]
    shared: list[list[_Laid]] = []
    sheets: list[tuple[Tiling, list[_Laid]]] = []
    x, y, tallest = 0.0, float(down), 0.0
    for template, shape in sorted(shapes, key=lambda each: each[1].bounds[1] - each[1].bounds[3]):
        left, top, right, bottom = shape.bounds
        width, height = right - left, bottom - top
        if width > across or height > down:
            if max(width, height) <= _LARGEST:
                sheets.append((Tiling(size, width, height), [(template, shape, (-left, -top))]))
            continue
        if x + width > across:
            x, y, tallest = 0.0, y + tallest + _GAP, 0.0
        if y + height > down:
            shared.append([])
            x, y, tallest = 0.0, 0.0, 0.0
        shared[-1].append((template, shape, (x - left, y - top)))
        x, tallest = x + width + _GAP, max(tallest, height)
    pages: list[Page] = [
        partial(_paint, state=state, tiling=tiling, number=number, laid=laid)
        for tiling, laid in (*((Tiling(size, across, down), each) for each in shared), *sheets)
        for number in range(len(tiling.tiles()))
    ]
    return Booklet(pages)


def _paint(painter: QPainter, state: State, tiling: Tiling, number: int, laid: list[_Laid]) -> None:
    tiles, label = tiling.tiles(), tr("Templates at true size")
    if len(tiles) > 1:
        name = _name(state, laid[0][0])
        label = tr("{name}: tile {n} of {count}", name=name, n=number + 1, count=len(tiles))
    paint_footer(painter, tiling.size, label)
    shown: QRectF = tiling.enter(painter, tiles[number])
    painter.setClipRect(shown.adjusted(-0.02, -0.02, 0, 0))
    for template, shape, origin in laid:
        outline = affinity.translate(shape, *origin)
        painter.fillPath(shape_path(outline), faded(PEN_COLOURS[template.pen], 0.1))
        painter.strokePath(shape_path(outline), screen_pen(painter, DARK, 1))
        draw_ring(painter, origin, 0.04, DARK, 1)
        middle = outline.representative_point()
        draw_text(painter, (middle.x, middle.y + 0.2), _name(state, template), 12)


def _name(state: State, template: Template) -> str:
    if template.shape == "drawn":
        return template.label[:40] or tr("Area")
    size = game_ui(state.rules.key).unit(state.mat).text(template.size)
    return f"{isolated(template.label[:40])} {size}".strip()
