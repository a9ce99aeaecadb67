"""The inspector, which edits one selected thing or several."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QAbstractSpinBox, QFormLayout, QVBoxLayout, QWidget

from engine.mat import (
    TERRAIN_PRESETS,
    Counter,
    Figure,
    Mat,
    Piece,
    Stroke,
    Template,
    Thing,
    Token,
    Writing,
    Zone,
    unused_name,
)
from engine.mat.editing.grouping import as_one_group
from engine.mat.geometry.stair_heads import leads_nowhere, stair_heads
from engine.play import Edit, Refused, msg, storey_name
from myst_desktop.canvas.legend import preset_name
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.panels.conditions import ConditionsBox
from myst_desktop.panels.editors import MIXED, Editor
from myst_desktop.panels.forms import type_in
from myst_desktop.panels.page import Page
from myst_desktop.panels.place_and_size import PlaceAndSize
from myst_desktop.panels.properties import shared_properties, varieties
from myst_desktop.panels.property import Property
from myst_desktop.tools.options import presets
from myst_desktop.tools.selection_edits import ink_to_terrain
from myst_desktop.tools.token_tool import TOKEN_KINDS
from myst_desktop.widgets.basic import button, clear_layout, label, row
from myst_desktop.widgets.fold import Fold

_KINDS: dict[type[Thing], str] = {
    Stroke: noop("Ink"),
    Writing: noop("Text"),
    Piece: noop("Terrain"),
    Figure: noop("Figure"),
    Template: noop("Template"),
    Counter: noop("Counter"),
    Zone: noop("Deployment zone"),
}


class Inspector(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session, follows_selection=True)
        self._built_for: object = None
        self._editors: list[tuple[Property, Editor]] = []
        self._title = label(role="title")
        self._empty = label(
            tr("Select something on the mat to edit it. Shift+click or a band selects several."),
            "quiet",
            wrap=True,
        )
        self._leads = label(role="quiet", wrap=True)
        self._place = PlaceAndSize(session)
        self._form = QVBoxLayout()
        self._folded = QVBoxLayout(folded := QWidget())
        self._folded.setContentsMargins(0, 0, 0, 4)
        self._fold = Fold(tr("Size, looks and more"), lambda: folded)
        folded.setParent(self._fold)
        folded.hide()
        self._conditions = ConditionsBox(session)
        kinds = presets(session.ui.offered(TERRAIN_PRESETS), "wall", lambda _: None)
        convert = button(
            tr("Turn into terrain"), lambda: ink_to_terrain(session, kinds.currentData())
        )
        self._convert = row(kinds, convert)
        self._sheet = session.ui.sheet_editor(session)
        layout = QVBoxLayout(self)
        layout.addWidget(self._title)
        layout.addWidget(self._empty)
        layout.addWidget(self._leads)
        layout.addLayout(self._form)
        layout.addWidget(self._fold)
        layout.addWidget(self._place)
        for part in (self._convert, self._sheet, self._conditions):
            layout.addWidget(part)
        layout.addStretch()

    def start_typing(self, field: str) -> None:
        """The field "sheet" is the first number of a figure's sheet, and "unknown" its first ?."""
        for each, editor in self._editors:
            if each.field == field:
                type_in(editor.widget)
        numbers = (n for n in self._sheet.findChildren(QAbstractSpinBox) if n.isVisible())
        if field == "unknown":
            numbers = (n for n in numbers if n.text() == n.specialValueText())
        if field in ("sheet", "unknown") and (first := next(numbers, None)):
            type_in(first, showing=self._sheet)

    def refresh(self) -> None:
        session, things, mat = self._session, self._session.selected, self._session.mat
        followable = [
            (f.id, f.name) for f in mat.figures if isinstance(things and things[0], Template)
        ]
        key = (session.selection, varieties(things), mat.layers, mat.sides, mat.scale, followable)
        if (key, len(mat.storeys) > 1) != self._built_for:
            self._built_for = (key, len(mat.storeys) > 1)
            self._build(things)
        for each, editor in self._editors:
            values = {each.read(thing) for thing in things}
            with QSignalBlocker(editor.widget):
                editor.show(values.pop() if len(values) == 1 else MIXED)
        self._leads.setText(leads := _where_it_leads(mat, things))
        self._leads.setVisible(bool(leads))
        self._place.refresh()
        self._conditions.refresh()

    def _build(self, things: list[Thing]) -> None:
        kinds = {type(thing) for thing in things}
        several = tr("{count} things", count=len(things))
        title = _kind_name(things[0]) if len(things) == 1 else several
        whole = as_one_group(self._session.mat, things)
        self._title.setText(preset_name(whole.kind) if whole else title)
        self._title.setVisible(bool(things))
        self._empty.setVisible(not things)
        self._convert.setVisible(Stroke in kinds)
        self._conditions.setVisible(kinds == {Figure})
        shared = self._session.ui.shares_sheets
        self._sheet.setVisible(kinds == {Figure} and (shared or len(things) == 1))
        self._fold.setVisible(kinds == {Figure})
        # Hiding the field that has the keyboard would hand it to some other panel.
        focused = self.window().focusWidget()
        typing = next((p.title for p, e in self._editors if e.widget is focused), None)
        self._editors = []
        form, folded = _emptied(self._form), _emptied(self._folded)
        for each in shared_properties(self._session, things) if things else ():
            editor = each.editor(partial(self._commit, each, self._session.selection))
            editor.widget.setAccessibleName(each.title)
            place = folded if kinds == {Figure} and _is_seldom_wanted(each, things) else form
            place.addRow(label(each.title), editor.widget)
            self._editors.append((each, editor))
            if each.title == typing:
                editor.widget.setFocus()

    def _commit(self, changed: Property, ids: tuple[int, ...], value: Any) -> None:
        """For the things that the editor was made for, which may no longer be the selection."""
        mat = self._session.mat
        try:
            things = [changed.written(thing, value) for each in ids if (thing := mat.find(each))]
        except Refused as refusal:
            self._session.refuse(refusal)
            self.refresh()
            return
        if changed.field == "name" and len(things) > 1:
            things = _numbered(things, {f.name for f in mat.figures if f.id not in ids})
        self._session.do(Edit(tuple(things)))
        self.refresh()


