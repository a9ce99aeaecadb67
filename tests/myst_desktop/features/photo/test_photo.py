import math
import struct
import threading

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QTransform
from PySide6.QtTest import QTest

from engine.mat import Mat
from engine.myst import MystRules
from engine.play import State
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.features.photo import dialog as photo_dialog
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.myst_desktop.features.scenes import cancel_progress, naming

CAMERA = np.array([[52.0, -9, 210], [5, 38, 90], [0.004, -0.014, 1]])
"""From cells to the photo's pixels."""
DOTS = [(0.5, 0.5), (15.5, 1.5), (8.5, 6.5), (1.5, 11.5), (15.5, 11.5)]


def seen_at(x, y):
    u, v, w = CAMERA @ (x, y, 1)
    return u / w, v / w


def photo(*, on_its_side):
    ys, xs = np.mgrid[:800, :1200] + 0.5
    x, y, w = np.tensordot(np.linalg.inv(CAMERA), [xs, ys, np.ones_like(xs)], axes=1)
    near = np.min([np.hypot(x / w - dx, y / w - dy) for dx, dy in DOTS], axis=0)
    data = np.where(near < 0.25, 0, 240).astype(np.uint8).tobytes()
    image = QImage(data, 1200, 800, 1200, QImage.Format.Format_Grayscale8)
    if not on_its_side:
        return encode_picture(image, photo=True)
    jpeg = encode_picture(image.transformed(QTransform().rotate(-90)), photo=True)
    # Exif orientation 6: turn it a quarter clockwise to view it.
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def errors(gm):
    background = gm.mat.background
    image = gm.session.pictures.image(background.picture)
    pixels = np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., 0]
    spots = (np.argwhere(pixels < 120)[:, ::-1] + 0.5) * background.size[0] / image.width()
    spots += background.at
    return [math.dist(spots[np.hypot(*(spots - dot).T) < 0.6].mean(axis=0), dot) for dot in DOTS]


def click(dialog, *crossings):
    for crossing in crossings:
        spot = dialog.view.world().map(QPointF(*seen_at(*crossing))).toPoint()
        QTest.mouseClick(dialog.windowHandle(), LEFT, NO_KEYS, dialog.view.mapTo(dialog, spot))


@pytest.mark.parametrize("on_its_side", [False, True])
def test_a_warped_photo_comes_back_within_a_twentieth_of_a_cell(open_app, tmp_path, on_its_side):
    gm = open_app(State(mat=Mat(width=16, height=12), rules=MystRules()))
    (tmp_path / "mat.jpg").write_bytes(photo(on_its_side=on_its_side))

    def straighten(dialog):
        gm.fill("First cell", "C2")
        gm.fill("Last cell", "N10")
        assert "top-left corner of C2" in gm.text_of(dialog)
        click(dialog, (2, 1), (14, 10), (14, 1), (2, 10))
        gm.push("Straighten")

    gm.in_dialogs(lambda: gm.menu("photo"), naming(tmp_path / "mat.jpg"), straighten)
    assert max(errors(gm)) < 0.05


def test_points_that_frame_nothing_are_refused(open_app, tmp_path):
    gm = open_app(State(mat=Mat(width=16, height=12), rules=MystRules()))
    (tmp_path / "mat.jpg").write_bytes(photo(on_its_side=False))

    def straighten(dialog):
        click(dialog, (1, 1), (14, 1), (4, 3), (1, 10))
        gm.push("Straighten")
        assert "do not frame" in gm.text_of(dialog)
        gm.push("Cancel")

    gm.in_dialogs(lambda: gm.menu("photo"), naming(tmp_path / "mat.jpg"), straighten)
    assert gm.mat.background is None


def test_a_slow_straightening_can_be_cancelled(open_app, tmp_path, monkeypatch):
    gm, stuck = open_app(State(mat=Mat(width=16, height=12), rules=MystRules())), threading.Event()
    (tmp_path / "mat.jpg").write_bytes(photo(on_its_side=False))
    monkeypatch.setattr(photo_dialog, "straightened", lambda *_: stuck.wait(20))

    def straighten(dialog):
        click(dialog, (2, 1), (14, 10), (14, 1), (2, 10))
        cancel_progress(gm, lambda: gm.push("Straighten"))
        assert len(dialog.view.points) == 4
        gm.push("Cancel")

    gm.in_dialogs(lambda: gm.menu("photo"), naming(tmp_path / "mat.jpg"), straighten)
    stuck.set()
    assert gm.mat.background is None
