import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from myst_desktop.tools.tool_list import LISTED
from tests.gm import RIGHT, SHIFT
from tests.scenes import figure, scene


def test_the_wheel_and_the_keys_zoom_at_the_pointer_and_0_fits(open_app):
    gm = open_app(scene())
    fitted, pixel = gm.view.zoom, gm.view.to_screen((15, 4))
    gm.wheel((15, 4), QPoint(0, 240))
    gm.key("+")
    assert gm.view.zoom == pytest.approx(fitted * 1.2**3)
    assert gm.view.to_mat(pixel) == pytest.approx((15, 4), abs=0.04)
    gm.key("0")
    assert gm.view.zoom == fitted


def test_a_pinch_zooms(open_app):
    gm = open_app(scene())
    before, at = gm.view.zoom, QPointF(200, 200)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, at, at, at, 0.5, QPointF())
    QApplication.sendEvent(gm.view.viewport(), pinch)
    assert gm.view.zoom == pytest.approx(1.5 * before)


def test_panning_only_pans_under_every_tool(open_app):
    gm = open_app(scene(figure("Ada", 8.5, 6.5)))
    game, zoom = gm.session.game, gm.view.zoom

    def space_drag():
        QTest.keyPress(gm.view, Qt.Key.Key_Space)
        gm.drag("Ada", (9.5, 7.5))
        QTest.keyRelease(gm.view, Qt.Key.Key_Space)

    pans = [
        lambda: gm.wheel("Ada", QPoint(0, 120), QPoint(0, 30), Qt.ScrollPhase.ScrollUpdate),
        lambda: gm.wheel("Ada", QPoint(0, 17)),
        lambda: gm.drag("Ada", (9.5, 7.5), button=RIGHT),
        lambda: gm.drag("Ada", (9.5, 7.5), button=Qt.MouseButton.MiddleButton),
        space_drag,
    ]
    for key in {*LISTED, *gm.window.workspace.toolbox.tools}:
        gm.window.workspace.toolbox.use(key)
        for pan in pans:
            gm.view.fit()
            top = gm.view.shown().top()
            pan()
            assert gm.view.shown().top() < top
            assert (gm.view.zoom, gm.session.game) == (zoom, game)


def test_shift_and_the_wheel_turn_the_selected_figure(open_app):
    gm = open_app(scene(figure("Ada", 8.5, 6.5, facing=0)))
    gm.click("Ada")
    gm.wheel("Ada", QPoint(0, -120), keys=SHIFT)
    assert gm.figure("Ada").facing == 90
