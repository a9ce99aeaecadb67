"""Ink in neat shapes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from engine.mat import Path, Stroke, Thing
from engine.mat.geometry.outlines import arrow, closed, hatching
from myst_desktop.tools.options import marker_options
from myst_desktop.tools.tracing import TracingTool


class ShapeTool(TracingTool):
    key = "shape"
    forms = ("line", "polyline", "rectangle", "ellipse", "polygon", "hatch", "arrow")

    def options(self) -> Sequence[QWidget]:
        return [self.form_buttons(), *marker_options(self.context), *self.snapping()]

    def things(self, outline: Path, *, is_ring: bool) -> Sequence[Thing]:
        paths: tuple[Path, ...] = (closed(outline) if is_ring else outline,)
        if self.form == "arrow":
            paths = arrow(outline[0], outline[-1], self.context.width)
        elif self.form == "hatch":
            paths += tuple(hatching(outline))
        return [Stroke(paths=paths, pen=self.context.pen, width=self.context.width)]
