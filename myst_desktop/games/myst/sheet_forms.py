"""The forms for one weapon, piece of armour, wound limit or spell of a sheet."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QLabel, QLineEdit, QWidget

from engine.mat import MAX_ROUNDS, unused_name
from engine.mat.model.figures import NAMED_CONDITIONS
from engine.myst import Armour, Character, Deed, Skill, Weapon, WoundLimit
from engine.myst.sheet import (
    AREAS,
    DAMAGE_TYPES,
    EXTENTS,
    LOCATIONS,
    MAX_DAMAGE,
    MAX_MODIFIER,
    MAX_PM,
    TESTS,
    Location,
    condition_label,
)
from engine.play import Message, Refused, read_formula
from myst_desktop.games.myst.controls import MetresBox, NumberBox, skill_row
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import capitalised, label, named
from myst_desktop.widgets.user_text import TextCombo

Entry = Weapon | Armour | WoundLimit | Deed
_MODIFIERS = (-MAX_MODIFIER, MAX_MODIFIER)
IN_PAIRS = sorted(LOCATIONS, key=lambda location: "_" not in location)
"""For two columns, with right beside left."""


class _Choice(TextCombo):
    def __init__(self, name: str) -> None:
        super().__init__()
        named(self, name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class EntryForm(QWidget):
    """Each control edits one field, and reports the whole entry."""

    def __init__(
        self, entry: Entry, sheet: Callable[[], Character], changed: Callable[[Entry], None]
    ) -> None:
        super().__init__()
        self._entry: Any = entry
        self._sheet, self._changed = sheet, changed
        self._when: list[tuple[QWidget, Callable[[], object]]] = []
        self.form = QFormLayout(self)
        self.form.setContentsMargins(12, 0, 0, 8)
        self.form.setVerticalSpacing(3)
        self._error = label(role="error", wrap=True)
        fill = {Weapon: self._weapon, Armour: self._armour, WoundLimit: self._limit}
        fill.get(type(entry), self._spell)()
        self.form.addRow(self._error)
        self._show_what_applies()

    def _weapon(self) -> None:
        weapon = self._entry
        usual = Weapon(ranged=weapon.ranged).skill
        self._name(tr("Weapon"), lambda: self._sheet().weapons)
        self._damage()
        bonus = self._switch("adds_bonus", tr("Adds the damage bonus"))
        self._when.append((bonus, lambda: self._entry.damage))
        if weapon.ranged:
            self._range()
            self._number("reload", tr("Rounds to reload"), (0, MAX_ROUNDS))
        else:
            self._number("reach", tr("Reach"), _MODIFIERS)
        self._skill(weapon.skill, lambda new: self._set(abilities=None if new == usual else new))

    def _armour(self) -> None:
        self._name(tr("Armour"), lambda: self._sheet().armour)
        for key, name in DAMAGE_TYPES.items():
            self._number(key, tr("Against {kind}", kind=name), (0, MAX_DAMAGE))
        self._number("penalty", tr("Agility and Dexterity penalty"), (0, MAX_MODIFIER))

        def cover(location: Location, on: bool) -> None:
            covers = self._entry.covers
            kept = (each for each in LOCATIONS if (on if each == location else each in covers))
            self._set(covers=tuple(kept))

        grid = QGridLayout()
        for number, location in enumerate(IN_PAIRS):
            part = word(LOCATIONS[location])
            box = named(QCheckBox(capitalised(part)), tr("Covers: {location}", location=part))
            box.setChecked(location in self._entry.covers)
            box.toggled.connect(partial(cover, location))
            grid.addWidget(box, *divmod(number, 2))
        self.form.addRow(grid)

    def _limit(self) -> None:
        self._number("damage", tr("From this much damage"), (1, MAX_DAMAGE))
        self._add(self._choice("where", tr("Counted"), EXTENTS))
        self._number("penalty", tr("Penalty on every roll"), (0, MAX_MODIFIER))
        self._condition()

    def _spell(self) -> None:
        def area_in(*areas: str) -> Callable[[], bool]:
            return lambda: self._entry.area in areas

        self._name(tr("Spell"), lambda: self._sheet().spells)
        self._number("pm", tr("PM"), (0, MAX_PM))
        self._number("cost", tr("Cost in spell points"), (0, MAX_DAMAGE))
        self._add(self._choice("test", tr("Roll"), TESTS))
        skill = self._skill(self._entry.skill, lambda new: self._set(skill=new))
        difficulty = self._number("difficulty", tr("Difficulty"), _MODIFIERS, optional=True)
        self._add(self._choice("area", tr("Area"), AREAS))
        opening = NumberBox(
            tr("Opening (°)"), (0, 360), round(self._entry.width), lambda n: self._set(width=n)
        )
        size, width, wedge = (
            self._metres("size", tr("Radius or length")),
            self._metres("width", tr("Width")),
            self._add(opening),
        )
        self._when += [
            (skill, lambda: self._entry.test != "none"),
            (difficulty, lambda: self._entry.test == "difficulty"),
            (size, lambda: self._entry.area != "none"),
            (width, area_in("line", "rectangle")),
            (wedge, area_in("cone")),
            (self._switch("on_self", tr("Affects the caster")), area_in("none")),
            (self._range(), self._is_thrown),
        ]
        self._damage()
        self._condition()
        self._add(self._dice("casting", tr("Casting rounds"), "2"))
        self._add(self._dice("duration", tr("Duration rounds"), "1d4+1"))
        self._add(self._dice("cooldown", tr("Cooldown rounds"), "3"))

    def _is_thrown(self) -> bool:
        spell = self._entry
        return not spell.on_self if spell.area == "none" else spell.area in ("circle", "rectangle")

    def _set(self, **changes: Any) -> None:
        self._entry = replace(self._entry, **changes)
        self._show_what_applies()
        self._changed(self._entry)

    def _show_what_applies(self) -> None:
        self._error.hide()
        for control, applies in self._when:
            self.form.setRowVisible(control, bool(applies()))

    def _add(self, control: QWidget, name: str = "") -> QWidget:
        title: QLabel = label(name or control.accessibleName(), wrap=True)
        title.setMinimumWidth(110)
        self.form.addRow(title, control)
        return control

    def _name(self, title: str, siblings: Callable[[], Iterable[Weapon | Armour | Deed]]) -> None:
        def rename() -> None:
            # Declarations and counters know a weapon or a spell by its name.
            if line.isModified():
                taken = [each.name for each in siblings() if each.name != self._entry.name]
                line.setText(unused_name(line.text().strip(), taken))
                self._set(name=line.text())

        line = named(QLineEdit(self._entry.name), title)
        line.editingFinished.connect(rename)
        self._add(line)

    def _number(
        self, field: str, name: str, limits: tuple[int, int], *, optional: bool = False
    ) -> QWidget:
        value = getattr(self._entry, field)
        return self._add(
            NumberBox(name, limits, value, lambda n: self._set(**{field: n}), optional=optional)
        )

    def _metres(self, field: str, name: str) -> MetresBox:
        box = MetresBox(name, getattr(self._entry, field), lambda n: self._set(**{field: n}))
        self._add(box)
        return box

    def _range(self) -> QWidget:
        box = self._metres("range", tr("Range"))
        box.setSpecialValueText(tr("any"))
        return box

    def _switch(self, field: str, name: str) -> QWidget:
        box = QCheckBox(name)
        box.setChecked(getattr(self._entry, field))
        box.toggled.connect(lambda on: self._set(**{field: on}))
        self.form.addRow(box)
        return box

    def _choice(self, field: str, name: str, choices: Mapping[Any, Message | str]) -> _Choice:
        box, keys = _Choice(name), list(choices)
        box.addItems([each if isinstance(each, str) else word(each) for each in choices.values()])
        box.setCurrentIndex(keys.index(getattr(self._entry, field)))
        box.activated.connect(lambda index: self._set(**{field: keys[index]}))
        return box

    def _condition(self) -> None:
        """One of those that the app knows, or the GM's own."""
        offered = filter(None, (*NAMED_CONDITIONS, self._entry.condition))
        known = {word(condition_label(key)): key for key in offered}
        box = _Choice(tr("Condition"))
        box.setEditable(True)
        box.setInsertPolicy(box.InsertPolicy.NoInsert)
        box.addItems(["", *known])
        box.setCurrentText(word(condition_label(self._entry.condition)))

        def report() -> None:
            text = box.currentText().strip()
            self._set(condition=known.get(text) or known.get(text.lower(), text))

        box.activated.connect(report)
        if line := box.lineEdit():
            line.setMaxLength(40)
            line.editingFinished.connect(report)
        self._add(box)

    def _dice(self, field: str, name: str, example: str) -> QWidget:
        def report() -> None:
            try:
                if text := line.text().strip():
                    read_formula(text)
                self._set(**{field: text})
            except Refused as refusal:
                self._error.setText(word(refusal.message))
                self._error.show()

        line = named(QLineEdit(getattr(self._entry, field)), name)
        line.setPlaceholderText(tr("such as {example}", example=example))
        line.editingFinished.connect(report)
        return line

    def _damage(self) -> None:
        self._add(self._dice("damage", tr("Damage dice"), "2d6+1"))
        types: dict[str | None, Message | str] = {None: tr("ignores armour")}
        types.update(DAMAGE_TYPES.items())
        kind = self._add(self._choice("damage_type", tr("Damage type"), types))
        self._when.append((kind, lambda: self._entry.damage))

    def _skill(self, skill: Skill, changed: Callable[[Skill], None]) -> QWidget:
        boxes = skill_row(word(self._entry.label), self._sheet(), skill, changed)
        self.form.addRow(boxes)
        return boxes
