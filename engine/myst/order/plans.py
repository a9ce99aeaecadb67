"""Spending PM: at once in free order, or by adding to the figure's plan in an ordered round."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.mat import Figure, Mat, Piece, placed
from engine.mat.geometry.cell_stack import cell_stack
from engine.mat.geometry.sites import (
    site_level,
    site_of,
)
from engine.myst.items import Action, Deed, Engagement, Item, Movement, Opening, Shot, Step, price
from engine.myst.legality import sprinted
from engine.myst.order.ordering import Declaration, Intent
from engine.myst.routes.step_costs import Stance
from engine.myst.state import MystRules, myst, set_declaration, set_status, spend, start_rounds
from engine.play import Message, State, Table, msg, name_of, verbatim
from engine.play.overrule import object_to

INTENTS: dict[Intent, Message] = {
    "none": msg("myst.intent.none"),
    "engage": msg("myst.intent.engage"),
    "shoot": msg("myst.intent.shoot"),
    "deed": msg("myst.deed.unnamed"),
    "sprint": msg("myst.intent.sprint"),
}


def stance_of(mat: Mat, rules: MystRules, figure: Figure) -> Stance:
    status = rules.status(figure.id)
    facing = mat.grid.side_facing(figure.facing)
    return Stance(site_of(mat, figure), facing, status.diagonals, status.turned)


def standing(mat: Mat, figure: Figure, stance: Stance) -> Figure:
    """The figure as it would be in that stance."""
    turned = replace(figure, facing=mat.grid.facing_angle(stance.facing))
    here, level = site_of(mat, figure), site_level(stance.cell)
    if stance.cell == here:
        return turned
    if figure.z != level == site_level(here):
        level = cell_stack(mat, figure).on(level).feet
    return placed(
        mat, turned, mat.grid.stand(stance.cell[:2], figure.span), on_cells=True, level=level
    )


def after_plan(mat: Mat, rules: MystRules, figure: Figure) -> Figure:
    """The figure where its plan leaves it."""
    plan = rules.status(figure.id).plan
    return standing(mat, figure, stance_of(mat, rules, figure).after(plan)) if plan else figure


def pm_unplanned(rules: MystRules, figure: Figure) -> int:
    status = rules.status(figure.id)
    return max(0, rules.pm_left(figure) + status.paid - price(status.plan))


def unplanned(state: State, figure_id: int) -> State:
    """For finding a route that is to take the place of the figure's whole plan."""
    table = Table(state)
    set_status(table, figure_id, plan=(), paid=0)
    return table.state


def set_plan(table: Table, figure_id: int, plan: Sequence[Item]) -> None:
    """PM already put into the first item are kept only if the new plan starts the same way."""
    status = myst(table).status(figure_id)
    paid = status.paid if tuple(plan[:1]) == status.plan[:1] else 0
    if paid < status.paid:
        name = name_of(table.figure(figure_id))
        # A standing order changes its own way, which is no news to break in with.
        routine = figure_id in myst(table).standing_orders
        lost = msg("myst.plan.abandoned", name=name, pm=status.paid)
        table.log(lost, "plain" if routine else "warning")
    set_status(table, figure_id, plan=tuple(plan), paid=paid, planned=True)


def door_to_open(mat: Mat, item: Item) -> Piece | None:
    """None if the item opens no door, or the door is no longer shut."""
    door = mat.find(item.door) if isinstance(item, Opening) else None
    return door if isinstance(door, Piece) and door.is_shut_door else None


def make(table: Table, figure_id: int, route: Sequence[Movement]) -> None:
    """Carries out steps and turns that have been paid for."""
    for item in route:
        if door := door_to_open(table.mat, item):
            table.put(replace(door, door="open"))
    figure, rules = table.figure(figure_id), myst(table)
    stance = stance_of(table.mat, rules, figure).after(route)
    table.put(standing(table.mat, figure, stance))
    moved = rules.status(figure_id).moved or any(isinstance(item, Step) for item in route)
    set_status(table, figure_id, diagonals=stance.diagonals, turned=stance.turned, moved=moved)


def intent_name(declaration: Declaration) -> Message:
    if declaration.intent == "deed" and declaration.name:
        return verbatim(declaration.name)
    return INTENTS[declaration.intent]


