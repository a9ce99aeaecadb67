"""Editing one model's profile: numbers, keywords, weapons, extra actions and reminders."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QDoubleSpinBox, QVBoxLayout, QWidget

from engine.mat import MAX_BASE_MM, Figure
from engine.play import Edit
from engine.trench import COMMON_WEAPONS, Effect, ExtraAction, Profile, Weapon, profile_of
from engine.trench.profiles import MAX_BONUS, MAX_MOVE, MAX_RANGE, MAX_TURNS
from myst_desktop.core.session import Session
from myst_desktop.games.trench.forms import Form, line, moments, whole
from myst_desktop.games.trench.keyword_line import MODEL_KEYWORDS, WEAPON_KEYWORDS, keyword_line
from myst_desktop.games.trench.list_editor import listing
from myst_desktop.games.trench.standing import show_if
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.editors import Commit, Editor, Make, one_of
from myst_desktop.panels.page import Page
from myst_desktop.widgets.basic import button, clear_layout, label, named, row, stretched

_WEAPON_NAMES = (
    *(noop("Bolt-action rifle"), noop("Semi-automatic rifle"), noop("Automatic rifle")),
    *(noop("Musket"), noop("Pistol"), noop("Shotgun"), noop("Submachine gun")),
    *(noop("Machine gun"), noop("Sniper rifle"), noop("Flamethrower"), noop("Frag grenade")),
    *(noop("Knife"), noop("Club"), noop("Bayonet"), noop("Sword"), noop("Axe")),
    *(noop("Great sword"), noop("Great hammer"), noop("Polearm")),
)
"""Only so that they are translated: the weapons themselves are the engine's."""


def _inches(most: float, none_means: str = "") -> Make:
    def make(commit: Commit) -> Editor:
        box = QDoubleSpinBox(decimals=1, maximum=most, suffix="″")
        box.setSpecialValueText(none_means)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(commit)
        return Editor(box, box.setValue)

    return make


def _guess_notice(commit: Commit) -> Editor:
    warning = label(tr("These numbers are a guess."), "warning", wrap=True)
    notice = row(stretched(warning), button(tr("Confirm"), partial(commit, False)))
    return Editor(notice, partial(show_if, notice))


def _weapon_rows(form: Form[Weapon], remove: QWidget) -> None:
    name = form.control("name", tr("Weapon name"), line(tr("Name")))
    reach = form.control("range", tr("Range"), _inches(MAX_RANGE, tr("Melee")))
    form.add_row(stretched(name), named(reach, tr("Range; 0 for a melee weapon")), remove)
    title = tr("Weapon keywords")
    form.add_row(form.control("keywords", title, keyword_line(title, WEAPON_KEYWORDS)))
    melee = form.switch("melee", tr("Also in melee"))
    off_hand = form.switch("off_hand", tr("Off-hand"))
    form.add_row(melee, off_hand, None)
    form.add_row(form.control("guessed", "", _guess_notice))
    form.enable_when(melee, lambda weapon: not replace(weapon, melee=False).fights)
    form.enable_when(off_hand, lambda weapon: weapon.fights)


def _action_rows(form: Form[ExtraAction], remove: QWidget) -> None:
    dice = [(None, tr("No roll"))] + [
        (n, tr("{n:+} {n:die|dice}", n=n)) for n in range(-MAX_BONUS, MAX_BONUS + 1)
    ]
    places = [
        (None, tr("In addition")),
        ("move", tr("In place of Move")),
        ("dash", tr("In place of Dash")),
        ("shoot", tr("In place of shooting")),
        ("fight", tr("In place of fighting")),
    ]
    form.add_row(stretched(form.control("name", tr("Action name"), line(tr("Name")))), remove)
    form.add_row(
        stretched(form.control("dice", tr("Action dice"), one_of(dice))),
        stretched(form.control("replaces", tr("What it replaces"), one_of(places))),
    )
    form.add_row(
        form.switch("risky", tr("RISKY")), form.switch("repeatable", tr("Repeatable")), None
    )


def _effect_rows(form: Form[Effect], remove: QWidget) -> None:
    form.add_row(stretched(form.control("when", tr("When"), moments())), remove)
    form.add_row(form.control("text", tr("Reminder text"), line(tr("What happens"))))


def _fill(form: Form[Profile]) -> None:
    bonus = whole(-MAX_BONUS, MAX_BONUS)
    numbers = (
        ("move", tr("Movement"), _inches(MAX_MOVE)),
        ("armour", tr("Armour"), whole(-MAX_BONUS, 0)),
        ("ranged", tr("Ranged"), bonus),
        ("melee", tr("Melee"), bonus),
    )
    for field, title, make in numbers:
        form.add(field, title, make)
    title = tr("Model keywords")
    form.add_row(label(tr("Keywords and abilities"), "heading"))
    form.add_row(form.control("keywords", title, keyword_line(title, MODEL_KEYWORDS)))
    weapons = [(tr(w.name), replace(w, name=tr(w.name))) for w in COMMON_WEAPONS.values()]
    weapons.append((tr("Another weapon"), Weapon(name=tr("Weapon"))))
    action, effect = ExtraAction(name=tr("Action")), Effect(when="turn_start", text="")
    lists: tuple[tuple[str, Make], ...] = (
        ("weapons", listing(tr("Weapons"), _weapon_rows, tr("Add a weapon"), weapons)),
        (
            "actions",
            listing(tr("Extra actions"), _action_rows, tr("Add an action"), [("", action)]),
        ),
        ("effects", listing(tr("Reminders"), _effect_rows, tr("Add a reminder"), [("", effect)])),
    )
    for field, make in lists:
        form.add_row(form.control(field, "", make))
    form.add_row(label(tr("Entering the battle"), "heading"))
    form.add("arrives", tr("On turn"), whole(1, MAX_TURNS))
    form.add("arrives_when", tr("Only if"), line(tr("Always")))
    form.add("fireteam", tr("Fireteam"), line(tr("A name shared by the pair")))
    form.add("oval_mm", tr("Oval's short side, mm"), whole(0, MAX_BASE_MM, tr("Round base")))


class ProfileEditor(Page):
    """Of the selected model."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, follows_selection=True)
        self._model: int | None = None
        self._form: Form[Profile] | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        model = self._session.selected_figure
        if model is None:
            return
        if self._form is None or model.id != self._model:
            # A form of its own, so that text still being typed goes to the model it was meant for.
            self._model, self._form = model.id, Form(partial(self._write, model.id))
            _fill(self._form)
            clear_layout(self._layout)
            self._layout.addWidget(self._form)
        self._form.show_value(profile_of(model))

    def _write(self, model_id: int, profile: Profile) -> None:
        model = self._session.mat.find(model_id)
        if isinstance(model, Figure):
            self._session.do(Edit((replace(model, sheet=profile),)))
        self.refresh()
