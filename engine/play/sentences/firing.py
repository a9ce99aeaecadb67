"""Finding the sentences that an event calls on, and carrying out their effects."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace as changed

from msgspec.structs import replace

from engine.mat import Figure
from engine.play.messages import msg, verbatim
from engine.play.questions import Option
from engine.play.sentences.clauses import Act, Event, NamedRule, Occasion, missing_from
from engine.play.state import State
from engine.play.table import Table

MAX_CHAIN = 20
MAX_FIRINGS = 500
"""In one command. Rules that set one another off are stopped there."""
_TICKED, _UNTICKED = "ticked", "unticked"
Owned = Iterable[tuple[Figure | None, NamedRule]]


def occasions(state: State, event: Event, among: Owned | None = None) -> Iterator[Occasion]:
    """Each sentence that applies now. Prompts, odds and analyses all ask this."""
    return (each for each in _called_on(state, event, among) if _applies(each))


def as_ticked(state: State, ticks: Mapping[str, bool]) -> State:
    """A state to weigh a roll in, with sentences switched on or off by `key_of`. Never kept."""
    marks = {key: _TICKED if on else _UNTICKED for key, on in ticks.items()}
    return replace(state, used_rules={**state.used_rules, **marks}) if marks else state


def is_ticked(occasion: Occasion) -> bool:
    """Whether it counts in a roll. An optional one does not, until the GM ticks it."""
    mark = occasion.state.used_rules.get(key_of(occasion))
    return mark == _TICKED or not (mark == _UNTICKED or occasion.sentence.optional)


def fire(table: Table, event: Event) -> None:
    """Carries out what the event calls for, in the order of `Rules.named_rules`."""
    for called in list(_called_on(table.state, event)):
        occasion, name = changed(called, state=table.state), verbatim(called.rule.name)
        acts = [each for each in occasion.sentence.effects if isinstance(each, Act)]
        cause = (
            f"{event.actor and event.actor.id} {event.thing and event.thing.id} {key_of(called)}"
        )
        if acts and missing_from(table.mat, occasion.sentence):
            table.log(msg("rule.names_nothing", rule=name), "warning")
        elif not (acts and _applies(occasion)):
            continue
        elif _runs_away(table, cause):
            table.log(msg("rule.feeds_itself", rule=name), "warning")
        elif _is_wanted(table, occasion):
            use_up(table, occasion)
            table.firings += 1
            table.firing.append(cause)
            for act in acts:
                act.apply(table, changed(occasion, state=table.state))
            table.firing.pop()


def use_up(table: Table, occasion: Occasion) -> None:
    """Counts against its `once_each`."""
    if occasion.sentence.once_each != "always":
        used = {**table.state.used_rules, key_of(occasion): _period(occasion)}
        table.state = replace(table.state, used_rules=used)


def _runs_away(table: Table, cause: str) -> bool:
    """One blast may set off another, but never itself."""
    return cause in table.firing or len(table.firing) >= MAX_CHAIN or table.firings >= MAX_FIRINGS


def _called_on(state: State, event: Event, among: Owned | None = None) -> Iterator[Occasion]:
    # A model that is being dragged, or only supposed, takes its abilities with it.
    present = {each.id: each for each in (event.other, event.actor) if each}
    for on_mat, rule in state.rules.named_rules(state.mat) if among is None else among:
        owner = on_mat and present.get(on_mat.id, on_mat)
        for number, sentence in enumerate(rule.sentences):
            if sentence.when.matches(occasion := Occasion(state, event, rule, number, owner)):
                yield occasion


def _applies(occasion: Occasion) -> bool:
    state, sentence = occasion.state, occasion.sentence
    return (
        not missing_from(state.mat, sentence)
        and _concerns(occasion)
        and state.used_rules.get(key_of(occasion)) != _period(occasion)
        and all(condition.holds(occasion) for condition in sentence.conditions)
    )


def _concerns(occasion: Occasion) -> bool:
    """An event with no actor, such as the end of a turn, concerns everyone."""
    who, actor, owner = occasion.sentence.who, occasion.event.actor, occasion.owner
    if actor is None:
        return True
    return who.covers(occasion, actor) if who else owner is None or owner.id == actor.id


def _is_wanted(table: Table, occasion: Occasion) -> bool:
    if not occasion.sentence.optional:
        return True
    title = msg("rule.use_it", rule=verbatim(occasion.rule.name))
    options = Option("use", msg("rule.use")), Option("skip", msg("rule.skip"))
    return table.choose("rule.optional", title, *options) == "use"


def key_of(occasion: Occasion) -> str:
    owner = occasion.owner.id if occasion.owner else 0
    return f"{owner} {occasion.number} {occasion.rule.name}"


def _period(occasion: Occasion) -> str:
    state = occasion.state
    return {
        "activation": f"{state.round} {state.rules.activation}",
        "turn": str(state.round),
    }.get(occasion.sentence.once_each, occasion.sentence.once_each)
