"""The scene in view as part of its file: its game, its pictures, and whether it can be saved."""

from dataclasses import replace as changed
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from engine.files import Scenario
from engine.files.open_scenes import OpenScenes
from engine.files.save_guard import SaveGuard
from engine.mat import Mat
from engine.play import (
    Game,
    Question,
    Refused,
    State,
)
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import tr, word


class SceneInView(QObject):
    """What a `Session` holds. Nothing here changes the game."""

    noticed = Signal(str)
    """Something to tell the GM in passing, such as why a move was refused."""
    saved = Signal()

    def __init__(
        self, scenario: Scenario, scenes: OpenScenes, path: Path | None, fingerprint: str
    ) -> None:
        super().__init__()
        self.scenes = scenes
        """The same object for as long as the file is open."""
        self.scene_id, self.history = self.scenes.in_view, self.scenes.history
        self._guard = SaveGuard(scenario)
        self.pictures = Pictures(scenario.pictures)
        self.path, self.fingerprint = path, fingerprint

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def state(self) -> State:
        """As far as an unfinished command has got."""
        return self.game.now

    @property
    def mat(self) -> Mat:
        return self.state.mat

    @property
    def question(self) -> Question | None:
        return self.game.question

    @property
    def modified(self) -> bool:
        return self.scenes.modified

    def scenario(self) -> Scenario:
        return self.scenes.scenario(self.pictures.data)

    def mark_saved(self, path: Path, fingerprint: str) -> None:
        self.path, self.fingerprint = path, fingerprint
        self.scenes.mark_saved()
        self.saved.emit()

    def check_saveable(self, scenario: Scenario) -> None:
        """Of what the open scenario is about to become. Raises Refused."""
        self.pictures.bring_back(self._pictures_in(scenario.game))
        self.pictures.bring_back(name for each in scenario.others for name in each.card.pictures)
        self._guard.check(changed(scenario, pictures=self.pictures.data))

    def load_pictures(self) -> None:
        """Has those that are shown ready to paint, and lets the others go."""
        pictures, mat = self.pictures, self.mat
        shown = self._pictures_in(self.game)
        wanted = shown | self.scenes.pictures()
        pictures.bring_back(wanted)
        pictures.let_go(besides=wanted)
        pictures.forget_decoded(besides=shown)
        try:
            if not pictures.is_decoded(mat):
                patiently(tr("Loading the pictures…"), lambda: pictures.decode(mat))
        except Cancelled:
            pictures.leave_blank(mat)
            text = tr("Some pictures stay blank until the scenario is opened again.")
            QTimer.singleShot(0, self, lambda: self.notify(text))

    @staticmethod
    def _pictures_in(game: Game) -> set[str]:
        return {name for mat in (game.now.mat, *game.state.mats()) for name in mat.pictures()}

    def notify(self, text: str) -> None:
        self.noticed.emit(text)

    @property
    def unit(self) -> Unit:
        return game_ui(self.state.rules.key).unit(self.mat)

    def refuse(self, refusal: Refused) -> None:
        self.notify(word(self.unit.applied(refusal.message)))
