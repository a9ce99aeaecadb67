"""The next step of one model's activation. Each is weighed with the best that could follow it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from engine.mat import Figure
from engine.mat.geometry.arrays import Floats, Indices
from engine.play import Message, msg, name_of, verbatim
from engine.play.contest import Choice
from engine.trench.actions.ability_actions import ability_actions
from engine.trench.actions.commands import Charge, Dash, Fight, Move, Shoot, UseAbility
from engine.trench.actions.legality import (
    MAX_CHARGE,
    acting_now,
    dash_inches,
    movement,
    why_not_charge,
    why_not_fight,
    why_not_move,
    why_not_shoot,
)
from engine.trench.computer.board import INCHES, Journeys
from engine.trench.computer.effects import worth_of
from engine.trench.computer.goals import worth_of_attack
from engine.trench.computer.outlook import Foe, Outlook
from engine.trench.computer.reasons import why_move
from engine.trench.computer.targets import worth_of_shot
from engine.trench.computer.traps import cost_of_traps
from engine.trench.dice import SUCCESS, chance_of
from engine.trench.measure import MELEE_RANGE, engaged_with, gap
from engine.trench.movement.charge_die import chance_to_reach
from engine.trench.scoring.attacking import AttackMarker
from engine.trench.scoring.marker_attacks import marker_attacks
from engine.trench.scoring.markers import title_of
from engine.trench.traits import keywords_now

_WORTH_DOING, _A_FALL = 0.02, 0.06
_A_BEND = 0.02
"""Of two places that are about as good, it takes the one that is simpler to measure to."""
_TRIES = 3
"""Places to move to, in case other models are in the way of the best."""
_A_GLIMPSE = 1e-3
"""For a shot at someone who seems to be hidden: the referee may see a shoulder."""
_PINNING = 0.4
"""The share of an enemy's shooting that is saved by holding it in melee."""
_TYING_DOWN = 0.15
"""For that enemy's having to stay or be struck as it leaves, and its friends' spoilt shots."""
_SCREENED = 0.3
"""The share of the danger of a place that a melee there keeps off."""
_PLAIN_ROLL = chance_of(SUCCESS, 0)


@dataclass(frozen=True)
class Step:
    worth: float
    choices: Callable[[], Iterator[Choice]]
    """Worded only if it comes to that."""


def _only(choice: Choice) -> Callable[[], Iterator[Choice]]:
    return lambda: iter((choice,))


