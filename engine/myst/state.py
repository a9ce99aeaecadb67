"""The state of a game of Myst, and how a rule reads and changes it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Point, landscape
from engine.mat.model.units import Coordinate
from engine.myst.items import Deed, Engagement, Shot
from engine.myst.measure import adjacent
from engine.myst.order.ordering import Declaration, Ordering, only_among
from engine.myst.settings import Settings
from engine.myst.sheet import sheet_of
from engine.myst.status import Status, held_fast, replanned
from engine.myst.triggers.story import Story
from engine.play import Rules, State, Table, msg
from engine.play.sentences.clauses import NamedRule, renumbered

OrderKind = Literal["attack", "shoot", "guard", "flee"]


class Melee(Struct, frozen=True, kw_only=True):
    """Two figures in combat. A brawl is several of these."""

    pair: tuple[int, int]
    priority: int | None = None
    weapons: tuple[str, str] = ("", "")
    """What each last fought with."""
    fought: bool = False
    """This round."""

    def other(self, figure_id: int) -> int:
        return self.pair[1] if self.pair[0] == figure_id else self.pair[0]


class Casting(Struct, frozen=True, kw_only=True):
    """A spell whose effect waits for its `counter` to run out. It lapses if that is removed."""

    counter: int
    caster: int
    spell: Deed


class Habit(Struct, frozen=True, omit_defaults=True):
    """How a figure fought its last exchange, which is proposed for the next."""

    tactic: str = "contest"
    weapon: str = ""


class StandingOrder(Struct, frozen=True, omit_defaults=True):
    """What one of the GM's figures does unless it is told otherwise."""

    kind: OrderKind
    post: Point | None = None
    """The place that it guards."""
    level: Coordinate = 0.0
    """The height of that place."""


_FRESH = Status()


class MystRules(Struct, Rules, frozen=True, kw_only=True, omit_defaults=True, tag="myst"):
    key: ClassVar[str] = "myst"
    on_cells: ClassVar[bool] = True

    settings: Settings = Settings()
    statuses: dict[int, Status] = {}
    exploring: bool = False
    """There are no rounds, and nobody counts PM."""
    ordering: Ordering | None = None
    goes_late: dict[int, bool] = {}
    """What each character chooses when it may be early or late in the order."""
    melees: tuple[Melee, ...] = ()
    deeds: tuple[Deed, ...] = ()
    """Remembered for next time, the latest first."""
    castings: tuple[Casting, ...] = ()
    habits: dict[int, Habit] = {}
    standing_orders: dict[int, StandingOrder] = {}
    story: Story = Story()
    felled_by: dict[int, int] = {}
    """For each figure that a blow put out of the fight, who dealt it."""
    acting: int | None = None
    """Whose action the open prompt is about. Only an unfinished command has one."""

    def numbers(self, figure: Figure) -> dict[str, float | bool | None]:
        sheet = sheet_of(figure)
        return {
            "agility": sheet.primaries.get("agility"),
            "athletics": sheet.secondaries.get("athletics"),
        }

    def status(self, figure_id: int) -> Status:
        return self.statuses.get(figure_id, _FRESH)

    def pm_left(self, figure: Figure) -> int:
        if held_fast(figure) or figure.is_out:
            return 0
        status = self.status(figure.id)
        return max(0, status.pm + status.lead - status.spent)

    def declaration(self, figure_id: int) -> Declaration | None:
        """None for a figure that moves in free order."""
        return self.ordering.declarations.get(figure_id) if self.ordering else None

    def sprint_due(self, figure_id: int) -> bool:
        """It has declared a sprint and not rolled it yet."""
        declaration = self.declaration(figure_id)
        declared = declaration is not None and declaration.intent == "sprint"
        return declared and not self.status(figure_id).sprinted

    def sprints(self, figure_id: int) -> bool:
        """It has rolled its sprint, or can no longer take the declaration back."""
        return self.status(figure_id).sprinted or (self.ticking and self.sprint_due(figure_id))

    @property
    def ticking(self) -> bool:
        return self.ordering is not None and bool(self.ordering.places)

    def opponents(self, figure_id: int) -> tuple[int, ...]:
        return tuple(melee.other(figure_id) for melee in self.melees if figure_id in melee.pair)

    def deed(self, name: str, by: Figure | None = None) -> Deed | None:
        """The figure's own spell of that name, or else the remembered action."""
        own = sheet_of(by).spell(name) if by else None
        return own or next((deed for deed in self.deeds if deed.name == name), None)

    def sharing(self, other: Rules) -> Self:
        """Poor visibility belongs to the place."""
        assert isinstance(other, MystRules)
        settings = replace(other.settings, poor_visibility=self.settings.poor_visibility)
        shared = replace(self, settings=settings, deeds=other.deeds)
        return self if shared == self else shared

    def joined_from(self, other: Rules, ids: Mapping[int, int]) -> Self:
        """A spell that is being cast goes on, if its target comes too."""
        assert isinstance(other, MystRules)
        castings = (
            replace(each, counter=ids[each.counter], caster=ids[each.caster])
            for each in other.castings
            if each.counter in ids and each.caster in ids
        )
        return replace(
            self,
            castings=(*self.castings, *castings),
            habits=self.habits | {ids[k]: each for k, each in other.habits.items() if k in ids},
            goes_late=self.goes_late | {ids[k]: v for k, v in other.goes_late.items() if k in ids},
        )

    def copied_from(self, other: Rules, copies: Mapping[int, Figure]) -> Self:
        """A copy has the same standing order, and a guard's copy guards its own place."""
        orders = other.standing_orders if isinstance(other, MystRules) else {}
        given = {
            copy.id: StandingOrder(order.kind, copy.at, copy.z) if order.post else order
            for key, copy in copies.items()
            if (order := orders.get(key))
        }
        return replace(self, standing_orders=self.standing_orders | given) if given else self

    def renumbered(self, ids: Mapping[int, int]) -> Self:
        triggers = tuple(renumbered(rule, ids) for rule in self.story.triggers)
        goal = self.story.goal and renumbered(self.story.goal, ids)
        return replace(self, story=replace(self.story, triggers=triggers, goal=goal))

    def without_secrets(self) -> Self:
        public = replace(self, standing_orders={}, story=Story())
        return self if public == self else public

    def named_rules(self, mat: Mat) -> list[tuple[Figure | None, NamedRule]]:
        return [(None, rule) for rule in self.story.rules()]

    def references(self) -> tuple[set[int], set[int]]:
        """The ids of the figures that it names, and of the sides. Myst names no side."""
        ordering = self.ordering or Ordering()
        figures = {*self.statuses, *ordering.declarations, *ordering.totals, *ordering.places}
        figures.update(ordering.left_out, (beat.figure for beat in ordering.past))
        figures.update(self.habits, self.standing_orders, self.goes_late)
        figures.update(self.felled_by, self.felled_by.values())
        figures.update(key for melee in self.melees for key in melee.pair)
        holders = (ordering.best, *(melee.priority for melee in self.melees))
        figures.update(key for key in holders if key is not None)
        planned = (item for status in self.statuses.values() for item in status.plan)
        for item in (*planned, *(beat.item for beat in ordering.past)):
            if isinstance(item, Shot | Engagement):
                figures.add(item.target)
            if isinstance(item, Shot):
                figures.update(item.beside)
        return figures, set()

    def after_edit(self, before: Mat, after: Mat) -> Self:
        if _refereed(before) == _refereed(after):
            return self
        here = {figure.id: figure for figure in after.fighters()}
        listed = {figure.id for figure in after.figures}
        earlier = {figure.id: _pose(before, figure) for figure in before.figures}
        moved = {key for key, figure in here.items() if earlier.get(key) != _pose(after, figure)}
        statuses = {
            key: replanned(status, here, key in moved or key not in here)
            for key, status in self.statuses.items()
            if key in listed
        }
        disturbed = moved if landscape(after) is landscape(before) else set(here)
        melees = tuple(
            melee
            for melee in self.melees
            if all(key in here for key in melee.pair)
            and (
                disturbed.isdisjoint(melee.pair) or adjacent(after, *(here[k] for k in melee.pair))
            )
        )
        ordering = self.ordering and only_among(self.ordering, here, listed)
        caught_up = replace(self, statuses=statuses, melees=melees, ordering=ordering)
        caught_up = replace(
            caught_up,
            goes_late={key: each for key, each in self.goes_late.items() if key in listed},
            habits={key: each for key, each in self.habits.items() if key in listed},
            felled_by={
                key: by
                for key, by in self.felled_by.items()
                if key in listed and by in listed and after.figure(key).is_out
            },
            standing_orders={
                key: _with_its_post(before, each, before.figure(key), after.figure(key))
                for key, each in self.standing_orders.items()
                if key in listed and not after.side(after.figure(key).side).players
            },
        )
        return self if caught_up == self else caught_up


