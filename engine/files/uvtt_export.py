"""Writing a mat as a Universal VTT map."""

import math
from typing import Any

from engine.files.codec import to_json
from engine.mat import Mat, Path, Piece, Point
from engine.mat.fog.known_ground import room_dividers


def masonry(mat: Mat) -> list[Piece]:
    """The walls and solid areas in play on every storey, without doors and windows."""
    return [p for storey in mat.storeys for p in room_dividers(mat, storey.level) if not p.door]


def openings(mat: Mat) -> list[Piece]:
    """The doors and windows in play."""
    return [piece for piece in mat.in_play(mat.terrain) if piece.door]


def secret_doors(mat: Mat) -> list[Piece]:
    """The doors and windows in play that the players are not shown."""
    return [piece for piece in openings(mat) if piece.secret or mat.layer(piece.layer).gm_only]


def encode_dd2vtt(
    mat: Mat, picture: bytes, pixels_a_cell: int, *, show_secrets: bool = False
) -> bytes:
    """Solids are written as walls, since Foundry ignores objects and MapTool walks through them.

    The `myst` keys hold what the format cannot say, for our own reader. Other programs ignore them.
    """
    walls = [_xys(piece.points) for piece in masonry(mat) if not piece.area]
    solids: list[dict[str, Any]] = [
        {"preset": piece.preset, "outlines": [*map(_xys, piece.outlines())]}
        for piece in masonry(mat)
        if piece.area
    ]
    portals = {piece.id: _portal(piece, order) for order, piece in enumerate(openings(mat))}
    walled_up = [] if show_secrets else [portals.pop(piece.id) for piece in secret_doors(mat)]
    return to_json(
        {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": mat.width, "y": mat.height},
                "pixels_per_grid": pixels_a_cell,
            },
            "line_of_sight": [
                *walls,
                *(outline for solid in solids for outline in solid["outlines"]),
                *(portal["bounds"] for portal in walled_up),
            ],
            "objects_line_of_sight": [],
            "portals": list(portals.values()),
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "myst": {"walls": len(walls), "pieces": [*solids, *walled_up]},
            "image": picture,
        }
    )


def _xy(point: Point) -> dict[str, float]:
    return {"x": round(point[0], 6), "y": round(point[1], 6)}


def _xys(path: Path) -> list[dict[str, float]]:
    return [_xy(point) for point in path]


def _portal(piece: Piece, order: int) -> dict[str, Any]:
    (x1, y1), (x2, y2) = piece.points[0], piece.points[-1]
    window = piece.preset == "window"
    return {
        "position": _xy(((x1 + x2) / 2, (y1 + y2) / 2)),
        "bounds": [_xy((x1, y1)), _xy((x2, y2))],
        "rotation": round(math.atan2(y2 - y1, x2 - x1) % math.tau, 6),
        # Foundry makes a fixed window of any portal that is not closed, so every door is.
        "closed": not window,
        "freestanding": False,
        "myst": {
            "window": window,
            "shut": piece.door == "closed",
            "see_through": piece.sight != "blocks",
            "secret": piece.secret,
            "order": order,
        },
    }
