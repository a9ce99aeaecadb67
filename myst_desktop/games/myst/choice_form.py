"""A form whose main choices take one click each: tactics in a melee, and first or last."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QVBoxLayout, QWidget

from engine.play import Answer, Field, Pick, Question, Refused, Values
from engine.play.unasked import Played
from myst_desktop.core.game_ui import PromptBody
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.panels.prompt_fields import PromptFields
from myst_desktop.widgets.basic import label, named, no_mnemonic, row, stretched
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import TextButton

_QUESTIONS = ("myst.tactics", "myst.places")
_MELEE_ROLLS = ("myst.attack", "myst.defence", "myst.flight")
_STYLE = "QPushButton {{ padding: 5px 0; }} QPushButton:checked {{ background: {accent}; }}"
_BRIEF = {
    "contest": noop("Attack"),
    "yield": noop("Yield"),
    "defend": noop("Defend"),
    "flee": noop("Flee"),
    "other": noop("Other"),
    "out": noop("Stays out"),
}


class ChoiceForm(PromptBody):
    def __init__(self, fields: Sequence[Field], values: Values) -> None:
        """`values` stand in place of those that the fields propose."""
        super().__init__()
        self._groups: list[tuple[Pick, QButtonGroup]] = []
        self._plain: list[PromptFields] = []
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for field in fields:
            if isinstance(field, Pick) and field.key.startswith(("tactic.", "place.")):
                layout.addWidget(label(word(field.label), "heading", wrap=True))
                layout.addWidget(self._buttons(field, values.get(field.key, field.value)))
            else:
                self._plain.append(PromptFields([field], values))
                self._plain[-1].edited.connect(self.edited)
                layout.addWidget(self._plain[-1])

    def _buttons(self, field: Pick, value: int | str) -> QWidget:
        group, buttons = QButtonGroup(self), []
        for number, option in enumerate(field.options):
            text = tr(_BRIEF[option.key]) if option.key in _BRIEF else word(option.label)
            made = stretched(TextButton(no_mnemonic(text)))
            named(made, tr("{who}: {choice}", who=field.label, choice=option.label))
            made.setStyleSheet(_STYLE.format(accent=theme().accent))
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.setCheckable(True)
            made.setChecked(option.key == value)
            group.addButton(made, number)
            buttons.append(made)
        group.idClicked.connect(self.edited)
        self._groups.append((field, group))
        return row(*buttons)

    def values(self) -> Values:
        chosen = {field.key: field.options[group.checkedId()].key for field, group in self._groups}
        return {**chosen, **{key: v for each in self._plain for key, v in each.values().items()}}


class MeleeRoll(PromptBody):
    """A roll's own fields, under the tactic and weapon that were proposed for whoever rolls."""

    def __init__(self, session: Session, question: Question, number: int) -> None:
        """`number` is the place of the exchange's tactics among the action's answers."""
        super().__init__()
        self._session, self._number = session, number
        tactics = Played.open_in(session.game).given[number]
        self._declared = tactics.answer.values
        waiting = [key for key, value in self._declared.items() if value == "out"]
        own = f".{question.by.id if question.by else ''}"
        fields = [
            each
            for each in tactics.question.fields
            if each.key in (f"tactic{own}", f"weapon{own}", f"aim{own}", *waiting)
        ]
        self._tactics = ChoiceForm(fields, self._declared)
        self._fields = PromptFields(question.fields, {})
        self._tactics.edited.connect(self._redeclare)
        self._fields.edited.connect(self.edited)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._tactics)
        layout.addWidget(self._fields)

    def _redeclare(self) -> None:
        values = {**self._declared, **self._tactics.values()}
        try:
            self._session.change_answer(self._number, Answer(values=values))
        except Refused as refusal:
            self._session.refuse(refusal)

    def values(self) -> Values:
        return self._fields.values()


def choice_form(session: Session, question: Question) -> PromptBody | None:
    if question.key in _QUESTIONS:
        stand_in = session.stand_in
        chosen = stand_in.fields(session.state, question) if stand_in else {}
        return ChoiceForm(question.fields, chosen)
    pending = session.game.pending
    if pending and question.key in _MELEE_ROLLS:
        for number, answer in reversed(list(enumerate(pending.answers))):
            if answer.question == "myst.tactics":
                return MeleeRoll(session, question, number) if answer.unasked else None
    return None
