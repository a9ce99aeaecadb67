"""The three kinds of table: their pieces, their spacings and their zones."""

from typing import Literal

from msgspec.structs import replace

from engine.mat.building.free_ground import half_turn
from engine.mat.building.stock import Role
from engine.mat.editing.edge_zones import edge_zones
from engine.mat.geometry.transform import transformed
from engine.mat.model.mat import Mat
from engine.mat.model.things import NEW
from engine.mat.model.tokens import Zone

TableKind = Literal["open_ground", "ruined_town", "trench_line"]

_ON_EVERY_TABLE: dict[Role, int] = {"corner": 2, "dangerous": 2, "difficult": 2, "landmark": 2}
_COUNTS: dict[TableKind, dict[Role, int]] = {
    "open_ground": {"trench": 2, "building": 2, "hill": 2, **_ON_EVERY_TABLE},
    "ruined_town": {"building": 6, **_ON_EVERY_TABLE},
    "trench_line": _ON_EVERY_TABLE,
}
TABLE_KINDS = tuple(_COUNTS)
APART, FROM_THE_LINE, WIDEST_STREET, BETWEEN_ZONES = 3.0, 1.0, 9.0, 24
FULL_TABLE = 48 * 48
MOST_TABLES = 8
_DEEPEST_ZONE = 18.0


def counts_for(kind: TableKind, mat: Mat) -> dict[Role, int]:
    """In the order that they are placed. A great mat gets several tables' worth."""
    tables = min(MOST_TABLES, max(1, round(mat.width * mat.height / FULL_TABLE)))
    return {role: count * tables for role, count in _COUNTS[kind].items()}


def missing_zones(mat: Mat) -> list[Zone]:
    """For the first two sides. A side without one gets the other's, from across the table."""
    own = mat.deployment_zones()
    without = [side.id for side in mat.sides[:2] if all(zone.side != side.id for zone in own)]
    if own:
        across = [transformed(zone, half_turn(mat)) for zone in own if zone.side == own[0].side]
        lone = len({zone.side for zone in own}) == 1
        return [replace(z, id=NEW, side=s, label="") for s in without[:lone] for z in across]
    # Players sit along the long edges, unless that leaves too little between them.
    width, height = mat.width, mat.height
    from_the_top = (height <= width) == (min(width, height) >= 32) or width == height
    side = height if from_the_top else width
    depth = min(max((side - BETWEEN_ZONES) // 2, round(side / 6)) or side / 4, _DEEPEST_ZONE)
    return edge_zones(mat, "bottom" if from_the_top else "left", depth, without[0], both=True)[
        : len(without)
    ]
