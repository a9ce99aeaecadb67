"""A figure's plan in words, and its menu, which declares an action that has no target yet."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from engine.mat import Figure
from engine.myst import MystRules, sheet_of
from engine.myst.items import Action, Item, Movement, Opening, Step
from engine.myst.order.commands import ClearPlan
from engine.myst.order.declarations import Declare
from engine.myst.order.order_roll import GoLate
from engine.myst.order.ordering import Declaration, Intent
from engine.myst.order.plans import declared, intent_name, pursuit
from engine.myst.order.round_flow import declared_by_plans
from engine.myst.standing_orders.commands import ORDERS
from engine.myst.standing_orders.proposals import awaits_a_plan
from engine.myst.state import myst
from engine.play import Command, State
from myst_desktop.core.session import Session
from myst_desktop.games.myst.timeline import item_text
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import named, no_mnemonic
from myst_desktop.widgets.user_text import tooltip

_ARROW = 16


def plan_text(state: State, figure: Figure) -> str:
    """The declaration that its plan makes, such as "to F7, shoots Orc"."""
    rules = myst(state)
    plan, declaration = rules.status(figure.id).plan, rules.declaration(figure.id)
    if declaration is None:
        return ""
    if awaits_a_plan(state, figure):
        return word(ORDERS[rules.standing_orders[figure.id].kind])
    if not plan:
        return tr("no plan yet") if declaration.intent == "none" else word(declared(declaration))
    parts = [word(intent_name(declaration))] if declaration.intent == "sprint" else []
    for moving, group in groupby(plan, lambda item: isinstance(item, Movement)):
        items = list(group)
        steps = [item for item in items if isinstance(item, Step)]
        parts += [tr("door")] if any(isinstance(item, Opening) for item in items) else []
        if not (moving and pursuit(plan)):
            last = item_text(state, (steps or items)[-1])
            parts.append(tr("to {place}", place=last) if steps else last)
    if declaration.intent not in ("none", "sprint") and not _acts(plan):
        parts.append(word(intent_name(declaration)))
    return ", ".join(parts)


def _acts(plan: Sequence[Item]) -> bool:
    return any(isinstance(item, Action) for item in plan)


def _actions(rules: MystRules, figure: Figure) -> Iterator[tuple[Intent, str, str]]:
    """Each one that it could declare: the intent, the weapon's or deed's name, and the words."""
    sheet = sheet_of(figure)
    yield "none", "", tr("No action")
    for name in (weapon.name for weapon in sheet.arms(ranged=False)):
        yield "engage", name, tr("Engage: {weapon}", weapon=name) if name else tr("Engage")
    for name in (weapon.name for weapon in sheet.arms(ranged=True)):
        yield "shoot", name, tr("Shoot: {weapon}", weapon=name) if name else tr("Shoot ## a bow")
    yield "sprint", "", tr("Sprint")
    for name, deed in {each.name: each for each in (*rules.deeds, *sheet.spells)}.items():
        yield "deed", name, word(deed.label)


class PlanButton(QPushButton):
    def __init__(self, session: Session, figure_id: int) -> None:
        super().__init__()
        self._session, self._figure_id, self._words = session, figure_id, ""
        self.setProperty("role", "fold")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setMenu(self._menu)

    def refresh(self, state: State, figure: Figure) -> None:
        rules, self._words = myst(state), plan_text(state, figure)
        if rules.goes_late.get(figure.id) and rules.declaration(figure.id):
            self._words = tr("{plan} (late)", plan=self._words)
        named(self, tr("{name}'s action", name=figure.name))
        hint = tr("Click to declare an action with no target yet, or to go late.")
        self.setToolTip(tooltip(f"{self._words}\n{hint}".strip()))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        middle, room = Qt.TextElideMode.ElideMiddle, self.width() - _ARROW
        self.setText(no_mnemonic(self.fontMetrics().elidedText(self._words, middle, room)))

    def _fill_menu(self) -> None:
        state, key, menu = declared_by_plans(self._session.state), self._figure_id, self._menu
        rules = myst(state)
        now, plan = rules.declaration(key) or Declaration(), rules.status(key).plan
        walks = any(isinstance(item, Step | Opening) for item in plan)
        moves = now.moves if now.intent != "none" else walks
        menu.clear()
        for intent, name, text in _actions(rules, state.mat.figure(key)):
            chosen = (intent, name) == (now.intent, now.name)
            new = replace(
                now, intent=intent, name=name, moves=moves or intent == "none", aimed=False
            )
            self._add(text, Declare(key, now if chosen else new), checked=chosen)
        self._add(tr("Other…"), Declare(key, replace(now, moves=moves, aimed=False), new_deed=True))
        menu.addSeparator()
        # With an action planned, the plan alone says whether it moves.
        if now.intent not in ("none", "sprint") and not _acts(plan):
            self._add(
                tr("It also moves"), Declare(key, replace(now, moves=not moves)), checked=moves
            )
        late = rules.goes_late.get(key, False)
        self._add(tr("Goes late in the order"), GoLate(key, not late), checked=late)
        if plan:
            self._add(tr("Clear the plan"), ClearPlan(key))

    def _add(self, text: str, command: Command, *, checked: bool | None = None) -> None:
        row = self._menu.addAction(no_mnemonic(text))
        row.setCheckable(checked is not None)
        row.setChecked(bool(checked))
        row.triggered.connect(lambda: self._session.do(command))
