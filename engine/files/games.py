"""The games that the app referees. A new game is registered here and nowhere else."""

from engine.myst import MystRules
from engine.play import Rules
from engine.trench import TrenchRules

GAMES: dict[str, type[Rules]] = {rules.key: rules for rules in (MystRules, TrenchRules)}
