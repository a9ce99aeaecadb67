"""A question's fields, as controls."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QVBoxLayout, QWidget

from engine.play import Field, Number, Pick, Switch, Values
from myst_desktop.core.game_ui import PromptBody
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import (
    combo,
    icon_button,
    label,
    named,
    no_mnemonic,
    row,
    spin,
    stretched,
)

_LONGEST_ON_A_BOX = 40


class PromptFields(PromptBody):
    def __init__(self, fields: Sequence[Field], typed: Values) -> None:
        """`typed` holds values to keep from before the question was last redrawn."""
        super().__init__()
        self._readers: dict[str, Callable[[], int | str]] = {}
        self._numbers: dict[str, QSpinBox] = {}
        self.first_to_type: QWidget | None = None
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for field in fields:
            layout.addWidget(self._control(field, typed.get(field.key, field.value)))

    def values(self) -> Values:
        return {key: read() for key, read in self._readers.items()}

    def set_number(self, key: str, value: int) -> None:
        if key in self._numbers:
            self._numbers[key].setValue(value)

    def _control(self, field: Field, value: int | str) -> QWidget:
        name = word(field.label)
        if isinstance(field, Switch):
            return self._switch(field, name, bool(value))
        if isinstance(field, Number):
            return self._number(field, name, int(value))
        control: QWidget
        if isinstance(field, Pick):
            control = box = combo(name, [(o.key, word(o.label)) for o in field.options], value)
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(14)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.currentIndexChanged.connect(self.edited)
            self._readers[field.key] = box.currentData
        else:
            control = line = named(QLineEdit(str(value)), name)
            line.textChanged.connect(self.edited)
            self._readers[field.key] = line.text
            self.first_to_type = self.first_to_type or line
        return _labelled(name, control)

    def _switch(self, field: Switch, name: str, value: bool) -> QWidget:
        # A check box cannot wrap its own text.
        box = named(QCheckBox(no_mnemonic(name) if len(name) <= _LONGEST_ON_A_BOX else ""), name)
        box.setChecked(value)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.toggled.connect(self.edited)
        self._readers[field.key] = lambda: int(box.isChecked())
        return box if box.text() else row(box, stretched(label(name, wrap=True)))

    def _number(self, field: Number, name: str, value: int) -> QWidget:
        box = self._numbers[field.key] = spin(name, field.low, field.high, value)
        box.valueChanged.connect(self.edited)
        self._readers[field.key] = box.value
        self.first_to_type = self.first_to_type or box
        box.setButtonSymbols(box.ButtonSymbols.NoButtons)
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box.setFixedWidth(46)
        fewer = icon_button("minus", tr("Fewer: {what}", what=name), box.stepDown)
        more = icon_button("plus", tr("More: {what}", what=name), box.stepUp)
        # Tab goes from number to number. In the box, the arrow keys do what these do.
        for stepper in (fewer, more):
            stepper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return _labelled(name, fewer, box, more)


def _labelled(name: str, *controls: QWidget) -> QWidget:
    return row(stretched(label(name, wrap=True)), *controls)
