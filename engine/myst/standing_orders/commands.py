"""Giving standing orders, and accepting the plans that they propose."""

from msgspec import Struct

from engine.mat import Figure, Point, placed
from engine.myst.legality import in_play
from engine.myst.standing_orders.planner import Commands
from engine.myst.standing_orders.proposals import awaits_a_plan, proposals, propose
from engine.myst.state import OrderKind, StandingOrder, myst, set_rules, set_status
from engine.play import Command, Message, Question, Refused, Spot, State, Table, msg, name_of
from engine.play.sentences.watching import notice

ORDERS: dict[OrderKind, Message] = {
    "attack": msg("myst.standing.attack"),
    "shoot": msg("myst.standing.shoot"),
    "guard": msg("myst.standing.guard"),
    "flee": msg("myst.standing.flee"),
}


class GiveOrder(Struct, Command, frozen=True, tag="myst.give_order"):
    """With no `kind`, their orders are taken away."""

    figures: tuple[int, ...]
    kind: OrderKind | None

    def run(self, table: Table) -> None:
        figures = [table.figure(key) for key in self.figures]
        for figure in figures:
            if self.kind and table.mat.side(figure.side).players:
                raise Refused("myst.no.players_figure", name=name_of(figure))
        orders = {
            k: each for k, each in myst(table).standing_orders.items() if k not in self.figures
        }
        if self.kind == "guard" and figures:
            post = _ask_post(table, figures)
            orders |= {
                each.id: StandingOrder("guard", *(post or (each.at, each.z))) for each in figures
            }
        elif self.kind:
            orders |= dict.fromkeys(self.figures, StandingOrder(self.kind))
        set_rules(table, standing_orders=orders)


def _ask_post(table: Table, guards: list[Figure]) -> tuple[Point, float] | None:
    """None for where each of them stands."""
    mat, first = table.mat, guards[0]

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        if point == first.at and (level is None or mat.storey_at(level) == mat.storey_at(first.z)):
            return point, first.z
        if not mat.grid.contains(cell := mat.grid.cell_at(point)):
            raise Refused("myst.no.post_off_the_mat")
        there = placed(mat, first, mat.grid.centre(cell), on_cells=False, level=level)
        return there.at, there.z

    question = Question(
        key="myst.post",
        title=msg("myst.standing.where", names=tuple(map(name_of, guards))),
        notes=(msg("myst.standing.where_hint"),),
        spot=Spot.on_storeys(first, settle, msg("myst.standing.here")),
    )
    answer = table.ask(question)
    post = settle(answer.point or first.at, answer.level)
    return None if post == (first.at, first.z) else post


class FollowOrders(Struct, Command, frozen=True, tag="myst.follow_orders"):
    """Accepts every proposed plan. In free order they are carried out, one after another."""

    @in_play
    def run(self, table: Table) -> None:
        proposed = tuple(proposals(table.state))
        if not proposed:
            raise Refused("myst.no.proposals")
        for proposal in proposed:
            key, commands = proposal.figure, proposal.commands
            if myst(table).ordering is None:
                commands = _as_things_stand(table.state, key)
            for command in commands:
                command.run(table)
                notice(table)
                if table.firings:
                    # The GM has a trigger to read, and the rest may no longer make sense.
                    return
            set_status(table, key, planned=True)
            table.checkpoint()


def _as_things_stand(state: State, key: int) -> Commands:
    """In free order, those who went before may have felled its target or put it to flight."""
    figure = state.mat.figure(key)
    proposal = propose(state, figure)[0] if awaits_a_plan(state, figure) else None
    return proposal.commands if proposal else ()
