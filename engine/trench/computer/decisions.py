"""The best player's answers to questions that are no roll: targets, weapons, spots and rules."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from engine.mat import Figure, Point, bearing, towards
from engine.play import Answer, Message, Pick, Question, Refused, State
from engine.play.sentences.clauses import Event, Occasion
from engine.play.targets import Footprint
from engine.trench.clauses.gates import PickModels, with_other
from engine.trench.computer.board import INCHES
from engine.trench.computer.effects import worth_of
from engine.trench.computer.roster import Roster
from engine.trench.computer.says import as_proposed
from engine.trench.computer.targets import worth_of_shot
from engine.trench.measure import engaged_with, gap, gap_to_point
from engine.trench.state import rules_of
from engine.trench.traits import traits_of

_SHOTS = ("trench.shoot.aim_again", "trench.shoot.aim_second", "trench.shoot.aim")
_FAR_APART = 18.0
_A_DIVE = 0.9
"""Beside a run that is as likely to arrive: a die more to hit, against a fall if it fails."""


def active_model(state: State) -> Figure | None:
    return next((state.mat.figure(each.model) for each in rules_of(state).acting), None)


def initiative(state: State, question: Question) -> Answer:
    """Its own side, which is the first option. But while the warbands are far apart in the first
    turn, the last word is worth more than the first blow."""
    mat = state.mat
    gaps = (gap(each, enemy) for each in mat.figures_in_play() for enemy in mat.enemies_of(each))
    waits = state.round == 1 and min(gaps, default=math.inf) > _FAR_APART
    return Answer(option=question.options[-waits].key)


def run_or_dive(question: Question) -> Answer:
    worths = {
        each.key: chance * (_A_DIVE if each.key == "dive" else 1)
        for each in question.options
        if isinstance(chance := each.label.values.get("chance"), int | float)
    }
    return Answer(option=max(worths, key=worths.__getitem__))


def target(roster: Roster, question: Question, side: int) -> Answer:
    state, title = roster.state, question.title
    listed = [state.mat.figure(int(each.key)) for each in question.options if each.listed]
    listed = [each for each in listed if each.on_mat]
    model = question.decider or active_model(state)
    if not listed or model is None:
        return as_proposed(question)
    worth = _worth_as_a_target(roster, model, title, side)
    best = max(listed, key=worth)
    if worth(best) <= 0 and any(each.key == "stop" for each in question.options):
        return Answer(option="stop")
    return Answer(option=str(best.id))


def _worth_as_a_target(
    roster: Roster, model: Figure, title: Message, side: int
) -> Callable[[Figure], float]:
    acting = roster.rules.acting_of(model.id)
    guns = [
        n
        for n, gun in enumerate(roster.duel(model).guns)
        if acting and gun.weapon == acting.shot_with
    ]
    picks = [
        (occasion, occasion.sentence.effects[number + 1 :])
        for occasion in _sentences_called(roster.state, title, model)
        for number, effect in enumerate(occasion.sentence.effects)
        if isinstance(effect, PickModels)
    ]

    def worth(other: Figure) -> float:
        if title.key in _SHOTS and guns:
            case = INCHES + min(INCHES - 1, math.ceil(gap(model, other)))
            return worth_of_shot(roster, model, guns[0], other, case, roster.worth(other))
        if picks:
            occasion, rest = picks[0]
            return worth_of(with_other(occasion, other), side, rest) * roster.worth(other)
        if title.key == "trench.rule.whose_blood":
            return float(other.side == side)
        harm = roster.chances(model, other).fight * roster.worth(other)
        return -harm if other.side == side else harm

    return worth


def _sentences_called(state: State, title: Message, model: Figure) -> Iterator[Occasion]:
    """Those of the rule that a question names: the model's own, or the scenario's."""
    named = title.values.get("rule")
    name = named.values.get("text") if isinstance(named, Message) else named
    for owner, rule in state.rules.named_rules(state.mat):
        if rule.name == name and (owner is None or owner.id == model.id):
            for number in range(len(rule.sentences)):
                yield Occasion(state, Event("", model), rule, number, owner)


def optional_rule(state: State, question: Question, side: int) -> Answer:
    """It is used unless it plainly does more harm than good."""
    called = _sentences_called(state, question.title, question.by) if question.by else ()
    worths = [worth_of(each, side) for each in called if each.sentence.optional]
    return Answer(option="skip" if worths and max(worths) < -0.25 else "use")


def weapons(roster: Roster, question: Question) -> Answer:
    """The order of its hands in a fight, or the one weapon of a free attack."""
    state, model = roster.state, question.decider
    foe = next(iter(engaged_with(state.mat, model)), None) if model else None
    if model is None or foe is None:
        return Answer()
    held, duel = traits_of(state, model).melee_weapons, roster.duel(model, foe)
    plight, has_acted = roster.plight(foe.id), foe.id in roster.rules.activated
    ranked = sorted(range(len(held)), key=lambda n: -duel.strike(held[n], plight, has_acted))
    if question.fields:
        hands = zip(question.fields, ranked, strict=False)
        return Answer(values={each.key: str(number) for each, number in hands})
    names = [each.label.values.get("text") for each in question.options]
    best = next((held[n].name for n in ranked if held[n].name in names), names[0])
    return Answer(option=question.options[names.index(best)].key)


def first_spot(question: Question, spots: Iterable[tuple[Point, float | None]]) -> Answer:
    """The first that the rules allow."""
    for point, level in spots if question.spot else ():
        with suppress(Refused):
            return question.checked(Answer(point=point, level=level))
    return as_proposed(question)


def dodge(state: State, question: Question) -> Answer:
    """As straight away from the charger as there is room."""
    model, charger, inches = question.decider, active_model(state), question.marks[0].radius
    if model is None or charger is None:
        return as_proposed(question)
    away = bearing(charger.at, model.at)
    spots = (towards(model.at, away + turn, inches - 0.01) for turn in (0, 35, -35, 70, -70))
    return first_spot(question, ((spot, model.z) for spot in spots))


def scatter(roster: Roster, question: Question, side: int) -> Answer:
    """On to the shooter's own models, and off ours."""
    aim, inches = question.marks[0].at, question.marks[0].radius
    blast = question.detail.radius if isinstance(question.detail, Footprint) else 0.0

    def harm(point: Point) -> float:
        models = roster.state.mat.figures_in_play()
        caught = (each for each in models if gap_to_point(each, point, each.z) <= blast)
        return sum(roster.worth(each) * (1 if each.side == side else -1) for each in caught)

    spots = sorted((towards(aim, degrees, inches) for degrees in range(0, 360, 20)), key=harm)
    return first_spot(question, ((spot, None) for spot in spots))


def secret(question: Question, whim: Callable[[], float]) -> Answer:
    """At random, so that the other side cannot guess it."""
    picks = [each for each in question.fields if isinstance(each, Pick)]
    keys = sorted((each.key for each in picks[0].options), key=lambda _: whim())
    return Answer(values={each.key: key for each, key in zip(picks, keys, strict=False)})
