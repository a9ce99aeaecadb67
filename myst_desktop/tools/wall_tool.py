"""Drawing walls."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from engine.mat import Path, Thing, make_piece
from engine.mat.geometry.outlines import closed
from myst_desktop.tools.options import presets, setter
from myst_desktop.tools.tracing import TracingTool

WALL_PRESETS = ("wall", "low_wall", "ruined_wall", "sandbags")


class WallTool(TracingTool):
    key = "wall"
    forms = ("line", "polyline", "freehand", "ellipse")
    preset = "wall"

    def options(self) -> Sequence[QWidget]:
        kinds = presets(self.session.ui.offered(WALL_PRESETS), self.preset, setter(self, "preset"))
        return [kinds, self.form_buttons(), *self.snapping()]

    def things(self, outline: Path, *, is_ring: bool) -> Sequence[Thing]:
        return [make_piece(self.preset, closed(outline) if is_ring else outline)]
