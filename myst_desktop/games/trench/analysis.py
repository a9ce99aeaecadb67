"""Trench Crusade's part in preparing: how models are listed, and who analyses its tables."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit

from engine.files.importers.rosters.spellings import weapon_from
from engine.mat import Figure, Sheet
from engine.trench import Profile, Weapon, profile_of
from engine.trench.analysis.analyst import TrenchAnalyst
from engine.trench.profiles import MAX_RANGE, keywords_of
from myst_desktop.features.game_part import GamePart, WeaponForm
from myst_desktop.i18n.wording import isolated, tr
from myst_desktop.widgets.basic import label, named, spin


class _Weapons(WeaponForm):
    def __init__(self, weapons: tuple[Weapon, ...]) -> None:
        super().__init__()
        self._rows = []
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for line, weapon in enumerate(weapons):
            name = weapon.name
            reach = spin(tr("Range of {weapon}", weapon=name), 0, MAX_RANGE, round(weapon.range))
            reach.setSuffix("″")
            reach.setSpecialValueText(tr("Melee"))
            keywords = QLineEdit(", ".join(weapon.keywords))
            named(keywords, tr("Keywords of {weapon}", weapon=name))
            keywords.setPlaceholderText(tr("Keywords, such as +1 DICE, ASSAULT"))
            keywords.setCursorPosition(0)
            sure = named(QCheckBox(tr("Confirmed")), tr("Confirm {weapon}", weapon=name))
            for corrected in (reach.valueChanged, keywords.textEdited):
                corrected.connect(partial(_tick, sure))
            (title := label(name)).setMaximumWidth(170)
            for column, widget in enumerate((title, reach, keywords, sure)):
                layout.addWidget(widget, line, column)
            self._rows.append((weapon, reach, keywords, sure))
        layout.setColumnStretch(2, 1)
        layout.setRowStretch(len(weapons), 1)

    def sheet(self) -> Profile:
        weapons = []
        for weapon, reach, keywords, sure in self._rows:
            typed = weapon_from(weapon.name, str(reach.value()), keywords.text())
            weapons.append(replace(typed, melee=weapon.melee, guessed=not sure.isChecked()))
        return Profile(weapons=tuple(weapons))

    def confirmed(self) -> Sheet | None:
        weapons = tuple(weapon for weapon in self.sheet().weapons if not weapon.guessed)
        return Profile(weapons=weapons) if weapons else None


def _tick(box: QCheckBox, _: object) -> None:
    box.setChecked(True)


class _TrenchPart(GamePart):
    analyst = TrenchAnalyst()

    def columns(self) -> list[str]:
        return [tr("Move"), tr("Ranged"), tr("Melee"), tr("Armour"), tr("Base"), tr("Weapons")]

    def cells(self, figure: Figure) -> list[str]:
        profile, flying = profile_of(figure), "FLYING" in keywords_of(figure)
        return [
            tr("{inches}″, flying", inches=profile.move)
            if flying
            else tr("{inches}″", inches=profile.move),
            tr("{n:+}", n=profile.ranged),
            tr("{n:+}", n=profile.melee),
            tr("{n}", n=profile.armour),
            tr("{size} mm", size=figure.base_mm),
            ", ".join(isolated(weapon.name) for weapon in profile.weapons),
        ]

    def describe_weapons(self, sheet: Sheet) -> str:
        parts = []
        for weapon in sheet.weapons if isinstance(sheet, Profile) else ():
            parts.append(tr("{inches}″", inches=weapon.range) if weapon.shoots else tr("Melee"))
            parts += [*weapon.keywords, *[tr("guessed")] * weapon.guessed]
        return ", ".join(parts)

    def rounds(self, count: int) -> str:
        return tr("{n:turn|turns}", n=count)

    def weapon_form(self, guessed: Sheet) -> WeaponForm | None:
        return _Weapons(guessed.weapons) if isinstance(guessed, Profile) else None


PART = _TrenchPart()
