"""Myst's game-mat rules."""

from engine.myst.rules import MystRules
from engine.myst.sheet import Character, Skill, Weapon

__all__ = ["Character", "MystRules", "Skill", "Weapon"]