def _with_its_post(mat: Mat, order: StandingOrder, before: Figure, after: Figure) -> StandingOrder:
    """A guard that is lifted from its post and put elsewhere guards that place."""
    on_it = order.post == before.at and mat.storey_at(order.level) == mat.storey_at(before.z)
    return replace(order, post=after.at, level=after.z) if on_it else order


def _refereed(mat: Mat) -> object:
    return (mat.figures, mat.terrain, mat.layers, mat.grid_kind, mat.storeys)


def _pose(mat: Mat, figure: Figure) -> object:
    return (mat.grid_kind, figure.at, figure.z, figure.facing, figure.span)


def myst(source: State | Table) -> MystRules:
    return (source.state if isinstance(source, Table) else source).rules_as(MystRules)


def is_ordered(state: State) -> bool:
    """Whether an ordered round is being played."""
    return state.playing and myst(state).ordering is not None


def is_exploring(state: State) -> bool:
    return state.playing and myst(state).exploring


def set_rules(table: Table, **changes: Any) -> None:
    table.set_rules(replace(myst(table), **changes))


@contextmanager
def acting(table: Table, figure_id: int) -> Iterator[None]:
    """A question unwinds the rule from inside this, and so leaves the figure marked."""
    before = myst(table).acting
    set_rules(table, acting=figure_id)
    yield
    set_rules(table, acting=before)


def set_status(table: Table, figure_id: int, **changes: Any) -> None:
    rules = myst(table)
    status = replace(rules.status(figure_id), **changes)
    set_rules(table, statuses={**rules.statuses, figure_id: status})


def set_ordering(table: Table, **changes: Any) -> None:
    set_rules(table, ordering=replace(myst(table).ordering or Ordering(), **changes))


def set_declaration(table: Table, figure_id: int, declaration: Declaration) -> None:
    known = (myst(table).ordering or Ordering()).declarations
    set_ordering(table, declarations={**known, figure_id: declaration})


def start_rounds(table: Table) -> None:
    """Ends any exploring. Everyone has a whole round before it."""
    if myst(table).exploring:
        set_rules(table, exploring=False, statuses={})
        table.log(msg("myst.round.begins", round=table.state.round), "heading")


def spend(table: Table, figure_id: int, pm: int) -> None:
    if myst(table).exploring:
        return
    set_status(table, figure_id, spent=myst(table).status(figure_id).spent + pm)
