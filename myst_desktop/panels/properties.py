"""What the inspector can edit on each kind of thing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QIcon, QPixmap

from engine.mat import (
    GOINGS,
    MAX_BASE_MM,
    MAX_MAT_SIDE,
    MAX_ROUNDS,
    TERRAIN_PRESETS,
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
    raised,
    template_origin,
)
from engine.mat.editing.grouping import as_one_group
from engine.mat.editing.stacking import shown_on, up_to_the_ceiling
from engine.play import msg
from myst_desktop.canvas.legend import preset_name
from myst_desktop.canvas.sprite_factory import unit_suffix
from myst_desktop.core.picture_files import choose_portrait
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.panels import piece_heights
from myst_desktop.panels.editors import (
    Make,
    choose_colour,
    notes_editor,
    number_editor,
    one_of,
    optional_editor,
    switch_editor,
    text_editor,
)
from myst_desktop.tools.options import PEN_NAMES, WIDTH_NAMES
from myst_desktop.tools.token_tool import TOKEN_KINDS
from myst_desktop.tools.turning import turned_facing
from myst_desktop.widgets.basic import capitalised, swatch

_SIGHTS = {"blocks": noop("Blocks"), "screens": noop("Screens"), "open": noop("Open")}
_ACCESS = {"free": noop("Freely"), "climb": noop("By climbing"), "none": noop("Not at all")}
_DOORS = {"closed": noop("Shut"), "open": noop("Open")}


@dataclass(frozen=True)
class Property:
    title: str
    field: str
    editor: Make
    write: Callable[[Any, Any], Thing] | None = None
    """For a change that touches more than its own field."""
    shown: Callable[[Any], Any] | None = None
    """For a value that people count in another way than it is stored."""

    def read(self, thing: Thing) -> Any:
        value = getattr(thing, self.field)
        return self.shown(value) if self.shown else value

    def written(self, thing: Thing, value: Any) -> Thing:
        return self.write(thing, value) if self.write else replace(thing, **{self.field: value})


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
            _is_window(thing),
            thing.dangerous,
            thing.group and thing.group.id,
        )
    return (type(thing), getattr(thing, "shape", None), getattr(thing, "kind", None))


def varieties(things: Iterable[Thing]) -> set[object]:
    return set(map(_variety, things))


def _named(names: Mapping[Any, str]) -> Make:
    return one_of((value, tr(name)) for value, name in names.items())


def _number(low: float, high: float, suffix: str = "", **more: Any) -> Make:
    return partial(number_editor, limits=(low, high), suffix=suffix, **more)


def _whole(title: str, field: str, low: int, high: int) -> Property:
    def write(thing: Thing, value: float) -> Thing:
        return replace(thing, **{field: round(value)})

    return Property(title, field, _number(low, high, decimals=0), write)


def _properties(session: Session, thing: Thing) -> list[Property]:
    pen = Property(tr("Pen"), "pen", _named(PEN_NAMES))
    text = Property(tr("Label"), "label", text_editor)
    side = Property(tr("Side"), "side", one_of((s.id, s.name) for s in session.mat.sides))
    angle = Property(tr("Angle"), "angle", _number(0, 360, "°", decimals=0, step=15))
    match thing:
        case Stroke():
            return [pen, Property(tr("Nib"), "width", _named(WIDTH_NAMES))]
        case Writing():
            size = Property(tr("Letter size"), "size", _number(0.1, 50, "″", step=0.1))
            return [Property(tr("Text"), "text", text_editor, _rewritten), pen, size, angle]
        case Piece():
            return _of_piece(session, thing, perils=session.ui.has_perils)
        case Figure():
            return [Property(tr("Name"), "name", text_editor), side, *_of_figure(session)]
        case Template():
            turns = [] if thing.shape == "circle" else [angle]
            return [text, pen, *_template_sizes(session, thing), *turns, *_of_template(session)]
        case Token():
            kinds = _named({kind: name for kind, (name, _) in TOKEN_KINDS.items()})
            face = [_whole(tr("Die shows"), "face", 0, 100)] if thing.kind == "die" else []
            if thing.kind == "note":
                return [text, Property(tr("Notes"), "text", notes_editor)]
            return [
                text,
                Property(tr("Kind"), "kind", kinds),
                pen,
                *face,
                *[_mined()] * session.ui.has_perils,
            ]
        case Counter():
            return [
                text,
                _whole(tr("Rounds"), "rounds", 1, MAX_ROUNDS),
                _whole(tr("Then lasts"), "then", 0, MAX_ROUNDS),
                Property(tr("Paused"), "paused", switch_editor),
            ]
        case Zone():
            return [text, side]
    return []


def _rewritten(writing: Writing, text: str) -> Writing:
    """Blank writing could never be picked again, so it keeps its words."""
    return replace(writing, text=text) if text.strip() else writing


def _mined() -> Property:
    return Property(tr("Mined"), "mined", switch_editor)


def _of_piece(session: Session, piece: Piece, *, perils: bool) -> list[Property]:
    kinds = [(key, preset_name(key)) for key, p in TERRAIN_PRESETS.items() if p.area == piece.area]
    goings = [(going, capitalised(word(msg(f"going.{going}")))) for going in GOINGS]
    listed = [
        Property(
            tr("Area") if piece.area else tr("Line"),
            "preset",
            one_of(kinds),
            partial(_as_preset, session),
        ),
        Property(tr("Name"), "name", text_editor),
        Property(tr("Going"), "going", one_of(goings)),
        *_heights(session, piece),
        Property(tr("Sight"), "sight", _named(_SIGHTS)),
        Property(tr("Access"), "access", _named(_ACCESS)),
        Property(tr("Dangerous"), "dangerous", switch_editor),
    ]
    if perils:
        hint = tr("Such as FIRE or GAS")
        keywords = Property(tr("Its keywords"), "danger_keywords", partial(text_editor, hint=hint))
        listed += [*[keywords] * piece.dangerous, _mined()]
    if piece.area:
        listed += [
            Property(tr("Trench"), "trench", switch_editor),
            Property(tr("Ladder or ramp"), "ramp", switch_editor),
            Property(tr("Gap depth"), "depth", _number(0, 100, "″")),
        ]
    if piece.door is not None:
        listed += [
            Property(tr("Door"), "door", _named(_DOORS)),
            Property(tr("Secret"), "secret", switch_editor),
        ]
    return listed


def _is_window(piece: Piece) -> bool:
    return piece.preset == "window" and not piece.area


def _heights(session: Session, piece: Piece) -> list[Property]:
    def underside(each: Piece, value: float) -> Piece:
        return piece_heights.with_underside(session.mat, each, value)

    def top(each: Piece, value: float) -> Piece:
        return piece_heights.with_top(session.mat, each, value)

    flat = len(session.mat.storeys) == 1
    inches, within = (
        _number(0 if flat else -100, 100, "″", step=0.25),
        _number(0, 100, "″", step=0.25),
    )
    listed = [
        Property(tr("Height") if flat else tr("Top"), "height", inches, top),
        Property(tr("Underside"), "bottom", _number(-100, 100, "″", step=0.25), underside),
    ]
    if _is_window(piece):
        listed += [
            Property(tr("Sill"), "sill", within, piece_heights.with_sill),
            Property(tr("Lintel"), "lintel", within, piece_heights.with_lintel),
        ]
    return listed


def _as_preset(session: Session, piece: Piece, preset: str) -> Piece:
    kept = {
        field: getattr(piece, field)
        for field in ("id", "layer", "points", "holes", "name", "mined", "group")
    }
    made = raised(replace(TERRAIN_PRESETS[preset], **kept), piece.z)
    return up_to_the_ceiling(session.mat, made)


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
        Property(tr("Base"), "base_mm", _number(10, MAX_BASE_MM, tr(" mm"), decimals=0)),
        Property(tr("Height"), "height", _number(0.1, 100, "″", step=0.25)),
        Property(
            tr("Facing"),
            "facing",
            _number(-45, 405, "°", decimals=0, step=15),
            faced,
            _from_the_top,
        ),
        Property(tr("Hidden"), "hidden", switch_editor),
        Property(tr("Notes"), "notes", notes_editor),
    ]


def _template_sizes(session: Session, template: Template) -> list[Property]:
    unit, per_cell = session.ui.unit(session.mat)
    length = _number(0.05, MAX_MAT_SIDE, unit_suffix(unit), step=per_cell / 2, factor=per_cell)
    opening = _number(1, 360, "°", decimals=0, step=5)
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
