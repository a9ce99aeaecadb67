"""What the inspector can edit on each kind of thing."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter

from msgspec.structs import replace
from PySide6.QtGui import QIcon, QPixmap

from engine.mat import (
    MAX_BASE_MM,
    MAX_MAT_SIDE,
    MAX_ROUNDS,
    Counter,
    Figure,
    Layer,
    Piece,
    Stroke,
    Template,
    Thing,
    Token,
    Writing,
    Zone,
    template_origin,
)
from engine.mat.editing.grouping import as_one_group
from engine.mat.editing.stacking import shown_on
from engine.mat.model.figures import BASE_MM_A_CELL
from engine.play import msg
from myst_desktop.core.picture_files import choose_portrait
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.panels.editors import (
    choose_colour,
    notes_editor,
    one_of,
    optional_editor,
    switch_editor,
    text_editor,
)
from myst_desktop.panels.objective_properties import is_objective, objective_properties
from myst_desktop.panels.piece_properties import is_window, mined, of_piece
from myst_desktop.panels.property import Property, length_between, named_choice, number_between
from myst_desktop.tools.options import PEN_NAMES, WIDTH_NAMES, figure_sizes
from myst_desktop.tools.token_tool import TOKEN_KINDS
from myst_desktop.tools.turning import turned_facing
from myst_desktop.widgets.basic import swatch


def layer_name(layer: Layer) -> str:
    return layer.name or word(msg("layer.numbered", number=layer.id))


def shared_properties(session: Session, things: Sequence[Thing]) -> list[Property]:
    """Those that every one of the things has."""
    samples = {_variety(thing): thing for thing in things}.values()
    lists = [_properties(session, thing) for thing in samples]
    names = [{(each.title, each.field) for each in listed} for listed in lists]
    shared = [p for p in lists[0] if all((p.title, p.field) in others for others in names)]
    if as_one_group(session.mat, things):
        shared = [Property(tr("Name"), "group", text_editor, _in_group_named, attrgetter("name"))]
    if session.ui.has_objectives:
        shared += objective_properties(session, things)
    layers = [(layer.id, layer_name(layer)) for layer in reversed(session.mat.layers)]
    return [*shared, Property(tr("Layer"), "layer", one_of(layers))]


def _in_group_named(piece: Piece, name: str) -> Piece:
    return replace(piece, group=piece.group and replace(piece.group, name=name))


def _variety(thing: Thing) -> object:
    """Things of one variety have the same properties."""
    if isinstance(thing, Piece):
        return (
            Piece,
            thing.area,
            thing.door is None,
            is_window(thing),
            thing.dangerous,
            thing.group and thing.group.id,
        )
    return (type(thing), getattr(thing, "shape", None), getattr(thing, "kind", None))


def varieties(things: Iterable[Thing]) -> set[object]:
    return {(_variety(thing), is_objective(thing)) for thing in things}


def _whole(title: str, field: str, low: int, high: int) -> Property:
    def write(thing: Thing, value: float) -> Thing:
        return replace(thing, **{field: round(value)})

    return Property(title, field, number_between(low, high, decimals=0), write)


def _properties(session: Session, thing: Thing) -> list[Property]:
    pen = Property(tr("Pen"), "pen", named_choice(PEN_NAMES))
    text = Property(tr("Label"), "label", text_editor)
    side = Property(tr("Side"), "side", one_of((s.id, s.name) for s in session.mat.sides))
    angle = Property(tr("Angle"), "angle", number_between(0, 360, "°", decimals=0, step=15))
    match thing:
        case Stroke():
            return [pen, Property(tr("Nib"), "width", named_choice(WIDTH_NAMES))]
        case Writing():
            size = Property(tr("Letter size"), "size", length_between(0.1, 50, session.unit, 0.1))
            return [Property(tr("Text"), "text", text_editor, _rewritten), pen, size, angle]
        case Piece():
            return of_piece(session, thing)
        case Figure():
            return [Property(tr("Name"), "name", text_editor), side, *_of_figure(session)]
        case Template():
            turns = [] if thing.shape == "circle" else [angle]
            return [text, pen, *_template_sizes(session, thing), *turns, *_of_template(session)]
        case Token():
            kinds = named_choice({kind: name for kind, (name, _) in TOKEN_KINDS.items()})
            face = [_whole(tr("Die shows"), "face", 0, 100)] if thing.kind == "die" else []
            if thing.kind == "note":
                return [text, Property(tr("Notes"), "text", notes_editor)]
            return [
                text,
                Property(tr("Kind"), "kind", kinds),
                pen,
                *face,
                *[mined()] * session.ui.has_perils,
            ]
        case Counter():
            return [
                text,
                _whole(session.ui.say(noop("Rounds")), "rounds", 1, MAX_ROUNDS),
                _whole(tr("Then lasts"), "then", 0, MAX_ROUNDS),
                Property(tr("Paused"), "paused", switch_editor),
                Property(tr("GM only"), "secret", switch_editor),
            ]
        case Zone():
            return [text] if thing.objective else [text, side]
    return []


def _rewritten(writing: Writing, text: str) -> Writing:
    """Blank writing could never be picked again, so it keeps its words."""
    return replace(writing, text=text) if text.strip() else writing


def _from_the_top(facing: float) -> float:
    return (facing + 90) % 360


def _of_figure(session: Session) -> list[Property]:
    def portrait(name: str) -> QIcon:
        return QIcon(QPixmap.fromImage(session.pictures.portrait(name)))

    def faced(figure: Figure, from_the_top: float) -> Figure:
        degrees = figure.facing + from_the_top - _from_the_top(figure.facing)
        facing = turned_facing(session.state, degrees, 0)
        if facing == figure.facing and degrees != figure.facing:
            facing = turned_facing(session.state, facing, 1 if degrees > facing else -1)
        return replace(figure, facing=facing)

    colours = partial(
        optional_editor, choose=choose_colour, present=swatch, absent=tr("The side's")
    )
    pictures = partial(
        optional_editor,
        choose=lambda: choose_portrait(session),
        present=portrait,
        absent=tr("Choose…"),
    )
    return [
        Property(tr("Colour"), "colour", colours),
        Property(tr("Portrait"), "portrait", pictures),
        _base(session),
        Property(tr("Height"), "height", length_between(0.1, 100, session.unit)),
        Property(
            tr("Facing"),
            "facing",
            number_between(-45, 405, "°", decimals=0, step=15),
            faced,
            _from_the_top,
        ),
        Property(tr("Hidden"), "hidden", switch_editor),
        Property(tr("Notes"), "notes", notes_editor),
    ]


def _base(session: Session) -> Property:
    if not session.state.rules.on_cells:
        return Property(
            tr("Base"), "base_mm", number_between(10, MAX_BASE_MM, tr(" mm"), decimals=0)
        )
    sizes = one_of(figure_sizes(MAX_BASE_MM))
    return Property(tr("Size ## of a figure"), "base_mm", sizes, shown=_whole_cells)


def _whole_cells(base_mm: float) -> float:
    return max(1, base_mm // BASE_MM_A_CELL) * BASE_MM_A_CELL


def _template_sizes(session: Session, template: Template) -> list[Property]:
    length = length_between(0.05, MAX_MAT_SIDE, session.unit, 0.5)
    opening = number_between(1, 360, "°", decimals=0, step=5)
    size = Property(tr("Radius") if template.shape == "circle" else tr("Length"), "size", length)
    return {
        "circle": [size],
        "cone": [size, Property(tr("Opening"), "width", opening)],
        "drawn": [],
    }.get(template.shape, [size, Property(tr("Width"), "width", length)])


def _of_template(session: Session) -> list[Property]:
    def following(template: Template, figure: int | None) -> Template:
        return replace(
            template,
            origin=template_origin(session.mat, template),
            follows=figure,
            z=shown_on(session.mat, template),
        )

    figures = [(None, tr("Nobody")), *((f.id, f.name) for f in session.mat.figures)]
    return [
        Property(tr("Follows"), "follows", one_of(figures), following),
        Property(tr("Walls stop it"), "stopped_by_walls", switch_editor),
    ]
