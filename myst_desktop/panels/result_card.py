"""What the app rolled and chose unasked, as one result over the mat: open, change or undo it."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QFrame, QVBoxLayout, QWidget

from engine.mat import Point
from engine.play import Answer, Entry, Option, Pick, Refused, msg, verbatim
from engine.play.unasked import Given, Played
from myst_desktop.canvas.view import MatView
from myst_desktop.core.game_ui import GameUi
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import briefly, tr, word
from myst_desktop.panels.dice_entry import DiceEntry, DiceReading
from myst_desktop.panels.log import entry_text
from myst_desktop.panels.prompt_fields import PromptFields
from myst_desktop.tools.tool import ENTER_KEYS
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    icon_button,
    label,
    named,
    row,
    scrolling,
    stretched,
)

_WIDTH, _MARGIN = 330, 26
_FEWEST_LINES, _LINES_A_ROLL, _MOST_LINES = 2, 3, 7
_OPTION, _CHOSEN = "option", "prompt.chosen"


class ResultCard(QFrame):
    """It goes with the next change to the game, so it never needs dismissing."""

    def __init__(self, session: Session, view: MatView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self._played: Played | None = None
        self._opened = self._placed = False
        self._typed = False
        """Whether its lines tell only of dice that people rolled."""
        self._action: list[Point] = []
        self.lines: tuple[Entry, ...] = ()
        """What it says while shut."""
        self.setProperty("role", "card")
        self.setAccessibleName(tr("Rolled for you"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._title = stretched(label(role="heading"))
        self._toggle = button("", self._open_or_shut)
        undo = icon_button("undo-2", tr("Undo these rolls"), session.undo_unasked)
        self._body = QWidget()
        self._rows = QVBoxLayout(self._body)
        self._rows.setContentsMargins(0, 0, 4, 0)
        self._rows.setSpacing(4)
        self._head = row(
            self._title, self._toggle, undo, icon_button("x", tr("Hide the result"), self.hide)
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 6, 6, 8)
        layout.setSpacing(4)
        layout.addWidget(self._head)
        self._area = area = scrolling(self._body)
        layout.addWidget(area)
        self._body.setAutoFillBackground(False)
        view.installEventFilter(self)
        session.changed.connect(self._follow)
        self.hide()
        self._follow()

    def _follow(self) -> None:
        played, shown = self._session.played, self._played
        if played and shown and played.action == shown.action:
            return
        same = shown if played and shown and played.before == shown.before else None
        self._opened &= same is not None
        self._played = played
        asked = (each.question for each in played.given) if played else ()
        self._action = list({mark.at for question in asked for mark in question.marks})
        earlier = self.lines if same else ()
        self.lines = (_news(played, same, self._session.ui) or earlier) if played else ()
        fresh = played.action.answers[len(same.action.answers) if same else 0 :] if played else ()
        if self.lines != earlier:
            self._typed = {each.unasked for each in fresh if each.faces} == {False}
        self._fill()

    def _open_or_shut(self) -> None:
        self._opened = not self._opened
        self._fill()

    def _fill(self) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self._view):
            self._view.setFocus()
        clear_layout(self._rows)
        if (played := self._played) is None:
            self.hide()
            return
        rolls = sum(bool(each.unasked and each.faces) for each in played.action.answers)
        if rolls and (self._opened or not self._typed):
            self._title.setText(tr("{count} {count:roll|rolls} made for you", count=rolls))
        elif self._opened or all(each.message.key == _CHOSEN for each in self.lines):
            self._title.setText(tr("Chosen for you"))
        else:
            self._title.setText(tr("Result"))
        self._toggle.setText(tr("Less") if self._opened else tr("Details"))
        for part in (
            [_Row(self._session, *each) for each in enumerate(played.given)]
            if self._opened
            else map(_line, self.lines)
        ):
            self._rows.addWidget(part)
            part.show()
            if isinstance(part, _Row):
                part.grown.connect(self._place)
        self._rows.addStretch()
        self._area.setVisible(self._opened or bool(self.lines))
        self.show()
        self._place()

    def _place(self) -> None:
        """In the nearest corner that hides least of what it tells of, and then of the figures."""
        view = self._view
        wanted = self._head.sizeHint().height() + self._rows.totalHeightForWidth(_WIDTH - 22) + 22
        height = min(wanted, view.height() - 2 * _MARGIN)
        # A bar that once showed would narrow the text, and so stay needed.
        bar = Qt.ScrollBarPolicy
        self._area.setVerticalScrollBarPolicy(
            bar.ScrollBarAlwaysOff if height == wanted else bar.ScrollBarAsNeeded
        )
        corners = [
            QRect(left, top, _WIDTH, height)
            for top in (_MARGIN, view.height() - height - _MARGIN)
            for left in (view.width() - _WIDTH - _MARGIN // 2, _MARGIN)
        ]
        figures = [view.to_screen(f.at).toPoint() for f in self._session.mat.figures_in_play()]
        action = [view.to_screen(at).toPoint() for at in self._action]
        half = round(view.zoom / 2)
        cards = view.findChildren(QFrame, options=Qt.FindChildOption.FindDirectChildrenOnly)
        taken = [each.geometry() for each in cards if each.isVisible() and each is not self]

        def hidden(corner: QRect) -> tuple[int, int, int]:
            near = corner.adjusted(-half, -half, half, half)
            vital = sum(map(near.contains, action)) + sum(map(corner.intersects, taken))
            moved = (corner.center() - self.geometry().center()).manhattanLength()
            return vital, sum(map(near.contains, figures)), moved * self._placed

        self.setGeometry(min(corners, key=hidden))
        self._placed = True

    def keep_clear_of(self, points: Sequence[Point]) -> None:
        """Until the next result."""
        if self._played and not self.isHidden():
            self._action += points
            self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._played:
            self._place()
        return False


def _news(played: Played, earlier: Played | None, ui: GameUi) -> tuple[Entry, ...]:
    """What has come of the rolls made since the last input. The players' own are in the log."""

    def told(lines: Sequence[Entry]) -> tuple[Entry, ...]:
        return tuple(each for each in lines if not each.message.key.startswith(ui.bookkeeping))

    answers, seen = played.action.answers, earlier.action.answers if earlier else ()
    fresh = [n for n, each in enumerate(answers) if seen[n : n + 1] != (each,)]
    first = next((n for n in fresh if answers[n].unasked), len(answers))
    typed = (
        line for each in played.given[min(fresh, default=first) : first] for line in each.lines
    )
    outcomes = [line for line in typed if line.message.key.startswith(ui.outcomes)]
    rolls = [each for each in played.given[first:] if each.answer.faces] or played.given[first:]
    # What follows a roll by more than this is no longer about it, such as the others' steps.
    since = [line for each in rolls for line in told(each.lines)[:_LINES_A_ROLL]]
    news = (*outcomes, *since[-_MOST_LINES:])
    start = len(played.before.journal)
    own, old = played.game.entries[start:], earlier.game.entries[start:] if earlier else ()
    if scored := [e for e in own if e.message.key.startswith(ui.headlines) and e not in old]:
        news = tuple(line for line in own if line in scored or line in news)
    goes_on = played.game.pending and not any(each.answer.faces for each in rolls)
    return news or (tuple(map(_chosen, rolls)) if goes_on else told(own))[-_FEWEST_LINES:]


