"""The commands of an activation. The first that a model is given activates it."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure, Path, Point
from engine.mat.model.units import Coordinate, Degrees
from engine.play import Command, Message, Refused, Table, msg, name_of, verbatim
from engine.play.overrule import Objection, Overrulable, insist
from engine.play.targets import pick_target
from engine.trench.actions.ability_actions import ability_actions, take
from engine.trench.actions.activations import activate, begin_action, model_in_play, stand_up
from engine.trench.actions.available_targets import (
    is_finished,
    why_no_charge,
    why_no_fight,
    why_no_shot,
)
from engine.trench.actions.fireteams import waiting_partner
from engine.trench.actions.legality import (
    acting_now,
    extra_key,
    replaced_key,
    why_not_activate,
    why_not_charge,
    why_not_extra,
    why_not_fight,
    why_not_move,
    why_not_retreat,
    why_not_shoot,
    why_not_stand,
    why_not_team_up,
)
from engine.trench.combat.aiming import aim, shot_candidate
from engine.trench.combat.melee import fight, melee_candidate, melee_candidates, parting_blows
from engine.trench.combat.shooting import shoot
from engine.trench.combat.targets import best_first, named_target, nearest_first
from engine.trench.measure import engaged_with
from engine.trench.movement.charge_routes import charges_of
from engine.trench.movement.charges import charge, charge_candidates, find_approach, weigh_charge
from engine.trench.movement.moves import carry_out, roll_dash
from engine.trench.movement.reach import reach_of, stages_left
from engine.trench.pools import Modifier, present
from engine.trench.profiles import profile_of
from engine.trench.rolls import Roll, make_roll
from engine.trench.state import rules_of, update_acting
from engine.trench.traits import traits_of
from engine.trench.turn.sides import end_activation, is_active

Daring = Annotated[int, Meta(ge=0, le=2)]
Index = Annotated[int, Meta(ge=0)]


class Action(Overrulable, frozen=True):
    """Something that one model does."""

    model: int

    def run(self, table: Table) -> None:
        model = model_in_play(table, self.model)
        # Whose go it is comes before any other objection, and before any question.
        if not self.overruled:
            insist(table, why_not_activate(table.state, model), overruled=False)
        self.act(table, model)
        if is_finished(table.state):
            end_activation(table, msg("trench.activation.nothing_left"))

    def act(self, table: Table, model: Figure) -> None:
        raise NotImplementedError

    def begins(self, table: Table, model: Figure, *, to_move: bool = False) -> bool:
        """False if activating took the model out of the action, or anyone from where they stood."""
        before = table.mat.figures
        going = activate(table, model, overruled=self.overruled, to_move=to_move)
        return going and table.mat.figures == before

    def insist(self, table: Table, why_not: Message | None) -> None:
        insist(table, why_not, overruled=self.overruled)


class Activate(Action, frozen=True, tag="trench.activate"):
    """For a model that may do nothing at all."""

    fireteam: bool = False
    """Together with its FIRETEAM partner."""

    def act(self, table: Table, model: Figure) -> None:
        if self.fireteam:
            if waiting_partner(table.state, model) is None:
                raise Refused("trench.why.no_such_action")
            self.insist(table, why_not_team_up(table.state, model))
        activate(table, model, overruled=self.overruled, fireteam=self.fireteam)


class Move(Action, frozen=True, tag="trench.move"):
    """A drop: a standard move or a retreat, and a Dash if it lies beyond Movement."""

    to: Point
    waypoints: Path = ()
    daring: Daring = 0
    """1 takes a shorter way by a climb, a jump or dangerous ground; 2 also by a fall."""
    facing: Degrees | None = None
    level: Coordinate | None = None
    """It ends on the first surface at or under this height. None is the model's own height."""
    waypoint_levels: tuple[Coordinate, ...] = ()
    """The same for each waypoint. One without is taken at the height of the one before."""

    def act(self, table: Table, model: Figure) -> None:
        if not stages_left(table.state, model):
            self.insist(table, why_not_move(table.state, model))
        levels = self.waypoint_levels
        waypoints = tuple((*at, *levels[n : n + 1]) for n, at in enumerate(self.waypoints))
        plan = reach_of(table.state, model).plan(self.to, waypoints, self.daring, self.level)
        self.insist(table, plan.why_not)
        if self.begins(table, model, to_move=True):
            if self.facing is not None:
                table.put(model := replace(model, facing=self.facing % 360))
            carry_out(table, model, plan)


