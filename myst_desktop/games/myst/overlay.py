"""What Myst shows on the mat while no figure is lifted: plans, melees, and a prompt's preview."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.mat import Figure, Point, bearing, covered_cells, template_shape, towards
from engine.mat.geometry.sites import (
    site_level,
)
from engine.myst import Outlook
from engine.myst.spell_areas import Aiming
from engine.myst.state import Melee, myst
from engine.play import Question, Refused, State
from myst_desktop.features.follow_mat.arrows import COLOUR
from myst_desktop.games.myst.shading import (
    faintly,
    is_in_view,
    paint_plan,
    paint_reach,
    reach_numbers,
)
from myst_desktop.games.myst.standing_orders import ProposedPlans
from myst_desktop.i18n.wording import shortened, word
from myst_desktop.painting.colours import BAD, DARK, PAPER, REACH, RISKY, faded
from myst_desktop.painting.label_layout import FAR, Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import (
    DASHED,
    cells_path,
    draw_ring,
    polygon,
    round_pen,
    screen_pen,
    shape_path,
)
from myst_desktop.painting.tags import CellNumber, Tag

_LONGEST_LABEL = 90


class MystOverlay(Overlay):
    def __init__(self, state: State, question: Question | None, level: float) -> None:
        self._state, self._level = state, level
        self._detail = question.detail if question else None
        self._pointer = question.spot.proposed if question and question.spot else None
        self._proposed = ProposedPlans(state, proposes=question is None)

    @property
    def unfinished(self) -> bool:
        return self._proposed.to_come > 0

    def refine(self) -> None:
        self._proposed.find_one()

    def hover(self, point: Point) -> None:
        if isinstance(self._detail, Aiming):
            with suppress(Refused):
                self._pointer = self._detail.settle(point)

    def ground_key(self) -> object:
        return (self, self._pointer, self.unfinished)

    def paint_ground(self, painter: QPainter) -> None:
        mat, detail, level = self._state.mat, self._detail, self._level
        if isinstance(detail, Outlook):
            paint_reach(painter, detail, level=level)
        elif isinstance(detail, frozenset):
            for site in detail:
                with faintly(painter, not is_in_view(mat, site_level(site), level)):
                    painter.fillPath(cells_path(mat.grid, [site[:2]]), faded(REACH, 0.3))
        elif isinstance(detail, Aiming) and self._pointer:
            aiming = detail.on(level)
            with faintly(painter, not is_in_view(mat, aiming.at(self._pointer).z, level)):
                _paint_aim(painter, aiming, self._pointer)
        self._proposed.paint(painter, level)
        if not self._state.playing:
            return
        for melee in self._melees():
            first, second = (mat.figure(key) for key in melee.pair)
            painter.setPen(round_pen(faded(BAD, 0.35), min(first.span, second.span) + 0.35))
            painter.drawLine(QPointF(*first.at), QPointF(*second.at))
        paint_plans(painter, self._state, level)

    def _melees(self) -> Iterator[Melee]:
        """Those with a fighter on the storey in view."""
        mat, level = self._state.mat, self._level
        for melee in myst(self._state).melees if self._state.playing else ():
            if mat.on_storey(map(mat.figure, melee.pair), level):
                yield melee

    def numbers(self, zoom: float, shown: QRectF) -> Iterable[CellNumber]:
        detail, level = self._detail, self._level
        return reach_numbers(detail, zoom, level=level) if isinstance(detail, Outlook) else ()

    def labels(self) -> Iterator[Label]:
        if isinstance(self._detail, Aiming) and self._pointer:
            yield from _aim_labels(self._detail.on(self._level), self._pointer)

    def paint(self, painter: QPainter) -> None:
        for melee in self._melees():
            first, second = (self._state.mat.figure(key) for key in melee.pair)
            if melee.priority == second.id:
                first, second = second, first
            _paint_melee(painter, first, second, directed=melee.priority is not None)


class NewPlans(Overlay):
    """Those that a suggestion would give. A ring shows whose they are."""

    def __init__(self, before: State, after: State, level: float) -> None:
        self._state, self._level = after, level
        old, new = myst(before), myst(after)
        self._figures = [
            figure
            for figure in after.mat.figures_in_play()
            if new.status(figure.id).plan != old.status(figure.id).plan
            or new.declaration(figure.id) != old.declaration(figure.id)
        ]

    def paint(self, painter: QPainter) -> None:
        for figure in self._figures:
            plan = myst(self._state).status(figure.id).plan
            paint_plan(painter, self._state, figure, plan, self._level)
            draw_ring(painter, figure.at, figure.span / 2 + 0.15, COLOUR, 2.5, DASHED)


def paint_plans(
    painter: QPainter, state: State, level: float | None, besides: int | None = None
) -> None:
    for figure in state.mat.figures_in_play():
        if figure.id != besides:
            paint_plan(painter, state, figure, myst(state).status(figure.id).plan, level)


def _paint_aim(painter: QPainter, aiming: Aiming, point: Point) -> None:
    mat, template = aiming.mat, aiming.at(point)
    shape = template_shape(mat, template)
    painter.fillPath(cells_path(mat.grid, covered_cells(mat, template)), faded(RISKY, 0.25))
    painter.strokePath(shape_path(shape), screen_pen(painter, RISKY, 2, DASHED))


def _aim_labels(aiming: Aiming, point: Point) -> Iterator[Label]:
    shape = template_shape(aiming.mat, aiming.at(point))
    above = (point[0], point[1] - 0.5 if shape.is_empty else shape.bounds[1])
    colour = BAD if aiming.why_not(point) else DARK
    sight = (Tag(word(note), colour, 11) for note in aiming.notes(point)[:1])
    catches = Tag(shortened(word(aiming.catches(point)), _LONGEST_LABEL), DARK, 11)
    yield Label(above, (*sight, catches), gap=4, steps=FAR, needed=True)


def _paint_melee(painter: QPainter, first: Figure, second: Figure, *, directed: bool) -> None:
    """An arrowhead from whoever holds priority; a diamond while nobody does."""
    angle, middle = bearing(first.at, second.at), (QPointF(*first.at) + QPointF(*second.at)) / 2
    corners = (0, 130, 230) if directed else (0, 90, 180, 270)
    painter.setPen(screen_pen(painter, DARK, 1.2))
    painter.setBrush(faded("#ffc400" if directed else PAPER, 1))
    centre = (middle.x(), middle.y())
    painter.drawPolygon(polygon(towards(centre, angle + turn, 0.19) for turn in corners))
