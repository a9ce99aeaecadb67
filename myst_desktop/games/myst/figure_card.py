"""The selected figure: its round so far, and the actions that it is likely to take."""

from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from engine.mat import Figure
from engine.mat.geometry.sites import (
    site_of,
)
from engine.myst import sheet_of
from engine.myst.items import ATTACK_PM
from engine.myst.measure import site_name
from engine.myst.order.plans import declared, pm_unplanned, stance_of
from engine.myst.order.round_flow import declared_by_plans, is_declaring
from engine.myst.routes.step_costs import look, turn_to
from engine.myst.spells import offer
from engine.myst.state import myst
from engine.play import State
from myst_desktop.core.actions import ActionTable, fill_menu
from myst_desktop.core.session import Session
from myst_desktop.games.myst.actions import acting_figure, fallen_figure, myst_actions
from myst_desktop.games.myst.buttons import Buttons
from myst_desktop.games.myst.wound_marks import wound_marks
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import label, no_mnemonic, row, stretched

_MOST_BUTTONS = 6
_ORDERS = ("order:attack", "order:shoot", "order:guard", "order:flee")


class FigureCard(QWidget):
    """Every other action that the figure may take is in the menu beside its name."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = Buttons(session)
        self._shown: list[str] = []
        self.name = label(role="title", wrap=True)
        self.facts = label(wrap=True)
        self._more = QPushButton(tr("More"))
        self._more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._menu = QMenu(self._more)
        self._menu.aboutToShow.connect(self._offer_the_rest)
        self._more.setMenu(self._menu)
        self._rest = ActionTable((), self)
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(row(stretched(self.name), self._more))
        layout.addWidget(self.facts)
        layout.addLayout(self._grid)
        session.refereed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def _button(self, key: str) -> QPushButton:
        """Made when it is first wanted, since the card appears as a figure is picked up."""
        if key not in self._buttons:
            texts = {"act": tr("Check or spell"), "leave": tr("Rule it free")}
            made = self._buttons.add(key, texts.get(key, ""))
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            made.clicked.connect(self._refresh)
            made.setParent(self)
            made.hide()
        return self._buttons[key]

    def _refresh(self) -> None:
        state, figure = self._session.state, self._session.selected_figure
        if figure is None:
            self.name.setText(tr("{count} selected", count=len(self._session.selection)))
            self.facts.hide()
            self._show_buttons(_ORDERS)
            return
        if fallen_figure(self._session):
            self._show_fallen(figure)
            return
        place = site_name(state.mat, site_of(state.mat, figure))
        self.name.setText(tr("{name}, {place}", name=figure.name, place=place))
        self.facts.setText("\n".join(_facts(state, figure)))
        self.facts.setVisible(bool(self.facts.text()))
        self._button("engage").setText(tr("Engage: {pm} PM", pm=ATTACK_PM))
        self._button("shoot").setText(tr("Shoot: {pm} PM", pm=ATTACK_PM))
        spells = sheet_of(figure).spells
        only = word(offer(state.mat, figure, spells[0])) if len(spells) == 1 else ""
        self._button("cast").setText(no_mnemonic(only) or tr("Cast a spell"))
        self._show_buttons(_likely(state, figure))

    def _show_buttons(self, keys: Iterable[str]) -> None:
        shown = [key for key in keys if self._buttons.is_enabled(key)][:_MOST_BUTTONS]
        made = [self._button(key) for key in shown]
        self._buttons.refresh()
        if shown == self._shown:
            return
        for key in self._shown:
            self._grid.removeWidget(self._buttons[key])
            self._buttons[key].hide()
        for number, each in enumerate(made):
            self._grid.addWidget(each, *divmod(number, 2))
            self.setTabOrder(made[number - 1] if number else self._more, each)
            each.show()
        self._shown = shown

    def _show_fallen(self, figure: Figure) -> None:
        out, off = self._button("out"), self._button("off")
        for made in (out, off):
            made.setCheckable(False)
        out.setText(tr("Back in the fight") if figure.is_out else tr("Out of the fight"))
        off.setText(tr("Take off the mat") if figure.on_mat else tr("Put back on the mat"))
        where = (
            tr("Out of the fight. Drag it to carry it.") if figure.on_mat else tr("Off the mat.")
        )
        self.name.setText(figure.name)
        self.facts.setText("\n".join((where, *_wounds(figure))))
        self.facts.show()
        self._show_buttons(("out", "off"))

    def _offer_the_rest(self) -> None:
        figure = acting_figure(self._session)
        priced = _priced(self._session.state, figure) if figure else {}
        rest = [
            replace(action, text=priced.get(key, action.text), shortcuts=())
            for key, action in myst_actions(self._session).items()
            if action.on_selection and key.removeprefix("myst.") not in self._shown
        ]
        for stale in (self._rest, *self._menu.findChildren(QMenu)):
            stale.deleteLater()
        self._menu.clear()
        self._rest = ActionTable(rest, self)
        fill_menu(self._menu, [each for each in self._rest if each[1].isEnabled()])


def _likely(state: State, figure: Figure) -> list[str]:
    rules = myst(state)
    status, left = rules.status(figure.id), rules.pm_left(figure)
    fighting = bool(rules.opponents(figure.id))
    attacks = not (fighting or status.sprinted) and left >= ATTACK_PM
    busy = status.sprinted or status.acted or status.acted_free
    applies = {
        "fight": fighting,
        "leave": fighting,
        "engage": attacks,
        "shoot": attacks and sheet_of(figure).may_have_a_ranged_weapon,
        "cast": not status.sprinted,
        "act": True,
        "sprint": left and not (fighting or busy or rules.exploring),
        "clear_plan": status.plan,
        "wound": True,
    }
    return [key for key, does in applies.items() if does]


def _priced(state: State, figure: Figure) -> dict[str, str]:
    rules, grid = myst(state), state.mat.grid
    stance = stance_of(state.mat, rules, figure).after(rules.status(figure.id).plan)
    turn = turn_to(grid, stance, stance.facing + 1).pm
    return {
        "myst.left": tr("Turn left: {pm} PM", pm=turn),
        "myst.right": tr("Turn right: {pm} PM", pm=turn),
        "myst.look": tr("Look about: {pm} PM", pm=look(grid, stance, "both_ways").pm),
        "myst.circle": tr("Full circle: {pm} PM", pm=look(grid, stance, "full_circle").pm),
    }


def _facts(state: State, figure: Figure) -> list[str]:
    rules = myst(state)
    status, left = rules.status(figure.id), rules.pm_left(figure)
    if rules.exploring:
        return _wounds(figure)
    facts = [
        tr(
            "{left} of {pm} PM left. Diagonals: {count}, so the next costs {next}.",
            left=left,
            pm=status.pm + status.lead,
            count=status.diagonals,
            next=1 + status.diagonals % 2,
        )
        if state.mat.grid_kind == "square" and left
        else tr("{left} of {pm} PM left.", left=left, pm=status.pm + status.lead)
    ]
    declaration = myst(declared_by_plans(state) if is_declaring(state) else state).declaration(
        figure.id
    )
    if declaration and left and (status.plan or rules.ticking or declaration.intent != "none"):
        free = pm_unplanned(rules, figure)
        facts.append(tr("Declared {what}; {pm} PM unplanned.", what=declared(declaration), pm=free))
    for melee in rules.melees:
        if figure.id in melee.pair:
            other = state.mat.figure(melee.other(figure.id)).name
            holder = state.mat.figure(melee.priority).name if melee.priority else tr("nobody")
            facts.append(tr("In melee with {other}. Priority: {name}.", other=other, name=holder))
    return [*facts, *_wounds(figure)]


def _wounds(figure: Figure) -> list[str]:
    return [mark.text for mark in wound_marks(figure)]
