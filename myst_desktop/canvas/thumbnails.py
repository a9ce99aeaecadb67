"""Small pictures of mats, and a cache of them for the files on the start screen."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from engine.files import FileProblem, open_scenario, write_safely
from engine.files.disk import fingerprint
from engine.mat import Bounds
from engine.play import State
from engine.play.work import Work, finished
from myst_desktop.canvas.scene import MatScene
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import aside
from myst_desktop.painting.paint import bounds_of, in_mat_units, rect_of
from myst_desktop.settings import home

_LEAST_DRAWN = 600
_MARKS_A_STRIP = 250


def thumbnail(
    state: State,
    pictures: Pictures,
    size: QSize,
    ratio: float,
    part: Bounds | None = None,
    level: float = 0.0,
) -> QImage:
    """The mat, or a part of it, as large as fits `size`."""
    return finished(drawing_thumbnail(state, pictures, size, ratio, part, level))


def drawing_thumbnail(
    state: State,
    pictures: Pictures,
    size: QSize,
    ratio: float,
    part: Bounds | None = None,
    level: float = 0.0,
) -> Work[QImage]:
    bounds = part or (0, 0, state.mat.width, state.mat.height)
    shown, room = rect_of(bounds), size * ratio
    # Lines and labels keep their size on screen, so a small picture is drawn large and shrunk.
    larger = max(1.0, _LEAST_DRAWN / room.width()) if part is None else 3.0
    zoom = larger * min(room.width() / shown.width(), room.height() / shown.height())
    drawn = (shown.size() * zoom).toSize().expandedTo(QSize(1, 1))
    image = QImage(drawn, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    scene = MatScene(state, game_ui(state.rules.key), pictures, level)
    world = QTransform.fromScale(zoom, zoom).translate(-shown.left(), -shown.top())
    strips = min(drawn.height(), 1 + scene.drawing.count_near(bounds) // _MARKS_A_STRIP)
    for top, bottom in pairwise(n * drawn.height() // strips for n in range(strips + 1)):
        yield 0.0
        with QPainter(image) as painter:
            painter.setClipRect(strip := QRect(0, top, drawn.width(), bottom - top))
            in_mat_units(painter, world)
            scene.drawing.paint(painter, bounds_of(world.inverted()[0].mapRect(QRectF(strip))))
    yield 0.0
    with QPainter(image) as painter:
        in_mat_units(painter, world)
        scene.paint_things(painter, shown)
    smooth = Qt.TransformationMode.SmoothTransformation
    image = image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    image.setDevicePixelRatio(ratio)
    return image


def thumbnail_of_file(path: Path, size: QSize, ratio: float) -> Work[QImage]:
    """Its texts "title", "game" and "scenes" describe the scenario. Raises FileProblem."""
    stamp = ""
    with suppress(OSError):
        status = path.stat()
        stamp = f"{status.st_mtime_ns} {status.st_size} {size.width()} {ratio}"
    cached = _cached(path)
    image = QImage(str(cached))
    if stamp and image.text("stamp") == stamp:
        image.setDevicePixelRatio(ratio)
        return image
    scenario = open_scenario(path)
    state = scenario.game.now
    pictures = Pictures(scenario.pictures)
    yield from aside(lambda: pictures.decode(state.mat))
    image = yield from drawing_thumbnail(state, pictures, size, ratio)
    for key, text in (("stamp", stamp), ("title", state.title), ("game", state.rules.key)):
        image.setText(key, text)
    image.setText("scenes", str(len(scenario.others) + 1))
    with suppress(OSError, FileProblem):
        cached.parent.mkdir(parents=True, exist_ok=True)
        write_safely(cached, encode_picture(image))
    return image


def forget_thumbnails(besides: list[Path]) -> None:
    wanted = set(map(_cached, besides))
    with suppress(OSError):
        for cached in set((home() / "thumbnails").glob("*.png")) - wanted:
            cached.unlink()


def _cached(path: Path) -> Path:
    return home() / "thumbnails" / f"{fingerprint(bytes(path))}.png"
