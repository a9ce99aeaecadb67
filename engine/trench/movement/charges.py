"""Making a charge: its targets, the unseen roll, a SKIRMISHER's dodge, the D6 and the run."""

import dataclasses
from collections.abc import Sequence

from engine.mat import Figure
from engine.play import (
    Chance,
    Mark,
    Message,
    Option,
    Question,
    Refused,
    State,
    Switch,
    Table,
    Throw,
    Values,
    msg,
    name_of,
)
from engine.play.overrule import gm_modifier
from engine.trench.ability_lines import AbilityLines
from engine.trench.actions.activations import begin_action, can_move_on
from engine.trench.actions.legality import MAX_CHARGE, charge_inches, is_burdened
from engine.trench.combat.targets import Candidate
from engine.trench.events import befall, caused_by, happen
from engine.trench.measure import MELEE_RANGE, engaged_with, gap, tenths, within
from engine.trench.movement.charge_die import chance_to_reach, charge_dice, charge_roll
from engine.trench.movement.charge_routes import Approach, Charges, charges_of
from engine.trench.movement.rolls_on_route import as_far_as, hazards_on, mine_hazards, travel
from engine.trench.movement.skirmisher import dodges
from engine.trench.pools import sum_of
from engine.trench.reminders import reminders
from engine.trench.rolls import Roll, make_roll
from engine.trench.routes.mover import SLACK
from engine.trench.routes.route import Route
from engine.trench.state import rules_of, update_acting

_FACES = range(1, 7)


def charge_candidates(state: State, model: Figure, daring: int = 0) -> list[Candidate]:
    return [weigh_charge(state, model, enemy, daring) for enemy in state.mat.enemies_of(model)]


def weigh_charge(state: State, model: Figure, enemy: Figure, daring: int = 0) -> Candidate:
    charges, near = charges_of(state, model), within(gap(model, enemy), MAX_CHARGE)
    approach = charges.approach([enemy], daring) if near else None
    chance = approach.chance if approach and not approach.intercepted_by else 0.0
    return Candidate(enemy, chance, charges.why_not(enemy, approach))


def find_approach(charges: Charges, targets: Sequence[Figure], daring: int) -> Approach | None:
    return charges.approach(targets, daring) or charges.by_the_long_way.approach(targets, daring)


def charge(table: Table, charges: Charges, approach: Approach) -> None:
    model = charges.model
    targets, approach = _declare(table, charges, approach)
    begin_action(table, model, "move")
    update_acting(table, model.id, charged=True, charged_at=targets[0].id)
    names = tuple(map(name_of, targets))
    if any(roll.kind == "unseen" for roll in approach.rolls):
        title = msg("trench.charge.unseen", name=name_of(model), targets=names)
        if not make_roll(table, model, Roll(key="trench.unseen", title=title, risky=True)).success:
            return
    before = table.mat.figures
    for target in targets:
        befall(table, "charges", target, caused_by("charge", model, inches=approach.needed))
    lost = not all(table.figure(target.id).on_mat for target in targets)
    if lost or not can_move_on(table, model.id) or table.figure(model.id) != model:
        return
    if table.mat.figures != before or any(
        dodges(table, enemy) for enemy in _threatened(charges, targets, approach)
    ):
        targets = [table.figure(target.id) for target in targets]
        charges = Charges(table.state, model)
        found = find_approach(charges, targets, approach.daring) or find_approach(
            charges, targets[:1], approach.daring
        )
        if found is None:
            table.say("trench.charge.no_way", target=names[0])
            return
        approach = found
        while approach.intercepted_by and not charges.book.charge_is_intercepted:
            targets = [approach.intercepted_by]
            names = (name_of(targets[0]),)
            table.say("trench.charge.retargeted", name=name_of(model), target=names[0])
            found = find_approach(charges, targets, approach.daring)
            if found is None or found.needed >= approach.needed:
                break
            approach = found
    inches = _roll_distance(table, model, approach, names)
    route, _ = as_far_as(table.mat, model, approach.route, inches + 2 * SLACK)
    hazards = hazards_on(table.state, model, route)
    if not travel(table, model, route, hazards, msg("trench.verb.charges")):
        return
    if engaged := engaged_with(table.mat, table.figure(model.id)):
        _say_engaged(table, model, engaged)
        if charges.book.charge_may_carry_on:
            _carry_on(table, charges, route, approach.target, inches)
    else:
        table.say("trench.charge.falls_short", name=name_of(model), inches=tenths(approach.needed))
    cause = caused_by("charge", model, inches=route.cost)
    if engaged:
        reached = next((each for each in engaged if each.id == approach.target.id), engaged[0])
        happen(table, "engages", model, reached, cause)
    happen(table, "move_ends", model, cause=cause)


