"""Drawing a room in one drag: its walls and, above the table, its floor."""

from collections.abc import Sequence

import shapely
from PySide6.QtWidgets import QWidget

from engine.mat import GridKind, Path, Piece, Thing, room_walls
from engine.mat.editing.hatches import room_floor
from myst_desktop.tools.options import presets, setter
from myst_desktop.tools.tracing import TracingTool
from myst_desktop.tools.wall_tool import WALL_PRESETS


class RoomTool(TracingTool):
    key = "room"
    forms = ("rectangle", "polygon")
    preset = "wall"

    def options(self) -> Sequence[QWidget]:
        kinds = presets(self.session.ui.offered(WALL_PRESETS), self.preset, setter(self, "preset"))
        return [kinds, self.form_buttons(), *self.snapping()]

    def things(self, outline: Path, *, is_ring: bool) -> Sequence[Thing]:
        if not is_ring:
            return ()
        if self.form == "rectangle" and self.snapper.snap == "corners":
            outline = _clear_of_centres(outline, self.session.mat.grid_kind)
        near = self.context.view.mat_scene.drawing.near(shapely.LineString(outline).bounds)
        beside = [t for t in near if isinstance(t, Piece) and t.layer == self.session.layer]
        walls = room_walls(outline, beside, self.preset)
        if self.session.level <= 0:
            return walls
        return [*room_floor(outline, (t for t in near if isinstance(t, Piece))), *walls]


def _clear_of_centres(outline: Path, grid: GridKind) -> Path:
    """A straight wall through hex corners also runs through centres, spoiling those cells."""
    if grid not in ("hex_pointy", "hex_flat"):
        return outline
    axis = int(grid == "hex_flat")
    least = min(point[axis] for point in outline)
    outwards = [-0.25 if point[axis] == least else 0.25 for point in outline]
    return tuple(
        (x, y + out) if axis else (x + out, y)
        for (x, y), out in zip(outline, outwards, strict=True)
    )
