"""The state of a battle: its phase, who has acted, and what has befallen each model."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Point
from engine.mat.derived import derived
from engine.mat.model.units import Coordinate
from engine.play import Message, Rules, State, Table
from engine.play.scenes.party import Record
from engine.play.sentences.clauses import NamedRule
from engine.trench.editions import EDITIONS, Edition, EditionName
from engine.trench.profiles import MAX_MOVE, Weapon, keywords_of, profile_of
from engine.trench.scenario import MAX_POINTS, Scenario
from engine.trench.scoring.ledger import Ledger

MAX_MARKERS = 6
MAX_SHOTS = 99
Markers = Annotated[int, Meta(ge=0, le=MAX_MARKERS)]
Marker = Literal["blood", "blessings", "infection"]
Until = Literal["activation", "next_activation", "turn", "next_turn", "game"]
"""The end of: the activation under way, the model's own next one, this turn, the next, the game."""
Phase = Literal[
    "scenario",
    "terrain",
    "zones",
    "objectives",
    "models",
    "initiative",
    "abilities",
    "deployment",
    "battle",
    "over",
]


class Marked(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An ability or a scenario's rule has singled the model out, for a time."""

    rule: str
    by: int = 0
    """The model whose ability it is; 0 for the scenario."""
    until: Until = "turn"


class Status(Struct, frozen=True, kw_only=True, omit_defaults=True):
    blood: Markers = 0
    blessings: Markers = 0
    infection: Markers = 0
    down: bool = False
    out: bool = False
    tough_used: bool = False
    benched: bool = False
    """Left out of this battle."""
    left: bool = False
    """It has left the table by a rule of the scenario, and is no casualty."""
    dive_die: bool = False
    """It has a diving charge's die for its next melee attack, whenever that comes."""
    marks: tuple[Marked, ...] = ()
    loaded: dict[str, str] = {}
    """For each piece of AMMUNITION, the weapon that it was put in."""
    hit_goes_to: int | None = None
    """While a hit is being resolved: who takes it instead, or 0 for nobody."""
    used_kit: tuple[str, ...] = ()
    """The CONSUMABLE weapons and kit that it has used in this battle."""

    def held(self, marker: Marker) -> int:
        return {"blood": self.blood, "blessings": self.blessings, "infection": self.infection}[
            marker
        ]


class Warband(Struct, frozen=True, kw_only=True, omit_defaults=True):
    points: Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)] = 0
    shaken: bool = False
    has_failed_morale: bool = False
    fled: bool = False


