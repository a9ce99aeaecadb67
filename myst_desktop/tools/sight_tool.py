"""The line-of-fire tool, between any two figures or points."""

import math
from collections.abc import Iterator

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.mat import Figure, LineOfFire, Piece, line_of_fire, placed
from myst_desktop.canvas.fire_lines import VERDICT_COLOURS, paint_fire_lines, verdict_name
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import BAD, DARK, faded
from myst_desktop.painting.label_layout import Label, pointer_label
from myst_desktop.painting.paint import DASHED, draw_ring, screen_pen, shape_path
from myst_desktop.tools.picking import figure_at
from myst_desktop.tools.silhouette import obstacle_name, paint_silhouette
from myst_desktop.tools.storey_edits import with_storey_keys
from myst_desktop.tools.tool import Pointer, Tool, ToolContext

_INSET = QRectF(34, 30, 150, 150)


class SightTool(Tool):
    key = "sight"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._shooter: Figure | None = None
        self.line: LineOfFire | None = None
        self._aiming = False

    @property
    def busy(self) -> bool:
        return self._aiming

    def hint(self) -> str:
        if reading := self.reading():
            return reading.replace("\n", " · ")
        text = tr(
            "Drag from a figure or a point to another. A point stands for a figure of usual size."
        )
        return with_storey_keys(self.session, text)

    def reading(self) -> str:
        if self._shooter is None or self.line is None:
            return ""
        line = self.line
        verdict = tr(
            "{verdict} · {distance} · {share:%} seen",
            verdict=verdict_name(line.verdict),
            distance=self.session.ui.distance(self.session.mat, self._shooter, line.target),
            share=line.share,
        )
        names = list(
            dict.fromkeys(obstacle_name(self.session.mat, each) for each in line.in_the_way)
        )
        return verdict + ("\n" + tr("In the way: {things}", things=names) if names else "")

    def _figure(self, pointer: Pointer) -> Figure:
        state, stand_in = self.session.state, Figure(name="", at=pointer.at)
        on_cells = state.rules.on_cells and not pointer.alt
        return figure_at(self.context, pointer.at) or placed(
            state.mat, stand_in, pointer.at, on_cells=on_cells, level=self.session.level
        )

    def press(self, pointer: Pointer) -> None:
        if not self._aiming:
            self._shooter, self.line, self._aiming = self._figure(pointer), None, True

    def move(self, pointer: Pointer) -> None:
        if self._aiming and self._shooter is not None:
            target = self._figure(pointer)
            apart = math.dist(target.at, self._shooter.at) > self.context.reach
            mat, block = self.session.mat, self.session.state.rules.figures_block_sight
            self.line = (
                line_of_fire(mat, self._shooter, target, figures_block=block) if apart else None
            )

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        self._aiming = self._aiming and self.line is None

    def cancel(self) -> None:
        self._shooter, self.line, self._aiming = None, None, False

    def paint(self, painter: QPainter) -> None:
        shooter, line = self._shooter, self.line
        if shooter is not None:
            draw_ring(painter, shooter.at, shooter.radius, DARK, 1.5, DASHED)
        if shooter is None or line is None:
            return
        for obstacle in line.in_the_way:
            if isinstance(obstacle, Piece):
                glow = screen_pen(painter, faded(BAD, 0.5), 8)
                shape = obstacle.shape()
                if obstacle.floor:  # All its rim would outshine the walls that stand on it.
                    shape &= shapely.LineString([shooter.at, line.target.at]).buffer(
                        line.target.radius
                    )
                painter.strokePath(shape_path(shape), glow)
            else:
                draw_ring(painter, obstacle.at, obstacle.radius, faded(BAD, 0.6), 6)
        target = line.target
        draw_ring(painter, target.at, target.radius, DARK, 1.5, DASHED)
        paint_fire_lines(painter, shooter, [line])
        self._paint_silhouette(painter, line)

    def labels(self) -> Iterator[Label]:
        if (line := self.line) is not None:
            colour = VERDICT_COLOURS[line.verdict]
            yield pointer_label(line.target.at, self.reading(), colour, line.target.radius)

    def _paint_silhouette(self, painter: QPainter, line: LineOfFire) -> None:
        view, inset = self.context.view, QRectF(_INSET)
        if view.to_screen(line.target.at).x() < view.width() / 2:
            inset.moveRight(view.width() - 12)
        paint_silhouette(painter, inset, self.session.mat, line)
