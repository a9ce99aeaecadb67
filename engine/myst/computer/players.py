"""The three players. Each plans its figures one at a time, and answers for them."""

from collections.abc import Iterator, Sequence

from engine.mat import Figure, Mat
from engine.mat.derived import derived_many
from engine.mat.geometry.sites import site_of
from engine.myst.computer.aims import combatants, runs_away
from engine.myst.computer.best_plans import BestPlan
from engine.myst.computer.casting import any_aim, targets_of
from engine.myst.computer.plans import PlainPlan
from engine.myst.computer.random_plans import RandomPlan, any_of
from engine.myst.computer.says import being_cast, fields_of, just_paid_for, whose_move
from engine.myst.computer.weighing import (
    best_blow,
    chance_of_priority,
    is_outclassed,
    usable,
    worth,
)
from engine.myst.computer.whose_go import can_plan, lies_in_wait, may_still_shoot, unplanned
from engine.myst.items import Engagement, Shot
from engine.myst.measure import enemies_beside, straight_between
from engine.myst.order.commands import Wait
from engine.myst.order.lost_targets import still_open
from engine.myst.order.plans import after_plan
from engine.myst.sheet import Weapon, sheet_of
from engine.myst.state import myst
from engine.play import Answer, Pick, Question, State
from engine.play.contest import Choice, Draw, Player

_HOPELESS = 0.2
"""With less chance of priority than this, a full defence does more."""


class PlainPlayer(Player):
    """It follows the standing orders, and attacks whoever is nearest."""

    plan = PlainPlan

    def __init__(self, side: int, draw: Draw) -> None:
        self.side, self.draw = side, draw

    def choices(self, state: State) -> Iterator[Choice]:
        rules, mat = myst(state), state.mat
        if rules.ordering is not None:
            for figure in self._front_first(state, unplanned(state))[:1]:
                yield from self._plans(state, figure)
        elif not rules.exploring:
            # A hint in free order, where nothing marks a figure as done.
            free = [
                f for f in mat.fighters() if can_plan(state, f) and not rules.status(f.id).spent
            ]
            for plan in (self.plan(state, each) for each in self._front_first(state, free)):
                yield from (c for c in plan.best_first() if c.command != plan.staying().command)

    def _front_first(self, state: State, figures: Sequence[Figure]) -> list[Figure]:
        """So that the rest fall in behind. A plan that has been begun is finished first."""
        mat, rules = state.mat, myst(state)

        def rank(figure: Figure) -> tuple[bool, tuple[bool, float]]:
            return not rules.status(figure.id).planned, _place_in_line(mat, figure.id)

        return sorted((each for each in figures if each.side == self.side), key=rank)

    def _plans(self, state: State, figure: Figure) -> Iterator[Choice]:
        plan = self.plan(state, figure)
        if not may_still_shoot(state, figure):
            yield from self._first_plans(state, figure)
            yield plan.staying()
            return
        there = site_of(state.mat, after_plan(state.mat, myst(state), figure))
        if not runs_away(state, figure) and (shot := plan.shot_from(there)):
            yield shot
        yield Choice(Wait(figure.id), plan.says("myst.computer.holds_fire"))

    def _first_plans(self, state: State, figure: Figure) -> Iterator[Choice]:
        return self.plan(state, figure).best_first()

    def answer(self, state: State, question: Question) -> Answer:
        if question.key == "myst.tactics":
            values: dict[str, int | str] = {}
            for each in fields_of(state, question):
                values |= self._tactics(state, question, each) if each.side == self.side else {}
            return Answer(values=values)
        figure, offered = whose_move(state, question), [each.key for each in question.options]
        if figure and (spell := being_cast(state)):
            if question.key == "myst.area":
                _, point, level = any_aim(state, figure, spell)
                return Answer(point=point, level=level)
            if question.key == "myst.target":
                targets = (str(each.id) for _, each in targets_of(state, figure, spell))
                return Answer(option=next(targets, None))
        wanted = self._options(state, question.key, figure) if figure else ()
        return Answer(option=next((each for each in wanted if each in offered), None))

    def _options(self, state: State, key: str, figure: Figure) -> Sequence[str]:
        """Best first. With none of them on offer, the question's own proposal is taken."""
        if key == "myst.no_plan":
            return ("drop", "stay")
        if key == "myst.blocked":
            return ("push", "detour", "stop")
        if key == "myst.defended":
            fights = usable(figure, ranged=False) and not runs_away(state, figure)
            return ("priority", "stay") if fights else ("break", "stay")
        if key not in ("myst.changed", "myst.target"):
            return ()
        foes = self._other_targets(state, figure)
        if key == "myst.target":
            return [str(each.id) for each in foes]
        return ("retarget", "drop") if foes else ("drop",)

    def _other_targets(self, state: State, figure: Figure) -> list[Figure]:
        """For an attack that has lost its own. An archer who has been reached does not shoot."""
        attack = just_paid_for(state)
        if not isinstance(attack, Shot | Engagement):
            return []
        if isinstance(attack, Shot) and enemies_beside(state.mat, figure):
            return []
        fair = [each for each in combatants(state) if not lies_in_wait(state, each)]
        return [each for each in still_open(state, figure, attack) if each in fair]

    def _tactics(self, state: State, question: Question, figure: Figure) -> dict[str, int | str]:
        picks = {each.key: each for each in question.fields if isinstance(each, Pick)}
        tactic, aim = picks[f"tactic.{figure.id}"], picks.get(f"aim.{figure.id}")
        foes = [int(each.key) for each in aim.options] if aim else _foes_in(state, question, figure)
        wanted, target = self._tactic(state, figure, [state.mat.figure(key) for key in foes])
        weapon = self._weapon(figure, target)
        if weapon is None or runs_away(state, figure):
            wanted = ["flee"] if runs_away(state, figure) else []
        offered = [each.key for each in tactic.options]
        chosen = next((each for each in (*wanted, "defend") if each in offered), tactic.value)
        values: dict[str, int | str] = {tactic.key: chosen, f"aim.{figure.id}": str(target.id)}
        if weapon:
            values[f"weapon.{figure.id}"] = str(sheet_of(figure).arms(ranged=False).index(weapon))
        return {key: value for key, value in values.items() if key in picks}

    def _tactic(self, state: State, figure: Figure, foes: list[Figure]) -> tuple[list[str], Figure]:
        """Its tactics, best first, and whom it aims at."""
        order = myst(state).standing_orders.get(figure.id)
        return ["flee", "contest"] if order and order.kind == "shoot" else ["contest"], foes[0]

    def _weapon(self, figure: Figure, target: Figure) -> Weapon | None:
        return next(iter(usable(figure, ranged=False)), None)


