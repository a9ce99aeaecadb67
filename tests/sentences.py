"""Building sentences in the open editor, with the mouse and the keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QWidget

from myst_desktop.panels.sentences.blank_editors import LongDropDown
from myst_desktop.panels.sentences.card import SentenceCard
from myst_desktop.panels.sentences.dialog import RuleDialog


class RuleWriter:
    """Controls are called "When", "for", "How often", "Effect 1: amount" and so on.

    It works on the last sentence, unless `number` is set to another's place.
    """

    def __init__(self, gm):
        gm.settle()
        self.gm, self.dialog, self.number = gm, QApplication.activeModalWidget(), -1
        assert isinstance(self.dialog, RuleDialog)
        self.activate()

    def activate(self):
        self.dialog.activateWindow()
        QTest.qWaitForWindowActive(self.dialog, 2000)
        self.gm.settle()

    @property
    def card(self):
        cards = [each for each in self.dialog.findChildren(SentenceCard) if each.isVisible()]
        return cards[self.number]

    @property
    def says(self):
        return self.gm.text_of(self.dialog)

    def control(self, name):
        within = self.dialog if name in ("+ Sentence", "Name", "Its own text") else self.card
        for widget in within.findChildren(QWidget):
            if widget.isVisible() and name in (
                widget.accessibleName(),
                widget.property("text") if widget.inherits("QAbstractButton") else None,
            ):
                return widget
        raise LookupError(name)

    def _open(self, name):
        self.gm.click_on(self.control(name))
        return QApplication.activePopupWidget()

    def offered(self, name):
        popup = self._open(name)
        rows = popup.findChild(QListWidget)
        texts = [rows.item(n).text().strip() for n in range(rows.count())]
        popup.close()
        self.activate()
        return texts

    def pick(self, name, text):
        """Types into a long list, and clicks the row that reads so, or else the first."""
        popup = self._open(name)
        rows = popup.findChild(QListWidget)
        for letter in text:
            QTest.sendKeyEvent(
                QTest.KeyAction.Click,
                popup.findChild(QLineEdit),
                Qt.Key.Key_unknown,
                letter,
                Qt.KeyboardModifier.NoModifier,
            )
        items = [rows.item(n) for n in range(rows.count())]
        item = next((each for each in items if each.text().strip() == text), rows.currentItem())
        assert item is not None, f"nothing reads {text!r}"
        rows.scrollToItem(item)
        spot = rows.visualItemRect(item).center()
        QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        self.activate()
        return self

    def when(self, text):
        """Begins a new sentence, and closes the list of effects that opens next."""
        self.pick("+ Sentence", text)
        if popup := QApplication.activePopupWidget():
            QTest.keyClick(popup, Qt.Key.Key_Escape)
            self.activate()
        return self

    def who(self, text):
        return self.pick("for", text)

    def only_if(self, text):
        return self.pick("+ Condition", text)

    def then(self, text):
        return self.pick("+ Effect", text)

    def set(self, name, value):
        """Types in a blank, or chooses from it."""
        control = self.control(name)
        if isinstance(control, LongDropDown):
            return self.pick(name, value)
        if control.inherits("QComboBox"):
            index = control.findText(value)
            assert index >= 0, [control.itemText(n) for n in range(control.count())]
            control.showPopup()
            control.view().setCurrentIndex(control.model().index(index, 0))
            QTest.keyClick(control.view(), Qt.Key.Key_Return)
        else:
            control.setFocus()
            self.gm.key("Ctrl+A", "Del")
            self.gm.type(str(value))
            if popup := QApplication.activePopupWidget():
                popup.close()
            control.clearFocus()
        self.activate()
        return self

    def push(self, name):
        self.gm.click_on(self.control(name))
        return self

    def save(self):
        self.gm.push("Save")
        under = QApplication.activeModalWidget() or self.gm.window
        under.activateWindow()
        QTest.qWaitForWindowActive(under, 2000)
        self.gm.settle()
