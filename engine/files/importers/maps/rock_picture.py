"""A picture that shades a dungeon's rock. As terrain, rock would be drawn and measured twice."""

import struct
import zlib

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.outlines import mitred

_PIXELS_A_CELL = 16
_LONGEST_SIDE = 1200
_RIM = 0.16
"""Left clear behind each wall. Fog lifts that far, and floor there would show a secret door."""
_COLOUR, _ALPHA = (74, 64, 54), 84


def rock_picture(floor: BaseGeometry, width: int, height: int) -> bytes:
    """A PNG of the whole mat, clear wherever there is floor."""
    zoom = min(_PIXELS_A_CELL, _LONGEST_SIDE // max(width, height))
    xs, ys = ((np.arange(side * zoom) + 0.5) / zoom for side in (width, height))
    clear = mitred(floor, _RIM)
    shapely.prepare(clear)
    rock = ~shapely.intersects_xy(clear, xs[np.newaxis, :], ys[:, np.newaxis])
    # Each row of a PNG begins with the number of its filter.
    rows = np.pad(rock.astype(np.uint8), ((0, 0), (1, 0)))
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", len(xs), len(ys), 8, 3, 0, 0, 0)),
        (b"PLTE", bytes(_COLOUR * 2)),
        (b"tRNS", bytes((0, _ALPHA))),
        (b"IDAT", zlib.compress(rows.tobytes())),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )
