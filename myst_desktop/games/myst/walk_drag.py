"""A figure or a group in the GM's hand while exploring."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from engine.mat import Cell, Figure
from engine.mat.geometry.sites import (
    Site,
    site_level,
    site_of,
)
from engine.myst.exploring import Group, Stroll, Walk
from engine.myst.measure import cells_along, site_name
from engine.myst.order.plans import standing
from engine.myst.routes.step_costs import Stance
from engine.play import Refused, State
from myst_desktop.games.myst.attack_drag import AttackDrag, Preview
from myst_desktop.games.myst.shading import faintly, is_in_view, paint_destination
from myst_desktop.i18n.wording import tr, word


class WalkDrag(AttackDrag):
    def __init__(self, state: State, figure: Figure, followers: Sequence[Figure]) -> None:
        self._group = Group(state.mat, figure, followers)
        self._walks: list[Stroll] = []
        super().__init__(state, figure, site_of(state.mat, figure))

    def _meant(self, cell: Cell) -> Site:
        return self._group.meant(cell, self.level, self._waypoints)

    def _on_the_ground(self) -> Preview:
        mat, grid, figure = self._state.mat, self._grid, self._lifted
        try:
            self._walks = self._group.walks(self._cell, self._waypoints, self._facing)
        except Refused as refusal:
            self._walks = []
            there = standing(mat, figure, Stance(self._cell, grid.side_facing(figure.facing)))
            return Preview(there, [word(refusal.message)], [], refusal)
        own, followers = self._walks[0], tuple(each.id for each in self._group.followers)
        metres = cells_along(grid, own.path) * mat.scale
        place = site_name(mat, own.path[-1])
        lines = [tr("Walk to {place}: {metres} m", place=place, metres=metres)]
        if own.at_a_door:
            lines.append(tr("It stops at a shut door. A click opens one."))
        if followers:
            lines.append(tr("With {count} more", count=len(followers)))
        (waypoints, levels), to = self._route(), self._cell
        command = Walk(
            figure.id, to[:2], waypoints, self._facing, followers, site_level(to), levels
        )
        return Preview(
            own.end, lines, own.path, command if own.end != figure or own.at_a_door else None
        )

    def press_key(self, key: Qt.Key) -> bool:
        if key != Qt.Key.Key_G:
            return super().press_key(key)
        mat, figure = self._state.mat, self._lifted
        side = [each for each in mat.fighters() if each.side == figure.side]
        self._group = Group(mat, figure, () if self._group.followers else side)
        self._solve()
        return True

    def hint(self) -> str:
        return tr("G: walk alone.") if self._group.followers else tr("G: its whole side follows.")

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        mat = self._state.mat
        for walk in () if self._target else self._walks[1:]:
            with faintly(painter, not is_in_view(mat, walk.end.z, self.level)):
                paint_destination(painter, mat, walk.end, mat.side(walk.end.side).colour)
