"""The forms for one weapon, piece of armour, wound limit or spell of a sheet."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QGridLayout, QLineEdit, QWidget

from engine.mat import MAX_ROUNDS, unused_name
from engine.mat.model.figures import NAMED_CONDITIONS
from engine.myst import Armour, Character, Deed, Weapon, WoundLimit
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
from myst_desktop.games.myst.controls import TypedChoice, metres, number, skill_row
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.editors import Commit, Editor, Make, one_of, text_editor
from myst_desktop.panels.forms import Form, type_in
from myst_desktop.widgets.basic import capitalised, label, named

Entry = Weapon | Armour | WoundLimit | Deed
IN_PAIRS = sorted(LOCATIONS, key=lambda location: "_" not in location)
"""For two columns, with right beside left."""
_TYPED_IN = (QLineEdit, QAbstractSpinBox)


class EntryForm(Form[Any]):
    def __init__(
        self, entry: Entry, sheet: Callable[[], Character], changed: Callable[[Entry], None]
    ) -> None:
        def write(new: Entry) -> None:
            self.show_value(new)
            changed(new)

        super().__init__(write, titles=110)
        self._value, self._sheet = entry, sheet
        self.setContentsMargins(12, 0, 0, 8)
        self._error = label(role="error", wrap=True)
        fill = {Weapon: self._weapon, Armour: self._armour, WoundLimit: self._limit}
        fill.get(type(entry), self._spell)()
        self.add_row(self._error)
        self.watch(lambda _: self._error.hide())
        self.show_value(entry)

    def start_typing(self) -> None:
        """In its first field, over what that holds."""
        if first := next((each for each in self.children() if isinstance(each, _TYPED_IN)), None):
            type_in(first, showing=self)

    def _weapon(self) -> None:
        usual = Weapon(ranged=self.value.ranged).skill
        self._name(tr("Weapon"), lambda: self._sheet().weapons)
        self._damage()
        bonus = self.add_switch("adds_bonus", tr("Adds the damage bonus"))
        self.show_when(bonus, lambda weapon: weapon.damage)
        if self.value.ranged:
            self._range()
            self.add("reload", tr("Rounds to reload"), number(0, MAX_ROUNDS))
        else:
            self.add("reach", tr("Reach"), number(-MAX_MODIFIER, MAX_MODIFIER))

        def skill(commit: Commit) -> Editor:
            return self._skill()(lambda new: commit(None if new == usual else new))

        self.add_row(self.control("abilities", "", skill, lambda weapon: weapon.skill))

    def _armour(self) -> None:
        self._name(tr("Armour"), lambda: self._sheet().armour)
        for key, name in DAMAGE_TYPES.items():
            self.add(key, tr("Against {kind}", kind=name), number(0, MAX_DAMAGE))
        self.add("penalty", tr("Agility and Dexterity penalty"), number(0, MAX_MODIFIER))
        self.add_row(self.control("covers", "", _locations))

    def _limit(self) -> None:
        self.add("damage", tr("From this much damage"), number(1, MAX_DAMAGE))
        self.add("where", tr("Counted"), _worded(EXTENTS))
        self.add("penalty", tr("Penalty on every roll"), number(0, MAX_MODIFIER))
        self.add("condition", tr("Condition"), self._condition)

    def _spell(self) -> None:
        def for_areas(control: QWidget, *areas: str) -> None:
            self.show_when(control, lambda spell: spell.area in areas)

        self._name(tr("Spell"), lambda: self._sheet().spells)
        self.add("pm", tr("PM"), number(0, MAX_PM))
        self.add("cost", tr("Cost in spell points"), number(0, MAX_DAMAGE))
        self.add("test", tr("Roll"), _worded(TESTS))
        self.add_row(skill := self.control("skill", "", self._skill()))
        self.show_when(skill, lambda spell: spell.test != "none")
        modifier = number(-MAX_MODIFIER, MAX_MODIFIER, optional=True)
        difficulty = self.add("difficulty", tr("Difficulty"), modifier)
        self.show_when(difficulty, lambda spell: spell.test == "difficulty")
        self.add("area", tr("Area"), _worded(AREAS))
        for_areas(self.add("size", tr("Radius or length"), metres), *AREAS.keys() - {"none"})
        for_areas(self.add("width", tr("Width"), metres), "line", "rectangle")
        for_areas(self.add("width", tr("Opening (°)"), number(0, 360)), "cone")
        for_areas(self.add_switch("on_self", tr("Affects the caster")), "none")
        self.show_when(self._range(), _is_thrown)
        self._damage()
        self.add("condition", tr("Condition"), self._condition)
        self._dice("casting", tr("Casting rounds"), "2")
        self._dice("duration", tr("Duration rounds"), "1d4+1")
        self._dice("cooldown", tr("Cooldown rounds"), "3")

    def _name(self, title: str, siblings: Callable[[], Iterable[Weapon | Armour | Deed]]) -> None:
        def rename(name: str) -> None:
            # Declarations and counters know a weapon or a spell by its name.
            taken = [each.name for each in siblings() if each.name != self.value.name]
            self.change(name=unused_name(name.strip(), taken))
            self.show_value(self.value)

        self.add("name", title, lambda _: text_editor(rename))

    def _range(self) -> QWidget:
        return self.add("range", tr("Range"), partial(metres, zero_means=tr("any")))

    def _skill(self) -> Make:
        return skill_row(word(self.value.label), self._sheet(), self.value.skill)

    def _condition(self, commit: Commit) -> Editor:
        """One of those that the app knows, or the GM's own."""
        offered = filter(None, (*NAMED_CONDITIONS, self.value.condition))
        known = {word(condition_label(key)): key for key in offered}
        box = TypedChoice(["", *known])

        def report() -> None:
            text = box.currentText().strip()
            commit(known.get(text) or known.get(text.lower(), text))

        box.when_chosen(report)
        if line := box.lineEdit():
            line.setMaxLength(40)
        return Editor(box, lambda key: box.setCurrentText(word(condition_label(key))))

    def _dice(self, field: str, title: str, example: str) -> None:
        def report(text: str) -> None:
            try:
                if text := text.strip():
                    read_formula(text)
                self._error.hide()
                self.change(**{field: text})
            except Refused as refusal:
                self._error.setText(word(refusal.message))
                self._error.show()

        hint = tr("such as {example}", example=example)
        self.add(field, title, lambda _: text_editor(report, hint))

    def _damage(self) -> None:
        self._dice("damage", tr("Damage dice"), "2d6+1")
        types = [(None, tr("ignores armour")), *((k, word(v)) for k, v in DAMAGE_TYPES.items())]
        self.add("damage_type", tr("Damage type"), one_of(types))


def _is_thrown(spell: Deed) -> bool:
    return not spell.on_self if spell.area == "none" else spell.area in ("circle", "rectangle")


def _worded(choices: Mapping[Any, Message]) -> Make:
    return one_of((key, word(name)) for key, name in choices.items())


def _locations(commit: Commit) -> Editor:
    boxes: dict[Location, QCheckBox] = {}
    grid = QGridLayout(holder := QWidget())
    grid.setContentsMargins(0, 0, 0, 0)
    for place, location in enumerate(IN_PAIRS):
        part = word(LOCATIONS[location])
        box = named(QCheckBox(capitalised(part)), tr("Covers: {location}", location=part))
        box.clicked.connect(lambda: commit(tuple(k for k in LOCATIONS if boxes[k].isChecked())))
        grid.addWidget(box, *divmod(place, 2))
        boxes[location] = box

    def show(covers: tuple[Location, ...]) -> None:
        for location, box in boxes.items():
            box.setChecked(location in covers)

    return Editor(holder, show)
