"""The end of one turn and the start of the next: effects, victory points and the winner."""

from collections import Counter

from engine.mat import Figure, Token, landscape
from engine.play import (
    Chance,
    Message,
    Number,
    Question,
    Refused,
    State,
    Table,
    Throw,
    end_round,
    msg,
    name_of,
    place_name,
    verbatim,
)
from engine.play.overrule import Overrulable, insist
from engine.trench.events import happen
from engine.trench.measure import gap_to_point, within
from engine.trench.profiles import profile_of
from engine.trench.routes.nearby_models import figures_round
from engine.trench.scenario import MAX_POINTS
from engine.trench.state import rules_of, update, update_warband
from engine.trench.turn.initiative import effects_due, find_first_player, remind
from engine.trench.turn.morale import morale_phase
from engine.trench.turn.sides import (
    end_activation,
    end_battle,
    fighting_sides,
    in_reserve,
    side_name,
    stop_fighting,
    unactivated,
)

OBJECTIVE_RANGE = 1.0


def objectives(state: State) -> list[tuple[Token, list[Figure]]]:
    """Each with the models that are within 1" of its centre, along the slope."""
    mat, found = state.mat, []
    for token in mat.tokens:
        if token.kind == "objective" and mat.layer(token.layer).in_play:
            z = landscape(mat).elevation(token.at, token.z)
            near = [
                model
                for model in figures_round(mat, token.at, OBJECTIVE_RANGE)
                if within(gap_to_point(model, token.at, z), OBJECTIVE_RANGE)
            ]
            found.append((token, near))
    return found


def objective_line(state: State, token: Token, near: list[Figure]) -> Message:
    unnamed = msg("trench.objective.at", place=place_name(state.mat, token.at))
    name = verbatim(token.label) if token.label else unnamed
    if not near:
        return msg("trench.objective.empty", name=name)
    return msg("trench.objective.held", name=name, models=tuple(map(name_of, near)))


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
        end_activation(table)
        table.log(msg("trench.turn.ends", turn=table.state.round), "heading")
        morale_phase(table)
        if rules_of(table).phase == "over":
            return
        remind(table, msg("trench.effect.turn_end"), effects_due(table.state, "turn_end"))
        happen(table, "turn_end")
        if rules_of(table).phase == "over":
            return
        _score(table)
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
    happen(table, "turn_start")


def _score(table: Table) -> None:
    """The scenario says what scores, so the points are only proposed."""
    state, rules = table.state, rules_of(table)
    held = objectives(state)
    if not held:
        return
    sides_near = [{model.side for model in near} for _, near in held]
    sole = Counter(side for sides in sides_near if len(sides) == 1 for side in sides)
    each, sides = rules.scenario.points_per_objective, fighting_sides(state)
    answer = table.ask(
        Question(
            key="trench.score",
            title=msg("trench.score.title", turn=state.round),
            notes=tuple(objective_line(state, token, near) for token, near in held),
            fields=tuple(
                Number(str(s), side_name(state, s), min(MAX_POINTS, each * sole[s]), 0, MAX_POINTS)
                for s in sides
            ),
        )
    )
    for side in sides:
        if scored := answer.number(str(side)):
            total = min(MAX_POINTS, rules.warband(side).points + scored)
            update_warband(table, side, points=total)
            table.say("trench.score.gains", side=side_name(state, side), points=scored, total=total)


def _goes_on(table: Table) -> bool:
    scenario, turn = rules_of(table).scenario, table.state.round
    if turn != scenario.turns or not scenario.extra_turn_on:
        return turn < scenario.turns
    title = msg("trench.turn.extra", needed=scenario.extra_turn_on)
    odds = (Chance(msg("trench.turn.one_more"), (7 - scenario.extra_turn_on) / 6),)
    (face,) = table.roll("trench.extra_turn", title, Throw(1, 6, odds=odds))
    table.say("trench.turn.extra_rolled", title=title, face=face)
    return face >= scenario.extra_turn_on


def count_points(table: Table) -> None:
    state, rules = table.state, rules_of(table)
    points = {side: rules.warband(side).points for side in fighting_sides(state)}
    scores = tuple(
        msg("trench.roll_off.face", side=side_name(state, side), face=scored)
        for side, scored in points.items()
    )
    leaders = [side for side, scored in points.items() if scored == max(points.values())]
    end_battle(table, leaders, msg("trench.battle.on_points", scores=scores))
