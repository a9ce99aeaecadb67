"""See how it will play. While this panel is open its overlay follows each change of the mat."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QProgressBar,
    QTabBar,
    QTableWidget,
    QTableWidgetItem,
)

from myst_desktop.core.tasks import IdleTask
from myst_desktop.features.analysis.heat_map import Heat
from myst_desktop.features.analysis.pages import PAGES, Reading
from myst_desktop.features.host import Host
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import button, combo, label, row, stretched
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

_PAUSE_MS = 250
_CLOSE_UP = 28
"""Pixels a cell, at least, after going to something."""


class AnalysisPanel(SidePage):
    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("See how it will play"))
        self.runner = IdleTask(self)
        self.reading: Reading | None = None
        self._state, self._subject = self.session.state, (-1, -1, 0.0)
        self._results: dict[tuple[int, int, float], object] = {}
        self._chosen: dict[int, int] = {}
        self._tabs = QTabBar()
        self._tabs.setDrawBase(False)
        self._tabs.setAccessibleName(tr("Analysis"))
        for page in PAGES.values():
            self._tabs.addTab(tr(page.title))
        self._choice = combo(tr("What the overlay shows"), [])
        self._choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._bar = QProgressBar(maximum=100)
        self._bar.setAccessibleName(tr("Progress"))
        self._progress = row(stretched(self._bar), button(tr("Cancel ## a run"), self._cancel))
        self._again = button(tr("Calculate"), self._refresh)
        self._headline, self._small_print = label(wrap=True), label(role="quiet", wrap=True)
        self.table = _table()
        for part in (self._tabs, self._choice, self._headline, self._progress, self._again):
            self.body.addWidget(part)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self._small_print)
        for part in (self._tabs, self._choice):
            part.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tabs.currentChanged.connect(lambda: self._refresh())
        self._choice.currentIndexChanged.connect(self._on_choice)
        self.table.cellClicked.connect(self._go_to)
        self.table.cellActivated.connect(self._go_to)
        self.runner.progressed.connect(self._on_progress)
        self.runner.finished.connect(self._on_result)
        self.session.changed.connect(lambda: self._refresh(_PAUSE_MS))
        self.session.storey_changed.connect(lambda: self._refresh())

    def open(self, key: str) -> None:
        self._tabs.setCurrentIndex(list(PAGES).index(key))
        self.enter()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._cancel()

    def _on_choice(self, choice: int) -> None:
        self._chosen[self._tabs.currentIndex()] = choice
        self._refresh()

    def _refresh(self, after_ms: int = 0) -> None:
        if not self.isVisible():
            return
        state, tab = self.session.state, self._tabs.currentIndex()
        if state.mat is not self._state.mat or state.rules != self._state.rules:
            self._results.clear()
        self._state, page = state, list(PAGES.values())[tab]
        choices = page.choices(state)
        choice = max(0, min(self._chosen.get(tab, 0), len(choices) - 1))
        with QSignalBlocker(self._choice):
            self._choice.clear()
            self._choice.addItems(choices)
            self._choice.setCurrentIndex(choice)
        self._choice.setVisible(bool(choices))
        self._subject = (tab, page.subject(choice), self.session.level)
        if self._subject in self._results:
            self.runner.cancel()
            self._show(page.reading(state, self._results[self._subject], choice))
        else:
            self._bar.setValue(0)
            self.runner.start(page.work(state, choice, self.session.level), after_ms)
            self._show(None)

    def _on_progress(self, share: float) -> None:
        self._bar.setValue(max(self._bar.value(), round(100 * share)))

    def _on_result(self, result: object) -> None:
        self._results[self._subject] = result
        self._refresh()

    def _cancel(self) -> None:
        self.runner.cancel()
        self._show(None)

    def _show(self, reading: Reading | None) -> None:
        """None while there is no result for the mat as it now is."""
        self.reading, overlays = reading, self.workspace.toolbox.extra_overlays
        overlays[:] = [each for each in overlays if not isinstance(each, Heat)]
        if reading is not None:
            overlays.insert(0, reading.heat)
        self.workspace.view.viewport().update()
        running = self.runner.running
        self._progress.setVisible(running)
        self._again.setVisible(reading is None and not running)
        waiting = tr("Calculating…") if running else tr("Cancelled.")
        self._headline.setText(reading.headline if reading else waiting)
        self._small_print.setText(reading.small_print if reading else "")
        self._fill_table(reading)

    def _fill_table(self, reading: Reading | None) -> None:
        table, lines = self.table, reading.lines if reading else ()
        headings = list(reading.headings) if reading and lines else []
        table.clear()
        table.setRowCount(len(lines))
        table.setColumnCount(max(1, len(headings)))
        table.setHorizontalHeaderLabels(headings)
        table.horizontalHeader().setVisible(bool(headings))
        for number, line in enumerate(lines):
            for column, text in enumerate(line.cells):
                item = QTableWidgetItem(f"≠ {text}" if line.alarming and not column else text)
                item.setToolTip(tooltip(text))
                if line.alarming:
                    item.setForeground(QColor(theme().warning))
                table.setItem(number, column, item)

    def _go_to(self, number: int) -> None:
        line = self.reading.lines[number] if self.reading else None
        if line is not None and line.at is not None:
            view = self.workspace.view
            view.zoom_by(max(1.0, _CLOSE_UP / view.zoom))
            view.go_to(line.at)
            if line.level is not None:
                self.session.show_storey(line.level)
            self.session.select([] if line.thing is None else [line.thing])


def _table() -> QTableWidget:
    table = QTableWidget()
    table.setAccessibleName(tr("Results"))
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.verticalHeader().hide()
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    table.horizontalHeader().setHighlightSections(False)
    table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
    return table
