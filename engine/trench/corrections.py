"""The GM's own word on a model, a warband or the scenario. The log marks it."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.play import Command, Message, Refused, Table, msg, name_of
from engine.trench.combat.injuries import put_down, take_out
from engine.trench.editions import EditionName
from engine.trench.events import befall, caused_by
from engine.trench.routes.standing import nearest_room
from engine.trench.scenario import Scenario
from engine.trench.state import Status, Warband, rules_of, update
from engine.trench.turn.end_of_turn import recount
from engine.trench.turn.sides import check_defeat, fighting_sides, side_name


class Configure(Struct, Command, frozen=True, tag="trench.configure"):
    edition: EditionName
    scenario: Scenario

    def run(self, table: Table) -> None:
        changed = self.edition != rules_of(table).edition
        update(table, edition=self.edition, scenario=self.scenario)
        if changed and table.state.playing:
            table.log(msg("trench.gm.edition"), "overruled")


class SetStatus(Struct, Command, frozen=True, tag="trench.set_status"):
    """Markers given by an ability, or an injury that the GM rules differently."""

    model: int
    status: Status

    def run(self, table: Table) -> None:
        model, rules = table.figure(self.model), rules_of(table)
        old, new = rules.status(model.id), self.status
        if new == old:
            return
        table.log(msg("trench.gm.status", name=name_of(model), status=_described(new)), "overruled")
        update(table, models={**rules.models, model.id: new})
        if new.out and not old.out:
            take_out(table, model, caused_by("gm"))
        elif old.out and not new.out:
            _revive(table, model)
        elif new.down and not old.down:
            put_down(table, model)
            befall(table, "puts_down", model, caused_by("gm"))


def _described(status: Status) -> Message:
    if status.out:
        return msg("trench.injury.out")
    stance = msg("trench.injury.down") if status.down else msg("trench.gm.standing")
    said = msg("trench.gm.markers", stance=stance, blood=status.blood, blessings=status.blessings)
    return msg("trench.gm.infected", said=said, n=status.infection) if status.infection else said


def _revive(table: Table, model: Figure) -> None:
    there = nearest_room(table.mat, model, 6, lambda _: True)
    if there is None:
        raise Refused("trench.gm.no_room", name=name_of(model))
    was_beaten = not any(each.side == model.side for each in table.mat.figures_in_play())
    table.put(replace(there, on_mat=True))
    if was_beaten:
        _resume(table)


def _resume(table: Table) -> None:
    """The defeat that ended the battle has been taken back."""
    if rules_of(table).phase == "over" and len(fighting_sides(table.state)) > 1:
        update(table, phase="battle", winner=None)


class SetWarband(Struct, Command, frozen=True, tag="trench.set_warband"):
    side: int
    warband: Warband

    def run(self, table: Table) -> None:
        rules, name = rules_of(table), side_name(table.state, self.side)
        old, new = rules.warband(self.side), self.warband
        update(table, warbands={**rules.warbands, self.side: new})
        if new.points != old.points:
            table.log(msg("trench.gm.points", side=name, points=new.points), "overruled")
            recount(table)
        if new.shaken and not old.shaken:
            table.log(msg("trench.morale.shaken", side=name), "overruled")
        elif (old.shaken and not new.shaken) or (old.fled and not new.fled):
            table.log(msg("trench.morale.steadies", side=name), "overruled")
        if new.fled and not old.fled:
            check_defeat(table, self.side, msg("trench.battle.fled", side=name))
        elif old.fled and not new.fled:
            _resume(table)


class SetActivated(Struct, Command, frozen=True, tag="trench.set_activated"):
    model: int
    activated: bool

    def run(self, table: Table) -> None:
        rules, name = rules_of(table), name_of(table.figure(self.model))
        others = tuple(model for model in rules.activated if model != self.model)
        acting = tuple(each for each in rules.acting if each.model != self.model)
        update(table, activated=(*others, self.model) if self.activated else others, acting=acting)
        if self.activated:
            table.log(msg("trench.gm.activated", name=name), "overruled")
        else:
            table.log(msg("trench.gm.not_activated", name=name), "overruled")
