"""Painting fog: solid for the players, and a veil for the GM."""

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.mat.derived import derived
from engine.mat.fog.known_ground import Fog
from engine.play import State
from myst_desktop.core.session import Session
from myst_desktop.painting.colours import PAPER, faded
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, hairline, shape_path

FOG = "#2b2a33"
# The walls round a room are known with it.
_WALL_ROOM = 0.13


def paint_fog(
    painter: QPainter, state: State, colour: str | QColor = FOG, level: float = 0.0
) -> None:
    if state.fog.on:
        painter.fillPath(_outlines(state, level)[0], QColor(colour))


def _outlines(state: State, level: float) -> tuple[QPainterPath, QPainterPath]:
    """Of the fog, and of the ground that is known."""
    return _traced(state.fog.on_storey(level), state.mat.width, state.mat.height)


@derived
def _traced(fog: Fog, width: int, height: int) -> tuple[QPainterPath, QPainterPath]:
    known = fog.lifted().buffer(_WALL_ROOM, quad_segs=2)
    return shape_path(shapely.box(0, 0, width, height) - known), shape_path(known)


class FogVeil(Overlay):
    def __init__(self, session: Session) -> None:
        self._session = session

    def ground_key(self) -> object:
        fog = self._session.state.fog
        return (fog, self._session.level) if fog.on else None

    def paint_ground(self, painter: QPainter) -> None:
        state, level = self._session.state, self._session.level
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        paint_fog(painter, state, faded(FOG, 0.45), level)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # On a dark picture the veil alone hardly shows.
        painter.setPen(hairline(PAPER, DASHED))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(_outlines(state, level)[1])
