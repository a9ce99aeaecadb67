"""One table of who is involved, what their plans declare, and their order rolls."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from engine.mat import Figure
from engine.myst import MystRules, sheet_of
from engine.myst.order.declarations import Declare, ModifyOrder, RollOrder
from engine.myst.order.order_roll import chances_to_lead, order_skill, order_total
from engine.myst.order.ordering import Declaration
from engine.myst.order.round_flow import declared_by_plans
from engine.myst.results import FAILS, SUCCEEDS, is_triple, triple_outcome
from engine.myst.rolls import myst_throw
from engine.myst.state import myst
from engine.play import Answer, Refused, State
from engine.play.overrule import gm_modifier
from myst_desktop.core.session import Session
from myst_desktop.games.myst.actions import unrolled
from myst_desktop.games.myst.controls import NumberBox, ability_text
from myst_desktop.games.myst.plan_button import PlanButton
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.dice_entry import DiceEntry, FloatingReading
from myst_desktop.tools.tool import ENTER_KEYS
from myst_desktop.widgets.basic import label, named, no_mnemonic, swatch
from myst_desktop.widgets.user_text import tooltip

ROW_HEIGHT = 26
_ROW_WIDTH = 450
_BOX_AND_DOT = 42
_WIDEST_NAME = 190
_GAP = 8
_LINES_MADE = 12
"""Either side of the first line in view. A widget for each of a crowd would take seconds."""


class DeclarationRow(QWidget):
    def __init__(self, session: Session, figure: Figure, go_on: Callable[[], bool]) -> None:
        super().__init__()
        self._go_on = go_on
        self._session, self.figure_id = session, figure.id
        self._roll_shown, self._name = "", figure.name
        self._throw = myst_throw(None)
        self.involved = QCheckBox()
        self.involved.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.plan = PlanButton(session, figure.id)
        self.dice = DiceEntry(session)
        self._reading = FloatingReading(self.dice)
        self.dice.setAccessibleName(tr("{name}'s dice", name=figure.name))
        self.dice.setToolTip(tooltip(tr("Three dice, such as 570, their sum, or the total")))
        self.dice.setPlaceholderText(tr("3d10"))
        self.dice.setFixedWidth(54)
        own, name = gm_modifier(), tr("GM's modifier for {name}", name=figure.name)
        self.modifier = named(NumberBox((own.low, own.high), self._modify), name)
        self.modifier.setFixedWidth(30)
        self.modifier.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.modifier.setProperty("role", "aside")
        self.result = label()
        self.result.setFixedWidth(104)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.involved, 2)
        layout.addWidget(self.plan, 3)
        for part in (self.dice, self.modifier, self.result):
            layout.addWidget(part)
        for control in (self.plan, self.dice, self.modifier):
            policy = control.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            control.setSizePolicy(policy)
        self.involved.setMaximumWidth(_WIDEST_NAME)
        self.involved.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(ROW_HEIGHT)
        self.involved.clicked.connect(self._involve)
        self.dice.editingFinished.connect(self._typed)
        self.dice.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter takes the typed dice, or rolls. The window would hand the keys back to the mat."""
        if not isinstance(event, QKeyEvent):
            return False
        editing = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.type() == QEvent.Type.ShortcutOverride and event.text().isalpha() and not editing:
            # No roll holds a letter, so it is meant for the window, as N is.
            self._typed()
            event.ignore()
            return True
        if event.type() != QEvent.Type.KeyPress or event.key() not in ENTER_KEYS:
            return False
        if not self.dice.text().strip():
            self._enter(self.dice.take(self._throw))
        elif not self._typed():
            self.dice.selectAll()
            return True
        # With nobody left to roll, the key goes on to the window.
        return self._go_on()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_name()

    def _fit_name(self) -> None:
        room = self.involved.width() - _BOX_AND_DOT
        fitted = self.fontMetrics().elidedText(self._name, Qt.TextElideMode.ElideMiddle, room)
        self.involved.setText(no_mnemonic(fitted))

    def _involve(self, involved: bool) -> None:
        self._session.do(Declare(self.figure_id, Declaration() if involved else None))
        # A click that the rules refused has still changed its control.
        self.involved.setChecked(myst(self._session.state).declaration(self.figure_id) is not None)

    def _modify(self, value: int | None) -> None:
        self._session.do(ModifyOrder(self.figure_id, value or 0))

    def _typed(self) -> bool:
        """False for an impossible entry, which stays where it was typed, to be corrected."""
        if not self.dice.text().strip():
            self.dice.setText(self._roll_shown)
        if self.dice.text() == self._roll_shown:
            return True
        try:
            return self._enter(self.dice.take(self._throw))
        except Refused as refusal:
            self._session.refuse(refusal)
            return False

    def _enter(self, answer: Answer) -> bool:
        taken = self._session.do(RollOrder({self.figure_id: answer}))
        if taken:
            self.dice.setText(self._roll_shown)
        return taken

    def refresh(self, state: State, chance_to_lead: float | None) -> None:
        rules, figure = myst(state), state.mat.figure(self.figure_id)
        declaration = rules.declaration(figure.id)
        shown = declaration or Declaration()
        self._name = figure.name
        self._fit_name()
        named(self.involved, tr("{name} is involved", name=figure.name))
        self.involved.setIcon(swatch(state.mat.side(figure.side).colour, 0.6))
        self.involved.setChecked(declaration is not None)
        self.plan.refresh(state, figure)
        for control in (self.plan, self.dice, self.modifier):
            control.setVisible(declaration is not None)
        skill = order_skill(rules, figure)
        self._throw = myst_throw(sheet_of(figure).bonus(skill), modifier=shown.modifier)
        with QSignalBlocker(self.modifier):
            self.modifier.setValue(shown.modifier)
        self.dice.expect(self._throw)
        roll = " ".join(map(str, shown.faces)) or str(shown.dice_sum or "")
        roll = roll if shown.total is None else f"={shown.total}"
        if roll != self._roll_shown:
            self._roll_shown = roll
            self.dice.setText(roll)
        why_out = tr("melee") if rules.opponents(figure.id) else ""
        self.result.setText(
            _result(rules, figure, shown, chance_to_lead) if declaration else why_out
        )
        names = [ability_text(key) for key in (skill.primary, skill.secondary) if key]
        hint = tr(
            "{abilities:join= + } + 3d10, and the chance of the best roll",
            abilities=names,
        )
        self.result.setToolTip(tooltip(hint))