class OpenMove(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A move that can still be adjusted: where it is measured from, and what it had left there."""

    action: Literal["move", "dash"]
    origin: Point
    inches: Annotated[float, Meta(ge=0, le=MAX_MOVE)]
    retreat: bool = False
    braved_danger: bool = False
    level: Coordinate | None = None
    """The height at `origin`."""


class Acting(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What an active model has done so far."""

    model: int
    used: tuple[str, ...] = ()
    """The standard actions it has taken, and "extra 0" for its first extra action."""
    began_down: bool = False
    halved: bool = False
    charged: bool = False
    dived: bool = False
    charged_at: int | None = None
    shots: Annotated[int, Meta(ge=0, le=MAX_SHOTS)] = 0
    shot_assault: bool = False
    shot_heavy: bool = False
    shot_with: Weapon | None = None
    may_shoot_again: bool = False
    """It has the second Shoot action of that weapon left."""
    off_hand_left: Weapon | None = None
    """It may still fight with this one."""
    stayed_down: bool = False
    open_move: OpenMove | None = None


class TrenchRules(Struct, Rules, frozen=True, kw_only=True, omit_defaults=True, tag="trench"):
    """With no set-up, a battle is in its first turn and either side may begin."""

    key: ClassVar[str] = "trench"
    on_cells: ClassVar[bool] = False

    edition: EditionName = "playtest"
    scenario: Scenario = Scenario()
    phase: Phase = "battle"
    opened: bool = False
    """The rules for the start of the battle have been carried out."""
    initiative: int | None = None
    """The side that chose who goes first this turn."""
    first: int | None = None
    """The side that goes first this turn."""
    first_to_deploy: int | None = None
    """The side that won the roll-off between equal warbands."""
    last: int | None = None
    """The side that last activated or deployed a model."""
    acting: tuple[Acting, ...] = ()
    """The active model, or the two of a FIRETEAM."""
    activated: tuple[int, ...] = ()
    """This turn, the active models included."""
    charged: tuple[int, ...] = ()
    """This turn, in activations that have ended."""
    models: dict[int, Status] = {}
    warbands: dict[int, Warband] = {}
    winner: int | None = None
    """Once the battle is over; None for a draw."""
    ended_by: Message | None = None
    ledger: Ledger = Ledger()

    @property
    def book(self) -> Edition:
        return EDITIONS[self.edition]

    @property
    def figures_block_sight(self) -> bool:
        return self.scenario.models_block_sight

    @property
    def activation(self) -> str:
        return str(len(self.activated))

    def named_rules(self, mat: Mat) -> Sequence[tuple[Figure | None, NamedRule]]:
        abilities = _abilities(mat)
        marks = {(m.by, m.rule) for each in self.models.values() for m in each.marks if m.by}
        if marks:
            # The clauses are written in this module's terms.
            from engine.trench.lasting_marks import left_behind

            abilities = abilities + left_behind(mat, marks)
        return (*abilities, *((None, rule) for rule in self.scenario.rules))

    def status(self, model: int) -> Status:
        return self.models.get(model, _UNHURT)

    def warband(self, side: int) -> Warband:
        return self.warbands.get(side, _STEADY)

    def acting_of(self, model: int) -> Acting | None:
        for each in self.acting:
            if each.model == model:
                return each
        return None

    def numbers(self, figure: Figure) -> dict[str, float | bool | None]:
        profile = profile_of(figure)
        return {
            "move": profile.move,
            "ranged": profile.ranged,
            "melee": profile.melee,
            "armour": profile.armour,
            "base_mm": figure.base_mm,
            "flying": "FLYING" in keywords_of(figure),
        }

    def references(self) -> tuple[set[int], set[int]]:
        """The ids of the figures that it names, and of the sides."""
        scenario = self.scenario
        figures = {
            *self.models,
            *self.activated,
            *self.charged,
            *(each.model for each in self.acting),
        }
        sides = {self.initiative, self.first, self.last, self.winner, *self.warbands}
        sides.add(self.first_to_deploy)
        sides |= {scenario.attacker, scenario.goes_first, scenario.deploys_first}
        sides |= {effect.side for effect in scenario.effects}
        return figures, {side for side in sides if side is not None}

    def lies_down(self, figure: Figure) -> bool:
        return self.status(figure.id).down or Rules.lies_down(self, figure)

    def sharing(self, other: Rules) -> Self:
        """With the edition and house rules of another scene. The rest of a scenario is its own."""
        assert isinstance(other, TrenchRules)
        ruled = {name: getattr(other.scenario, name) for name in _HOUSE_RULES}
        shared = replace(self, edition=other.edition, scenario=replace(self.scenario, **ruled))
        return self if shared == self else shared

    def record_of(self, state: State) -> Record | None:
        # The report is worked out from this module.
        from engine.trench.campaign import this_battle

        return this_battle(state)

    def sitting_out(self, figure_id: int) -> Self:
        benched = replace(self.status(figure_id), benched=True)
        return replace(self, models={**self.models, figure_id: benched})

    def without_secrets(self) -> Self:
        known = tuple(each for each in self.ledger.secrets if each.revealed)
        ledger = replace(self.ledger, secrets=known, counts={}, first_tokens=())
        return self if ledger == self.ledger else replace(self, ledger=ledger)

    def after_edit(self, before: Mat, after: Mat) -> Self:
        figures = {figure.id: figure for figure in after.figures}
        in_play = {figure.id: (figure.at, figure.z) for figure in after.figures_in_play()}
        was_at = {figure.id: (figure.at, figure.z) for figure in before.figures}
        sides = {side.id for side in after.sides}
        caught_up = replace(
            self,
            scenario=_for_sides(self.scenario, sides),
            initiative=self.initiative if self.initiative in sides else None,
            first=self.first if self.first in sides else None,
            first_to_deploy=self.first_to_deploy if self.first_to_deploy in sides else None,
            last=self.last if self.last in sides else None,
            winner=self.winner if self.winner in sides else None,
            # A model that the GM has placed by hand no longer stands at the end of its move.
            acting=tuple(
                each if in_play[each.model] == was_at.get(each.model) else closed(each)
                for each in self.acting
                if each.model in in_play
            ),
            activated=tuple(model for model in self.activated if model in figures),
            charged=tuple(model for model in self.charged if model in figures),
            models={
                model: replace(status, out=False, benched=False, left=False)
                if figures[model].on_mat
                else status
                for model, status in self.models.items()
                if model in figures
            },
            warbands={side: each for side, each in self.warbands.items() if side in sides},
        )
        return self if caught_up == self else caught_up


_UNHURT = Status()
_STEADY = Warband()
_HOUSE_RULES = (
    "strict_jumps",
    "ladders_cost_height",
    "pistols_fight_and_shoot",
    "models_block_sight",
)


@derived
def _abilities(mat: Mat) -> list[tuple[Figure, NamedRule]]:
    models = mat.figures_in_play()
    return [
        (each, rule) for each in models for rule in profile_of(each).abilities if rule.sentences
    ]


def _for_sides(scenario: Scenario, sides: set[int]) -> Scenario:
    named = ("attacker", "goes_first", "deploys_first")
    gone: dict[str, Any] = {name: None for name in named if getattr(scenario, name) not in sides}
    effects = tuple(e if e.side in sides else replace(e, side=None) for e in scenario.effects)
    return replace(scenario, effects=effects, **gone)


def closed(acting: Acting) -> Acting:
    return replace(acting, open_move=None)


def rules_of(holder: State | Table) -> TrenchRules:
    return (holder.state if isinstance(holder, Table) else holder).rules_as(TrenchRules)


def update(table: Table, **changes: Any) -> None:
    table.set_rules(replace(rules_of(table), **changes))


def update_status(table: Table, model: int, **changes: Any) -> None:
    rules = rules_of(table)
    update(table, models={**rules.models, model: replace(rules.status(model), **changes)})


def update_warband(table: Table, side: int, **changes: Any) -> None:
    rules = rules_of(table)
    update(table, warbands={**rules.warbands, side: replace(rules.warband(side), **changes)})


def update_acting(table: Table, model: int, **changes: Any) -> None:
    """Does nothing once the model's activation has ended."""
    acting = rules_of(table).acting
    update(table, acting=tuple(replace(a, **changes) if a.model == model else a for a in acting))
