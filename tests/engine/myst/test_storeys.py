"""Range, neighbours, areas and room, with floors between."""

import math

import pytest
from msgspec.structs import replace

from engine.mat import Figure, Template, Zone, caught_figures, covered_cells, occupied_cells
from engine.mat.editing.copying import cutting
from engine.mat.editing.group_placement import gathered_on_the_mat
from engine.myst import Act, Deed, EndRound, Engage, MystAnalyst, adjacent, metres_between
from engine.myst.measure import outside_their_zones
from engine.myst.state import Melee
from engine.play import Edit, Game, Paste, Place
from engine.play.analysis.contact import time_to_contact
from engine.play.analysis.layout_checks import check_layout
from engine.play.commands.mat_edits import SetMat
from engine.play.work import finished
from myst_desktop.i18n.wording import word
from tests.engine.mat.storeyed import box, on
from tests.engine.myst.inn import CELLAR, UPSTAIRS, inn, stand_on_something, where
from tests.engine.myst.referee import BOW, SWORD

COLUMN = [("Ada", "H6", CELLAR, 1), ("Bo", "H6", 0.0, 2), ("Cy", "H6", UPSTAIRS, 1)]


def test_a_range_is_the_hypotenuse_of_the_counted_metres_and_the_height():
    gm = inn(("Ada", "J6", UPSTAIRS, 1), ("Bo", "N6", 0.0, 2), ("Cy", "L8", CELLAR, 2))
    ada, bo, cy = gm.mat.figures
    assert metres_between(gm.mat, ada, bo) == metres_between(gm.mat, bo, ada) == 7.5
    assert metres_between(replace(gm.mat, scale=2.0), ada, cy) == pytest.approx(math.hypot(6, 12))


def test_from_the_stairs_a_neighbour_upstairs_is_within_a_touch():
    mat = inn(("Ada", "F4", 0.0, 1), ("Bo", "G4", UPSTAIRS, 2)).mat
    assert metres_between(mat, *mat.figures) == 1.5


@pytest.mark.parametrize(
    ("first", "second", "beside"),
    [
        (("H6", 0.0), ("H6", UPSTAIRS), False),
        (("H6", 0.0), ("G6", CELLAR), False),
        (("J6", UPSTAIRS), ("K6", 0.0), False),
        (("H6", UPSTAIRS), ("I6", UPSTAIRS), True),
        (("H6", CELLAR), ("I6", CELLAR), True),
        (("H6", 0.0), ("I6", 0.0), False),
        (("F4", 0.0), ("G4", UPSTAIRS), True),
        (("F4", UPSTAIRS), ("G4", 0.0), True),
        (("F4", 0.0), ("G4", CELLAR), False),
        (("E4", CELLAR), ("F4", UPSTAIRS), False),
    ],
)
def test_neighbours_share_a_storey_or_its_stairs_and_only_its_walls_part_them(
    first, second, beside
):
    stairs = [("E4", CELLAR), ("F4", 0.0)]
    wall = on(0.0, "wall", [(8, 0), (8, 14)])
    gm = inn(("Ada", *first, 1), ("Bo", *second, 2), pieces=[wall], stairs=stairs)
    ada, bo = gm.mat.figures
    assert adjacent(gm.mat, ada, bo) == adjacent(gm.mat, bo, ada) == beside


def test_engaging_through_a_floor_is_objected_to_and_lifting_one_ends_a_melee():
    gm = inn(("Ada", "H6", 0.0, 1, SWORD), ("Bo", "I6", UPSTAIRS, 2, SWORD))
    gm.do(Engage(gm.id("Ada"), gm.id("Bo")))
    assert "not next to" in gm.notes
    rules = replace(gm.game.state.rules, melees=(Melee(pair=(gm.id("Ada"), gm.id("Bo"))),))
    gm.change("Bo", z=0.0)
    gm.game = Game(state=replace(gm.game.state, rules=rules))
    gm.do(Place(gm.id("Bo"), gm.point("I6"), level=UPSTAIRS))
    assert not gm.rules.melees


@pytest.mark.parametrize("on_cells", [True, False])
def test_a_template_stays_on_its_storey_and_an_aura_goes_with_its_figure(on_cells):
    mat = inn(*COLUMN).mat
    for figure in mat.figures:
        circle = Template(shape="circle", origin=(7.5, 5.5), size=2.0)
        for template in (replace(circle, z=figure.z), replace(circle, follows=figure.id)):
            assert caught_figures(mat, template, on_cells=on_cells) == [figure]


@pytest.mark.parametrize("wall", [CELLAR, 0.0, UPSTAIRS])
@pytest.mark.parametrize("level", [CELLAR, 0.0, UPSTAIRS])
@pytest.mark.parametrize("preset", ["wall", "window"])
def test_only_the_walls_of_its_storey_stop_a_template(wall, level, preset):
    mat = inn(pieces=[on(wall, preset, [(8, 0), (8, 14)])]).mat
    blast = Template(shape="circle", origin=(7.5, 5.5), size=2.0, z=level, stopped_by_walls=True)
    assert ((8, 5) not in covered_cells(mat, blast)) == (wall == level and preset == "wall")