class Dash(Action, frozen=True, tag="trench.dash"):
    """The roll alone. After a success, the next drop is the move."""

    def act(self, table: Table, model: Figure) -> None:
        self.insist(table, why_not_move(table.state, model, "dash"))
        if self.begins(table, model, to_move=True):
            roll_dash(table, model)


class Charge(Action, frozen=True, tag="trench.charge"):
    target: int | None = None
    daring: Daring = 0
    then_fight: bool = False
    """Goes on to the Fight if it may. Cancelling that keeps the charge."""

    def act(self, table: Table, model: Figure) -> None:
        state = table.state
        self.insist(table, why_not_charge(state, model))
        if self.target is not None:
            weigh = partial(weigh_charge, state, model, daring=self.daring)
            target = named_target(table, model, self.target, weigh, overruled=self.overruled)
        else:
            _need(why_no_charge(state, model), overruled=self.overruled)
            candidates = nearest_first(model, charge_candidates(state, model, self.daring))
            title = msg("trench.charge.aim", name=name_of(model))
            target = _found(
                pick_target(table, title, best_first(candidates), overruled=self.overruled)
            )
        charges = charges_of(state, model)
        approach = find_approach(charges, [target], self.daring)
        if approach is None:
            raise Refused("trench.charge.no_way", target=name_of(target))
        if charges.approach([target], self.daring) is None and not self.overruled:
            self.insist(table, charges.why_not(target, approach))
        if self.begins(table, model, to_move=True):
            charge(table, charges, approach)
            if self.then_fight and is_active(table, model.id):
                _fight_after_charging(table, table.figure(model.id))


def _fight_after_charging(table: Table, model: Figure) -> None:
    if why_not_fight(table.state, model) or why_no_fight(table.state, model):
        return
    table.checkpoint()
    target = _pick_foe(table, model, overruled=False)
    fight(table, model, target, only_that_target=False, may_wait=True)


class RetreatInPlace(Action, frozen=True, tag="trench.retreat_in_place"):
    """Declared by a model that cannot move. It is attacked as if it had retreated."""

    def act(self, table: Table, model: Figure) -> None:
        self.insist(table, why_not_retreat(table.state, model))
        if self.begins(table, model, to_move=True):
            begin_action(table, model, "move")
            table.say("trench.retreat.in_place", name=name_of(model))
            parting_blows(table, model, engaged_with(table.mat, model))


class Shoot(Action, frozen=True, tag="trench.shoot"):
    weapon: Index = 0
    """Its place in the profile's weapons."""
    target: int | None = None

    def act(self, table: Table, model: Figure) -> None:
        weapons = traits_of(table.state, model).weapons
        if self.weapon >= len(weapons) or not weapons[self.weapon].shoots:
            raise Refused("trench.why.no_such_action")
        weapon = weapons[self.weapon]
        self.insist(table, why_not_shoot(table.state, model, weapon))
        if self.target is not None:
            weigh = partial(shot_candidate, table.state, model, weapon)
            target = named_target(table, model, self.target, weigh, overruled=self.overruled)
        else:
            _need(why_no_shot(table.state, model, weapon), overruled=self.overruled)
            target = _found(aim(table, model, weapon, (), overruled=self.overruled))
        if self.begins(table, model):
            shoot(table, model, weapon, target)


