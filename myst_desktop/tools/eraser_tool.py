"""The eraser, which takes whole strokes and pieces."""

from shapely.geometry.base import BaseGeometry

from engine.mat import Piece
from myst_desktop.canvas.extents import Drawn, shape_of
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.tools.wiping import WipingTool


class EraserTool(WipingTool):
    key, title, icon, shortcut = "eraser", noop("Eraser"), "eraser", "X"

    def hint(self) -> str:
        return tr("Touch a stroke, a wall or the edge of an area to remove all of it.")

    def radius(self) -> float:
        return 1.5 * self.context.reach

    def remains(self, thing: Drawn, swept: BaseGeometry) -> list[Drawn]:
        shape = shape_of(self.session.mat, thing)
        # By its edge only, or erasing ink on a swamp would take the swamp too.
        edge = shape.boundary if isinstance(thing, Piece) and thing.area else shape
        return [] if swept.intersects(edge) else [thing]