@derived_many(256)
def _place_in_line(mat: Mat, key: int) -> tuple[bool, float]:
    """The weak choose last, once they know what the others do."""
    figure = mat.figure(key)
    apart = (straight_between(mat, figure, foe) for foe in mat.enemies_of(figure))
    return is_outclassed(mat, figure), min(apart, default=0.0)


def _foes_in(state: State, question: Question, figure: Figure) -> list[int]:
    """For one who has no choice of aim. An engagement that is only beginning is no melee yet."""
    others = [each for each in fields_of(state, question) if each.side != figure.side]
    known = [each.id for each in others if each.id in myst(state).opponents(figure.id)]
    others.sort(key=lambda each: straight_between(state.mat, figure, each))
    return known or [each.id for each in others[:1]] or [figure.id]


class BestPlayer(PlainPlayer):
    """It weighs each attack by its odds, gangs up, and defends fully when it cannot strike."""

    plan = BestPlan

    def _tactic(self, state: State, figure: Figure, foes: list[Figure]) -> tuple[list[str], Figure]:
        melees = myst(state).melees

        def chance_to_strike(foe: Figure) -> float:
            theirs = [each for each in melees if foe.id in each.pair]
            held = [each.other(foe.id) for each in theirs if each.priority == foe.id]
            if any(each.priority == figure.id for each in theirs) or runs_away(state, foe):
                return 1.0
            if figure.id in held:
                # It can press only one of them.
                return 1 - 1 / len(held)
            return 1.0 if held else chance_of_priority(figure, foe)

        def value(foe: Figure) -> float:
            return chance_to_strike(foe) * (0.01 + best_blow(figure, foe)[0]) * worth(foe, figure)

        target = max(foes, key=value)
        return ["contest"] if chance_to_strike(target) >= _HOPELESS else [], target

    def _weapon(self, figure: Figure, target: Figure) -> Weapon | None:
        return best_blow(figure, target)[1]


class RandomPlayer(PlainPlayer):
    """Any walk, any attack or its plain plan, and any tactic."""

    def _first_plans(self, state: State, figure: Figure) -> Iterator[Choice]:
        return RandomPlan(state, figure, self.draw).best_first()

    def _tactic(self, state: State, figure: Figure, foes: list[Figure]) -> tuple[list[str], Figure]:
        tactic = any_of(("contest", "contest", "yield", "defend", "flee"), self.draw)
        return [tactic], any_of(foes, self.draw)
