"""A suggested move, drawn on the mat for the GM and on the players' screen."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from engine.mat.geometry.laid_flat import Plots, laid
from engine.play import State
from engine.play.on_vinyl import plots_of
from engine.play.players_view import figures_in_view
from engine.play.suggestion import Suggestion
from myst_desktop.canvas.question_marks import QuestionMarks
from myst_desktop.features.follow_mat.arrows import Arrows
from myst_desktop.features.host import Host
from myst_desktop.features.opponent.opponent import Opponent
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.overlay import Overlay, Overlays


class ShownMove(QObject, Overlay):
    def __init__(self, host: Host, opponent: Opponent) -> None:
        super().__init__(host.workspace)
        self._host, self._opponent, self._workspace = host, opponent, host.workspace
        self._drawn = Overlay()
        self._workspace.toolbox.extra_overlays.append(self)
        opponent.changed.connect(self._refresh)
        host.show_players("opponent")

    def _refresh(self) -> None:
        session = self._workspace.session
        found, state = self._opponent.suggestion, session.state
        self._drawn, public = Overlay(), list[Overlay]()
        if found is not None:
            self._look_at(found)
            ways = found.main.ways if found.errands else ()
            parts = (
                session.ui.planned(state, found.main.game.now, session.level),
                Arrows(state, found.errands, named=True, ahead=True, ways=ways),
                QuestionMarks(found.question) if found.question else None,
            )
            self._drawn = Overlays(*filter(None, parts))
            if not self._opponent.is_hint:
                public = [_for_players(state, found, plots) for plots in (plots_of(state), {})]
        self._host.show_players("opponent", public)
        self._workspace.view.repaint_soon()

    def _look_at(self, found: Suggestion) -> None:
        workspace = self._workspace
        figures = [pose.figure for e in found.errands for pose in (e.wanted, e.real) if pose]
        if figures:
            workspace.session.show_storey(figures[0].z)
        marks = found.question.marks if found.question else ()
        marked = (at for each in marks for at in (each.at, *each.route))
        spots = [*(each.at for each in figures), *marked]
        workspace.framing.keep_in_view(spots)
        workspace.result.keep_clear_of(spots)

    def paint(self, painter: QPainter) -> None:
        if self._workspace.toolbox.figure_drag is None:
            self._drawn.paint(painter)

    def labels(self) -> Iterable[Label]:
        return () if self._workspace.toolbox.figure_drag else self._drawn.labels()


def _for_players(state: State, found: Suggestion, plots: Plots) -> Overlay:
    """Of a roll's marks, only a line between two figures that they can see is surely no secret."""
    # A way may lead through fog, so theirs are straight.
    arrows = Arrows(state, found.errands, named=True, plots=plots, ahead=True)
    if (question := found.question) is None:
        return arrows
    seen = {each.at: laid(state.mat, plots, each).at for each in figures_in_view(state)}
    lines = [
        replace(mark, at=seen[mark.at], route=tuple(seen[at] for at in mark.route))
        for mark in question.marks
        if len(mark.route) == 2 and seen.keys() >= {mark.at, *mark.route}
    ]
    return Overlays(arrows, QuestionMarks(replace(question, marks=tuple(lines), spot=None)))
