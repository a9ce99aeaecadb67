"""The clauses of Trench Crusade's sentences. Importing them lets a file's tags be found."""

from engine.trench.clauses import actions, conditions, models, modifiers, moments, weighed

__all__ = ["actions", "conditions", "models", "modifiers", "moments", "weighed"]
