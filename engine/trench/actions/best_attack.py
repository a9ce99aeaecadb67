"""The attack that an active model could make on an enemy at once."""

from engine.mat import Figure
from engine.play import State
from engine.trench.actions.commands import Fight, Shoot
from engine.trench.actions.legality import why_not_fight
from engine.trench.combat.aiming import best_shot
from engine.trench.combat.melee import melee_candidate
from engine.trench.state import rules_of
from engine.trench.traits import traits_of


def attack_on(state: State, model: Figure, enemy: Figure) -> Fight | Shoot | None:
    """A Fight if it is in reach, or else a shot with the weapon that is likeliest to hit."""
    if enemy.side == model.side or rules_of(state).acting_of(model.id) is None:
        return None
    if not (melee_candidate(state, model, enemy).why_not or why_not_fight(state, model)):
        return Fight(model.id, enemy.id)
    shot = best_shot(state, model, enemy)
    if shot is None or shot.why_not is not None or shot.blow.weapon is None:
        return None
    return Shoot(model.id, traits_of(state, model).weapons.index(shot.blow.weapon), enemy.id)