def _emptied(holder: QVBoxLayout) -> QFormLayout:
    clear_layout(holder)
    form = QFormLayout()
    form.setVerticalSpacing(4)
    holder.addLayout(form)
    return form


def _is_seldom_wanted(row: Property, figures: list[Thing]) -> bool:
    """Such rows are folded away, so that a figure's sheet is in sight."""
    if row.field == "notes":
        return not any(map(row.read, figures))
    return row.field not in ("name", "side", "hidden")


def _kind_name(thing: Thing) -> str:
    if isinstance(thing, Zone) and thing.objective:
        return tr("Objective")
    return tr(TOKEN_KINDS[thing.kind][0] if isinstance(thing, Token) else _KINDS[type(thing)])


def _where_it_leads(mat: Mat, things: list[Thing]) -> str:
    if len(things) != 1 or not isinstance(stairs := things[0], Piece):
        return ""
    if (head := stair_heads(mat).get(stairs.id)) is not None:
        low, high = (storey_name(mat, z) for z in (stairs.bottom, head))
        return tr("Joins {low} and {high}.", low=low, high=high)
    return word(msg("piece.leads_nowhere")) if leads_nowhere(mat, stairs) else ""


def _numbered(things: list[Thing], taken: set[str]) -> list[Thing]:
    """Figures given one name number themselves."""
    numbered = []
    for thing in things:
        if isinstance(thing, Figure):
            thing = replace(thing, name=unused_name(thing.name, taken))
            taken.add(thing.name)
        numbered.append(thing)
    return numbered
