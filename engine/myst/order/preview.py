"""Who would get there first: shown while a plan is being dragged, before it is given."""

from engine.mat import Figure
from engine.mat.geometry.sites import (
    Site,
)
from engine.myst.items import Shot, Step, price
from engine.myst.measure import adjacent
from engine.myst.order.plans import stance_of, standing
from engine.myst.order.ticks import next_ticks, timeline
from engine.myst.routes.move_options import Outlook, Trip
from engine.myst.state import myst
from engine.play import Message, State, msg, name_of

Moment = tuple[int, int]
"""A tick, and a place in the order."""


class Race:
    def __init__(self, state: State, outlook: Outlook) -> None:
        self._state, self._outlook = state, outlook
        self._starts = {
            key: (tick, place) for place, (key, tick) in enumerate(next_ticks(state).items())
        }
        self._planned: dict[Site, list[tuple[Moment, Figure]]] = {}
        self._possible: dict[Site, list[tuple[Moment, Figure]]] = {}
        self._shots: list[tuple[Moment, Figure]] = []
        if outlook.figure.id in self._starts:
            self._read_plans()
            self._search_for_enemies()

    def _read_plans(self) -> None:
        mat, rules = self._state.mat, myst(self._state)
        for beat in timeline(self._state):
            if beat.lands and beat.figure != self._outlook.figure.id:
                figure, moment = mat.figure(beat.figure), (beat.tick, self._starts[beat.figure][1])
                if isinstance(beat.item, Step):
                    self._planned.setdefault(beat.item.site, []).append((moment, figure))
                elif isinstance(beat.item, Shot) and figure.side != self._outlook.figure.side:
                    plan = rules.status(figure.id).plan
                    stance = stance_of(mat, rules, figure).after(plan[: plan.index(beat.item)])
                    self._shots.append((moment, standing(mat, figure, stance)))

    def _search_for_enemies(self) -> None:
        """Those who may move and have no plan yet could go anywhere in their reach."""
        rules = myst(self._state)
        for enemy in self._state.mat.enemies_of(self._outlook.figure):
            declaration = rules.declaration(enemy.id)
            free = declaration and declaration.moves and not rules.status(enemy.id).plan
            if free and enemy.id in self._starts:
                theirs = Outlook(self._state, enemy)
                for cell, pm in theirs.ends().items():
                    if 0 < pm <= theirs.pm:
                        self._possible.setdefault(cell, []).append((self._after(enemy, pm), enemy))

    def _after(self, figure: Figure, pm: int) -> Moment:
        tick, place = self._starts[figure.id]
        return (tick + pm - 1, place)

    def notes(self, trip: Trip) -> list[Message]:
        outlook = self._outlook
        if outlook.figure.id not in self._starts or trip.refusal or not trip.pm:
            return []
        mine = self._after(
            outlook.figure, price(outlook.kept) + trip.pm - outlook.credit(trip.route)
        )
        notes = [msg("myst.race.lands", tick=mine[0])]
        planned = self._planned.get(trip.cell, [])
        if rivals := planned or self._possible.get(trip.cell, []):
            theirs, rival = min(rivals, key=lambda each: each[0])
            if mine < theirs:
                notes.append(msg("myst.race.ahead_of", name=name_of(rival), tick=theirs[0]))
            elif planned:
                notes.append(msg("myst.race.planned_first", name=name_of(rival), tick=theirs[0]))
            else:
                notes.append(msg("myst.race.could_be_first", name=name_of(rival), tick=theirs[0]))
        there = standing(outlook.mat, outlook.figure, outlook.start.after(trip.route))
        for leaves, archer in self._shots:
            if adjacent(outlook.mat, there, archer):
                key = "myst.race.before_shot" if mine < leaves else "myst.race.after_shot"
                notes.append(msg(key, name=name_of(archer)))
        return notes
