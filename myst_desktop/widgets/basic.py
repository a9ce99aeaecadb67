"""Small widgets that keep users' text as text. Qt would otherwise read some strings as HTML."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

import resources
from myst_desktop.widgets.drawn_icon import drawn_icon
from myst_desktop.widgets.fields import StillCombo, StillSpin
from myst_desktop.widgets.user_text import TextButton, TextLabel, tooltip

W = TypeVar("W", bound=QWidget)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """The theme styles these roles: title, heading, quiet, warning and error."""
    made = TextLabel(role, wrap=wrap)
    made.setText(text)
    return made


def restyle(widget: QWidget, **properties: object) -> None:
    """For those that the theme reads, such as `role`. Qt does not notice when they change."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def no_mnemonic(text: str) -> str:
    """For a button, tab or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def named(widget: W, name: str) -> W:
    """Names a control that has no label of its own, for tooltips and screen readers."""
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(name))
    return widget


def button(text: str, run: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = TextButton(no_mnemonic(text))
    made.setProperty("role", "primary" if primary else "")
    made.setAutoDefault(False)
    _connect(made, run)
    return made


def wrapping_button(
    text: str, run: Callable[[], object], *, key: str = "", primary: bool = False
) -> QPushButton:
    """A wide button whose text may run to several lines, with the `key` that presses it."""
    made = named(_WrappingButton(), text)
    made.setToolTip("")
    made.setProperty("role", "primary" if primary else "")
    _connect(made, run)
    layout = QHBoxLayout(made)
    layout.setContentsMargins(10, 5, 10, 5)
    layout.addWidget(label(text, "on_accent" if primary else "", wrap=True), 1)
    if key:
        layout.addWidget(label(key, "on_accent" if primary else "quiet"))
    return made


class _WrappingButton(QPushButton):
    """Sized by the labels laid out on it."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)


def icon_button(icon_name: str, name: str, run: Callable[[], object]) -> QToolButton:
    made = named(QToolButton(), name)
    made.setIcon(icon(icon_name))
    made.setAutoRaise(True)
    _connect(made, run)
    return made


def _connect(made: QAbstractButton, run: Callable[[], object]) -> None:
    # A click leaves the keyboard with the mat, where the tools' keys and typed dice go.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: run())


def combo(name: str, choices: Iterable[tuple[object, str]], current: object = None) -> QComboBox:
    """A drop-down of (value, text). Values are strings or numbers, read with currentData()."""
    made = named(StillCombo(), name)
    for value, text in choices:
        made.addItem(text, value)
    made.setCurrentIndex(max(0, made.findData(current)))
    made.setMaxVisibleItems(32)
    return made


def spin(name: str, low: int, high: int, value: int) -> QSpinBox:
    made = named(StillSpin(), name)
    made.setRange(low, high)
    made.setValue(value)
    return made


def row(*parts: QWidget | None) -> QWidget:
    """Widgets side by side. None is a stretch."""
    holder = QWidget()
    layout = QHBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    for part in parts:
        if part is None:
            layout.addStretch()
        else:
            layout.addWidget(part)
    return holder


def stretched(widget: W) -> W:
    """It takes the spare width of its row."""
    policy = widget.sizePolicy()
    policy.setHorizontalStretch(1)
    widget.setSizePolicy(policy)
    return widget


def scrolling(inner: QWidget) -> QScrollArea:
    area = QScrollArea()
    # Unlike Qt's own, this one is clear: the result card shows through it.
    area.setViewport(QWidget())
    area.setWidgetResizable(True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(inner)
    return area


def holder() -> QWidget:
    """It outlives what it holds, so that opening a file leaves the window's layout alone."""
    made = QWidget()
    QVBoxLayout(made).setContentsMargins(0, 0, 0, 0)
    return made


def fill(holder: QWidget | None, widget: QWidget) -> None:
    if holder is not None and (layout := holder.layout()) is not None:
        clear_layout(layout)
        layout.addWidget(widget)
        widget.show()


def clear_layout(layout: QLayout) -> None:
    """Safe from inside a signal of one of the widgets: they are deleted later."""
    while layout.count() and (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear_layout(inner)
            inner.deleteLater()


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def icon(name: str) -> QIcon:
    """One of resources/icons, in the colour of the theme's text."""
    return _icon(name, QApplication.palette().color(QPalette.ColorRole.WindowText).name())


@cache
def _icon(name: str, colour: str) -> QIcon:
    def draw(painter: QPainter) -> None:
        drawing = (resources.FOLDER / "icons" / f"{name}.svg").read_text("utf-8")
        renderer = QSvgRenderer(QByteArray(drawing.replace("currentColor", colour).encode()))
        renderer.render(painter, QRectF(0, 0, 1, 1))

    return drawn_icon(draw)


@cache
def swatch(colour: str, share: float = 0.8) -> QIcon:
    """A dot of colour, `share` of the icon across."""
    pixmap = QPixmap(60, 60)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor("#9a9a9a"))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(pixmap.rect().center(), round(29 * share), round(29 * share))
    return QIcon(pixmap)
