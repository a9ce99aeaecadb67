"""Who goes first, and the order of the effects that alternate from that side."""

from collections.abc import Sequence
from itertools import zip_longest

from engine.play import Message, Option, Question, State, Table, Throw, msg, name_of, verbatim
from engine.trench.profiles import Effect, Moment, profile_of
from engine.trench.scenario import ScenarioEffect
from engine.trench.state import rules_of, update
from engine.trench.turn.sides import fighting_sides, in_play, in_turn_order, side_name, taking_part


def roll_off(table: Table, sides: Sequence[int], purpose: Message) -> int:
    """A D6 each, again on a tie. The highest wins; one side alone rolls nothing."""
    while len(sides) > 1:
        names = tuple(side_name(table.state, side) for side in sides)
        title = msg("trench.roll_off.title", purpose=purpose)
        throw = Throw(len(sides), 6, msg("trench.roll_off.order", sides=names))
        faces = table.roll("trench.roll_off", title, throw)
        rolls = zip(names, faces, strict=True)
        shown = tuple(msg("trench.roll_off.face", side=name, face=face) for name, face in rolls)
        table.say("trench.roll_off.result", title=title, faces=shown)
        sides = [side for side, face in zip(sides, faces, strict=True) if face == max(faces)]
    return sides[0]


def strength(state: State, side: int) -> int:
    """Before deployment, the models that will begin on the table."""
    rules = rules_of(state)
    if rules.phase != "battle":
        return sum(not profile_of(model).arrives_late for model in taking_part(state, side))
    counts_down = rules.book.initiative_counts_down
    return sum(counts_down or not rules.status(model.id).down for model in in_play(state, side))


def may_choose(state: State) -> list[int]:
    """The sides with the fewest models. More than one means a roll-off."""
    strengths = {side: strength(state, side) for side in fighting_sides(state)}
    return [side for side, models in strengths.items() if models == min(strengths.values())]


def find_first_player(table: Table) -> None:
    state, sides = table.state, fighting_sides(table.state)
    first = chooser = sides[0] if sides else None
    if len(sides) > 1:
        chooser = roll_off(table, may_choose(state), msg("trench.initiative.purpose"))
        counts = tuple(
            msg("trench.roll_off.face", side=side_name(state, side), face=strength(state, side))
            for side in sides
        )
        order = [side for side in in_turn_order(state, chooser) if side in sides]
        question = Question(
            key="trench.initiative",
            title=msg("trench.initiative.title", side=side_name(state, chooser)),
            notes=(msg("trench.initiative.counts", counts=counts),),
            options=tuple(Option(str(side), side_name(state, side)) for side in order),
        )
        first = int(table.ask(question).option or chooser)
        chosen = {"chooser": side_name(state, chooser), "side": side_name(state, first)}
        table.say("trench.initiative.chosen", counts=counts, **chosen)
    update(table, initiative=chooser, first=first, last=None)


def effects_due(state: State, when: Moment) -> list[Message]:
    """The scenario's own, then each side's in turn, one at a time, from the first player."""
    rules = rules_of(state)
    listed = [effect for effect in rules.scenario.effects if _is_due(effect, when)]
    queues = []
    for side in in_turn_order(state, rules.first):
        models = taking_part(state, side) if when == "before_battle" else in_play(state, side)
        owned = [(side_name(state, side), effect.text) for effect in listed if effect.side == side]
        owned += [
            (name_of(model), effect.text)
            for model in models
            for effect in profile_of(model).effects
            if _is_due(effect, when)
        ]
        queues.append([msg("trench.effect.owned", owner=who, text=text) for who, text in owned])
    alternating = [effect for rank in zip_longest(*queues) for effect in rank if effect]
    return [verbatim(effect.text) for effect in listed if effect.side is None] + alternating


def _is_due(effect: Effect | ScenarioEffect, when: Moment) -> bool:
    """One that has been added and not yet written has nothing to remind anyone of."""
    return effect.when == when and bool(effect.text.strip())


def remind(table: Table, title: Message, effects: Sequence[Message]) -> None:
    if effects:
        notes = tuple(
            msg("trench.effect.numbered", number=number, effect=effect)
            for number, effect in enumerate(effects, start=1)
        )
        rules = rules_of(table)
        if (
            len(effects) > 1
            and rules.book.initiative_orders_events
            and rules.initiative is not None
        ):
            notes += (msg("trench.effect.order", side=side_name(table.state, rules.initiative)),)
        done = (Option("done", msg("trench.effect.done")),)
        table.ask(Question(key="trench.effects", title=title, notes=notes, options=done))
        for effect in effects:
            table.say("trench.effect.logged", title=title, effect=effect)
