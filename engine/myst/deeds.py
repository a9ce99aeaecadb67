"""Any other action, check or spell: its price, its roll, its template and its counter."""

import math
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.abilities import learn
from engine.myst.deed_form import describe, remember
from engine.myst.items import Deed
from engine.myst.legality import actor, candidate, figure_acts, pick_figure
from engine.myst.odds import against, chance_of, chance_to_win
from engine.myst.order.plans import allow, commit
from engine.myst.results import FAILS, at_least, better_than, result_name
from engine.myst.rolls import RULE_INSTEAD, roll
from engine.myst.sheet import MAX_MODIFIER, Skill, Weapon, ability_name, sheet_of
from engine.myst.shooting import no_shot, sight_notes
from engine.myst.spell_areas import place_area
from engine.myst.spells import cast, not_ready, offer, pay_for
from engine.myst.state import myst
from engine.play import (
    Chance,
    Command,
    Mark,
    Message,
    Number,
    Option,
    Pick,
    Question,
    Refused,
    Table,
    Values,
    msg,
    name_of,
)
from engine.play.overrule import object_to
from engine.play.targets import Target

_ROUND = ("circle", "aura")
EASIEST = 30
"""Difficulties in use start here, so it is what a new one is first offered as."""


class Act(Struct, Command, frozen=True, tag="myst.act"):
    """With no deed given, the GM describes one."""

    figure: int
    deed: Deed | None = None

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        deed = self.deed or describe(table, figure)
        if deed not in sheet_of(figure).spells:
            remember(table, deed)
        elif deed.area != "none" and not (deed.size and (deed.width or deed.area in _ROUND)):
            raise Refused("myst.no.spell_size", spell=deed.label)
        allow(table, figure, deed, *not_ready(table.mat, figure, deed))
        if commit(table, figure, deed):
            carry_out(table, figure.id, deed)


class Cast(Struct, Command, frozen=True, tag="myst.cast"):
    """A spell of the figure's sheet, with no form. With no name given, the GM picks one."""

    figure: int
    spell: str | None = None

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        spells = [each for each in sheet_of(figure).spells if self.spell in (None, each.name)]
        if not spells:
            raise Refused("myst.no.spell", name=name_of(figure))
        spells.sort(key=lambda spell: bool(not_ready(table.mat, figure, spell)))
        options = (Option(str(n), offer(table.mat, figure, each)) for n, each in enumerate(spells))
        chosen = table.choose("myst.spell", msg("myst.spell.which", name=name_of(figure)), *options)
        Act(figure.id, spells[int(chosen)]).run(table)


def carry_out(table: Table, figure_id: int, deed: Deed) -> None:
    """Its PM are paid, and it is allowed. Its template, effect and counters come with success."""
    figure = table.figure(figure_id)
    title = msg("myst.deed.title", name=name_of(figure), deed=deed.label)
    table.say("myst.deed.done", what=title, pm=deed.pm)
    template = place_area(table, figure, deed, title)
    aimed = template is None and (deed.has_effect or deed.range) and not deed.on_self
    target = _target(table, figure, deed, title) if aimed else None
    pay_for(table, figure_id, deed)
    if deed.test != "none":
        if deed.test == "opposed":
            success = _opposed(table, figure, deed, title, target or _whom(table, figure, title))
        else:
            success = _check(table, figure, deed, title)
        table.say("myst.deed.succeeds" if success else "myst.deed.fails", what=title)
        if not success:
            return
    cast(table, figure, deed, template or target or figure)


def _whom(table: Table, figure: Figure, title: Message, aimed: Weapon | None = None) -> Figure:
    """What is `aimed` lists last those whom it would take the GM's word to reach."""
    foes = sorted(table.mat.enemies_of(figure), key=lambda foe: math.dist(foe.at, figure.at))
    barred = {
        foe.id: why for foe in foes if aimed and (why := no_shot(table.mat, figure, foe, aimed))
    }
    likely = [candidate(foe) for foe in foes if foe.id not in barred]
    for foe in (each for each in foes if each.id in barred):
        label = msg(f"{barred[foe.id].key}.briefly", name=name_of(foe))
        likely.append(Target(foe, label, Mark(foe.at, label, foe.span / 2, "bad")))
    return pick_figure(table, msg("myst.deed.whom", what=title), figure, likely)


