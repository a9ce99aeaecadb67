"""The end of one turn and the start of the next: effects, victory points and the winner."""

from typing import Literal

from engine.play import (
    Chance,
    Refused,
    Table,
    Throw,
    end_round,
    msg,
    name_of,
)
from engine.play.overrule import Overrulable, insist
from engine.trench.events import happen
from engine.trench.profiles import profile_of
from engine.trench.scoring.counting import confirm_flags, count, skipped_rules
from engine.trench.state import rules_of, update
from engine.trench.turn.initiative import effects_due, find_first_player, remind
from engine.trench.turn.morale import morale_phase
from engine.trench.turn.opening import catch_up
from engine.trench.turn.sides import (
    end_activation,
    end_battle,
    fighting_sides,
    in_reserve,
    side_name,
    stop_fighting,
    unactivated,
)


class EndTurn(Overrulable, frozen=True, tag="trench.end_turn"):
    """Morale, the end of the turn and, unless the battle is over, the start of the next."""

    def run(self, table: Table) -> None:
        phase = rules_of(table).phase
        if phase == "over":
            raise Refused("trench.why.over")
        if phase != "battle":
            raise Refused("trench.why.setting_up")
        if waiting := unactivated(table.state):
            why = msg("trench.why.models_waiting", count=len(waiting))
            insist(table, why, overruled=self.overruled)
        if not catch_up(table):
            return
        end_activation(table)
        table.log(msg("trench.turn.ends", turn=table.state.round), "heading")
        morale_phase(table)
        if rules_of(table).phase == "over":
            return
        remind(table, msg("trench.effect.turn_end"), effects_due(table.state, "turn_end"))
        for skipped in skipped_rules(table.state):
            table.log(skipped, "warning")
        _reach(table, "turn_end")
        if rules_of(table).phase == "over":
            return
        confirm_flags(table, fighting_sides(table.state))
        if not _goes_on(table):
            stop_fighting(table)
            count_points(table)
            return
        end_round(table)
        update(table, activated=(), charged=(), last=None)
        table.log(msg("trench.turn.begins", turn=table.state.round), "heading")
        find_first_player(table)
        open_turn(table)


def open_turn(table: Table) -> None:
    """What follows the choice of first player."""
    state = table.state
    arrivals = [
        msg("trench.arrival.if", name=name_of(model), condition=profile.arrives_when)
        if profile.arrives_when
        else msg("trench.arrival.due", name=name_of(model))
        for model in in_reserve(state)
        if (profile := profile_of(model)).arrives_late and profile.arrives <= state.round
    ]
    remind(table, msg("trench.effect.turn_start"), effects_due(state, "turn_start") + arrivals)
    _reach(table, "turn_start")


def _reach(table: Table, moment: Literal["turn_start", "turn_end"]) -> None:
    happen(table, moment)
    if rules_of(table).phase == "battle":
        count(table, moment)


def _goes_on(table: Table) -> bool:
    scenario, turn = rules_of(table).scenario, table.state.round
    if turn != scenario.turns or not scenario.extra_turn_on:
        return turn < scenario.turns
    title = msg("trench.turn.extra", needed=scenario.extra_turn_on)
    odds = (Chance(msg("trench.turn.one_more"), (7 - scenario.extra_turn_on) / 6),)
    (face,) = table.roll("trench.extra_turn", title, Throw(1, 6, odds=odds))
    table.say("trench.turn.extra_rolled", title=title, face=face)
    return face >= scenario.extra_turn_on


def recount(table: Table) -> None:
    """After the GM has changed the score of a battle that was decided on points."""
    rules = rules_of(table)
    on_points = rules.ended_by is None or rules.ended_by.key == "trench.battle.on_points"
    if rules.phase == "over" and on_points and len(fighting_sides(table.state)) > 1:
        count_points(table)


def count_points(table: Table) -> None:
    state, rules = table.state, rules_of(table)
    points = {side: rules.warband(side).points for side in fighting_sides(state)}
    scores = tuple(
        msg("trench.roll_off.face", side=side_name(state, side), face=scored)
        for side, scored in points.items()
    )
    leaders = [side for side, scored in points.items() if scored == max(points.values())]
    end_battle(table, leaders, msg("trench.battle.on_points", scores=scores))
