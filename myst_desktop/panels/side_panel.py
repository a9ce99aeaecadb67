"""The tabs beside the mat, which give way to the prompt while a question is open."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from myst_desktop.canvas.view import MatView
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import IdleTask
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.page import Page
from myst_desktop.panels.prompt import PromptPanel
from myst_desktop.widgets.basic import fill, holder, scrolling

_AHEAD_MS = 400
_TITLES = {
    "game": noop("Game"),
    "inspector": noop("Inspector"),
    "layers": noop("Layers"),
    "counters": noop("Counters"),
    "scenario": noop("Scenario"),
}


class SidePanel(QStackedWidget):
    wanted = Signal()
    """The GM has asked for one of its pages."""

    def __init__(self, session: Session, mat_view: MatView) -> None:
        super().__init__()
        self._session, self._mat_view = session, mat_view
        self._pending: object = None
        self._playing = session.state.playing
        self._resting: QWidget | None = None
        self.prompt = PromptPanel(session)
        self.pages: dict[str, QWidget] = {}
        self._ahead = IdleTask(self)
        self._tabs = QTabWidget()
        self._tabs.setDocumentMode(True)
        self._tabs.tabBar().setDrawBase(False)
        self._tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._titles = {key: tr(title) for key, title in _TITLES.items()}
        for title in self._titles.values():
            self._tabs.addTab(holder(), title)
        self._tabs.currentChanged.connect(self._make_page)
        self.addWidget(self._tabs)
        self.addWidget(self.prompt)
        session.changed.connect(self._sync)
        session.selection_changed.connect(self._follow_selection)
        self._sync()

    def sizeHint(self) -> QSize:
        return QSize(340, 500)

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 220)

    def make_first_page(self, *, at_once: bool) -> None:
        """Once the panel is in its place in the window."""
        if at_once:
            self._make_page(0)
        else:
            IdleTask(self).start(self._making("game"))

    def _make_page(self, number: int) -> None:
        """When it is first shown, so that a scenario opens sooner."""
        key = list(_TITLES)[number]
        if key not in self.pages:
            self.pages[key] = page = self._page(key)
            if isinstance(page, Page):
                page.wanted.connect(partial(self.show_page, key))
            # Qt styles a page anew each time that it or a parent is moved.
            fill(self._tabs.widget(number), area := scrolling(QWidget()))
            area.setWidget(page)

    def _making(self, key: str) -> Iterator[None]:
        self._make_page(list(_TITLES).index(key))
        yield

    def _page(self, key: str) -> QWidget:
        session = self._session
        if key == "game":
            return session.ui.panel(session)
        from myst_desktop.panels.counters import CountersPanel
        from myst_desktop.panels.inspector import Inspector
        from myst_desktop.panels.layers import LayersPanel
        from myst_desktop.panels.scenario import ScenarioPanel

        if key == "scenario":
            return ScenarioPanel(session, self._mat_view)
        return {"inspector": Inspector, "layers": LayersPanel, "counters": CountersPanel}[key](
            session
        )

    def page_titles(self) -> dict[str, str]:
        return self._titles

    def show_side_page(self, side_page: QWidget | None, *, over_a_prompt: bool = False) -> None:
        """Shows a panel in place of the tabs, such as the copy guide. None brings them back."""
        if side_page is not None and self.indexOf(side_page) < 0:
            self.addWidget(side_page)
        self._resting, self.prompt.set_aside = side_page, over_a_prompt
        self._show_current()
        if side_page is not None:
            self.wanted.emit()

    def opened_by(self) -> str:
        """The key of the action that shows what is shown. A side page has it as its object name."""
        if self._resting is not None:
            return self._resting.objectName()
        return f"page:{list(_TITLES)[self._tabs.currentIndex()]}"

    def _show_current(self) -> None:
        asking = self._session.game.pending is not None and not self.prompt.set_aside
        self.setCurrentWidget(self.prompt if asking else self._resting or self._tabs)

    def show_page(self, key: str) -> None:
        self._turn_to(key)
        self.wanted.emit()

    def _turn_to(self, key: str) -> None:
        self.show_side_page(None)
        self._tabs.setCurrentIndex(list(_TITLES).index(key))

    def inspect(self, field: str) -> None:
        from myst_desktop.panels.inspector import Inspector

        self.show_page("inspector")
        if isinstance(inspector := self.pages["inspector"], Inspector):
            inspector.start_typing(field)

    def _follow_selection(self) -> None:
        """While preparing, what is selected is usually about to be edited."""
        on_the_game = self._resting is None and self._tabs.currentIndex() == 0
        from_the_mat = self._mat_view.hasFocus() and self._mat_view.underMouse()
        if self._session.selection and not self._playing and on_the_game and from_the_mat:
            self._turn_to("inspector")

    def _sync(self) -> None:
        if self._session.state.playing and not self._playing:
            self._turn_to("game")
        self._playing = self._session.state.playing
        if self._playing:
            self._ahead.cancel()
        elif "inspector" not in self.pages and not self._ahead.running:
            # The first click on the mat would otherwise wait for it.
            self._ahead.start(self._making("inspector"), _AHEAD_MS)
        pending = self._session.game.pending
        if pending is not self._pending:
            before, self._pending = self._pending, pending
            if self.prompt.set_aside and pending == before:
                return
            self.prompt.set_aside = False
            self._mat_view.setFocus()
            self._show_current()
            self.focus_prompt()

    def focus_prompt(self) -> None:
        """If it is a form to type in."""
        if (field := self.prompt.field_to_type_in()) is not None:
            field.show()
            field.setFocus(Qt.FocusReason.TabFocusReason)
