"""Adding, naming, moving and removing storeys."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from engine.mat.editing.stacking import with_storeys
from engine.play import Command, MoveStorey, RemoveStorey, RenameStorey, storey_name
from engine.play.commands.storeys import HIGHEST
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.editors import Editor, text_editor
from myst_desktop.panels.property import length_editor
from myst_desktop.tools.storey_edits import add_storey
from myst_desktop.widgets.basic import button, clear_layout, icon_button, label, named, row


class StoreysDialog(QDialog):
    """Each change is made at once, and can be undone like any other."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(tr("Storeys"))
        self.setMinimumWidth(440)
        self._list = QVBoxLayout()
        self._heights: list[Editor] = []
        self._error = label(role="error", wrap=True)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.button(close.StandardButton.Close).setAutoDefault(False)
        close.rejected.connect(self.reject)
        above = button(tr("Add a storey above"), partial(self._add, 1))
        below = button(tr("Add a cellar"), partial(self._add, -1))
        said = tr("Heights are from the ground. What stands on a storey goes along with it.")
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        layout.addWidget(label(said, "quiet"))
        layout.addLayout(self._list)
        layout.addWidget(self._error)
        layout.addWidget(row(above, below, close))
        session.noticed.connect(self._error.setText)
        self._build()

    def _build(self) -> None:
        clear_layout(self._list)
        mat, self._heights = self._session.mat, []
        unnamed = with_storeys(mat, (replace(each, name="") for each in mat.storeys))
        for number, storey in enumerate(mat.storeys):
            usual = word(storey_name(unnamed, storey.level))
            name = text_editor(partial(self._rename, number))
            name.show(storey.name)
            name.widget.setProperty("placeholderText", usual)
            named(name.widget, tr("Name: {storey}", storey=usual))
            move = partial(self._move, number)
            height = length_editor(move, (-HIGHEST, HIGHEST), self._session.unit, 0.5)
            named(height.widget, tr("Height: {storey}", storey=usual))
            remove = partial(self._remove, number)
            delete = icon_button("trash-2", tr("Remove: {storey}", storey=usual), remove)
            policy = delete.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            delete.setSizePolicy(policy)
            if storey.level == 0:
                height.widget.setEnabled(False)
                delete.hide()
            self._heights.append(height)
            self._list.insertWidget(0, row(name.widget, height.widget, delete))
        self._show_heights()

    def _show_heights(self) -> None:
        for editor, storey in zip(self._heights, self._session.mat.storeys, strict=True):
            editor.widget.blockSignals(True)
            editor.show(storey.level)
            editor.widget.blockSignals(False)

    def _level(self, number: int) -> float:
        return self._session.mat.storeys[number].level

    def _rename(self, number: int, name: str) -> None:
        self._do(RenameStorey(self._level(number), name))

    def _move(self, number: int, to: float) -> None:
        self._do(MoveStorey(self._level(number), to))
        self._show_heights()

    def _remove(self, number: int) -> None:
        self.setFocus()  # What is being typed belongs to the list as it is now.
        self._do(RemoveStorey(self._level(number)))
        self._build()

    def _add(self, way: int) -> None:
        self.setFocus()
        self._error.clear()
        add_storey(self._session, way)
        self._build()

    def _do(self, command: Command) -> None:
        self._error.clear()
        self._session.do(command)
