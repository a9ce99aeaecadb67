"""Shading where a model may deploy."""

from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure
from engine.play import State
from engine.trench.turn.deployment import allowed_places, infiltrates, zone_of, zones_of
from engine.trench.turn.hiding_places import hiding_places
from myst_desktop.painting.colours import faded
from myst_desktop.painting.paint import screen_pen, shape_path


class DeployArea:
    """Its zone, what its abilities allow and, worked out between frames, an infiltrator's hiding
    places at that level. A rule's own `ground` takes the place of them all."""

    def __init__(
        self, state: State, model: Figure, level: float, ground: BaseGeometry | None = None
    ) -> None:
        self._mat, self._model, self.level = state.mat, model, level
        usual = ground is None
        hides = usual and infiltrates(state, model)
        self._search = hiding_places(state, model, level) if hides else None
        self.hidden: BaseGeometry | None = None
        self._allowed = allowed_places(state, model) if usual else None
        zoned = usual and zones_of(state.mat, model.side)
        self._ground = zone_of(state.mat, model.side) if zoned else ground
        self._is_its_own = not usual or bool(self._allowed)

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
        own = self._is_its_own or self.hidden is not None
        return (self._model.side, own and (self._model.id, self.level, self.hidden is None))

    def paint(self, painter: QPainter) -> None:
        colour, ground = self._mat.side(self._model.side).colour, self._ground
        if ground:
            painter.fillPath(shape_path(ground), faded(colour, 0.16))
            painter.strokePath(shape_path(ground), screen_pen(painter, colour, 2.5))
        for places in filter(None, (self.hidden, self._allowed)):
            path = shape_path(places - ground if ground else places)
            painter.fillPath(path, faded(colour, 0.24))
            painter.strokePath(path, screen_pen(painter, colour, 1.2))
