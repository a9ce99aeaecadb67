"""Showing the mat: zoom, pan, and a frame made of one cached picture and the live overlays."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from engine.mat import Bounds, Point
from engine.play import State
from myst_desktop.canvas.backdrop import Backdrop
from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.vinyl import RULER_PIXELS
from myst_desktop.core.tasks import IdleTask
from myst_desktop.painting.colours import TABLE
from myst_desktop.painting.label_layout import Placed, paint_labels, paint_leaders
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import in_mat_units, rect_of, saved
from myst_desktop.widgets.failures import reports_failure

MIN_ZOOM, MAX_ZOOM = 1.5, 400.0
_CLOSEST_FRAME = 64.0
_MARGIN = RULER_PIXELS * 1.2 + 12
_PAN_ROOM = 1500
_ZOOM_PAUSE_MS, _REFINING_MS = 70, 80
Outlook = tuple[float, Point] | None
"""The zoom and the top left corner; None while the whole mat is fitted."""


class MatView(QGraphicsView):
    view_changed = Signal()
    framing_changed = Signal()

    def __init__(self, scene: MatScene) -> None:
        super().__init__(scene)
        # To name the kind of a widget that Qt made, PySide would build every kind there is.
        self.setViewport(QWidget())
        self.mat_scene = scene
        self.overlays: Callable[[], Sequence[Overlay]] = tuple
        self._backdrop = Backdrop(scene)
        self._live_labels: list[Placed] = []
        self._fitted = True
        self._framed: QRectF | None = None
        self._before_framing: Outlook = None
        self.held = False
        """While so, the mat stays where it is when the view is resized."""
        self._just_zoomed = False
        self._lingering: list[QPixmap] = []
        self._sharpen = QTimer(self, singleShot=True)
        self._sharpen.timeout.connect(self.viewport().update)
        self._refining = IdleTask(self)
        self._refined = False
        """Since the last frame."""
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setInteractive(False)
        self.setSceneRect(-_PAN_ROOM, -_PAN_ROOM, 2 * _PAN_ROOM, 2 * _PAN_ROOM)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)

    @property
    def zoom(self) -> float:
        """Screen pixels a cell."""
        return self.transform().m11()

    @property
    def settled(self) -> bool:
        """Whether all its ink and figures are sharp, and no overlay has work left to do or show."""
        working = self._refined or any(each.unfinished for each in self.overlays())
        return self._backdrop.sharp and not working

    @property
    def labels(self) -> list[Placed]:
        """All that the last frame showed, numbers too."""
        return [*self._live_labels, *self._backdrop.written]

    def to_mat(self, pixel: QPointF) -> Point:
        point = self.viewportTransform().inverted()[0].map(pixel)
        return (point.x(), point.y())

    def to_screen(self, point: Point) -> QPointF:
        return self.viewportTransform().map(QPointF(*point))

    def shown(self) -> QRectF:
        """The part of the table in view, in mat units."""
        return self.viewportTransform().inverted()[0].mapRect(QRectF(self.viewport().rect()))

    def show_state(self, state: State, lifted: int | None = None) -> None:
        before = self.mat_scene.drawing.mat
        self.mat_scene.show_state(state, lifted)
        if (before.width, before.height) != (state.mat.width, state.mat.height):
            self.fit()
        self.viewport().update()

    def show_storey(self, level: float) -> None:
        self.mat_scene.show_storey(level)
        self.viewport().update()

    def repaint_soon(self, area: Bounds | None = None) -> None:
        if area is None:
            self.viewport().update()
        else:
            pixels = self.viewportTransform().mapRect(rect_of(area)).toAlignedRect()
            self.viewport().update(pixels.adjusted(-2, -2, 2, 2))

    def fit(self) -> None:
        """Shows the whole mat, and keeps doing so as the window changes until the GM zooms."""
        mat = self.mat_scene.drawing.mat
        whole = QRectF(0, 0, mat.width, mat.height)
        self._centre(whole, self.zoom_for(whole, MAX_ZOOM))
        self._fitted = True

    @property
    def framed(self) -> bool:
        return self._framed is not None

    def zoom_for(self, area: QRectF, most: float = _CLOSEST_FRAME) -> float:
        across, down = self.viewport().width() - _MARGIN, self.viewport().height() - _MARGIN
        return min(across / area.width(), down / area.height(), most)

    def frame(self, area: QRectF) -> None:
        """Shows this part of the mat until `unframe`, or until the GM zooms or pans."""
        if not self.framed:
            self._before_framing = self.outlook
        mat = self.mat_scene.drawing.mat
        whole = QRectF(0, 0, mat.width, mat.height)
        zoom = max(self.zoom_for(area), self.zoom_for(whole, MAX_ZOOM))
        # Spare room goes to the mat, and not to the table beside it.
        across, down = ((side - _MARGIN) / zoom for side in self.viewport().size().toTuple())
        spot = QRectF(0, 0, min(across, mat.width), min(down, mat.height))
        spot.moveCenter(area.center())
        spot.moveLeft(max(0, min(spot.left(), mat.width - spot.width())))
        spot.moveTop(max(0, min(spot.top(), mat.height - spot.height())))
        self._centre(spot, zoom)
        self._framed = area
        self.framing_changed.emit()

    def refit(self) -> None:
        """To the room that there is, unless the GM has chosen the zoom."""
        if self._fitted:
            self.fit()
        elif self._framed is not None:
            self.frame(self._framed)

    def unframe(self) -> None:
        self.look_as(self._before_framing)

    def _centre(self, area: QRectF, zoom: float) -> None:
        """In the room that the lettered edges leave."""
        middle = QRectF(self.viewport().rect()).center() + QPointF(1, 1) * (_MARGIN / 2 - 8)
        self._look(zoom, (area.center().x(), area.center().y()), middle)

    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None:
        """Keeps what is under `pixel`, or in the middle, where it is."""
        pixel = QRectF(self.viewport().rect()).center() if pixel is None else pixel
        self._look(self.zoom * factor, self.to_mat(pixel), pixel)
        self._stretch_next_frame()

    def _stretch_next_frame(self) -> None:
        self._just_zoomed, self.mat_scene.tiles.sharp = True, False

    def pan_by(self, pixels: QPointF) -> None:
        middle = QRectF(self.viewport().rect()).center()
        self._look(self.zoom, self.to_mat(middle - pixels), middle)

    def go_to(self, point: Point) -> None:
        self._look(self.zoom, point, QRectF(self.viewport().rect()).center())

    @property
    def outlook(self) -> Outlook:
        return None if self._fitted else (self.zoom, self.to_mat(QPointF()))

    def look_as(self, outlook: Outlook) -> None:
        if outlook is None:
            self.fit()
        else:
            self._look(*outlook, QPointF())

    def take_over_from(self, other: "MatView", frames: int) -> None:
        """Its picture stays so long, and the rest of the window need not wait for the ink."""
        self._backdrop.take_pictures_of(other._backdrop)
        self._lingering = [self._backdrop.picture] * frames

    def _look(self, zoom: float, point: Point, pixel: QPointF) -> None:
        """Puts a point of the mat at a pixel, but never lets the mat leave the view."""
        zoom = max(MIN_ZOOM, min(MAX_ZOOM, zoom))
        mat, room = self.mat_scene.drawing.mat, self.viewport().rect()
        self.setTransform(QTransform.fromScale(zoom, zoom))
        for bar, wanted, length, across in (
            (self.horizontalScrollBar(), point[0] * zoom - pixel.x(), mat.width, room.width()),
            (self.verticalScrollBar(), point[1] * zoom - pixel.y(), mat.height, room.height()),
        ):
            bar.setValue(round(max(40 - across, min(wanted, length * zoom - 40))))
        self._fitted = False
        if self.framed:
            self._framed = None
            self.framing_changed.emit()
        self.viewport().update()
        self.view_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        zoom = self.zoom
        if not self.held:
            self.refit()
        if self.zoom != zoom:
            self._stretch_next_frame()
        self.view_changed.emit()

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._lingering:
            with QPainter(self.viewport()) as painter:
                painter.fillRect(self.viewport().rect(), QColor(TABLE))
                painter.drawPixmap(0, 0, self._lingering.pop())
            self._sharpen.start(0)
            return
        overlays, self._refined = self.overlays(), False
        world, viewport = self.viewportTransform(), self.viewport()
        # The frame after a zoom only stretches the last, so the wheel never waits for the ink.
        backdrop = self._backdrop
        stretched, self._just_zoomed = self._just_zoomed and backdrop.is_painted, False
        if not stretched:
            backdrop.update(world, viewport.size(), viewport.devicePixelRatioF(), overlays)
        # The active tool's overlays are the last, and have the first choice.
        wanted = [label for overlay in reversed(overlays) for label in overlay.labels()]
        self._live_labels, covered = backdrop.layout.arrange(wanted)
        backdrop.finish(covered)
        stretch = backdrop.world.inverted()[0] * world if stretched else QTransform()
        with QPainter(viewport) as painter:
            if stretched:
                painter.fillRect(viewport.rect(), QColor(TABLE))
                painter.setWorldTransform(stretch)
            painter.drawPixmap(0, 0, backdrop.picture)
            in_mat_units(painter, world)
            for overlay in overlays:
                with saved(painter):
                    overlay.paint(painter)
            painter.setWorldTransform(stretch)
            paint_leaders(painter, self._live_labels)
            paint_labels(painter, self._live_labels)
        if not backdrop.sharp:
            self._sharpen.start(_ZOOM_PAUSE_MS if stretched else 0)
        # The mat itself comes first, unless a figure is in the hand.
        ready = backdrop.sharp or self.mat_scene.lifted is not None
        if ready and any(overlay.unfinished for overlay in overlays):
            self._refining.start(self._refine())

    def _refine(self) -> Iterator[None]:
        """Most steps change nothing on screen, so several are taken between frames."""
        waited = QDeadlineTimer(_REFINING_MS)
        while unfinished := [overlay for overlay in self.overlays() if overlay.unfinished]:
            for overlay in unfinished:
                overlay.refine()
                self._refined = True
                yield
            if waited.hasExpired():
                break
        self.viewport().update()
