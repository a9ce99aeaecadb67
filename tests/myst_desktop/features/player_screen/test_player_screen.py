import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QScreen
from PySide6.QtTest import QTest

from engine.files import Scenario
from engine.play import Game
from myst_desktop.core.session import Session
from myst_desktop.features.exporting.by_extension import write_png
from myst_desktop.features.player_screen.controller import ScreenController
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.myst_desktop.features.scenes import scene


def with_screen(open_app, state):
    gm = open_app(state)
    gm.key("F12")
    gm.activate()
    gm.menu("screen_setup")
    return gm, gm.window.findChild(ScreenController).window


def picture(screen):
    return screen.grab().toImage()


def pull(screen, start, end):
    QTest.mousePress(screen.windowHandle(), LEFT, NO_KEYS, QPoint(*start))
    QTest.mouseMove(screen.windowHandle(), QPoint(*end))
    QTest.mouseRelease(screen.windowHandle(), LEFT, NO_KEYS, QPoint(*end))


@pytest.mark.parametrize("fog", [False, True])
def test_secrets_change_no_pixel_of_the_player_screen(open_app, fog):
    pictures = []
    for secrets in (False, True):
        gm, screen = with_screen(open_app, scene(secrets=secrets, fog=fog))
        gm.click("Ada")
        pictures.append([])
        for shows in ("Lines only", "Reach and templates only", "All they may see"):
            gm.choose("Shows", shows)
            pictures[-1].append(picture(screen))
        gm.push("Show the active figure's reach")
        pictures[-1].append(picture(screen))
        gm.push("Show the active figure's reach")
    assert pictures[0] == pictures[1]
    assert all(pictures[0].count(each) == 1 for each in pictures[0])


@pytest.mark.parametrize("fog", [False, True])
def test_secrets_change_no_pixel_of_the_players_picture(open_app, tmp_path, fog):
    def exported(secrets, for_players):
        scenario = Scenario(Game(state=scene(secrets=secrets, fog=fog)))
        write_png(tmp_path / "out.png", scenario, for_players=for_players)
        return QImage(str(tmp_path / "out.png"))

    assert exported(True, True) == exported(False, True)
    assert exported(True, False) != exported(False, False)


def test_the_gms_pan_and_zoom_leave_it_alone_and_one_key_blanks_it(open_app):
    gm, screen = with_screen(open_app, scene())
    gm.choose("Scale", "True scale")
    before = picture(screen)
    gm.view.setFocus()
    gm.key("+", "+")
    gm.drag((5, 5), (7, 6), button=Qt.MouseButton.RightButton)
    assert picture(screen) == before
    gm.key("B")
    black = QImage(before)
    black.fill(Qt.GlobalColor.black)
    assert picture(screen) == black
    gm.key("B")
    assert picture(screen) == before


def test_the_scale_is_set_with_a_card_and_survives_a_restart(open_app):
    gm, screen = with_screen(open_app, scene())
    gm.choose("Scale", "True scale")
    gm.fill("Pixels an inch", 50)
    gm.push("Match a ruler or a card")
    pull(screen, (200, 200), (337, 200))
    # A bank card is 85.6 mm long, and its picture has grown by 137 pixels.
    expected = 50 + 137 / (85.6 / 25.4)
    _, again = with_screen(open_app, scene())
    assert again.world().m11() == pytest.approx(expected)


def test_a_projectors_corners_are_dragged_on_to_the_mat(open_app):
    gm, screen = with_screen(open_app, scene())
    gm.choose("Scale", "Projector")
    gm.push("Drag the four corners")
    start = screen.world().map(QPointF(18, 0)).toPoint().toTuple()
    pull(screen, start, (700, 130))
    assert screen.world().map(QPointF(18, 0)).toTuple() == pytest.approx((700, 130), abs=0.6)
    gm.push("Drag the four corners")
    on_the_mat = screen.world().map(QPointF(17.5, 0.5)).toPoint()
    assert picture(screen).pixelColor(on_the_mat).lightness() > 200
    assert picture(screen).pixelColor(*start).lightness() == 0


def test_it_outlives_unplugging_and_another_scenario_but_not_the_main_window(open_app):
    gm, screen = with_screen(open_app, scene())
    gm.choose("Turned", "180°")
    before, app = picture(screen), QGuiApplication.instance()
    app.screenRemoved.emit(screen.screen())
    assert not screen.isVisible()
    app.screenAdded.emit(screen.screen())
    assert screen.isVisible()
    assert picture(screen) == before
    gm.window.show_session(Session(Scenario(Game(state=scene(fog=True)))))
    gm.settle()
    assert screen.isVisible()
    assert picture(screen) != before
    gm.window.close()
    assert not screen.isVisible()


def test_it_fits_what_they_have_seen_and_grows_with_it(open_app):
    gm, screen = with_screen(open_app, scene(fog=True))

    def shows(x, y):
        return screen.rect().contains(screen.world().map(QPointF(x, y)).toPoint())

    gm.choose("Turned", "90°")
    close = screen.world().m12()
    assert shows(1, 1) and shows(9, 9) and not shows(16, 9)
    gm.menu("reveal_all")
    assert shows(18, 12) and screen.world().m12() < close


@pytest.mark.parametrize("turn", ["0°", "180°"])
def test_the_cells_are_named_along_the_edges(open_app, turn):
    gm, screen = with_screen(open_app, scene())
    gm.choose("Turned", turn)

    def lit_above(x):
        image, at = picture(screen), screen.world().map(QPointF(x, -0.3)).toPoint()
        around = (at + QPoint(dx, dy) for dx in range(-6, 7) for dy in range(-8, 9))
        return any(image.pixelColor(each).lightness() for each in around if image.valid(each))

    assert lit_above(2.5) and not lit_above(3)
    gm.push("Name the cells")
    assert not lit_above(2.5)


def test_a_scale_belongs_to_the_resolution_it_was_set_at(open_app, monkeypatch):
    gm, screen = with_screen(open_app, scene())
    display, usual = screen.screen(), screen.screen().size()

    def switch_to(size):
        monkeypatch.setattr(QScreen, "size", lambda _: size)
        display.geometryChanged.emit(display.geometry())
        gm.settle()

    gm.choose("Scale", "True scale")
    gm.fill("Pixels an inch", 50)
    switch_to(usual / 2)
    assert "Check its scale" in gm.notice() and screen.world().m11() != 50
    gm.fill("Pixels an inch", 25)
    switch_to(usual)
    assert screen.world().m11() == gm.control("Pixels an inch").value() == 50
    switch_to(usual / 2)
    assert screen.world().m11() == 25
