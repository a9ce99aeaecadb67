"""Models that join the battle as reinforcements, and models that leave it."""

import math
from functools import partial

import shapely
from msgspec import Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Mat, Point
from engine.mat.model.objectives import Reach
from engine.play import Mark, Message, Option, Question, Refused, Spot, State, Table, msg, name_of
from engine.play.overrule import Objection, insist
from engine.play.sentences.clauses import Event, Occasion, When
from engine.play.sentences.firing import fire
from engine.trench.measure import gap, tenths, within
from engine.trench.profiles import profile_of
from engine.trench.routes.standing import moved, no_room
from engine.trench.scoring.clauses.at_markers import Amount, amount_of
from engine.trench.scoring.clauses.blanks import (
    ScenarioAct,
    Whose,
    lacks_roles,
    sides_meant,
)
from engine.trench.scoring.clauses.moments import LEAVES, Leaves
from engine.trench.scoring.clauses.places import touches_an_edge
from engine.trench.scoring.handling import remove
from engine.trench.scoring.markers import marker_of
from engine.trench.scoring.scoreboard import ledger_of, side_name
from engine.trench.state import rules_of, update, update_status
from engine.trench.turn.deployment import (
    Arriving,
    around,
    is_inside_zone,
    near_an_edge,
    set_down,
    set_on_table,
    zone_of,
)
from engine.trench.turn.initiative import roll_off
from engine.trench.turn.sides import in_reserve

_HAIR, _NEAR_THE_EDGE = 0.01, 2.0
_STEP = 0.5
"""Inches between the places that are tried for a proposal."""


def waiting(state: State, side: int) -> list[Figure]:
    """But for those whose own turn of arrival is still to come."""
    return [m for m in in_reserve(state) if m.side == side and profile_of(m).arrives <= state.round]