class Fight(Action, frozen=True, tag="trench.fight"):
    target: int | None = None

    def act(self, table: Table, model: Figure) -> None:
        self.insist(table, why_not_fight(table.state, model))
        if self.target is not None:
            weigh = partial(melee_candidate, table.state, model)
            target = named_target(table, model, self.target, weigh, overruled=self.overruled)
        else:
            nobody = why_no_fight(table.state, model)
            _need(nobody, overruled=self.overruled)
            target = _pick_foe(table, model, overruled=nobody is not None)
        if self.begins(table, model):
            fight(table, model, target, only_that_target=self.target is not None)


class TakeAction(Action, frozen=True, tag="trench.take_action"):
    action: Index = 0
    """Its place in the profile's extra actions."""

    def act(self, table: Table, model: Figure) -> None:
        actions = profile_of(model).actions
        if self.action >= len(actions):
            raise Refused("trench.why.no_such_action")
        action = actions[self.action]
        self.insist(table, why_not_extra(table.state, model, self.action))
        if not self.begins(table, model):
            return
        title = msg("trench.extra.title", name=name_of(model), action=action.name)
        success = True
        if action.dice is None:
            table.log(title)
        else:
            modifiers = present(Modifier("action", verbatim(action.name), action.dice))
            roll = Roll(key="trench.extra", title=title, modifiers=modifiers, risky=action.risky)
            success = make_roll(table, model, roll).success
        key = extra_key(self.action, again=action.repeatable and success)
        begin_action(
            table, model, key, *([replaced_key(action.replaces)] if action.replaces else [])
        )


class UseAbility(Action, frozen=True, tag="trench.use_ability"):
    """An action that an ability or the scenario gives the model."""

    sentence: str
    """As `AbilityAction.key`."""
    thing: int | None = None
    """What it is taken at, such as a marker."""

    def act(self, table: Table, model: Figure) -> None:
        offered = ability_actions(table.state, model)
        found = next((a for a in offered if (a.key, a.thing) == (self.sentence, self.thing)), None)
        if found is None:
            raise Refused("trench.why.no_such_action")
        self.insist(table, found.why_not)
        if self.begins(table, model):
            replaced = [replaced_key(found.replaces)] if found.replaces else []
            begin_action(table, model, found.key, *replaced)
            take(table, found)


class StandUp(Action, frozen=True, tag="trench.stand_up"):
    """For a model that is Down in the middle of its activation, where the edition allows it."""

    def act(self, table: Table, model: Figure) -> None:
        rules = rules_of(table)
        if not rules.status(model.id).down:
            raise Refused("trench.why.no_such_action")
        if rules.acting_of(model.id) is None:
            self.begins(table, model, to_move=True)
            return
        self.insist(table, why_not_stand(table.state, model))
        title = msg("trench.stand.roll", name=name_of(model))
        if make_roll(table, model, Roll(key="trench.stand_up", title=title, risky=True)).success:
            stand_up(table, model)
        else:
            update_acting(table, model.id, stayed_down=True)


class EndActivation(Struct, Command, frozen=True, tag="trench.end_activation"):
    def run(self, table: Table) -> None:
        if not rules_of(table).acting:
            raise Refused("trench.why.nobody_active")
        end_activation(table)


def _need(why_no_target: Message | None, *, overruled: bool) -> None:
    """When overruled, it is the chosen target's own objection that the log shows."""
    if why_no_target is not None and not overruled:
        raise Objection(why_no_target)


def _pick_foe(table: Table, model: Figure, *, overruled: bool) -> Figure:
    """Of several, the one that it charged is proposed."""
    title = msg("trench.fight.aim", name=name_of(model))
    charged = acting_now(table.state, model).charged_at
    targets = best_first(melee_candidates(table.state, model), charged)
    return _found(pick_target(table, title, targets, overruled=overruled))


def _found(target: Figure | None) -> Figure:
    if target is None:
        raise Refused("trench.why.no_enemy")
    return target
