"""Editing one model's profile: numbers, keywords, weapons, abilities and kit."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from engine.mat import MAX_BASE_MM, Figure
from engine.play import Edit
from engine.play.sentences.clauses import NamedRule
from engine.trench import COMMON_WEAPONS, Effect, ExtraAction, Profile, Weapon, profile_of
from engine.trench.keywords import GROUND, TAGS
from engine.trench.profiles import MAX_BONUS, MAX_COST, MAX_MOVE, MAX_RANGE, MAX_TURNS, Kit
from myst_desktop.core.session import Session
from myst_desktop.games.trench.abilities import as_the_library_has_it, teach
from myst_desktop.games.trench.forms import moments
from myst_desktop.games.trench.keyword_line import (
    KIT_KEYWORDS,
    MODEL_KEYWORDS,
    WEAPON_KEYWORDS,
    keyword_line,
)
from myst_desktop.games.trench.standing import show_if
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.editors import Commit, Editor, Make, line, one_of, whole
from myst_desktop.panels.forms import Form, listing
from myst_desktop.panels.page import Page
from myst_desktop.panels.sentences.rule_list import rule_list
from myst_desktop.panels.sentences.vocabulary import Vocabulary
from myst_desktop.widgets.basic import button, clear_layout, label, named, row, stretched
from myst_desktop.widgets.fields import StillDecimal
from myst_desktop.widgets.fold import Fold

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
        box = StillDecimal()
        box.setDecimals(1)
        box.setMaximum(most)
        box.setSuffix("″")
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


def _kit_rows(form: Form[Kit], remove: QWidget) -> None:
    name, share = tr("Kit name"), tr("Its share of the Armour")
    armour = named(form.control("armour", share, whole(-MAX_BONUS, 0)), share)
    form.add_row(stretched(form.control("name", name, line(tr("Name")))), armour, remove)
    title = tr("Kit keywords")
    form.add_row(form.control("keywords", title, keyword_line(title, KIT_KEYWORDS)))


def _fill_rest(form: Form[Profile]) -> None:
    kit = listing(tr("Kit"), _kit_rows, tr("Add kit"), [("", Kit(name=tr("Kit")))])
    form.add_row(form.control("kit", "", kit))
    form.add("ducats", tr("Ducats"), whole(0, MAX_COST))
    form.add("glory", tr("Glory"), whole(0, MAX_COST))
    form.add("arrives", tr("Enters on turn"), whole(1, MAX_TURNS))
    form.add("arrives_when", tr("Only if"), line(tr("Always")))
    form.add("fireteam", tr("Fireteam"), line(tr("A name shared by the pair")))
    form.add("oval_mm", tr("Oval's short side, mm"), whole(0, MAX_BASE_MM, tr("Round base")))


def _fill(form: Form[Profile], vocabulary: Callable[[], Vocabulary]) -> None:
    bonus = whole(-MAX_BONUS, MAX_BONUS)
    numbers = (
        ("move", tr("Movement"), _inches(MAX_MOVE)),
        ("armour", tr("Armour"), whole(-MAX_BONUS, 0)),
        ("ranged", tr("Ranged"), bonus),
        ("melee", tr("Melee"), bonus),
    )
    grid = QGridLayout(pairs := QWidget())
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(4)
    for number, (field, title, make) in enumerate(numbers):
        place, column = divmod(2 * number, 4)
        grid.addWidget(label(title), place, column)
        grid.addWidget(form.control(field, title, make), place, column + 1)
        grid.setColumnStretch(column + 1, 1)
    form.add_row(pairs)
    title = tr("Model keywords")
    form.add_row(label(tr("Keywords"), "heading"))
    form.add_row(form.control("keywords", title, keyword_line(title, MODEL_KEYWORDS)))
    weapons = [(tr(w.name), replace(w, name=tr(w.name))) for w in COMMON_WEAPONS.values()]
    weapons.append((tr("Another weapon"), Weapon(name=tr("Weapon"))))
    action, effect = ExtraAction(name=tr("Action")), Effect(when="turn_start", text="")
    lists = {
        "abilities": rule_list(tr("Abilities"), tr("Add an ability"), vocabulary),
        "weapons": listing(tr("Weapons"), _weapon_rows, tr("Add a weapon"), weapons),
        "actions": listing(tr("Extra actions"), _action_rows, tr("Add an action"), [("", action)]),
        "effects": listing(tr("Reminders"), _effect_rows, tr("Add a reminder"), [("", effect)]),
    }
    made = {field: form.control(field, "", make) for field, make in lists.items()}
    for each in made.values():
        form.add_row(each)
    # Abilities do what these two did, so only a model that has some shows them.
    form.watch(lambda profile: show_if(made["actions"], bool(profile.actions)))
    form.watch(lambda profile: show_if(made["effects"], bool(profile.effects)))


def ability_vocabulary(session: Session, is_meant: Callable[[Figure], bool]) -> Vocabulary:
    """It proposes the weapons of the models that are meant."""
    models = filter(is_meant, session.mat.figures)
    weapons = list(dict.fromkeys(w.name for each in models for w in profile_of(each).weapons))
    keywords = sorted({*MODEL_KEYWORDS, *WEAPON_KEYWORDS, *TAGS, *GROUND})
    words = {"keyword": keywords, "keywords": keywords, "weapon": weapons, "name": weapons}
    return Vocabulary("ability", session.state, words)


class ProfileEditor(Page):
    """Of the selected model."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, follows_selection=True)
        self._model: int | None = None
        self._forms: list[Form[Profile]] = []
        self._rest_is_open = False
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        model = self._session.selected_figure
        if model is None:
            return
        if model.id != self._model:
            self._build(model)
        for form in self._forms:
            form.show_value(profile_of(model))

    def _build(self, model: Figure) -> None:
        """Forms of its own, so that text still being typed goes to the model it was meant for."""
        self._model, write = model.id, partial(self._write, model.id)
        self._forms = [Form(write)]
        _fill(
            self._forms[0],
            partial(ability_vocabulary, self._session, lambda each: each.id == model.id),
        )

        def rest() -> QWidget:
            self._forms.append(form := Form(write))
            _fill_rest(form)
            form.show_value(profile_of(self._session.selected_figure or model))
            return form

        fold = Fold(tr("Kit, cost and arrival"), rest, is_open=self._rest_is_open)
        fold.toggled.connect(partial(setattr, self, "_rest_is_open"))
        clear_layout(self._layout)
        self._layout.addWidget(self._forms[0])
        self._layout.addWidget(fold)

    def _write(self, model_id: int, profile: Profile) -> None:
        model = self._session.mat.find(model_id)
        if isinstance(model, Figure):
            before, after = profile_of(model).abilities, replace(model, sheet=profile)
            if changed := [each for each in profile.abilities if each not in before]:
                self._teach(after, changed[0], before)
            else:
                self._session.do(Edit((after,)))
        self.refresh()

    def _teach(self, model: Figure, rule: NamedRule, before: tuple[NamedRule, ...]) -> None:
        if all(each.name != rule.name for each in before):
            rule = as_the_library_has_it(rule)
        teach(self, self._session, rule, model)
