"""What a spell costs and does: its price, its effect on those it catches, and its counters."""

from collections.abc import Container

from msgspec.structs import replace

from engine.mat import MAX_ROUNDS, Counter, Figure, Mat, Template, caught_figures
from engine.myst.damage import Blow, strike
from engine.myst.items import Deed
from engine.myst.sheet import condition_label, sheet_of
from engine.myst.state import Casting, myst, set_rules
from engine.myst.wounds import give_condition
from engine.play import Message, Table, msg, name_of, roll_rounds


def _cooldown_purpose(spell: Deed) -> str:
    return f"myst.cooldown:{spell.name}"


def _cooldowns(mat: Mat, caster: Figure, spell: Deed) -> list[Counter]:
    return [each for each in mat.counters_on(caster.id) if each.purpose == _cooldown_purpose(spell)]


def _rounds_to_wait(mat: Mat, caster: Figure, spell: Deed) -> int:
    return max((each.rounds for each in _cooldowns(mat, caster, spell)), default=0)


def not_ready(mat: Mat, caster: Figure, spell: Deed) -> list[Message]:
    """Why it should not be cast now."""
    reasons, points = [], sheet_of(caster).spell_points
    if rounds := _rounds_to_wait(mat, caster, spell):
        reasons.append(msg("myst.no.cooling", spell=spell.label, rounds=rounds))
    if points is not None and spell.cost > points:
        reasons.append(msg("myst.no.points", name=name_of(caster), cost=spell.cost, left=points))
    return reasons


def offer(mat: Mat, caster: Figure, spell: Deed) -> Message:
    """Its name, with its price or else its wait."""
    if rounds := _rounds_to_wait(mat, caster, spell):
        return msg("myst.spell.waits", spell=spell.label, rounds=rounds)
    return msg("myst.spell.offer", spell=spell.label, pm=spell.pm)


def pay_for(table: Table, caster_id: int, spell: Deed) -> None:
    if not spell.cost:
        return
    caster = table.figure(caster_id)
    sheet = sheet_of(caster)
    if sheet.spell_points is None:
        table.say("myst.spell.costs", spell=spell.label, cost=spell.cost)
    else:
        left = max(0, sheet.spell_points - spell.cost)
        table.put(replace(caster, sheet=replace(sheet, spell_points=left)))
        table.say("myst.spell.paid", name=name_of(caster), cost=spell.cost, left=left)


def cast(table: Table, caster: Figure, spell: Deed, on: Template | Figure) -> None:
    """It has succeeded. With a casting time, its effect waits for `finish_castings`."""
    host = on.id
    if isinstance(on, Template):
        host = table.mat.next_id
        table.put(on)
    counter = Counter(label=spell.name, rounds=0, on=host, layer=caster.layer)
    casting, duration, cooldown = (
        roll_rounds(table, counter, formula, by=caster) if formula.strip("0 ") else 0
        for formula in (spell.casting, spell.duration, spell.cooldown)
    )
    waits = spell.has_effect and casting > 0
    if waits:
        waiting = Casting(counter=table.mat.next_id, caster=caster.id, spell=spell)
        set_rules(table, castings=(*myst(table).castings, waiting))
    # A condition on one figure is timed by its own counter.
    timed_apart = isinstance(on, Figure) and spell.condition and not casting
    if (casting or duration) and not timed_apart:
        rounds = casting or duration
        table.put(replace(counter, rounds=rounds, then=duration if casting else 0))
        table.say("counter.started", counter=spell.label, rounds=rounds)
    if cooldown:
        _start_cooldown(table, caster, spell, min(MAX_ROUNDS, casting + cooldown))
    if waits:
        return
    _take_effect(table, caster, spell, host, duration)
    if isinstance(on, Template) and spell.has_effect and not duration:
        table.set_mat(table.mat.without([host]))


def finish_castings(table: Table, only: Container[Counter] | None = None) -> None:
    """Just before counters fall: a spell whose casting time ends catches who is there by then."""
    waiting = []
    for casting in myst(table).castings:
        counter, caster = table.mat.find(casting.counter), table.mat.find(casting.caster)
        if not isinstance(counter, Counter) or counter.on is None or not isinstance(caster, Figure):
            continue
        if counter.rounds > 1 or counter.paused or (only is not None and counter not in only):
            waiting.append(casting)
            continue
        # One more round, since the counters that it starts are about to fall too.
        lasts = counter.then and min(MAX_ROUNDS, counter.then + 1)
        _take_effect(table, caster, casting.spell, counter.on, lasts)
    set_rules(table, castings=tuple(waiting))


def _start_cooldown(table: Table, caster: Figure, spell: Deed, rounds: int) -> None:
    running = [each.id for each in _cooldowns(table.mat, caster, spell)]
    purpose = _cooldown_purpose(spell)
    counter = Counter(
        label=f"↻ {spell.name}", rounds=rounds, on=caster.id, purpose=purpose, layer=caster.layer
    )
    table.set_mat(table.mat.without(running).put(counter))
    table.say("myst.spell.cooldown", spell=spell.label, rounds=rounds)


def _take_effect(table: Table, caster: Figure, spell: Deed, host_id: int, rounds: int) -> None:
    host = table.mat.find(host_id)
    caught = [host] if isinstance(host, Figure) else []
    if isinstance(host, Template):
        caught = caught_figures(table.mat, host, on_cells=True)
        if spell.has_effect:
            caught = [each for each in caught if not each.is_out and each.id != host.follows]
        if caught:
            table.say("myst.deed.catches", deed=spell.label, names=tuple(map(name_of, caught)))
    affected = [each.id for each in caught]
    if spell.damage and caught:
        blow = Blow(by=caster, label=spell.label, dice=spell.damage, damage_type=spell.damage_type)
        affected = strike(table, blow, caught)
    if not spell.condition or not affected:
        return
    names = tuple(name_of(table.figure(key)) for key in affected)
    table.say("myst.spell.gives", names=names, condition=condition_label(spell.condition))
    for key in affected:
        figure = table.figure(key)
        timed = any(each.condition == spell.condition for each in table.mat.counters_on(key))
        # One that it has for good must not end with the spell.
        if rounds and (timed or spell.condition not in figure.conditions):
            counter = Counter(label=spell.name, rounds=rounds, on=key, layer=figure.layer)
            table.put(replace(counter, condition=spell.condition))
        give_condition(table, key, spell.condition)
