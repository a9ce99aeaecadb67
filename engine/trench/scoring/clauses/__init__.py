"""The clauses that only a scenario's rules have. Importing them lets a file's tags be found."""

from engine.trench.scoring.clauses import (
    arrivals,
    at_markers,
    choices,
    conditions,
    moments,
    places,
    points,
)

__all__ = ["arrivals", "at_markers", "choices", "conditions", "moments", "places", "points"]
