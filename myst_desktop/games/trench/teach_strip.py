"""Under a roll's fields, once a die is added by hand: making that die a rule of an ability."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QVBoxLayout

from engine.play.sentences.blanks import LINE
from engine.play.sentences.clauses import MAX_CLAUSES, MAX_SENTENCES, If, NamedRule, Sentence
from engine.trench.modifiers_for import Context
from engine.trench.reminders import Concerned
from engine.trench.teaching import conditions_of, lesson, pupils
from myst_desktop.core.game_ui import PromptBody
from myst_desktop.core.session import Session
from myst_desktop.games.trench.abilities import teach
from myst_desktop.i18n.prose import clause_prose, sentence_prose
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.tools.tool import ENTER_KEYS
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    combo,
    label,
    named,
    no_mnemonic,
    row,
    stretched,
)
from myst_desktop.widgets.fold import Fold
from myst_desktop.widgets.user_text import tooltip

_BY_HAND = ("gm_dice", "gm_flat")


class TeachStrip(QFrame):
    """It is built when first wanted, since most rolls never want it."""

    def __init__(self, session: Session, context: Context, fields: PromptBody) -> None:
        super().__init__()
        self.setProperty("role", "sentence")
        self._session, self._context, self._fields = session, context, fields
        self._pupils: list[Concerned] = []
        self._conditions: dict[If, bool] = {}
        self._boxes = QVBoxLayout()
        fields.edited.connect(self._refresh)
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after typing a name is meant for this box, and must not roll the dice."""
        if event.key() in ENTER_KEYS and self._name.hasFocus():
            self._keep.click()
        else:
            super().keyPressEvent(event)

    def _amounts(self) -> tuple[int, ...]:
        return tuple(int(self._fields.values().get(key, 0)) for key in _BY_HAND)

    def _build(self) -> None:
        choices = [(number, _title(each)) for number, each in enumerate(self._pupils)]
        self._which = combo(tr("Ability that gives it"), choices, 0)
        self._which.setMinimumContentsLength(8)
        self._which.setSizeAdjustPolicy(
            self._which.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._which.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._which.currentIndexChanged.connect(self._propose)
        self._name = named(QLineEdit(maxLength=LINE), tr("Name of the ability"))
        self._name.setPlaceholderText(tr("Name of the ability"))
        self._name.textChanged.connect(self._refresh)
        self._keep = button(tr("Make it a rule"), self._teach)
        self._reading = label(role="quiet", wrap=True)
        boxes = QFrame()
        boxes.setLayout(self._boxes)
        self._boxes.setContentsMargins(6, 0, 0, 0)
        self._boxes.setSpacing(1)
        self._fold = Fold(tr("Conditions"), lambda: boxes)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 4)
        layout.setSpacing(3)
        for part in (
            row(stretched(self._which), self._keep),
            self._name,
            self._reading,
            self._fold,
        ):
            layout.addWidget(part)
        self._propose()

    @property
    def _pupil(self) -> Concerned:
        return self._pupils[self._which.currentIndex()]

    def _propose(self) -> None:
        state, pupil = self._session.state, self._pupil
        self._conditions = conditions_of(state, self._context, pupil)
        clear_layout(self._boxes)
        for condition, on in self._conditions.items():
            text = clause_prose(state.mat, condition)
            box = named(QCheckBox(no_mnemonic(shortened(text, 38))), text)
            box.setToolTip(tooltip(text))
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setChecked(on)
            box.toggled.connect(lambda on, each=condition: self._tick(each, on))
            self._boxes.addWidget(box)
        self._fold.setVisible(bool(self._conditions))
        self._name.setVisible(not pupil.rule.name)
        self._refresh()

    def _tick(self, condition: If, on: bool) -> None:
        self._conditions[condition] = on
        self._refresh()

    def _sentence(self) -> Sentence:
        ticked = [each for each, on in self._conditions.items() if on]
        return lesson(self._context, self._pupil, ticked[:MAX_CLAUSES], *self._amounts())

    def _rule(self) -> NamedRule:
        """A typed name may be that of an ability that the model has already."""
        pupil, typed = self._pupil, self._name.text().strip()
        if pupil.rule.name:
            return pupil.rule
        own = (each.rule for each in self._pupils if each.owner.id == pupil.owner.id)
        return next(
            (r for r in own if r.name.casefold() == typed.casefold()), NamedRule(name=typed)
        )

    def _refresh(self) -> None:
        amounts = self._amounts()
        if any(amounts) and not self._pupils:
            self._pupils = pupils(self._session.state, self._context, sum(amounts))
            if self._pupils:
                self._build()
        self.setVisible(any(amounts) and bool(self._pupils))
        if not self.isHidden():
            rule = self._rule()
            self._reading.setText(sentence_prose(self._session.mat, self._sentence()))
            self._keep.setEnabled(bool(rule.name) and len(rule.sentences) < MAX_SENTENCES)

    def _teach(self) -> None:
        session, rule, window = self._session, self._rule(), self.window()
        rule = replace(rule, sentences=(*rule.sentences, self._sentence()))
        pupil = session.game.state.mat.figure(self._pupil.owner.id)
        # The ability's own line takes the place of the die.
        for key in _BY_HAND:
            self._fields.set_number(key, 0)
        teach(window, session, rule, pupil)


def _title(pupil: Concerned) -> str:
    if not pupil.rule.name:
        return tr("A new ability of {name}", name=pupil.owner.name)
    return tr("{rule} ({name})", rule=pupil.rule.name, name=pupil.owner.name)
