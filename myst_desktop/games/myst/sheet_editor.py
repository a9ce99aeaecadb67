"""The selected figure's sheet: abilities, weapons and damage."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLineEdit, QVBoxLayout, QWidget

from engine.mat import MAX_ROUNDS, Figure, unused_name
from engine.myst import Character, Skill, Weapon, sheet_of
from engine.myst.rounds import SetSheet
from engine.myst.sheet import (
    LOCATIONS,
    MAX_DAMAGE,
    MAX_MODIFIER,
    MAX_PRIMARY,
    MAX_SECONDARY,
    Location,
)
from myst_desktop.core.session import Session
from myst_desktop.games.myst.controls import (
    AbilityBox,
    MetresBox,
    NumberBox,
    ability_text,
    typed_ability,
)
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import (
    button,
    capitalised,
    clear_layout,
    icon_button,
    label,
    named,
    row,
)

_ALWAYS = {"primaries": ("agility",), "secondaries": ("athletics", "melee", "ranged", "defence")}
_LIMITS = {"primaries": (1, MAX_PRIMARY), "secondaries": (0, MAX_SECONDARY)}


class SheetEditor(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[int, Character] | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        session.changed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        figure = self._session.selected_figure
        wanted = (figure.id, sheet_of(figure)) if figure else None
        if wanted != self._shown:
            self._shown = wanted
            clear_layout(self._layout)
            if figure and self._layout.isEmpty():
                self._layout.addWidget(_Sheet(sheet_of(figure), partial(self._write, figure.id)))

    def _write(self, figure_id: int, sheet: Character, reshaped: bool) -> None:
        """The controls stay as they are for a changed number, so that Tab goes on to the next."""
        figure = self._session.mat.find(figure_id)
        if not isinstance(figure, Figure) or sheet == sheet_of(figure):
            return
        if not reshaped and self._shown and self._shown[0] == figure_id:
            self._shown = (figure_id, sheet)
        self._session.do(SetSheet(figure_id, sheet))
        self._refresh()


class _Sheet(QWidget):
    def __init__(self, sheet: Character, write: Callable[[Character, bool], None]) -> None:
        super().__init__()
        self._sheet, self._write = sheet, write
        self._new_name = named(QLineEdit(), tr("New ability"))
        self._new_name.setPlaceholderText(tr("New ability"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        add_primary = button(tr("+ Primary"), partial(self._add_ability, "primaries"))
        add_secondary = button(tr("+ Secondary"), partial(self._add_ability, "secondaries"))
        defence = self._skill(tr("Defence"), sheet.defence, lambda new: self._set(defence=new))
        parts = [
            label(tr("Primary abilities"), "heading"),
            self._abilities("primaries"),
            label(tr("Secondary abilities"), "heading"),
            self._abilities("secondaries"),
            row(self._new_name, add_primary, add_secondary),
            label(tr("Weapons"), "heading"),
            *(self._weapon(number, weapon) for number, weapon in enumerate(sheet.weapons)),
            row(
                button(tr("+ Melee weapon"), partial(self._add_weapon, ranged=False)),
                button(tr("+ Ranged weapon"), partial(self._add_weapon, ranged=True)),
            ),
            label(tr("Defends with"), "heading"),
            defence,
            label(tr("Damage"), "heading"),
            self._damage(),
        ]
        for part in parts:
            layout.addWidget(part)

    def _set(self, *, reshaped: bool = False, **changes: Any) -> None:
        changed = replace(self._sheet, **changes)
        if changed != self._sheet:
            self._sheet = changed
            self._write(changed, reshaped)

    def _abilities(self, kind: str) -> QWidget:
        known: dict[str, int] = getattr(self._sheet, kind)

        def box(key: str) -> NumberBox:
            changed = partial(self._set_ability, kind, key)
            return NumberBox(
                ability_text(key), _LIMITS[kind], known.get(key), changed, optional=True
            )

        return _two_columns([box(key) for key in dict.fromkeys((*_ALWAYS[kind], *known))])

    def _set_ability(self, kind: str, key: str, value: int | None) -> None:
        known = {**getattr(self._sheet, kind), key: value}
        self._set(reshaped=False, **{kind: {k: v for k, v in known.items() if v is not None}})

    def _add_ability(self, kind: str) -> None:
        if key := typed_ability(self._new_name.text()):
            known = getattr(self._sheet, kind)
            self._set(reshaped=True, **{kind: {**known, key: known.get(key, _LIMITS[kind][0])}})
        else:
            self._new_name.setFocus()

    def _skill(self, owner: str, skill: Skill, changed: Callable[[Skill], None]) -> QWidget:
        sheet = self._sheet
        primaries = (*_ALWAYS["primaries"], *sheet.primaries)
        secondaries = (*_ALWAYS["secondaries"], *sheet.secondaries)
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

    def _add_weapon(self, *, ranged: bool) -> None:
        weapons = self._sheet.weapons
        name = unused_name(tr("bow") if ranged else tr("sword"), (each.name for each in weapons))
        self._set(reshaped=True, weapons=(*weapons, Weapon(name=name, ranged=ranged)))

    def _weapon(self, number: int, weapon: Weapon) -> QWidget:
        def others() -> list[Weapon]:
            return [each for n, each in enumerate(self._sheet.weapons) if n != number]

        def change(**changes: Any) -> None:
            weapons = list(self._sheet.weapons)
            if number < len(weapons):
                weapons[number] = replace(weapons[number], **changes)
                self._set(weapons=tuple(weapons))

        def rename() -> None:
            # Declarations and reload counters know a weapon by its name.
            if name.isModified():
                name.setText(unused_name(name.text().strip(), (each.name for each in others())))
                change(name=name.text())

        name = named(QLineEdit(weapon.name), tr("Weapon"))
        name.editingFinished.connect(rename)
        numbers: list[QWidget]
        if weapon.ranged:
            metres = MetresBox(tr("Range"), weapon.range, lambda new: change(range=new))
            metres.setSpecialValueText(tr("any"))
            rounds = NumberBox(
                tr("Rounds to reload"),
                (0, MAX_ROUNDS),
                weapon.reload,
                lambda new: change(reload=new),
            )
            numbers = [label(tr("Range")), metres, label(tr("Rounds to reload")), rounds]
        else:
            limits = (-MAX_MODIFIER, MAX_MODIFIER)
            reach = NumberBox(tr("Reach"), limits, weapon.reach, lambda new: change(reach=new))
            numbers = [label(tr("Reach")), reach]
        remove = icon_button(
            "trash-2",
            tr("Remove the weapon"),
            lambda: self._set(reshaped=True, weapons=tuple(others())),
        )

        def set_skill(new: Skill) -> None:
            change(abilities=None if new == Weapon(ranged=weapon.ranged).skill else new)

        holder = QWidget()
        layout = QVBoxLayout(holder)
        layout.setContentsMargins(0, 0, 0, 8)
        layout.setSpacing(3)
        layout.addWidget(row(name, remove) if weapon.ranged else row(name, *numbers, remove))
        if weapon.ranged:
            layout.addWidget(row(*numbers, None))
        layout.addWidget(self._skill(word(weapon.label), weapon.skill, set_skill))
        return holder

    def _damage(self) -> QWidget:
        def change(location: Location, value: int | None) -> None:
            damage = {**self._sheet.damage, location: value}
            self._set(damage={key: amount for key, amount in damage.items() if amount})

        taken = self._sheet.damage
        return _two_columns(
            [
                NumberBox(
                    capitalised(word(name)),
                    (0, MAX_DAMAGE),
                    taken.get(key, 0),
                    partial(change, key),
                )
                for key, name in sorted(LOCATIONS.items(), key=lambda each: "_" not in each[0])
            ]
        )


def _two_columns(boxes: list[NumberBox]) -> QWidget:
    holder = QWidget()
    grid = QGridLayout(holder)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(3)
    for number, box in enumerate(boxes):
        grid.addWidget(label(box.accessibleName(), wrap=True), number // 2, number % 2 * 2)
        grid.addWidget(box, number // 2, number % 2 * 2 + 1)
    for column in (0, 2):
        grid.setColumnStretch(column, 1)
    grid.setColumnMinimumWidth(3, 46)
    return holder
