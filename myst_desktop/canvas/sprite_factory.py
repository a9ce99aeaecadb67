"""Choosing each thing's sprite from the state."""

from engine.mat import (
    Counter,
    Figure,
    Mat,
    Template,
    Thing,
    Token,
    Zone,
    caught_figures,
    covered_cells,
    template_origin,
    template_shape,
)
from engine.mat.model.figures import NAMED_CONDITIONS
from engine.play import State, msg
from myst_desktop.canvas.sprites import (
    CONDITION_COLOUR,
    COUNTER_COLOUR,
    Badge,
    CounterSprite,
    FigureSprite,
    Sprite,
    TokenSprite,
    ZoneSprite,
)
from myst_desktop.canvas.template_sprite import TemplateSprite
from myst_desktop.core.game_ui import GameUi
from myst_desktop.core.pictures import Pictures
from myst_desktop.i18n.wording import isolated, tr, word
from myst_desktop.painting.colours import DARK


def condition_name(condition: str) -> str:
    return word(msg(f"condition.{condition}")) if condition in NAMED_CONDITIONS else condition


def counter_rounds(counter: Counter) -> str:
    """Such as "3", "2→5" for a casting time and its duration, or "(3)" while paused."""
    rounds = f"{counter.rounds}→{counter.then}" if counter.then else str(counter.rounds)
    return f"({rounds})" if counter.paused else rounds


def is_shown(mat: Mat, thing: Thing) -> bool:
    """Whether it has a place of its own on the mat, on a visible layer."""
    if isinstance(thing, Figure) and not thing.on_mat:
        return False
    if isinstance(thing, Counter) and thing.on is not None:
        return False
    if isinstance(thing, Template) and (followed := mat.find(thing.follows)):
        return is_shown(mat, followed) and mat.layer(thing.layer).visible
    return mat.layer(thing.layer).visible


class SpriteFactory:
    def __init__(self, state: State, ui: GameUi, pictures: Pictures) -> None:
        self.state, self._ui, self._pictures = state, ui, pictures

    def sprite(self, thing: Thing) -> Sprite:
        match thing:
            case Figure():
                return self.figure(thing)
            case Template():
                return self.template(thing)
            case Token():
                return TokenSprite(thing)
            case Counter():
                return CounterSprite(thing)
            case Zone():
                side = self.state.mat.side(thing.side)
                return ZoneSprite(thing, side.colour, thing.label or side.name)
        raise TypeError(type(thing).__name__)

    def figure(self, figure: Figure) -> FigureSprite:
        mat, status = self.state.mat, self._ui.status(self.state, figure)
        timed = {counter.condition for counter in mat.counters_on(figure.id)}
        conditions = [condition_name(each) for each in figure.conditions if each not in timed]
        badges = [Badge(text, text if len(text) <= 5 else text[:4], DARK) for text in status.badges]
        badges += [Badge(name, name[:3], CONDITION_COLOUR) for name in conditions]
        badges += self._counters(figure)
        if figure.z:
            height = tr("↑{inches}″", inches=figure.z)
            badges.append(Badge(height, height, DARK))
        portrait = self._pictures.portrait(figure.portrait) if figure.portrait else None
        return FigureSprite(figure, mat.side(figure.side).colour, status, tuple(badges), portrait)

    def template(self, template: Template, besides: int | None = None) -> TemplateSprite:
        """`besides` is a figure to leave out of those it catches."""
        mat, on_cells = self.state.mat, self.state.rules.on_cells
        caught = caught_figures(mat, template, on_cells=on_cells)
        unit, per_cell = self._ui.unit(mat)
        size = tr("{size}{unit}", size=template.size * per_cell, unit=unit_suffix(unit))
        return TemplateSprite(
            template,
            template_origin(mat, template),
            template_shape(mat, template),
            mat.grid,
            tuple(covered_cells(mat, template)) if on_cells else (),
            template.label or (tr("Area") if template.shape == "drawn" else size),
            tuple(figure.name for figure in caught if figure.id != besides),
            tuple(self._counters(template)),
        )

    def _counters(self, host: Thing) -> list[Badge]:
        badges = []
        for counter in self.state.mat.counters_on(host.id):
            rounds = counter_rounds(counter)
            colour = COUNTER_COLOUR if counter.condition is None else CONDITION_COLOUR
            badges.append(Badge(f"{isolated(counter.label[:24])} {rounds}".strip(), rounds, colour))
        return badges


def unit_suffix(unit: str) -> str:
    """Letters stand apart from their number, and an inch mark does not."""
    return f" {unit}" if unit[:1].isalpha() else unit
