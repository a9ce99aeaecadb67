"""Weapons apart from their bearers. Each travels as a sheet that holds only that weapon."""

from msgspec.structs import replace

from engine.files.library import Kept
from engine.mat import Figure, Sheet
from engine.myst import Character, MystRules, sheet_of
from engine.trench import Profile, TrenchRules, profile_of


def weapons_on(sheet: Sheet | None) -> list[Kept]:
    """A library entry for each weapon that has a name."""
    singles: list[tuple[str, str, Sheet]] = []
    if isinstance(sheet, Profile):
        singles = [(w.name, TrenchRules.key, Profile(weapons=(w,))) for w in sheet.weapons]
    elif isinstance(sheet, Character):
        singles = [(w.name, MystRules.key, Character(weapons=(w,))) for w in sheet.weapons]
    return [Kept(kind="weapon", name=n, game=game, sheet=own) for n, game, own in singles if n]


def armed(figure: Figure, weapon: Sheet | None) -> Figure:
    """The figure with one more weapon."""
    if isinstance(weapon, Profile):
        profile = profile_of(figure)
        return replace(figure, sheet=replace(profile, weapons=profile.weapons + weapon.weapons))
    if isinstance(weapon, Character):
        sheet = sheet_of(figure)
        return replace(figure, sheet=replace(sheet, weapons=sheet.weapons + weapon.weapons))
    return figure