def _threatened(charges: Charges, targets: list[Figure], approach: Approach) -> list[Figure]:
    """Those who may dodge, in the order that the charge would meet them. Only one of them may."""
    if not charges.book.any_skirmisher_dodges:
        return targets
    model, route = charges.model, approach.route
    passed = [e for e in charges.state.mat.enemies_of(model) if route.meets(model, e) is not None]
    return [*(enemy for enemy in passed if enemy not in targets), *targets]


def _say_engaged(table: Table, model: Figure, enemies: Sequence[Figure]) -> None:
    table.say("trench.charge.engages", name=name_of(model), targets=tuple(map(name_of, enemies)))


def _carry_on(table: Table, charges: Charges, route: Route, target: Figure, inches: float) -> None:
    """Asks only if going on round the target would engage another enemy."""
    model = table.figure(charges.model.id)
    least, most = (charge_inches(table.state, model, die) for die in (1, 6))
    unrolled = within(route.cost, least + 2 * SLACK)
    ways = charges.carrying_on(route, target, (most if unrolled else inches) - route.cost)
    if not ways:
        return
    also = {n: msg("trench.charge.engage_too", name=name_of(table.figure(n))) for n in ways}
    question = Question(
        key="trench.carry_on",
        title=msg("trench.charge.carry_on", name=name_of(model), target=name_of(target)),
        options=(
            Option("stop", msg("trench.charge.stop")),
            *(Option(str(n), label) for n, label in also.items()),
        ),
        marks=tuple(Mark(w.end, also[n], model.radius, "good", w.points) for n, w in ways.items()),
    )
    choice = table.ask(question).option or "stop"
    if choice == "stop":
        return
    way = ways[int(choice)]
    if route.cost + way.cost > inches:
        die = Question(key="trench.charge", title=question.title)
        inches = _rolled_inches(table, model, die, route.cost + way.cost)
    if within(route.cost + way.cost, inches) and travel(
        table, model, way, mine_hazards(table.state, model, way), msg("trench.verb.charges")
    ):
        _say_engaged(table, model, engaged_with(table.mat, table.figure(model.id)))


def _declare(table: Table, charges: Charges, approach: Approach) -> tuple[list[Figure], Approach]:
    """Asks only if there is a dive to make, or another enemy to take in."""
    model, target = charges.model, approach.target
    span = 2 * (model.radius + MELEE_RANGE)
    others = [
        enemy
        for enemy in (table.mat.enemies_of(model) if charges.book.may_charge_several else ())
        if enemy != target
        and within(gap(enemy, target), span)
        and within(gap(model, enemy), MAX_CHARGE)
        and charges.approach([target, enemy], approach.daring)
    ]
    dive = charges.dive(target)
    if not others and dive is None:
        return [target], approach
    options = [Option("run", msg("trench.charge.run", chance=approach.chance))]
    if dive is not None:
        options.append(Option("dive", msg("trench.charge.dive", chance=dive.chance)))
    answer = table.ask(
        Question(
            key="trench.declare",
            title=msg("trench.charge.title", name=name_of(model), targets=(name_of(target),)),
            notes=(msg("trench.charge.dive_note"),) if dive else (),
            fields=tuple(
                Switch(str(e.id), msg("trench.charge.also", name=name_of(e)), 0) for e in others
            ),
            options=tuple(options),
            marks=(_end_mark(model, approach),),
        )
    )
    if dive is not None and answer.option == "dive":
        return [target], dive
    targets = [target, *(enemy for enemy in others if answer.number(str(enemy.id)))]
    together = approach if len(targets) == 1 else charges.approach(targets, approach.daring)
    if together is None:
        raise Refused("trench.charge.no_common_spot")
    return targets, together


