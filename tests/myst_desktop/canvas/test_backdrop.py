import pytest
from PySide6.QtCore import QPointF, QRectF

from engine.mat import Stroke, Template
from engine.play import Place
from myst_desktop.canvas import scene as mat_scene
from myst_desktop.painting import text as lettering
from tests.gm import ALT
from tests.scenes import figure, patch, scene, wall

THINGS = (
    figure("Ada", 3.5, 3.5),
    figure("Orc", 12.5, 9.5, side=2),
    Stroke(paths=(((2.0, 7.0), (12.0, 7.0)),)),
    Template(shape="circle", origin=(6.5, 3.5), size=2),
    wall((8, 1), (8, 6)),
    patch("mud", 10, 2, 13, 4),
)
DEEDS = {
    "move": lambda gm: gm.drag("Ada", "F4", keys=ALT),
    "cancelled drag": lambda gm: (gm.press("Ada"), gm.move("F6"), gm.key("Esc"), gm.release("F6")),
    "cloth": lambda gm: (gm.key("C"), gm.drag((5, 6), (5, 8)), gm.key("V")),
    "undo": lambda gm: (gm.key("M"), gm.drag((5, 9), (9, 11)), gm.key("Ctrl+Z", "V")),
    "fog": lambda gm: (gm.menu("fog"), gm.drag("Ada", "J9", keys=ALT)),
    "fog off": lambda gm: (gm.menu("fog"), gm.menu("fog")),
}


def largest_difference(first, second):
    pairs = zip(bytes(first.constBits())[::7], bytes(second.constBits())[::7], strict=True)
    return max(abs(a - b) for a, b in pairs)


@pytest.mark.parametrize("game", ["myst", "trench"])
@pytest.mark.parametrize("deed", DEEDS)
def test_cached_layers_show_what_a_fresh_window_shows(open_app, game, deed):
    gm = open_app(scene(*THINGS, game=game))
    DEEDS[deed](gm)
    gm.session.select([])
    gm.settle()
    patched = gm.view.viewport().grab().toImage()
    fresh = open_app(gm.session.state).view.viewport().grab().toImage()
    assert largest_difference(patched, fresh) < 16


@pytest.mark.parametrize("game", ["myst", "trench"])
@pytest.mark.parametrize("zoom", [0.7, 2.5])
def test_a_lifted_figure_leaves_what_painting_everything_again_shows(open_app, game, zoom):
    gm = open_app(scene(*THINGS, Template(shape="circle", origin=(3.5, 4.5), size=2), game=game))
    gm.view.zoom_by(zoom, gm.view.to_screen((3.5, 3.5)))
    gm.settle()
    gm.press("Ada")
    gm.settle()
    gm.move((3.5, 5.5))
    gm.settle()
    gm.window.workspace.toolbox.select.warm_up.cancel()
    patched = gm.view.viewport().grab().toImage()
    for step in (1, -1):
        gm.view.pan_by(QPointF(step, 0))
        gm.settle()
    assert largest_difference(patched, gm.view.viewport().grab().toImage()) < 16


def test_a_crowd_that_takes_several_frames_ends_as_one_painted_at_once(open_app, monkeypatch):
    crowd = scene(*(figure(f"F{n}", n % 16 + 0.5, n // 16 + 0.5) for n in range(160)))
    monkeypatch.setattr(mat_scene, "_SECONDS_A_FRAME", 1000)
    at_once = open_app(crowd).view.viewport().grab().toImage()
    monkeypatch.setattr(mat_scene, "_SECONDS_A_FRAME", 0)
    gm = open_app(scene())
    gm.view.show_state(crowd)
    first = gm.view.viewport().grab().toImage()
    assert not gm.view.settled and largest_difference(first, at_once) > 100
    gm = open_app(crowd)
    assert largest_difference(gm.view.viewport().grab().toImage(), at_once) < 16


def test_a_label_shows_markup_as_typed_and_wraps_when_long(qapp):
    plain, marked = (
        lettering.tag_image(text, "#ffffff", 11, 1.0) for text in ("Bob", "<b>Bob</b>")
    )
    assert marked.width() > 1.8 * plain.width() and marked.height() == plain.height()
    long = lettering.tag_image("word " * 60, "#ffffff", 11, 1.0)
    assert long.width() < 440 and long.height() > 2 * plain.height()


def test_the_captions_of_neighbouring_templates_stack(open_app):
    first = Template(shape="circle", origin=(6.5, 7.5), size=2, label="Bless", pen="blue")
    second = Template(shape="circle", origin=(6.6, 7.5), size=2, label="Curse", pen="red")
    gm = open_app(scene(first, second))
    # A caption's lowest pixels are clear of its text.
    low, high = (gm.colour_at((6.55, 5.5 - up / gm.view.zoom)) for up in (2.5, 18.5))
    assert low.blue() > low.red() + 60 and high.red() > high.blue() + 60


@pytest.mark.parametrize("beside", [(1.1, 0), (-1.1, 0), (0, 1.1), (0, -1.1)])
def test_a_figures_badges_never_hide_its_one_neighbour(open_app, beside):
    spot = (20 + beside[0], 15 + beside[1])
    plain, hurt = (
        open_app(
            scene(
                figure("Ada", 20, 15, conditions=conditions),
                figure("Bo", *spot),
                game="trench",
                width=48,
                height=34,
            )
        ).colour_at((spot[0] + 0.1, spot[1] + 0.1))
        for conditions in ((), ("stunned", "immobile"))
    )
    assert plain == hurt


def test_the_rulers_stay_when_the_view_moves_as_a_figure_out_of_view_does(open_app):
    gm = open_app(scene(*THINGS))
    gm.view.frame(QRectF(9, 7, 5, 4))
    gm.settle()
    gm.session.do(Place(gm.figure("Ada").id, (1.5, 1.5)))
    gm.view.pan_by(QPointF(5, 5))
    gm.settle()
    picture = gm.view.viewport().grab().toImage()
    assert max(picture.pixelColor(*at).lightness() for at in ((300, 1), (1, 300))) < 100
