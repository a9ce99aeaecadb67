"""The control for each kind of blank. Each is as wide as what it says, to sit among words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from engine.play.sentences.blanks import LINE, Amount, Blank, Choice, Reference, Words
from engine.play.sentences.clauses import Clause
from engine.play.sentences.named_things import nameable, title_of
from myst_desktop.i18n.prose import UNFILLED, choice_text, empty_text
from myst_desktop.i18n.wording import number, word
from myst_desktop.panels.editors import Commit, Editor, Make, NotesBox
from myst_desktop.panels.sentences.mat_preview import MatPreview, can_preview
from myst_desktop.panels.sentences.picker import Picker
from myst_desktop.panels.sentences.vocabulary import Offer, Vocabulary
from myst_desktop.widgets.basic import restyle
from myst_desktop.widgets.fields import StillCombo, TypedNumber

W = TypeVar("W", bound=QWidget)
HEIGHT = 27
_MOST_LISTED = 14


def as_blank(widget: W) -> W:
    widget.setProperty("role", "blank")
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return widget


def _fitting(widget: QWidget, text: str, spare: int) -> QSize:
    return QSize(widget.fontMetrics().horizontalAdvance(text) + spare, HEIGHT)


class DropDown(StillCombo):
    def __init__(self) -> None:
        super().__init__()
        as_blank(self)
        self.setMaxVisibleItems(20)
        self.currentTextChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return _fitting(self, self.currentText(), 33)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, HEIGHT)


class LongDropDown(DropDown):
    """Its list is a `Picker`, which is made only when it is opened."""

    def __init__(
        self,
        offers: Callable[[], Sequence[Offer]],
        take: Callable[[Any], object],
        preview: Callable[[], MatPreview | None] = lambda: None,
    ) -> None:
        super().__init__()
        self._offers, self._take, self._preview = offers, take, preview
        self.addItem("")

    def say(self, text: str) -> None:
        self.setItemText(0, text)
        self.updateGeometry()

    def showPopup(self) -> None:
        offers, now = self._offers(), self.currentText()
        current = min(
            (each.text for each in offers if each.text.startswith(now)), key=len, default=""
        )
        Picker(self, offers, self._take, current, self._preview())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.showPopup()
        else:
            super().keyPressEvent(event)


def drop_down(commit: Commit, choices: Sequence[tuple[Any, str]]) -> Editor:
    box, values = DropDown(), [value for value, _ in choices]
    box.addItems([text for _, text in choices])
    box.activated.connect(lambda index: commit(values[index]))

    def show(value: object) -> None:
        box.setCurrentIndex(values.index(value) if value in values else -1)
        box.updateGeometry()

    return Editor(box, show)


class _AmountBox(TypedNumber):
    def textFromValue(self, value: float) -> str:
        sign = "+" if self.minimum() < 0 <= value else ""
        return sign + number(value).replace("−", "-")

    def sizeHint(self) -> QSize:
        return _fitting(self, "+00" if self.maximum() < 100 and not self.decimals() else "00.0", 20)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def _amount(commit: Commit, blank: Amount) -> Editor:
    box = as_blank(_AmountBox(blank.low, blank.high, 0 if blank.whole else 2))
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setCorrectionMode(box.CorrectionMode.CorrectToNearestValue)
    box.valueChanged.connect(lambda value: commit(round(value) if blank.whole else value))
    return Editor(box, box.setValue)


class _TextBox(QLineEdit):
    def sizeHint(self) -> QSize:
        return _fitting(self, self.text() or self.placeholderText(), 26).expandedTo(QSize(84, 0))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        clicked = event.reason() == Qt.FocusReason.MouseFocusReason
        if clicked and (completer := self.completer()):
            completer.setCompletionPrefix("")
            QTimer.singleShot(0, self, completer.complete)


def _text(commit: Commit, blank: Words, hint: str, suggestions: Sequence[str]) -> Editor:
    box = as_blank(_TextBox())
    box.setMaxLength(blank.longest)
    box.setPlaceholderText(hint)
    if suggestions:
        completer = QCompleter(list(dict.fromkeys(suggestions)), box)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setMaxVisibleItems(_MOST_LISTED)
        if popup := completer.popup():
            popup.setMinimumWidth(240)
            restyle(popup, role="suggestions")
        box.setCompleter(completer)
    box.textChanged.connect(lambda text: commit(text.strip()))

    def show(text: str) -> None:
        if text != box.text().strip():
            box.setText(text)
        box.updateGeometry()

    return Editor(box, show)


class _Paragraph(NotesBox):
    def sizeHint(self) -> QSize:
        return QSize(2000, 62)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 62)


def _paragraph(commit: Commit, blank: Words, hint: str) -> Editor:
    box = as_blank(_Paragraph())
    box.setTabChangesFocus(True)
    box.setPlaceholderText(hint)
    box.textChanged.connect(lambda: commit(box.toPlainText()[: blank.longest]))

    def show(text: str) -> None:
        if text != box.toPlainText()[: blank.longest]:
            box.setPlainText(text)

    return Editor(box, show)


def _reference(commit: Commit, blank: Reference, nothing: str, vocabulary: Vocabulary) -> Editor:
    def title(thing_id: int | None) -> str:
        return (
            nothing if thing_id is None else word(title_of(vocabulary.mat, blank.names, thing_id))
        )

    def offers() -> list[Offer]:
        ids = [*[None] * (nothing != UNFILLED), *nameable(vocabulary.mat, blank.names)]
        return [Offer("", title(each), each) for each in ids]

    def preview() -> MatPreview | None:
        ids = nameable(vocabulary.mat, blank.names)
        shown = ids and blank.names.are_things and can_preview(vocabulary.state)
        return MatPreview(vocabulary.state, ids) if shown else None

    box = LongDropDown(offers, commit, preview)
    return Editor(box, lambda thing_id: box.say(title(thing_id)))


def editor_for(clause: Clause, blank: Blank, vocabulary: Vocabulary) -> Make:
    hint = empty_text(clause, blank.field)
    match blank:
        case Choice():
            choices = [(value, choice_text(clause, blank.field, value)) for value in blank.values]
            return partial(drop_down, choices=choices)
        case Amount():
            return partial(_amount, blank=blank)
        case Reference():
            return partial(_reference, blank=blank, nothing=hint, vocabulary=vocabulary)
        case Words() if blank.longest > LINE:
            return partial(_paragraph, blank=blank, hint=hint)
        case Words():
            known = blank.suggested.texts(vocabulary.state) if blank.suggested else ()
            offered = [*known, *vocabulary.suggestions.get(blank.field, ())]
            return partial(_text, blank=blank, hint=hint, suggestions=offered)
    raise TypeError(blank)
