"""Working out damage: the dice, plus the damage bonus, minus the armour where it lands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from msgspec import Struct

from engine.mat import Figure
from engine.myst.rolls import worded
from engine.myst.sheet import (
    DAMAGE_TYPES,
    LOCATIONS,
    DamageType,
    Location,
    Term,
    Weapon,
    sheet_of,
)
from engine.myst.state import myst, set_rules
from engine.myst.wounds import (
    D20,
    LOCATION_SHARES,
    NO_HIT,
    earlier_wounds,
    land_hit,
    location_of,
    rule_no_hit,
    take_damage,
)
from engine.play import (
    Answer,
    Chance,
    Field,
    Message,
    Option,
    Pick,
    Question,
    Switch,
    Table,
    Throw,
    Values,
    msg,
    name_of,
    read_formula,
    verbatim,
)
from engine.play.dice import OddsWhenRead, distribution
from engine.play.overrule import gm_modifier

_MOST_WITH_ODDS = 200
"""Dice that can come to more would hold up the prompt while their odds are worked out."""


class Blow(Struct, frozen=True, kw_only=True):
    """What has hit."""

    by: Figure
    label: Message
    dice: str
    damage_type: DamageType | None
    bonus: int = 0
    margin: int | None = None
    """By how much the attack succeeded. None where a ruling or a triple decided it."""


def blow_with(attacker: Figure, weapon: Weapon, margin: int | None) -> Blow:
    return Blow(
        by=attacker,
        label=weapon.label,
        dice=weapon.damage,
        damage_type=weapon.damage_type,
        bonus=sheet_of(attacker).damage_bonus if weapon.adds_bonus else 0,
        margin=margin,
    )


def strike(table: Table, blow: Blow, targets: Sequence[Figure]) -> list[int]:
    """One throw serves all, each with its own d20. Returns those whom the GM did not spare."""
    struck = _land(table, blow, targets)
    if felled := [f.id for f in targets if table.figure(f.id).is_out and not f.is_out]:
        set_rules(table, felled_by=myst(table).felled_by | dict.fromkeys(felled, blow.by.id))
    return struck


def _land(table: Table, blow: Blow, targets: Sequence[Figure]) -> list[int]:
    notes = () if blow.margin is None else (msg("myst.hit.margin", margin=blow.margin),)
    hit = _Hit(blow, targets)
    answer = table.ask(hit.question(notes)) if blow.dice else None
    if answer is None or answer.option == "typed":
        return [each.id for each in targets if land_hit(table, each.id, notes, by=blow.by)]
    if answer.option == NO_HIT.key:
        for target in targets:
            rule_no_hit(table, target)
        return []
    struck = hit.struck(answer.values)
    for target in targets:
        if target not in struck:
            rule_no_hit(table, target)
    hit.apply(table, answer)
    return [each.id for each in struck]


class _Hit:
    """The prompt, its odds and its result, from one sum."""

    def __init__(self, blow: Blow, targets: Sequence[Figure]) -> None:
        self.blow, self.targets = blow, targets
        self.dice = read_formula(blow.dice or "0")

    def question(self, notes: tuple[Message, ...]) -> Question:
        blow, targets = self.blow, self.targets
        places = [Option("d20", msg("myst.hit.by_d20")), *(Option(*p) for p in LOCATIONS.items())]
        fields: list[Field] = [Pick("location", msg("myst.hit.location"), tuple(places), "d20")]
        if any(sheet_of(each).armour for each in targets):
            types = [*(Option(*p) for p in DAMAGE_TYPES.items()), Option("", msg("myst.hit.bare"))]
            fields.append(Pick("type", msg("myst.hit.type"), tuple(types), blow.damage_type or ""))
        if len(targets) > 1:
            fields += (Switch(f"hits.{each.id}", name_of(each)) for each in targets)
        return Question(
            key="myst.hit",
            title=msg("myst.hit.with", what=blow.label, names=tuple(map(name_of, targets))),
            notes=(*notes, *(note for each in targets for note in earlier_wounds(each))),
            fields=(*fields, gm_modifier()),
            throw=self._throw,
            options=(Option("typed", msg("myst.hit.type_it")), NO_HIT),
            by=blow.by,
        )

    def struck(self, values: Values) -> list[Figure]:
        return [each for each in self.targets if values.get(f"hits.{each.id}", 1)]

    def _added(self, values: Values) -> list[Term]:
        terms = (
            (self.blow.label, self.dice.bonus),
            (msg("myst.hit.bonus"), self.blow.bonus),
            (msg("roll.gm"), int(values["modifier"])),
        )
        return [term for term in terms if term[1]]

    def _throw(self, values: Values) -> Throw:
        struck, added = self.struck(values), self._added(values)
        bonus = sum(value for _, value in added)
        weighed = struck if self.dice.count * self.dice.sides <= _MOST_WITH_ODDS else []
        odds = OddsWhenRead(lambda: [c for f in weighed for c in self._odds(f, bonus, values)])
        d20s = 0 if _aimed(values) else len(struck)
        if not self.dice.count:
            # Nothing but the location is left to roll.
            summary = msg("myst.hit.flat", damage=bonus, terms=worded(added))
            return Throw(len(struck) or 1, 20, summary, odds)
        dice = verbatim(f"{self.dice.count}d{self.dice.sides}")
        summary = msg("myst.hit.summary", terms=(dice, *worded(added)))
        if d20s:
            summary = msg("myst.hit.then_d20", summary=summary, count=d20s)
        own = int(values["modifier"])
        throw = Throw(self.dice.count, self.dice.sides, summary, odds, summed=True)
        return replace(throw, bonus=bonus - own, modifier=own, also=(20,) * d20s)

    def _armour(self, target: Figure, location: Location, values: Values) -> int:
        against = next((key for key in DAMAGE_TYPES if key == values.get("type")), None)
        return sheet_of(target).protection(location, against)

    def _odds(self, target: Figure, bonus: int, values: Values) -> Iterator[Chance]:
        sheet, aimed = sheet_of(target), _aimed(values)
        shares: Mapping[Location, float] = {aimed: 1.0} if aimed else LOCATION_SHARES
        totals = distribution(self.dice.count, self.dice.sides) if self.dice.count else {0: 1}
        reached = sheet.limits_reached()
        ahead = {limit: 0.0 for limit in sheet.wound_limits if limit not in reached}
        wounds = 0.0
        for location, share in shares.items():
            through = bonus - self._armour(target, location, values)
            for total, chance in totals.items():
                if total + through > 0:
                    wounds += share * float(chance)
                    after = sheet.wounded(location, total + through).limits_reached()
                    for limit in ahead.keys() & after:
                        ahead[limit] += share * float(chance)
        yield Chance(msg("myst.hit.wounds", name=name_of(target)), min(1.0, wounds), "good")
        if len(self.targets) == 1:
            yield from (Chance(limit.effect, min(1.0, p)) for limit, p in ahead.items() if p)

    def apply(self, table: Table, answer: Answer) -> None:
        terms, throw = self._added(answer.values), self._throw(answer.values)
        total, shown, d20s = sum(value for _, value in terms), worded(terms), answer.faces
        if self.dice.count:
            dice = throw.total(answer.said) - total
            faces = throw.worded(answer.said) if answer.faces else dice
            total, d20s = total + dice, answer.also
            shown = (msg("myst.roll.dice", faces=faces), *shown)
        for number, target in enumerate(self.struck(answer.values)):
            name, location, how = name_of(target), _aimed(answer.values), msg("myst.hit.how_aimed")
            if location is None:
                face = d20s[number] if number < len(d20s) else self._d20(table, target)
                location, how = location_of(face), msg("myst.hit.how_rolled", face=face)
            armour = self._armour(target, location, answer.values)
            damage = max(0, total - armour)
            stopped = worded([(msg("myst.armour"), -armour)] if armour else [])
            table.say(
                "myst.hit.worked_out",
                name=name,
                damage=damage,
                location=LOCATIONS[location],
                how=how,
                terms=(*shown, *stopped),
            )
            take_damage(table, target.id, location, damage)

    def _d20(self, table: Table, target: Figure) -> int:
        """For an answer that came without it, as a script's may."""
        title = msg("myst.hit.where", name=name_of(target))
        question = Question(key="myst.location", title=title, throw=lambda _: D20, by=self.blow.by)
        return table.ask(question).faces[0]


def _aimed(values: Values) -> Location | None:
    return next((key for key in LOCATIONS if key == values["location"]), None)
