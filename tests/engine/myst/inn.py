"""An inn with a cellar and an upper floor, which covers C3 to J8 on squares."""

from msgspec.structs import replace

from engine.mat import Storey, landscape, placed
from tests.engine.mat.storeyed import box, on
from tests.engine.myst.referee import Referee

CELLAR, UPSTAIRS = -3.0, 3.0


def inn(*figures, pieces=(), ground=(), stairs=(("D4", CELLAR), ("F4", 0.0)), **scene):
    """Figures are (name, cell, level, side) and any weapons. Ground is (preset, cell, level)."""
    gm = Referee(*((name, cell, *rest) for name, cell, _, *rest in figures), **scene)
    grid = gm.mat.grid
    ground = [*ground, *(("stairs", cell, level) for cell, level in stairs)]
    mat = replace(gm.mat, storeys=tuple(Storey(level=z) for z in (CELLAR, 0.0, UPSTAIRS))).put(
        on(UPSTAIRS, "floor", box(2, 2, 10, 8)),
        *(on(level, preset, grid.corners(grid.named(cell))) for preset, cell, level in ground),
        *pieces,
    )
    levels = (each[2] for each in figures)
    standing = zip(mat.figures, levels, strict=True)
    mat = mat.put(*(placed(mat, f, f.at, on_cells=True, level=z) for f, z in standing))
    gm.game = replace(gm.game, state=replace(gm.game.state, mat=mat))
    return gm


def where(gm, name):
    return gm.cell(name), gm.figure(name).z


def stand_on_something(mat):
    """Nobody is in the air, or inside a floor."""
    surfaces = landscape(mat).surfaces
    return all(each.z in surfaces.at(each.at) for each in mat.figures_in_play())
