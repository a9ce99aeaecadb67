"""Who goes when: the declarations, the order roll, and the choice of first or last."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.deed_form import describe, remember
from engine.myst.items import MAX_PM, Action, Movement
from engine.myst.plans import declared, set_plan
from engine.myst.rolls import (
    DICE,
    PLAIN_DICE,
    SIDES,
    ability_terms,
    chance_of,
    learn,
    log_roll,
    roll,
)
from engine.myst.rules import (
    Declaration,
    MystRules,
    Ordering,
    myst,
    set_declaration,
    set_ordering,
    set_rules,
    set_status,
)
from engine.myst.rulings import actor, in_play, object_to
from engine.myst.sheet import RUNNING, Skill, sheet_of
from engine.myst.sprint import too_late_to_sprint
from engine.play import (
    Answer,
    Chance,
    Command,
    Message,
    Option,
    Pick,
    Question,
    Refused,
    State,
    Table,
    Throw,
    msg,
    name_of,
)

LEAD_MARGIN = 10


class BeginOrder(Struct, Command, frozen=True, tag="myst.begin_order"):
    """From here on the order matters."""

    @in_play
    def run(self, table: Table) -> None:
        if myst(table).ordering is None:
            open_declarations(table, {})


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
        ordering, status = _ordering(table), rules.status(self.figure)
        old = rules.declaration(figure.id)
        if new is not None and self.new_deed:
            deed = describe(table, figure)
            remember(table, deed)
            new = replace(new, intent="deed", name=deed.name)
        if new is None:
            set_status(table, figure.id, plan=(), paid=0, planned=False)
            rest = {key: each for key, each in ordering.declarations.items() if key != figure.id}
            places = tuple(key for key in ordering.places if key != figure.id)
            set_ordering(table, declarations=rest, places=places)
            return
        if new.intent == "sprint":
            new = replace(new, moves=True)
            if not status.sprinted and not rules.ticking and (status.spent or status.acted):
                object_to(table, too_late_to_sprint(rules, figure))
        elif status.sprinted:
            object_to(table, msg("myst.no.sprinted", name=name_of(figure)))
        same_action = old is not None and (old.intent, old.name) == (new.intent, new.name)
        dropped = (() if same_action else (Action,)) + (() if new.moves else (Movement,))
        plan = tuple(item for item in status.plan if not isinstance(item, dropped))
        if plan != status.plan:
            set_plan(table, figure.id, plan)
        set_declaration(table, figure.id, new)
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
        throw = Throw(DICE, SIDES, open_ended=True)
        dice = Question(key="myst.order", title=msg("myst.order.roll"), throw=lambda _: throw)
        for key, given in self.rolls.items():
            declaration, answer = myst(table).declaration(key), dice.checked(given)
            if declaration is None or myst(table).ticking:
                raise Refused("myst.no.not_declaring")
            set_declaration(
                table, key, replace(declaration, faces=answer.faces, total=answer.total)
            )


class SetOrder(Struct, Command, frozen=True, tag="myst.set_order"):
    """Ranks the rolls and lets the better half choose their places. Missing rolls are asked for."""

    @in_play
    def run(self, table: Table) -> None:
        declarations = _ordering(table).declarations
        if not declarations or myst(table).ticking:
            raise Refused("myst.no.not_declaring")
        skills = {key: order_skill(myst(table), table.figure(key)) for key in declarations}
        learn(
            table, [(key, skills[key]) for key, each in declarations.items() if each.total is None]
        )
        totals = {key: _total(table, key, skills[key]) for key in declarations}
        ranking = _ranked(table, totals, skills)
        set_ordering(table, totals=totals, best=ranking[0], past=())
        _seat(table, places_of(ranking, _who_goes_late(table, ranking, totals)))
        names = tuple(name_of(table.figure(key)) for key in _ordering(table).places)
        table.say("myst.order.set", names=names)


class Reorder(Struct, Command, frozen=True, tag="myst.reorder"):
    """The GM moves a figure up or down the order by hand."""

    figure: int
    place: int

    @in_play
    def run(self, table: Table) -> None:
        places = list(_ordering(table).places)
        if self.figure not in places:
            raise Refused("myst.no.not_ticking")
        place = min(max(self.place, 0), len(places) - 1)
        if places.index(self.figure) != place:
            places.remove(self.figure)
            places.insert(place, self.figure)
            name = name_of(table.figure(self.figure))
            table.log(msg("myst.order.by_hand", name=name, place=place + 1), "overruled")
            _seat(table, places)


def open_declarations(table: Table, earlier: Mapping[int, Declaration]) -> None:
    """Everyone who is not in a melee is involved, and starts from its last declaration."""
    rules, declarations = myst(table), {}
    for figure in table.mat.figures_in_play():
        last = earlier.get(figure.id)
        if rules.status(figure.id).sprinted:
            declarations[figure.id] = Declaration(intent="sprint")
        elif not rules.opponents(figure.id):
            usual = last is not None and last.intent in ("engage", "shoot")
            again = replace(last, faces=(), total=None) if last and usual else Declaration()
            declarations[figure.id] = again
    set_rules(table, ordering=Ordering(declarations=declarations))


def order_skill(rules: MystRules, figure: Figure) -> Skill:
    declaration = rules.declaration(figure.id)
    if declaration is None or declaration.moves:
        return RUNNING
    if declaration.intent in ("engage", "shoot"):
        return sheet_of(figure).weapon(declaration.name, ranged=declaration.intent == "shoot").skill
    deed = rules.deed(declaration.name) if declaration.intent == "deed" else None
    return deed.skill if deed else RUNNING


def order_total(rules: MystRules, figure: Figure) -> int | None:
    """None until it has rolled and its abilities are known."""
    declaration = rules.declaration(figure.id) or Declaration()
    bonus = sheet_of(figure).bonus(order_skill(rules, figure))
    if declaration.faces and bonus is not None:
        return bonus + sum(declaration.faces)
    return declaration.total


def chances_to_lead(state: State) -> dict[int, float]:
    """Each figure's chance of the best roll outright. Empty while an ability is unknown."""
    rules, odds = myst(state), {}
    for key in rules.ordering.declarations if rules.ordering else ():
        figure = state.mat.figure(key)
        total, bonus = (
            order_total(rules, figure),
            sheet_of(figure).bonus(order_skill(rules, figure)),
        )
        if total is not None:
            odds[key] = {total: 1.0}
        elif bonus is not None:
            odds[key] = {bonus + dice: float(share) for dice, share in PLAIN_DICE.items()}
        else:
            return {}

    def all_under(total: int, besides: int) -> float:
        others = (theirs for key, theirs in odds.items() if key != besides)
        return prod(sum(p for each, p in theirs.items() if each < total) for theirs in others)

    return {key: sum(p * all_under(t, key) for t, p in own.items()) for key, own in odds.items()}


