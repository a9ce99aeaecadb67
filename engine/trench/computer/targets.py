"""What a shot is worth once the models round its target are counted."""

from engine.mat import Figure
from engine.trench.combat.blasts import caught
from engine.trench.computer.roster import Roster
from engine.trench.measure import engaged_with
from engine.trench.traits import traits_of

_A_BYSTANDER = 0.8


def worth_of_shot(
    roster: Roster, shooter: Figure, gun: int, target: Figure, case: int, worth: float
) -> float:
    """`gun` is its place among the duel's. Friends who may be hit count against it."""
    mat = roster.state.mat

    def harm_to(model: Figure) -> float:
        harm = float(roster.chances(shooter, model).shots[gun][case])
        return harm * roster.worth(model) * (-1 if model.side == shooter.side else 1)

    total = float(roster.chances(shooter, target).shots[gun][case]) * worth
    if blast := roster.duel(shooter).guns[gun].blast:
        others = (m for m in caught(roster.state, shooter, target, blast) if m.id != target.id)
        total += _A_BYSTANDER * sum(map(harm_to, others))
    friends = [
        m for m in engaged_with(mat, target) if m.side == shooter.side and m.id != shooter.id
    ]
    if friends and not traits_of(roster.state, shooter).may("into_melee"):
        return (total + harm_to(friends[0])) / 2
    return total
