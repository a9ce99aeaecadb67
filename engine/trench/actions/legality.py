"""What a model may still do. Each function gives the reason why not, or None."""

from engine.mat import Figure
from engine.play import Message, State, msg, name_of
from engine.trench.actions.fireteams import active_partner
from engine.trench.measure import engaged_with
from engine.trench.profiles import StandardAction, Weapon, profile_of
from engine.trench.state import Acting, rules_of
from engine.trench.traits import Traits, keywords_now, traits_of
from engine.trench.turn.sides import side_name, side_to_activate

MAX_CHARGE = 12.0


def acting_now(state: State, model: Figure) -> Acting:
    """Its activation, or the one that it would begin by standing up and acting now."""
    rules = rules_of(state)
    return rules.acting_of(model.id) or Acting(model=model.id, halved=rules.status(model.id).down)


def movement(state: State, model: Figure) -> float:
    return traits_of(state, model).move / _divisor(state, model)


def dash_inches(state: State, model: Figure) -> float:
    traits = traits_of(state, model)
    return traits.changed("dash", traits.move) / _divisor(state, model)


def _divisor(state: State, model: Figure) -> int:
    return (
        2 if acting_now(state, model).halved and not traits_of(state, model).may("halving") else 1
    )


def is_pinned_by_melee(state: State, model: Figure) -> bool:
    """So that it cannot shoot."""
    return bool(engaged_with(state.mat, model)) and not traits_of(state, model).may("engaged")


def unfired(traits: Traits, acting: Acting, weapon: Weapon) -> str | None:
    """Where each weapon has a Shoot action: how `Acting.used` is to record that of this one."""
    keys = (f"shot {number}" for number, each in enumerate(traits.weapons) if each == weapon)
    return next((key for key in keys if key not in acting.used), None)


def is_burdened(state: State, model: Figure, weapon: Weapon | None = None) -> bool:
    """Whether HEAVY hinders it: by that weapon or, with none named, by anything it carries."""
    traits = traits_of(state, model)
    own = traits.keywords()
    if "STRONG" in own or "HEAVY" in own.negated:
        return False
    return traits.carries("HEAVY") if weapon is None else traits.is_heavy(weapon)


def charge_inches(state: State, model: Figure, die: int) -> float:
    traits = traits_of(state, model)
    inches = traits.changed("charge", traits.move + (0 if is_burdened(state, model) else die))
    return min(MAX_CHARGE, inches / _divisor(state, model))


def shot_is_heavy(state: State, model: Figure, weapon: Weapon) -> bool:
    any_item = rules_of(state).book.any_heavy_item_counts
    return is_burdened(state, model, None if any_item else weapon)


def why_not_activate(state: State, model: Figure) -> Message | None:
    rules = rules_of(state)
    if rules.phase == "over":
        return msg("trench.why.over")
    if rules.phase != "battle":
        return msg("trench.why.setting_up")
    if rules.acting_of(model.id):
        return None
    if rules.warband(model.side).fled:
        return msg("trench.battle.fled", side=side_name(state, model.side))
    if model.id in rules.activated:
        return msg("trench.why.activated", name=name_of(model))
    side = side_to_activate(state)
    if side is None or side == model.side:
        return None
    if leading := active_partner(state, model):
        return why_not_team_up(state, state.mat.figure(leading.model))
    return msg("trench.why.other_side", side=side_name(state, side))


def why_not_team_up(state: State, model: Figure) -> Message | None:
    """A FIRETEAM is declared before either of its models acts."""
    acted = acting_now(state, model).used
    return msg("trench.why.acted_alone", name=name_of(model)) if acted else None


def replaced_key(action: StandardAction) -> str:
    """How `Acting.used` records an action given up for an extra one. It was not itself taken."""
    return f"{action} replaced"


def _why_used(acting: Acting, action: StandardAction) -> Message | None:
    if replaced_key(action) in acting.used:
        return msg("trench.why.replaced")
    if action not in acting.used:
        return None
    return {
        "move": msg("trench.why.moved"),
        "dash": msg("trench.why.dashed"),
        "shoot": msg("trench.why.shot"),
        "fight": msg("trench.why.fought"),
    }[action]


def _why_no_moving(state: State, model: Figure, action: StandardAction) -> Message | None:
    rules, acting = rules_of(state), acting_now(state, model)
    if rules.acting_of(model.id) and rules.status(model.id).down:
        return msg("trench.why.down")
    if used := _why_used(acting, action):
        return used
    return msg("trench.why.heavy_shot") if acting.shot_heavy else None