def places_of(ranking: Sequence[int], late: Collection[int]) -> list[int]:
    """Ranks k and N+1-k share those two places, and the better of the two picks."""
    places = list(ranking)
    for rank, key in enumerate(ranking[: len(ranking) // 2]):
        if key in late:
            places[rank], places[-1 - rank] = places[-1 - rank], places[rank]
    return places


def lead_of(rules: MystRules, totals: Mapping[int, int]) -> int:
    """What the best roller gains by going first."""
    if not rules.settings.lead_rule or len(totals) < 2:
        return 0
    best, second = sorted(totals.values(), reverse=True)[:2]
    return min(MAX_PM, (best - second) // LEAD_MARGIN)


def _ordering(table: Table) -> Ordering:
    ordering = myst(table).ordering
    if ordering is None:
        raise Refused("myst.no.not_declaring")
    return ordering


def _seat(table: Table, places: Sequence[int]) -> None:
    set_ordering(table, places=tuple(places))
    ordering = _ordering(table)
    if ordering.best is not None and not ordering.past:
        lead = lead_of(myst(table), ordering.totals) if places[0] == ordering.best else 0
        set_status(table, ordering.best, lead=lead)
        if lead:
            table.say("myst.order.lead", name=name_of(table.figure(ordering.best)), pm=lead)


def _total(table: Table, key: int, skill: Skill) -> int:
    figure, declaration = table.figure(key), _ordering(table).declarations[key]
    title = msg("myst.order.rolls", name=name_of(figure), declared=declared(declaration))
    if declaration.rolled:
        terms = ability_terms(figure, skill) if declaration.faces else []
        return log_roll(table, title, terms, declaration.faces, declaration.total)
    best = chances_to_lead(table.state).get(key)
    odds = [] if best is None else [Chance(msg("myst.order.best"), best, "good")]
    total = roll(table, "myst.order", title, key, skill, odds=lambda *_: odds).total
    set_declaration(table, key, replace(declaration, total=total))
    return total


def _ranked(table: Table, totals: Mapping[int, int], skills: Mapping[int, Skill]) -> list[int]:
    """Those who tie roll again among themselves."""
    ranking: list[int] = []
    for total, group in groupby(sorted(totals, key=lambda key: -totals[key]), totals.__getitem__):
        tied, again = list(group), dict[int, int]()
        if len(tied) > 1:
            names = tuple(name_of(table.figure(key)) for key in tied)
            for key in tied:
                note = msg("myst.order.tie", names=names, total=total)
                again[key] = _roll_again(
                    table, key, skills[key], note, max(again.values(), default=None)
                )
        ranking += _ranked(table, again, skills) if again else tied
    return ranking


def _roll_again(table: Table, key: int, skill: Skill, note: Message, best: int | None) -> int:
    def odds(bonus: int, _: object) -> list[Chance]:
        if best is None:
            return []
        return [Chance(msg("myst.melee.beats", total=best), chance_of(bonus, best + 1), "good")]

    title = msg("myst.order.again", name=name_of(table.figure(key)))
    return roll(table, "myst.order_tie", title, key, skill, odds=odds, notes=(note,)).total


def _who_goes_late(table: Table, ranking: Sequence[int], totals: Mapping[int, int]) -> set[int]:
    fields, lead = [], lead_of(myst(table), totals)
    for rank, key in enumerate(ranking[: len(ranking) // 2]):
        other = name_of(table.figure(ranking[-1 - rank]))
        early = msg("myst.order.early", place=rank + 1)
        if rank == 0 and lead:
            early = msg("myst.order.early_with_lead", pm=lead)
        late = msg("myst.order.late", place=len(ranking) - rank)
        label = msg(
            "myst.order.chooser", name=name_of(table.figure(key)), total=totals[key], other=other
        )
        fields.append(
            Pick(f"place.{key}", label, (Option("early", early), Option("late", late)), "early")
        )
    if not fields:
        return set()
    title = msg("myst.order.choose")
    answer = table.ask(Question(key="myst.places", title=title, fields=tuple(fields)))
    return {key for key in ranking if answer.values.get(f"place.{key}") == "late"}
