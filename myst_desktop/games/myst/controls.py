"""Controls shared by the sheet, the settings and the form for checks."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QDoubleSpinBox,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from engine.myst import Character, Skill, ability_key
from engine.myst.sheet import ABILITIES, MAX_METRES, ability_name
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import label, named, row

USUAL_ABILITIES = {
    "primaries": ("agility",),
    "secondaries": ("athletics", "melee", "ranged", "defence"),
}


class NumberBox(QSpinBox):
    """A whole number that may be unknown. It reports once, when the GM has finished typing."""

    def __init__(
        self,
        name: str,
        limits: tuple[int, int],
        value: int | None,
        changed: Callable[[int | None], object],
        *,
        optional: bool = False,
    ) -> None:
        super().__init__()
        self._unknown = limits[0] - 1 if optional else None
        self.setRange(limits[0] - optional, limits[1])
        if optional:
            self.setSpecialValueText("?")
        self.setValue(self.minimum() if value is None else value)
        _tidy(self, name)
        self.valueChanged.connect(lambda new: changed(None if new == self._unknown else new))

    def stepBy(self, steps: int) -> None:
        if self.value() == self._unknown:
            self.setValue(max(0, self.minimum() + 1))
        else:
            super().stepBy(steps)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the panel must not change the numbers that pass under the pointer."""
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Typing replaces what is there, a question mark included."""
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)


class MetresBox(QDoubleSpinBox):
    def __init__(self, name: str, value: float, changed: Callable[[float], object]) -> None:
        super().__init__()
        self.setRange(0, MAX_METRES)
        self.setDecimals(1)
        self.setSuffix(tr(" m"))
        self.setValue(value)
        _tidy(self, name)
        self.setFixedWidth(72)
        self.valueChanged.connect(changed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _tidy(box: QSpinBox | QDoubleSpinBox, name: str) -> None:
    named(box, name)
    box.setKeyboardTracking(False)
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    box.setAlignment(Qt.AlignmentFlag.AlignRight)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.setFixedWidth(46)


def ability_text(key: str) -> str:
    return word(ability_name(key)) if key else ""


def typed_ability(text: str) -> str:
    """The key for a name as the GM reads it, in any language that the app is shown in."""
    shown = {word(name).casefold(): key for key, name in ABILITIES.items()}
    return shown.get(text.strip().casefold()) or ability_key(text)


class AbilityBox(QComboBox):
    """One of the abilities offered, or any other that is typed."""

    def __init__(self, name: str, offered: Iterable[str], current: str) -> None:
        super().__init__()
        named(self, name)
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(70)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addItems([ability_text(key) for key in dict.fromkeys((current, *offered)) if key])
        self.setCurrentText(ability_text(current))

    def key(self) -> str:
        return typed_ability(self.currentText())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def skill_row(
    owner: str, sheet: Character, skill: Skill, changed: Callable[[Skill], None]
) -> QWidget:
    primaries = (*USUAL_ABILITIES["primaries"], *sheet.primaries)
    secondaries = (*USUAL_ABILITIES["secondaries"], *sheet.secondaries)
    primary = AbilityBox(tr("{owner}: primary", owner=owner), primaries, skill.primary)
    secondary = AbilityBox(tr("{owner}: secondary", owner=owner), secondaries, skill.secondary)

    def report() -> None:
        changed(Skill(primary.key(), secondary.key()))

    for box in (primary, secondary):
        box.activated.connect(report)
        if line := box.lineEdit():
            line.editingFinished.connect(report)
    plus = label("+")
    plus.setFixedWidth(10)
    return row(primary, plus, secondary)
