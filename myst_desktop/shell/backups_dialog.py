"""Choosing a backup to restore as a copy."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QDialog, QListWidget, QVBoxLayout, QWidget

from engine.files import FileProblem, open_scenario
from engine.files.backups import Backup, Backups
from myst_desktop.canvas.thumbnails import thumbnail
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import IdleTask, aside
from myst_desktop.i18n.wording import briefly, moment, noop, tr
from myst_desktop.shell.autosave import BACKUP_MINUTES
from myst_desktop.widgets.basic import label
from myst_desktop.widgets.dialogs import dialog_buttons

_THUMBNAIL = QSize(168, 120)


class BackupsDialog(QDialog):
    def __init__(self, parent: QWidget, backups: Backups, series: str) -> None:
        """The backups of `series` come first."""
        super().__init__(parent)
        self.setWindowTitle(tr("Backups"))
        self.resize(560, 600)
        self._backups = sorted(backups.listed(), key=lambda backup: backup.series != series)
        self._drawn: set[int] = set()
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Backups"))
        self._list.setIconSize(_THUMBNAIL)
        blank = QPixmap(_THUMBNAIL)
        blank.fill(Qt.GlobalColor.transparent)
        for row, backup in enumerate(self._backups):
            self._list.addItem(f"{backup.name}\n{moment(backup.made)}")
            self._list.item(row).setIcon(QIcon(blank))
        self._list.setCurrentRow(0)
        self._list.itemActivated.connect(self.accept)
        buttons, restore = dialog_buttons(self, tr("Open a copy"))
        restore.setEnabled(bool(self._backups))
        advice = tr(
            "A backup is made at each save, and every {minutes} minutes while you work. "
            "Opening one changes no file.",
            minutes=BACKUP_MINUTES,
        )
        layout = QVBoxLayout(self)
        layout.addWidget(label(advice, "quiet", wrap=True))
        layout.addWidget(self._list)
        layout.addWidget(buttons)
        # Only those in view, and one at a time, so that the dialog opens at once.
        self._painter = IdleTask(self)
        bar = self._list.verticalScrollBar()
        for signal in (bar.valueChanged, bar.rangeChanged):
            signal.connect(lambda *_: self._painter.start(self._draw_those_in_view()))
        self.finished.connect(self._painter.cancel)
        self._painter.start(self._draw_those_in_view())

    def chosen(self) -> Backup:
        return self._backups[self._list.currentRow()]

    def _draw_those_in_view(self) -> Iterator[float]:
        for row, backup in enumerate(self._backups):
            item = self._list.item(row)
            in_view = self._list.visualItemRect(item).intersects(self._list.viewport().rect())
            if in_view and row not in self._drawn:
                try:
                    scenario = open_scenario(backup.path)
                except FileProblem:
                    item.setText(f"{item.text()}\n{tr('Damaged')}")
                    self._drawn.add(row)
                    continue
                state, pictures = scenario.game.now, Pictures(scenario.pictures)
                yield from aside(partial(pictures.decode, state.mat))
                image = thumbnail(state, pictures, _THUMBNAIL, self.devicePixelRatioF())
                item.setIcon(QIcon(QPixmap.fromImage(image)))
                count = len(state.mat.figures)
                summary = game_ui(state.rules.key).say(
                    noop("Round {round}, {count} {count:figure|figures}"),
                    round=state.round,
                    count=count,
                )
                if scenario.others:
                    name = briefly(scenario.scenes()[scenario.place].card.name)
                    total = len(scenario.others) + 1
                    summary += "\n" + tr("{scene}, one of {count} scenes", scene=name, count=total)
                item.setText(f"{item.text()}\n{summary}")
                self._drawn.add(row)
                yield 0
