"""The prompt: a panel beside the mat, drawn from the open question."""

from collections.abc import Sequence
from dataclasses import replace as changed
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QPushButton, QVBoxLayout, QWidget

from engine.mat import Point
from engine.play import Answer, Field, Question, Refused, Throw, Values, verbatim
from myst_desktop.core.game_ui import PromptBody
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import briefly, tr, word
from myst_desktop.panels.dice_entry import OTHER_READING, DiceEntry, DiceReading
from myst_desktop.panels.odds import OddsList
from myst_desktop.panels.prompt_fields import PromptFields
from myst_desktop.tools.tool import ENTER_KEYS
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    icon_button,
    label,
    named,
    no_mnemonic,
    row,
    scrolling,
    stretched,
    wrapping_button,
)

_MOST_NOTES_ABOVE = 2
_MOST_PINNED_OPTIONS = 3
_SHORT_OPTION = 20
"""Two such share a row, which leaves more room for the odds."""
_Key = QKeySequence.StandardKey
_EDITING = (
    *(_Key.Cut, _Key.Copy, _Key.Delete, _Key.DeleteStartOfWord, _Key.DeleteEndOfWord),
    *(_Key.MoveToPreviousChar, _Key.MoveToNextChar, _Key.SelectPreviousChar, _Key.SelectNextChar),
    *(_Key.MoveToPreviousWord, _Key.MoveToNextWord, _Key.SelectPreviousWord, _Key.SelectNextWord),
    *(_Key.MoveToStartOfLine, _Key.MoveToEndOfLine, _Key.SelectStartOfLine, _Key.SelectEndOfLine),
)


