"""What the inspector can edit on terrain."""

from functools import partial

from msgspec.structs import replace

from engine.mat import (
    GOINGS,
    TERRAIN_PRESETS,
    Piece,
    raised,
)
from engine.mat.editing.stacking import up_to_the_ceiling
from myst_desktop.canvas.legend import preset_name
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels import piece_heights
from myst_desktop.panels.editors import (
    one_of,
    switch_editor,
    text_editor,
)
from myst_desktop.panels.property import Property, length_between, named_choice
from myst_desktop.widgets.basic import capitalised

_SIGHTS = {"blocks": noop("Blocks"), "screens": noop("Screens"), "open": noop("Open")}
_ACCESS = {"free": noop("Freely"), "climb": noop("By climbing"), "none": noop("Not at all")}
_DOORS = {"closed": noop("Shut"), "open": noop("Open")}


def mined() -> Property:
    return Property(tr("Mined"), "mined", switch_editor)


def of_piece(session: Session, piece: Piece) -> list[Property]:
    ui, alike = session.ui, (key for key, p in TERRAIN_PRESETS.items() if p.area == piece.area)
    held = (each.preset for each in session.mat.terrain)
    kinds = [(key, preset_name(key)) for key in ui.offered(alike, held=held)]
    listed = [
        Property(
            tr("Area") if piece.area else tr("Line"),
            "preset",
            one_of(kinds),
            partial(_as_preset, session),
        ),
        Property(tr("Name"), "name", text_editor),
        _going(session),
        *_heights(session, piece),
        Property(tr("Sight"), "sight", named_choice(_SIGHTS)),
    ]
    if ui.has_perils:
        hint = tr("Such as FIRE or GAS")
        keywords = Property(tr("Its keywords"), "danger_keywords", partial(text_editor, hint=hint))
        listed += [
            Property(tr("Access"), "access", named_choice(_ACCESS)),
            Property(tr("Dangerous"), "dangerous", switch_editor),
            *[keywords] * piece.dangerous,
            mined(),
            *[Property(tr("Trench"), "trench", switch_editor)] * piece.area,
        ]
    if piece.area:
        listed += [
            Property(tr("Ladder or ramp"), "ramp", switch_editor),
            Property(tr("Gap depth"), "depth", length_between(0, 100, session.unit, 1)),
        ]
    if piece.door is not None:
        listed += [
            Property(tr("Door"), "door", named_choice(_DOORS)),
            Property(tr("Secret"), "secret", switch_editor),
        ]
    return listed


def _going(session: Session) -> Property:
    """Goings that a game calls by one name are one choice."""
    name = session.ui.going_name
    first = {name(going): going for going in reversed(GOINGS)}
    choices = [(going, capitalised(name(going))) for going in GOINGS if going in first.values()]
    return Property(tr("Going"), "going", one_of(choices), shown=lambda going: first[name(going)])


def is_window(piece: Piece) -> bool:
    return piece.preset == "window" and not piece.area


def _heights(session: Session, piece: Piece) -> list[Property]:
    def underside(each: Piece, value: float) -> Piece:
        return piece_heights.with_underside(session.mat, each, value)

    def top(each: Piece, value: float) -> Piece:
        return piece_heights.with_top(session.mat, each, value)

    flat = len(session.mat.storeys) == 1
    within, anywhere = (length_between(low, 100, session.unit) for low in (0, -100))
    listed = [
        Property(tr("Height") if flat else tr("Top"), "height", within if flat else anywhere, top),
        Property(tr("Underside"), "bottom", anywhere, underside),
    ]
    if is_window(piece):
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
