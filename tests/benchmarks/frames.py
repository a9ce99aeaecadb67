"""Frames of the real window, and of the floor that they are measured against."""

import math
import time
from functools import partial
from statistics import median, quantiles

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPixmap
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView

from engine.mat.fog.known_ground import Fog
from engine.play import Place
from engine.play.commands.fog import SetFog
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.benchmarks.scenes import ENEMIES
from tests.gm import GM

FRAMES = 240


def timed(work):
    """Milliseconds, to the end of any paint that it asks for."""
    start = time.perf_counter()
    work()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def p95(times):
    return quantiles(times, n=20)[-1]


def mouse(viewport, kind, pixel):
    button = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseMove else LEFT
    held = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseButtonRelease else LEFT
    event = QMouseEvent(kind, pixel, pixel, button, held, NO_KEYS)
    return timed(lambda: QApplication.sendEvent(viewport, event))


class Floor(QGraphicsView):
    """A bare view that repaints one whole pixmap and one token for each move of the mouse."""

    def __init__(self, size):
        self.bare_scene = QGraphicsScene(0, 0, size.width(), size.height())
        super().__init__(self.bare_scene)
        picture = QPixmap(size)
        picture.fill(QColor("#f1e9d6"))
        self.bare_scene.addPixmap(picture)
        self.token = self.bare_scene.addEllipse(0, 0, 30, 30, brush=QColor("#2f6fb5"))
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.resize(size)
        self.show()

    def mouseMoveEvent(self, event):
        self.token.setPos(event.position())
        self.viewport().update()


class Bench:
    """The app at 1920 x 1080, with a floor the size of its mat view."""

    def __init__(self, state):
        self.gm = gm = GM(state)
        gm.window.resize(1920, 1080)
        gm.settle()
        self.floor = Floor(gm.view.viewport().size())
        gm.activate()
        self.mover = gm.mat.figures[0]

    def close(self):
        self.floor.hide()
        self.gm.leave()

    def spiral(self):
        """Out to beyond the mover's reach, never twice at one point."""
        x, y = self.mover.at
        for n in range(FRAMES):
            radius, angle = 0.7 + 9 * n / FRAMES, n * 0.11
            yield self.gm.view.to_screen(
                (x + radius * math.cos(angle), y + radius * math.sin(angle))
            )

    def send(self, kind, pixel):
        return mouse(self.gm.view.viewport(), kind, pixel)

    def frames(self, check=lambda: None):
        """The app's frames and the floor's, taken in turn so that both feel the same load."""
        app, floor = [], []
        for pixel in self.spiral():
            app.append(self.send(QEvent.Type.MouseMove, pixel))
            check()
            floor.append(mouse(self.floor.viewport(), QEvent.Type.MouseMove, pixel))
        return app, floor

    def pick_up(self):
        """From the press until the reach and all the odds are on screen."""
        view, start = self.gm.view, time.perf_counter()
        self.send(QEvent.Type.MouseButtonPress, view.to_screen(self.mover.at))
        while not view.settled:
            QApplication.processEvents()
        QApplication.processEvents()
        taken = 1000 * (time.perf_counter() - start)
        shown = [tag.text for label in view.labels for tag in label.tags if "%" in tag.text]
        assert len(shown) == len(getattr(self.gm.lifted.drag, "chargeable", ()))
        return taken

    def pick_up_after_a_rest(self):
        self.gm.move(self.mover.at)
        while self.gm.window.workspace.toolbox.select.warm_up.running:
            QApplication.processEvents()
        return self.pick_up()

    def drag(self):
        gm = self.gm

        def check():
            assert len(gm.lifted.lines) == ENEMIES and gm.lifted.drag is not None

        gm.key("V")
        start = gm.view.to_screen(self.mover.at)
        pick_up = self.pick_up()
        app, floor = self.frames(check)
        gm.key("Esc")
        self.send(QEvent.Type.MouseButtonRelease, start)
        frames = {"frame": p95(app), "floor": p95(floor), "typical": median(app), "first": app[0]}
        return {"pick_up": pick_up, **frames}

    def rub(self, key):
        """One long gesture with a tool, which is then undone."""
        gm, before = self.gm, self.gm.mat
        gm.key(key)
        start = gm.view.to_screen(self.mover.at)
        self.send(QEvent.Type.MouseButtonPress, start)
        app, floor = self.frames()
        drop = self.send(QEvent.Type.MouseButtonRelease, start)
        assert gm.mat.strokes != before.strokes
        gm.settle()
        undo = timed(gm.session.undo)
        gm.settle()
        assert gm.mat == before
        return {"frame": p95(app), "floor": p95(floor), "drop": drop, "undo": undo}

    def zoom(self):
        view = self.gm.view
        times = [timed(lambda f=f: view.zoom_by(f)) for f in [1.2] * 10 + [1 / 1.2] * 10]
        view.fit()
        self.gm.settle()
        return p95(times)

    def fog_step(self):
        """Placing a figure whose sight lifts the fog, to the end of the paint."""
        session, (x, y) = self.gm.session, self.mover.at
        session.do(SetFog(Fog(on=True)))
        self.gm.settle()
        return median(
            timed(partial(session.do, Place(self.mover.id, (x + n, y)))) for n in (1, 2, -1)
        )
