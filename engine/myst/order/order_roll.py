"""Who goes when: the order roll, ties, and the choice of first or last."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.abilities import ability_terms, learn
from engine.myst.items import MAX_PM
from engine.myst.legality import in_play
from engine.myst.odds import chance_all_under, chance_to_beat
from engine.myst.order.declarations import ordering_of
from engine.myst.order.ordering import Declaration
from engine.myst.order.plans import declared
from engine.myst.results import Result, triple_outcome
from engine.myst.rolls import Odds, log_roll, myst_throw, roll
from engine.myst.sheet import RUNNING, Skill, sheet_of
from engine.myst.state import MystRules, myst, set_declaration, set_ordering, set_rules, set_status
from engine.play import (
    Chance,
    Command,
    Option,
    Pick,
    Question,
    Refused,
    State,
    Table,
    Values,
    msg,
    name_of,
)

LEAD_MARGIN = 10
_TRIPLE = msg("myst.triple.order")


class SetOrder(Struct, Command, frozen=True, tag="myst.set_order"):
    """Ranks the rolls and lets the better half choose their places. Missing rolls are asked for."""

    remembered: bool = False
    """Only a player's character who has never chosen between early and late is asked."""

    @in_play
    def run(self, table: Table) -> None:
        declarations = ordering_of(table).declarations
        if not declarations or myst(table).ticking:
            raise Refused("myst.no.not_declaring")
        skills = {key: order_skill(myst(table), table.figure(key)) for key in declarations}
        learn(
            table, [(key, skills[key]) for key, each in declarations.items() if each.total is None]
        )
        results: dict[int, Result] = {}
        thrown: dict[int, Declaration] = {}
        # Esc goes back to declaring, with the dice so far kept and nothing logged.
        table.checkpoint(lambda kept: set_ordering(kept, declarations=declarations | thrown))
        for key in declarations:
            results[key], thrown[key] = _result(table, key, skills[key], results)
        ranking = _ranked(table, results, skills, thrown)
        totals = {key: result.total for key, result in results.items()}
        set_ordering(table, totals=totals, best=ranking[0], past=())
        choosers, chosen = ranking[: len(ranking) // 2], myst(table).goes_late
        sides = (table.figure(key).side for key in choosers if key not in chosen)
        if not self.remembered or any(table.mat.side(side).players for side in sides):
            _choose_places(table, ranking, totals)
        late = [key for key in choosers if myst(table).goes_late.get(key)]
        _seat(table, places_of(ranking, late))
        names = tuple(name_of(table.figure(key)) for key in ordering_of(table).places)
        table.say("myst.order.set", names=names)


class GoLate(Struct, Command, frozen=True, tag="myst.go_late"):
    """What a character chooses from now on, whenever its roll lets it be early or late."""

    figure: int
    late: bool

    def run(self, table: Table) -> None:
        chosen = {table.figure(self.figure).id: self.late}
        set_rules(table, goes_late=myst(table).goes_late | chosen)


class Reorder(Struct, Command, frozen=True, tag="myst.reorder"):
    """The GM moves a figure up or down the order by hand."""

    figure: int
    place: int

    @in_play
    def run(self, table: Table) -> None:
        places = list(ordering_of(table).places)
        if self.figure not in places:
            raise Refused("myst.no.not_ticking")
        place = min(max(self.place, 0), len(places) - 1)
        if places.index(self.figure) != place:
            places.remove(self.figure)
            places.insert(place, self.figure)
            name = name_of(table.figure(self.figure))
            table.log(msg("myst.order.by_hand", name=name, place=place + 1), "overruled")
            _seat(table, places)


def order_skill(rules: MystRules, figure: Figure) -> Skill:
    declaration = rules.declaration(figure.id)
    if declaration is None or declaration.moves:
        return RUNNING
    if declaration.intent in ("engage", "shoot"):
        return sheet_of(figure).weapon(declaration.name, ranged=declaration.intent == "shoot").skill
    deed = rules.deed(declaration.name, figure) if declaration.intent == "deed" else None
    return deed.skill if deed else RUNNING


def order_total(rules: MystRules, figure: Figure) -> int | None:
    """None until it has rolled and its abilities are known."""
    declaration = rules.declaration(figure.id) or Declaration()
    if declaration.total is not None:
        return declaration.total + declaration.modifier
    if not declaration.rolled:
        return None
    bonus = sheet_of(figure).bonus(order_skill(rules, figure))
    throw = myst_throw(bonus, modifier=declaration.modifier)
    return None if bonus is None else throw.total(declaration.said)


def chances_to_lead(
    state: State, ruled: Mapping[int, Result] | None = None, only: int | None = None
) -> dict[int, float]:
    """Each figure's chance of the best roll outright. Empty while an ability is unknown.

    The `ruled` results are those of prompts, where the GM has had a say on any triple.
    """
    rules = myst(state)
    totals: dict[int, Result] = {}
    bonuses: dict[int, int] = {}
    for key, declaration in rules.ordering.declarations.items() if rules.ordering else ():
        figure = state.mat.figure(key)
        if (total := order_total(rules, figure)) is not None:
            totals[key] = (ruled or {}).get(key, Result(triple_outcome(declaration.faces), total))
        elif (bonus := sheet_of(figure).bonus(order_skill(rules, figure))) is not None:
            bonuses[key] = bonus + declaration.modifier
        else:
            return {}

    rolled = sorted(totals.values(), reverse=True)

    @cache
    def still_to_roll(bonus: int) -> float:
        rivals = list(bonuses.values())
        rivals.remove(bonus)
        return chance_to_beat(bonus, *rivals, rolled=max(rolled, default=None))

    def having_rolled(total: Result) -> float:
        ahead = total == rolled[0] and total not in rolled[1:2]
        return chance_all_under(total, bonuses.values()) if ahead else 0.0

    chances = {key: having_rolled(total) for key, total in totals.items() if only in (None, key)}
    return chances | {key: still_to_roll(n) for key, n in bonuses.items() if only in (None, key)}


def places_of(ranking: Sequence[int], late: Collection[int]) -> list[int]:
    """Ranks k and N+1-k share those two places, and the better of the two picks."""
    places = list(ranking)
    for rank, key in enumerate(ranking[: len(ranking) // 2]):
        if key in late:
            places[rank], places[-1 - rank] = places[-1 - rank], places[rank]
    return places


def lead_of(rules: MystRules, totals: Mapping[int, int], best: int) -> int:
    """What the best roller gains by going first. One who is best by a triple may have no margin."""
    if not rules.settings.lead_rule or len(totals) < 2:
        return 0
    second = max(total for key, total in totals.items() if key != best)
    return min(MAX_PM, max(0, totals[best] - second) // LEAD_MARGIN)


def _seat(table: Table, places: Sequence[int]) -> None:
    set_ordering(table, places=tuple(places))
    ordering = ordering_of(table)
    if ordering.best is not None and not ordering.past:
        lead = (
            lead_of(myst(table), ordering.totals, ordering.best)
            if places[0] == ordering.best
            else 0
        )
        set_status(table, ordering.best, lead=lead)
        if lead:
            table.say("myst.order.lead", name=name_of(table.figure(ordering.best)), pm=lead)


def _result(
    table: Table, key: int, skill: Skill, earlier: Mapping[int, Result]
) -> tuple[Result, Declaration]:
    """Also the declaration that holds the roll."""
    figure, declaration = table.figure(key), ordering_of(table).declarations[key]
    title = msg("myst.order.rolls", name=name_of(figure), declared=declared(declaration))
    own = declaration.modifier
    if declaration.rolled:
        terms = ability_terms(figure, skill) if declaration.total is None else []
        return log_roll(table, title, terms, declaration.said, own), declaration

    def odds(_: int, values: Values) -> list[Chance]:
        supposed = Table(table.state)
        set_declaration(supposed, key, replace(declaration, modifier=int(values["modifier"])))
        return _best(chances_to_lead(supposed.state, earlier, key)[key])

    rolled = roll(
        table,
        "myst.order",
        title,
        key,
        skill,
        odds=odds,
        usual_modifier=own,
        triple_note=_TRIPLE,
    )
    result, said, own = rolled.result, rolled.said, int(rolled.values["modifier"])
    by_total = replace(declaration, total=result.total - own, modifier=own)
    set_declaration(table, key, by_total)
    as_said = replace(by_total, faces=said.faces, dice_sum=said.dice_sum, total=said.total)
    throw = myst_throw(sheet_of(figure).bonus(skill), modifier=own)
    as_thrown = result == (triple_outcome(said.faces), throw.total(said))
    return result, as_said if as_thrown else by_total


def _ranked(
    table: Table,
    results: Mapping[int, Result],
    skills: Mapping[int, Skill],
    thrown: dict[int, Declaration],
    ties: int = 0,
) -> list[int]:
    """Those who tie roll again among themselves. `thrown` keeps those rolls."""
    ranking: list[int] = []
    best_first = sorted(results, key=results.__getitem__, reverse=True)
    for (_, total), group in groupby(best_first, results.__getitem__):
        tied = {key: skills[key] for key in group}
        if len(tied) > 1:
            again = _roll_again(table, tied, total, thrown, ties)
            ranking += _ranked(table, again, skills, thrown, ties + 1)
        else:
            ranking += tied
    return ranking


def _roll_again(
    table: Table, tied: Mapping[int, Skill], total: int, thrown: dict[int, Declaration], ties: int
) -> dict[int, Result]:
    learn(table, tied.items())
    figures = {key: table.figure(key) for key in tied}
    bonuses = {key: sheet_of(figure).bonus(tied[key]) or 0 for key, figure in figures.items()}
    note = msg("myst.order.tie", names=tuple(map(name_of, figures.values())), total=total)
    totals: dict[int, Result] = {}
    for key, figure in figures.items():
        rivals = [bonus for other, bonus in bonuses.items() if other != key and other not in totals]
        title = msg("myst.order.again", name=name_of(figure))
        if kept := thrown[key].again[ties:]:
            totals[key] = Result(*kept[0])
            table.say("myst.roll.typed", roll=title, total=totals[key].total)
            continue
        totals[key] = roll(
            table,
            "myst.order_tie",
            title,
            key,
            tied[key],
            odds=_to_beat(rivals, max(totals.values(), default=None)),
            notes=(note,),
            triple_note=_TRIPLE,
        ).result
        outcome, rolled = totals[key]
        thrown[key] = replace(thrown[key], again=(*thrown[key].again, (outcome, rolled)))
    return totals


def _to_beat(rivals: Sequence[int], rolled: Result | None) -> Odds:
    return lambda bonus, _: _best(chance_to_beat(bonus, *rivals, rolled=rolled))


def _best(chance: float) -> list[Chance]:
    return [Chance(msg("myst.order.best"), chance, "good")]


def _choose_places(table: Table, ranking: Sequence[int], totals: Mapping[int, int]) -> None:
    chosen = myst(table).goes_late
    fields, lead = [], lead_of(myst(table), totals, ranking[0])
    for rank, key in enumerate(ranking[: len(ranking) // 2]):
        other = name_of(table.figure(ranking[-1 - rank]))
        early = msg("myst.order.early", place=rank + 1)
        if rank == 0 and lead:
            early = msg("myst.order.early_with_lead", pm=lead)
        late = msg("myst.order.late", place=len(ranking) - rank)
        label = msg(
            "myst.order.chooser", name=name_of(table.figure(key)), total=totals[key], other=other
        )
        options = (Option("early", early), Option("late", late))
        fields.append(Pick(f"place.{key}", label, options, "late" if chosen.get(key) else "early"))
    if not fields:
        return
    title, notes = msg("myst.order.choose"), (msg("myst.order.remembered"),)
    answer = table.ask(Question(key="myst.places", title=title, notes=notes, fields=tuple(fields)))
    now = {key: answer.text(f"place.{key}") == "late" for key in ranking[: len(fields)]}
    set_rules(table, goes_late=chosen | now)
