"""The cheat sheet and the About box."""

from PySide6.QtWidgets import QDialog, QMessageBox, QTreeWidgetItem, QVBoxLayout, QWidget

from myst_desktop import APP_NAME, __version__
from myst_desktop.core.actions import MENU_TITLES, ActionTable
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.shell.palette import two_columns
from myst_desktop.widgets.dialogs import message_box, run_dialog

_GESTURES = {
    noop("On the mat"): (
        (noop("Zoom"), noop("Wheel, pinch")),
        (noop("Pan"), noop("Right-, middle- or Space-drag; two fingers")),
        (noop("Add to the selection"), noop("Shift+click")),
        (noop("Edit points"), noop("Double-click")),
        (noop("Draw or move without snapping"), noop("Hold Alt")),
        (noop("A tool's next form"), noop("Its key again")),
    ),
    noop("Figures"): (
        (noop("Add a waypoint; take it back"), noop("W; Backspace")),
        (noop("Turn"), noop("Q, E, Shift+wheel")),
        (noop("Step; step diagonally"), noop("Arrows; Shift+arrows")),
        (noop("Place with no rules"), noop("Alt-drag")),
    ),
    noop("Prompts"): (
        (noop("Roll, or accept"), noop("Enter")),
        (noop("Enter real dice, or pick a choice"), noop("Digits")),
        (noop("Cancel"), noop("Esc")),
    ),
}


def show_cheat_sheet(parent: QWidget, actions: ActionTable) -> None:
    groups: dict[str, list[list[str]]] = {tr(MENU_TITLES["tools"]).replace("&", ""): []}
    groups |= {
        tr(title): [[tr(what), tr(keys)] for what, keys in rows]
        for title, rows in _GESTURES.items()
    }
    for menu, title in MENU_TITLES.items():
        keyed = [action for action, _ in actions if action.menu == menu and action.shortcuts]
        groups[tr(title).replace("&", "")] = [[a.full_text(), a.keys_text()] for a in keyed]
    table = two_columns(tr("Keys"))
    bold = table.font()
    bold.setBold(True)
    for title, rows in groups.items():
        heading = QTreeWidgetItem(table, [title])
        heading.setFont(0, bold)
        heading.addChildren([QTreeWidgetItem(each) for each in rows])
    table.expandAll()
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Keys"))
    dialog.resize(640, 620)
    QVBoxLayout(dialog).addWidget(table)
    run_dialog(dialog)


def show_about(parent: QWidget) -> None:
    detail = tr(
        "A game master's companion for a real vinyl mat. It works with Myst and Trench Crusade.\n\n"
        "It is unofficial, and not affiliated with or endorsed by the makers of either game. "
        "Trench Crusade belongs to Factory Fortress Inc.\n\n"
        "Built with Qt and shapely. Icons by Lucide; Inter and Comic Neue typefaces."
    )
    box = message_box(parent, f"{APP_NAME} {__version__}", detail)
    box.setIcon(QMessageBox.Icon.NoIcon)
    box.exec()
