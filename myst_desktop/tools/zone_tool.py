"""Marking where a side places its figures."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from engine.mat import Path, Thing, Zone
from engine.mat.geometry.outlines import areas_within, path_of
from myst_desktop.tools.edge_zone import EdgeZoneTool
from myst_desktop.tools.options import existing_side, setter, sides


class ZoneTool(EdgeZoneTool):
    key = "zone"
    forms = ("rectangle", "edge", "polygon", "ellipse")

    def options(self) -> Sequence[QWidget]:
        side = sides(self.session.mat, self.side, setter(self, "side"))
        return [side, self.form_buttons(), *(self.edge_options() or self.snapping())]

    def things(self, outline: Path, *, is_ring: bool) -> Sequence[Thing]:
        side = existing_side(self.session.mat, self.side)
        return [Zone(points=path_of(a.exterior)[:-1], side=side) for a in areas_within(outline)]

    def finish(self) -> None:
        """The next zone is usually for the next side that has none."""
        super().finish()
        mat = self.session.mat
        housed = {zone.side for zone in mat.zones if zone.objective is None}
        waiting = [side.id for side in mat.sides if side.id not in housed]
        if waiting and self.side in housed and not self.busy:
            self.side = waiting[0]
            self.context.show_options()
