"""The clauses of Trench Crusade's sentences. Importing them lets a file's tags be found."""

from engine.trench.clauses import (
    actions,
    conditions,
    effects,
    gates,
    models,
    modifiers,
    moments,
    moves,
    multiples,
    prices,
    table_effects,
    weighed,
)

__all__ = [
    "actions",
    "conditions",
    "effects",
    "gates",
    "models",
    "modifiers",
    "moments",
    "moves",
    "multiples",
    "prices",
    "table_effects",
    "weighed",
]
