"""Fitting the background picture to the grid by two of its crossings."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.mat import MAX_MAT_SIDE, Background, Grid, Point
from engine.play import SetBackground
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring, zoom_of
from myst_desktop.tools.options import amount, setter
from myst_desktop.tools.tool import ENTER_KEYS, Pointer, Tool, ToolContext
from myst_desktop.widgets.basic import button, label

_LARGEST_PICTURE = 10 * MAX_MAT_SIDE


def fitted(
    background: Background, crossings: Sequence[Point], cells: Point, grid: Grid
) -> Background | None:
    """Scaled so that the crossings lie `cells` apart, on the grid. None if they cannot."""
    first, second = crossings
    spans = [abs(second[axis] - first[axis]) for axis in (0, 1)]
    scales = [
        count / span if count and span else 0.0 for count, span in zip(cells, spans, strict=True)
    ]
    across, down = scales[0] or scales[1], scales[1] or scales[0]
    size = (background.size[0] * across, background.size[1] * down)
    if not across or max(size) > _LARGEST_PICTURE:
        return None
    inside = ((first[0] - background.at[0]) * across, (first[1] - background.at[1]) * down)
    x, y = grid.nearest_corner(inside)
    return replace(background, at=(x - inside[0], y - inside[1]), size=size)


class FitPictureTool(Tool):
    key = "fit_picture"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._crossings: list[Point] = []
        self.across = self.down = 0.0

    def hint(self) -> str:
        if len(self._crossings) < 2:
            return tr("Click two crossings of the picture's own grid, far apart. Esc skips this.")
        return tr("Type how many of the picture's cells lie between them, then Enter.")

    def options(self) -> Sequence[QWidget]:
        if len(self._crossings) < 2:
            return [label(self.hint(), "warning")]
        limits = (0, _LARGEST_PICTURE)
        across = amount(tr("Cells across"), "", self.across, setter(self, "across"), limits, 2)
        down = amount(tr("Cells down"), "", self.down, setter(self, "down"), limits, 2)
        for box in (across, down):
            box.lineEdit().returnPressed.connect(self._fit, Qt.ConnectionType.QueuedConnection)
        first = across if self.across else down
        QTimer.singleShot(0, first, first.setFocus)
        QTimer.singleShot(0, first, first.selectAll)
        fit = button(tr("Fit"), self._fit, primary=True)
        return [label(tr("Cells across")), across, label(tr("Cells down")), down, fit]

    def release(self, pointer: Pointer) -> None:
        self._crossings = [*(self._crossings if len(self._crossings) == 1 else []), pointer.at]
        if len(self._crossings) == 2:
            (x1, y1), (x2, y2) = self._crossings
            # Counting one way is enough, unless the picture's cells are not square.
            wide, tall = abs(x2 - x1), abs(y2 - y1)
            self.across, self.down = (round(wide), 0) if wide >= tall else (0, round(tall))
        self.context.use_tool(self.key)

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        ready = key in ENTER_KEYS and len(self._crossings) == 2
        if ready:
            self._fit()
        return ready

    def _fit(self) -> None:
        mat = self.session.mat
        laid = mat.backgrounds().get(self.session.level)
        if laid is None or len(self._crossings) < 2:
            return
        background = fitted(laid, self._crossings, (self.across, self.down), mat.grid)
        if background is None:
            self.session.notify(tr("Pick crossings further apart, and count the cells between."))
            return
        self.session.do(SetBackground(background, self.session.level))
        self.context.use_tool("select")
        across, down = (background.at[axis] + background.size[axis] for axis in (0, 1))
        if across > mat.width + 0.5 or down > mat.height + 0.5:
            text = tr(
                "The picture needs a mat of {across:.0} × {down:.0}: see the Mat menu.",
                across=max(across, mat.width),
                down=max(down, mat.height),
            )
            self.session.notify(text)

    def cancel(self) -> None:
        self._crossings = []

    def paint(self, painter: QPainter) -> None:
        draw_line(painter, self._crossings, SELECTED, 1.5, DASHED)
        for crossing in self._crossings:
            draw_ring(painter, crossing, 7 / zoom_of(painter), SELECTED)
            draw_ring(painter, crossing, 0.5 / zoom_of(painter), SELECTED)
