"""What tools and games paint over the mat."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.mat import Point
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.tags import CellNumber


class Overlay:
    """Painters are in mat units. Text goes in `labels` and `numbers`, which the view lays out."""

    def ground_key(self) -> object:
        """What `paint_ground` depends on. It is painted again only when this compares unequal.

        With None there is nothing to paint. A change of state, other than to ink, also repaints it.
        """
        return None if type(self).paint_ground is Overlay.paint_ground else ()

    def paint_ground(self, painter: QPainter) -> None:
        """Under the figures, and cached: for shading that stays put as the pointer moves."""

    def paint(self, painter: QPainter) -> None:
        """Over the figures, on every frame: keep it light."""

    def labels(self) -> Iterable[Label]:
        """On every frame, the most important first."""
        return ()

    def numbers(self, zoom: float, shown: QRectF) -> Iterable[CellNumber]:
        """They go with `paint_ground`, and are kept as long. `zoom` is in pixels a cell."""
        return ()

    def hover(self, point: Point) -> None:
        """The pointer is here. A frame follows."""

    @property
    def unfinished(self) -> bool:
        """Whether it has put slow work off, so as not to hold up a frame."""
        return False

    def refine(self) -> None:
        """One step of that work. A frame follows soon."""


class Overlays(Overlay):
    """Several as one, of those that paint only over the figures."""

    def __init__(self, *parts: Overlay) -> None:
        self._parts = parts

    def paint(self, painter: QPainter) -> None:
        for part in self._parts:
            part.paint(painter)

    def labels(self) -> Iterable[Label]:
        return [label for part in self._parts for label in part.labels()]
