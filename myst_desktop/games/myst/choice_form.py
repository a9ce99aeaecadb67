"""A form whose main choices take one click each: tactics in a melee, and first or last."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QVBoxLayout, QWidget

from engine.play import Pick, Question, Values
from myst_desktop.core.game_ui import PromptBody
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.panels.prompt_fields import PromptFields
from myst_desktop.widgets.basic import label, named, no_mnemonic, row, stretched
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import TextButton

QUESTIONS = ("myst.tactics", "myst.places")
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
    def __init__(self, question: Question) -> None:
        super().__init__()
        self._groups: list[tuple[Pick, QButtonGroup]] = []
        self._plain: list[PromptFields] = []
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for field in question.fields:
            if isinstance(field, Pick) and field.key.startswith(("tactic.", "place.")):
                layout.addWidget(label(word(field.label), "heading", wrap=True))
                layout.addWidget(self._buttons(field))
            else:
                self._plain.append(PromptFields([field], {}))
                layout.addWidget(self._plain[-1])

    def _buttons(self, field: Pick) -> QWidget:
        group, buttons = QButtonGroup(self), []
        for number, option in enumerate(field.options):
            text = tr(_BRIEF[option.key]) if option.key in _BRIEF else word(option.label)
            made = stretched(TextButton(no_mnemonic(text)))
            named(made, tr("{who}: {choice}", who=field.label, choice=option.label))
            made.setStyleSheet(_STYLE.format(accent=theme().accent))
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.setCheckable(True)
            made.setChecked(option.key == field.value)
            group.addButton(made, number)
            buttons.append(made)
        self._groups.append((field, group))
        return row(*buttons)

    def values(self) -> Values:
        chosen = {field.key: field.options[group.checkedId()].key for field, group in self._groups}
        return {**chosen, **{key: v for each in self._plain for key, v in each.values().items()}}
