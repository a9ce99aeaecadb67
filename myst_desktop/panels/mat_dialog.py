"""The dialogs for a new scenario and for changing the mat."""

import re
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QDialog, QDoubleSpinBox, QFormLayout, QLineEdit, QWidget

from engine.files import GAMES
from engine.mat import MAT_SIZES, MAX_MAT_SIDE, GridKind, Mat, Surface
from engine.play import SetMat, State
from myst_desktop.core.game_ui import game_ui
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.settings import prefer, preference
from myst_desktop.widgets.basic import combo, label, named, row, spin
from myst_desktop.widgets.dialogs import dialog_buttons

GRID_NAMES: dict[GridKind, str] = {
    "square": noop("Squares"),
    "hex_pointy": noop("Hexes, pointy top"),
    "hex_flat": noop("Hexes, flat top"),
    "none": noop("No grid"),
}
_SURFACE_NAMES: dict[Surface, str] = {
    "vinyl": noop("Plain vinyl"),
    "sea": noop("Sea green"),
    "mud": noop("Mud"),
}
_SIZE_NAMES = {
    "battlemat": noop("BattleMat"),
    "megamat": noop("MegaMat"),
    "mondomat": noop("MondoMat"),
    "skirmish_36": noop("Small skirmish table"),
    "skirmish_48": noop("Skirmish table"),
}
_SMALLEST_SIDE = 2


def blank_state(game: str, mat: Mat | None = None, title: str = "", edition: str = "") -> State:
    """With no edition given, a game that has several is in the one last chosen in New."""
    ui, mat = game_ui(game), mat or Mat()
    sides = (replace(s, name=name) for s, name in zip(mat.sides, ui.side_names(), strict=True))
    rules: Any = ui.new_rules()
    if (edition := edition or preference(f"{game}_edition")) in ui.editions():
        rules = replace(rules, edition=edition)
    return State(mat=replace(mat, sides=tuple(sides)), rules=rules, title=title)


def offer_editions(box: QComboBox, game: str, wanted: str = "") -> None:
    """Leaves it empty for a game that has only one."""
    box.clear()
    for key, name in game_ui(game).editions().items():
        box.addItem(name, key)
    box.setCurrentIndex(max(0, box.findData(wanted or preference(f"{game}_edition"))))


def _last_size() -> Mat:
    """A GM has one real mat, so a new scenario starts at the size of the last."""
    stored = re.fullmatch(r"(\d{1,3})x(\d{1,3})", preference("mat"))
    return Mat(width=int(stored[1]), height=int(stored[2])) if stored else Mat()


class _MatForm(QDialog):
    def __init__(self, parent: QWidget, state: State) -> None:
        super().__init__(parent)
        mat = state.mat
        self.title = named(QLineEdit(state.title), tr("Title"))
        self.title.setMaxLength(200)
        self._preset = combo(tr("Mat"), [])
        self.columns = spin(tr("Width in cells"), _SMALLEST_SIDE, MAX_MAT_SIDE, mat.width)
        self.rows = spin(tr("Height in cells"), _SMALLEST_SIDE, MAX_MAT_SIDE, mat.height)
        self.grid = combo(tr("Grid"), [])
        surfaces = [(key, tr(name)) for key, name in _SURFACE_NAMES.items()]
        self.surface = combo(tr("Surface"), surfaces, mat.surface)
        self._centimetres = label(role="quiet")
        self.form = QFormLayout(self)
        self.form.addRow(tr("Title"), self.title)
        self.form.addRow(tr("Mat"), self._preset)
        self.form.addRow(
            tr("Size"), row(self.columns, label("×"), self.rows, self._centimetres, None)
        )
        self.form.addRow(tr("Grid"), self.grid)
        self.form.addRow(tr("Surface"), self.surface)
        self._preset.currentIndexChanged.connect(self._take_preset)
        self.columns.valueChanged.connect(self._show_size)
        self.rows.valueChanged.connect(self._show_size)
        self.offer_mats(state.rules.key, mat.grid_kind)
        self.setMinimumWidth(400)

    def offer_mats(self, game: str, wanted: GridKind) -> None:
        """The sizes and the grids that suit the game."""
        with QSignalBlocker(self._preset):
            self._preset.clear()
            for key in game_ui(game).offered(MAT_SIZES):
                width, height = MAT_SIZES[key]
                self._preset.addItem(f"{tr(_SIZE_NAMES[key])}  {width} × {height}", key)
            self._preset.addItem(tr("Another size"), "")
        self._show_size()
        self.grid.clear()
        for kind, name in GRID_NAMES.items():
            if kind != "none" or not GAMES[game].on_cells:
                self.grid.addItem(tr(name), kind)
        self.grid.setCurrentIndex(max(0, self.grid.findData(wanted)))

    def _shaped(self, mat: Mat) -> Mat:
        return replace(
            mat,
            width=self.columns.value(),
            height=self.rows.value(),
            grid_kind=self.grid.currentData(),
            surface=self.surface.currentData(),
        )

    def _take_preset(self) -> None:
        if size := MAT_SIZES.get(self._preset.currentData()):
            self.columns.setValue(size[0])
            self.rows.setValue(size[1])

    def _show_size(self) -> None:
        size = (self.columns.value(), self.rows.value())
        key = next((key for key, preset in MAT_SIZES.items() if preset == size), "")
        with QSignalBlocker(self._preset):
            found = self._preset.findData(key)
            self._preset.setCurrentIndex(found if found >= 0 else self._preset.count() - 1)
        text = tr("{across:.0} × {down:.0} cm", across=size[0] * 2.54, down=size[1] * 2.54)
        self._centimetres.setText(text)


