"""The start of an ordered round: who is involved, what they declare, and their dice."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.mat.fog.known_ground import room_at
from engine.myst.deed_form import describe, remember
from engine.myst.items import Action, Movement, Turn
from engine.myst.legality import actor, in_play
from engine.myst.order.ordering import Declaration, Ordering
from engine.myst.order.plans import declared, set_plan
from engine.myst.rolls import myst_throw
from engine.myst.sprint import too_late_to_sprint
from engine.myst.state import (
    myst,
    set_declaration,
    set_ordering,
    set_rules,
    set_status,
    start_rounds,
)
from engine.play import (
    Answer,
    Command,
    Question,
    Refused,
    State,
    Table,
    msg,
    name_of,
)
from engine.play.overrule import object_to
from engine.play.sentences.watching import notice

_GLIMPSE = 0.25
"""In cells. Less is only the thickness of a wall seen from next door."""


class BeginOrder(Struct, Command, frozen=True, tag="myst.begin_order"):
    """From here on the order matters."""

    @in_play
    def run(self, table: Table) -> None:
        start_rounds(table)
        notice(table)
        if myst(table).ordering is None:
            open_declarations(table, Ordering())


class EndOrder(Struct, Command, frozen=True, tag="myst.end_order"):
    """Back to free order, each with the PM it has left."""

    def run(self, table: Table) -> None:
        for key in myst(table).statuses:
            set_plan(table, key, ())
            set_status(table, key, planned=False)
        set_rules(table, ordering=None)
        table.say("myst.order.free")


class Declare(Struct, Command, frozen=True, tag="myst.declare"):
    """One row of the table. With no declaration the figure is not involved."""

    figure: int
    declaration: Declaration | None
    new_deed: bool = False
    """Whether the GM first describes the deed that it declares."""

    @in_play
    def run(self, table: Table) -> None:
        figure, rules, new = actor(table, self.figure), myst(table), self.declaration
        ordering, status = ordering_of(table), rules.status(self.figure)
        old = rules.declaration(figure.id)
        if new is not None and self.new_deed:
            deed = describe(table, figure)
            remember(table, deed)
            new = replace(new, intent="deed", name=deed.name)
        left_out = tuple(key for key in ordering.left_out if key != figure.id)
        set_ordering(table, left_out=left_out if new else (*left_out, figure.id))
        if new is None:
            set_status(table, figure.id, plan=(), paid=0, planned=False)
            rest = {key: each for key, each in ordering.declarations.items() if key != figure.id}
            places = tuple(key for key in ordering.places if key != figure.id)
            set_ordering(table, declarations=rest, places=places)
            return
        if new.intent == "sprint":
            new = replace(new, moves=True)
            if (
                not status.sprinted
                and not rules.ticking
                and (status.spent or status.acted or status.acted_free)
            ):
                object_to(table, too_late_to_sprint(rules, figure))
        elif status.sprinted:
            object_to(table, msg("myst.no.sprinted", name=name_of(figure)))
        same_action = old is not None and (old.intent, old.name) == (new.intent, new.name)
        dropped = (() if same_action else (Action,)) + (() if new.moves else (Movement,))
        plan = tuple(item for item in status.plan if not isinstance(item, dropped))
        if new.intent == "sprint" and any(isinstance(item, Turn) and item.look for item in plan):
            plan = ()
        if plan != status.plan:
            set_plan(table, figure.id, plan)
        set_declaration(table, figure.id, new)
        if figure.id in rules.standing_orders and new.intent != "none" and not same_action:
            # The GM's word takes the place of its standing order's.
            set_status(table, figure.id, planned=True)
        if rules.ticking:
            changed = msg("myst.order.redeclared", name=name_of(figure), action=declared(new))
            table.log(changed, "overruled")
            if figure.id not in ordering.places:
                set_ordering(table, places=(*ordering.places, figure.id))


class RollOrder(Struct, Command, frozen=True, tag="myst.roll_order"):
    """The dice of any number of figures, rolled by the app or typed."""

    rolls: dict[int, Answer]

    @in_play
    def run(self, table: Table) -> None:
        throw = myst_throw(None)
        dice = Question(key="myst.order", title=msg("myst.order.roll"), throw=lambda _: throw)
        for key, given in self.rolls.items():
            declaration, answer = myst(table).declaration(key), dice.checked(given)
            if declaration is None or myst(table).ticking:
                raise Refused("myst.no.not_declaring")
            rolled = {"faces": answer.faces, "dice_sum": answer.dice_sum, "total": answer.total}
            set_declaration(table, key, replace(declaration, again=(), **rolled))


class ModifyOrder(Struct, Command, frozen=True):
    """The GM's own modifier on one figure's order roll, for this round."""

    figure: int
    modifier: int

    @in_play
    def run(self, table: Table) -> None:
        declaration = myst(table).declaration(self.figure)
        if declaration is None or myst(table).ticking:
            raise Refused("myst.no.not_declaring")
        set_declaration(table, self.figure, replace(declaration, modifier=self.modifier))


def open_declarations(table: Table, earlier: Ordering) -> None:
    """Everyone at hand who is not in a melee is involved, and starts from its last declaration."""
    rules, declarations = myst(table), {}
    # Whoever has been drawn into a melee is a bystander no longer.
    left_out = tuple(key for key in earlier.left_out if not rules.opponents(key))
    for figure in (each for each in table.mat.fighters() if each.id not in left_out):
        last = earlier.declarations.get(figure.id)
        if rules.status(figure.id).sprinted:
            declarations[figure.id] = Declaration(intent="sprint")
        elif not rules.opponents(figure.id) and (last or not undiscovered(table.state, figure)):
            usual = last is not None and last.intent in ("engage", "shoot")
            again = (
                replace(last, faces=(), dice_sum=None, total=None, modifier=0)
                if last and usual
                else Declaration()
            )
            declarations[figure.id] = again
    set_rules(table, ordering=Ordering(declarations=declarations, left_out=left_out))


def undiscovered(state: State, figure: Figure) -> bool:
    """Whether it is the GM's, in a room where the fog has never lifted."""
    if not state.fog.on or state.mat.side(figure.side).players:
        return False
    room = room_at(state.mat, figure.at, figure.z)
    fog = state.fog.on_storey(state.mat.level_of(figure))
    return not room.is_empty and fog.area_lifted_in(room) < _GLIMPSE


def ordering_of(table: Table) -> Ordering:
    ordering = myst(table).ordering
    if ordering is None:
        raise Refused("myst.no.not_declaring")
    return ordering
