import math
from itertools import pairwise

import pytest
import shapely
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPointingDevice, QTabletEvent
from PySide6.QtWidgets import QApplication

from engine.mat import Stroke, Writing
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.gm import ALT
from tests.scenes import patch, scene, wall

LINE = Stroke(paths=(((2.0, 5.0), (12.0, 5.0)),))


def near(point):
    return pytest.approx(point, abs=0.04)


def test_the_marker_draws_with_the_chosen_pen_and_nib_and_shows_on_the_mat(open_app):
    gm = open_app(scene())
    gm.key("M")
    gm.push("Red")
    gm.push("Broad")
    gm.drag((2, 2.5), (5, 2.5), (8, 2.5))
    (stroke,) = gm.mat.strokes
    assert (stroke.pen, stroke.width) == ("red", 0.2)
    assert (stroke.paths[0][0], stroke.paths[0][-1]) == (near((2, 2.5)), near((8, 2.5)))
    assert gm.colour_at((5.5, 2.5)).green() < 110
    gm.key("Ctrl+Z")
    assert gm.colour_at((5.5, 2.5)).green() > 200


def test_strokes_are_darker_where_they_cross(open_app):
    across = Stroke(paths=(((2.0, 5.5), (9.0, 5.5)),), width=0.2, pen="blue")
    down = Stroke(paths=(((5.5, 2.0), (5.5, 9.0)),), width=0.2, pen="blue")
    gm = open_app(scene(across, down))
    assert gm.colour_at((5.5, 5.5)).red() < gm.colour_at((3.5, 5.5)).red() - 20


def test_freehand_is_smoothed(open_app):
    gm = open_app(scene())
    gm.key("M")
    gm.drag((2, 5), (3, 3), (4, 5))
    path = gm.mat.strokes[0].paths[0]
    headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(path)]
    assert max(abs(b - a) for a, b in pairwise(headings)) < math.radians(60)


def test_a_tablets_pressure_widens_the_stroke(open_app):
    gm = open_app(scene())
    gm.key("M")
    gm.push("Broad")
    kinds = (QEvent.Type.TabletPress, QEvent.Type.TabletMove, QEvent.Type.TabletRelease)
    for kind, x, pressure in zip(kinds, (2, 10, 12), (0.05, 1.0, 0.0), strict=True):
        at, device = gm.view.to_screen((x, 5.5)), QPointingDevice.primaryPointingDevice()
        held = Qt.MouseButton.NoButton if kind == kinds[-1] else LEFT
        event = QTabletEvent(kind, device, at, at, pressure, 0, 0, 0, 0, 0, NO_KEYS, LEFT, held)
        QApplication.sendEvent(gm.view.viewport(), event)
    gm.settle()
    assert gm.colour_at((2.5, 5.6)).red() > 200
    assert gm.colour_at((10.5, 5.6)).red() < 100


def test_escape_drops_the_stroke_under_way(open_app):
    gm = open_app(scene())
    gm.key("M")
    gm.press((2, 2))
    gm.move((5, 5))
    gm.key("Esc")
    gm.release((6, 6))
    assert gm.mat.strokes == ()


@pytest.mark.parametrize(
    ("snapping", "keys", "ends"),
    [
        ("corners", NO_KEYS, [(2, 2), (7, 4)]),
        ("centres", NO_KEYS, [(2.5, 2.5), (6.5, 4.5)]),
        ("No snapping", NO_KEYS, [(2.2, 2.3), (6.8, 4.3)]),
        ("corners", ALT, [(2.2, 2.3), (6.8, 4.3)]),
    ],
)
def test_a_line_snaps_as_chosen(open_app, snapping, keys, ends):
    gm = open_app(scene())
    gm.key("S")
    gm.choose("Snapping", snapping)
    gm.drag((2.2, 2.3), (6.8, 4.3), keys=keys)
    assert list(gm.mat.strokes[0].paths[0]) == [near(end) for end in ends]


@pytest.mark.parametrize(("form", "area"), [("Rectangle", 24), ("Ellipse", 6 * math.pi)])
def test_two_clicks_do_as_well_as_a_drag(open_app, form, area):
    gm = open_app(scene())
    gm.key("S")
    gm.push(form)
    gm.click((2, 2))
    gm.click((8, 6))
    assert shapely.Polygon(gm.mat.strokes[0].paths[0]).area == pytest.approx(area, rel=0.01)


