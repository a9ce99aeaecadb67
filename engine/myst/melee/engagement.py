"""Engaging, and melees that go on from round to round."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.mat import NEW, Figure, Mat
from engine.myst.items import ATTACK_PM, Engagement
from engine.myst.legality import actor, candidate, figure_acts, pick_figure
from engine.myst.measure import adjacent, metres_between
from engine.myst.melee.exchange import Exchange
from engine.myst.melee.tactics import declare
from engine.myst.order.plans import after_plan, allow, commit
from engine.myst.state import Melee, MystRules, myst, set_rules, set_status, spend
from engine.play import Command, Message, Refused, Table, msg, name_of
from engine.play.overrule import object_to


class Engage(Struct, Command, frozen=True, tag="myst.engage"):
    figure: int
    target: int | None = None

    @figure_acts
    def run(self, table: Table) -> None:
        figure, rules = actor(table, self.figure), myst(table)
        declaration, opponents = rules.declaration(figure.id), rules.opponents(figure.id)
        weapon = declaration.name if declaration and declaration.intent == "engage" else ""
        if not opponents:
            allow(table, figure, Engagement(NEW, weapon))
        target = actor(table, pick_foe(table, figure).id if self.target is None else self.target)
        if target.id in opponents:
            _fight_again(table, figure)
            return
        engagement = Engagement(target.id, weapon)
        if opponents:
            allow(table, figure, engagement)
        # A planned engagement may count on the target coming closer, so it is judged as it lands.
        if declaration is None:
            object_to(table, out_of_reach(table.mat, figure, target))
        if commit(table, figure, engagement):
            engage(table, figure.id, engagement)


class Fight(Struct, Command, frozen=True, tag="myst.fight"):
    """This round's exchange of a melee that is already going on. It costs nothing."""

    figure: int

    @figure_acts
    def run(self, table: Table) -> None:
        _fight_again(table, actor(table, self.figure))


class LeaveMelee(Struct, Command, frozen=True, tag="myst.leave_melee"):
    """By the GM's word, with no flight roll."""

    figure: int

    def run(self, table: Table) -> None:
        melees = myst(table).melees
        set_rules(table, melees=tuple(each for each in melees if self.figure not in each.pair))
        table.log(msg("myst.melee.left", name=name_of(table.figure(self.figure))), "overruled")


def out_of_reach(mat: Mat, figure: Figure, target: Figure) -> Message | None:
    if adjacent(mat, figure, target):
        return None
    return msg("myst.no.not_adjacent", name=name_of(figure), target=name_of(target))


def pick_foe(table: Table, figure: Figure) -> Figure:
    """With one enemy in reach, now or where the plans lead, there is nothing to ask."""
    mat, rules = table.mat, myst(table)
    there = after_plan(mat, rules, figure)
    foes = sorted(mat.enemies_of(figure), key=lambda foe: metres_between(mat, there, foe))
    beside = [
        foe
        for foe in foes
        if adjacent(mat, there, foe) or adjacent(mat, there, after_plan(mat, rules, foe))
    ]
    if len(beside) == 1:
        return beside[0]
    likely = [candidate(foe) for foe in beside or foes[:1]]
    return pick_figure(table, msg("myst.melee.whom", name=name_of(figure)), figure, likely)


def engage(table: Table, figure_id: int, engagement: Engagement) -> None:
    """The engagement begins: it has been paid for and allowed."""
    figure, target = table.figure(figure_id), table.figure(engagement.target)
    rules = myst(table)
    table.say("myst.melee.engages", name=name_of(figure), target=name_of(target), pm=engagement.pm)
    joiners = [
        each.id for each in table.mat.figures_in_play() if _could_join(table, each, figure, target)
    ]
    melees = [each for each in brawl(rules, figure_id, target.id) if not each.fought]
    melees += (
        Melee(pair=(key, target.id))
        for key in (figure_id, *joiners)
        if target.id not in rules.opponents(key)
    )
    _exchange(table, melees, joiners, {figure_id: engagement.weapon})


def _could_join(table: Table, other: Figure, leader: Figure, target: Figure) -> bool:
    """In free order, allies can engage together. In an ordered round each has its own moment."""
    rules = myst(table)
    return (
        other.id not in (leader.id, target.id)
        and other.side == leader.side
        and rules.declaration(other.id) is None
        and rules.pm_left(other) >= ATTACK_PM
        and not rules.status(other.id).sprinted
        and not rules.opponents(other.id)
        and adjacent(table.mat, other, target)
    )


def brawl(rules: MystRules, *figure_ids: int) -> list[Melee]:
    """The melees that these figures are in, and all that are joined to them."""
    involved = set(figure_ids)
    while more := {foe for key in involved for foe in rules.opponents(key)} - involved:
        involved |= more
    return [melee for melee in rules.melees if melee.pair[0] in involved]


def _fight_again(table: Table, figure: Figure) -> None:
    melees = brawl(myst(table), figure.id)
    if not melees:
        raise Refused("myst.no.not_in_melee", name=name_of(figure))
    due = [melee for melee in melees if not melee.fought]
    object_to(table, None if due else msg("myst.no.fought", name=name_of(figure)))
    _exchange(table, due or melees, (), {})


def _exchange(
    table: Table, melees: Sequence[Melee], joiners: Sequence[int], weapons: Mapping[int, str]
) -> None:
    if not melees:
        return
    fighters, fought = declare(table, melees, joiners, weapons)
    for key in joiners:
        if key in fighters:
            spend(table, key, ATTACK_PM)
            set_status(table, key, acted=True)
    Exchange(table, fighters, fought).fight()
