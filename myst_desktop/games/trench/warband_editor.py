"""The warbands: adding, copying and removing models, and editing the selected one."""

from functools import partial

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from engine.files.importers.rosters.tally import total_cost
from engine.mat import MAX_BASE_MM, NEW, Figure, unused_name
from engine.play import Edit
from engine.trench.routes.standing import is_in_a_gap, nearest_room
from engine.trench.state import rules_of
from engine.trench.turn.deployment import zone_of
from myst_desktop.core.session import Session
from myst_desktop.games.trench.profile_editor import ProfileEditor
from myst_desktop.games.trench.roster import Roster
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import line, number_editor, one_of
from myst_desktop.panels.forms import Form
from myst_desktop.widgets.basic import button, label, no_mnemonic, row, scrolling
from myst_desktop.widgets.fields import finish_typing

_MOST_BUTTONS = 4


class WarbandEditor(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._model: Form[Figure] = Form(lambda model: session.do(Edit((model,))))
        self._model.add("name", tr("Name"), line(""))
        self._model.add("side", tr("Side"), one_of((s.id, s.name) for s in session.mat.sides))
        base = partial(number_editor, limits=(1, MAX_BASE_MM), suffix=tr(" mm"), decimals=0)
        self._model.add("base_mm", tr("Base"), base)
        self._copy, self._remove = (
            button(tr("Copy"), self._duplicate),
            button(tr("Remove"), self._delete),
        )

        left = QVBoxLayout()
        left.addWidget(Roster(session, tr("All models")), 1)
        self._totals = label(role="quiet", wrap=True)
        left.addWidget(self._totals)
        for adding in self._add_buttons():
            left.addWidget(adding)
        left.addWidget(row(self._copy, self._remove))
        self._sheet = QWidget()
        right = QVBoxLayout(self._sheet)
        right.setContentsMargins(8, 0, 8, 0)
        right.addWidget(self._model)
        right.addWidget(ProfileEditor(session))
        right.addStretch()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.addLayout(left, 2)
        layout.addWidget(scrolling(self._sheet), 3)
        session.changed.connect(self._sync)
        session.selection_changed.connect(self._sync)
        self._sync()

    def _add_buttons(self) -> list[QPushButton]:
        """One for each side, or one with a menu where so many would not fit."""
        sides, metrics = self._session.mat.sides, self.fontMetrics()
        names = [metrics.elidedText(s.name, Qt.TextElideMode.ElideRight, 150) for s in sides]
        adds = [(name, partial(self._add, s.id)) for name, s in zip(names, sides, strict=True)]
        if len(adds) <= _MOST_BUTTONS:
            return [button(tr("Add a model to {side}", side=name), add) for name, add in adds]
        made = QPushButton(tr("Add a model"))
        made.setAutoDefault(False)
        made.setMenu(menu := QMenu(made))
        for name, add in adds:
            menu.addAction(no_mnemonic(name), add)
        return [made]

    def _sync(self) -> None:
        model, mat = self._session.selected_figure, self._session.mat
        costs = ((s.name, total_cost(f for f in mat.figures if f.side == s.id)) for s in mat.sides)
        totals = [tr("{side}: {cost}", side=name, cost=cost) for name, cost in costs if cost]
        self._totals.setText("\n".join(totals))
        self._totals.setVisible(bool(totals))
        self._sheet.setHidden(model is None)
        for each in (self._copy, self._remove):
            each.setEnabled(model is not None)
        if model is not None:
            self._model.show_value(model)

    def _add(self, side: int) -> None:
        finish_typing()
        mat = self._session.mat
        middle = shapely.get_coordinates(zone_of(mat, side).representative_point()).tolist()
        x, y = middle[0] if middle else (mat.width / 2, mat.height / 2)
        self._place(Figure(name=tr("Model"), side=side, at=(x, y), layer=self._session.layer))

    def _duplicate(self) -> None:
        finish_typing()
        if (model := self._session.selected_figure) is not None:
            self._place(replace(model, id=NEW))

    def _place(self, model: Figure) -> None:
        session, mat = self._session, self._session.mat
        model = nearest_room(mat, model, 12, lambda there: not is_in_a_gap(mat, there)) or model
        name = unused_name(model.name, (figure.name for figure in mat.figures))
        on_mat = rules_of(session.state).phase != "deployment"
        if session.do(Edit((replace(model, name=name, on_mat=on_mat),))):
            session.select([mat.next_id])

    def _delete(self) -> None:
        self._session.do(Edit(remove=self._session.selection))
        self._session.select(figure.id for figure in self._session.mat.figures[-1:])
