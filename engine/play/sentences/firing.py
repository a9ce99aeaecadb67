"""Finding the sentences that an event calls on, and carrying out their effects."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from engine.mat import Figure
from engine.play.messages import Message, msg, verbatim
from engine.play.questions import Option
from engine.play.sentences.clauses import (
    Act,
    Event,
    Gate,
    NamedRule,
    Occasion,
    Otherwise,
    Sentence,
    missing_from,
)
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
    for called in [each for one in _called_on(table.state, event) for each in _for_each(one)]:
        occasion, name = _now(table, called), verbatim(called.rule.name)
        acts = [each for each in occasion.sentence.effects if isinstance(each, Act)]
        actor = called.event.actor
        cause = f"{actor and actor.id} {event.thing and event.thing.id} {key_of(called)}"
        if acts and missing_from(table.state, occasion.sentence):
            table.log(msg("rule.names_nothing", rule=name), "warning")
        elif not (acts and _applies(occasion) and can_begin(occasion)):
            continue
        elif _runs_away(table, cause):
            table.log(msg("rule.feeds_itself", rule=name), "warning")
        elif _is_wanted(table, occasion):
            use_up(table, occasion)
            table.firings += 1
            table.firing.append(cause)
            _carry_out(table, occasion, acts)
            table.firing.pop()


def can_begin(occasion: Occasion) -> bool:
    """Whether its first price can be paid and its first choice has anyone to choose."""
    effects = occasion.sentence.effects
    for number, gate in enumerate(effects):
        if not isinstance(gate, Gate):
            break
        if not gate.is_open(occasion):
            rest = [each for each in effects[number + 1 :] if isinstance(each, Act)]
            return bool(_otherwise(rest))
    return True


def _carry_out(table: Table, occasion: Occasion, acts: Sequence[Act]) -> None:
    for number, act in enumerate(acts):
        if isinstance(act, Otherwise):
            return
        if not isinstance(act, Gate):
            act.apply(table, _now(table, occasion))
            continue
        rest = acts[number + 1 :]
        passed = act.through(table, _now(table, occasion))
        for each in passed:
            if table.firings < MAX_FIRINGS:
                table.firings += 1
                _carry_out(table, each, rest)
        if not passed:
            _carry_out(table, occasion, _otherwise(rest))
        return


def _otherwise(acts: Sequence[Act]) -> Sequence[Act]:
    """What follows the `Otherwise` that no gate among these has a claim to."""
    depth = 0
    for number, act in enumerate(acts):
        depth += isinstance(act, Gate) - isinstance(act, Otherwise)
        if depth < 0:
            return acts[number + 1 :]
    return ()


def _now(table: Table, occasion: Occasion) -> Occasion:
    """Earlier effects may have moved its figures."""

    def found(figure: Figure | None) -> Figure | None:
        there = figure and table.mat.find(figure.id)
        return there if isinstance(there, Figure) else figure

    event = occasion.event
    event = replace(event, actor=found(event.actor), other=found(event.other))
    return replace(occasion, state=table.state, event=event, owner=found(occasion.owner))


def _for_each(occasion: Occasion) -> list[Occasion]:
    """At an event with no actor, an ability acts for its owner, or for each that it covers."""
    event, owner = occasion.event, occasion.owner
    if event.actor is not None or owner is None:
        return [occasion]
    figures = occasion.state.mat.figures_in_play() if occasion.sentence.who else [owner]
    return [replace(occasion, event=replace(event, actor=figure)) for figure in figures]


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
        not missing_from(state, sentence)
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
    return not occasion.sentence.optional or is_used(table, occasion, verbatim(occasion.rule.name))


def is_used(table: Table, occasion: Occasion, label: Message) -> bool:
    """Asks whether an optional sentence is used."""
    title = msg("rule.use_it", rule=label)
    options = Option("use", msg("rule.use")), Option("skip", msg("rule.skip"))
    return table.choose("rule.optional", title, *options, by=occasion.owner) == "use"


def key_of(occasion: Occasion) -> str:
    return _key(occasion.owner.id if occasion.owner else 0, occasion.number, occasion.rule)


def keys_of(rule: NamedRule) -> dict[str, Sentence]:
    """Of a scenario's rule."""
    return {_key(0, number, rule): sentence for number, sentence in enumerate(rule.sentences)}


def is_spent(state: State, rule: NamedRule) -> bool:
    """Whether a scenario's rule has done all that it ever will."""
    return bool(rule.sentences) and all(state.used_rules.get(k) == "game" for k in keys_of(rule))


def _key(owner: int, number: int, rule: NamedRule) -> str:
    return f"{owner} {number} {rule.name}"


def _period(occasion: Occasion) -> str:
    state = occasion.state
    return {
        "activation": f"{state.round} {state.rules.activation}",
        "turn": str(state.round),
    }.get(occasion.sentence.once_each, occasion.sentence.once_each)
