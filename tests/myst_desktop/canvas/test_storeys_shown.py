"""What one storey shows of the others."""

from engine.mat import Stroke
from engine.play import Edit
from myst_desktop.canvas.snapshot import MARGIN, snapshot
from myst_desktop.core.picture_files import lay_background
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.pictures import Pictures
from tests.engine.mat.storeyed import box, on
from tests.myst_desktop.inn import inn
from tests.scenes import plain_picture

INDOORS, OUTDOORS = (9.5, 9.5), (20.5, 9.5)


def blot(at, z):
    x, y = at
    return Stroke(paths=(((x - 0.2, y), (x + 0.2, y)),), width=0.5, z=float(z))


def darkening(gm, at):
    """How much darker it is there than in the next cell."""
    return gm.colour_at((at[0] + 1, at[1])).lightness() - gm.colour_at(at).lightness()


def test_lower_storeys_are_faint_fainter_under_a_floor_and_higher_ones_unseen(open_app):
    gm = open_app(inn(blot(INDOORS, 0), blot(OUTDOORS, 0)))
    own = darkening(gm, OUTDOORS)
    gm.key("PgUp")
    assert own / 2 > darkening(gm, OUTDOORS) > 2 * darkening(gm, INDOORS) > 10
    gm.key("PgDown", "PgDown")
    assert abs(darkening(gm, OUTDOORS)) < 5


def test_a_change_below_shows_from_above_and_on_the_way_back(open_app):
    gm = open_app(inn())
    gm.key("PgUp", "PgDown", "PgUp")
    gm.session.do(Edit((blot(OUTDOORS, 0),)))
    assert gm.session.level == 3
    assert 20 < darkening(gm, OUTDOORS) < 80
    gm.key("PgDown")
    assert darkening(gm, OUTDOORS) > 120


def test_stairs_show_on_both_storeys_that_they_join_and_on_no_other(open_app):
    gm = open_app(inn())
    seen = []
    for level in (-3, 0, 3):
        gm.session.show_storey(level)
        seen.append([abs(darkening(gm, (x, 6.6))) > 25 for x in (5.5, 12.5)])
    assert seen == [[False, True], [True, True], [True, False]]


def test_a_snapshot_outlines_a_bridge_overhead_unless_its_storey_is_alone(open_app):
    state = inn(on(3, "floor", box(16, 2.5, 24, 5.5)))

    def darkest(**how):
        image = snapshot(state, Pictures(), 20, **how)
        edge = (image.pixelColor(MARGIN + x, MARGIN + 50) for x in range(344, 357))
        return min(colour.lightness() for colour in edge)

    assert darkest(level=3) < darkest(level=0) < darkest(level=0, alone=True) - 20


def test_each_storey_keeps_its_own_picture_through_saving(open_app, tmp_path):
    gm = open_app(inn())
    for key, colour in (("PgUp", "#0000ff"), ("PgDown", "#ff0000")):
        gm.key(key)
        lay_background(gm.session, gm.session.pictures.add(encode_picture(plain_picture(colour))))
    gm.reopen(tmp_path / "inn.mystmat")
    assert gm.colour_at(INDOORS).name() == "#ff0000"
    gm.key("PgUp")
    assert gm.colour_at(INDOORS).name() == "#0000ff"
    gm.menu("no_picture")
    assert list(gm.mat.backgrounds()) == [0]