class NewScenarioDialog(_MatForm):
    def __init__(self, parent: QWidget, game: str) -> None:
        super().__init__(parent, blank_state(game, _last_size()))
        self.accepted.connect(self._remember)
        self.setWindowTitle(tr("New scenario"))
        self._game = combo(tr("Game"), [(key, tr(game_ui(key).title)) for key in GAMES], game)
        self._game.currentIndexChanged.connect(self._offer_for_game)
        self.form.insertRow(1, tr("Game"), self._game)
        self._edition = combo(tr("Edition"), [])
        self.form.insertRow(2, tr("Edition"), self._edition)
        self.setTabOrder(self.title, self._game)
        self.setTabOrder(self._game, self._edition)
        self._offer_for_game()
        self.form.addRow(dialog_buttons(self, tr("Create"))[0])

    def _offer_for_game(self) -> None:
        """A game in free measure starts with no grid."""
        self.offer_mats(self._game.currentData(), "none")
        offer_editions(self._edition, self._game.currentData())
        self.form.setRowVisible(self._edition, self._edition.count() > 0)

    def _remember(self) -> None:
        prefer("mat", f"{self.columns.value()}x{self.rows.value()}")
        if edition := self._edition.currentData():
            prefer(f"{self._game.currentData()}_edition", edition)

    def state(self) -> State:
        mat = self._shaped(Mat())
        title, edition = self.title.text().strip(), self._edition.currentData() or ""
        return blank_state(self._game.currentData(), mat, title, edition)


class NewSceneDialog(_MatForm):
    def __init__(self, parent: QWidget, blank: State) -> None:
        super().__init__(parent, blank)
        self._blank = blank
        self.setWindowTitle(tr("New scene"))
        self.form.addRow(dialog_buttons(self, tr("Create"))[0])

    def state(self) -> State:
        mat = self._shaped(self._blank.mat)
        return replace(self._blank, mat=mat, title=self.title.text().strip())


class MatDialog(_MatForm):
    def __init__(self, parent: QWidget, state: State) -> None:
        super().__init__(parent, state)
        self.setWindowTitle(tr("The mat"))
        self._right = spin(tr("Cells to the right"), -MAX_MAT_SIDE, MAX_MAT_SIDE, 0)
        self._down = spin(tr("Cells down"), -MAX_MAT_SIDE, MAX_MAT_SIDE, 0)
        shift = row(self._right, label(tr("right")), self._down, label(tr("down")), None)
        self.form.addRow(tr("Shift everything"), shift)
        self._scale = named(QDoubleSpinBox(), tr("Metres a cell"))
        self._scale.setRange(0.1, 1000)
        self._scale.setSingleStep(0.5)
        self._scale.setValue(state.mat.scale)
        if state.rules.on_cells:
            self.form.addRow(tr("Metres a cell"), self._scale)
        advice = tr("Nothing is lost: what lies beyond a new edge stays on the table.")
        self.form.addRow(label(advice, "quiet", wrap=True))
        self.form.addRow(dialog_buttons(self, tr("Apply"))[0])

    def command(self) -> SetMat:
        return SetMat(
            title=self.title.text().strip(),
            width=self.columns.value(),
            height=self.rows.value(),
            grid_kind=self.grid.currentData(),
            surface=self.surface.currentData(),
            scale=self._scale.value(),
            shift=(self._right.value(), self._down.value()),
        )


def turned_over(state: State) -> SetMat:
    """Squares become hexes, and anything else squares."""
    mat = state.mat
    return SetMat(
        title=state.title,
        width=mat.width,
        height=mat.height,
        grid_kind="hex_pointy" if mat.grid_kind == "square" else "square",
        surface=mat.surface,
        scale=mat.scale,
    )
