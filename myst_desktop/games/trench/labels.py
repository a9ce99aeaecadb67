"""What is written beside a dragged model and its targets."""

from engine.mat import Figure, Verdict
from engine.play import State
from engine.trench.combat.aiming import best_shot, is_beside_friends
from engine.trench.measure import gap, tenths
from engine.trench.movement.charge_routes import Approach
from engine.trench.movement.reach import Plan
from engine.trench.movement.rolls_on_route import chance_of_all
from engine.trench.place_names import place_at
from engine.trench.profiles import StandardAction
from engine.trench.traits import traits_of
from myst_desktop.games.trench.shading import roll_name
from myst_desktop.i18n.wording import isolated, shortened, tr, word


def move_label(state: State, plan: Plan, shorter: Plan | None) -> str:
    place = place_at(state.mat, plan.end.at, plan.end.z, even_on_the_table=True)
    values = {"inches": tenths(plan.route.cost), "place": place}
    lines = [
        tr("Retreat {inches}″ to {place}", **values)
        if any(leg.retreat for leg in plan.legs)
        else tr("{inches}″ to {place}", **values)
    ]
    if rolls := plan.rolls:
        names = [roll_name(roll) for roll in rolls]
        chance = chance_of_all(state, plan.end, rolls)
        risk = tr("RISKY: {rolls} · {chance:%}", rolls=names, chance=chance)
        lines.append(risk if any(roll.can_fail for roll in rolls) else ", ".join(names))
    if shorter is not None:
        ways = [roll_name(roll) for roll in shorter.rolls if roll.kind != "dash"]
        inches = tenths(shorter.route.cost)
        lines.append(
            tr("R: {inches}″ with {ways}", inches=inches, ways=ways)
            if ways
            else tr("R: {inches}″", inches=inches)
        )
    return "\n".join(lines)


def charge_label(model: Figure, enemy: Figure, approach: Approach | None) -> str:
    if approach is None:
        inches = tenths(gap(model, enemy))
        return tr(
            "Charge {name}, {inches}″ away: it cannot get there", name=enemy.name, inches=inches
        )
    lines = [
        tr(
            "Charge {name}: needs {inches}″ · {chance:%}",
            name=(approach.intercepted_by or enemy).name,
            inches=tenths(approach.needed),
            chance=approach.chance,
        )
    ]
    if approach.intercepted_by is not None:
        lines.append(tr("It stands in the way to {name}", name=enemy.name))
    if approach.rolls:
        lines.append(tr("Rolls: {rolls}", rolls=[roll_name(roll) for roll in approach.rolls]))
    return "\n".join(lines)


def shot_label(
    state: State, shooter: Figure, target: Figure, after: tuple[StandardAction, ...] = ()
) -> tuple[str, Verdict] | None:
    """What the shot's prompt would say, ending in the chance, and whether it is hindered or barred.

    None if no weapon may be used.
    """
    shot = best_shot(state, shooter, target, after)
    if shot is None:
        return None
    inches = tr("{inches}″", inches=tenths(shot.distance))
    if shot.why_not is not None:
        return f"{tr('out of range')} · {inches}", "blocked"
    several = len(traits_of(state, shooter).ranged_weapons) > 1
    weapon = isolated(shortened(word(shot.blow.weapon_name), 20)) * several
    hindrances = (
        tr("cover") * any(modifier.key == "cover" for modifier in shot.modifiers),
        tr("into a melee") * is_beside_friends(state.mat, shooter, target),
    )
    parts = (inches, weapon, *hindrances, tr("Hit {chance:%}", chance=shot.chance(state)))
    return " · ".join(filter(None, parts)), "obstructed" if any(hindrances) else "clear"
