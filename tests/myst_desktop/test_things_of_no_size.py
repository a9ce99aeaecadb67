"""A file may hold a wall, an area or a template with no length or no inside."""

import pytest

from engine.copy_guide.guide import CopyGuide
from engine.files import GAMES
from engine.mat import TERRAIN_PRESETS, Stroke, Template, Writing, Zone, make_piece
from myst_desktop.features.copy_guide.make_guide import pen_for
from myst_desktop.features.exporting.by_extension import export
from myst_desktop.features.printing.jobs import Job, pdf_of
from tests.gm import ALT
from tests.scenes import figure, scene

DOT = (7.0, 5.0)
DOTS, FLAT = (DOT, DOT, DOT), (DOT, (8.0, 5.0), (9.0, 5.0))
SHAPES = ("circle", "cone", "line", "rectangle")
KINDS = {
    "walls": [make_piece(key, DOTS[:2]) for key, p in TERRAIN_PRESETS.items() if not p.area],
    "areas": [
        make_piece(key, points)
        for key, preset in TERRAIN_PRESETS.items()
        for points in (DOTS, FLAT)
        if preset.area
    ],
    "templates": [
        *(
            Template(shape=shape, origin=DOT, size=size, width=width, stopped_by_walls=stopped)
            for shape in SHAPES
            for size, width in ((0, 0), (2, 0), (0, 2), (1e-9, 1e-9))
            for stopped in (False, True)
        ),
        *(Template(shape="drawn", origin=(1.0, 1.0), outline=each) for each in (DOTS, FLAT)),
        Template(shape="circle", origin=DOT, follows=1),
    ],
    "ink and zones": [
        Stroke(paths=(DOTS,)),
        Stroke(paths=((DOT,),)),
        Writing(at=DOT, text=""),
        Writing(at=DOT, text=" "),
        Zone(points=DOTS),
        Zone(points=FLAT, side=2),
    ],
}


@pytest.fixture(params=[(game, kind) for game in GAMES for kind in KINDS], ids="-".join)
def gm(request, open_app):
    game, kind = request.param
    figures = figure("Ada", 5.5, 5.5), figure("Orc", 12.5, 4.5, side=2)
    grid = "square" if game == "myst" or kind != "areas" else "none"
    return open_app(scene(*figures, *KINDS[kind], game=game, grid_kind=grid))


def test_they_are_printed_and_exported(gm, tmp_path):
    for suffix in (".png", ".pdf", ".dd2vtt", ".mystmat"):
        export(gm.session.scenario(), tmp_path / f"out{suffix}")
        assert (tmp_path / f"out{suffix}").stat().st_size > 200
    for what in ("sheet", "templates", "tiles"):
        job = Job(what=what, audience="gm", with_things=True)
        assert pdf_of(gm.session.state, gm.session.pictures, job).startswith(b"%PDF")


def test_the_copy_guide_the_analyses_the_fog_and_the_player_screen_open(gm):
    gm.key("Ctrl+G")
    for _ in CopyGuide(gm.session.state, pen_for).steps[:6]:
        gm.key("Right")
    gm.key("Esc")
    for analysis in ("threat", "exposure", "contact", "checks"):
        gm.menu(f"analysis:{analysis}")
    gm.menu("player_screen")
    gm.activate()
    gm.menu("fog")
    gm.drag("Ada", (9.5, 5.5), keys=ALT)
    assert gm.session.state.fog.lifted().area > 20


def test_they_are_selected_moved_copied_drawn_over_and_deleted(gm):
    gm.drag("Ada", (7.5, 5.5), (9.5, 4.5))
    gm.click(DOT)
    for tool in ("D", "C", "X", "K", "L"):
        gm.key(tool)
        gm.click(DOT)
        gm.drag((6.5, 4), (7.5, 6))
        gm.key("Esc", "Esc")
        while gm.session.history.can_undo:
            gm.key("Ctrl+Z")
    gm.key("V")
    for thing in list(gm.mat.things())[::7]:
        gm.session.select([thing.id])
        gm.key("E", "Down", "Ctrl+D", "Ctrl+2")
    gm.key("Ctrl+A", "E", "Down", "Ctrl+D", "Ctrl+A", "Del")
    assert list(gm.mat.things()) == []