def _end_mark(model: Figure, approach: Approach) -> Mark:
    label = msg("trench.mark.needs", inches=tenths(approach.needed))
    return Mark(approach.route.end, label, model.radius, "good", approach.route.points)


def _roll_distance(
    table: Table, model: Figure, approach: Approach, names: tuple[Message, ...]
) -> float:
    """The D6 is rolled only if it can change where the model ends."""
    state, burdened = table.state, is_burdened(table.state, model)
    title = msg("trench.charge.title", name=name_of(model), targets=names)
    least, most = (charge_inches(state, model, die) for die in (1, 6))
    rolls = least < most and not within(approach.route.cost, least + 2 * SLACK)
    stopped_by = approach.intercepted_by if rules_of(table).book.charge_is_intercepted else None
    faces = sum(within(approach.needed, charge_inches(state, model, d) + 2 * SLACK) for d in _FACES)
    faces *= approach.die_chance > 0
    notes = [_prospect(approach, most, faces, burdened=burdened, rolls=rolls)]
    if stopped_by:
        notes.insert(0, msg("trench.charge.intercepted", name=name_of(stopped_by)))

    question = Question(
        key="trench.charge",
        title=title,
        notes=tuple(notes),
        options=() if rolls else (Option("go", msg("trench.action.charge")),),
        marks=(_end_mark(model, approach),),
    )
    if rolls:
        return _rolled_inches(table, model, question, approach.needed, blocked=bool(stopped_by))
    # With no die, the GM is still warned of a charge that will not reach its target.
    if stopped_by or not approach.die_chance:
        table.ask(question)
    if burdened:
        table.say("trench.charge.no_die", title=title, inches=tenths(least))
    else:
        table.say("trench.charge.any_die", title=title)
    return least


def _rolled_inches(
    table: Table, model: Figure, question: Question, needed: float, *, blocked: bool = False
) -> float:
    context = charge_roll(model)
    lines = AbilityLines(table, question.key, context, lambda state: charge_dice(state, model))

    def throw(values: Values) -> Throw:
        net, own = sum_of(lines.weighed(values)), int(values.get("modifier", 0))
        chance = 0 if blocked else chance_to_reach(lines.state(values), model, needed, own)
        odds = (Chance(msg("trench.odds.reaches"), chance, "good"),)
        if not net:
            return Throw(1, 6, odds=odds, modifier=own)
        summary = msg(
            "trench.charge.best" if net > 0 else "trench.charge.worst", count=abs(net) + 1
        )
        return Throw(abs(net) + 1, 6, summary, odds, keep=1, highest=net > 0, modifier=own)

    notes, fields = (*question.notes, *reminders(table.state, context)), lines.fields()
    answer = table.ask(
        dataclasses.replace(question, notes=notes, fields=(*fields, gm_modifier()), throw=throw)
    )
    (face,), own = throw(answer.values).kept(answer.faces), answer.number("modifier")
    lines.settle(answer.values)
    if own:
        table.say("roll.gm_adds", value=own)
    inches = max(0.0, charge_inches(table.state, model, face + own))
    table.say("trench.charge.rolled", title=question.title, face=face, inches=tenths(inches))
    return inches


def _prospect(
    approach: Approach, most: float, faces: int, *, burdened: bool, rolls: bool
) -> Message:
    needed = tenths(approach.needed)
    if burdened:
        return msg("trench.charge.heavy", needed=needed, most=tenths(most))
    if not faces:
        return msg("trench.charge.hopeless", needed=needed, most=tenths(most))
    if faces < 6:
        return msg("trench.charge.needs_face", needed=needed, face=7 - faces)
    if rolls:
        return msg("trench.charge.how_close", needed=needed)
    return msg("trench.charge.certain", needed=needed)