def test_a_polyline_takes_corners_back_with_backspace_and_ends_on_a_double_click(open_app):
    gm = open_app(scene())
    gm.key("S", "S")
    for corner in [(2, 2), (6, 2), (9, 9)]:
        gm.click(corner)
    gm.key("Backspace")
    gm.double_click((6, 6))
    assert [stroke.paths for stroke in gm.mat.strokes] == [(((2, 2), (6, 2), (6, 6)),)]


@pytest.mark.parametrize(("form", "filled"), [("Polygon", False), ("Hatch fill", True)])
def test_a_polygon_closes_and_a_hatching_stays_inside_it(open_app, form, filled):
    gm = open_app(scene())
    gm.key("S")
    gm.push(form)
    for corner in [(2, 2), (8, 2), (5, 7)]:
        gm.click(corner)
    gm.key("Enter")
    outline, *hatching = gm.mat.strokes[0].paths
    assert outline == ((2, 2), (8, 2), (5, 7), (2, 2))
    assert (len(hatching) > 10) == filled
    assert all(
        shapely.Polygon(outline).buffer(0.01).covers(shapely.LineString(h)) for h in hatching
    )


def test_an_arrow_has_its_head_where_the_drag_ends(open_app):
    gm = open_app(scene())
    gm.key("S")
    gm.push("Arrow")
    gm.drag((2, 5), (9, 5))
    _, (left, tip, right) = gm.mat.strokes[0].paths
    assert tip == (9, 5) and left[0] == right[0] < 9 and min(left[1], right[1]) < 5
    gm.key("V")
    gm.click((5, 5))
    gm.drag((9, 5), (2, 11))
    _, (left, tip, right) = gm.mat.strokes[0].paths
    assert tip == near((2, 11)) and left[1] == near(right[1]) and 10 < left[1] < 11


def test_a_hatching_can_be_dragged_round_an_area(open_app):
    gm = open_app(scene())
    gm.key("S")
    gm.push("Hatch fill")
    gm.drag((2, 2), (8, 2), (8, 6), (2, 6), (2, 2.5))
    outline, *hatching = gm.mat.strokes[0].paths
    assert shapely.Polygon(outline).area == pytest.approx(24, rel=0.05) and len(hatching) > 10


def test_text_takes_every_letter_and_can_face_the_players(open_app):
    gm = open_app(scene())
    gm.key("T", "E")
    gm.click((8, 6))
    gm.type("Città <b>0 & more")
    gm.key("Enter", "E")
    (writing,) = gm.mat.writings
    assert (writing.text, writing.angle) == ("Città <b>0 & more", 180)


def test_the_cloth_wipes_just_what_it_passes_over_in_one_step(open_app):
    gm = open_app(scene(LINE, wall((2, 6), (12, 6))))
    gm.key("C")
    gm.drag((5, 3), (5, 7), (9, 7), (9, 3))
    spans = sorted((stroke.paths[0][0][0], stroke.paths[0][-1][0]) for stroke in gm.mat.strokes)
    assert spans == [near((2, 4.5)), near((5.5, 8.5)), near((9.5, 12))]
    assert len(gm.mat.terrain) == 1
    gm.key("Ctrl+Z")
    assert [stroke.paths for stroke in gm.mat.strokes] == [LINE.paths]


def test_the_eraser_takes_whole_strokes_but_not_the_ground_that_they_lie_on(open_app):
    gm = open_app(scene(patch("mud", 1, 1, 15, 9), LINE, wall((2, 6), (12, 6))))
    gm.key("X")
    gm.drag((5, 4), (5, 7))
    assert (gm.mat.strokes, [piece.preset for piece in gm.mat.terrain]) == ((), ["mud"])


def test_washing_clears_the_layer(open_app):
    gm = open_app(scene(LINE, Writing(at=(3, 3), text="Inn"), wall((2, 6), (12, 6))))
    gm.key("C")
    gm.push("Wash this layer")
    assert list(gm.mat.things()) == []
