"""Shifting a model during deployment."""

from msgspec.structs import replace
from PySide6.QtGui import QPainter

from engine.mat import Figure, Point
from engine.play import Command, Edit, Refused
from engine.trench import Deploy
from engine.trench.place_names import place_at
from engine.trench.routes.standing import no_room
from engine.trench.turn.deployment import set_down, why_not_there
from myst_desktop.core.game_ui import Drag
from myst_desktop.core.session import Session
from myst_desktop.games.trench.deploy_area import DeployArea
from myst_desktop.games.trench.drag import TURN_NOTCH
from myst_desktop.i18n.wording import tr, word


class DeployDrag(Drag):
    def __init__(self, session: Session, model: Figure) -> None:
        self._session, self._state = session, session.state
        self._model = self.figure = model
        self._area = DeployArea(session.state, model, session.level)

    def move_to(self, point: Point) -> None:
        mat = self._state.mat
        if self.level not in (None, self._area.level):
            self._area = DeployArea(self._state, self._model, self._session.level)
        there = self._model
        if point != there.at:
            there = set_down(mat, there, point, self.level, snaps=True)
        self.figure = replace(there, facing=self.figure.facing)

    def add_waypoint(self) -> None:
        raise Refused("trench.why.setting_up")

    def remove_waypoint(self) -> None:
        """It has none."""

    def turn(self, sides: int) -> None:
        self.figure = replace(self.figure, facing=(self.figure.facing + TURN_NOTCH * sides) % 360)

    def label(self) -> str:
        mat = self._state.mat
        why = no_room(mat, self.figure) or why_not_there(self._state, self.figure)
        place = place_at(mat, self.figure.at, self.figure.z, even_on_the_table=True)
        return word(why) if why else tr("Deploy at {place}", place=place)

    def command(self) -> Command | None:
        if (self.figure.at, self.figure.z) == (self._model.at, self._model.z):
            return None if self.figure == self._model else Edit((self.figure,))
        return Deploy(self._model.id, self.figure.at, level=self.figure.z)

    @property
    def unfinished(self) -> bool:
        return self._area.unfinished

    def refine(self) -> None:
        self._area.refine()

    def ground_key(self) -> object:
        return self._area.key

    def paint_ground(self, painter: QPainter) -> None:
        self._area.paint(painter)