class PromptPanel(QWidget):
    """Its dice and buttons stay in view, however long the question is."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._question: Question | None = None
        self.set_aside = False
        """It waits behind another page, and takes no keys."""
        self._pending: object = None
        self._fields: PromptBody = PromptFields((), {})
        self._risky = label(tr("RISKY"), "risky")
        self._title = stretched(label(role="title", wrap=True))
        self._summary = label(role="heading", wrap=True)
        self._odds = OddsList()
        self.dice = named(DiceEntry(session), tr("Real dice"))
        self.dice.textChanged.connect(self._refresh)
        self.error = label(role="error", wrap=True)
        self.primary: QPushButton = button("", self.accept, primary=True)

        body = QWidget()
        self._body, self._below, self._pinned = _column(), _column(), _column()
        inside = QVBoxLayout(body)
        inside.setContentsMargins(0, 0, 0, 0)
        inside.addLayout(self._body)
        inside.addWidget(self._summary)
        inside.addWidget(self._odds)
        inside.addLayout(self._below)
        inside.addStretch()
        cancel = icon_button("x", tr("Cancel this action (Esc)"), session.cancel)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 10, 6)
        layout.addWidget(row(self._risky, self._title, cancel))
        layout.addWidget(scrolling(body), 1)
        layout.addWidget(self.error)
        layout.addWidget(DiceReading(self.dice))
        layout.addWidget(row(self.dice, self.primary))
        layout.addLayout(self._pinned)
        session.changed.connect(self._sync)
        self._sync()

    def _sync(self) -> None:
        question, pending = self._session.question, self._session.game.pending
        if question is self._question:
            return
        # Ink drawn beside an open prompt asks the same question anew: keep what was typed.
        same = pending is self._pending
        typed = self._fields.values() if same else {}
        self._question, self._pending = None, pending
        if not same:
            # Unlike clear(), this leaves the field nothing to undo.
            self.dice.setText("")
        clear_layout(self._body)
        clear_layout(self._below)
        clear_layout(self._pinned)
        self._fields = PromptFields((), {})
        if question is not None:
            self._build(question, typed)

    def _build(self, question: Question, typed: Values) -> None:
        self._risky.setVisible(question.risky)
        self._title.setText(briefly(question.title))
        # Many reminders would push a roll's dice and odds out of view.
        crowded = question.throw is not None and len(question.notes) > _MOST_NOTES_ABOVE
        place = self._below if crowded else self._body
        for note in question.notes:
            place.addWidget(label(word(note), "quiet", wrap=True))
        stand_in = self._session.stand_in
        chosen = stand_in.fields(self._session.state, question) if stand_in else {}
        own = self._session.ui.prompt_body(self._session, question)
        self._fields = own or PromptFields(_marked(question.fields, chosen), {**chosen, **typed})
        self._fields.edited.connect(self._refresh)
        self._body.addWidget(self._fields)
        if aside := self._session.ui.prompt_aside(self._session, question, self._fields):
            self._body.addWidget(aside)
            self._fields.edited.emit()
        choices, spot = question.choices, question.spot
        # Enter takes the first choice, unless the question proposes a place of its own.
        leads = bool(choices) and (spot is None or spot.accept == choices[0].label)
        for number, option in enumerate(choices, start=1):
            key, choose = str(number) * (number < 10), partial(self._choose, option.key)
            made = wrapping_button(
                word(option.label), choose, key=key, primary=leads and number == 1
            )
            self._below.addWidget(made)
        rest = [option for option in question.options if option not in choices]
        others: list[QWidget] = [
            wrapping_button(word(o.label), partial(self._choose, o.key)) for o in rest
        ]
        pair = others[-2:]
        if len(pair) == 2 and all(len(word(o.label)) <= _SHORT_OPTION for o in rest[-2:]):
            others[-2:] = [row(*map(stretched, pair))]
        for other in others:
            (self._pinned if len(rest) <= _MOST_PINNED_OPTIONS else self._below).addWidget(other)
        self.dice.setVisible(question.throw is not None)
        self.primary.setVisible(not leads)
        # New fields join the end of the window's order, so Tab would leave the prompt from there.
        fields = [each for each in self._fields.findChildren(QWidget) if self._takes_tab(each)]
        if fields and isinstance(self._fields, PromptFields):
            self.setTabOrder(fields[-1], self.dice)
            self.setTabOrder(self.dice, self.primary)
        self._question = question
        self._refresh()

    def _takes_tab(self, widget: QWidget) -> bool:
        """Not a part of a control, such as the list of a drop-down."""
        whole = widget.focusProxy() is None and self.isAncestorOf(widget)
        return whole and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)

    def field_to_type_in(self) -> QWidget | None:
        """Where the keyboard belongs when a form opens. For anything else it stays on the mat."""
        question = self._question
        if question is None or question.throw or question.spot:
            return None
        return self._fields.first_to_type if isinstance(self._fields, PromptFields) else None

    def _throw(self) -> Throw | None:
        question = self._question
        if question is None or question.throw is None:
            return None
        return question.throw({**question.defaults(), **self._fields.values()})

    def _refresh(self) -> None:
        question, throw = self._question, self._throw()
        self.dice.expect(throw)
        if question is None:
            return
        self.error.hide()
        self._odds.show_odds(throw.odds if throw else ())
        self._summary.setText(word(throw.summary) if throw and throw.summary else "")
        self._summary.setVisible(bool(self._summary.text()))
        self.primary.setEnabled(bool(throw or not question.spot or question.spot.proposed))
        if throw is not None:
            roll = tr("Roll {count}d{sides}", count=throw.count, sides=throw.sides)
            text = tr("Use these dice") if self.dice.text().strip() else roll
            self.dice.setPlaceholderText(
                tr("Type {count} dice or the total", count=throw.count)
                if throw.summed and throw.count > 1
                else tr("Type {count} {count:real die|real dice}", count=throw.count)
            )
        else:
            text = word(question.spot.accept) if question.spot else tr("Accept")
        self.primary.setText(no_mnemonic(text))

    def accept(self) -> None:
        """Rolls, takes the typed dice, or takes what is proposed."""
        throw = self._throw()
        try:
            self._submit(self.dice.take(throw) if throw else Answer())
        except Refused as refusal:
            self._complain(refusal)

    def pick_spot(self, point: Point) -> None:
        self._submit(Answer(point=point, level=self._session.level))

    def _choose(self, option: str) -> None:
        self._submit(Answer(option=option))

    def _submit(self, answer: Answer) -> None:
        for box in self._fields.findChildren(QAbstractSpinBox):
            box.interpretText()
        try:
            self._session.take(replace(answer, values=dict(self._fields.values())))
        except Refused as refusal:
            self._complain(refusal)

    def _complain(self, refusal: Refused) -> None:
        """In place, with what was typed kept and ready to be typed over."""
        self.error.setText(word(refusal.message))
        self.error.show()
        self.dice.selectAll()

    def wants(self, event: QKeyEvent) -> bool:
        """Whether a key is the prompt's, wherever in the window it is pressed."""
        question, text = self._question, event.text()
        if self.set_aside:
            return False
        if self._edits_the_dice(event):
            return True
        if question is None or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            return True
        if question.throw is None:
            return text in tuple("123456789"[: len(question.choices)])
        goes_on = text in (" ", ",", "+", "-", OTHER_READING) and bool(self.dice.text())
        return goes_on or text in tuple("0123456789=")

    def _edits_the_dice(self, event: QKeyEvent) -> bool:
        """Dice are typed with the keyboard still on the mat, where these keys mean other things."""
        if self._question is None or self._question.throw is None:
            return False
        if event.matches(_Key.Undo):
            return self.dice.isUndoAvailable()
        if event.matches(_Key.Redo):
            return self.dice.isRedoAvailable()
        if event.matches(_Key.Paste):
            return bool(QGuiApplication.clipboard().text())
        editing = event.key() == Qt.Key.Key_Backspace or any(map(event.matches, _EDITING))
        # Also once it is empty again: a Backspace too many must not delete the figure.
        return event.matches(_Key.SelectAll) or (editing and self.dice.isModified())

    def take_key(self, event: QKeyEvent) -> bool:
        if self._question is None or not self.wants(event):
            return False
        if event.key() == Qt.Key.Key_Escape:
            self._session.cancel()
        elif event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.accept()
        elif self._question.throw is None:
            self._choose(self._question.choices[int(event.text()) - 1].key)
        elif self._edits_the_dice(event) or event.text() == OTHER_READING:
            self.dice.event(event)
        else:
            self.dice.insert(event.text())
        return True


def _marked(fields: Sequence[Field], chosen: Values) -> list[Field]:
    """Those that the computer has set say so. The GM can still change them."""
    return [
        changed(each, label=verbatim(tr("Computer: {field}", field=each.label)))
        if each.key in chosen
        else each
        for each in fields
    ]


def _column() -> QVBoxLayout:
    layout = QVBoxLayout()
    layout.setSpacing(4)
    return layout
