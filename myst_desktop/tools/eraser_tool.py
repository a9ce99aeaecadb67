"""The eraser, which takes whole strokes and pieces."""

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Piece
from engine.mat.editing.hatches import mended
from engine.mat.geometry.outlines import closed
from myst_desktop.canvas.extents import Drawn, shape_of
from myst_desktop.i18n.wording import tr
from myst_desktop.tools.wiping import WipingTool


class EraserTool(WipingTool):
    key = "eraser"

    def hint(self) -> str:
        return tr("Touch a stroke, a wall or the edge of an area to remove all of it.")

    def radius(self) -> float:
        return 1.5 * self.context.reach

    def remains(self, thing: Drawn, swept: BaseGeometry) -> list[Drawn]:
        shape = shape_of(self.session.mat, thing)
        if isinstance(thing, Piece) and thing.floor and thing.area:
            return self._of_floor(thing, swept)
        # By its edge only, or erasing ink on a swamp would take the swamp too.
        edge = shape.boundary if isinstance(thing, Piece) and thing.area else shape
        return [] if swept.intersects(edge) else [thing]

    def _of_floor(self, floor: Piece, swept: BaseGeometry) -> list[Drawn]:
        """A hatch closes. Where a wall or stairs lie along its edge, those are what is meant."""
        mat = self.session.mat
        if not swept.intersects(floor.shape().boundary):
            return [floor]
        others = (p for p in mat.on_storey(mat.terrain, floor.z) if p.ramp or not p.area)
        if any(piece.shape().dwithin(swept, self.radius()) for piece in others):
            return [floor]
        outline = shapely.LineString(closed(floor.points))
        return [] if swept.intersects(outline) else [mended(floor, swept)]
