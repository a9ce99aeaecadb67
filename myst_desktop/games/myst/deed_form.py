"""The form for a check, a spell or another action. A name used before fills in the rest."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from engine.myst.deed_form import DeedChoices, deed_fields
from engine.play import Field, Number, Pick, Question, Values
from myst_desktop.core.game_ui import PromptBody
from myst_desktop.games.myst.controls import AbilityBox, ability_text
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import combo, label, named, spin


class DeedForm(PromptBody):
    def __init__(self, question: Question, choices: DeedChoices) -> None:
        super().__init__()
        self._choices = choices
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(4)
        self._controls = {field.key: self._control(field) for field in question.fields}
        self._labels = {field.key: label(word(field.label)) for field in question.fields}
        for key, control in self._controls.items():
            self._form.addRow(self._labels[key], control)
        self._fill(question.fields)
        for key in ("test", "area"):
            if isinstance(box := self._controls[key], QComboBox):
                box.currentIndexChanged.connect(self._show_what_applies)
        if isinstance(names := self._controls["name"], QComboBox):
            names.currentTextChanged.connect(self._recall)
            QTimer.singleShot(0, names, names.setFocus)
        self._show_what_applies()

    def _control(self, field: Field) -> QWidget:
        name, sheet = word(field.label), self._choices.sheet
        if isinstance(field, Number):
            return spin(name, field.low, field.high, field.value)
        if isinstance(field, Pick):
            return combo(name, ((option.key, word(option.label)) for option in field.options))
        if field.key in ("primary", "secondary"):
            known = sheet.primaries if field.key == "primary" else sheet.secondaries
            return AbilityBox(name, known, str(field.value))
        if field.key == "name":
            names = combo(
                name, ((deed.name, deed.name) for deed in self._choices.known if deed.name)
            )
            names.setEditable(True)
            names.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            names.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            return names
        line = named(QLineEdit(), name)
        if field.key in ("casting", "duration"):
            line.setPlaceholderText(tr("such as 2, or 3d10"))
        return line

    def _fill(self, fields: tuple[Field, ...]) -> None:
        for field in fields:
            control, value = self._controls[field.key], field.value
            if isinstance(control, AbilityBox):
                control.setCurrentText(ability_text(str(value)))
            elif isinstance(control, QComboBox) and control.isEditable():
                control.setCurrentText(str(value))
            elif isinstance(control, QComboBox):
                control.setCurrentIndex(control.findData(value))
            elif isinstance(control, QSpinBox):
                control.setValue(int(value))
            elif isinstance(control, QLineEdit):
                control.setText(str(value))

    def _recall(self, name: str) -> None:
        for deed in self._choices.known:
            if name and deed.name == name:
                self._fill(tuple(field for field in deed_fields(deed) if field.key != "name"))

    def _show_what_applies(self) -> None:
        values = self.values()
        area, rolled = values["area"], values["test"] != "none"
        shown = {
            "primary": rolled,
            "secondary": rolled,
            "size": area != "none",
            "width": area in ("cone", "line", "rectangle"),
        }
        for key, visible in shown.items():
            self._form.setRowVisible(self._controls[key], visible)
        self._labels["size"].setText(
            tr("Radius (m)") if area in ("circle", "aura") else tr("Length (m)")
        )
        self._labels["width"].setText(tr("Opening (°)") if area == "cone" else tr("Width (m)"))

    def values(self) -> Values:
        return {key: _value_of(control) for key, control in self._controls.items()}


def _value_of(control: QWidget) -> int | str:
    if isinstance(control, AbilityBox):
        return control.key()
    if isinstance(control, QComboBox):
        return control.currentText() if control.isEditable() else str(control.currentData())
    if isinstance(control, QSpinBox):
        return control.value()
    return str(control.property("text"))
