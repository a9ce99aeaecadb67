"""Whether an action has anyone to be aimed at, and whether an activation has anything left."""

from engine.mat import Figure
from engine.play import Message, State, msg
from engine.trench.actions.ability_actions import ability_actions
from engine.trench.actions.legality import MAX_CHARGE, why_not_extra, why_not_fight, why_not_shoot
from engine.trench.measure import gap, within
from engine.trench.movement.reach import stages_left
from engine.trench.profiles import Weapon, profile_of
from engine.trench.scoring.marker_attacks import marker_attacks
from engine.trench.shots import why_hidden
from engine.trench.state import rules_of
from engine.trench.traits import traits_of


def _sees_any(state: State, model: Figure, inches: float) -> bool:
    """The nearest are the likeliest to be seen, and one is enough."""
    gaps = sorted((gap(model, enemy), enemy.id, enemy) for enemy in state.mat.enemies_of(model))
    near = (enemy for distance, _, enemy in gaps if within(distance, inches))
    return any(why_hidden(state, model, enemy) is None for enemy in near)


def why_no_shot(state: State, model: Figure, weapon: Weapon) -> Message | None:
    traits = traits_of(state, model)
    if "BLAST" in traits.keywords(weapon) or _sees_any(state, model, traits.range(weapon)):
        return None
    return msg("trench.why.nobody_in_sight", inches=traits.range(weapon))


def why_no_fight(state: State, model: Figure) -> Message | None:
    return None if _sees_any(state, model, 1) else msg("trench.why.nobody_in_sight", inches=1)


def why_no_charge(state: State, model: Figure) -> Message | None:
    if not any(within(gap(model, enemy), MAX_CHARGE) for enemy in state.mat.enemies_of(model)):
        return msg("trench.why.nobody_near", inches=MAX_CHARGE)
    if rules_of(state).book.may_charge_unseen or _sees_any(state, model, MAX_CHARGE):
        return None
    return msg("trench.why.nobody_in_sight", inches=MAX_CHARGE)


def is_finished(state: State) -> bool:
    """A move that can still be adjusted counts as something left."""
    acting = rules_of(state).acting
    return bool(acting) and not any(_can_act(state, state.mat.figure(a.model)) for a in acting)


def _can_act(state: State, model: Figure) -> bool:
    profile = profile_of(model)
    return (
        bool(stages_left(state, model))
        or rules_of(state).status(model.id).down
        or any(why_not_extra(state, model, n) is None for n in range(len(profile.actions)))
        or any(each.why_not is None for each in ability_actions(state, model))
        or any(marker_attacks(state, model))
        or not (why_not_fight(state, model) or why_no_fight(state, model))
        or any(
            not (why_not_shoot(state, model, weapon) or why_no_shot(state, model, weapon))
            for weapon in traits_of(state, model).weapons
            if weapon.shoots
        )
    )
