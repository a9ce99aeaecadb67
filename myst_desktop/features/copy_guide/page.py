"""The guide itself, laid over the workspace: the mat, and the current step in large type."""

import math
import re

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from myst_desktop.core.tasks import Cancelled
from myst_desktop.features.copy_guide.current_step import Progress
from myst_desktop.features.copy_guide.panel import FitPanel
from myst_desktop.features.copy_guide.picture import GuidePicture
from myst_desktop.features.copy_guide.reminder import GUIDE_TOOL
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.panels.workspace import Workspace
from myst_desktop.tools.options import tick
from myst_desktop.tools.tool import Tool
from myst_desktop.widgets.basic import button, label, row, scrolling, stretched

_Key = Qt.Key
_FORWARD = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space, _Key.Key_Right, _Key.Key_PageDown)
_BACK = (_Key.Key_Left, _Key.Key_PageUp)
_TYPE_SIZES = ((190, 27), (260, 23), (math.inf, 18))
"""In pixels, for a step of fewer than so many letters."""


def _unbroken(text: str) -> str:
    """A number stays on the same line as its direction, which may be two words: "3 a destra"."""
    return re.sub(
        r"[\d″]( [^\W\d]{1,2})? [^\W\d]", lambda m: m[0].replace(" ", "\N{NO-BREAK SPACE}"), text
    )


class GuideTool(Tool):
    """Holds the tool's place while the guide is open, so that the bars speak of the guide."""

    key, title, icon = GUIDE_TOOL, noop("Copy guide"), "list-ordered"

    def hint(self) -> str:
        return tr("Enter: done, next. Left arrow: back. Drag: shift the drawing. Esc: close.")


class GuidePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.progress = progress = Progress(workspace.session, self)
        self.picture = GuidePicture(progress)
        self.words, self._count = label(wrap=True), label(role="quiet")
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._back = button(tr("Back"), lambda: progress.go_to(progress.number - 1))
        self._rest = button(tr("All done"), lambda: progress.go_to(len(progress.steps)))
        self._next = button(tr("Done, next"), self._advance, primary=True)
        self._panel = scrolling(FitPanel(progress, self.leave))
        self._panel.setObjectName(GUIDE_TOOL)
        self._panel.setParent(self)
        self._panel.hide()
        reading = scrolling(self.words)
        reading.setFixedHeight(112)
        below = QVBoxLayout()
        below.setContentsMargins(12, 0, 8, 4)
        below.addWidget(reading)
        close_up = tick(tr("Close-up"), False, self.picture.set_close_up)
        below.addWidget(row(stretched(self._count), close_up, self._back, self._rest, self._next))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.picture, 1)
        layout.addLayout(below)
        self.setAutoFillBackground(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Copy guide"))
        self.hide()
        workspace.installEventFilter(self)
        progress.changed.connect(self._show_step)
        workspace.session.changed.connect(self._on_change)
        workspace.side.currentChanged.connect(self._on_other_panel)
        workspace.toolbox.tool_changed.connect(self._on_other_tool)
        workspace.toolbox.tools[GuideTool.key] = GuideTool(workspace.toolbox.context)

    def enter(self) -> None:
        try:
            self.progress.refresh(afresh=True)
        except Cancelled:
            return
        self.progress.settle()
        self._workspace.toolbox.use(GuideTool.key)
        self._workspace.side.show_side_page(self._panel, over_a_prompt=True)
        self.setGeometry(self._workspace.rect())
        self.show()
        self.raise_()
        # Whatever hands the keyboard back to the mat hands it to the guide.
        self._workspace.view.setFocusProxy(self)
        self.setFocus()

    def leave(self) -> None:
        if not self.isHidden():
            self.hide()
            self._workspace.side.show_side_page(None)
            self._workspace.view.setFocusProxy(None)  # type: ignore[arg-type]
            self._workspace.view.setFocus()
            if (toolbox := self._workspace.toolbox).is_active(GuideTool.key):
                toolbox.use(toolbox.select.key)

    def _on_other_tool(self) -> None:
        if not self._workspace.toolbox.is_active(GuideTool.key):
            self.leave()

    def _on_other_panel(self) -> None:
        if self._workspace.side.currentWidget() is not self._panel:
            self.leave()

    def _on_change(self) -> None:
        try:
            if not self.isHidden():
                self.progress.refresh()
        except Cancelled:
            self.leave()

    def _advance(self) -> None:
        if self.progress.step is None:
            self.leave()
            # Its last step has just put every miniature in its place.
            self._workspace.session.table_matches()
        else:
            self.progress.go_to(self.progress.number + 1)

    def _show_step(self) -> None:
        progress, guide = self.progress, self.progress.guide
        step = progress.step
        if step is None:
            lines = progress.miniatures()
            listed = tr("Put down the miniatures that are listed beside the mat.")
            if guide.pieces(progress.session.state):
                listed = tr("Put down the terrain and miniatures that are listed beside the mat.")
            text = "\n".join(lines) if len(lines) <= 3 else listed
            self.words.setText(text or tr("There is nothing more to draw."))
            self._count.setText(tr("The mat is up to date. Now the miniatures.") if text else "")
        else:
            self.words.setText(_unbroken(word(guide.directions.step(step))))
            self._count.setText(
                tr("Step {n} of {count}", n=progress.number + 1, count=len(progress.steps))
            )
        size = next(size for most, size in _TYPE_SIZES if len(self.words.text()) < most)
        self.words.setStyleSheet(f"font-size: {size}px;")
        self._back.setEnabled(progress.number > 0)
        self._rest.setEnabled(step is not None)
        self._next.setText(tr("Finish") if step is None else tr("Done, next"))

    def event(self, event: QEvent) -> bool:
        """Page Up and Page Down turn its steps, and not the storeys behind it."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in (*_FORWARD, *_BACK):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _FORWARD:
            self._advance()
        elif event.key() in _BACK:
            self.progress.go_to(self.progress.number - 1)
        elif event.key() == _Key.Key_Escape:
            self.leave()
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._workspace.rect())
        return False