def _chosen(given: Given) -> Entry:
    """For a choice that has left no line in the log."""
    question, answer = given.question, given.answer
    labels = [each.label for each in question.options if each.key == answer.option]
    for pick in (each for each in question.fields if isinstance(each, Pick)):
        labels += (e.label for e in pick.options if e.key == answer.values.get(pick.key))
    told = () if question.secret else tuple(labels)
    return Entry(msg(_CHOSEN, title=question.title, choice=told or "…"))


def _line(entry: Entry) -> QWidget:
    stands_out = entry.kind in ("warning", "overruled")
    return label(entry_text(entry), "warning" if stands_out else "", wrap=True)


class _Row(QWidget):
    """One answer and what came of it. Enter takes what has been retyped."""

    grown = Signal()

    def __init__(self, session: Session, number: int, given: Given) -> None:
        super().__init__()
        self._session, self._number, self._given = session, number, given
        question, answer = given.question, given.answer
        title = briefly(question.title)
        fields = [] if question.secret and answer.unasked else list(question.fields)
        if question.options:
            # A roll or a place keeps its own answer as the first choice.
            own = question.throw or question.spot
            kept = [Option("", verbatim(tr("As it stands")))] if own else []
            options = (*kept, *question.options)
            fields.append(Pick(_OPTION, verbatim(tr("Choice")), options, answer.option or ""))
        self._fields = PromptFields(fields, answer.values)
        self._dice = named(DiceEntry(session), tr("Dice: {roll}", roll=title))
        self._dice.setText(_typed(answer))
        self._dice.setFixedWidth(84)
        self._reading = DiceReading(self._dice)
        self._error = label(role="error", wrap=True)
        self._again = button(tr("Work it out again"), self._change, primary=True)
        more = icon_button("pen-line", tr("Change: {roll}", roll=title), self._show_fields)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(2)
        heading = stretched(label(title, "heading", wrap=True))
        layout.addWidget(row(heading, self._dice, more))
        editing = (self._reading, self._fields, self._error, self._again)
        for part in (*editing, *map(_line, given.lines)):
            layout.addWidget(part)
        for part in editing:
            part.hide()
        self._dice.setVisible(question.throw is not None)
        more.setVisible(bool(fields))
        self._dice.textEdited.connect(self._edited)
        self._fields.edited.connect(self._edited)

    def _edited(self) -> None:
        if (throw := self._given.question.throw) and self._dice.isModified():
            self._dice.expect(throw(self._fields.values()))
        self._again.show()
        self.grown.emit()

    def _show_fields(self) -> None:
        self._fields.setVisible(self._fields.isHidden())
        self.grown.emit()

    def _change(self) -> None:
        for box in self._fields.findChildren(QAbstractSpinBox):
            box.interpretText()
        try:
            self._session.change_answer(self._number, self._answer())
        except Refused as refusal:
            self._error.setText(word(refusal.message))
            self._error.show()
            self.grown.emit()

    def _answer(self) -> Answer:
        question, values = self._given.question, dict(self._fields.values())
        option = str(values.pop(_OPTION, "")) or None
        answer = replace(self._given.answer, option=option)
        if question.throw and not option and (self._dice.isModified() or not self._dice.text()):
            answer = self._dice.take(question.throw(values))
            # The die of another kind stays as it fell, unless it is retyped too.
            typed = self._dice.readings()
            if self._given.answer.also and not (typed and typed[0].also):
                answer = replace(answer, also=self._given.answer.also)
        others = len(question.throw(values).also) if question.throw else 0
        return replace(answer, values=values, also=answer.also[:others])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter must not go on to an open prompt, and roll for a player."""
        if event.key() in ENTER_KEYS:
            self._change()
        else:
            super().keyPressEvent(event)


def _typed(answer: Answer) -> str:
    number = answer.dice_sum if answer.total is None else f"={answer.total}"
    return " ".join(str(each) for each in (*answer.faces, number, *answer.also) if each)
