"""How each kind of terrain is drawn: its pen, its wash and its symbol."""

import math
from typing import Literal

from msgspec import Struct

from engine.mat import Path, Pen, towards


class Look(Struct, frozen=True):
    pen: Pen
    symbol: tuple[Path, ...] = ()
    """Marker strokes within a unit square round the origin, repeated across an area."""
    wash: float = 0.1
    edge: Literal["plain", "bold", "dashed", "leafy", "toothed"] = "plain"
    spacing: float = 1.0


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Path:
    return tuple(towards((x, y), degrees, radius) for degrees in range(start, end + 1, 30))


def _wave(y: float) -> Path:
    return tuple((0.3 * (n / 6 - 1), y + 0.05 * math.sin(n * math.pi / 3)) for n in range(13))


_TUFT: tuple[Path, ...] = (
    ((-0.14, -0.12), (-0.05, 0.1)),
    ((0, -0.2), (0, 0.1)),
    ((0.14, -0.12), (0.05, 0.1)),
)
_STONES: tuple[Path, ...] = (
    ((-0.25, 0.1), (-0.17, -0.08), (-0.02, 0.0), (-0.06, 0.15), (-0.25, 0.1)),
    ((0.1, -0.2), (0.24, -0.16), (0.17, -0.04), (0.1, -0.2)),
    ((0.17, 0.18), (0.21, 0.19)),
)
_FLAME: Path = (
    *_arc(0, 0.08, 0.16, 0, 180),
    (-0.1, -0.12),
    (-0.04, -0.02),
    (0.03, -0.28),
    (0.16, 0.08),
)
_CROSS: tuple[Path, ...] = (((-0.1, -0.1), (0.1, 0.1)), ((-0.1, 0.1), (0.1, -0.1)))
_RUNGS: tuple[Path, ...] = (
    ((-0.12, -0.25), (-0.12, 0.25)),
    ((0.12, -0.25), (0.12, 0.25)),
    *(((-0.12, y), (0.12, y)) for y in (-0.14, 0.0, 0.14)),
)
_CHEVRON: Path = ((-0.18, 0.08), (0, -0.1), (0.18, 0.08))

LOOKS: dict[str, Look] = {
    "wall": Look("black", wash=0.3, edge="bold"),
    "ruined_wall": Look("black", wash=0.3, edge="toothed"),
    "low_wall": Look("brown", wash=0.3, edge="dashed"),
    "sandbags": Look("brown", wash=0.3, edge="leafy"),
    "door": Look("brown"),
    "window": Look("blue"),
    "building": Look("black", (((-0.25, 0.25), (0.25, -0.25)),), 0.13, "bold", 0.5),
    "tree": Look("green", (_arc(0, 0, 0.09),), 0.3, "leafy", 1.4),
    "rock": Look(
        "black", (((-0.2, -0.12), (-0.02, 0.0), (0.03, 0.2)), ((-0.02, 0.0), (0.2, -0.1))), 0.2
    ),
    "pillar": Look("black", (), 0.55, "bold"),
    "bush": Look(
        "green", (_arc(-0.09, 0, 0.11, 150, 330), _arc(0.09, 0, 0.11, 210, 390)), 0.15, "leafy", 0.7
    ),
    "rubble": Look("black", _STONES, 0.06, "dashed"),
    "mud": Look(
        "brown", (((-0.25, -0.07), (0.05, -0.07)), ((-0.05, 0.09), (0.25, 0.09))), 0.2, "dashed"
    ),
    "slope": Look(
        "brown", tuple(((x, -0.15), (x, 0.15 - abs(x))) for x in (-0.16, 0, 0.16)), 0.06, "dashed"
    ),
    "shallow_water": Look("blue", (_wave(0),), 0.1, "dashed"),
    "swamp": Look("green", (*_TUFT, _wave(0.18)), 0.18, "dashed"),
    "dune": Look(
        "orange", (_arc(0, 0.22, 0.32, 210, 330), ((0, 0.08), (0.02, 0.08))), 0.12, "dashed"
    ),
    "thorns": Look(
        "purple",
        (((-0.26, 0.1), (-0.13, -0.1), (0, 0.1), (0.13, -0.1), (0.26, 0.1)),),
        0.1,
        "dashed",
    ),
    "deep_water": Look("blue", (_wave(-0.09), _wave(0.09)), 0.3),
    "hill": Look("brown", (_arc(0, 0.12, 0.22, 180, 360),), 0.09, "toothed", 1.6),
    "floor": Look("brown"),
    "stairs": Look("brown", _RUNGS, 0.12, spacing=0.4),
    "ladder": Look("brown", _RUNGS, 0.12, spacing=0.8),
    "deck": Look("orange", wash=0.36),
    "sea": Look("blue", (_wave(0),), 0.04, "dashed", 1.5),
    "furniture": Look("brown", wash=0.42),
    "ramp": Look("brown", (_CHEVRON,), 0.12, spacing=0.6),
    "chasm": Look("black", (), 0.66, "toothed"),
    "trench": Look(
        "brown", (((-0.1, -0.2), (-0.1, 0.2)), ((0.1, -0.2), (0.1, 0.2))), 0.3, "bold", 0.8
    ),
    "deep_trench": Look("brown", wash=0.5, edge="toothed"),
    "crater": Look("black", _STONES, 0.16, "toothed", 1.3),
    "barbed_wire": Look("black", (((-0.35, 0), (0.35, 0)), *_CROSS), 0.03, "dashed", 0.7),
    "fire": Look("red", (_FLAME,), 0.18, "dashed", 0.8),
    "gas": Look("yellow", (_arc(-0.08, 0.02, 0.13), _arc(0.16, -0.12, 0.06)), 0.28, "leafy", 0.9),
}
_UNKNOWN = Look("black")


def look_of(preset: str) -> Look:
    return LOOKS.get(preset, _UNKNOWN)
