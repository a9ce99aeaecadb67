"""The morale phase."""

from engine.mat import Figure
from engine.play import State, Switch, Table, msg, name_of
from engine.trench.editions import MoraleFailure
from engine.trench.events import Cause, happen
from engine.trench.modifiers_for import Context
from engine.trench.pools import Modifier
from engine.trench.rolls import Roll, make_roll
from engine.trench.state import TrenchRules, rules_of, update_warband
from engine.trench.traits import traits_of
from engine.trench.turn.initiative import roll_off
from engine.trench.turn.sides import check_defeat, fighting_sides, in_play, side_name, taking_part


def counted(state: State, side: int) -> list[Figure]:
    """Those whose loss the warband feels."""
    return [each for each in taking_part(state, side) if not traits_of(state, each).may("morale")]


def casualties(state: State, side: int) -> int:
    statuses = (rules_of(state).status(model.id) for model in counted(state, side))
    return sum(status.down or status.out for status in statuses)


def failure_rule(rules: TrenchRules) -> MoraleFailure:
    return rules.scenario.morale_failure or rules.book.morale_failure


def must_test(state: State, side: int) -> bool:
    rules, lost = rules_of(state), casualties(state, side)
    if rules.warband(side).shaken and failure_rule(rules) in ("shaken_retest", "shaken"):
        return True
    return lost > 0 and 2 * lost >= len(counted(state, side))


def morale_phase(table: Table) -> None:
    state, rules = table.state, rules_of(table)
    testing = [side for side in fighting_sides(state) if must_test(state, side)]
    for side in fighting_sides(state):
        if rules.warband(side).shaken and failure_rule(rules) in (
            "shaken_once",
            "flees",
            "nothing",
        ):
            update_warband(table, side, shaken=False)
            table.say("trench.morale.steadies", side=side_name(state, side))
    if failure_rule(rules) == "nothing":
        return
    while testing and rules_of(table).phase != "over":
        side = _next_to_test(table, testing)
        testing.remove(side)
        _test(table, side)


def _next_to_test(table: Table, testing: list[int]) -> int:
    """The playtest's order. The final edition's morale phase gives none of its own."""
    sizes = {side: len(in_play(table.state, side)) for side in testing}
    smallest = [side for side in testing if sizes[side] == min(sizes.values())]
    return roll_off(table, smallest, msg("trench.morale.roll_off"))


def _would_flee(rules: TrenchRules, side: int) -> bool:
    rule, warband = failure_rule(rules), rules.warband(side)
    return (
        rule == "flees"
        or (rule == "shaken_once" and warband.has_failed_morale)
        or (rule == "shaken_retest" and warband.shaken)
    )


def _leader(state: State, side: int) -> Figure | None:
    rules = rules_of(state)
    for model in taking_part(state, side):
        status = rules.status(model.id)
        able = rules.book.down_leader_counts or (model.on_mat and not status.down)
        if able and not status.out and traits_of(state, model).carries("LEADER"):
            return model
    return None


def _test(table: Table, side: int) -> None:
    state, rules, name = table.state, rules_of(table), side_name(table.state, side)
    warband, flees = rules.warband(side), _would_flee(rules, side)
    may_flee = not flees and failure_rule(rules) != "shaken"
    choice = [Switch("flee", msg("trench.morale.rather_flee"), 0)] if may_flee else []
    leader = _leader(state, side)
    modifiers = []
    if leader is not None:
        modifiers.append(Modifier("leader", msg("trench.dice.leader", name=name_of(leader)), 1))
    title = msg("trench.morale.title", side=name)
    lost = msg("trench.morale.lost", lost=casualties(state, side), of=len(counted(state, side)))
    if warband.shaken:
        lost = msg("trench.morale.still_shaken", lost=lost)
    roll = Roll(
        key="trench.morale",
        title=title,
        modifiers=modifiers,
        notes=(lost, msg("trench.morale.or_flee") if flees else msg("trench.morale.or_shake")),
        fields=tuple(choice),
        context=Context(None, ("morale",), cause=Cause(side=side)),
    )
    rolled = make_roll(table, None, roll)
    passed = rolled.success
    happen(table, "morale_tested", cause=Cause(side=side))
    happen(table, "morale_passed" if passed else "morale_failed", cause=Cause(side=side))
    if passed:
        if warband.shaken:
            update_warband(table, side, shaken=False)
            table.say("trench.morale.steadies", side=name)
    elif flees or rolled.values.get("flee"):
        update_warband(table, side, fled=True, shaken=False, has_failed_morale=True)
        check_defeat(table, side, msg("trench.battle.fled", side=name))
    else:
        update_warband(table, side, shaken=True, has_failed_morale=True)
        table.log(msg("trench.morale.shaken", side=name), "warning")
