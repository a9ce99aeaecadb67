"""What is done differently for thousands of things gives the same results."""

from engine.mat import Stroke
from engine.myst.state import myst
from myst_desktop.games.myst.declarations import DeclarationTable
from tests.scenes import figure, scene


def test_a_crowds_declarations_are_made_as_they_scroll_into_view(open_app):
    crowd = (figure(f"F{n}", n % 20 + 0.5, n // 20 + 0.5) for n in range(200))
    gm = open_app(scene(*crowd, playing=True))
    gm.key("F6")
    table, last = gm.window.findChild(DeclarationTable), gm.figure("F199").id
    assert len(table.rows) < 50 and last not in table.rows
    bar = table.parentWidget().parentWidget().verticalScrollBar()
    bar.setValue(bar.maximum())
    gm.settle()
    gm.fill("F199's dice", "5 7 1", then="Enter")
    assert myst(gm.session.state).declaration(last).faces == (5, 7, 1)
    assert gm.focused().accessibleName() == "F0's dice" and bar.value() == 0


def test_a_thousand_strokes_land_where_they_are_dragged_or_nudged(open_app):
    strokes = (Stroke(paths=(((2.0, 2 + n / 200), (8.0, 2 + n / 200)),)) for n in range(1001))
    gm = open_app(scene(*strokes))
    gm.key("Ctrl+A")
    gm.drag((4.0, 4.0), (5.0, 5.0), (7.0, 6.0))
    gm.key("Right")
    x, y = gm.mat.strokes[0].paths[0][0]
    assert abs(x - 6) < 0.05 and abs(y - 4) < 0.05
    gm.key("Ctrl+Z", "Ctrl+Z")
    assert gm.mat.strokes[0].paths[0][0] == (2.0, 2.0)
