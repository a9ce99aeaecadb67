"""The selected figures' sheet. Each weapon, armour, wound limit and spell folds to one line."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLineEdit, QVBoxLayout, QWidget

from engine.mat import Figure, unused_name
from engine.mat.model.figures import OUT_OF_THE_FIGHT
from engine.myst import Armour, Character, Deed, Skill, Weapon, WoundLimit, sheet_of
from engine.myst.rounds import SetSheet, SetSheets
from engine.myst.sheet import (
    LOCATIONS,
    MAX_DAMAGE,
    MAX_MODIFIER,
    MAX_PRIMARY,
    MAX_SECONDARY,
    name_among,
)
from engine.myst.sheet_summaries import armour_summary, spell_summary, weapon_summary
from engine.play import Message, name_of
from myst_desktop.core.session import Session
from myst_desktop.games.myst.controls import (
    USUAL_ABILITIES,
    ability_text,
    number,
    skill_row,
    typed_ability,
)
from myst_desktop.games.myst.sheet_forms import IN_PAIRS, Entry, EntryForm
from myst_desktop.i18n.wording import briefly, noop, tr, word
from myst_desktop.panels.forms import Form, spliced
from myst_desktop.panels.page import Page
from myst_desktop.widgets.basic import button, capitalised, clear_layout, label, named, row
from myst_desktop.widgets.fields import finish_typing
from myst_desktop.widgets.fold import Fold

Opened = set[tuple[str, int]]
"""The entries that are unfolded: the name of the sheet's list, and the place in it."""

_LISTS: dict[str, tuple[str, str, Callable[[Any], Message]]] = {
    "weapons": (noop("Weapons"), noop("Remove the weapon"), weapon_summary),
    "armour": (noop("Armour"), noop("Remove the armour"), armour_summary),
    "wound_limits": (noop("Wound limits"), noop("Remove the limit"), lambda limit: limit.effect),
    "spells": (noop("Spells"), noop("Remove the spell"), spell_summary),
}
_LIMITS = {"primaries": (1, MAX_PRIMARY), "secondaries": (0, MAX_SECONDARY)}


