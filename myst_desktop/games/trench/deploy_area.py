"""Shading where a model may deploy."""

from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure
from engine.play import State
from engine.trench.turn.deployment import infiltrates, zone_of, zones_of
from engine.trench.turn.hiding_places import hiding_places
from myst_desktop.painting.colours import faded
from myst_desktop.painting.paint import screen_pen, shape_path


class DeployArea:
    """Its zone and, worked out between frames, an infiltrator's hiding places at that level."""

    def __init__(self, state: State, model: Figure, level: float) -> None:
        self._mat, self._model, self.level = state.mat, model, level
        self._search = hiding_places(state, model, level) if infiltrates(state, model) else None
        self.hidden: BaseGeometry | None = None

    @property
    def unfinished(self) -> bool:
        return self._search is not None

    def refine(self) -> None:
        try:
            if self._search is not None:
                next(self._search)
        except StopIteration as end:
            self._search, self.hidden = None, end.value

    @property
    def key(self) -> object:
        return (self._model.side, self.hidden is not None and (self._model.id, self.level))

    def paint(self, painter: QPainter) -> None:
        mat, side = self._mat, self._model.side
        colour, hidden = mat.side(side).colour, self.hidden
        if zones_of(mat, side):
            zone = zone_of(mat, side)
            hidden = hidden and hidden - zone
            painter.fillPath(shape_path(zone), faded(colour, 0.16))
            painter.strokePath(shape_path(zone), screen_pen(painter, colour, 2.5))
        if hidden:
            painter.fillPath(shape_path(hidden), faded(colour, 0.24))
            painter.strokePath(shape_path(hidden), screen_pen(painter, colour, 1.2))
