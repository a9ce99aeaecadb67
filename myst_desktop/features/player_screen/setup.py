"""What is remembered about each screen."""

import hashlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from PySide6.QtGui import QScreen

from engine.mat import MAX_MAT_SIDE, Point
from myst_desktop.settings import settings

Inches = Annotated[int, Meta(ge=0, le=MAX_MAT_SIDE)]
LEAST_SCALE, MOST_SCALE = 8.0, 400.0


class ScreenSetup(Struct, frozen=True, kw_only=True):
    scale: Literal["known", "fit", "true", "projector", "tilted"] = "known"
    """The first fits the ground that is free of fog, and the second the whole mat."""
    shows: Literal["everything", "lines", "overlays"] = "everything"
    turn: Literal[0, 90, 180, 270] = 0
    reach: bool = False
    names: bool = True
    pixels_an_inch: Annotated[float, Meta(ge=LEAST_SCALE, le=MOST_SCALE)] = 50.0
    middle: Point | None = None
    """The point of the mat in the middle of the screen, at true scale."""
    lit: tuple[Inches, Inches, Inches, Inches] = (0, 0, 0, 0)
    """Left, top, width and height of the part of the real mat that a projector's corners mark.
    A size of 0 reaches to the mat's edge."""
    corners: tuple[Point, Point, Point, Point] = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))
    """Clockwise from the top left, as shares of the window's width and height."""


def screen_facts(screen: QScreen) -> tuple[str, ...]:
    """What tells it from other screens, at any resolution."""
    return (screen.manufacturer(), screen.model() or screen.name(), screen.serialNumber())


def screen_key(screen: QScreen) -> str:
    """The same screen at another resolution has another scale."""
    size, facts = screen.size(), screen_facts(screen)
    return hashlib.sha256(repr((facts, size.width(), size.height())).encode()).hexdigest()[:16]


def load_setup(screen: QScreen, before: ScreenSetup | None = None) -> ScreenSetup:
    """A resolution that is new to the app keeps all of `before` but its scale."""
    try:
        stored = str(settings().value(f"table/screens/{screen_key(screen)}"))
        return msgspec.json.decode(stored, type=ScreenSetup)
    except msgspec.MsgspecError:
        # What a screen says of its own size is often wrong, but it is somewhere to start.
        guess = min(MOST_SCALE, max(LEAST_SCALE, round(screen.physicalDotsPerInch(), 1)))
        return replace(before or ScreenSetup(), pixels_an_inch=guess)


def save_setup(key: str, setup: ScreenSetup) -> None:
    settings().setValue(f"table/screens/{key}", msgspec.json.encode(setup).decode())
