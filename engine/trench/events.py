"""What happens in a battle, as abilities and scenario rules see it, and the facts of each event.

Every event's `detail` is a `Cause`, so a clause reads a roll, a hit and a kill in the same way.
"""

from dataclasses import dataclass, replace
from typing import Literal

from engine.mat import Figure
from engine.play import Table
from engine.play.sentences.clauses import Event
from engine.play.sentences.firing import fire
from engine.trench.markers import age_marks
from engine.trench.profiles import Weapon
from engine.trench.scoring.tracking import drop_what_has_fallen
from engine.trench.state import TrenchRules, Until, rules_of

BattleEvent = Literal["turn_start", "turn_end", "after_deployment", "game_end"]
"""They have no actor. The game's end comes before points are counted."""
MoraleEvent = Literal["morale_tested", "morale_passed", "morale_failed"]
"""They have no actor, and name a `side`. The first comes after the roll, whatever its result."""
ModelEvent = Literal[
    "activation_begins",
    "activation_ends",
    "deployed",
    "move_ends",
    "charges",  # As it is declared. The other is its target.
    "is_charged",
    "engages",  # Its charge has reached the other.
    "hits",  # Before the injury roll. A blast hits everyone that it catches.
    "is_hit",
    "misses",
    "is_missed",
    "wounds",  # After an injury roll with any effect.
    "is_wounded",
    "draws_blood",  # The other has really gained blood markers.
    "bleeds",
    "survives",  # An injury roll, whatever its result short of Out of Action.
    "passes_risky",
    "retreats_from",  # Once for each engaged enemy, as the retreat begins.
    "is_retreated_from",
    "stands_up",
    "puts_down",
    "goes_down",  # The other is whoever caused it, if anyone did.
    "puts_out",
    "goes_out",  # It is Out of Action, and still stands where it fell.
    "falls",  # Once it has landed, before the injury roll.
]
AttackFact = Literal[
    "melee",
    "ranged",
    "short",
    "long",
    "critical",
    "cover",
    "elevated",
    "charged",
    "dive",
    "off_hand",
    "parting",
    "blast",
    "bloodbath",
]
Source = Literal["attack", "fall", "terrain", "mine", "rule", "gm"]
MoveFact = Literal["move", "dash", "retreat", "charge"]

_UNDERGONE: dict[ModelEvent, ModelEvent] = {
    "charges": "is_charged",
    "hits": "is_hit",
    "misses": "is_missed",
    "wounds": "is_wounded",
    "draws_blood": "bleeds",
    "retreats_from": "is_retreated_from",
    "puts_down": "goes_down",
    "puts_out": "goes_out",
}
_AGEING: dict[str, dict[Until, Until | None]] = {
    "activation_begins": {"next_activation": "activation"},
    "activation_ends": {"activation": None},
    "turn_end": {"activation": None, "turn": None, "next_turn": "turn"},
}


@dataclass(frozen=True)
class Cause:
    facts: frozenset[str] = frozenset()
    by: Figure | None = None
    """Who is to be credited, also for the fall that follows its hit."""
    weapon: Weapon | None = None
    keywords: tuple[str, ...] = ()
    """Those of an injury that no weapon deals."""
    inches: float = 0.0
    """How far the fall, the move or the charge was."""
    side: int | None = None
    markers: int = 0
    """The blood or infection that an injury has left."""

    @property
    def is_attack(self) -> bool:
        return "attack" in self.facts

    def adding(self, **facts: bool) -> "Cause":
        more = _those(**facts)
        return replace(self, facts=self.facts | more) if more else self


UNCAUSED = Cause()


def _those(**facts: bool) -> frozenset[str]:
    return frozenset(filter(facts.get, facts))


def shot_facts(*, long: bool, cover: bool, elevated: bool) -> frozenset[str]:
    return _those(short=not long, long=long, cover=cover, elevated=elevated)


def melee_facts(*, cover: bool, dive: bool, off_hand: bool, parting: bool) -> frozenset[str]:
    """`cover` is a defended obstacle, and `parting` a free attack on a model that retreats."""
    return _those(cover=cover, dive=dive, off_hand=off_hand, parting=parting)


def has_charged(rules: TrenchRules, model: Figure) -> bool:
    """This turn."""
    acting = rules.acting_of(model.id)
    return model.id in rules.charged or (acting is not None and acting.charged)


def attack_by(
    rules: TrenchRules, model: Figure, weapon: Weapon | None, facts: frozenset[str], *, melee: bool
) -> Cause:
    own = _those(attack=True, melee=melee, ranged=not melee, charged=has_charged(rules, model))
    return Cause(facts | own, model, weapon)


def caused_by(
    source: Source | MoveFact,
    by: Figure | None = None,
    *,
    inches: float = 0.0,
    keywords: tuple[str, ...] = (),
) -> Cause:
    return Cause(frozenset([source]), by, keywords=keywords, inches=inches)


def event_of(
    kind: str, actor: Figure | None = None, other: Figure | None = None, cause: Cause = UNCAUSED
) -> Event:
    return Event(kind, actor, other, facts=cause.facts, detail=cause)


def cause_of(event: Event) -> Cause:
    return event.detail if isinstance(event.detail, Cause) else Cause(event.facts)


def happen(
    table: Table,
    kind: BattleEvent | MoraleEvent | ModelEvent,
    actor: Figure | None = None,
    other: Figure | None = None,
    cause: Cause = UNCAUSED,
) -> None:
    """The models are taken as they stand now."""
    if rules_of(table).named_rules(table.mat):
        actor, other = (each and table.figure(each.id) for each in (actor, other))
        fire(table, event_of(kind, actor, other, cause))
        drop_what_has_fallen(table)
    if kind in _AGEING:
        age_marks(table, _AGEING[kind], actor.id if actor and kind == "activation_begins" else None)


def befall(table: Table, kind: ModelEvent, model: Figure, cause: Cause) -> None:
    """Both sides of one deed: `cause.by` does `kind`, and the model undergoes it."""
    if cause.by is not None:
        happen(table, kind, cause.by, model, cause)
    happen(table, _UNDERGONE[kind], model, cause.by, cause)
