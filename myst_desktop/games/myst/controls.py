"""Controls shared by the sheet, the settings and the form for checks."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from engine.myst import Character, Skill, ability_key
from engine.myst.sheet import ABILITIES, MAX_METRES, ability_name
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.editors import Commit, Editor, Make
from myst_desktop.widgets.basic import label, named, row
from myst_desktop.widgets.fields import StillCombo, TypedNumber

USUAL_ABILITIES = {
    "primaries": ("agility",),
    "secondaries": ("athletics", "melee", "ranged", "defence"),
}


class NumberBox(TypedNumber):
    """A whole number. If it is `optional` it may be unknown, which shows as a question mark."""

    def __init__(self, limits: tuple[int, int], commit: Commit, *, optional: bool = False) -> None:
        super().__init__(limits[0] - optional, limits[1])
        self._unknown = limits[0] - 1 if optional else None
        self.setSpecialValueText("?" * optional)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFixedWidth(46)
        self.valueChanged.connect(lambda new: commit(None if new == self._unknown else round(new)))

    def show_number(self, value: float | None) -> None:
        self.setValue(self.minimum() if value is None else value)

    def stepBy(self, steps: int) -> None:
        if self.value() == self._unknown:
            self.setValue(max(0, self.minimum() + 1))
        else:
            super().stepBy(steps)


def number(low: int, high: int, *, optional: bool = False) -> Make:
    def make(commit: Commit) -> Editor:
        box = NumberBox((low, high), commit, optional=optional)
        return Editor(box, box.show_number)

    return make


def metres(commit: Commit, zero_means: str = "") -> Editor:
    box = TypedNumber(0, MAX_METRES, 1)
    box.setSuffix(tr(" m"))
    box.setSpecialValueText(zero_means)
    box.setAlignment(Qt.AlignmentFlag.AlignRight)
    box.setFixedWidth(72)
    box.valueChanged.connect(commit)
    return Editor(box, box.setValue)


def ability_text(key: str) -> str:
    return word(ability_name(key)) if key else ""


def typed_ability(text: str) -> str:
    """The key for a name as the GM reads it, in any language that the app is shown in."""
    shown = {word(name).casefold(): key for key, name in ABILITIES.items()}
    return shown.get(text.strip().casefold()) or ability_key(text)


class TypedChoice(StillCombo):
    """One of the texts offered, or any other that is typed."""

    def __init__(self, offered: Iterable[str]) -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(self.InsertPolicy.NoInsert)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(70)
        self.addItems(list(offered))

    def when_chosen(self, report: Callable[[], None]) -> None:
        self.activated.connect(report)
        if line := self.lineEdit():
            line.editingFinished.connect(report)


class AbilityBox(TypedChoice):
    def __init__(self, name: str, offered: Iterable[str], current: str) -> None:
        super().__init__(ability_text(key) for key in dict.fromkeys((current, *offered)) if key)
        named(self, name)
        self.setCurrentText(ability_text(current))

    def key(self) -> str:
        return typed_ability(self.currentText())


def skill_row(owner: str, sheet: Character, skill: Skill) -> Make:
    def make(commit: Commit) -> Editor:
        primaries = (*USUAL_ABILITIES["primaries"], *sheet.primaries)
        secondaries = (*USUAL_ABILITIES["secondaries"], *sheet.secondaries)
        primary = AbilityBox(tr("{owner}: primary", owner=owner), primaries, skill.primary)
        secondary = AbilityBox(tr("{owner}: secondary", owner=owner), secondaries, skill.secondary)
        for box, hint in ((primary, tr("Primary ability")), (secondary, tr("Secondary ability"))):
            if line := box.lineEdit():
                line.setPlaceholderText(hint)
            box.when_chosen(lambda: commit(Skill(primary.key(), secondary.key())))

        def show(now: Skill) -> None:
            primary.setCurrentText(ability_text(now.primary))
            secondary.setCurrentText(ability_text(now.secondary))

        plus = label("+")
        plus.setFixedWidth(10)
        return Editor(row(primary, plus, secondary), show)

    return make
