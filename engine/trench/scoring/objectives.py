"""Who holds each objective now, and what that is worth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.mat import Figure, Objective
from engine.mat.derived import derived
from engine.play import Message, State, msg, name_of
from engine.trench.scoring.ledger import Claim
from engine.trench.scoring.markers import Marker, markers, title_of
from engine.trench.state import rules_of


@dataclass(frozen=True)
class Holding:
    marker: Marker
    objective: Objective
    near: tuple[Figure, ...]
    """The models in its reach."""
    sides: tuple[int, ...]
    """Those that hold it. Only by presence can there be several."""

    @property
    def is_proposed(self) -> bool:
        """A flag with no value of its own, whose points the GM confirms each turn."""
        return self.marker.thing.objective is None


@derived
def holdings(state: State) -> list[Holding]:
    """Of every objective in play."""
    flag = Objective(points=rules_of(state).scenario.points_per_objective, held="alone")
    return [holding(state, each, each.thing.objective or flag) for each in markers(state, "")]


def holding(
    state: State, marker: Marker, objective: Objective, models: Sequence[Figure] | None = None
) -> Holding:
    """With `models`, as it would be if those were the ones on the table."""
    rules = rules_of(state)
    near = tuple(
        model
        for model in (state.mat.figures_in_play() if models is None else models)
        if marker.reaches(model, objective.reach) and not rules.status(model.id).out
    )
    if not near and objective.held != "claim":
        return Holding(marker, objective, (), ())
    counts = Counter(model.side for model in near)
    most = [side for side, count in counts.items() if count == max(counts.values())]
    sides = most if len(most) == 1 else []
    if objective.held == "presence" or (objective.held == "alone" and len(counts) == 1):
        sides = sorted(counts)
    elif objective.held == "alone":
        sides = []
    elif objective.held == "claim":
        sides = [claim.side] if (claim := claim_on(state, marker.id)) else []
    elif objective.held == "on_top":
        on_it = {model.side for model in near if marker.bears(model)}
        sides = list(on_it) if len(on_it) == 1 else sides
    return Holding(marker, objective, near, tuple(sides))


def claim_on(state: State, marker: int) -> Claim | None:
    claim = rules_of(state).ledger.claims.get(marker)
    stands = claim and claim.turn in (0, state.round)
    return claim if claim and stands and any(s.id == claim.side for s in state.mat.sides) else None


def holding_line(state: State, held: Holding) -> Message:
    """For a flag whose points are proposed."""
    name = title_of(state.mat, held.marker)
    if not held.near:
        return msg("trench.objective.empty", name=name)
    return msg("trench.objective.held", name=name, models=tuple(map(name_of, held.near)))