class Activation:
    def __init__(self, outlook: Outlook, model: Figure) -> None:
        self._outlook, self._model, self._board = outlook, model, outlook.board
        self._state = state = outlook.roster.state
        self._acting, self._post = acting_now(state, model), outlook.board.post_of(model)
        self._engaged = [each.id for each in engaged_with(state.mat, model)]
        guns = enumerate(outlook.roster.duel(model).guns)
        self._guns = {n: gun for n, gun in guns if not why_not_shoot(state, model, gun.weapon)}
        begun = self._acting.open_move
        self._dashing = bool(begun and begun.action == "dash" and begun.origin == model.at)
        """It has passed the roll, and has the move still to make."""
        held = bool(self._engaged) and self._acting.charged
        self._may_move = not held and not why_not_move(state, model)
        self._may_dash = not self._engaged and not why_not_move(state, model, "dash")
        self._may_charge = self._may_move and not why_not_charge(state, model)
        self._sure = (
            begun.inches if begun and self._dashing else self._may_move * movement(state, model)
        )
        self._dash = self._may_dash * dash_inches(state, model)

    def choices(self) -> Iterator[Choice]:
        """Only those that are better than to stop."""
        charges, walks = list(self._charges()), list(self._walks())
        steps = [*self._fights(), *self._shots(charges), *charges, *walks]
        steps += self._deeds(max([self._stay, *(each.worth for each in steps)]))
        for step in sorted(steps, key=lambda each: -each.worth):
            if step.worth > self._stay:
                yield from step.choices()

    @cached_property
    def _stay(self) -> float:
        return self._outlook.staying(self._model, self._post)

    @cached_property
    def _reach(self) -> Journeys:
        flies = "FLYING" in keywords_now(self._state, self._model)
        airborne = flies and self._outlook.roster.rules.book.flyers_go_through_the_air
        return self._board.reach(self._model, airborne=airborne)

    @cached_property
    def _near(self) -> Indices:
        """The posts that it could end on."""
        within = (self._reach.inches <= self._sure + self._dash + 1e-3) & self._outlook.free
        if (begun := self._acting.open_move) and self._may_move and not self._dashing:
            # Anything nearer would only adjust its Dash, which it could go on doing for ever.
            within &= self._board.apart(begun.origin) > begun.inches + 0.1
        return np.flatnonzero(within)

    @cached_property
    def _passes(self) -> Floats:
        """The chance of the rolls on the way to each of those."""
        rolls = self._reach.rolls[self._near]
        climb = self._outlook.chance_to("climb") if rolls.any() else 1.0
        return np.asarray(climb**rolls)

    @cached_property
    def _dash_chance(self) -> float:
        return self._outlook.chance_to("dash") if self._dash else 0.0

    def _gains(self, *, shooting: bool, charging: bool = False) -> Floats:
        """Over staying, for each post that is near, with the attack that it could make from it."""
        guns = [n for n, gun in self._guns.items() if shooting and not gun.heavy]
        if not (guns or charging):
            return self._for_the_place
        near, attack = self._near, np.zeros(len(self._near))
        for foe in self._outlook.foes:
            cases = foe.view.attacked[near]
            for number in guns if not foe.engaged else ():
                np.maximum(attack, foe.ours.shots[number].take(cases) * foe.worth, out=attack)
            if charging:
                np.maximum(attack, foe.ours.charge.take(cases) * foe.worth, out=attack)
        return np.asarray(self._for_the_place + attack * self._passes)

    @cached_property
    def _for_the_place(self) -> Floats:
        gain = self._outlook.places[self._near] - (self._stay + _WORTH_DOING + self._parting)
        gain -= _A_BEND * ~self._reach.straight[self._near]
        if traps := self._outlook.traps:
            gain -= cost_of_traps(traps, self._model, self._board, self._near)
        return np.asarray(gain * self._passes - _A_FALL * (1 - self._passes))

    @cached_property
    def _parting(self) -> float:
        """What a retreat costs."""
        foes = (foe for foe in self._outlook.foes if foe.model.id in self._engaged)
        return sum(foe.theirs.fight for foe in foes) * self._outlook.roster.worth(self._model)

    def _with_a_dash(self, gains: Floats) -> Floats:
        """For the posts of its sure move, each with the Dash that could follow. Others get 0.

        It may attack and then Dash for the best place, or stake the attack on a Dash first.
        """
        sure, places = self._reach.inches[self._near] <= self._sure + 1e-3, self._for_the_place
        if self._dash:
            best = gains + self._dash_to(places)
            gains = best if gains is places else np.maximum(best, places + self._dash_to(gains))
        return np.asarray(gains * sure)

    def _dash_to(self, gains: Floats) -> Floats:
        """What one to the best of those adds to the worth of each post as a place."""
        far, places = int(gains.argmax()), self._for_the_place
        onward = self._board.apart(self._board.centres[self._near[far]])[self._near] <= self._dash
        return np.asarray(onward * self._passes * self._dash_chance * (gains[far] - places))

    @cached_property
    def _afterwards(self) -> float:
        """What moving would still gain once it has attacked."""
        if not (self._sure or self._dash) or not len(self._near):
            return 0.0
        gains = self._gains(shooting=False)
        best = self._with_a_dash(gains).max() if self._sure else self._dash_chance * gains.max()
        return max(0.0, float(best))

    def _walks(self) -> Iterator[Step]:
        if not (self._sure or self._dash) or not len(self._near):
            return
        charging = self._dashing and self._may_charge
        gains = self._gains(shooting=True, charging=charging)
        if self._sure:
            gains = self._with_a_dash(gains)
            yield Step(self._stay + float(gains.max()), partial(self._moves, gains))
        if self._dash and (not self._sure or self._may_charge):
            if self._sure:
                gains = self._gains(shooting=False, charging=True)
            gains = gains * (self._reach.inches[self._near] <= self._dash + 1e-3)
            best = int(gains.argmax())
            worth = self._stay + self._dash_chance * float(gains[best])
            yield Step(worth, partial(self._roll_to_dash, int(self._near[best])))

    def _roll_to_dash(self, post: int) -> Iterator[Choice]:
        why = self._why_go(post)
        reason = msg("trench.computer.dashes", chance=self._dash_chance, why=why)
        yield Choice(Dash(self._model.id), reason)

    def _moves(self, gains: Floats) -> Iterator[Choice]:
        for number in np.argsort(-gains, kind="stable")[:_TRIES].tolist():
            if gains[number] > 0:
                post = int(self._near[number])
                there, daring = self._board.at(self._model, post), int(self._reach.rolls[post] > 0)
                why = self._why_go(post)
                reason = msg("trench.computer.moves", why=why)
                if daring:
                    chance = float(self._passes[number])
                    reason = msg("trench.computer.dares", chance=chance, why=why)
                regions = (goal.region for goal in self._outlook.goals)
                exact = [each.spot for each in regions if each.spot and each.inside[post]]
                for spot in (*exact[:1], there.at):
                    if math.dist(spot, self._model.at) > 0.01 or there.z != self._model.z:
                        yield Choice(Move(there.id, spot, daring=daring, level=there.z), reason)

    def _why_go(self, post: int) -> Message:
        guns = [number for number, gun in self._guns.items() if not gun.heavy]
        return why_move(self._outlook, self._post, post, guns)

    def _fights(self) -> Iterator[Step]:
        if self._engaged and not why_not_fight(self._state, self._model):
            for foe in self._outlook.foes:
                if foe.model.id in self._engaged:
                    worth = self._stay + self._afterwards + foe.ours.fight * foe.worth + _A_GLIMPSE
                    reason = msg("trench.computer.fights", name=name_of(foe.model))
                    yield Step(worth, _only(Choice(Fight(self._model.id, foe.model.id), reason)))

    def _shots(self, charges: list[Step]) -> Iterator[Step]:
        model, roster = self._model, self._outlook.roster
        for number, gun in self._guns.items():
            then = 0.0 if gun.heavy else self._afterwards
            if gun.assault:
                then = max([then, *(each.worth - self._stay for each in charges)])
            for foe in self._outlook.foes:
                if (inches := gap(model, foe.model)) > gun.range:
                    continue
                way = int(foe.view.attacked[self._post]) // INCHES
                case = max(1, way) * INCHES + min(INCHES - 1, math.ceil(inches))
                worth = worth_of_shot(roster, model, number, foe.model, case, foe.worth)
                if worth > 0:
                    worth = worth + then * (1 - gun.ends_activation) if way else _A_GLIMPSE * worth
                    yield Step(self._stay + worth, partial(self._shoot, number, foe))

    def _shoot(self, number: int, foe: Foe) -> Iterator[Choice]:
        gun = self._guns[number]
        values = {"name": name_of(foe.model), "weapon": verbatim(gun.weapon.name)}
        reason = msg("trench.computer.shoots", **values)
        yield Choice(Shoot(self._model.id, gun.number, foe.model.id), reason)

    def _charges(self) -> Iterator[Step]:
        state, model, outlook = self._state, self._model, self._outlook
        for foe in outlook.foes if self._may_charge else ():
            apart, beside = gap(model, foe.model), foe.view.beside
            if (
                apart > MAX_CHARGE
                or not len(beside)
                or not foe.ours.charge[foe.view.attacked[self._post]]
            ):
                continue
            inches, rolls = self._reach.inches[beside], self._reach.rolls[beside]
            post = int(beside[nearest := int(inches.argmin())])
            # The post is inside the inch that the charge has only to come to.
            needed = float(inches[nearest] - MELEE_RANGE + foe.view.gaps[post])
            chance = chance_to_reach(state, model, max(needed, apart - MELEE_RANGE))
            chance *= _PLAIN_ROLL ** (
                int(rolls[nearest]) + (foe.view.attacked[self._post] < INCHES)
            )
            saved = max(0.0, float(foe.theirs.menace.max()) - foe.theirs.fight)
            won = foe.ours.fight * foe.worth + (_PINNING * saved + _TYING_DOWN) * (not foe.engaged)
            there = float(outlook.places[post]) + _SCREENED * float(outlook.danger[post])
            short = min(self._stay, float(outlook.places[post]))
            if chance:
                reason = msg("trench.computer.charges", name=name_of(foe.model))
                command = Charge(model.id, foe.model.id, daring=int(rolls[nearest] > 0))
                worth = chance * (won + there) + (1 - chance) * short
                worth -= cost_of_traps(outlook.traps, model, self._board, beside[[nearest]])[0]
                yield Step(worth, _only(Choice(command, reason)))

    def _deeds(self, rest: float) -> Iterator[Step]:
        """The actions of abilities and of the scenario. `rest` is the best without them."""
        state, model = self._state, self._model
        for action in ability_actions(state, model):
            # One that can be repeated with no risk would be taken for ever.
            if action.why_not or (action.key in self._acting.used and not action.risky):
                continue
            if (worth := worth_of(action.occasion, model.side)) > 0:
                kept = (_PLAIN_ROLL if action.risky else 1) * (0.3 if action.replaces else 1)
                reason = msg("trench.computer.uses", rule=action.label)
                choice = Choice(UseAbility(model.id, action.key, action.thing), reason)
                yield Step(self._stay + worth + kept * (rest - self._stay), _only(choice))
        for attack in marker_attacks(state, model):
            if (worth := worth_of_attack(state, model, attack)) > 0:
                reason = msg("trench.computer.attacks", marker=title_of(state.mat, attack.marker))
                choice = Choice(AttackMarker(model.id, attack.marker.id), reason)
                yield Step(self._stay + worth + self._afterwards, _only(choice))
