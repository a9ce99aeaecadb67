"""Melee attacks: weapons and hands, obstacles, and the free attacks on a retreat."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from engine.mat import Figure
from engine.play import (
    Mark,
    Message,
    Option,
    Pick,
    Question,
    State,
    Switch,
    Table,
    msg,
    name_of,
    verbatim,
)
from engine.play.table import Cancelled
from engine.play.targets import pick_target
from engine.trench.actions.activations import begin_action
from engine.trench.actions.legality import acting_now, why_not_strike
from engine.trench.combat.injuries import is_there, land_hit
from engine.trench.combat.injury_odds import Blow
from engine.trench.combat.shooting import chance_to_hit, numbered
from engine.trench.combat.targets import Candidate, best_first
from engine.trench.events import befall, caused_by, melee_facts
from engine.trench.measure import gap, in_melee_range, tenths
from engine.trench.pools import Modifier, Pool, present
from engine.trench.profiles import Weapon
from engine.trench.rolls import Roll, Rolled, make_roll
from engine.trench.scoring.hits import hit_markers, is_a_marker
from engine.trench.shots import defended_obstacle, why_hidden
from engine.trench.state import Acting, rules_of, update_acting, update_status
from engine.trench.traits import keywords_now, traits_of
from engine.trench.turn.sides import end_activation, is_active

_NO_WEAPON = "none"
_SKIP, _WAIT = Option("skip", msg("trench.fight.skip")), Option("wait", msg("trench.fight.wait"))


def melee_candidate(state: State, attacker: Figure, enemy: Figure) -> Candidate:
    if in_melee_range(attacker, enemy):
        why_not = why_hidden(state, attacker, enemy) or _why_spared(state, attacker, enemy)
        return Candidate(enemy, why_not=why_not)
    why_not = msg("trench.why.out_of_reach", inches=tenths(gap(attacker, enemy)))
    return Candidate(enemy, why_not=why_not)


def _why_spared(
    state: State, attacker: Figure, enemy: Figure, facts: frozenset[str] = frozenset()
) -> Message | None:
    own, theirs = Blow(attacker, None, enemy, melee=True, facts=facts).traits(state)
    return theirs.why_not_aimed_at("fight") or own.why_forbidden("fight")


def melee_candidates(state: State, attacker: Figure) -> list[Candidate]:
    return [melee_candidate(state, attacker, enemy) for enemy in state.mat.enemies_of(attacker)]


def fight(
    table: Table, attacker: Figure, first: Figure, *, only_that_target: bool, may_wait: bool = False
) -> None:
    """The whole action. Later attacks may go to another enemy in reach, or be left out.

    With `may_wait`, its first roll offers to go back to the table's checkpoint.
    """
    hands = _hands(table, attacker)
    attacks = [hand for hand in hands for _ in range(_attacks_with(table, attacker, hand[0]))]
    begin_action(table, attacker, "fight")
    if rules_of(table).book.off_hand_is_an_action:
        update_acting(table, attacker.id, off_hand_left=next((w for w, off in hands if off), None))
    target: Figure | None = first
    reloads = False
    for number, (weapon, off_hand) in enumerate(attacks):
        # The last blow may have thrown it off a ledge, or out of the battle.
        if target and number and not (only_that_target and table.figure(target.id) == target):
            title = msg("trench.fight.aim", name=name_of(attacker))
            candidates = melee_candidates(table.state, attacker)
            target = pick_target(table, title, best_first(candidates, target.id), decider=attacker)
        if target is None:
            break
        way_out = _SKIP if number else _WAIT if may_wait else None
        rolled = strike(table, attacker, weapon, target, way_out, number + 1, off_hand=off_hand)
        if rolled.option == _WAIT.key:
            raise Cancelled
        if not is_active(table, attacker.id):
            return
        if rolled.option is None:
            reloads |= "RELOAD" in keywords_now(table.state, attacker, weapon)
            if off_hand:
                update_acting(table, attacker.id, off_hand_left=None)
    if reloads:
        end_activation(table, msg("trench.activation.reload"))


def _attacks_with(table: Table, attacker: Figure, weapon: Weapon | None) -> int:
    return max(1, keywords_now(table.state, attacker, weapon).count("CLEAVE"))


def _weapon_options(weapons: Sequence[Weapon]) -> tuple[Option, ...]:
    return tuple(Option(str(n), verbatim(weapon.name)) for n, weapon in enumerate(weapons))


def _hands(table: Table, attacker: Figure) -> list[tuple[Weapon | None, bool]]:
    """The weapons in the order they strike, and whether each is the off-hand one."""
    if left := acting_now(table.state, attacker).off_hand_left:
        return [(left, True)]
    traits = traits_of(table.state, attacker)
    weapons = traits.melee_weapons
    if len(weapons) <= 1:
        return [(weapons[0] if weapons else None, False)]
    if traits.may("each_weapon"):
        return [(weapon, weapon.off_hand) for weapon in weapons]
    named = [n for n, weapon in enumerate(weapons) if weapon.off_hand]
    second = named[0] if named else 1
    first = next(n for n in range(len(weapons)) if n != second)
    settled = bool(named) and rules_of(table).book.off_hand_is_named
    if len(weapons) > 2 or not (settled or weapons[0] == weapons[1]):
        options = _weapon_options(weapons)
        spare = (*options, Option(_NO_WEAPON, msg("trench.fight.no_second")))
        fields = [Pick("first", msg("trench.fight.first"), options, str(first))]
        fields += [Pick("second", msg("trench.fight.second"), spare, str(second))] * (
            len(weapons) > 2
        )
        title = msg("trench.fight.weapons", name=name_of(attacker))
        notes = (msg("trench.fight.off_hand_note"),)
        answer = table.ask(
            Question(
                key="trench.weapons",
                title=title,
                notes=notes,
                fields=tuple(fields),
                decider=attacker,
            )
        )
        first = answer.number("first")
        other = answer.values.get("second", str(1 - first))
        if other in (_NO_WEAPON, str(first)):
            return [(weapons[first], False)]
        second = int(other)
    return [(weapons[first], False), (weapons[second], True)]


def one_weapon(table: Table, model: Figure, weapons: Sequence[Weapon]) -> Weapon | None:
    if len(set(weapons)) <= 1:
        return weapons[0] if weapons else None
    title = msg("trench.fight.weapon", name=name_of(model))
    options = _weapon_options(weapons)
    answer = table.ask(Question(key="trench.weapon", title=title, options=options, decider=model))
    return weapons[int(answer.option or 0)]


def parting_blows(table: Table, model: Figure, enemies: Sequence[Figure]) -> None:
    """Each engaged enemy may attack with one weapon before the model retreats."""
    for enemy in enemies:
        befall(table, "retreats_from", enemy, caused_by("retreat", model))
    able = [
        enemy
        for enemy in enemies
        if is_there(table, enemy) and not why_not_strike(table.state, enemy)
        if not why_hidden(table.state, enemy, model)
        if not _why_spared(table.state, enemy, model, frozenset(["parting"]))
    ]
    if not able:
        return
    switches = tuple(
        Switch(str(enemy.id), msg("trench.retreat.attack", name=name_of(enemy))) for enemy in able
    )
    answer = table.ask(
        Question(
            key="trench.retreat",
            title=msg("trench.retreat.title", name=name_of(model)),
            notes=(msg("trench.retreat.note"),),
            fields=switches,
            options=(Option("retreat", msg("trench.retreat.accept")),),
        )
    )
    for enemy in able:
        if answer.number(str(enemy.id)) and table.figure(model.id) == model:
            weapon = one_weapon(table, enemy, traits_of(table.state, enemy).melee_weapons)
            strike_as_often_as_it_may(table, enemy, weapon, model, parting=True)


def strike_as_often_as_it_may(
    table: Table, attacker: Figure, weapon: Weapon | None, target: Figure, *, parting: bool = False
) -> None:
    """Outside a Fight action, all at one target, for as long as that stays where it is."""
    for number in range(_attacks_with(table, attacker, weapon)):
        way_out = _SKIP if number else None
        rolled = strike(table, attacker, weapon, target, way_out, number + 1, parting=parting)
        stopped = rolled.option or (rolled.risky and not rolled.success)
        if stopped or table.figure(target.id) != target or not is_there(table, attacker):
            break


def strike(
    table: Table,
    attacker: Figure,
    weapon: Weapon | None,
    target: Figure,
    way_out: Option | None,
    number: int = 1,
    *,
    off_hand: bool = False,
    parting: bool = False,
) -> Rolled:
    rules = rules_of(table)
    acting = rules.acting_of(attacker.id) or Acting(
        model=attacker.id, charged=attacker.id in rules.charged
    )
    if rules.status(attacker.id).dive_die:
        acting = replace(acting, dived=True)
    if not rules.book.dive_helps_one_attack and acting.charged_at not in (None, target.id):
        acting = replace(acting, dived=False)
    blow = melee_blow(table.state, attacker, weapon, target, acting, off_hand, parting=parting)
    title = msg(
        "trench.fight.title",
        name=name_of(attacker),
        target=name_of(target),
        weapon=blow.weapon_name,
    )

    def weigh(state: State) -> Pool:
        modifiers = melee_modifiers(state, blow, acting, off_hand=off_hand)
        return blow.pool(state, modifiers, standing_up=False)

    roll = Roll(
        key="trench.hit",
        title=numbered(title, number),
        risky="RISKY" in blow.keywords(table.state),
        context=blow.to_hit(table.state),
        weigh=weigh,
        marks=(Mark(target.at, msg("trench.mark.target"), target.radius + 0.15),),
        options=(way_out,) if way_out else (),
        odds=chance_to_hit if is_a_marker(target) else blow.odds,
    )
    rolled = make_roll(table, attacker, roll)
    if acting.dived and rules.book.dive_helps_one_attack:
        update_acting(table, attacker.id, dived=False)
        update_status(table, attacker.id, dive_die=False)
    if is_a_marker(target):
        if rolled.success:
            hit_markers(table, blow.cause(rules, critical=rolled.critical), target)
    elif rolled.success:
        land_hit(table, dataclasses.replace(blow, ticks=rolled.ticks), critical=rolled.critical)
    elif rolled.option is None:
        befall(table, "misses", target, blow.cause(rules))
    return rolled


def melee_blow(
    state: State,
    attacker: Figure,
    weapon: Weapon | None,
    target: Figure,
    acting: Acting,
    off_hand: bool,
    *,
    parting: bool = False,
) -> Blow:
    book = rules_of(state).book
    injury_dice = present(
        Modifier("unarmed", msg("trench.dice.unarmed"), -(weapon is None)),
        Modifier("dive", msg("trench.dice.dive"), book.dive_injury_dice * acting.dived),
    )
    facts = melee_facts(
        cover=defended_obstacle(book, state.mat, attacker, target) is not None,
        dive=acting.dived,
        off_hand=off_hand,
        parting=parting,
    )
    return Blow(attacker, weapon, target, melee=True, dice=injury_dice, facts=facts)


def melee_modifiers(state: State, blow: Blow, acting: Acting, *, off_hand: bool) -> list[Modifier]:
    rules, attacker, target = rules_of(state), blow.attacker, blow.target
    book, (profile, theirs) = rules.book, blow.traits(state)
    own = profile.keywords(blow.weapon)
    felt = own.against(theirs.keywords())
    skill = Modifier("profile", msg("trench.dice.melee"), profile.melee)
    if "PISTOL" in own and not (book.pistol_may_use_melee and profile.melee > profile.ranged):
        skill = Modifier("profile", msg("trench.dice.ranged"), profile.ranged)
    fear = theirs.carries("FEAR") and not ("FEAR" in own.negated or profile.carries("FEAR"))
    block = acting.charged and theirs.carries("BLOCK") and "BLOCK" not in own.negated
    off_hand = off_hand and "IGNORE OFF HAND WEAPON" not in felt
    modifiers = present(
        skill,
        Modifier("weapon", blow.weapon_name, felt.count("DICE")),
        Modifier("unarmed", msg("trench.dice.unarmed"), -(blow.weapon is None)),
        Modifier("off_hand", msg("trench.dice.off_hand"), -off_hand),
        Modifier("dive", msg("trench.dice.dive"), int(acting.dived)),
        Modifier("fear", msg("trench.dice.fear"), -fear),
        Modifier("block", msg("trench.dice.block"), -block),
    )
    defends = book.down_defends_obstacles or not rules.status(target.id).down
    ignored = acting.dived and book.dive_ignores_obstacles
    ignored |= "IGNORE DEFENDED OBSTACLE" in felt
    if defends and not ignored:
        if piece := defended_obstacle(book, state.mat, attacker, target):
            reason = msg("trench.dice.obstacle", piece=name_of(piece))
            modifiers.append(Modifier("obstacle", reason, -1))
        elif "COVER" in theirs.keywords().against(own):
            modifiers.append(Modifier("obstacle", verbatim("COVER"), -1))
    return modifiers
