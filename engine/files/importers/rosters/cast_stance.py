"""A cast list's facing, conditions and ticks. Each reader raises ValueError."""

import re

from engine.files.importers.rosters.cast_equipment import condition, one_of, spelt
from engine.files.importers.text import folded

_TICKS = spelt(
    {
        True: "1 x y yes true s si vero hidden nascosta nascosto",
        False: "0 n no false f falso visible visibile",
    }
)
_WAYS = spelt(
    {
        0: "up north n su alto inalto nord",
        45: "upright northeast ne inaltoadestra nordest",
        90: "right east e destra adestra est",
        135: "downright southeast se inbassoadestra sudest",
        180: "down south s giu basso inbasso sud",
        225: "downleft southwest sw so inbassoasinistra sudovest",
        270: "left west w o sinistra asinistra ovest",
        315: "upleft northwest nw inaltoasinistra nordovest",
    }
)
_NONE = ("none", "no", "nessuna", "nessuno", "0")
_MOST_CONDITIONS = 20


def ticked(text: str) -> bool:
    return text[0] in "✓✔☑✅" or (text != "☐" and one_of(_TICKS, text))


def facing(text: str) -> float:
    """From a word, or from degrees clockwise from the top as the inspector shows them."""
    degrees = re.fullmatch(r"(-?[0-9]{1,3}(?:[.,][0-9]+)?) ?[°º]?", text)
    from_the_top = float(degrees[1].replace(",", ".")) if degrees else one_of(_WAYS, text)
    if abs(from_the_top) > 360:
        raise ValueError(text)
    return (from_the_top - 90.0) % 360


def conditions(text: str) -> list[str]:
    parts = [part for part in re.split("[,;+]", text) if part.strip() and folded(part) not in _NONE]
    if len(parts) > _MOST_CONDITIONS:
        raise ValueError(text)
    return [condition(part) for part in parts]
