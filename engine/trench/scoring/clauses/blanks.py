"""What a scenario's clauses share: the side and the marker that they mean."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from engine.mat import Figure, Piece, Token, Zone
from engine.mat.derived import derived
from engine.play import State
from engine.play.sentences.clauses import Act, Clause, Occasion, Suggested, Use
from engine.trench.events import cause_of
from engine.trench.scoring.markers import Marker, is_called, marker_of, on_any_layer
from engine.trench.scoring.scoreboard import ledger_of
from engine.trench.state import rules_of
from engine.trench.turn.sides import taking_part

MAX_NAME = 80
SCENARIO: tuple[Use, ...] = ("scenario",)
Which = Literal["it", "other"]
"""The event's actor, or its target, its attacker or the model picked."""
Whose = Literal["its", "others", "enemy", "attacker", "defender"]


class ScenarioAct(Act):
    __slots__ = ()

    uses: ClassVar[tuple[Use, ...]] = SCENARIO


class Makes(Clause):
    """It brings markers or secret choices of some name into the battle."""

    __slots__ = ()

    def made(self) -> tuple[Literal["marker", "secret"], str]:
        raise NotImplementedError


def made_by_rules(state: State, kind: Literal["marker", "secret"]) -> Iterator[str]:
    for rule in rules_of(state).scenario.rules:
        effects = (effect for sentence in rule.sentences for effect in sentence.effects)
        made = (effect.made() for effect in effects if isinstance(effect, Makes))
        yield from (name.strip() for what, name in made if what == kind and name.strip())


@derived
def _known(state: State) -> set[str]:
    """Also of markers that are carried, that rules have removed, or that are still to come."""
    ledger = ledger_of(state)
    return {
        *(marker.name for marker in on_any_layer(state.mat)),
        *(load.token.label for load in ledger.loads),
        *ledger.removed.values(),
        *made_by_rules(state, "marker"),
    } - {""}


def marker_names(state: State) -> list[str]:
    """With "Cache" for "Cache 1" and "Cache 2"."""
    known = _known(state)
    return sorted({*known, *(name.rstrip("0123456789 ") for name in known)} - {""})


def is_unknown(state: State, name: str) -> bool:
    return bool(name.strip()) and not any(is_called(each, name) for each in _known(state))


MarkerName = Annotated[str, Meta(max_length=MAX_NAME), Suggested(marker_names)]
"""Empty for any objective."""


def model_meant(occasion: Occasion, which: Which) -> Figure | None:
    return occasion.event.other if which == "other" else occasion.event.actor


def marker_meant(occasion: Occasion) -> Marker | None:
    """The event's, or else the one that its model carries."""
    state, actor, thing = occasion.state, occasion.event.actor, occasion.event.thing
    if thing is None and actor is not None:
        thing = next((e.token for e in ledger_of(state).loads if e.model == actor.id), None)
    return marker_of(state.mat, thing) if isinstance(thing, Token | Zone | Piece) else None


def side_meant(occasion: Occasion) -> int | None:
    """That of the event's model, or the one that is being counted or tested."""
    event = occasion.event
    return event.actor.side if event.actor else cause_of(event).side


def sides_in_battle(state: State) -> list[int]:
    present = {model.side for model in taking_part(state)}
    return [side.id for side in state.mat.sides if side.id in present]


def sides_meant(occasion: Occasion, whose: Whose) -> list[int]:
    """At an event of no side, such as a turn's start, "its" is every side."""
    own, other = side_meant(occasion), occasion.event.other
    attacker, sides = rules_of(occasion.state).scenario.attacker, sides_in_battle(occasion.state)
    return {
        "its": sides if own is None else [own],
        "others": [other.side] if other else [],
        "enemy": [side for side in sides if side != own],
        "attacker": [side for side in sides if side == attacker],
        "defender": [side for side in sides if attacker not in (None, side)],
    }[whose]


def lacks_roles(state: State, whose: str) -> bool:
    return whose in ("attacker", "defender") and rules_of(state).scenario.attacker is None
