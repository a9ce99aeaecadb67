"""Stepping through one simulated game, with its log."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from engine.play import Game, State
from engine.simulation.contests import contest_of
from engine.simulation.highlights import highlights
from engine.simulation.moments import moments
from engine.simulation.series import manned_sides
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.features.game_part import game_part
from myst_desktop.features.host import Host
from myst_desktop.features.playtest.chance import seeded
from myst_desktop.features.playtest.replay_view import ReplayView
from myst_desktop.features.playtest.runner import Run
from myst_desktop.features.playtest.sections import Section
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import briefly, isolated, noop, shortened, tr
from myst_desktop.panels.log import LogView
from myst_desktop.tools.tool import Tool, ToolContext
from myst_desktop.widgets.basic import (
    button,
    capitalised,
    clear_layout,
    icon_button,
    label,
    named,
    row,
    stretched,
)

_Key = Qt.Key
_STEPS = {_Key.Key_Left: -1, _Key.Key_Right: 1}
_ROUNDS = {_Key.Key_Up: -1, _Key.Key_Down: 1}


class Highlights(Section):
    """A button for each game that is worth watching."""

    def __init__(self, results: SidePage) -> None:
        super().__init__()
        self._results = results
        self._titles: list[str] = []
        self._run: Run | None = None
        self._numbers: list[int] = []

    def show_run(self, run: Run, last: Run | None) -> None:
        games = highlights(run.tally)
        self._run, self._numbers = run, [number for _, number in games]
        # The buttons stay put while the games behind them change.
        if (titles := [briefly(title) for title, _ in games]) != self._titles:
            self._titles = titles
            clear_layout(self.column)
            for place, title in enumerate(titles):
                self.column.addWidget(button(title, partial(self._watch, place)))

    def _watch(self, place: int) -> None:
        if (run := self._run) is not None:
            number, title = self._numbers[place], self._titles[place]
            with suppress(Cancelled):
                games = patiently(
                    tr("Playing that game again…"),
                    lambda: moments(run.series.match(number, seeded(run.seed))),
                )
                ReplayPage(self._results.host, title, games, self._results.enter).enter()


class ReplayTool(Tool):
    """It holds the tool's place, so that the keys and the status bar are the replay's."""

    key, title, icon = "replay", noop("Simulated game"), "dices"

    def __init__(self, context: ToolContext, page: "ReplayPage") -> None:
        super().__init__(context)
        self._page = page

    def hint(self) -> str:
        return tr(
            "Left and Right: a step. Up and Down: a whole {round}. Esc: back to the results.",
            round=game_part(self.session.ui.key).rounds(1),
        )

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        if key in _STEPS:
            self._page.step(_STEPS[key])
        elif key in _ROUNDS:
            self._page.skip_round(_ROUNDS[key])
        return key in _STEPS or key in _ROUNDS


class ReplayPage(SidePage):
    """It ends as soon as the GM turns to anything else, so no edit is made unseen beneath it."""

    def __init__(
        self, host: Host, title: str, games: Sequence[Game], back: Callable[[], None]
    ) -> None:
        super().__init__(host, title)
        self.opened_by("playtest")
        self.games, self._back, self._ended = games, back, False
        self.view, self.log = ReplayView(self.workspace, games[0].now), LogView()
        self.log.setPlaceholderText(tr("This is the start. Step forward with the Right key."))
        self._tool = ReplayTool(self.workspace.toolbox.context, self)
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Step of the game"))
        self.slider.setMaximum(len(games) - 1)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(self._show)
        self._where = label(role="quiet", wrap=True)
        earlier = icon_button("chevron-left", tr("Step back"), partial(self.step, -1))
        later = icon_button("chevron-right", tr("Step forward"), partial(self.step, 1))
        self.body.addWidget(row(earlier, stretched(self.slider), later))
        self.body.addWidget(self._where)
        self.body.addWidget(self.log, 1)
        self.body.addWidget(button(tr("Back to the results"), self.leave))

    def enter(self) -> None:
        super().enter()
        workspace = self.workspace
        workspace.toolbox.tools[self._tool.key] = self._tool
        workspace.toolbox.use(self._tool.key)
        workspace.in_sight = self.view
        workspace.put_strip_away(True)
        self.view.show()
        self.view.look_as(workspace.view.outlook)
        workspace.view.setFocus()
        self._show(0)
        workspace.toolbox.tool_changed.connect(self._on_tool)
        workspace.side.currentChanged.connect(self._end)
        self.session.changed.connect(self.leave)
        self.session.storey_changed.connect(self._on_storey)

    def step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def skip_round(self, by: int) -> None:
        """To the start of the next round, or back to the start of one."""
        rounds, at = [game.now.round for game in self.games], self.slider.value()
        if by < 0:
            self.slider.setValue(rounds.index(rounds[max(0, at - 1)]))
        else:
            later = (step for step, number in enumerate(rounds) if number > rounds[at])
            self.slider.setValue(next(later, len(rounds) - 1))

    def _show(self, step: int) -> None:
        game = self.games[step]
        before, mat = self.games[max(0, step - 1)].now, game.now.mat
        self.view.show_step(before, game.now)
        levels = [mat.level_of(f) for f in mat.changed_since(before.mat).figures if f.on_mat]
        if levels and self.session.level not in levels:
            self.session.show_storey(levels[0])
        self.log.show_entries(game.entries)
        where = tr(
            "{round} {n}, step {step} of {steps}.",
            round=capitalised(game_part(self.session.ui.key).rounds(1)),
            n=game.now.round,
            step=step,
            steps=len(self.games) - 1,
        )
        self._where.setText(" ".join((where, *_score(game.now))))

    def _on_storey(self) -> None:
        self.view.show_storey(self.session.level)

    def _on_tool(self) -> None:
        if self.workspace.toolbox.active is not self._tool:
            self.leave()

    def leave(self) -> None:
        if not self._ended:
            self._end()
            self._back()

    def _end(self) -> None:
        if self._ended:
            return
        self._ended, workspace = True, self.workspace
        if workspace.in_sight is self.view:
            workspace.in_sight = workspace.view
        if workspace.toolbox.active is self._tool:
            workspace.toolbox.use(workspace.toolbox.select.key)
        workspace.put_strip_away(False)
        del workspace.toolbox.tools[self._tool.key]
        self.view.hide()
        self.view.deleteLater()
        self.deleteLater()


def _score(state: State) -> list[str]:
    contest = contest_of(state)
    points = [(side.name, contest.points(state, side.id)) for side in manned_sides(state.mat)]
    scores = [f"{isolated(shortened(name, 20))} {scored}" for name, scored in points]
    return [tr("Points: {scores}.", scores=scores)] if any(n for _, n in points) else []
