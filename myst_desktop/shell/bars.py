"""The bars round the mat. In Play they shrink, to leave the mat the height of the screen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from myst_desktop.core.actions import ActionTable, fill_menu
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.workspace import Workspace
from myst_desktop.widgets.basic import fill, holder, icon, named

_PLAY_TOOLS = ("select", "template", "counter", "ruler", "sight", "fog")


class Bars:
    _table: ActionTable
    _workspace: Workspace

    def __init__(self, window: QMainWindow) -> None:
        self._menu_bar = window.menuBar()
        self._top, self._tools = _bar("top", tr("Options")), _bar("tools", tr("Tools"))
        window.addToolBar(Qt.ToolBarArea.TopToolBarArea, self._top)
        window.addToolBar(Qt.ToolBarArea.LeftToolBarArea, self._tools)
        self._corner = _bar("corner", tr("Options"), 16)
        self._corner.setParent(self._menu_bar)
        self._no_corner = QWidget(self._menu_bar)
        self._no_corner.hide()
        self._options = holder()
        self._options.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._options_slot = self._top.addWidget(self._options)
        self._drawing = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._drawing.setCheckable(True)
        self._drawing.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tucked = QMenu(self._drawing)
        self._tucked.aboutToHide.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self._drawing.setMenu(self._tucked)
        self._drawing_slot = self._tools.addWidget(self._drawing)
        self._playing: bool | None = None

    def show(self, table: ActionTable, workspace: Workspace) -> None:
        self._table, self._workspace, self._playing = table, workspace, None
        fill(self._options, workspace.options)
        named(self._drawing, tr("Drawing tools"))
        for bar in (self._top, self._corner):
            _empty(bar)
            bar.addActions([table["undo"], table["redo"]])
            bar.addSeparator()
            if bar is self._top:
                bar.addAction(self._options_slot)
            # In Play the top bar shows only where the system draws the menus.
            quiet = ("quiet",) if bar is self._corner or self._menu_bar.isNativeMenuBar() else ()
            for key in ("prepare", "play", *quiet):
                bar.addAction(table[key])
                if isinstance(made := bar.widgetForAction(table[key]), QToolButton):
                    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def refresh(self) -> None:
        playing = self._workspace.session.state.playing
        if playing != self._playing:
            self._playing = playing
            self._fill_tools()
            self.place_top_bar()
        active = next((each for each in self._tucked.actions() if each.isChecked()), None)
        self._drawing.setChecked(active is not None)
        self._drawing.setIcon(active.icon() if active else icon("pen-line"))

    def _fill_tools(self) -> None:
        _empty(self._tools)
        _empty(self._tucked)
        rows = [row for row in self._table if row[0].menu == "tools"]
        if self._playing:
            kept = [row for row in rows if row[0].key.removeprefix("tool:") in _PLAY_TOOLS]
            fill_menu(self._tucked, [row for row in rows if row not in kept])
            self._tools.addActions([built for _, built in kept])
            self._tools.addAction(self._drawing_slot)
            self._tools.addSeparator()
            self._tools.addAction(self._table["frame"])
        else:
            for action, built in rows:
                if action.starts_group and self._tools.actions():
                    self._tools.addSeparator()
                self._tools.addAction(built)
        # On a low screen the last tools fold away behind a button, whose own arrow is black.
        if (more := self._tools.findChild(QToolButton, "qt_toolbar_ext_button")) is not None:
            named(more, tr("More tools")).setIcon(icon("more"))

    def place_top_bar(self) -> None:
        """In Play its buttons move up beside the menus, unless the system draws those."""
        dropped = bool(self._playing) and not self._menu_bar.isNativeMenuBar()
        self._top.setVisible(not dropped)
        # Even hidden, a corner would keep the menu bar tall.
        self._menu_bar.setCornerWidget(self._corner if dropped else self._no_corner)
        self._corner.setVisible(dropped)
        self._workspace.lend_options(None if dropped else self._options)


def _empty(bar: QWidget) -> None:
    """PySide's `clear` would also destroy the actions, which are to be shown again."""
    for action in bar.actions():
        bar.removeAction(action)
        if action.isSeparator():
            action.deleteLater()


def _bar(name: str, title: str, icon_size: int = 20) -> QToolBar:
    bar = QToolBar(title, movable=False, iconSize=QSize(icon_size, icon_size))
    bar.setObjectName(name)
    return bar
