"""The Edit menu's work on the selection."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtGui import QGuiApplication

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.mat import (
    Mat,
    Piece,
    Point,
    Stroke,
    Thing,
    Transform,
    Writing,
    cutting,
    terrain_from_ink,
)
from engine.mat.derived import derived
from engine.mat.editing.grouping import grouped, ungrouped, whole_groups, with_their_groups
from engine.mat.editing.stacking import rise_to, up_to_the_ceiling
from engine.play import Edit, Game, Paste, Rules, State
from myst_desktop.canvas.extents import bounds_around
from myst_desktop.canvas.ink import writing_outline
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.core.file_problems import pasting
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.i18n.wording import tr
from myst_desktop.tools.picking import those_in_view

CLIPBOARD_TYPE = "application/x-mystmat"


def select_all(session: Session) -> None:
    mat = session.mat
    free = (t for t in those_in_view(session, mat.things()) if not mat.layer(t.layer).locked)
    session.select(with_their_groups(mat, (thing.id for thing in free)))


def delete(session: Session) -> None:
    locked = {layer.id for layer in session.mat.layers if layer.locked}
    free = [thing.id for thing in session.selected if thing.layer not in locked]
    if len(free) < len(session.selection):
        session.notify(tr("Things on a locked layer stay."))
    session.do(Edit(remove=tuple(free)))


def copy(session: Session) -> bool:
    """The clipboard gets a small scenario, so that portraits travel between windows too.

    False if it was cancelled.
    """
    rules = session.state.rules
    edition = {"edition": getattr(rules, "edition", None)} if session.ui.editions() else {}

    def encoded() -> bytes:
        mat = cutting(session.mat, session.selection)
        kept = type(rules)(**edition).copied_from(rules, {each.id: each for each in mat.figures})
        state = State(mat=mat, rules=kept)
        return encode_scenario(Scenario(Game(state=state), session.pictures.data))

    try:
        packed = patiently(tr("Working it out…"), encoded)
    except Cancelled:
        return False
    data = QMimeData()
    data.setData(CLIPBOARD_TYPE, QByteArray(packed))
    QGuiApplication.clipboard().setMimeData(data)
    return True


def cut(session: Session) -> None:
    if copy(session):
        delete(session)


def paste_things(session: Session, packed: bytes, at: Point | None) -> None:
    def unpacked() -> State:
        scenario = decode_scenario(packed)
        state = scenario.game.state
        mat = session.pictures.add_portraits(state.mat, scenario.pictures)
        if state.rules.key == session.state.rules.key:
            return replace(state, mat=mat)
        return replace(state, mat=mat.put(*(replace(each, sheet=None) for each in mat.figures)))

    with pasting(session):
        copied, before = patiently(tr("Pasting…"), unpacked), session.mat
        place_copies(session, copied.mat, at, copied.rules)
        if session.mat is not before and any(each.sheet for each in copied.mat.figures):
            _warn_of_edition(session, copied.rules)


def _warn_of_edition(session: Session, copied: Rules) -> None:
    from engine.files.importers.rosters.editions import edition_clash

    for clash in edition_clash(getattr(copied, "edition", None), session.state.rules):
        session.notify(
            tr(
                "What was pasted is written for {roster}, but the scenario's edition is "
                "{scenario}.",
                roster=clash.values["roster"],
                scenario=clash.values["scenario"],
            )
        )


def duplicate(session: Session) -> None:
    words = [each for each in session.selected if isinstance(each, Writing)]
    _place(
        session, partial(cutting, session.mat, session.selection), words, None, session.state.rules
    )


def place_copies(
    session: Session, source: Mat, at: Point | None, rules: Rules | None = None
) -> None:
    """All that is on `source`, centred on `at` or beside where it was, and then selected."""
    if any(source.shelves()):
        _place(session, lambda: source, source.writings, at, rules)


def _place(
    session: Session,
    source: Callable[[], Mat],
    words: Iterable[Writing],
    at: Point | None,
    rules: Rules | None,
) -> None:
    # Fonts keep to the interface thread, so the words among them are measured first.
    boxes: dict[int, Thing] = {each.id: Stroke(paths=(writing_outline(each),)) for each in words}
    first = session.game.state.mat.next_id
    if session.do_made(lambda: replace(_pasting(session, source(), boxes, at), source=rules)):
        mat = session.mat
        made = mat.find_all(range(first, mat.next_id))
        session.select(each.id for each in made if is_shown(mat, each))


def _pasting(session: Session, source: Mat, boxes: dict[int, Thing], at: Point | None) -> Paste:
    things, grid = tuple(source.things()), session.mat.grid
    shown = [thing for thing in things if is_shown(source, thing)] or things
    left, top, right, bottom = bounds_around(source, (boxes.get(t.id, t) for t in shown))
    middle = ((left + right) / 2, (top + bottom) / 2)
    beside = max(1.0, right - left + 0.1) if source.figures and len(shown) == 1 else 1.0
    to = at or (middle[0] + beside, middle[1] + (0 if source.figures else 1))
    how = Transform.between(middle, to)
    if session.mat.grid_kind != "none":
        how = Transform.by_whole_cells(grid, middle, to)
    return Paste(things, session.layer, how.shift, rise_to(source, shown, session.level))


def can_group(session: Session) -> bool:
    pieces = _terrain_selected(session)
    return len(pieces) > 1 and list(map(len, whole_groups(session.mat, pieces))) != [len(pieces)]


def group(session: Session) -> None:
    if session.do(Edit(tuple(grouped(_terrain_selected(session))))):
        session.notify(tr("Grouped. It now moves as one piece."))


def can_ungroup(session: Session) -> bool:
    return any(piece.group for piece in _terrain_selected(session))


def ungroup(session: Session) -> None:
    """A part that is selected by itself leaves its group, and the others stay together."""
    if session.do(Edit(tuple(ungrouped(_terrain_selected(session))))):
        session.notify(tr("Ungrouped."))


def _terrain_selected(session: Session) -> list[Piece]:
    return _terrain_among(session.mat, session.selection)


@derived
def _terrain_among(mat: Mat, ids: tuple[int, ...]) -> list[Piece]:
    things = mat.find_all(ids)
    return [t for t in things if isinstance(t, Piece) and not mat.layer(t.layer).locked]


def ink_to_terrain(session: Session, preset: str) -> None:
    strokes = [thing for thing in session.selected if isinstance(thing, Stroke)]
    made = {stroke.id: terrain_from_ink(stroke, preset) for stroke in strokes}
    pieces = tuple(up_to_the_ceiling(session.mat, p) for parts in made.values() for p in parts)
    if not all(made.values()):
        session.notify(tr("Ink that encloses nothing cannot become an area, and a dot no wall."))
    first = session.mat.next_id
    if pieces and session.do(Edit(pieces, tuple(each for each, parts in made.items() if parts))):
        session.select(range(first, session.mat.next_id))
