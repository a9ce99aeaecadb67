"""Recent scenarios and the examples, beside a blank mat that can be used at once."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

import resources
from engine.files import GAMES, FileProblem
from engine.files.disk import is_file
from myst_desktop.canvas.thumbnails import forget_thumbnails, thumbnail_of_file
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.tasks import IdleTask
from myst_desktop.features.host import Host
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import cannot_use, language_in_use, tr
from myst_desktop.settings import recent_files
from myst_desktop.widgets.basic import button, capitalised, label, row, scrolling, stretched
from myst_desktop.widgets.user_text import tooltip

_PICTURE = QSize(132, 92)
_FIRST_FRAME_MS = 30


class _Card(QPushButton):
    def __init__(self, path: Path, title: str) -> None:
        """Only an example's title is known before its file is read."""
        super().__init__()
        self.path, self._title = path, title
        self.setFixedSize(_PICTURE + QSize(14, 50))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._picture, self._name, self._game = label(), label(), label(role="quiet")
        self._picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._picture.setFixedSize(_PICTURE)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(7, 7, 7, 5)
        layout.setSpacing(1)
        for part in (self._picture, self._name, self._game):
            layout.addWidget(part)
        self._call(title or capitalised(path.stem))

    def _call(self, name: str) -> None:
        shortened = self.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideRight, _PICTURE.width()
        )
        self._name.setText(shortened)
        self.setAccessibleName(name)
        self.setToolTip(tooltip(f"{name}\n{self.path}"))

    def fill_in(self) -> Iterator[float]:
        try:
            image = yield from thumbnail_of_file(self.path, _PICTURE, self.devicePixelRatioF())
        except FileProblem as problem:
            self._game.setText(tr("Cannot be read"))
            self.setToolTip(tooltip(cannot_use(self.path, problem.message)))
            return
        self._picture.setPixmap(QPixmap.fromImage(image))
        several = image.text("scenes") not in ("", "1")
        # The GM's own evening may have been saved in any of its scenes.
        by_file = several and not self._title
        title = image.text("title") or self.path.stem
        self._call(capitalised(self.path.stem) if by_file else title)
        if image.text("game") in GAMES:
            game = tr(game_ui(image.text("game")).title)
            counted = tr("{game}, {count} scenes", game=game, count=image.text("scenes"))
            self._game.setText(counted if several else game)


class StartScreen(SidePage):
    """It gives way as soon as the GM starts work on the mat."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Start"))
        starts = [(tr("New…"), "new"), (tr("Open…"), "open"), (tr("Import…"), "import")]
        self.body.addWidget(
            row(*(stretched(button(text, partial(self._run, key))) for text, key in starts))
        )
        sections = QWidget()
        self._sections = QVBoxLayout(sections)
        self._sections.setContentsMargins(0, 0, 0, 0)
        self._waiting: list[_Card] = []
        recent = [path for path in recent_files() if is_file(path)]
        examples = resources.titled_examples(language_in_use())
        self._add(tr("Recent"), dict.fromkeys(recent, ""))
        self._add(tr("Examples"), examples)
        self._sections.addStretch()
        self.body.addWidget(scrolling(sections), 1)
        hint = tr("Or draw on the mat, or drop a map, a warband or a cast list on it.")
        self.body.addWidget(label(hint, "quiet", wrap=True))
        forget_thumbnails(besides=[*recent, *examples])
        self._filling = IdleTask(self)
        self.session.changed.connect(self._give_way)

    def showEvent(self, event: QShowEvent) -> None:
        self._filling.start(self._fill_in(), _FIRST_FRAME_MS)

    def hideEvent(self, event: QHideEvent) -> None:
        self._filling.cancel()

    def _add(self, heading: str, paths: dict[Path, str]) -> None:
        if not paths:
            return
        self._sections.addWidget(label(heading, "heading"))
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        self._sections.addLayout(grid)
        for number, (path, title) in enumerate(paths.items()):
            card = _Card(path, title)
            card.clicked.connect(partial(self._open, path))
            grid.addWidget(card, *divmod(number, 2))
            self._waiting.append(card)

    def _run(self, key: str) -> None:
        self.host.actions[key].trigger()

    def _open(self, path: Path) -> None:
        self.host.documents.open(path)

    def _fill_in(self) -> Iterator[float]:
        while self._waiting:
            yield from self._waiting[0].fill_in()
            self._waiting.pop(0)
            yield 0

    def _give_way(self) -> None:
        if self.isVisible():
            self.leave()
