"""Choosing each thing's sprite from the state."""

from msgspec.structs import replace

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
from engine.mat.model.figures import NAMED_CONDITIONS, OUT_OF_THE_FIGHT
from engine.play import State, msg, storey_name
from myst_desktop.canvas.sprites import (
    CONDITION_COLOUR,
    COUNTER_COLOUR,
    CounterSprite,
    FigureSprite,
    Sprite,
    TokenSprite,
    ZoneSprite,
)
from myst_desktop.canvas.template_sprite import TemplateSprite
from myst_desktop.core.game_ui import FigureStatus, GameUi
from myst_desktop.core.pictures import Pictures
from myst_desktop.i18n.wording import isolated, noop, number, tr, word
from myst_desktop.painting.colours import DARK, MUTED
from myst_desktop.painting.initials import initials_on
from myst_desktop.painting.marks import StateMark
from myst_desktop.widgets.basic import capitalised

_CONDITION_ICONS = {
    "higher_ground": "mountain",
    "stunned": "zap",
    "immobile": "anchor",
    "paralysed": "snowflake",
    "prone": "arrow-down-to-line",
    OUT_OF_THE_FIGHT: "x",
}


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
            case Zone() if thing.objective:
                return ZoneSprite(thing, MUTED, thing.label or tr("Objective"))
            case Zone():
                side = self.state.mat.side(thing.side)
                return ZoneSprite(thing, side.colour, thing.label or side.name)
        raise TypeError(type(thing).__name__)

    def figure(self, figure: Figure, stand_in: Figure | None = None) -> FigureSprite:
        """One on another storey is drawn as its `stand_in`, and always tells its height."""
        colour = self.state.mat.side(figure.side).colour
        portrait = self._pictures.portrait(figure.portrait) if figure.portrait else None
        status = figure_status(self.state, self._ui, figure, elsewhere=stand_in is not None)
        letters = initials_on(self.state.mat, figure)
        return FigureSprite(stand_in or figure, colour, status, letters, portrait)

    def template(self, template: Template, besides: int | None = None) -> TemplateSprite:
        """`besides` is a figure to leave out of those it catches."""
        mat, on_cells = self.state.mat, self.state.rules.on_cells
        caught = caught_figures(mat, template, on_cells=on_cells)
        size = self._ui.unit(mat).text(template.size)
        return TemplateSprite(
            template,
            template_origin(mat, template),
            template_shape(mat, template),
            mat.grid,
            tuple(covered_cells(mat, template)) if on_cells else (),
            template.label or (tr("Area") if template.shape == "drawn" else size),
            tuple(figure.name for figure in caught if figure.id != besides),
            tuple(map(_counter_text, mat.counters_on(template.id))),
        )


def figure_status(
    state: State, ui: GameUi, figure: Figure, *, elsewhere: bool = False
) -> FigureStatus:
    """The game's own marks, and among them those that any game has."""
    status = ui.status(state, figure)
    marks = [_condition_mark(each) for each in figure.conditions]
    marks += [
        StateMark(
            "octagon",
            ui.say(noop("Rounds left")),
            COUNTER_COLOUR,
            str(each.rounds),
            _counter_text(each),
        )
        for each in state.mat.counters_on(figure.id)
    ]
    if elsewhere:
        return replace(status, marks=(_height_mark(state.mat, ui, figure), *status.marks, *marks))
    if figure.z != state.mat.level_of(figure):
        marks.append(_height_mark(state.mat, ui, figure))
    if not marks:
        return status
    return replace(status, marks=tuple(sorted((*status.marks, *marks), key=lambda m: m.minor)))


def _height_mark(mat: Mat, ui: GameUi, figure: Figure) -> StateMark:
    unit = ui.unit(mat)
    height = f"↑{unit.text(figure.z)}"
    if len(mat.storeys) > 1:
        height = f"{word(storey_name(mat, figure.z))}, {unit.text(figure.z)}"
    name = ui.say(noop("Height in metres"))
    return StateMark("square", name, DARK, number(round(2 * figure.z * unit.per_cell) / 2), height)


def _condition_mark(condition: str) -> StateMark:
    if icon := _CONDITION_ICONS.get(condition):
        return StateMark(icon, capitalised(condition_name(condition)), CONDITION_COLOUR)
    return StateMark("disc", condition, CONDITION_COLOUR, condition[:1].upper() or "?", condition)


def _counter_text(counter: Counter) -> str:
    return f"{isolated(counter.label[:24])} {counter_rounds(counter)}".strip()
