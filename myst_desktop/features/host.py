"""All that a feature may ask of the window round it."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow

from engine.files import Scenario
from myst_desktop.core.actions import ActionTable
from myst_desktop.core.session import Session
from myst_desktop.painting.overlay import Overlay, Overlays
from myst_desktop.panels.workspace import Workspace


class Documents(Protocol):
    def open(self, path: Path) -> None: ...

    def may_close(self) -> bool:
        """Asks about unsaved work. False if the GM stays with it."""

    def show_scene(self, scene_id: int) -> bool:
        """False if it cannot be shown. The GM has then been told why."""

    def follow_scenes(self) -> None:
        """Catches up with `session.scenes`, once scenes have been added, deleted or moved."""

    def choose_target(self, title: str, kind: str, suffix: str, name: str = "") -> Path | None:
        """Asks where a file is to be written. It proposes `name`, or else the scenario's."""

    def write_copy(self, path: Path, scenario: Scenario) -> None:
        """Another scenario than the open one, with a backup of what it replaces."""


class Host(QObject):
    """It outlives each open scenario, whose `workspace` and `actions` are made anew."""

    rebuilt = Signal()
    """The same work is in a new workspace, in another language or theme."""
    scene_changed = Signal()
    """Another scene of the same scenario is in view, with a new session and workspace."""
    for_players_changed = Signal()
    tilt: tuple[float, float] | None = None
    """How far the GM has turned and tilted the tilted view. The player screen follows."""
    lifting: bool = False
    """Whether tilted views lift off the storeys above the one in view."""
    workspace: Workspace
    actions: ActionTable

    def __init__(
        self, frame: QMainWindow, documents: Documents, show_session: Callable[[Session], None]
    ) -> None:
        """`frame` is for owning dialogs and bars."""
        super().__init__(frame)
        self.frame, self.documents, self.show_session = frame, documents, show_session
        self._for_players: dict[str, Sequence[Overlay]] = {}

    def show_players(self, feature: str, overlays: Sequence[Overlay] = ()) -> None:
        """None, or two with no secret in them: for storeys laid side by side, and for models."""
        if overlays or self._for_players.get(feature):
            self._for_players[feature] = overlays
            self.for_players_changed.emit()

    @property
    def for_players(self) -> Overlay:
        return Overlays(*(each[0] for each in self._for_players.values() if each))

    @property
    def for_players_among_models(self) -> Overlay:
        return Overlays(*(each[1] for each in self._for_players.values() if each))

    @property
    def session(self) -> Session:
        return self.workspace.session

    @property
    def lifted_above(self) -> float:
        """The level of the highest storey in a tilted view. A cellar is seen in no other way."""
        return self.session.level if self.lifting or self.session.level < 0 else math.inf
