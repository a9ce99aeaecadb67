"""Painting fog: solid for the players, and a veil for the GM."""

import shapely
from PySide6.QtGui import QColor, QPainter
from shapely.geometry.base import BaseGeometry

from engine.mat.memo import by_identity
from engine.play import State
from myst_desktop.canvas.colours import PAPER, faded
from myst_desktop.canvas.overlay import Overlay
from myst_desktop.canvas.paint import DASHED, screen_pen, shape_path
from myst_desktop.shell.session import Session

FOG = "#2b2a33"
# The walls round a room are known with it.
_WALL_ROOM = 0.13


def paint_fog(painter: QPainter, state: State, colour: str | QColor = FOG) -> None:
    if state.fog.on:
        whole = shapely.box(0, 0, state.mat.width, state.mat.height)
        painter.fillPath(shape_path(whole - _with_walls(state.fog.lifted())), QColor(colour))


@by_identity
def _with_walls(lifted: BaseGeometry) -> BaseGeometry:
    return lifted.buffer(_WALL_ROOM, quad_segs=2)


class FogVeil(Overlay):
    def __init__(self, session: Session) -> None:
        self._session = session

    def ground_key(self) -> object:
        return self._session.state.fog

    def paint_ground(self, painter: QPainter) -> None:
        state = self._session.state
        paint_fog(painter, state, faded(FOG, 0.45))
        if state.fog.on:  # On a dark picture the veil alone hardly shows.
            edge = shape_path(_with_walls(state.fog.lifted()))
            painter.strokePath(edge, screen_pen(painter, faded(PAPER, 0.9), 1.5, DASHED))
