"""Ranged attacks. Every number in a shot's difficulty is the GM's own."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import NEW, Counter, Figure, LineOfFire, Mat, Verdict, line_of_fire, lines_of_fire
from engine.myst.damage import blow_with, strike
from engine.myst.items import Shot, Step
from engine.myst.legality import actor, figure_acts, in_melee, is_out, on_the_mat, pick_figure
from engine.myst.measure import enemies_beside, metres_between
from engine.myst.odds import against, chance_of
from engine.myst.order.plans import after_plan, allow, commit, pursuit
from engine.myst.results import at_least
from engine.myst.rolls import RULE_INSTEAD, roll, worded
from engine.myst.settings import Factor, Settings
from engine.myst.sheet import MAX_MODIFIER, Weapon, sheet_of
from engine.myst.state import MystRules, myst, set_rules, set_status
from engine.play import (
    Chance,
    Command,
    Mark,
    Message,
    Number,
    Option,
    Pick,
    Question,
    Table,
    Values,
    msg,
    name_of,
)
from engine.play.overrule import object_to
from engine.play.targets import Target

Pace = Literal["still", "moving", "running"]
FACTORS: dict[Factor, Message] = {
    "base": msg("myst.factor.base"),
    "cover": msg("myst.factor.cover"),
    "screen": msg("myst.factor.screen"),
    "people": msg("myst.factor.people"),
    "visibility": msg("myst.factor.visibility"),
    "moving": msg("myst.factor.moving"),
    "running": msg("myst.factor.running"),
}
_TONES: dict[Verdict, Literal["good", "plain", "bad"]] = {
    "clear": "good",
    "obstructed": "plain",
    "blocked": "bad",
}


class Shoot(Struct, Command, frozen=True, tag="myst.shoot"):
    """Shoots, throws or aims a ranged power. What is not given is asked for."""

    figure: int
    target: int | None = None
    weapon: str | None = None
    asks_pace: bool = True
    """If not, the pace is proposed from what the shooter has done, as a line of the roll."""

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        chasing = pursuit(myst(table).status(figure.id).plan)
        shooter = figure if chasing else after_plan(table.mat, myst(table), figure)
        weapon = pick_weapon(table, figure, self.weapon)
        reload = reloading(table.mat, figure, weapon)
        allow(table, figure, Shot(NEW, weapon.name), in_melee(table, figure), reload)
        target = (
            pick_target(table, shooter, weapon)
            if self.target is None
            else on_the_mat(table, self.target)
        )
        # A planned shot may count on the target coming into view, so it is judged as it leaves.
        if myst(table).declaration(figure.id) is None:
            object_to(table, is_out(target), no_shot(table.mat, shooter, target, weapon))
        beside = tuple(enemy.id for enemy in enemies_beside(table.mat, shooter))
        shot = Shot(target.id, weapon.name, beside)
        if commit(table, figure, shot):
            loose(table, figure.id, shot, asks_pace=self.asks_pace)


def pick_weapon(table: Table, figure: Figure, name: str | None) -> Weapon:
    declaration = myst(table).declaration(figure.id)
    if name is None and declaration is not None and declaration.intent == "shoot":
        name = declaration.name
    if name is not None:
        return sheet_of(figure).weapon(name, ranged=True)
    arms = sheet_of(figure).arms(ranged=True)
    arms = tuple(sorted(arms, key=lambda weapon: reloading(table.mat, figure, weapon) is not None))
    options = (Option(str(number), weapon.label) for number, weapon in enumerate(arms))
    title = msg("myst.shot.with_what", name=name_of(figure))
    return arms[int(table.choose("myst.weapon", title, *options))]


def pick_target(table: Table, shooter: Figure, weapon: Weapon) -> Figure:
    """Those whom the weapon can hit come first, and among them the likeliest."""
    mat, ranked = table.mat, []
    for line in lines_of_fire(mat, shooter, mat.enemies_of(shooter)):
        target, metres = line.target, metres_between(mat, shooter, line.target)
        verdict, chance = msg(f"sight.{line.verdict}"), None
        is_open = line.verdict != "blocked" and weapon.carries(metres)
        if is_open:
            chance = chance_to_hit(myst(table), mat, shooter, target, weapon)
        elif line.verdict != "blocked":
            verdict = msg("myst.sight.too_far")
        label = msg("myst.sight.brief", name=name_of(target), metres=metres, verdict=verdict)
        if chance is not None:
            label = msg("myst.sight.with_chance", sight=label, chance=chance)
        rank = (not is_open, -(chance or 0), list(_TONES).index(line.verdict), metres)
        ranked.append((rank, Target(target, label, _mark(mat, shooter, line))))
    ranked.sort(key=lambda each: each[0])
    title = msg("myst.shot.at_whom", name=name_of(shooter))
    return pick_figure(table, title, shooter, [target for _, target in ranked])


def _mark(mat: Mat, shooter: Figure, line: LineOfFire) -> Mark:
    target, metres = line.target, metres_between(mat, shooter, line.target)
    route = (shooter.at, target.at) if line.share else ()
    return Mark(
        target.at, msg("myst.metres", metres=metres), target.span * 0.6, _TONES[line.verdict], route
    )


def sight_notes(mat: Mat, shooter: Figure, target: Figure) -> tuple[Message, ...]:
    line = line_of_fire(mat, shooter, target)
    metres, verdict = metres_between(mat, shooter, target), msg(f"sight.{line.verdict}")
    share = round(line.share * 100)
    # "Obstructed: 100% in view" would read as a contradiction.
    key = "myst.sight.screened" if share == 100 and line.verdict != "clear" else "myst.sight.note"
    seen = msg(key, metres=metres, verdict=verdict, share=share)
    things = tuple(map(name_of, line.in_the_way))
    return (seen, msg("myst.sight.in_the_way", things=things)) if things else (seen,)


def no_shot(mat: Mat, shooter: Figure, target: Figure, weapon: Weapon) -> Message | None:
    line, metres = line_of_fire(mat, shooter, target), metres_between(mat, shooter, target)
    if line.verdict == "blocked":
        things = tuple(map(name_of, line.in_the_way))
        return msg("myst.no.sight", name=name_of(target), things=things)
    if not weapon.carries(metres):
        return msg("myst.no.range", name=name_of(target), metres=metres, most=weapon.range)
    return None


def _reload_purpose(weapon: Weapon) -> str:
    return f"myst.reload:{weapon.name}"


def reloading(mat: Mat, figure: Figure, weapon: Weapon) -> Message | None:
    for counter in mat.counters_on(figure.id):
        if counter.purpose == _reload_purpose(weapon):
            return msg("myst.no.reloading", weapon=weapon.label, rounds=counter.rounds)
    return None


def loose(table: Table, figure_id: int, shot: Shot, *, asks_pace: bool = True) -> None:
    """The shot leaves: it has been paid for and allowed."""
    shooter, target = table.figure(figure_id), table.figure(shot.target)
    weapon = sheet_of(shooter).weapon(shot.weapon, ranged=True)
    line = line_of_fire(table.mat, shooter, target)
    factors = list(_factors(line, myst(table).settings))
    paces = paces_open(myst(table), shooter)
    if asks_pace:
        paces = [_ask_pace(table, shooter, paces)]
    on_the_move = [pace for pace in paces if pace != "still"]
    _fill_in_table(table, [*factors, *on_the_move])
    pace_lines = _pace_lines(myst(table).settings, paces)
    if not pace_lines:
        factors += on_the_move
    lines = _lines(myst(table).settings, factors, metres_between(table.mat, shooter, target))

    def counted(values: Values) -> list[tuple[Message, int]]:
        terms = [(each.label, int(values[each.key])) for each in lines if _counts(each, values)]
        paced = (pace for pace in on_the_move if pace == values.get("pace"))
        return terms + [(FACTORS[pace], myst(table).settings.factors[pace]) for pace in paced]

    def difficulty(values: Values) -> int:
        return sum(value for _, value in counted(values))

    def odds(bonus: int, values: Values) -> tuple[Chance, Chance]:
        needed = difficulty(values)
        hits = msg("myst.shot.hits", needed=needed)
        return against(at_least(needed), hits, msg("myst.shot.misses"), bonus)

    name, aim = name_of(shooter), name_of(target)
    rolled = roll(
        table,
        "myst.shot",
        msg("myst.shot.title", name=name, target=aim),
        figure_id,
        weapon.skill,
        odds=odds,
        fields=(*lines, *pace_lines),
        notes=sight_notes(table.mat, shooter, target),
        options=RULE_INSTEAD,
        marks=(_mark(table.mat, shooter, line),),
        modifier=None,
    )
    needed = difficulty(rolled.values)
    hits = rolled.makes(at_least(needed))
    terms = worded(counted(rolled.values))
    if rolled.values.get("pace", paces[0]) == "still":
        set_status(table, shooter.id, holds_still=True)
    result = msg("myst.shot.a_hit") if hits else msg("myst.shot.a_miss")
    table.say("myst.shot.result", needed=needed, terms=terms, result=result)
    _start_reload(table, shooter, weapon)
    if hits:
        strike(table, blow_with(shooter, weapon, rolled.margin(needed)), [table.figure(target.id)])


def chance_to_hit(
    rules: MystRules, mat: Mat, shooter: Figure, target: Figure, weapon: Weapon
) -> float | None:
    """As the roll would first propose it. None while a number is missing."""
    factors = list(_factors(line_of_fire(mat, shooter, target), rules.settings))
    factors += (pace for pace in paces_open(rules, shooter)[:1] if pace != "still")
    bonus = sheet_of(shooter).bonus(weapon.skill)
    if bonus is None or not rules.settings.factors.keys() >= set(factors):
        return None
    lines = _lines(rules.settings, factors, metres_between(mat, shooter, target))
    return chance_of(bonus, at_least(sum(line.value for line in lines)))


def _counts(line: Number, values: Values) -> bool:
    return line.key != "other" or values[line.key] != 0


def _factors(line: LineOfFire, settings: Settings) -> Iterator[Factor]:
    yield "base"
    pieces = [each for each in line.in_the_way if not isinstance(each, Figure)]
    if any(piece.sight == "blocks" for piece in pieces):
        yield "cover"
    if any(piece.sight == "screens" for piece in pieces):
        yield "screen"
    if len(pieces) < len(line.in_the_way):
        yield "people"
    if settings.poor_visibility:
        yield "visibility"


def paces_open(rules: MystRules, shooter: Figure) -> list[Pace]:
    """The first is what its round so far and its plan say. Any movement in the round counts."""
    status, declaration = rules.status(shooter.id), rules.declaration(shooter.id)
    if status.moved or any(isinstance(item, Step) for item in status.plan):
        return ["moving", "running"]
    free_to = rules.pm_left(shooter) > 0 and (declaration is None or declaration.moves)
    return ["still", "moving", "running"] if free_to and not status.holds_still else ["still"]


def _ask_pace(table: Table, shooter: Figure, paces: list[Pace]) -> Pace:
    key = "myst.shot.will_move" if "still" in paces else "myst.shot.how_fast"
    still = msg("myst.shot.stands_still")
    options = (Option(pace, still if pace == "still" else FACTORS[pace]) for pace in paces)
    chosen = table.choose("myst.pace", msg(key, name=name_of(shooter)), *options, by=shooter)
    return next(pace for pace in paces if pace == chosen)


def _pace_lines(settings: Settings, paces: list[Pace]) -> tuple[Pick, ...]:
    def label(pace: Pace) -> Message:
        if pace == "still":
            return msg("myst.shot.still")
        return msg("myst.shot.pace_adds", pace=FACTORS[pace], adds=settings.factors[pace])

    options = tuple(Option(pace, label(pace)) for pace in paces)
    return (Pick("pace", msg("myst.shot.pace"), options, paces[0]),) if paces[1:] else ()


def _fill_in_table(table: Table, factors: list[Factor]) -> None:
    settings = myst(table).settings
    missing = [factor for factor in factors if factor not in settings.factors]
    if missing:
        question = Question(
            key="myst.factors",
            title=msg("myst.factor.title"),
            notes=(msg("myst.factor.note"),),
            fields=tuple(_line(factor, FACTORS[factor], 0) for factor in missing),
        )
        answer = table.ask(question)
        filled = settings.factors | {factor: answer.number(factor) for factor in missing}
        set_rules(table, settings=replace(settings, factors=filled))


def _line(key: str, label: Message, value: int) -> Number:
    return Number(key, label, value, -MAX_MODIFIER, MAX_MODIFIER)


def _lines(settings: Settings, factors: list[Factor], metres: float) -> tuple[Number, ...]:
    """Beyond the GM's last range band, that band goes on."""
    bands = sorted(settings.bands, key=lambda band: band.metres)
    band = next((each for each in bands if metres <= each.metres), bands[-1] if bands else None)
    base, *others = (_line(each, FACTORS[each], settings.factors[each]) for each in factors)
    distance = _line("range", msg("myst.factor.range", metres=metres), band.modifier if band else 0)
    return (base, distance, *others, _line("other", msg("myst.factor.other"), 0))


def _start_reload(table: Table, shooter: Figure, weapon: Weapon) -> None:
    if not weapon.reload:
        return
    purpose = _reload_purpose(weapon)
    running = [each.id for each in table.mat.counters_on(shooter.id) if each.purpose == purpose]
    counter = Counter(
        label=weapon.name, rounds=weapon.reload, on=shooter.id, purpose=purpose, layer=shooter.layer
    )
    table.set_mat(table.mat.without(running).put(counter))
    table.say("myst.shot.reload", name=name_of(shooter), weapon=weapon.label, rounds=weapon.reload)