def _result(rules: MystRules, figure: Figure, declaration: Declaration, best: float | None) -> str:
    total, bonus = order_total(rules, figure), sheet_of(figure).bonus(order_skill(rules, figure))
    if total is not None:
        text = tr("= {total}", total=total)
    else:
        text = "+?" if bonus is None else tr("{bonus:+}", bonus=bonus + declaration.modifier)
    if triple_outcome(declaration.faces) == SUCCEEDS:
        return tr("{total}  triple: best", total=text)
    if triple_outcome(declaration.faces) == FAILS:
        return tr("{total}  triple: worst", total=text)
    if is_triple(declaration.faces):
        return tr("{total}  triple!", total=text)
    return (
        tr("{total}  {chance} best", total=text, chance=f"{round(100 * best)}%")
        if best and best >= 0.005
        else text
    )


class DeclarationTable(QWidget):
    """In as many columns as fit, so that it takes little height from the mat."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.rows: dict[int, DeclarationRow] = {}
        self._places: dict[int, tuple[int, int]] = {}
        """Each figure's column and line."""
        self._columns, self._state = 1, session.state
        self._chances: dict[int, float] = {}

    def refresh(self, width: int) -> int:
        """Returns the height that it needs."""
        state = self._state = declared_by_plans(self._session.state)
        figures = sorted(state.mat.fighters(), key=lambda figure: figure.side)
        columns = max(1, width // _ROW_WIDTH)
        lines = max(1, -(-len(figures) // columns))
        self._columns = max(1, -(-len(figures) // lines))
        self._places = {figure.id: divmod(n, lines) for n, figure in enumerate(figures)}
        self._chances = chances_to_lead(state)
        for key in self.rows.keys() - self._places.keys():
            self._drop(key)
        for key, each in self.rows.items():
            each.refresh(state, self._chances.get(key))
        self.setMinimumHeight(lines * ROW_HEIGHT)
        self._lay_out()
        self.setEnabled(self._session.question is None)
        return lines * ROW_HEIGHT

    def moveEvent(self, event: QMoveEvent) -> None:
        """It has been scrolled."""
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        top, width = -self.y() // ROW_HEIGHT, (self.width() + _GAP) // self._columns
        mat, last = self._state.mat, None
        for key, (column, line) in self._places.items():
            row, near = self.rows.get(key), abs(line - top) <= _LINES_MADE
            if row is None and near and isinstance(figure := mat.find(key), Figure):
                row = self.rows[key] = DeclarationRow(self._session, figure, self._to_next_dice)
                row.setParent(self)
                row.refresh(self._state, self._chances.get(key))
                row.show()
            if row is not None and not near and not row.dice.hasFocus():
                self._drop(key)
            elif row is not None:
                row.setGeometry(column * width, line * ROW_HEIGHT, width - _GAP, ROW_HEIGHT)
                for control in (row.involved, row.plan, row.dice):
                    self.setTabOrder(last or control, control)
                    last = control

    def _drop(self, key: int) -> None:
        row = self.rows.pop(key)
        row.hide()
        row.deleteLater()

    def _to_next_dice(self) -> bool:
        """Round the table: Enter after one player's dice goes on to the next who has not rolled."""
        waiting = set(unrolled(self._session.state, players_too=True))
        waiting -= set(unrolled(self._session.state, players_too=False))
        for key, (_, line) in self._places.items():
            if key in waiting:
                viewport = self.parentWidget()
                if viewport and isinstance(area := viewport.parentWidget(), QScrollArea):
                    area.ensureVisible(0, line * ROW_HEIGHT + ROW_HEIGHT // 2, 0, ROW_HEIGHT // 2)
                self.rows[key].dice.setFocus()
                return True
        return False