def _target(table: Table, figure: Figure, deed: Deed, title: Message) -> Figure:
    aimed = Weapon(range=deed.range)
    target = _whom(table, figure, title, aimed)
    object_to(table, no_shot(table.mat, figure, target, aimed))
    return target


def _check(table: Table, figure: Figure, deed: Deed, title: Message) -> bool:
    offered = EASIEST if deed.difficulty is None else deed.difficulty
    field = Number("difficulty", msg("myst.deed.difficulty"), offered, -MAX_MODIFIER, MAX_MODIFIER)

    def odds(bonus: int, values: Values) -> tuple[Chance, Chance]:
        good, bad = msg("myst.deed.success"), msg("myst.deed.failure")
        return against(at_least(int(values[field.key])), good, bad, bonus)

    rolled = roll(
        table,
        "myst.check",
        title,
        figure.id,
        deed.skill,
        odds=odds,
        fields=(field,),
        lacks_a_number=deed.difficulty is None,
        options=RULE_INSTEAD,
    )
    needed = int(rolled.values[field.key])
    _keep_difficulty(table, table.figure(figure.id), deed, needed)
    table.say("myst.deed.against", needed=needed)
    return rolled.makes(at_least(needed))


def _keep_difficulty(table: Table, figure: Figure, deed: Deed, needed: int) -> None:
    """A sheet's spell takes it only if it had none: a change is for this once."""
    sheet = sheet_of(figure)
    own = sheet.spell(deed.name)
    if own is None:
        remember(table, replace(myst(table).deed(deed.name) or deed, difficulty=needed))
    elif own.difficulty is None:
        spells = (replace(own, difficulty=needed) if each is own else each for each in sheet.spells)
        table.put(replace(figure, sheet=replace(sheet, spells=tuple(spells))))


def _opposed(table: Table, figure: Figure, deed: Deed, title: Message, rival: Figure) -> bool:
    skill = _resisting_skill(table, figure, rival, deed.skill)
    learn(table, [(figure.id, deed.skill), (rival.id, skill)])
    theirs = sheet_of(table.figure(rival.id)).bonus(skill) or 0
    wins = msg("myst.deed.wins")
    first = roll(
        table,
        "myst.opposed",
        title,
        figure.id,
        deed.skill,
        odds=lambda bonus, _: [Chance(wins, chance_to_win(bonus, theirs), "good")],
        options=RULE_INSTEAD,
    )
    if first.option:
        return first.option == "success"
    if first.result.triple == FAILS:
        return False
    beats = msg("myst.melee.beats", total=result_name(first.result))
    second = roll(
        table,
        "myst.resist",
        msg("myst.deed.resists", name=name_of(rival)),
        rival.id,
        skill,
        odds=lambda bonus, _: [Chance(beats, chance_of(bonus, better_than(first.result)), "good")],
    )
    if first.result != second.result:
        return first.result > second.result
    options = Option("actor", name_of(figure)), Option("rival", name_of(rival))
    tie = msg("myst.deed.tie", total=first.result.total)
    return table.choose("myst.tie", tie, *options) == "actor"


def _resisting_skill(table: Table, figure: Figure, rival: Figure, usual: Skill) -> Skill:
    def pick(key: str, label: Message, known: Mapping[str, int], *offered: str) -> Pick:
        names = dict.fromkeys((*offered, *known, ""))
        options = tuple(Option(name, ability_name(name)) for name in names)
        return Pick(key, label, options, offered[0])

    sheet = sheet_of(rival)
    question = Question(
        key="myst.resist_with",
        title=msg("myst.deed.resists", name=name_of(rival)),
        notes=sight_notes(table.mat, figure, rival),
        fields=(
            pick("primary", msg("myst.ability.primary"), sheet.primaries, usual.primary),
            pick("secondary", msg("myst.ability.secondary"), sheet.secondaries, usual.secondary),
        ),
    )
    answer = table.ask(question)
    return Skill(answer.text("primary"), answer.text("secondary"))
