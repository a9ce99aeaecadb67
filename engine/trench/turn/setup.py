"""The guided set-up, any step of which can be skipped."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat
from engine.play import Command, Message, Refused, SetPlaying, State, Table, msg, name_of
from engine.play.overrule import Overrulable, insist
from engine.trench.profiles import profile_of
from engine.trench.routes.standing import is_in_a_gap, nearest_room
from engine.trench.scoring.handling import put_markers_back
from engine.trench.state import Phase, TrenchRules, rules_of, update, update_status
from engine.trench.turn.deployment import (
    bless,
    has_enough,
    roll_off_to_deploy,
    undeployed,
    zones_of,
)
from engine.trench.turn.end_of_turn import open_turn
from engine.trench.turn.initiative import effects_due, find_first_player, remind
from engine.trench.turn.opening import close_deployment
from engine.trench.turn.sides import in_play, side_name, taking_part


def setup_steps(rules: TrenchRules) -> tuple[Phase, ...]:
    late: tuple[Phase, ...] = ("objectives",) if rules.scenario.objectives_after_zones else ()
    return (
        "scenario",
        "terrain",
        "zones",
        *late,
        "models",
        "initiative",
        "abilities",
        "deployment",
    )


def step_number(rules: TrenchRules) -> int:
    """From 1. The GM may have switched the late objectives off while on that very step."""
    steps = setup_steps(rules)
    return steps.index(rules.phase if rules.phase in steps else "zones") + 1


def sides_with_zones(mat: Mat) -> list[int]:
    return [side.id for side in mat.sides if zones_of(mat, side.id)]


def why_too_many(state: State) -> Message | None:
    most = rules_of(state).scenario.most_models
    for side in state.mat.sides if most else ():
        if (models := len(taking_part(state, side.id))) > most:
            return msg("trench.setup.too_many", side=side.name, count=models, most=most)
    return None


class BeginSetUp(Struct, Command, frozen=True, tag="trench.begin_set_up"):
    """A new battle on the same table: wounds, points and the turn are cleared."""

    def run(self, table: Table) -> None:
        put_markers_back(table)
        old = rules_of(table)
        fresh = TrenchRules(edition=old.edition, scenario=old.scenario, phase="scenario")
        SetPlaying(False).run(table)
        table.state = replace(table.state, rules=fresh, round=1, used_rules={})
        table.log(msg("trench.setup.begins"), "heading")


class NextStep(Overrulable, frozen=True, tag="trench.next_step"):
    """Finishes the present step of the set-up."""

    skip: bool = False

    def run(self, table: Table) -> None:
        rules = rules_of(table)
        if rules.phase in ("battle", "over"):
            raise Refused("trench.setup.done")
        if not self.skip:
            self._finish(table, rules)
        following = setup_steps(rules)[step_number(rules) :]
        if not following:
            begin_battle(table)
            return
        if following[0] == "deployment":
            _start_playing(table)
            table.put(*(replace(model, on_mat=False) for model in taking_part(table.state)))
            roll_off_to_deploy(table)
        update(table, phase=following[0])

    def _finish(self, table: Table, rules: TrenchRules) -> None:
        if rules.phase == "models":
            insist(table, why_too_many(table.state), overruled=self.overruled)
        elif rules.phase == "initiative" and rules.scenario.goes_first is None:
            find_first_player(table)
        elif rules.phase == "initiative":
            _scenario_decides(table)
        elif rules.phase == "abilities":
            remind(table, msg("trench.effect.before"), effects_due(table.state, "before_battle"))
        elif rules.phase == "deployment" and (waiting := undeployed(table.state)):
            why = msg("trench.setup.undeployed", count=len(waiting))
            insist(table, why, overruled=self.overruled)


class BeginBattle(Struct, Command, frozen=True, tag="trench.begin_battle"):
    """Skips the rest of the set-up."""

    def run(self, table: Table) -> None:
        if rules_of(table).phase in ("battle", "over"):
            raise Refused("trench.setup.done")
        begin_battle(table)


def _scenario_decides(table: Table) -> None:
    if (first := rules_of(table).scenario.goes_first) is not None:
        update(table, first=first)
        table.say("trench.initiative.by_scenario", side=side_name(table.state, first))


def _start_playing(table: Table) -> None:
    """The prepared start keeps nothing of this set-up's steps, nor who won the initiative."""
    had_one = table.state.start is not None
    SetPlaying(True).run(table)
    if (start := table.state.start) is not None and not had_one:
        rules = replace(rules_of(start), phase="battle", first=None, initiative=None)
        table.state = replace(table.state, start=replace(start, rules=rules))


def begin_battle(table: Table) -> None:
    """Anyone not deployed stands where the GM prepared it, or as near as there is room."""
    _start_playing(table)
    late = [model for model in taking_part(table.state) if profile_of(model).arrives_late]
    if rules_of(table).phase != "deployment":
        table.put(*(replace(model, on_mat=False) for model in late))
        _hold_back_the_reserve(table)
    for model in undeployed(table.state):
        if not has_enough(table.state, model.side):
            _bring_back(table, model)
    for model in table.mat.figures_in_play():
        bless(table, model)
    if rules_of(table).first is None:
        _scenario_decides(table)
    close_deployment(table)
    if rules_of(table).phase == "over":
        return
    table.log(msg("trench.turn.begins", turn=table.state.round), "heading")
    open_turn(table)


def _hold_back_the_reserve(table: Table) -> None:
    """With deployment skipped, the first of each list are the ones that begin on the table."""
    if most := rules_of(table).scenario.deployed_first:
        rest = [model for side in table.mat.sides for model in in_play(table.state, side.id)[most:]]
        table.put(*(replace(model, on_mat=False) for model in rest))


def _bring_back(table: Table, model: Figure) -> None:
    if there := nearest_room(table.mat, model, 6, lambda there: not is_in_a_gap(table.mat, there)):
        table.put(replace(there, on_mat=True))


class TakePart(Struct, Command, frozen=True, tag="trench.take_part"):
    model: int
    takes_part: bool

    def run(self, table: Table) -> None:
        model = table.figure(self.model)
        if rules_of(table).phase in ("deployment", "battle", "over"):
            raise Refused("trench.setup.done")
        update_status(table, model.id, benched=not self.takes_part)
        if self.takes_part:
            _bring_back(table, model)
        else:
            table.put(replace(model, on_mat=False))
            table.say("trench.setup.benched", name=name_of(model))


class SwapZones(Struct, Command, frozen=True, tag="trench.swap_zones"):
    """Each side takes the zones of the next."""

    def run(self, table: Table) -> None:
        sides = sides_with_zones(table.mat)
        if len(sides) < 2:
            raise Refused("trench.setup.no_zones")
        heir = dict(zip(sides, sides[1:] + sides[:1], strict=True))
        table.put(*(replace(z, side=heir.get(z.side, z.side)) for z in table.mat.zones))
        table.say("trench.setup.swapped")
