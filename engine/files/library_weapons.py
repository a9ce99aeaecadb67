"""Weapons apart from their bearers. Each travels as a sheet that holds only that weapon."""

from msgspec.structs import replace

from engine.files.codec import game_of
from engine.files.library import Kept
from engine.mat import Figure, Sheet


def weapons_on(sheet: Sheet | None) -> list[Kept]:
    """A library entry for each weapon that has a name."""
    apart = sheet.weapons_apart() if sheet is not None else {}
    return [
        Kept(kind="weapon", name=n, game=game_of(own), sheet=own) for n, own in apart.items() if n
    ]


def armed(figure: Figure, weapon: Sheet | None) -> Figure:
    """The figure with one more weapon."""
    return figure if weapon is None else replace(figure, sheet=weapon.arming(figure))