class SheetEditor(Page):
    """Several figures whose sheets are alike are edited as one, each keeping its own wounds."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, follows_selection=True)
        self._shown: tuple[tuple[int, ...], tuple[Character, ...]] = ((), ())
        self._form: _Sheet | None = None
        self._opened: Opened = set()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        figures = [each for each in self._session.selected if isinstance(each, Figure)]
        ids = tuple(each.id for each in figures)
        sheets = tuple(map(_in_common if ids[1:] else sheet_of, figures))
        if (ids, sheets) == self._shown:
            return
        if ids != self._shown[0]:
            self._opened.clear()
        self._shown, self._form = (ids, sheets), None
        clear_layout(self._layout)
        if not figures or not self._layout.isEmpty():
            return
        filled = [each for each in figures if _in_common(each) != Character()]
        if all(each == sheets[0] for each in sheets):
            self._form = _Sheet(sheets[0], partial(self._write, ids), self._opened, len(ids))
            self._layout.addWidget(self._form)
            self._form.show()
        elif all(_in_common(each) == _in_common(filled[0]) for each in filled):
            text = tr("Give them all {name}'s sheet", name=briefly(name_of(filled[0])))
            self._layout.addWidget(button(text, partial(self._write, ids, _in_common(filled[0]))))

    def _write(self, ids: tuple[int, ...], sheet: Character) -> None:
        """The controls stay as they are for a changed number, so that Tab goes on to the next."""
        figures = [each for each in self._session.mat.find_all(ids) if isinstance(each, Figure)]
        changes = tuple(
            SetSheet(each.id, new)
            for each in figures
            if (new := replace(sheet, damage=sheet_of(each).damage) if ids[1:] else sheet)
            != sheet_of(each)
        )
        if not changes:
            return
        adds = self._form is not None and _entries(sheet) == _entries(self._form.value) + 1
        if self._shown[0] == ids and self._form and self._form.fits(sheet):
            self._shown = (ids, (sheet,) * len(ids))
            self._form.show_value(sheet)
        self._session.do(SetSheets(changes))
        self.refresh()
        # What was added is the only entry that is open.
        if adds and self._form and (added := self._form.findChild(EntryForm)):
            added.start_typing()


def _entries(sheet: Character) -> int:
    return sum(len(getattr(sheet, kind)) for kind in _LISTS)


def _in_common(figure: Figure) -> Character:
    return replace(sheet_of(figure), damage={})


class _Sheet(Form[Character]):
    def __init__(
        self, sheet: Character, write: Callable[[Character], None], opened: Opened, owners: int
    ) -> None:
        super().__init__(write)
        self._value, self._opened = sheet, opened
        self._known = {
            kind: dict.fromkeys((*USUAL_ABILITIES[kind], *getattr(sheet, kind))) for kind in _LIMITS
        }
        self._new_name = named(QLineEdit(), tr("New ability"))
        self._new_name.setPlaceholderText(tr("New ability"))
        add_primary = button(tr("+ Primary"), partial(self._add_ability, "primaries"))
        add_secondary = button(tr("+ Secondary"), partial(self._add_ability, "secondaries"))
        defence = self.control("defence", "", skill_row(tr("Defence"), sheet, sheet.defence))
        sword = Weapon(name=tr("sword"), damage_type="cut")
        bow = Weapon(name=tr("bow"), ranged=True, damage_type="point")
        spell = Deed(name=tr("spell"), skill=Skill("", ""))
        parts = [
            label(tr("Primary abilities"), "heading"),
            self._abilities("primaries"),
            label(tr("Secondary abilities"), "heading"),
            self._abilities("secondaries"),
            row(self._new_name, add_primary, add_secondary),
            label(tr("Defends with"), "heading"),
            defence,
            label(tr("Weapons"), "heading"),
            *self._list("weapons"),
            row(
                button(tr("+ Melee weapon"), partial(self._add, "weapons", sword)),
                button(tr("+ Ranged weapon"), partial(self._add, "weapons", bow)),
            ),
            *(part for kind in _LISTS if kind != "weapons" for part in self._list(kind)),
            row(
                button(tr("+ Armour"), partial(self._add, "armour", Armour(name=tr("armour")))),
                button(tr("+ Wound limit"), self._add_limit),
                button(tr("+ Spell"), partial(self._add, "spells", spell)),
            ),
        ]
        if owners == 1:
            parts += label(tr("Damage"), "heading"), self._damage()
        for part in parts:
            self.add_row(part)
        self.show_value(sheet)

    def fits(self, sheet: Character) -> bool:
        """Whether it has a control for everything in that sheet, and none too many."""
        return all(
            getattr(sheet, kind).keys() <= known.keys() for kind, known in self._known.items()
        ) and all(len(getattr(sheet, kind)) == len(getattr(self.value, kind)) for kind in _LISTS)

    def _abilities(self, kind: str) -> QWidget:
        make = number(*_LIMITS[kind], optional=True)
        return _two_columns([self.entry(kind, k, ability_text(k), make) for k in self._known[kind]])

    def _add_ability(self, kind: str) -> None:
        if key := typed_ability(self._new_name.text()):
            known = getattr(self.value, kind)
            key = name_among(known, key)
            self._new_name.clear()
            self.change(**{kind: {**known, key: known.get(key, _LIMITS[kind][0])}})
        else:
            self._new_name.setFocus()

    def _add_limit(self) -> None:
        """The first is the one that every fighter needs."""
        falls = any(each.condition == OUT_OF_THE_FIGHT for each in self.value.wound_limits)
        self._add("wound_limits", WoundLimit(damage=1, condition="" if falls else OUT_OF_THE_FIGHT))

    def _add(self, kind: str, entry: Entry) -> None:
        finish_typing()
        entries = getattr(self.value, kind)
        if not isinstance(entry, WoundLimit):
            entry = replace(entry, name=unused_name(entry.name, (each.name for each in entries)))
        self._opened.clear()
        self._opened.add((kind, len(entries)))
        self.change(**{kind: (*entries, entry)})

    def _list(self, kind: str) -> Iterator[QWidget]:
        """An empty one shows nothing."""
        sheet = self.value
        if not (entries := getattr(sheet, kind)):
            return
        if kind != "weapons":
            yield label(tr(_LISTS[kind][0]), "heading")
        yield from (self._entry(kind, place) for place in range(len(entries)))
        if kind == "weapons":
            bonus = number(-MAX_MODIFIER, MAX_MODIFIER)
            box = self.control("damage_bonus", tr("Damage bonus"), bonus)
        elif kind == "spells":
            points = number(0, MAX_DAMAGE, optional=True)
            box = self.control("spell_points", tr("Spell points left"), points)
        else:
            return
        yield row(label(box.accessibleName()), box, None)

    def _entry(self, kind: str, place: int) -> QWidget:
        _, removal, summary = _LISTS[kind]

        def put(*entry: Entry) -> None:
            entries = getattr(self.value, kind)
            if entry:
                fold.set_title(word(summary(entry[0])))
            else:
                self._opened.difference_update([(kind, n + 1) for n in range(place, len(entries))])
            self.change(**{kind: spliced(entries, place, *entry)})

        def build() -> QWidget:
            made = EntryForm(getattr(self.value, kind)[place], lambda: self.value, put)
            made.add_row(row(None, button(tr(removal), put)))
            return made

        def toggled(is_open: bool) -> None:
            (self._opened.add if is_open else self._opened.discard)((kind, place))

        title = word(summary(getattr(self.value, kind)[place]))
        fold = Fold(title, build, is_open=(kind, place) in self._opened)
        fold.toggled.connect(toggled)
        return fold

    def _damage(self) -> QWidget:
        names = {key: capitalised(word(LOCATIONS[key])) for key in IN_PAIRS}
        make = number(0, MAX_DAMAGE)
        return _two_columns([self.entry("damage", k, name, make, 0) for k, name in names.items()])


def _two_columns(boxes: list[QWidget]) -> QWidget:
    holder = QWidget()
    grid = QGridLayout(holder)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(3)
    for place, box in enumerate(boxes):
        grid.addWidget(label(box.accessibleName(), wrap=True), place // 2, place % 2 * 2)
        grid.addWidget(box, place // 2, place % 2 * 2 + 1)
    for column in (0, 2):
        grid.setColumnStretch(column, 1)
    grid.setColumnMinimumWidth(3, 46)
    return holder
