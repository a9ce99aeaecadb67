"""The widgets of one open scenario. Opening another makes a new workspace."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QToolTip, QVBoxLayout, QWidget

from engine.play import KeepAsTheStart, place_name
from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.view import MatView
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import isolated, shortened, tr, word
from myst_desktop.painting.paint import rect_of
from myst_desktop.panels.framing import Framing
from myst_desktop.panels.log import LogPanel, entry_text
from myst_desktop.panels.result_card import ResultCard
from myst_desktop.panels.side_panel import SidePanel
from myst_desktop.panels.storey_follower import StoreyFollower
from myst_desktop.panels.storey_switch import StoreySwitch
from myst_desktop.tools.navigation import Movable
from myst_desktop.tools.picking import figure_at
from myst_desktop.tools.toolbox import Toolbox
from myst_desktop.widgets.basic import button, clear_layout, icon, label, named, row, stretched
from myst_desktop.widgets.notice import Notice
from myst_desktop.widgets.user_text import tooltip


class Workspace(QWidget):
    """It is itself the middle of the window: the mat, with the game's strip below."""

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.session = session
        # It goes when the workspace does, which frees all that is connected to it.
        session.setParent(self)
        self.view = MatView(MatScene(session.state, session.ui, session.pictures, session.level))
        self.view.mat_scene.setParent(self)
        session.foreseers.append(self.view.mat_scene.foresee)
        self.view.setAccessibleName(tr("The mat"))
        self.view.setAcceptDrops(False)
        self.in_sight: Movable = self.view
        """What the zooming keys move: the mat, or a feature's view that lies over it."""
        self.toolbox = Toolbox(session, self.view)
        self.framing = Framing(session, self.view, self.toolbox)
        StoreyFollower(session, self.toolbox)
        self.notice = Notice(self.view)
        self.result = ResultCard(session, self.view)
        self.card = session.ui.card(session, self.view)
        self.side = SidePanel(session, self.view)
        self.log = LogPanel(session)
        self.options = QWidget()
        self._options = QHBoxLayout(self.options)
        self._options.setContentsMargins(8, 0, 0, 0)
        self.options.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._options_for = self._what_options_show()
        self._entries = len(session.game.entries)
        self._folded = self._replaced = False
        self.handle = _handle()
        self._column = layout = QVBoxLayout()
        across = QHBoxLayout(self)
        across.setContentsMargins(0, 0, 0, 0)
        across.setSpacing(0)
        across.addLayout(layout, 1)
        self.storeys = StoreySwitch(session)
        across.addWidget(self.storeys)
        self.storeys.refresh()
        across.addWidget(self.handle)
        self._under_way = _under_way_banner(session)
        layout.addWidget(self._under_way)
        layout.addWidget(self.view, 1)
        self.strip = session.ui.strip(session)
        self._strip_away = False
        self._rules_bar = row(self.strip) if self.strip else QWidget()
        layout.addWidget(self._rules_bar)
        self.add_bar = layout.addWidget
        """Puts a feature's own bar under the mat."""
        session.noticed.connect(self.notice.tell)
        self.toolbox.pressed.connect(self.notice.hide)
        self.view.view_changed.connect(self.notice.place)
        self.view.view_changed.connect(QToolTip.hideText)
        session.changed.connect(QToolTip.hideText)
        session.changed.connect(self._on_change)
        session.storey_changed.connect(self._refresh_options)
        self.toolbox.tool_changed.connect(self._show_options)
        self.toolbox.spot_picked.connect(self.side.prompt.pick_spot)
        self.toolbox.inspector_wanted.connect(self.side.inspect)
        self._show_options()
        self._on_change()
        QTimer.singleShot(0, self, lambda: session.ui.opened(session))

    def lend_options(self, holder: QWidget | None) -> None:
        """With None they stand over the mat, and only while the tool has any."""
        if holder is not None and (layout := holder.layout()) is not None:
            layout.addWidget(self.options)
        else:
            self._column.insertWidget(0, self.options)
        self._hide_empty_options()

    def _hide_empty_options(self) -> None:
        if self.options.parentWidget() is not None:
            only_a_title = self._options.count() <= 2
            self.options.setHidden(only_a_title and self.options.parentWidget() is self)

    def replace_strip(self, bar: QWidget, shown: bool) -> None:
        """One of `add_bar`'s stands in for a strip of fixed height, so the mat does not shift."""
        # Showing lays the column out at once, so whichever goes must go first.
        if not shown:
            bar.hide()
        if self.strip and self.strip.minimumHeight() == self.strip.maximumHeight():
            bar.setFixedHeight(self.strip.maximumHeight())
            self._replaced = shown
            self._place_strip()
        bar.setVisible(shown)

    def put_strip_away(self, away: bool) -> None:
        """For while the mat shows another game than the one that the strip tells of."""
        self._strip_away = away
        self._place_strip()

    def _place_strip(self) -> None:
        self._rules_bar.setVisible(not (self._replaced or self._strip_away or self.session.quiet))

    def show_folded(self, folded: bool) -> None:
        self._folded = folded
        self.handle.setIcon(icon("chevron-left" if folded else "chevron-right"))
        if folded:
            self.view.setFocus()

    def event(self, event: QEvent) -> bool:
        """Resting on a figure spells out its marks."""
        if not isinstance(event, QHelpEvent) or self.toolbox.pointer is None:
            return super().event(event)
        view, figure = self.view, figure_at(self.toolbox.context, self.toolbox.pointer.at)
        sprite = view.mat_scene.sprite_of(figure) if figure else None
        if sprite and sprite.status.shown:
            text = "\n".join((sprite.figure.name, *(mark.text for mark in sprite.status.shown)))
            base = view.mapFromScene(rect_of(sprite.bounds())).boundingRect()
            QToolTip.showText(event.globalPos(), tooltip(text), view.viewport(), base)
        return True

    def under_pointer(self) -> str:
        """Its place and, since a base has no room for words, who stands there."""
        pointer, mat = self.toolbox.pointer, self.session.mat
        if pointer is None or not mat.holds(pointer.at):
            return ""
        parts = [word(place_name(mat, pointer.at))]
        figure = None if self.toolbox.active.busy else figure_at(self.toolbox.context, pointer.at)
        if figure is not None:
            marks = self.view.mat_scene.sprite_of(figure).status.shown
            parts[:0] = [figure.name, *(mark.text.removesuffix(".") for mark in marks)]
        return " · ".join(isolated(shortened(part, 40)) for part in parts[-6:])

    def _what_options_show(self) -> object:
        mat = self.session.mat
        floors = mat.on_storey((p for p in mat.terrain if p.floor), self.session.level)
        return (mat.sides, mat.scale, bool(floors))

    def _refresh_options(self) -> None:
        if self._what_options_show() != self._options_for:
            self._options_for = self._what_options_show()
            self._show_options()

    def _on_change(self) -> None:
        state = self.session.state
        self._place_strip()
        self._under_way.setVisible(state.start is not None and not state.playing)
        self._refresh_options()
        entries = self.session.game.entries
        # With the log folded away, all its news is told over the mat.
        unlogged = self._folded and self.session.game.pending is None
        fresh = [each for each in entries[self._entries :] if each not in self.result.lines]
        news = [entry_text(each) for each in fresh if unlogged or each.kind == "warning"]
        self._entries = len(entries)
        if news:
            self.notice.tell("\n".join(news[-3:] if unlogged else news[:5]))

    def _show_options(self) -> None:
        if self.options.isAncestorOf(self.options.focusWidget() or self):
            self.view.setFocus()
        clear_layout(self._options)
        tool = self.toolbox.active
        self._options.addWidget(label(self.toolbox.title, "quiet"))
        for control in tool.options():
            self._options.addWidget(control)
        self._options.addStretch()
        self._hide_empty_options()


def _handle() -> QToolButton:
    made = named(QToolButton(), tr("Fold or unfold the side panel"))
    made.setObjectName("handle")
    made.setIconSize(QSize(12, 12))
    made.setToolTip(tooltip(f"{made.accessibleName()}  (Ctrl+B)"))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
    made.setFixedWidth(14)
    return made


def _under_way_banner(session: Session) -> QWidget:
    warning = tr("A game is under way. What you change now is not part of the prepared start.")
    banner = row(
        stretched(label(warning, "warning", wrap=True)),
        button(tr("Back to the start"), session.back_to_the_start),
        button(tr("Make this the start"), lambda: session.do(KeepAsTheStart())),
    )
    banner.setContentsMargins(8, 2, 4, 4)
    return banner
