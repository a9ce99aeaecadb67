"""Writing a mat as a Universal VTT map."""

import math
from typing import Any

from engine.files.codec import to_json
from engine.mat import Mat, Piece, Point


def masonry(mat: Mat) -> list[Piece]:
    """The walls and solid areas in play, without doors and windows."""
    return [p for p in _in_play(mat) if not p.door and p.going == "impassable" and p.height > 0]


def openings(mat: Mat) -> list[Piece]:
    """The doors and windows in play."""
    return [piece for piece in _in_play(mat) if piece.door]


def _in_play(mat: Mat) -> list[Piece]:
    layers = {layer.id for layer in mat.layers if layer.in_play}
    return [piece for piece in mat.terrain if piece.layer in layers]


def encode_dd2vtt(mat: Mat, picture: bytes, pixels_a_cell: int) -> bytes:
    def outlines(*, area: bool) -> list[list[dict[str, float]]]:
        pieces = [piece for piece in masonry(mat) if piece.area == area]
        return [[_xy(point) for point in path] for piece in pieces for path in piece.outlines()]

    return to_json(
        {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": mat.width, "y": mat.height},
                "pixels_per_grid": pixels_a_cell,
            },
            "line_of_sight": outlines(area=False),
            "objects_line_of_sight": outlines(area=True),
            "portals": [_portal(piece) for piece in openings(mat)],
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": picture,
        }
    )


def _xy(point: Point) -> dict[str, float]:
    return {"x": round(point[0], 6), "y": round(point[1], 6)}


def _portal(piece: Piece) -> dict[str, Any]:
    (x1, y1), (x2, y2) = piece.points[0], piece.points[-1]
    shut = piece.door == "closed"
    return {
        "position": _xy(((x1 + x2) / 2, (y1 + y2) / 2)),
        "bounds": [_xy((x1, y1)), _xy((x2, y2))],
        "rotation": round(math.atan2(y2 - y1, x2 - x1) % math.tau, 6),
        "closed": shut and piece.sight == "blocks",
        "freestanding": False,
        # The format cannot tell a window from an open door. Other programs ignore this key.
        "myst": {"window": piece.preset == "window", "shut": shut, "secret": piece.secret},
    }
