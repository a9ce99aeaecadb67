"""Keeps the errands in step with the game, and knows what the GM's own hand has moved."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from engine.mat import Point
from engine.play.miniatures import Errand, standing_on, worded
from engine.play.on_vinyl import plots_of
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.features.follow_mat.arrows import Arrows
from myst_desktop.features.follow_mat.card import ErrandCard
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import briefly, tr
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.settings import prefer, preference

_HIDDEN = "hide_miniatures_to_move"


def is_wanted() -> bool:
    return not preference(_HIDDEN)


class Follower(QObject, Overlay):
    def __init__(self, host: Host) -> None:
        super().__init__(host.workspace)
        self._host, self._session, self._view = host, host.session, host.workspace.view
        self._toolbox = host.workspace.toolbox
        self.errands: list[Errand] = []
        self._arrows = Overlay()
        self._dropped: list[Point] = []
        self._held: tuple[int, ...] = ()
        self._exact = self._dragging = False
        self._toolbox.extra_overlays.append(self)
        self._session.changed.connect(self._on_change)
        self._toolbox.acted.connect(self._on_action)
        host.show_players("follow_mat")
        self._show()

    @cached_property
    def _card(self) -> ErrandCard:
        return ErrandCard(self._view, self.dismiss)

    def dismiss(self) -> None:
        self._session.miniatures.done()
        self._show()
        self._host.actions.refresh()

    def toggle(self) -> None:
        prefer(_HIDDEN, "yes" if is_wanted() else "")
        self.dismiss()

    def _on_change(self) -> None:
        """A gesture's command may go on through prompts, and is the hand's until it ends."""
        session, toolbox = self._session, self._toolbox
        if toolbox.hand is not None:
            self._held, self._exact = session.selection, session.quiet or toolbox.hand == "keys"
            if toolbox.hand == "pointer" and toolbox.pointer is not None:
                self._dropped.append(toolbox.pointer.at)
        by_hand = (
            set(self._held)
            if self._exact
            else standing_on(session.state, self._dropped, self._held)
        )
        follow = partial(session.miniatures.follow, session.state, by_hand, quiet=session.quiet)
        if session.state.fog.on:
            # If the GM will not wait, the next change catches up.
            with suppress(Cancelled):
                patiently(tr("Working it out…"), follow)
        else:
            follow()
        if session.question is None:
            self._dropped, self._held, self._exact = [], (), False
        self._show()

    def _on_action(self) -> None:
        """All of it gets out of the way of a drag."""
        drag = self._toolbox.figure_drag
        if self._dragging != (drag is not None and drag.moved):
            self._dragging = not self._dragging
            if self.errands:
                self._show_card()

    def _show(self) -> None:
        session, question = self._session, self._session.question
        errands = session.miniatures.errands
        if errands and not is_wanted():
            session.miniatures.done()
            errands = []
        # Until the roll, nobody knows where the figure in hand will stop.
        undecided = self._held if question is not None and question.risky else ()
        errands = [errand for errand in errands if errand.figure.id not in undecided]
        session.miniatures.tell(errands)
        if errands or self.errands:
            self.errands = errands
            self._arrows = Arrows(session.state, errands, named=False)
            layouts = (plots_of(session.state), {}) if errands else ()
            public = [Arrows(session.state, errands, named=True, plots=each) for each in layouts]
            self._host.show_players("follow_mat", public)
            self._show_card()
            self._view.repaint_soon()

    def _show_card(self) -> None:
        state = self._session.state
        errands = [] if self._dragging else self.errands
        left = [errand.real.figure for errand in errands if errand.real]
        figures = (*(figure for figure in state.mat.figures if figure.on_mat), *left)
        lines = [briefly(self._session.unit.applied(worded(state, errand))) for errand in errands]
        marks = self._session.question.marks if self._session.question else ()
        action = [(each.at, each.radius) for each in figures]
        self._card.show_lines(lines, action + [(mark.at, 1.0) for mark in marks])

    def paint(self, painter: QPainter) -> None:
        if not self._dragging:
            self._arrows.paint(painter)

    def labels(self) -> Iterable[Label]:
        return () if self._dragging else self._arrows.labels()
