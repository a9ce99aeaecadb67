"""The field for real dice, and the note that says how it is being read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QVBoxLayout, QWidget

from engine.play import Answer, Refused, Throw
from engine.play.dice import Said, read_roll
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import clear_layout, label, wrapping_button

OTHER_READING = "/"
_WIDTH = 320


class DiceEntry(QLineEdit):
    """Takes the dice, only the kept dice, their sum or the total."""

    reread = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.throw: Throw | None = None
        self._turns = 0
        self.setMaxLength(300)
        self.textChanged.connect(self._start_again)

    def expect(self, throw: Throw | None) -> None:
        self.throw = throw
        self.reread.emit()

    def readings(self) -> list[Said]:
        """The one that Enter takes comes first. Empty if there is none."""
        try:
            return self._readings(self.throw) if self.throw and self.text().strip() else []
        except Refused:
            return []

    def _readings(self, throw: Throw) -> list[Said]:
        habit = self._session.said_as.get(throw.sides)
        found = sorted(read_roll(self.text(), throw), key=lambda said: said.kind != habit)
        first = self._turns % len(found)
        return found[first:] + found[:first]

    def take(self, throw: Throw) -> Answer:
        """What is typed or, if nothing is, the app's own dice. Raises Refused."""
        session, typed = self._session, self.text().strip()
        said = self._readings(throw)[0] if typed else Said(session.roll(throw.count, throw.sides))
        if typed and throw.summed and throw.count > 1 and "=" not in typed:
            session.said_as[throw.sides] = said.kind
        rest = (session.roll(1, sides)[0] for sides in throw.also[len(said.also) :])
        return Answer.of(said._replace(also=(*said.also, *rest)))

    def read_otherwise(self) -> None:
        self._turns += 1
        self.reread.emit()

    def _start_again(self) -> None:
        self._turns = 0
        self.reread.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == OTHER_READING:
            self.read_otherwise()
        else:
            super().keyPressEvent(event)


class DiceReading(QFrame):
    """Shown while the field holds something that can be read."""

    def __init__(self, entry: DiceEntry) -> None:
        super().__init__()
        self._entry = entry
        self._lines = QVBoxLayout(self)
        self._lines.setContentsMargins(0, 0, 0, 0)
        self._lines.setSpacing(3)
        entry.reread.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        throw, readings = self._entry.throw, self._entry.readings()
        clear_layout(self._lines)
        self.setVisible(bool(readings))
        if throw is None or not readings:
            return
        first = tr("Read as {reading}", reading=_described(throw, readings[0]))
        self._lines.addWidget(label(first, "title" if len(readings) > 1 else "", wrap=True))
        if face := throw.possible_triple(readings[0]):
            caution = tr("If it was a triple {face}, type the dice.", face=face)
            self._lines.addWidget(label(caution, "quiet", wrap=True))
        if len(readings) > 1:
            text = tr("Or {reading}", reading=_described(throw, readings[1]))
            other = wrapping_button(text, self._entry.read_otherwise, key=OTHER_READING)
            other.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._lines.addWidget(other)


class FloatingReading(DiceReading):
    """Under or over a field that has no room beside it, while that is being typed in."""

    def __init__(self, entry: DiceEntry) -> None:
        super().__init__(entry)
        self.setFrameShape(QFrame.Shape.Box)
        self.setAutoFillBackground(True)
        self._lines.setContentsMargins(8, 6, 8, 6)
        entry.destroyed.connect(self.deleteLater)
        entry.editingFinished.connect(self.hide)

    def _refresh(self) -> None:
        entry, window = self._entry, self._entry.window()
        if not (entry.hasFocus() and entry.isModified()):
            self.hide()
            return
        self.setParent(window)
        super()._refresh()
        for line in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            line.setVisible(self._lines.indexOf(line) >= 0)
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        field = entry.mapTo(window, entry.rect().topLeft())
        above = field.y() - self.height()
        top = above if above >= 0 else field.y() + entry.height()
        self.move(min(field.x(), window.width() - _WIDTH), top)
        self.raise_()


def _described(throw: Throw, said: Said) -> str:
    """Such as "dice 1 1 = 2: failure"."""
    total, dice = throw.total(said) - throw.modifier, throw.worded(said)
    if said.total is not None:
        text = tr("a total of {total}, modifiers included", total=total)
    else:
        all_dice = len(said.faces) >= throw.count
        text = tr("dice {faces}", faces=dice) if all_dice else word(dice)
        if throw.bonus:
            text = tr("{dice}, {bonus:+} = {total}", dice=text, bonus=throw.bonus, total=total)
        elif throw.summed and len(said.faces) > 1:
            text = tr("{dice} = {total}", dice=text, total=total)
    if throw.modifier:
        total += throw.modifier
        text = tr("{dice}, the GM's {own:+} = {total}", dice=text, own=throw.modifier, total=total)
    for face, sides in zip(said.also, throw.also, strict=False):
        text = tr("{dice}, and {face} on the d{sides}", dice=text, face=face, sides=sides)
    if throw.triples and len(set(said.faces[: throw.count])) == 1:
        return tr("{dice}: a triple", dice=text)
    if (outcome := throw.outcome(total)) is not None:
        return tr("{dice}: {result}", dice=text, result=outcome)
    return text
