"""The models that an attack or a charge could go for, and which of them is proposed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.mat import Figure
from engine.play import Mark, Message, Refused, Table, msg, name_of
from engine.play.overrule import insist
from engine.play.targets import Target
from engine.trench.measure import gap


@dataclass(frozen=True)
class Candidate:
    model: Figure
    chance: float | None = None
    why_not: Message | None = None
    beside_friends: bool = False
    """It is in melee with the shooter's own side, whom the shot may hit."""


def nearest_first(model: Figure, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Of targets with equal chances, the first is the one proposed."""
    return sorted(candidates, key=lambda each: gap(model, each.model))


def best_first(candidates: Sequence[Candidate], preferred: int | None = None) -> list[Target]:
    """Enter takes the first. Equals stay as they came."""
    ranked = sorted(
        candidates,
        key=lambda c: (not c.why_not, c.model.id == preferred, not c.beside_friends, c.chance or 0),
        reverse=True,
    )
    return [Target(each.model, _listed(each), _mark(each), each.why_not) for each in ranked]


def _listed(candidate: Candidate) -> Message:
    name, chance = name_of(candidate.model), candidate.chance
    if chance is None or candidate.why_not:
        return name
    if candidate.beside_friends:
        return msg("trench.target.in_melee", name=name)
    return msg("trench.target.with_chance", name=name, chance=chance)


def _mark(candidate: Candidate) -> Mark:
    model, chance = candidate.model, candidate.chance
    label = name_of(model) if chance is None else msg("trench.mark.chance", chance=chance)
    return Mark(model.at, label, model.radius + 0.15, "bad" if candidate.beside_friends else "good")


def named_target(
    table: Table,
    model: Figure,
    target: int,
    weigh: Callable[[Figure], Candidate],
    *,
    overruled: bool,
) -> Figure:
    """Only that one of the model's enemies is weighed."""
    for enemy in table.mat.enemies_of(model):
        if enemy.id == target:
            insist(table, weigh(enemy).why_not, overruled=overruled)
            return enemy
    raise Refused("trench.target.not_an_enemy")
