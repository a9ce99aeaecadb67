"""Shifting a model during deployment."""

from msgspec.structs import replace
from PySide6.QtGui import QPainter

from engine.mat import Figure, Point
from engine.play import Command, Edit, Refused, place_name
from engine.trench import Deploy
from engine.trench.routes.standing import moved, no_room, snapped
from engine.trench.turn.deployment import why_not_there
from myst_desktop.core.game_ui import Drag
from myst_desktop.core.session import Session
from myst_desktop.games.trench.deploy_area import DeployArea
from myst_desktop.games.trench.drag import TURN_NOTCH
from myst_desktop.i18n.wording import tr, word


class DeployDrag(Drag):
    def __init__(self, session: Session, model: Figure) -> None:
        self._session, self._state = session, session.state
        self._model = self.figure = model
        self._area = DeployArea(session.state, model)

    def move_to(self, point: Point) -> None:
        mat = self._state.mat
        if point != self._model.at:
            point = snapped(mat, self._model, point)
        self.figure = moved(mat, self.figure, point)

    def add_waypoint(self) -> None:
        raise Refused("trench.why.setting_up")

    def remove_waypoint(self) -> None:
        """It has none."""

    def turn(self, sides: int) -> None:
        self.figure = replace(self.figure, facing=(self.figure.facing + TURN_NOTCH * sides) % 360)

    def label(self) -> str:
        mat = self._state.mat
        why = no_room(mat, self.figure) or why_not_there(self._state, self.figure)
        return word(why) if why else tr("Deploy at {place}", place=place_name(mat, self.figure.at))

    def command(self) -> Command | None:
        if self.figure.at == self._model.at:
            return None if self.figure == self._model else Edit((self.figure,))
        return Deploy(self._model.id, self.figure.at)

    @property
    def unfinished(self) -> bool:
        return self._area.unfinished

    def refine(self) -> None:
        self._area.refine()

    def ground_key(self) -> object:
        return self._area.key

    def paint_ground(self, painter: QPainter) -> None:
        self._area.paint(painter)