class Reinforce(Struct, ScenarioAct, frozen=True, tag="trench.do.reinforce"):
    """The sides take turns from the winner of a roll-off, and share one roll for how many."""

    side: Whose = "its"
    amount: Amount = "2"
    at_the_edge: bool = True
    apart: Reach = 6.0

    def names_nothing(self, state: State) -> bool:
        return lacks_roles(state, self.side)

    def apply(self, table: Table, occasion: Occasion) -> None:
        sides = [each for each in sides_meant(occasion, self.side) if waiting(table.state, each)]
        if not sides or rules_of(table).phase != "battle":
            return
        first = sides.index(roll_off(table, sides, msg("trench.reinforce.purpose")))
        order = sides[first:] + sides[:first]
        for side in order * amount_of(table, self.amount, occasion):
            if waiting(table.state, side) and rules_of(table).phase == "battle":
                self._bring_on(table, waiting(table.state, side)[0])

    def why_not_there(self, state: State, model: Figure) -> Message | None:
        if not is_inside_zone(state.mat, model):
            return msg("trench.deploy.outside_zone")
        if self.at_the_edge and not touches_an_edge(state.mat, model):
            return msg("trench.reinforce.off_the_edge")
        for enemy in state.mat.enemies_of(model):
            if within(inches := gap(model, enemy), self.apart):
                return msg("trench.reinforce.too_near", name=name_of(enemy), inches=tenths(inches))
        return None

    def _bring_on(self, table: Table, model: Figure) -> None:
        anywhere = False
        while (answer := table.ask(self._where(table.state, model, anywhere))).point is None:
            if answer.option == "skip":
                table.log(msg("trench.reinforce.held_back", name=name_of(model)), "overruled")
                return
            if answer.option == "anywhere":
                anywhere = True
            elif answer.option is not None:
                model = table.figure(int(answer.option))
        there = moved(table.mat, model, answer.point, answer.level)
        insist(table, self.why_not_there(table.state, there), overruled=True)
        set_on_table(table, there)

    def _where(self, state: State, model: Figure, anywhere: bool) -> Question:
        mat = state.mat

        def settle(point: Point, level: float | None) -> tuple[Point, float]:
            there = set_down(mat, model, point, level, snaps=False)
            if self.at_the_edge and not anywhere and not touches_an_edge(mat, there):
                there = set_down(
                    mat, model, _against_the_edge(mat, model, point), level, snaps=False
                )
            if why := no_room(mat, there):
                raise Refused(why.key, **why.values)
            if not anywhere and (why := self.why_not_there(state, there)):
                raise Objection(why)
            return there.at, there.z

        places = (moved(mat, model, spot, 0.0) for spot in self._spots(state, model))
        legal = (each for each in places if self.why_not_there(state, each) is None)
        proposed = next((each for each in legal if no_room(mat, each) is None), None)
        others = (each for each in waiting(state, model.side) if each.id != model.id)
        options = [Option("skip", msg("trench.reinforce.skip"))]
        options += [] if anywhere else [Option("anywhere", msg("trench.deploy.anywhere"))]
        options += [Option(str(each.id), name_of(each), listed=True) for each in others]
        where = "trench.reinforce.at_the_edge" if self.at_the_edge else "trench.reinforce.in_zone"
        return Question(
            key="trench.reinforce",
            title=msg(
                "trench.reinforce.title", side=side_name(state, model.side), name=name_of(model)
            ),
            notes=(msg(where, inches=self.apart),),
            spot=Spot.on_storeys(proposed, settle, msg("trench.deploy.accept")),
            options=tuple(options),
            marks=(Mark(proposed.at, name_of(model), model.radius, "good"),) if proposed else (),
            detail=Arriving(model.radius, model, partial(self._ground, mat, model)),
            by=model,
        )

    def _ground(self, mat: Mat, model: Figure) -> BaseGeometry:
        zone = zone_of(mat, model.side) & mat.rectangle()
        middles: BaseGeometry = zone.buffer(-model.radius)
        if self.at_the_edge:
            middles &= near_an_edge(mat, model, 2 * _HAIR)
        return (middles - around(model, mat.enemies_of(model), self.apart)).buffer(model.radius)

    def _spots(self, state: State, model: Figure) -> list[Point]:
        """Round the inside of its zone, from the nearest to the zone's middle."""
        zone = zone_of(state.mat, model.side) & state.mat.rectangle()
        rim = shapely.segmentize(zone.buffer(-model.radius - _HAIR).boundary, _STEP)
        spots = [(x, y) for x, y in shapely.get_coordinates(rim).tolist()]
        return sorted(spots, key=lambda spot: zone.centroid.distance(shapely.Point(spot)))


def _against_the_edge(mat: Mat, model: Figure, point: Point) -> Point:
    """A click near an edge means the edge."""
    (x, y), inset = point, model.radius + _HAIR
    spots = (inset, y), (mat.width - inset, y), (x, inset), (x, mat.height - inset)
    nearest = min(spots, key=lambda spot: math.dist(spot, point))
    return nearest if math.dist(nearest, point) <= _NEAR_THE_EDGE else point


class Leave(Struct, ScenarioAct, frozen=True, tag="trench.do.leave"):
    """It is no casualty, and what it carries goes with it."""

    def sets_off(self, when: When) -> bool:
        return isinstance(when, Leaves)

    def apply(self, table: Table, occasion: Occasion) -> None:
        model = occasion.event.actor
        if model is None or not model.on_mat or rules_of(table).status(model.id).out:
            return
        table.say("trench.marker.leaves", name=name_of(model))
        fire(table, Event(LEAVES, model))
        for load in ledger_of(table).loads:
            if load.model == model.id:
                remove(table, marker_of(table.mat, load.token))
        update_status(table, model.id, left=True, down=False)
        table.put(replace(table.figure(model.id), on_mat=False))
        acting = rules_of(table).acting
        update(table, acting=tuple(each for each in acting if each.model != model.id))
