"""Both games' own routes, through what one drag builds."""

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Design, Figure, Mat, build_piece
from engine.mat.editing.stacking import storeys_gained
from engine.mat.geometry.sites import site_at
from engine.myst.routes.long_routes import LongRoutes
from tests.engine.mat.building.test_kinds import GRIDS, any_piece
from tests.engine.trench.battle import model
from tests.engine.trench.movement.test_storeys import battle_on, way


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("kind", ["house", "ruin", "corner_ruin", "bridge"])
def test_myst_walks_to_every_cell_of_every_storey(kind, grid):
    for seed in range(3):
        bare = Mat(width=31, height=31, grid_kind=grid)
        ada = Figure(name="Ada", at=bare.grid.centre((0, 0)))
        mat = storeys_gained(bare, bare.put(*any_piece(seed, kind, grid), ada))
        cells = list(mat.grid.cells_near((0, 0, 31, 31)))
        centres = shapely.points([mat.grid.centre(cell) for cell in cells])
        wanted = set(cells)
        for floor in (piece for piece in mat.terrain if piece.floor):
            on_it = zip(cells, shapely.contains(floor.shape(), centres), strict=True)
            wanted |= {site_at(cell, floor.height) for cell, yes in on_it if yes}
        assert wanted - set(LongRoutes(mat, mat.figures[0]).cells()) == set(), seed


def walker(x, y, base_mm):
    return model("Ada", x, y, base_mm=base_mm, move=24)


@pytest.mark.parametrize("base_mm", [25, 40, 50])
@pytest.mark.parametrize("way_up", ["ladder", "stairs"])
@pytest.mark.parametrize(("kind", "top"), [("ruin", 6), ("corner_ruin", 3), ("bridge", 5)])
def test_a_model_gets_to_the_top_with_no_roll(kind, top, way_up, base_mm):
    design = Design(storeys=top // 3 + 1, way_up=way_up)
    parts = build_piece(kind, (10, 10), (18, 13 if kind == "bridge" else 16), design=design)
    levels = (0, 5) if kind == "bridge" else (0, 3, 6)
    battle = battle_on(*parts, walker(12, 18, base_mm), levels=levels)
    assert way(battle, (13, 11.5), top)[1:] == ([], top)


@pytest.mark.parametrize(("base_mm", "fits"), [(32, True), (50, True), (60, False)])
def test_a_usual_base_passes_a_houses_window(base_mm, fits):
    house = build_piece("house", (10, 10), (18, 16), design=Design(storeys=1))
    through = way(battle_on(*house, walker(12, 8, base_mm)), (12, 12))
    assert (through == (4, [], 0)) is fits


def test_a_deep_trench_is_entered_by_its_ramp_and_its_sides_are_climbed():
    trench = build_piece("deep_trench", (4, 10), (34, 12))
    assert way(battle_on(*trench, walker(3, 11, 32), levels=(0,)), (9, 11))[1:] == ([], -3)
    within = model("Ada", 30, 11, base_mm=32)
    battle = battle_on(*trench, replace(within, z=-3.0), levels=(0,))
    assert way(battle, (30, 9))[1:] == (["climb"], 0)