def why_not_move(state: State, model: Figure, action: StandardAction = "move") -> Message | None:
    """Or Dash."""
    traits = traits_of(state, model)
    held = traits.why_forbidden("retreat")
    if held and engaged_with(state.mat, model):
        return held
    return traits.why_forbidden(action) or _why_no_moving(state, model, action)


def why_not_charge(state: State, model: Figure) -> Message | None:
    acting, forbidden = acting_now(state, model), traits_of(state, model).why_forbidden("charge")
    if why := forbidden or _why_no_moving(state, model, "move"):
        return why
    if engaged_with(state.mat, model) and not traits_of(state, model).may("charge_engaged"):
        return msg("trench.why.engaged")
    if acting.shots and not acting.shot_assault:
        return msg("trench.why.shot_without_assault")
    if acting.shots > rules_of(state).book.assault_shots:
        return msg("trench.why.too_many_shots")
    return None


def why_not_retreat(state: State, model: Figure) -> Message | None:
    free = None if engaged_with(state.mat, model) else msg("trench.why.not_engaged")
    return why_not_move(state, model) or free


def why_not_shoot(
    state: State, model: Figure, weapon: Weapon, after: tuple[StandardAction, ...] = ()
) -> Message | None:
    """`after` are actions that it would take first."""
    acting, assault = acting_now(state, model), "ASSAULT" in keywords_now(state, model, weapon)
    again = acting.may_shoot_again and weapon == acting.shot_with
    traits = traits_of(state, model)
    if forbidden := traits.why_forbidden("shoot"):
        return forbidden
    if traits.may("each_weapon") and "shoot" in acting.used:
        again |= unfired(traits, acting, weapon) is not None
    if not again and (used := _why_used(acting, "shoot")):
        return used
    if is_pinned_by_melee(state, model):
        return msg("trench.why.engaged")
    if acting.charged and not assault:
        return msg("trench.why.charged_without_assault")
    if acting.charged and acting.shots >= rules_of(state).book.assault_shots:
        return msg("trench.why.too_many_shots")
    if "fight" in acting.used and not assault and _bars_melee(state, model, weapon):
        return msg("trench.why.fought_without_assault")
    if {"move", "dash"} & {*acting.used, *after} and shot_is_heavy(state, model, weapon):
        return msg("trench.why.heavy_moved")
    return None


def why_not_fight(state: State, model: Figure) -> Message | None:
    acting = acting_now(state, model)
    if acting.off_hand_left is None and (used := _why_used(acting, "fight")):
        return used
    if acting.shots and not acting.shot_assault and _bars_melee(state, model, acting.shot_with):
        return msg("trench.why.shot_without_assault")
    return why_not_strike(state, model)


def _bars_melee(state: State, model: Figure, weapon: Weapon | None) -> bool:
    """Whether a Fight and a shot from that weapon, with no ASSAULT, bar each other."""
    rules = rules_of(state)
    pistol = "PISTOL" in keywords_now(state, model, weapon)
    exempt = pistol and rules.scenario.pistols_fight_and_shoot
    exempt |= traits_of(state, model).may("shoot_and_fight")
    return rules.book.shooting_bars_melee and not exempt


def why_not_strike(state: State, model: Figure) -> Message | None:
    traits = traits_of(state, model)
    if not (traits.melee_weapons or rules_of(state).book.may_fight_unarmed):
        return msg("trench.why.unarmed")
    return traits.why_forbidden("fight")


def why_not_stand(state: State, model: Figure) -> Message | None:
    """Of one that is Down. The roll to stand is for one put Down in its own activation."""
    return msg("trench.why.stayed_down") if acting_now(state, model).stayed_down else None


def extra_key(number: int, *, again: bool = False) -> str:
    """How `Acting.used` records an extra action, and one that may be taken again."""
    return f"extra {number} again" if again else f"extra {number}"


def why_not_extra(state: State, model: Figure, number: int) -> Message | None:
    acting, action = acting_now(state, model), profile_of(model).actions[number]
    again = extra_key(number, again=True) in acting.used
    return why_not_take(state, model, extra_key(number), None if again else action.replaces)


def why_not_take(
    state: State, model: Figure, key: str, replaces: StandardAction | None
) -> Message | None:
    """An extra action, or an ability's."""
    acting = acting_now(state, model)
    if key in acting.used:
        return msg("trench.why.tried")
    forbidden = traits_of(state, model).why_forbidden("extra")
    return forbidden or (_why_used(acting, replaces) if replaces else None)