def declared(declaration: Declaration) -> Message:
    if not declaration.moves or declaration.intent == "sprint":
        return intent_name(declaration)
    if declaration.intent == "none":
        return msg("myst.intent.moving")
    return msg("myst.intent.both", action=intent_name(declaration))


def intent_of(action: Action) -> tuple[Intent, str]:
    if isinstance(action, Deed):
        return ("deed", action.name)
    return ("shoot" if isinstance(action, Shot) else "engage", action.weapon)


def _in_order(rules: MystRules, figure: Figure, action: Action) -> bool:
    """A check that costs nothing is not the round's action: the GM may call for one at any time."""
    return rules.declaration(figure.id) is not None and action.pm > 0


def _moves_kept(plan: Sequence[Item]) -> list[Item]:
    """What a new action leaves of a plan. The way to an enemy goes with the engagement."""
    return [] if pursuit(plan) else [item for item in plan if not isinstance(item, Action)]


def pm_for_action(rules: MystRules, figure: Figure) -> int:
    """A new action takes the place of any that is planned."""
    status = rules.status(figure.id)
    paid = 0 if status.plan and isinstance(status.plan[0], Action) else status.paid
    moves = price(_moves_kept(status.plan))
    return max(0, rules.pm_left(figure) + paid - moves)


def allow(table: Table, figure: Figure, action: Action, *objections: Message | None) -> None:
    """Comes before the target is picked, so that the GM is not asked for one in vain."""
    if not isinstance(action, Deed):
        start_rounds(table)
    rules = myst(table)
    ban = sprinted(table, figure, redeclares=_in_order(rules, figure, action))
    if ban is None and rules.ticking and _in_order(rules, figure, action):
        ban = _undeclared(table, figure, action)
    short = _short_of(figure, action.pm, pm_for_action(rules, figure))
    object_to(table, ban, None if rules.exploring else short, *objections)
    if "stunned" in figure.conditions:
        table.log(msg("myst.act.stunned", name=name_of(figure)), "warning")


def commit(table: Table, figure: Figure, action: Action) -> bool:
    """Pays for an action that has been allowed, or plans it. True if it is to happen now."""
    rules = myst(table)
    status, declaration = rules.status(figure.id), rules.declaration(figure.id)
    if declaration is None or not _in_order(rules, figure, action):
        spend(table, figure.id, action.pm)
        if action.pm:
            set_status(table, figure.id, acted=True)
        else:
            set_status(table, figure.id, acted_free=True)
        return True
    intent, name = intent_of(action)
    set_declaration(table, figure.id, replace(declaration, intent=intent, name=name, aimed=True))
    # One that the GM allowed without the PM for it takes all that there are.
    action = replace(action, pm=min(action.pm, pm_for_action(rules, figure)))
    moves = _moves_kept(status.plan)
    under_way = status.paid and isinstance(status.plan[0], Action)
    set_plan(table, figure.id, [action, *moves] if under_way else [*moves, action])
    return False


def _short_of(figure: Figure, cost: int, left: int) -> Message | None:
    if cost > left:
        return msg("myst.no.short_of_pm", name=name_of(figure), pm=cost, left=left)
    return None


def _undeclared(table: Table, figure: Figure, action: Action) -> Message | None:
    rules = myst(table)
    declaration = rules.declaration(figure.id) or Declaration()
    intent, name = intent_of(action)
    if declaration.intent != intent or (intent == "deed" and declaration.name != name):
        wanted = intent_name(Declaration(intent=intent, name=name))
        said = declared(declaration)
        return msg("myst.no.undeclared", name=name_of(figure), action=wanted, declared=said)
    if rules.status(figure.id).acted:
        return msg("myst.no.acted", name=name_of(figure))
    return None


def pursuit(plan: Sequence[Item]) -> Engagement | None:
    """The engagement that ends a plan which follows its target."""
    last = plan[-1] if plan else None
    return last if isinstance(last, Engagement) and last.follows is not None else None


def around_the_drag(plan: Sequence[Item]) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """What a new route leaves of a plan, before and after itself.

    It replaces the movement since the last action or pause. An engagement stays at the end, since
    nobody walks on after one, unless the old route was itself the way to it.
    """
    closing = tuple(plan[-1:]) if plan and isinstance(plan[-1], Engagement) else ()
    kept = list(plan[: len(plan) - len(closing)])
    if pursuit(plan):
        closing = ()
    while kept and isinstance(kept[-1], Movement):
        kept.pop()
    return tuple(kept), closing
