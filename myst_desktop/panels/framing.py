"""Framing the action: by a key, or by itself if the GM wishes."""

import math
from collections.abc import Iterable
from functools import reduce

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtWidgets import QApplication

from engine.mat import Figure, Point
from myst_desktop.canvas.view import MatView
from myst_desktop.core.session import Session
from myst_desktop.settings import prefer, preference
from myst_desktop.tools.toolbox import Toolbox

_FOLLOW = "follow_action"
_READABLE = 30.0
"""Pixels a cell. An enemy is taken into the frame only while it stays this large."""
_AIR = 0.7
_NEAR_ENOUGH = 0.75
"""The share of the best zoom that will do, to take in an enemy or to leave the view alone."""


class Framing(QObject):
    def __init__(self, session: Session, view: MatView, toolbox: Toolbox) -> None:
        super().__init__(view)
        self._session, self._view, self._toolbox = session, view, toolbox
        # The mat waits out a double click, whose second half would otherwise miss.
        self._soon = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        self._soon.timeout.connect(self._follow)
        session.refereed.connect(self._follow_soon)
        session.selection_changed.connect(self._follow_soon)

    @property
    def follows(self) -> bool:
        return preference(_FOLLOW) == "on"

    def toggle_following(self) -> None:
        prefer(_FOLLOW, "off" if self.follows else "on")
        self._follow()

    def toggle(self) -> None:
        if self._toolbox.holding:
            return
        self._soon.stop()
        if self._view.framed:
            self._view.unframe()
        else:
            self._view.frame(self._area())

    def keep_in_view(self, points: Iterable[Point]) -> None:
        """It moves the view only if one of them is out of it."""
        view, parts = self._view, [_around(point) for point in points]
        if not self._toolbox.holding and not all(view.shown().contains(p.center()) for p in parts):
            area = reduce(QRectF.united, parts)
            around = QRectF(view.shown())
            around.moveCenter(area.center())
            view.frame(area | around)

    def _follow_soon(self) -> None:
        if self.follows or self._view.held or self._view.framed:
            self._soon.start()

    def _follow(self) -> None:
        view, session = self._view, self._session
        if self._toolbox.holding:
            self._soon.start()
        elif self.follows and session.state.playing:
            # With nobody acting, the GM needs the whole mat to choose from.
            whole = QRectF(0, 0, session.mat.width, session.mat.height)
            area = self._area() if self._actors() or self._asked() else whole
            if not view.shown().contains(area) or view.zoom < _NEAR_ENOUGH * view.zoom_for(area):
                view.frame(area)
        elif (view.held or view.framed) and self._prompt_out_of_view():
            # Behind the panel that has come out for it, or outside the frame.
            view.refit()
            if self._prompt_out_of_view():
                view.frame(self._area())

    def _prompt_out_of_view(self) -> bool:
        return not all(self._view.shown().contains(each.center()) for each in self._asked())

    def _asked(self) -> list[QRectF]:
        if (question := self._session.question) is None:
            return []
        parts = [_around(mark.at, mark.radius) for mark in question.marks]
        parts += [_around(point) for mark in question.marks for point in mark.route]
        if question.spot and question.spot.proposed:
            parts.append(_around(question.spot.proposed))
        return parts

    def _actors(self) -> list[Figure]:
        """The selection, unless a prompt is about someone else."""
        session, present = self._session, self._session.mat.figures_in_play()
        selected = [each for each in present if each.id in session.selection]
        active = [each for each in present if session.ui.status(session.state, each).active]
        return (active or selected) if session.question else (selected or active)

    def _area(self) -> QRectF:
        session, mat = self._session, self._session.mat
        whole, actors, parts = QRectF(0, 0, mat.width, mat.height), self._actors(), self._asked()
        if not parts:
            concerns = (session.ui.concerns(session.state, each) for each in actors)
            parts = [_around(*each) for concern in concerns for each in concern]
        standing = actors if parts else mat.fighters()
        parts += [_around(each.at, each.radius) for each in standing]
        area = reduce(QRectF.united, parts, QRectF()) & whole
        if area.isEmpty():
            return whole
        enemies = [each for each in mat.fighters() if actors and each.side != actors[0].side]
        least = max(_READABLE, _NEAR_ENOUGH * self._view.zoom_for(area))
        for enemy in sorted(enemies, key=lambda each: math.dist(each.at, actors[0].at)):
            wider = area | (_around(enemy.at, enemy.radius) & whole)
            if self._view.zoom_for(wider) < least:
                break
            area = wider
        return area


def _around(at: Point, radius: float = 0.5) -> QRectF:
    reach = radius + _AIR
    return QRectF(at[0] - reach, at[1] - reach, 2 * reach, 2 * reach)
