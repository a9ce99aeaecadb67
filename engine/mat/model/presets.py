"""The kinds of terrain and the sizes of mat that a GM picks from."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from engine.mat.model.terrain import FLOOR_THICKNESS, Piece
from engine.mat.model.units import Point

MAT_SIZES: dict[str, tuple[int, int]] = {
    "battlemat": (26, 23),
    "megamat": (48, 34),
    "mondomat": (102, 54),
    "skirmish_36": (36, 36),
    "skirmish_48": (48, 48),
}


def _presets(names: str, **properties: Any) -> dict[str, Piece]:
    points = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0))
    return {name: Piece(preset=name, points=points, **properties) for name in names.split()}


TERRAIN_PRESETS: dict[str, Piece] = {
    **_presets("wall", going="impassable", height=3.0, sight="blocks", access="climb"),
    **_presets(
        "door", going="impassable", height=3.0, sight="blocks", access="none", door="closed"
    ),
    **_presets(
        "window",
        going="impassable",
        height=3.0,
        access="climb",
        door="closed",
        sill=0.5,
        lintel=2.0,
    ),
    **_presets("low_wall", going="demanding", height=0.75, sight="blocks"),
    **_presets("sandbags", going="demanding", height=1.0, sight="blocks"),
    **_presets("ruined_wall", going="impassable", height=2.0, sight="blocks", access="climb"),
    **_presets(
        "building", area=True, going="impassable", height=3.0, sight="blocks", access="climb"
    ),
    **_presets(
        "tree rock pillar", area=True, going="impassable", height=4.0, sight="blocks", access="none"
    ),
    **_presets("bush", area=True, going="demanding", height=1.0, sight="screens"),
    **_presets("rubble mud slope shallow_water crater", area=True, going="demanding"),
    **_presets("swamp dune thorns", area=True, going="critical"),
    **_presets("deep_water sea", area=True, going="impassable", access="none"),
    **_presets("deck", area=True),
    **_presets("furniture", area=True, going="demanding", height=0.75, sight="blocks"),
    **_presets("hill", area=True, height=2.0, sight="blocks"),
    **_presets(
        "floor", area=True, floor=True, bottom=-FLOOR_THICKNESS, sight="blocks", access="climb"
    ),
    **_presets("stairs ladder ramp", area=True, ramp=True),
    **_presets("chasm", area=True, going="impassable", depth=3.0, access="none"),
    **_presets("trench", area=True, trench=True),
    **_presets("deep_trench", area=True, trench=True, depth=3.0, access="climb"),
    **_presets(
        "barbed_wire", area=True, going="demanding", height=0.5, sight="screens", dangerous=True
    ),
    **_presets("fire gas", area=True, height=2.0, sight="screens", dangerous=True),
}


def make_piece(preset: str, points: Iterable[Point], **changes: Any) -> Piece:
    """A piece with a preset's properties, taken as given: neither repaired nor welded."""
    path = tuple((float(x), float(y)) for x, y in points)
    return replace(TERRAIN_PRESETS[preset], points=path, **changes)
