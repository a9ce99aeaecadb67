"""Trench Crusade, in its playtest and final editions. Unofficial: the mechanics only."""

from engine.trench.profiles import COMMON_WEAPONS, Effect, ExtraAction, Profile, Weapon, profile_of
from engine.trench.rules import TrenchRules
from engine.trench.scenario import Scenario

__all__ = [
    "COMMON_WEAPONS",
    "Effect",
    "ExtraAction",
    "Profile",
    "Scenario",
    "TrenchRules",
    "Weapon",
    "profile_of",
]
