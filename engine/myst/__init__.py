"""Myst's game-mat rules.

Importing the package defines every command and the sheet, so that saved games can name them.
"""

from engine.myst import deeds, melee, moving, order, rounds, running, shooting, wounds  # noqa: F401
from engine.myst.measure import adjacent, metres_between
from engine.myst.outlook import Outlook
from engine.myst.rules import MystRules, Settings
from engine.myst.sheet import Character, Skill, Weapon, ability_key, sheet_of

__all__ = [
    "Character",
    "MystRules",
    "Outlook",
    "Settings",
    "Skill",
    "Weapon",
    "ability_key",
    "adjacent",
    "metres_between",
    "sheet_of",
]
