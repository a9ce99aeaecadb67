"""Editing one rule: its sentences, with its own text beside them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from engine.play.sentences.blanks import LINE
from engine.play.sentences.clauses import MAX_SENTENCES, NamedRule, Sentence, When
from myst_desktop.i18n.prose import rule_prose
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.forms import spliced
from myst_desktop.panels.sentences.card import SentenceCard
from myst_desktop.panels.sentences.picker import Picker
from myst_desktop.panels.sentences.vocabulary import Vocabulary
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    icon_button,
    label,
    row,
    scrolling,
)
from myst_desktop.widgets.dialogs import ask, dialog_buttons
from myst_desktop.widgets.fields import finish_typing

TITLES = {"ability": noop("Ability"), "scenario": noop("Rule"), "trigger": noop("Trigger")}
_BESIDE = 290


def edit_rule(
    parent: QWidget,
    rule: NamedRule,
    vocabulary: Vocabulary,
    done: Callable[[NamedRule], object],
    extra: QWidget | None = None,
) -> None:
    """It returns at once. `done` gets the rule if it is saved; `extra` goes beside the buttons."""
    dialog = RuleDialog(parent.window(), rule, vocabulary, extra)
    dialog.accepted.connect(lambda: done(dialog.rule()))
    dialog.show()


class RuleDialog(QDialog):
    def __init__(
        self, parent: QWidget, rule: NamedRule, vocabulary: Vocabulary, extra: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        self.setWindowTitle(vocabulary.title or tr(TITLES[vocabulary.use]))
        self._vocabulary, self._sentences = vocabulary, rule.sentences
        self._cards: list[SentenceCard] = []
        self._name = QLineEdit(rule.name)
        self._name.setAccessibleName(tr("Name"))
        self._name.setPlaceholderText(tr("Name"))
        self._name.setMaxLength(max(LINE, len(rule.name)))
        self._name.setStyleSheet("font-size: 16px; font-weight: 600; padding: 4px;")
        self._usual_name = rule.name or self.windowTitle()
        self._text = QPlainTextEdit(rule.text)
        self._reading = label(role="quiet", wrap=True)
        self._more = button(tr("+ Sentence"), self._pick_when)
        self._stack = QVBoxLayout()
        self._stack.setSpacing(10)
        self._area = scrolling(self._page())
        left = QVBoxLayout()
        left.addWidget(self._name)
        left.addWidget(self._area, 1)
        across = QHBoxLayout()
        across.setSpacing(16)
        across.addLayout(left, 1)
        across.addWidget(self._beside())
        layout = QVBoxLayout(self)
        layout.addLayout(across, 1)
        layout.addWidget(row(extra, None, dialog_buttons(self, tr("Save"))[0]))
        self.resize(1040, 600)
        self._show(rule.sentences)
        self._opened_with = self.rule()
        (self._area if rule.name else self._name).setFocus()

    def _page(self) -> QWidget:
        self._empty = label(
            tr(
                "With no sentence, this is left to the GM. Add one and the app applies it: "
                "choose when, then what happens."
            ),
            "quiet",
            wrap=True,
        )
        page = QWidget()
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.setSpacing(10)
        layout.addWidget(self._empty)
        layout.addLayout(self._stack)
        layout.addWidget(row(self._more, None))
        layout.addStretch(1)
        return page

    def _beside(self) -> QWidget:
        self._text.setAccessibleName(tr("Its own text"))
        self._text.setPlaceholderText(tr("As the book or your notes have it."))
        self._text.setTabChangesFocus(True)
        self._reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._read_as = label(tr("The app reads it as"), "heading")
        side = QWidget()
        side.setFixedWidth(_BESIDE)
        layout = QVBoxLayout(side)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(label(tr("Its own text"), "heading"))
        layout.addWidget(self._text, 1)
        layout.addWidget(self._read_as)
        layout.addWidget(scrolling(self._reading), 1)
        return side

    def rule(self) -> NamedRule:
        name = self._name.text().strip() or self._usual_name
        return NamedRule(name=name, text=self._text.toPlainText(), sentences=self._sentences)

    def _show(self, sentences: tuple[Sentence, ...]) -> None:
        self._sentences = sentences
        if len(sentences) != len(self._cards):
            clear_layout(self._stack)
            self._cards = [self._card(number) for number in range(len(sentences))]
        for card, sentence in zip(self._cards, sentences, strict=True):
            card.show_value(sentence)
        self._empty.setVisible(not sentences)
        self._read_as.setText(tr("The app reads it as") if sentences else "")
        self._more.setEnabled(len(sentences) < MAX_SENTENCES)
        self._reading.setText(rule_prose(self._vocabulary.mat, self.rule(), "\n\n"))

    def _card(self, number: int) -> SentenceCard:
        def write(sentence: Sentence) -> None:
            if card in self._cards:
                self._show(spliced(self._sentences, number, sentence))

        def repeat(times: int) -> None:
            finish_typing()
            copies = [self._sentences[number]] * times
            self._show(spliced(self._sentences, number, *copies)[:MAX_SENTENCES])

        copy = icon_button("copy", tr("Duplicate the sentence"), partial(repeat, 2))
        copy.setEnabled(len(self._sentences) < MAX_SENTENCES)
        remove = icon_button("trash-2", tr("Remove the sentence"), partial(repeat, 0))
        card = SentenceCard(self._vocabulary, write, row(copy, remove))
        self._stack.addWidget(card)
        return card

    def _pick_when(self) -> None:
        finish_typing()
        Picker(self._more, self._vocabulary.offers(When), self._add)

    def _add(self, when: When) -> None:
        self._show((*self._sentences, when.begun()))
        QTimer.singleShot(0, self, self._go_on_to_its_effect)

    def _go_on_to_its_effect(self) -> None:
        self._area.ensureWidgetVisible(self._more)
        if self._cards and not self._sentences[-1].effects:
            self._cards[-1].pick_effect()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends the typing in a blank. Only Ctrl+Enter saves."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.accept()

    def accept(self) -> None:
        finish_typing()
        super().accept()

    def reject(self) -> None:
        finish_typing()
        choices = {"save": tr("Save"), "discard": tr("Discard")}
        choice: str | None = "discard"
        if self.rule() != self._opened_with:
            choice = ask(self, tr("Save the changes to {name}?", name=self.rule().name), choices)
        if choice == "save":
            self.accept()
        elif choice == "discard":
            super().reject()
