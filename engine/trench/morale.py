"""The morale phase."""

from engine.mat import Figure
from engine.play import Question, State, Table, msg, name_of
from engine.trench.dice import SUCCESS
from engine.trench.editions import MoraleFailure
from engine.trench.initiative import roll_off
from engine.trench.profiles import keywords_of
from engine.trench.rolls import (
    Modifier,
    dice_fields,
    dice_in_use,
    gm_dice_field,
    ruling_options,
    settle_roll,
    success_throw,
    sum_of,
)
from engine.trench.rules import TrenchRules, rules_of, update_warband
from engine.trench.sides import check_defeat, fighting_sides, in_play, side_name, taking_part


def casualties(state: State, side: int) -> int:
    statuses = (rules_of(state).status(model.id) for model in taking_part(state, side))
    return sum(status.down or status.out for status in statuses)


def failure_rule(rules: TrenchRules) -> MoraleFailure:
    return rules.scenario.morale_failure or rules.book.morale_failure


def must_test(state: State, side: int) -> bool:
    rules, lost = rules_of(state), casualties(state, side)
    if rules.warband(side).shaken and failure_rule(rules) in ("shaken_retest", "shaken"):
        return True
    return lost > 0 and 2 * lost >= len(taking_part(state, side))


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
        fewest = min(len(in_play(state, side)) for side in testing)
        smallest = [side for side in testing if len(in_play(state, side)) == fewest]
        side = roll_off(table, smallest, msg("trench.morale.roll_off"))
        testing.remove(side)
        _test(table, side)


def _leader(state: State, side: int) -> Figure | None:
    rules = rules_of(state)
    for model in in_play(state, side):
        able = rules.book.down_leader_counts or not rules.status(model.id).down
        if able and "LEADER" in keywords_of(model):
            return model
    return None


def _test(table: Table, side: int) -> None:
    state, name = table.state, side_name(table.state, side)
    warband, rule = rules_of(table).warband(side), failure_rule(rules_of(table))
    flees = (
        rule == "flees"
        or (rule == "shaken_once" and warband.has_failed_morale)
        or (rule == "shaken_retest" and warband.shaken)
    )
    leader = _leader(state, side)
    modifiers = []
    if leader is not None:
        modifiers.append(Modifier("leader", msg("trench.dice.leader", name=name_of(leader)), 1))
    title = msg("trench.morale.title", side=name)
    lost = msg("trench.morale.lost", lost=casualties(state, side), of=len(taking_part(state, side)))
    answer = table.ask(
        Question(
            key="trench.morale",
            title=title,
            notes=(lost, msg("trench.morale.or_flee") if flees else msg("trench.morale.or_shake")),
            fields=(*dice_fields(modifiers), gm_dice_field()),
            throw=lambda values: success_throw(sum_of(dice_in_use(modifiers, values))),
            options=ruling_options(),
        )
    )
    if settle_roll(table, title, modifiers, answer) >= SUCCESS:
        if warband.shaken:
            update_warband(table, side, shaken=False)
            table.say("trench.morale.steadies", side=name)
    elif flees:
        update_warband(table, side, fled=True, shaken=False, has_failed_morale=True)
        check_defeat(table, side, msg("trench.battle.fled", side=name))
    else:
        update_warband(table, side, shaken=True, has_failed_morale=True)
        table.log(msg("trench.morale.shaken", side=name), "warning")
