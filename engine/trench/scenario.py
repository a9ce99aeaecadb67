"""What a scenario decides: its length, its limits and the rules that it overrides."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.play.sentences.clauses import NamedRule
from engine.trench.editions import MoraleFailure
from engine.trench.profiles import Moment, Turn

MAX_POINTS = 999
MAX_MODELS = 999


class ScenarioEffect(Struct, frozen=True, kw_only=True, omit_defaults=True):
    when: Moment
    text: str
    side: int | None = None
    """None for one that belongs to no side, and comes before theirs."""


class Scenario(Struct, frozen=True, kw_only=True, omit_defaults=True):
    turns: Turn = 4
    extra_turn_on: Annotated[int, Meta(ge=0, le=6)] = 0
    """The least D6 that gives one more turn; 0 for no such roll."""
    points_per_objective: Annotated[int, Meta(ge=0, le=MAX_POINTS)] = 0
    """Proposed each turn for a flag with no value of its own that only one side is within 1" of."""
    most_models: Annotated[int, Meta(ge=0, le=MAX_MODELS)] = 0
    """For each side; 0 for no limit."""
    deployed_first: Annotated[int, Meta(ge=0, le=MAX_MODELS)] = 0
    """For each side; 0 for all. The rest wait in reserve."""
    objectives_after_zones: bool = False
    infiltrators: bool = True
    attacker: int | None = None
    goes_first: int | None = None
    """The side that begins turn 1, in place of initiative."""
    deploys_first: int | None = None
    deploys_all_at_once: bool = False
    """One whole warband and then the other, in place of alternating."""
    morale_failure: MoraleFailure | None = None
    """None for the edition's own rule."""
    strict_jumps: bool = False
    """The stricter account of the playtest edition: a gap of half Movement, a rise of 1"."""
    ladders_cost_height: bool = True
    pistols_fight_and_shoot: bool = False
    """In the final edition, a PISTOL's shot and a Fight do not bar each other."""
    models_block_sight: bool = False
    """A model wholly hidden by others, or by them and terrain, cannot be seen."""
    special_rules: str = ""
    effects: tuple[ScenarioEffect, ...] = ()
    rules: tuple[NamedRule, ...] = ()