@pytest.mark.parametrize(("cell", "level", "caught"), [("J6", UPSTAIRS, "Bo"), ("N6", 0.0, "Cy")])
def test_a_spell_lands_on_the_storey_in_view_or_past_its_edge_on_the_one_below(cell, level, caught):
    others = [("Bo", "J6", UPSTAIRS, 2), ("Cy", "M6", 0.0, 2), ("Di", "J6", 0.0, 2)]
    gm = inn(("Ada", "J4", UPSTAIRS, 1), *others)
    gm.do(Act(gm.id("Ada"), Deed(name="Mist", test="none", area="circle", size=3.0)))
    gm.answer(point=gm.point(cell), level=UPSTAIRS)
    assert gm.mat.templates[0].z == level
    names = {each.name for each in caught_figures(gm.mat, gm.mat.templates[0], on_cells=True)}
    assert names - {"Ada"} == {caught}


def test_an_aura_that_is_copied_alone_stays_on_its_figures_storey():
    mat = inn(*COLUMN).mat
    mat = mat.put(Template(shape="circle", origin=(0.0, 0.0), size=2.0, follows=mat.figures[2].id))
    assert [each.z for each in cutting(mat, [mat.templates[0].id]).templates] == [UPSTAIRS]


def test_a_column_of_figures_shares_no_cell():
    gm = inn(*COLUMN)
    assert [occupied_cells(gm.mat, level=z)[7, 5].name for z in (-3, 0, 3)] == ["Ada", "Bo", "Cy"]
    assert not any(MystAnalyst().misplaced(gm.game.state, each) for each in gm.mat.figures)
    gm.do(EndRound())
    assert not any("share" in line for line in gm.log)


def test_a_pasted_figure_takes_a_free_cell_of_its_own_floor():
    gm = inn(("Ada", "J8", UPSTAIRS, 1), ("Bo", "J7", 0.0, 1))
    for _ in range(4):
        gm.do(Paste((gm.mat.figures[0],), 1))
    upstairs = [each for each in gm.mat.figures if each.z == UPSTAIRS]
    assert len({each.at for each in upstairs}) == 5 and stand_on_something(gm.mat)
    assert gm.point("J7") in {each.at for each in upstairs}


@pytest.mark.parametrize("grid", ["hex_pointy", "hex_flat"])
def test_turning_the_mat_over_keeps_everyone_on_their_storey(grid):
    edge = [(f"F{n}", f"{x}8", UPSTAIRS, 1) for n, x in enumerate("CDEFGHIJ")]
    gm = inn(*COLUMN, *edge)
    before = [each.z for each in gm.mat.figures]
    size = {"width": 20, "height": 14, "surface": "vinyl", "scale": 1.5}
    gm.do(SetMat(title="", grid_kind=grid, **size))
    assert [each.z for each in gm.mat.figures] == before and stand_on_something(gm.mat)
    assert len({(each.at, each.z) for each in gm.mat.figures}) == len(before)
    assert len({each.at for each in gm.mat.figures[:3]}) == 1


def test_one_whose_floor_is_taken_away_comes_down_beside_whoever_is_under_it():
    gm = inn(*COLUMN)
    gm.do(Edit(remove=tuple(piece.id for piece in gm.mat.terrain if piece.floor)))
    assert where(gm, "Bo") == ("H6", 0.0) and where(gm, "Cy")[1] == 0.0 and gm.cell("Cy") != "H6"


def test_a_wall_drawn_through_a_cell_moves_only_who_is_on_its_storey():
    gm = inn(*COLUMN)
    gm.do(Edit((on(0.0, "wall", [(7.5, 4), (7.5, 7)]),)))
    assert [gm.cell(name) == "H6" for name, *_ in COLUMN] == [True, False, True]


@pytest.mark.parametrize("on_cells", [True, False])
def test_a_side_gathers_on_the_floor_of_its_zone(on_cells):
    mat = inn(("Bo", "J7", 0.0, 2), pieces=[on(0.0, "pillar", box(8, 6, 9, 8))]).mat
    mat = mat.put(Zone(points=box(8, 6, 14, 12), side=1, z=UPSTAIRS))
    party = [Figure(id=90 + n, name="", at=(0.0, 0.0), base_mm=20.0) for n in range(2)]
    mat = mat.put(*gathered_on_the_mat(mat, party, None, on_cells=on_cells))
    assert [each.z for each in mat.figures[1:]] == [UPSTAIRS] * 2 and stand_on_something(mat)
    assert not outside_their_zones(mat)
    assert outside_their_zones(mat.put(replace(mat.figures[1], z=0.0)))


def test_the_time_to_contact_goes_by_the_stairs():
    gm = inn(("Ada", "C4", CELLAR, 1), ("Bo", "I4", UPSTAIRS, 2))
    contact = finished(time_to_contact(gm.game.state, MystAnalyst(), UPSTAIRS))
    assert (contact.rounds[0][6, 3], contact.rounds[0][7, 3]) == (1, 2)
    assert (12, 3) not in contact.rounds[0]


def test_an_upper_floor_with_no_stairs_is_found_closed_off():
    def findings(**scene):
        gm = inn(("Ada", "C4", 0.0, 1), ("Bo", "R9", 0.0, 2), **scene)
        found = finished(check_layout(gm.game.state, MystAnalyst()))
        return [(each.level, "48" in word(each.what)) for each in found]

    assert findings() == []
    assert findings(stairs=()) == [(UPSTAIRS, True)]


def test_a_threat_comes_up_the_stairs_and_not_through_the_floor():
    gm = inn(("Ada", "E4", 0.0, 1, BOW), ("Bo", "D6", UPSTAIRS, 2), ("Cy", "H4", UPSTAIRS, 2))
    threat = finished(MystAnalyst().threat(gm.game.state, 1, UPSTAIRS))
    assert (7, 3) in threat.engage and (2, 6) not in threat.engage
    assert gm.id("Cy") in threat.engaged and gm.id("Bo") in threat.engaged
