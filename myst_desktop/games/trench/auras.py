"""The rings round models whose abilities reach others near them."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.mat import Figure, towards
from engine.play import State
from engine.trench.clauses.models import Nearby
from myst_desktop.games.trench.shading import is_in_view
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.painting.colours import faded
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.paint import DASHED, DOTTED, draw_ring, screen_pen
from myst_desktop.painting.tags import Tag

_RING = 0.12
_LABELS_APART = 35


def auras(state: State) -> Iterator[tuple[Figure, str, Nearby]]:
    """Each with its owner and its ability's name."""
    for owner, rule in state.rules.named_rules(state.mat):
        if owner:
            reaches = dict.fromkeys(each.who for each in rule.sentences)
            yield from ((owner, rule.name, who) for who in reaches if isinstance(who, Nearby))


def paint_auras(
    painter: QPainter,
    state: State,
    level: float,
    selected: Collection[int] = (),
    lifted: int | None = None,
) -> None:
    """A base that touches a ring is within it. Selecting its owner shows whom it reaches."""
    for owner, _, aura in auras(state):
        if owner.id == lifted or not is_in_view(state.mat, owner, level):
            continue
        colour, radius = state.mat.side(owner.side).colour, owner.radius + aura.inches
        if owner.id not in selected:
            draw_ring(painter, owner.at, radius, faded(colour, 0.6), 1.5, DOTTED)
            continue
        painter.setPen(screen_pen(painter, colour, 1.5, DASHED))
        painter.setBrush(faded(colour, 0.07))
        painter.drawEllipse(QPointF(*owner.at), radius, radius)
        for model in aura.found(state, owner):
            if model.id != owner.id and is_in_view(state.mat, model, level):
                draw_ring(painter, model.at, model.radius + _RING, colour, 1.5, DASHED)


def aura_labels(state: State, level: float, selected: Collection[int]) -> Iterator[Label]:
    mine = (each for each in auras(state) if each[0].id in selected)
    for number, (owner, name, aura) in enumerate(mine):
        if is_in_view(state.mat, owner, level):
            at = towards(owner.at, number * _LABELS_APART, owner.radius + aura.inches)
            text = tr("{name}, {inches}″", name=shortened(name, 24), inches=aura.inches)
            yield Label(at, (Tag(text, state.mat.side(owner.side).colour),))
