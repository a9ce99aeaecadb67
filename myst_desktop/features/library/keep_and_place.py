"""From the mat to the library, and back."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from engine.files.importers import BringIn
from engine.files.importers.rosters.abilities import (
    given_ability,
    with_known_abilities,
    with_rules_of,
)
from engine.files.importers.rosters.editions import edition_clash
from engine.files.library import (
    Kept,
    Library,
    armed,
    decode_library,
    kept_from,
    weapons_on,
)
from engine.mat import Figure, Mat, Piece, Point, Template
from engine.mat.editing.grouping import as_one_group
from engine.play import Edit, Rules, name_of
from myst_desktop.core.file_problems import pasting
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.features.library.library_file import edit_library
from myst_desktop.features.library.location import own_library
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.workspace import Workspace
from myst_desktop.tools.picking import figure_at
from myst_desktop.tools.selection_edits import place_copies
from myst_desktop.widgets.basic import button, capitalised, label, named, row
from myst_desktop.widgets.dialogs import run_dialog


class _NameDialog(QDialog):
    def __init__(self, parent: QWidget, entry: Kept, library: Library) -> None:
        super().__init__(parent)
        self._entry, self._taken = entry, {each.key for each in library.entries}
        self.setWindowTitle(tr("Keep in the library"))
        self.setMinimumWidth(380)
        self._name = named(QLineEdit(entry.name), tr("Name in the library"))
        self._name.setMaxLength(200)
        self._name.selectAll()
        self._clash = label(role="warning", wrap=True)
        self._keep = button(tr("Keep"), self.accept, primary=True)
        self._keep.setDefault(True)
        layout = QVBoxLayout(self)
        for part in (label(tr("Name in the library")), self._name, self._clash):
            layout.addWidget(part)
        layout.addWidget(row(None, button(tr("Cancel"), self.reject), self._keep))
        self._name.textChanged.connect(self._check)
        self._check()

    def entry(self) -> Kept:
        return replace(self._entry, name=self._name.text().strip())

    def _check(self) -> None:
        clash = self.entry().key in self._taken
        self._clash.setText(tr("This replaces the entry of the same name.") if clash else "")
        self._keep.setEnabled(bool(self.entry().name))


def keep_selection(parent: QWidget, session: Session) -> None:
    library = own_library()
    entry = kept_from(session.state, _with_those_taken_off(session), _usual_name(session))
    dialog = _NameDialog(parent, entry, library)
    if not run_dialog(dialog):
        return
    entry, portraits = dialog.entry(), Pictures()
    for namesake in (each for each in library.entries if each.key == entry.key):
        entry = replace(entry, owned=namesake.owned, role=namesake.role)  # Redrawn, still owned.
    assert entry.mat is not None
    # An older scenario may hold whole photos.
    crop = partial(portraits.add_portraits, entry.mat, session.pictures.data)
    with suppress(Cancelled):
        entry = replace(entry, mat=patiently(tr("Saving…"), crop))
        if edit_library(parent, lambda old: old.having([entry], portraits.data)):
            session.notify(tr("{name} is in the library.", name=entry.name))


def _with_those_taken_off(session: Session) -> list[int]:
    """A side that is selected whole is kept whole: nobody can select what is not on the mat."""
    chosen, figures = set(session.selection), session.mat.figures
    sides = [each.side for each in figures if each.id in chosen]
    partly = {each.side for each in session.mat.figures_in_play() if each.id not in chosen}
    whole = set(sides) - partly if len(sides) > 1 else set()
    absent = (f.id for f in figures if not f.on_mat and f.side in whole and f.id not in chosen)
    return [*session.selection, *absent]


def _usual_name(session: Session) -> str:
    figures = [thing for thing in session.selected if isinstance(thing, Figure)]
    first = session.selected[0]
    if figures:
        return figures[0].name if len(figures) == 1 else session.mat.side(figures[0].side).name
    if isinstance(first, Piece):
        return capitalised(word(name_of(as_one_group(session.mat, session.selected) or first)))
    return first.label if isinstance(first, Template) else ""


def selected_weapons(session: Session) -> list[Kept]:
    figures = (thing for thing in session.selected if isinstance(thing, Figure))
    return [weapon for figure in figures for weapon in weapons_on(figure.sheet)]


def keep_weapons(parent: QWidget, session: Session) -> None:
    weapons = selected_weapons(session)
    if edit_library(parent, lambda library: library.having(weapons)):
        names = tuple(dict.fromkeys(weapon.name for weapon in weapons))
        session.notify(tr("Kept in the library: {names}.", names=names))


def take_dropped(workspace: Workspace, data: bytes, at: Point | None) -> None:
    """A drop beside the mat is a change of mind."""
    with pasting(workspace.session):
        library = decode_library(data)
        for entry in library.entries if at is not None else ():
            put_on_mat(workspace, library, entry, at)


def put_on_mat(workspace: Workspace, library: Library, entry: Kept, at: Point | None) -> None:
    """With no point, a warband goes to its zone, and anything else to the middle of the view."""
    session = workspace.session
    if entry.game not in ("", session.state.rules.key):
        session.notify(tr("{name} belongs to another game.", name=entry.name))
    elif entry.book is not None:
        session.notify(tr("Search the library to find a catalogue's units, weapons and abilities."))
    elif entry.mat is None:
        _give(workspace, entry, at)
    elif workspace.toolbox.context.can_draw():
        add = partial(session.pictures.add_portraits, entry.mat, library.pictures)
        try:
            kept = patiently(tr("Opening…"), add)
        except Cancelled:
            return
        before, known = session.mat, own_library().abilities()
        kept = kept.put(*(with_known_abilities(figure, known) for figure in kept.figures))
        if entry.kind == "warband" and len(list(kept.things())) == len(kept.figures):
            _bring_in_warband(session, kept, entry, at)
        else:
            middle, mat = workspace.view.shown().center(), session.mat
            x, y = (min(max(middle.x(), 0), mat.width), min(max(middle.y(), 0), mat.height))
            place_copies(session, _as_named(entry, kept), at or (x, y))
        if session.mat is not before and (warning := other_edition(entry, session.state.rules)):
            session.notify(warning)


def other_edition(entry: Kept, rules: Rules) -> str:
    """A warning, if the entry was kept from a scenario of another edition."""
    for clash in edition_clash(entry.edition, rules):
        return tr(
            "{name} is written for {roster}, but the scenario's edition is {scenario}.",
            name=entry.name,
            roster=clash.values["roster"],
            scenario=clash.values["scenario"],
        )
    return ""


def _as_named(entry: Kept, mat: Mat) -> Mat:
    """A character goes by the name that the GM gave it in the library."""
    if entry.kind != "character":
        return mat
    return mat.put(*(replace(figure, name=entry.name) for figure in mat.figures))


def _bring_in_warband(session: Session, warband: Mat, entry: Kept, at: Point | None) -> None:
    used = [side for side in warband.sides if any(f.side == side.id for f in warband.figures)]
    sides = (replace(used[0], name=entry.name),) if len(used) == 1 else tuple(used)
    before = len(session.mat.figures)
    warband = replace(warband, sides=sides)
    bring = BringIn(
        mat=warband, layer=session.layer, near=at, edition=entry.edition, level=session.level
    )
    if session.do(bring):
        session.select(figure.id for figure in session.mat.figures[before:])


def _give(workspace: Workspace, entry: Kept, at: Point | None) -> None:
    """A weapon or an ability."""
    session, rule = workspace.session, entry.rule
    under = session.selected if at is None else [figure_at(workspace.toolbox.context, at)]
    figures = [thing for thing in under if isinstance(thing, Figure)]
    arm = entry.sheet
    given = (given_ability(f, rule) if rule else with_rules_of(armed(f, arm), arm) for f in figures)
    if not figures:
        session.notify(tr("Drop it on a figure, or select the figures that get it."))
    elif session.do(Edit(tuple(given))):
        names = tuple(map(name_of, figures))
        session.notify(tr("{weapon} goes to {names}.", weapon=entry.name, names=names))
