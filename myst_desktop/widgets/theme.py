"""The look of the window round the mat."""

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import resources


class Theme(Struct, frozen=True):
    window: str
    field: str
    button: str
    line: str
    text: str
    quiet: str
    accent: str
    warning: str
    error: str
    good: str


DARK = Theme(
    window="#322d29",
    field="#231f1c",
    button="#463f39",
    line="#574f47",
    text="#efe8dc",
    quiet="#b3a998",
    accent="#3b7dd0",
    warning="#f2b45a",
    error="#ff9587",
    good="#63cdb5",
)

LIGHT = Theme(
    window="#f1eee8",
    field="#ffffff",
    button="#e2ddd3",
    line="#c4bcae",
    text="#26221e",
    quiet="#645c50",
    accent="#2567ba",
    warning="#8f5200",
    error="#b3261e",
    good="#0b7a66",
)
STYLE = "Fusion"
_in_use = [DARK]

_SHEET = """
QToolBar {{ border: none; spacing: 2px; padding: 3px; background: {window}; }}
QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 3px; }}
QToolBar#tools QToolButton#qt_toolbar_ext_button {{ padding: 0; }}
QMenuBar {{ padding-top: 2px; }}
QMenu {{ menu-scrollable: 1; }}
QToolBar#tools QToolButton {{ padding: 2px 3px; }}
QToolBar#corner {{ padding: 0 3px; margin: 0; }}
QToolBar#corner QToolButton {{ padding: 0 3px; }}
QToolButton#handle {{ padding: 0; border-radius: 0; }}
QToolButton::menu-indicator {{ width: 5px; height: 5px; }}
QToolButton:hover {{ background: {button}; }}
QToolButton:focus {{ border-color: {text}; }}
QToolButton:checked {{ background: {button}; border-color: {accent}; }}
QPushButton {{ background: {button}; border: 1px solid {line}; border-radius: 5px;
    padding: 5px 10px; }}
QPushButton:hover, QPushButton:focus {{ border-color: {quiet}; }}
QPushButton:pressed, QPushButton:checked {{ background: {field}; border-color: {accent}; }}
QSpinBox[role="aside"]:!focus:!hover {{ background: none; border-color: transparent; }}
QPushButton[role="fold"] {{ background: none; border-color: transparent; text-align: left;
    padding: 3px 0; }}
QPushButton[role="fold"]:hover, QPushButton[role="fold"]:focus {{ border-color: {line}; }}
QPushButton[role="primary"] {{ background: {accent}; color: white; font-weight: 600; }}
QPushButton:disabled {{ background: {window}; color: {quiet}; font-weight: 400; }}
QLabel[role="title"] {{ font-size: 15px; font-weight: 600; }}
QLabel[role="heading"] {{ font-weight: 600; color: {quiet}; padding-top: 4px; }}
QLabel[role="quiet"] {{ color: {quiet}; }}
QLabel[role="warning"] {{ color: {warning}; }}
QLabel[role="error"] {{ color: {error}; }}
QLabel[role="on_accent"] {{ color: white; }}
QLabel[role="risky"] {{ background: {warning}; color: {field}; font-weight: 600; font-size: 11px;
    border-radius: 4px; padding: 2px 4px; max-height: 16px; }}
QLabel[role="notice"] {{ background: {field}; border: 1px solid {warning}; border-radius: 7px;
    padding: 8px 14px; font-size: 14px; }}
QFrame[role="card"] {{ background: {window}; border: 1px solid {line}; border-radius: 7px; }}
QFrame[role="sentence"] {{ background: {field}; border: 1px solid {line}; border-radius: 9px; }}
QLabel[role="joint"] {{ color: {good}; font-weight: 600; }}
QLabel[role="good"] {{ color: {good}; }}
*[role="blank"] {{ background: {button}; border: 1px solid {button}; border-radius: 6px;
    padding: 3px 7px; }}
QAbstractSpinBox[role="blank"] {{ padding: 1px 2px; }}
*[role="blank"]:hover {{ border-color: {quiet}; }}
*[role="blank"]:focus {{ border-color: {accent}; }}
*[role="blank"][wanting="true"] {{ border-color: {warning}; color: {warning}; }}
QComboBox[role="blank"] {{ padding-right: 0; combobox-popup: 0; }}
QComboBox[role="blank"]::drop-down {{ border: none; width: 20px; }}
QComboBox[role="blank"]::down-arrow {{ image: url("{icons}/drop.svg"); }}
QComboBox[role="blank"] QAbstractItemView, QListView[role="suggestions"] {{ background: {window};
    color: {text}; border: 1px solid {quiet}; selection-background-color: {accent}; }}
QPushButton[role="link"] {{ background: none; border-color: transparent; color: {quiet};
    padding: 3px 6px; }}
QPushButton[role="link"]:hover, QPushButton[role="link"]:focus {{ color: {text};
    border-color: {line}; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {line}; }}
QTabBar::tab {{ padding: 7px 7px; color: {quiet}; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QCheckBox::indicator, QRadioButton::indicator, QListView::indicator {{
    width: 14px; height: 14px; background: {field}; border: 1px solid {quiet};
    border-radius: 3px; }}
QRadioButton::indicator {{ border-radius: 8px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QListView::indicator:checked {{
    background: {accent}; border-color: {accent}; image: url("{icons}/tick.svg"); }}
QCheckBox::indicator:indeterminate {{ background: {quiet}; }}
QCheckBox::indicator:disabled {{ border-color: {line}; }}
QCheckBox::indicator:focus, QRadioButton::indicator:focus {{ border-color: {text}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QStatusBar::item {{ border: none; }}
QToolTip {{ background: {field}; color: {text}; border: 1px solid {line}; padding: 3px; }}
"""


def theme() -> Theme:
    """For widgets that paint themselves."""
    return _in_use[0]


def load_fonts(app: QApplication) -> None:
    for path in sorted((resources.FOLDER / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    text = QFont("Inter")
    text.setPixelSize(13)
    app.setFont(text)


def use_theme(name: str = "") -> None:
    """For widgets made from now on. Any name but "dark" or "light" follows the system."""
    system_is_light = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    _in_use[0] = {"dark": DARK, "light": LIGHT}.get(name, LIGHT if system_is_light else DARK)
    app = QApplication.instance()
    if isinstance(app, QApplication):
        app.setPalette(_palette(theme()))
        icons = (resources.FOLDER / "icons").as_posix()
        app.setStyleSheet(_SHEET.format(icons=icons, **asdict(theme())))


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.button), QColor(colours.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.Base, role.ToolTipBase), colours.field),
        ((role.AlternateBase,), colours.window),
        ((role.Highlight, role.Accent, role.Link), colours.accent),
        ((role.HighlightedText,), "white"),
        ((role.PlaceholderText,), colours.quiet),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    dimmed = QColor(colours.quiet)
    dimmed.setAlphaF(0.6)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, dimmed)
    return palette
