"""The tilted view, with real mouse and key events."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from engine.mat import Mat, Stroke, make_piece
from engine.myst import MystRules
from engine.play import Edit, State
from myst_desktop.features.tilted_view.view import TiltedView
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.engine.mat.storeyed import box, on
from tests.gm import RIGHT
from tests.myst_desktop.inn import guest, inn

GREEN = "#00c000"


def tilted(open_app, state):
    gm = open_app(state)
    gm.key("F10")
    return gm, gm.window.findChild(TiltedView)


def colour(view, x, y, z):
    picture = view.grab().toImage()
    pixel = view.camera.plane(z).map(QPointF(x, y)) * picture.devicePixelRatio()
    return picture.pixelColor(pixel.toPoint())


def shows(view, x, y, z):
    """How a green figure that stands there shows."""
    found = colour(view, x, y, z + 0.4)
    lead = found.green() - max(found.red(), found.blue())
    return "plainly" if lead > 110 else "faintly" if lead > 10 else "not"


def pull(gm, view, by, button=LEFT):
    start, handle = view.mapTo(gm.window, view.rect().center()), gm.window.windowHandle()
    QTest.mousePress(handle, button, NO_KEYS, start)
    QTest.mouseMove(handle, start + QPoint(*by))
    QTest.mouseRelease(handle, button, NO_KEYS, start + QPoint(*by))
    gm.settle()


def field(*things):
    return State(mat=Mat(width=16, height=12).put(*things), rules=MystRules())


def test_one_key_opens_and_closes_it_and_gives_the_tool_back(open_app):
    gm = open_app(inn())
    gm.key("L", "F10")
    view = gm.window.findChild(TiltedView)
    assert view.isVisible() and "turn and tilt" in gm.window.hint.text()
    gm.key("F10")
    assert not view.isVisible() and gm.window.workspace.toolbox.is_active("wall")
    gm.key("F10", "Esc")
    assert not view.isVisible()


def test_it_turns_tilts_zooms_and_pans_and_changes_nothing(open_app):
    gm, view = tilted(open_app, inn(guest("Ada", 12.5, 9.5)))
    state, first, flat = gm.session.state, view.camera, gm.view.viewportTransform()
    pull(gm, view, (100, 40))
    assert (view.camera.turn, view.camera.tilt) == ((first.turn - 35) % 360, first.tilt + 14)
    gm.key("Left", "E", "Up")
    assert (view.camera.turn, view.camera.tilt) == (first.turn - 5, first.tilt + 4)
    before = view.camera.plane(0).map(QPointF(3, 3))
    pull(gm, view, (30, -20), RIGHT)
    assert (view.camera.plane(0).map(QPointF(3, 3)) - before).toTuple() == pytest.approx((30, -20))
    gm.key("+")
    assert view.camera.zoom == pytest.approx(1.2 * first.zoom)
    gm.key("0")
    assert view.camera.middle == (13, 9)
    assert gm.session.state is state and gm.view.viewportTransform() == flat


def test_a_wall_hides_a_figure_from_one_side_only_and_leaves_its_ghost(open_app):
    wall = make_piece("wall", [(2, 6), (14, 6)])
    gm, view = tilted(open_app, field(wall, guest("Ada", 8.5, 4.5, colour=GREEN)))
    assert shows(view, 8.5, 4.5, 0) == "faintly"
    gm.key(*["E"] * 12)
    assert shows(view, 8.5, 4.5, 0) == "plainly"


def test_it_follows_the_game_and_shows_the_ink(open_app):
    gm, view = tilted(open_app, field(guest("Ada", 8.5, 4.5, colour=GREEN)))
    line = Stroke(paths=(((2, 9), (6, 9)),), pen="red", width=0.5)
    gm.session.do(Edit((line, replace(gm.figure("Ada"), at=(11.5, 8.5)))))
    assert (shows(view, 8.5, 4.5, 0), shows(view, 11.5, 8.5, 0)) == ("not", "plainly")
    assert colour(view, 4, 9, 0).green() < 100 < colour(view, 4, 9, 0).red()


def test_picking_a_storey_lifts_off_those_above(open_app):
    places = ((7.5, 6.5, 3), (9.5, 6.5, 0), (10.5, 6.5, -3))
    gm, view = tilted(open_app, inn(*(guest("Bo", *at, colour=GREEN) for at in places)))

    def seen():
        return [shows(view, *at) for at in places]

    assert seen() == ["plainly", "faintly", "faintly"]
    gm.push("Lift off the storeys above")
    assert seen() == ["not", "plainly", "faintly"]
    gm.key("PgDown")
    assert seen() == ["not", "not", "plainly"]


def test_one_sees_through_a_window_and_a_hatch_and_into_a_pit(open_app):
    hatched = on(3, "floor", box(9, 1, 15, 6), holes=(box(10, 2, 14, 5),))
    things = (make_piece("window", [(1, 9), (7, 9)]), hatched, make_piece("chasm", box(1, 1, 7, 6)))
    figures = ((4.5, 8.5, 0), (3.5, 1.5, -3))
    state = field(*things, *(guest("Bo", *at, colour=GREEN) for at in figures))
    _, view = tilted(open_app, state)
    assert shows(view, *figures[1]) == "plainly"
    assert colour(view, 4.5, 8.5, 0.7).green() > colour(view, 4.5, 8.5, 0.7).red() + 60
    assert colour(view, 12.2, 3.6, 3).blue() > colour(view, 12.2, 5.6, 3).blue() + 30


def test_it_paints_things_of_no_size_and_things_off_the_mat(open_app):
    odd = (
        make_piece("wall", [(3, 3), (3, 3)]),
        make_piece("door", [(5, 3), (5, 3)], door="open"),
        *(make_piece(p, [(1, 1), (2, 2), (3, 3)]) for p in ("hill", "stairs", "tree", "chasm")),
        make_piece("chasm", box(-5, -5, 40, 40)),
        make_piece("building", box(30, 30, 34, 34)),
    )
    _, view = tilted(open_app, field(*odd, guest("Ada", 8.5, 2.5, -3, colour=GREEN)))
    assert shows(view, 8.5, 2.5, -3) == "plainly"
