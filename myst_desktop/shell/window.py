"""The main window: bars and docks round the workspace of the open scenario."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QSizePolicy,
    QTextEdit,
)

from myst_desktop import APP_NAME
from myst_desktop.canvas.view import Outlook
from myst_desktop.core.actions import MENU_TITLES, ActionTable, fill_menu
from myst_desktop.core.session import Session
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import isolated, tr
from myst_desktop.panels.workspace import Workspace
from myst_desktop.settings import settings
from myst_desktop.shell import paste_and_drop
from myst_desktop.shell.action_list import all_actions
from myst_desktop.shell.autosave import Autosave
from myst_desktop.shell.bars import Bars
from myst_desktop.shell.docks import Docks
from myst_desktop.shell.documents import Documents, document_name
from myst_desktop.tools.picking import thing_at
from myst_desktop.tools.storey_edits import STOREY_KEYS
from myst_desktop.widgets.basic import fill, holder, label

_ACTIVATED, _OVERRIDE = QEvent.Type.WindowActivate, QEvent.Type.ShortcutOverride
_PAGED = (QTextEdit, QPlainTextEdit, QAbstractItemView)
"""With the keyboard in one of these, Page Up and Page Down scroll it."""


class MainWindow(QMainWindow):
    workspace: Workspace
    table: ActionTable

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.documents = Documents(self)
        self.host = Host(self, self.documents, self.show_session)
        self.autosave = Autosave(self)
        # Not `event`, under which PySide would hold back an error in any widget's layout.
        self.installEventFilter(self)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._bars, self.docks = Bars(self), Docks(self)
        self.hint, self._place = label(), label(role="quiet")
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hint.setIndent(6)
        self.statusBar().addWidget(self.hint, 1)
        self.statusBar().addPermanentWidget(self._place)
        self._menus = {key: self.menuBar().addMenu(tr(title)) for key, title in MENU_TITLES.items()}
        self.setCentralWidget(holder())
        self.show_session(session)
        self.resize(QSize(1366, 768).boundedTo(self.screen().availableSize()))
        self.docks.reset()
        for key, restore in (("geometry", self.restoreGeometry), ("layout", self.restoreState)):
            if isinstance(stored := settings().value(f"window/{key}"), QByteArray):
                restore(stored)
        # What was hidden when the layout was stored need not be hidden for this scenario.
        self._bars.place_top_bar()
        self.docks.refresh()

    @property
    def session(self) -> Session:
        return self.workspace.session

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_page(self, key: str) -> None:
        self.workspace.side.show_page(key)

    def rebuild(self) -> None:
        """In another language or theme. The game, its history and what is open carry over."""
        for key, title in MENU_TITLES.items():
            self._menus[key].setTitle(tr(title))
        old, folded = self.workspace, self.docks.folded
        self.show_session(old.session.successor())
        self.session.select(old.session.selection)
        for action in (f"tool:{old.toolbox.active.key}", old.side.opened_by()):
            if action in self.table and not self.table[action].isChecked():
                self.table[action].trigger()
        if folded != self.docks.folded:
            self.docks.toggle()
        self.host.rebuilt.emit()

    def show_session(self, session: Session) -> None:
        first = not hasattr(self, "workspace")
        # The last session lingers until Python collects its cycles, which may be long.
        if not first and self.session.pictures is not session.pictures:
            self.session.pictures.forget_decoded()
        opened = first or self.session.scenes is not session.scenes
        if opened:
            self._outlooks: dict[int, Outlook] = {}
        else:
            self._outlooks[self.session.scene_id] = self.workspace.view.outlook
        session.load_pictures()
        workspace = Workspace(session, self.centralWidget())
        if not first:
            # A change of scene takes three frames: the window, the Game tab, and then the mat.
            workspace.view.take_over_from(self.workspace.view, frames=0 if opened else 2)
        self.workspace = self.host.workspace = workspace
        self.autosave.watch(session)
        fill(self.centralWidget(), workspace)
        self.docks.show(workspace)
        workspace.side.make_first_page(at_once=opened)
        self._build_actions()
        self._bars.show(self.table, workspace)
        for signal in (session.changed, session.selection_changed, workspace.toolbox.tool_changed):
            signal.connect(self._refresh)
        workspace.view.framing_changed.connect(self.table.refresh)
        session.storey_changed.connect(self.table.refresh)
        session.scenes_changed.connect(self._refresh)
        session.saved.connect(self._on_saved)
        workspace.toolbox.acted.connect(self._show_hint)
        workspace.toolbox.menu_wanted.connect(self._show_menu)
        workspace.view.look_as(self._outlooks.get(session.scene_id))
        workspace.view.setFocus()
        workspace.side.focus_prompt()
        self._refresh()
        if opened and len(session.scenes) > 1:
            from myst_desktop.features.scenes.standing import show_where_things_stood

            # After the first paint, since it may have to decode another scene.
            QTimer.singleShot(0, workspace, partial(show_where_things_stood, self.host))

    def _build_actions(self) -> None:
        self.table = self.host.actions = ActionTable(all_actions(self), self.workspace)
        for key, menu in self._menus.items():
            for submenu in menu.findChildren(QMenu):
                submenu.deleteLater()
            menu.clear()
            fill_menu(menu, [row for row in self.table if row[0].menu == key], short=True)

    def _on_saved(self) -> None:
        self._refresh()
        self.session.notify(tr("Saved."))

    def _refresh(self) -> None:
        self.table.refresh()
        self._bars.refresh()
        self.docks.refresh()
        # Qt reads [*] in a title as the place for its "modified" mark.
        name = document_name(self.session).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{isolated(name)}[*] — {APP_NAME}")
        self.setWindowModified(self.session.modified)
        self._show_hint()

    def _show_hint(self) -> None:
        self.hint.setText(self.workspace.toolbox.active.hint())
        # A dragged figure's own label names its place, and a second repaint would slow the frame.
        dragging = self.workspace.toolbox.figure_drag is not None
        self._place.setText("" if dragging else self.workspace.under_pointer())

    def _show_menu(self, at: QPoint) -> None:
        toolbox = self.workspace.toolbox
        thing = thing_at(toolbox.context, toolbox.pointer.at) if toolbox.pointer else None
        if thing is None or thing.id not in self.session.selection:
            self.session.select([] if thing is None else [thing.id])
        offered = [row for row in self.table if row[0].on_selection and row[1].isEnabled()]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_menu(menu, sorted(offered, key=lambda row: row[0].menu != "game"))
        menu.popup(at)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An open prompt takes its keys before the shortcuts do: 0 is then a die, not Fit."""
        if (kind := event.type()) is _ACTIVATED:
            self.documents.mention_outside_changes()
        if kind is _OVERRIDE and isinstance(event, QKeyEvent) and self._is_for_text(event):
            event.accept()
            return True
        return False

    def _is_for_text(self, event: QKeyEvent) -> bool:
        """Text that is only read, such as the log, does not claim its keys as a field does."""
        keys = QKeySequence.StandardKey
        reading = isinstance(self.focusWidget(), QTextEdit)
        copying = event.matches(keys.SelectAll) or event.matches(keys.Copy)
        plain = Qt.KeyboardModifier.ControlModifier not in event.modifiers()
        paging = plain and event.key() in STOREY_KEYS and isinstance(self.focusWidget(), _PAGED)
        return paging or (reading and copying) or self.workspace.side.prompt.wants(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.workspace.side.prompt.take_key(event):
            return
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.key() == Qt.Key.Key_Escape:
                self.workspace.toolbox.active.cancel()
            self.workspace.view.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if paste_and_drop.can_take(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        view = self.workspace.view
        pixel = view.viewport().mapFrom(self, event.position())
        at = view.to_mat(pixel) if view.viewport().rect().contains(pixel.toPoint()) else None
        event.acceptProposedAction()
        paste_and_drop.take(self.host, event.mimeData(), at)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.documents.may_close())
        if event.isAccepted():
            self.autosave.close()
            stored = settings()
            stored.setValue("window/geometry", self.saveGeometry())
            stored.setValue("window/layout", self.saveState())
