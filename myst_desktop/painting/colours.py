"""The mat's colours. Overlays use blue against amber, which red-green colour blindness keeps."""

from functools import lru_cache

from PySide6.QtGui import QColor

from engine.mat import Pen, Surface

TABLE = "#26211e"
SURFACES: dict[Surface, str] = {"vinyl": "#f1e9d6", "sea": "#a9d3c4", "mud": "#c8b596"}
GRID = "#7a6a55"
RULERS = "#c9bda6"

PEN_COLOURS: dict[Pen, str] = {
    "black": "#1d1c22",
    "blue": "#1b4fb0",
    "green": "#17793a",
    "red": "#cc2127",
    "brown": "#6e4220",
    "orange": "#e8700c",
    "purple": "#74309f",
    "yellow": "#e9c000",
}

REACH = "#2b74c7"
"""Where a figure can go with no roll."""
RISKY = "#c96a00"
"""Always hatched or dashed as well."""
BAD = "#b3261e"
DOWN = "#7a1f5c"
"""A harm that is not blood: lying down, or a wound's penalty. Amber is kept for a risk."""
GOOD = "#0b7a66"
DARK = "#2a2622"
MUTED = "#6f675d"
PAPER = "#fffdf7"
SELECTED = "#0a84ff"
TONES = {"good": GOOD, "bad": BAD, "plain": DARK}


def faded(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


@lru_cache(maxsize=256)
def readable_on(colour: str) -> str:
    shade = QColor(colour)
    brightness = 0.299 * shade.redF() + 0.587 * shade.greenF() + 0.114 * shade.blueF()
    return DARK if brightness > 0.6 else PAPER
