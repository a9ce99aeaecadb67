"""The scoreboard: each point with its reason, the deeds and tick-boxes, and the secret choices."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from engine.mat import Side
from engine.play import State
from engine.play.stand_in import computer_sides
from engine.trench import AddPoints, ChangeAward, SetWarband, Tick, holdings
from engine.trench.scenario import MAX_POINTS
from engine.trench.scoring.commands import TickBox, tick_boxes, ticks
from engine.trench.scoring.ledger import Award, Secret
from engine.trench.scoring.scoreboard import ledger_of, scoreboard, side_name, why
from engine.trench.state import rules_of
from myst_desktop.core.session import Session
from myst_desktop.games.trench.dialogs import show_report
from myst_desktop.games.trench.objectives import objective_line
from myst_desktop.i18n.prose import rule_prose
from myst_desktop.i18n.wording import shortened, tr, word
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    combo,
    icon_button,
    label,
    named,
    row,
    spin,
    stretched,
)
from myst_desktop.widgets.fields import TypedNumber, finish_typing
from myst_desktop.widgets.fold import Fold
from myst_desktop.widgets.user_text import tooltip

_LONGEST_SIDE, _SIDES_PIXELS = 40, 168


class Scoreboard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._built_for: object = None
        self._points: list[TypedNumber] = []
        self._boxes: dict[tuple[str, int], QCheckBox] = {}
        self._totals: dict[int, QLabel] = {}
        self._objectives = label(role="quiet", wrap=True)
        self._layout = QVBoxLayout()
        self._layout.setSpacing(3)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 8)
        whole.addWidget(self._objectives)
        whole.addLayout(self._layout)
        self.refresh()

    def refresh(self) -> None:
        """A number that is being changed keeps its box."""
        state = self._session.state
        awards, rules = scoreboard(state), tick_boxes(state)
        lines = [replace(each, points=0, changed=False) for each in awards]
        key = (lines, rules, state.mat.sides, ledger_of(state).secrets)
        if key != self._built_for:
            self._built_for = key
            self._build(state, awards, rules)
        self._objectives.setText("\n".join(objective_line(state, held) for held in holdings(state)))
        self._objectives.setVisible(bool(self._objectives.text()))
        for box, award in zip(self._points, awards, strict=True):
            with QSignalBlocker(box):
                box.setValue(award.points)
        for each in state.mat.sides:
            points = rules_of(state).warband(each.id).points
            self._totals[each.id].setText(tr("{side}: {points} VP", side=each.name, points=points))
        for (rule, side), tick in self._boxes.items():
            tick.setChecked(any(each.side == side for each in ticks(state, rule)))

    def _build(self, state: State, awards: list[Award], rules: list[TickBox]) -> None:
        clear_layout(self._layout)
        self._boxes = {}
        self._totals = {side.id: label(role="heading", wrap=True) for side in state.mat.sides}
        self._points = [self._points_box(number, each) for number, each in enumerate(awards)]
        # They come first, since the lines below grow all through the battle.
        if rules:
            self._layout.addLayout(self._tick_boxes(state, rules))
        for side in state.mat.sides:
            own = [number for number, each in enumerate(awards) if each.side == side.id]
            self._layout.addWidget(self._totals[side.id])
            for number in own:
                self._layout.addWidget(self._line(number, awards[number]))
        self._layout.addWidget(Fold(tr("Add points"), self._adder))
        if ledger_of(state).secrets:
            self._layout.addWidget(Fold(tr("Secret choices"), partial(_secrets, state)))
        report = button(tr("Battle report…"), partial(show_report, self._session))
        self._layout.addWidget(row(report, None))

    def _points_box(self, number: int, award: Award) -> TypedNumber:
        box = named(TypedNumber(-MAX_POINTS, MAX_POINTS), tr("VP for {why}", why=why(award)))
        box.valueChanged.connect(lambda points: self._change(number, round(points)))
        return box

    def _line(self, number: int, award: Award) -> QWidget:
        text = word(why(award))
        name = tr("Strike out {why}", why=why(award))
        turn = label(tr("T{turn}", turn=award.turn) if award.turn else "", "quiet")
        strike = icon_button("x", name, partial(self._change, number, None))
        return row(turn, stretched(label(text, wrap=True)), self._points[number], strike)

    def _change(self, number: int, points: int | None) -> None:
        state = self._session.state
        if number < len(ledger_of(state).awards):
            self._session.do(ChangeAward(number, points))
        else:
            rest = scoreboard(state)[number]
            warband = rules_of(state).warband(rest.side)
            total = warband.points - rest.points + (points or 0)
            total = max(-MAX_POINTS, min(MAX_POINTS, total))
            self._session.do(SetWarband(rest.side, replace(warband, points=total)))
        self.refresh()

    def _adder(self) -> QWidget:
        side = combo(tr("Side that scores"), ((s.id, s.name) for s in self._session.mat.sides))
        points = spin(tr("Points to add"), -MAX_POINTS, MAX_POINTS, 1)
        reason = named(QLineEdit(), tr("What for"))
        reason.setPlaceholderText(tr("What for"))

        def add() -> None:
            finish_typing()
            self._session.do(AddPoints(side.currentData(), points.value(), reason.text()))

        reason.returnPressed.connect(add)
        holder = QWidget()
        layout = QVBoxLayout(holder)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(reason)
        layout.addWidget(row(stretched(side), points, button(tr("Add"), add)))
        return holder

    def _tick_boxes(self, state: State, rules: list[TickBox]) -> QGridLayout:
        grid, middle = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(tr("Deeds"), "heading"), 0, 0, Qt.AlignmentFlag.AlignBottom)
        for column, side in enumerate(state.mat.sides, start=1):
            title = label(shortened(side.name, _LONGEST_SIDE), "quiet", wrap=True)
            title.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            wanted = title.fontMetrics().horizontalAdvance(title.text()) + 2
            title.setFixedWidth(min(wanted, _SIDES_PIXELS // len(state.mat.sides)))
            grid.addWidget(title, 0, column)
        for line, rule in enumerate(rules, start=1):
            name = label(rule.name, wrap=True)
            name.setToolTip(tooltip(rule.rule.text or rule_prose(state.mat, rule.rule)))
            grid.addWidget(name, line, 0)
            for column, side in enumerate(state.mat.sides, start=1):
                grid.addWidget(self._tick_box(rule, side), line, column, middle)
        return grid

    def _tick_box(self, rule: TickBox, side: Side) -> QCheckBox:
        box = named(QCheckBox(), tr("{side}: {what}", side=side.name, what=rule.name))
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.clicked.connect(lambda: self._tick(rule.name, side.id, box.isChecked()))
        self._boxes[rule.name, side.id] = box
        return box

    def _tick(self, rule: str, side: int, ticked: bool) -> None:
        model = self._session.selected_figure
        self._session.do(Tick(rule, side, ticked, model.id if model else None))
        self.refresh()


def _secrets(state: State) -> QWidget:
    def name(secret: Secret) -> str:
        kept = secret.side in computer_sides(state) and not secret.revealed
        return tr("the computer's secret") if kept else word(secret.name)

    lines = (
        tr("{side}, {title}: {name}", side=side_name(state, e.side), title=e.title, name=name(e))
        for e in ledger_of(state).secrets
    )
    return label("\n".join(lines), "quiet", wrap=True)
