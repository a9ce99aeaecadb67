"""The controls that tools put in the bar above the mat."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLineEdit,
    QToolButton,
    QWidget,
)

from engine.mat import PEN_WIDTHS, PENS, Mat, Pen, Point
from engine.mat.model.figures import BASE_MM_A_CELL
from myst_desktop.canvas.legend import preset_icon, preset_name
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.painting.colours import PEN_COLOURS
from myst_desktop.tools.tool import Pointer, ToolContext
from myst_desktop.widgets.basic import combo, named, swatch
from myst_desktop.widgets.theme import theme

T = TypeVar("T")

PEN_NAMES: dict[Pen, str] = {
    "black": noop("Black"),
    "blue": noop("Blue"),
    "green": noop("Green"),
    "red": noop("Red"),
    "brown": noop("Brown"),
    "orange": noop("Orange"),
    "purple": noop("Purple"),
    "yellow": noop("Yellow"),
}
WIDTH_NAMES = dict(zip(PEN_WIDTHS, (noop("Fine"), noop("Medium"), noop("Broad")), strict=True))

Snap = Literal["corners", "centres", "nothing"]
_SNAP_NAMES: dict[Snap, str] = {
    "corners": noop("Snap to corners"),
    "centres": noop("Snap to centres"),
    "nothing": noop("No snapping"),
}


class Snapper:
    """One tool's snapping. Alt suspends it."""

    def __init__(self, mat: Mat, on_a_grid: Snap) -> None:
        self.snap: Snap = "nothing" if mat.grid_kind == "none" else on_a_grid

    def __call__(self, mat: Mat, pointer: Pointer) -> Point:
        if pointer.alt or self.snap == "nothing":
            return (round(pointer.at[0], 3), round(pointer.at[1], 3))
        if self.snap == "corners":
            return mat.grid.nearest_corner(pointer.at)
        return mat.grid.centre(mat.grid.cell_at(pointer.at))

    def control(self) -> QWidget:
        names = [(snap, tr(name)) for snap, name in _SNAP_NAMES.items()]
        return drop_down(tr("Snapping"), names, self.snap, setter(self, "snap"))


def setter(owner: object, attribute: str) -> Callable[[object], None]:
    return lambda value: setattr(owner, attribute, value)


def following(choices: Sequence[T], current: T) -> T:
    return choices[(choices.index(current) + 1) % len(choices)]


def buttons(
    choices: Iterable[tuple[T, str, QIcon]], current: T, chosen: Callable[[T], object]
) -> QWidget:
    """A row of icons, one of which is down."""
    holder = QWidget()
    layout, group = QHBoxLayout(holder), QButtonGroup(holder)
    layout.setContentsMargins(0, 0, 8, 0)
    layout.setSpacing(0)
    for value, name, picture in choices:
        made = named(QToolButton(), name)
        made.setIcon(picture)
        made.setCheckable(True)
        made.setChecked(value == current)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.clicked.connect(lambda _=False, value=value: chosen(value))
        group.addButton(made)
        layout.addWidget(made)
    return holder


def pens(current: Pen, chosen: Callable[[Pen], object]) -> QWidget:
    return buttons(
        ((p, tr(PEN_NAMES[p]), swatch(PEN_COLOURS[p], 1)) for p in PENS), current, chosen
    )


def marker_options(context: ToolContext) -> list[QWidget]:
    nibs = [(w, tr(name), swatch(theme().text, 0.15 + 3 * w)) for w, name in WIDTH_NAMES.items()]
    return [
        pens(context.pen, setter(context, "pen")),
        buttons(nibs, context.width, setter(context, "width")),
    ]


def drop_down(
    name: str, choices: Iterable[tuple[T, str]], current: T, chosen: Callable[[T], object]
) -> QComboBox:
    made = combo(name, choices, current)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.currentIndexChanged.connect(lambda _: chosen(made.currentData()))
    return made


def tick(name: str, current: bool, chosen: Callable[[bool], object]) -> QCheckBox:
    made = QCheckBox(name)
    made.setChecked(current)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.toggled.connect(chosen)
    return made


def text_box(
    name: str, current: str, typed: Callable[[str], object], width: int = 130
) -> QLineEdit:
    made = named(QLineEdit(current), name)
    made.setPlaceholderText(name)
    made.setFixedWidth(width)
    made.setMaxLength(200)
    made.textChanged.connect(typed)
    return made


def amount(
    name: str,
    suffix: str,
    current: float,
    typed: Callable[[float], object],
    limits: tuple[float, float] = (0.1, 999),
    decimals: int = 1,
) -> QDoubleSpinBox:
    made = named(QDoubleSpinBox(), name)
    made.setDecimals(decimals)
    made.setRange(*limits)
    made.setSuffix(suffix)
    made.setValue(current)
    made.valueChanged.connect(typed)
    return made


def length_amount(
    name: str,
    unit: Unit,
    cells: float,
    typed: Callable[[float], object],
    limits: tuple[float, float],
    decimals: int = 1,
) -> QDoubleSpinBox:
    """It is shown and typed in `unit`. Its value and limits are in cells."""
    low, high, now = (each * unit.per_cell for each in (*limits, cells))
    return amount(name, unit.suffix, now, lambda n: typed(unit.cells(n)), (low, high), decimals)


def figure_sizes(most_mm: float) -> list[tuple[float, str]]:
    """For a game of cells: each base, with the cells that it stands on."""
    spans = range(1, int(most_mm // BASE_MM_A_CELL) + 1)
    return [(float(n * BASE_MM_A_CELL), tr("{n} {n:cell|cells across}", n=n)) for n in spans]


def sides(mat: Mat, current: int, chosen: Callable[[int], object]) -> QComboBox:
    made = drop_down(tr("Side"), [(side.id, side.name) for side in mat.sides], current, chosen)
    made.setMaximumWidth(170)
    for number, side in enumerate(mat.sides):
        made.setItemIcon(number, swatch(side.colour))
    return made


def existing_side(mat: Mat, wanted: int) -> int:
    return wanted if any(side.id == wanted for side in mat.sides) else mat.sides[0].id


def presets(keys: Sequence[str], current: str, chosen: Callable[[str], object]) -> QComboBox:
    made = drop_down(tr("Terrain"), [(key, preset_name(key)) for key in keys], current, chosen)
    made.setIconSize(QSize(20, 20))
    for number, key in enumerate(keys):
        made.setItemIcon(number, preset_icon(key))
    return made
