"""The scenes in a row, as thumbnails or only by name. Dragging one reorders them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from msgspec.structs import asdict
from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from engine.files import FileProblem
from engine.files.open_scenes import OpenScenes
from engine.files.scenes import Scene
from myst_desktop.canvas.thumbnails import drawing_thumbnail
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import IdleTask, aside
from myst_desktop.features.scenes.read_ahead import ReadAhead
from myst_desktop.i18n.wording import isolated, shortened, tr, word
from myst_desktop.widgets.basic import icon
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

_PICTURE, _PAWN = QSize(120, 62), QSize(14, 14)
_AFTER_THE_MAT_MS = 150
_DRAG_PIXELS = 12
_STYLE = """
QListView {{ background: {window}; border: none; outline: none; }}
QListView::item {{ border: 1px solid transparent; border-radius: 5px; color: {quiet}; }}
QListView::item:hover {{ background: {button}; }}
QListView::item:focus {{ border-color: {text}; }}
QListView::item:selected {{ background: {button}; border-color: {accent}; color: {text}; }}
QScrollBar:horizontal {{ height: 6px; background: {field}; }}
QScrollBar::handle:horizontal {{ background: {line}; min-width: 30px; border-radius: 3px; }}
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
"""
_drawn: WeakKeyDictionary[OpenScenes, dict[int, tuple[object, QPixmap]]] = WeakKeyDictionary()
"""Each scene's latest picture, with the stamp of what it shows. It outlives a change of scene."""


class SceneList(QListWidget):
    chosen = Signal(int)
    moved = Signal(int, int)
    """A scene's id, and its new place."""
    menu_wanted = Signal(int, QPoint)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._scenes = session, session.scenes
        self._pictures = _drawn.setdefault(session.scenes, {})
        self._shown: object = None
        self._folded = True
        self._pressed: tuple[int, QPoint] | None = None
        self._gap: int | None = None
        """Where the scene that is being dragged would go."""
        self._painter, self._ahead = IdleTask(self), ReadAhead(session)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Scenes"))
        self.setStyleSheet(_STYLE.format(**asdict(theme())))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._ask_for_menu)
        self.horizontalScrollBar().valueChanged.connect(lambda: self._draw_soon())
        self.horizontalScrollBar().rangeChanged.connect(lambda: self._keep_in_sight())

    def refresh(self, *, folded: bool) -> None:
        cards = self._scenes.cards()
        shown = (folded, [(card.id, card.title, bool(card.party)) for card in cards])
        if shown == self._shown:
            return
        self._shown, self._folded = shown, folded
        self.clear()
        self.setViewMode(QListView.ViewMode.ListMode if folded else QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(False)
        self.setIconSize(_PAWN if folded else _PICTURE)
        line = self.fontMetrics().height()
        height = line + 8 + (0 if folded else _PICTURE.height())
        self.setFixedHeight(height + 7)
        for card in cards:
            name = word(card.name)
            item = QListWidgetItem(isolated(shortened(" ".join(name.split()), 24)), self)
            text = self.fontMetrics().horizontalAdvance(item.text())
            width = text + (36 if card.party else 18) if folded else _PICTURE.width() + 12
            item.setSizeHint(QSize(width, height))
            item.setToolTip(tooltip(f"{name}\n{tr('The party is here.')}" if card.party else name))
            item.setIcon(self._icon(self._scenes.scene(card.id)))
        self._keep_in_sight()

    def _keep_in_sight(self) -> None:
        self.setCurrentRow(self._scenes.order.index(self._scenes.in_view))
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)
        self._draw_soon()

    def _icon(self, scene: Scene) -> QIcon:
        pawn = icon("chess-pawn") if scene.card.party else QIcon()
        if self._folded:
            return pawn
        ratio, whole = self.devicePixelRatioF(), QRect(QPoint(), _PICTURE)
        picture = QPixmap(_PICTURE * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(theme().field))
        with QPainter(picture) as painter:
            if scene.id in self._pictures:
                mat = self._pictures[scene.id][1]
                place = QRect(QPoint(), mat.deviceIndependentSize().toSize())
                place.moveCenter(whole.center())
                painter.drawPixmap(place, mat)
            if scene.card.party:
                painter.fillRect(0, 0, 20, 20, QColor(theme().button))
                pawn.paint(painter, 2, 2, 16, 16)
        made = QIcon(picture)
        # Qt would tint the picture of the scene in view.
        made.addPixmap(picture, QIcon.Mode.Selected)
        return made

    def _draw_soon(self) -> None:
        self._painter.cancel()
        if not self._folded:
            self._painter.start(self._draw_those_in_sight(), _AFTER_THE_MAT_MS)

    def _draw_those_in_sight(self) -> Iterator[float]:
        """Only those scenes are decoded."""
        for row, scene in enumerate(map(self._scenes.scene, self._scenes.order)):
            item = self.item(row)
            in_sight = item and self.visualItemRect(item).intersects(self.viewport().rect())
            if not in_sight:
                continue
            if self._pictures.get(scene.id, (None,))[0] is not scene.stamp:
                with suppress(FileProblem):
                    state, pictures = scene.game.now, self._session.pictures
                    if scene.id != self._session.scene_id:
                        pictures = Pictures(pictures.data)
                        yield from aside(partial(pictures.decode, state.mat))
                    ratio = self.devicePixelRatioF()
                    image = yield from drawing_thumbnail(state, pictures, _PICTURE, ratio)
                    self._pictures[scene.id] = (scene.stamp, QPixmap.fromImage(image))
                    item.setIcon(self._icon(scene))
                yield 0

    def event(self, event: QEvent) -> bool:
        """The scene in view is drawn again when the GM looks, and never while they draw on it."""
        if event.type() == QEvent.Type.Enter:
            self._draw_soon()
        return super().event(event)

    def _scene_at(self, point: QPoint) -> int | None:
        row = self.indexAt(point).row()
        return self._scenes.order[row] if row >= 0 else None

    def _ask_for_menu(self, point: QPoint) -> None:
        scene_id = self._scene_at(point) or self._scenes.in_view
        self.menu_wanted.emit(scene_id, self.viewport().mapToGlobal(point))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The highlight stays on the scene in view until another is really shown."""
        point = event.position().toPoint()
        scene_id = self._scene_at(point) if event.button() == Qt.MouseButton.LeftButton else None
        self._pressed = None if scene_id is None else (scene_id, point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().toPoint().x()
        if (pointed_at := self._scene_at(event.position().toPoint())) is not None:
            self._ahead.first(pointed_at)
        if self._pressed and (
            self._gap is not None or abs(x - self._pressed[1].x()) > _DRAG_PIXELS
        ):
            boxes = (self.visualItemRect(self.item(row)) for row in range(self.count()))
            self._gap = sum(box.center().x() < x for box in boxes)
            self.scrollToItem(self.item(min(self._gap, self.count() - 1)))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, gap, self._pressed, self._gap = self._pressed, self._gap, None, None
        self.viewport().update()
        if pressed and gap is None:
            self.chosen.emit(pressed[0])
        elif pressed and gap is not None:
            self.moved.emit(pressed[0], gap - (gap > self._scenes.order.index(pressed[0])))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit(self._scenes.order[self.currentRow()])
        else:
            super().keyPressEvent(event)

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None:
            box = self.visualItemRect(self.item(max(self._gap - 1, 0)))
            with QPainter(self.viewport()) as painter:
                x = box.right() - 1 if self._gap else box.left()
                painter.fillRect(x, 0, 3, box.height(), QColor(theme().accent))
