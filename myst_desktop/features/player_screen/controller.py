"""Keeping the player window fed, on the right screen. It outlives each open scenario."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication, QScreen

from engine.files import FileProblem, Scenario
from engine.files.open_scenes import OpenScenes
from engine.mat.geometry.laid_flat import plot_of
from engine.play import Game, Refused, State
from engine.play.on_vinyl import uses_models
from myst_desktop.core.game_ui import Drag, game_ui
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import IdleTask
from myst_desktop.features.host import Host
from myst_desktop.features.mat_notice import MatNotice
from myst_desktop.features.player_screen.frame import ScreenFrame
from myst_desktop.features.player_screen.picture import PlayersPicture
from myst_desktop.features.player_screen.setup import (
    ScreenSetup,
    load_setup,
    save_setup,
    screen_facts,
    screen_key,
)
from myst_desktop.features.player_screen.shown import shown
from myst_desktop.features.player_screen.tilted import TiltedForPlayers
from myst_desktop.features.player_screen.window import PlayerWindow
from myst_desktop.i18n.wording import briefly, tr


def _refined(reach: Drag | None) -> Iterator[None]:
    while reach is not None and reach.unfinished:
        reach.refine()
        yield


class ScreenController(QObject):
    changed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__(host.frame)
        self._host = host
        self.window = PlayerWindow()
        self.window.reach = self._reach
        self.screen: QScreen | None = None
        """None while the chosen one is unplugged."""
        self._key = ""
        self._facts: tuple[str, ...] = ()
        self._waiting = False
        self._lifted: int | None = None
        self._solved: tuple[State, int, Drag | None] | None = None
        self._last_reach: Drag | None = None
        self._scenes: OpenScenes | None = None
        self._scene_id = 0
        """Of the scene that the players see. Only the GM's word changes it."""
        self._shading = IdleTask(self)
        self._shading.finished.connect(self._on_shaded)
        self.window.adjusted.connect(self._take)
        self.window.blank_wanted.connect(self.toggle_blank)
        self.window.closed.connect(self._on_closed)
        self.destroyed.connect(self.window.deleteLater)
        host.for_players_changed.connect(self.refresh)
        host.frame.installEventFilter(self)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenRemoved.connect(self._on_unplugged)
        app.screenAdded.connect(self._on_plugged)
        self.follow()
        others = [each for each in QGuiApplication.screens() if each is not host.frame.screen()]
        self.use(others[0] if others else host.frame.screen())

    def follow(self) -> None:
        """Takes up the scenario that the main window now shows."""
        session, toolbox = self._host.session, self._host.workspace.toolbox
        if session.scenes is not self._scenes:
            self._turn_to(self._scene_of_the_party())
        elif not self.held:
            self._turn_to(session.scene_id)
        view = self._host.workspace.view
        self._notice = MatNotice(view, tr("Show them this scene"), self.show_this_scene)
        session.storey_changed.connect(self.refresh)
        session.changed.connect(self.refresh)
        session.selection_changed.connect(self.refresh)
        toolbox.acted.connect(self._on_action)
        toolbox.extra_overlays.append(ScreenFrame(self.window, lambda: self.held))
        self.refresh()
        self._remind()

    @property
    def held(self) -> bool:
        """Whether the GM is looking at another scene. The players' picture then stands still."""
        session = self._host.session
        return session.scenes is not self._scenes or session.scene_id != self._scene_id

    def show_this_scene(self) -> None:
        self._turn_to(self._host.session.scene_id)
        self._announce()

    def _scene_of_the_party(self) -> int:
        """Opening the screen must not give away a scene that is only being prepared."""
        session = self._host.session
        if session.state.party.members:
            return session.scene_id
        with suppress(FileProblem):
            return session.scenes.party_scene() or session.scene_id
        return session.scene_id

    def _turn_to(self, scene_id: int) -> None:
        session, window = self._host.session, self.window
        self._scenes, self._scene_id, self._last_reach = session.scenes, scene_id, None
        self._state = session.scenes.game(scene_id).now if self.held else session.state
        self._feed()
        window.tilted = TiltedForPlayers(session.pictures, window)
        window.picture = PlayersPicture(window.view, session.pictures)
        self._show_standings()

    def _remind(self) -> None:
        text = ""
        if self.held and self.window.isVisible() and self._scenes is not None:
            name = briefly(self._scenes.scene(self._scene_id).card.name)
            text = tr("The players still see “{scene}”.", scene=name)
        self._notice.say(text)

    def refresh(self) -> None:
        if self.held:
            self._feed()
            self.window.update()
        elif self.window.isVisible():
            self._state = self._host.session.state
            host, window = self._host, self.window
            laid = self._feed()
            window.picture.overlay = host.for_players if laid else host.for_players_among_models
            self._show_standings()
            window.tilted.look(host.tilt, host.lifted_above)
            window.update()

    def _show_standings(self) -> None:
        window = self.window
        ui = game_ui(window.view.rules.key)
        window.picture.standings = ui.for_players(window.standing, window.view.mat)

    def _feed(self) -> bool:
        """Whether the storeys lie side by side. Under model terrain they do not."""
        state, window = self._state, self.window
        laid = not (uses_models(state) and window.setup.scale in ("true", "projector"))
        window.standing, window.view, self._plots = shown(state, laid)
        window.fit = state.real_mat.fit
        return laid

    def _on_action(self) -> None:
        drag = self._host.workspace.toolbox.figure_drag
        lifted = drag.figure.id if drag else None
        if lifted != self._lifted:
            self._lifted = lifted
            self.window.update()

    def _reach(self) -> Drag | None:
        if not self.held:
            self._last_reach = self._solve_reach()
        return self._last_reach if self.window.setup.reach else None

    def _solve_reach(self) -> Drag | None:
        """Solved on the players' view, so that no hidden figure leaves a hole in it."""
        view, session = self.window.standing, self._host.session
        if not self.window.setup.reach:
            return None
        active = [f.id for f in view.mat.figures if session.ui.status(view, f).active]
        chosen = self._lifted or next(iter((*active, *session.selection[:1])), None)
        figure = next((each for each in view.mat.figures if each.id == chosen), None)
        if figure is None:
            return None
        if self._solved is None or self._solved[0] is not view or self._solved[1] != figure.id:
            try:
                reach = session.ui.pick_up(Session(Scenario(Game(state=view))), figure)
            except Refused:
                reach = None
            if reach is not None and len(view.mat.storeys) > 1:
                reach.level = view.mat.level_of(figure)
            self._solved = (view, figure.id, reach)
            self._shading.start(_refined(reach))
        self.window.picture.reach_plot = plot_of(view.mat, self._plots, figure)
        return self._solved[2]

    def _on_shaded(self) -> None:
        self.window.update()

    def use(self, screen: QScreen) -> None:
        self._follow_resolution(screen)
        self._key, self.window.setup = screen_key(screen), load_setup(screen)
        if self.window.isVisible():
            self.window.hide()
            self.show()
        self._announce()

    def _follow_resolution(self, screen: QScreen) -> None:
        self.screen, self._facts = screen, screen_facts(screen)
        screen.geometryChanged.connect(self._on_resized, Qt.ConnectionType.UniqueConnection)

    @Slot()
    def _on_resized(self) -> None:
        """An inch has another number of pixels, so the scale set before would be a wrong one."""
        if self.screen is not None and screen_key(self.screen) != self._key:
            before = self.window.setup
            self._key, self.window.setup = screen_key(self.screen), load_setup(self.screen, before)
            if before.scale in ("true", "projector"):
                text = tr("The player screen's resolution has changed. Check its scale.")
                self._host.session.notify(text)
            self._announce()

    def show(self) -> None:
        """It fills any screen but the GM's own."""
        if self.screen is None:
            self.use(self._host.frame.screen())
        screen, window = self.screen or self._host.frame.screen(), self.window
        self._waiting = False
        window.setScreen(screen)
        if screen is self._host.frame.screen():
            window.showNormal()
        else:
            window.setGeometry(screen.geometry())
            window.showFullScreen()
        self.refresh()
        self._announce()

    def toggle(self) -> None:
        if self.window.isVisible():
            self.window.close()
        else:
            self._open()

    def _open(self) -> None:
        if not self.window.isVisible() and not self._waiting:
            self._turn_to(self._scene_of_the_party())
        self.show()

    def toggle_blank(self) -> None:
        self.window.blank = not self.window.blank
        self._host.session.notify(
            tr("The player screen is blank. B shows it again.")
            if self.window.blank
            else tr("The player screen shows the mat again.")
        )
        self._announce()

    def calibrate(self, on: bool) -> None:
        self.window.calibrating = on
        if on:
            self.window.blank = False
            self._open()
        self._announce()

    def change(self, **changes: Any) -> None:
        self._take(replace(self.window.setup, **changes))

    def _take(self, setup: ScreenSetup) -> None:
        self.window.setup = setup
        save_setup(self._key, setup)
        self._announce()

    def _announce(self) -> None:
        self.refresh()
        self._host.workspace.view.viewport().update()
        self._host.actions.refresh()
        self._remind()
        self.changed.emit()

    def _on_closed(self) -> None:
        self.window.hide()
        self.window.calibrating = False
        self._announce()

    def _on_unplugged(self, screen: QScreen) -> None:
        if screen is self.screen:
            # Left alone, the window would jump on top of the GM's.
            self.screen, self._waiting = None, self.window.isVisible()
            self.window.hide()
            if self._waiting:
                text = tr("The player screen is unplugged. It will come back as it was.")
                self._host.session.notify(text)
        self._announce()

    def _on_plugged(self, screen: QScreen) -> None:
        if self.screen is None and screen_facts(screen) == self._facts:
            self._follow_resolution(screen)
            self._on_resized()
            if self._waiting:
                self.show()
        elif self.screen is self._host.frame.screen() and not self.window.isVisible():
            self.use(screen)
        self._announce()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Minimising is spontaneous, and leaves the players their picture.
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._waiting = False
            self.window.hide()
        return False
