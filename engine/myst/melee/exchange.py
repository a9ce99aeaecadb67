"""One exchange of a melee: the attacks, flight, priority and defence."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.myst.abilities import learn
from engine.myst.damage import blow_with, strike
from engine.myst.melee.flee import note_attack, outruns
from engine.myst.melee.tactics import Fighter
from engine.myst.odds import against, chance_of, chance_that, chance_to_beat, chance_to_win
from engine.myst.results import FAILS, Result, better_than, result_name
from engine.myst.rolls import RULE_INSTEAD, roll
from engine.myst.routes.free_steps import step_away
from engine.myst.sheet import MAX_MODIFIER, RUNNING, Skill, sheet_of
from engine.myst.state import Melee, acting, myst, set_rules, set_status, spend
from engine.play import (
    Chance,
    Message,
    Number,
    Option,
    Table,
    Values,
    msg,
    name_of,
)

PRIORITY_MARGIN = 10
"""By how much a full defence must succeed to take priority."""


class Exchange:
    def __init__(self, table: Table, fighters: dict[int, Fighter], melees: Sequence[Melee]) -> None:
        self.table, self.fighters = table, fighters
        self.attacks: dict[int, Result] = {}
        """The attacks rolled, by attacker."""
        pairs = {melee.pair for melee in melees}
        others = (melee for melee in myst(table).melees if melee.pair not in pairs)
        begun = (
            replace(
                melee, fought=True, weapons=tuple(fighters[key].weapon.name for key in melee.pair)
            )
            for melee in melees
        )
        set_rules(table, melees=(*others, *begun))

    def fight(self) -> None:
        attackers = [each for each in self.fighters.values() if self._may_strike(each)]
        for fighter in self.fighters.values():
            if fighter.tactic != "defend":
                set_status(self.table, fighter.id, acted_free=True)
        learn(self.table, (need for each in attackers for need in self._needs(each)))
        for fighter in attackers:
            with acting(self.table, fighter.id):
                self._attack(fighter)
        for fighter in self.fighters.values():
            if fighter.tactic == "flee" and outruns(self.table, fighter.id):
                self._leave(fighter.id)
                step_away(self.table, fighter.id)
            elif fighter.tactic == "other":
                self.table.log(msg("myst.melee.other", name=self._name(fighter.id)), "warning")
        self._start_combat()
        standing_attacks = [each for each in attackers if self._stands(each)]
        for fighter in self.fighters.values():
            if fighter.tactic == "yield":
                foe = self.fighters[fighter.aim]
                both = foe.tactic == "yield" and foe.aim == fighter.id
                self._give_priority(fighter.id, foe.id, None if both else foe.id)
        for fighter in self.fighters.values():
            self._defend(fighter, [each for each in standing_attacks if each.aim == fighter.id])

    def _name(self, key: int) -> Message:
        return name_of(self.table.figure(key))

    def _melee(self, first: int, second: int) -> Melee | None:
        melees = myst(self.table).melees
        return next((melee for melee in melees if set(melee.pair) == {first, second}), None)

    def _give_priority(self, first: int, second: int, holder: int | None) -> None:
        old = self._melee(first, second)
        melees = myst(self.table).melees
        changed = (replace(each, priority=holder) if each is old else each for each in melees)
        set_rules(self.table, melees=tuple(changed))

    def _leave(self, key: int) -> None:
        melees = myst(self.table).melees
        set_rules(self.table, melees=tuple(melee for melee in melees if key not in melee.pair))
        set_status(self.table, key, attacks_faced=(), triples_faced=())

    def _rival(self, fighter: Fighter) -> Fighter | None:
        """Its target, if that one attacks it back."""
        foe = self.fighters[fighter.aim]
        return foe if foe.attacks and foe.aim == fighter.id else None

    def _may_strike(self, fighter: Fighter) -> bool:
        """An attack that has lost priority before the dice are thrown needs no roll."""
        rival = self._rival(fighter)
        if not fighter.attacks or rival is None:
            return fighter.attacks
        if "yield" in (fighter.tactic, rival.tactic):
            return fighter.tactic == "contest"
        melee = self._melee(fighter.id, rival.id)
        return melee is not None and melee.priority != rival.id

    def _needs(self, fighter: Fighter) -> Iterator[tuple[int, Skill]]:
        """Its own abilities, and those that its target will answer with: the odds take both."""
        foe = self.fighters[fighter.aim]
        yield fighter.id, fighter.weapon.skill
        if foe.tactic == "flee":
            yield foe.id, RUNNING
        elif not (self._rival(fighter) and self._may_strike(foe)):
            yield foe.id, sheet_of(self.table.figure(foe.id)).defence

    def _attack(self, fighter: Fighter) -> None:
        table, weapon = self.table, fighter.weapon
        if "stunned" in table.figure(fighter.id).conditions:
            table.log(msg("myst.act.stunned", name=self._name(fighter.id)), "warning")
        title = msg(
            "myst.melee.attack", name=self._name(fighter.id), target=self._name(fighter.aim)
        )
        rolled = roll(
            table,
            "myst.attack",
            title,
            fighter.id,
            weapon.skill,
            odds=lambda bonus, _: self._attack_odds(fighter, bonus),
            extras=lambda values: [(msg("myst.melee.reach"), int(values["reach"]))],
            fields=(
                Number(
                    "reach",
                    msg("myst.melee.reach_of", weapon=weapon.label),
                    weapon.reach,
                    -MAX_MODIFIER,
                    MAX_MODIFIER,
                ),
            ),
        )
        self.attacks[fighter.id] = rolled.result
        note_attack(table, fighter.aim, rolled.result)
        figure, reach = table.figure(fighter.id), int(rolled.values["reach"])
        sheet = sheet_of(figure)
        if reach and weapon not in sheet.weapons:
            armed = replace(sheet, weapons=(*sheet.weapons, replace(weapon, reach=reach)))
            table.put(replace(figure, sheet=armed))

    def _attack_odds(self, fighter: Fighter, bonus: int) -> Iterator[Chance]:
        foe = self.fighters[fighter.aim]
        sheet = sheet_of(self.table.figure(foe.id))
        if self._rival(fighter) and self._may_strike(foe):
            if foe.id in self.attacks:
                label = msg("myst.melee.beats", total=result_name(self.attacks[foe.id]))
                yield Chance(label, chance_of(bonus, better_than(self.attacks[foe.id])), "good")
            elif (theirs := sheet.bonus(foe.weapon.skill)) is not None:
                wins = chance_to_beat(bonus, theirs + foe.weapon.reach)
                yield Chance(msg("myst.melee.takes_priority"), wins, "good")
        elif foe.tactic == "flee":
            if (theirs := sheet.bonus(RUNNING)) is not None:
                # A tie stops it too.
                stops = chance_to_win(bonus + 1, theirs)
                yield Chance(msg("myst.melee.stops_flight"), stops, "good")
        elif (theirs := sheet.bonus(sheet.defence)) is not None:
            hits = chance_to_win(bonus, theirs + self._defence_bonus(foe))
            yield Chance(msg("myst.melee.gets_through"), hits, "good")

    def _start_combat(self) -> None:
        for key in self.fighters:
            rules = myst(self.table)
            if rules.opponents(key):
                if left := rules.pm_left(self.table.figure(key)):
                    self.table.say("myst.melee.discards", name=self._name(key), pm=left)
                spend(self.table, key, left)
                set_status(self.table, key, plan=(), paid=0, planned=True)

    def _stands(self, fighter: Fighter) -> bool:
        """Of two attacks that contest priority, only the higher stands."""
        melee, rival = self._melee(fighter.id, fighter.aim), self._rival(fighter)
        if melee is None:
            return False
        if rival is None or rival.id not in self.attacks:
            if melee.priority == fighter.aim:
                self.table.say("myst.melee.has_priority", name=self._name(fighter.id))
            self._give_priority(fighter.id, fighter.aim, fighter.id)
            return True
        if melee.priority is None:
            winner = self._higher(fighter.id, rival.id)
            self._give_priority(fighter.id, rival.id, winner)
            self.table.say("myst.melee.has_priority", name=self._name(winner))
            return winner == fighter.id
        return melee.priority == fighter.id

    def _higher(self, first: int, second: int) -> int:
        if self.attacks[first] != self.attacks[second]:
            return max(first, second, key=self.attacks.__getitem__)
        title = msg("myst.melee.tie", total=self.attacks[first].total)
        options = (Option(str(key), self._name(key)) for key in (first, second))
        return int(self.table.choose("myst.priority_tie", title, *options))

    def _defence_bonus(self, fighter: Fighter) -> int:
        return myst(self.table).settings.full_defence if fighter.tactic == "defend" else 0

    def _defend(self, fighter: Fighter, attackers: Sequence[Fighter]) -> None:
        margins = {}
        for attacker in attackers:
            if self._melee(fighter.id, attacker.id):
                with acting(self.table, fighter.id):
                    margins[attacker.id] = self._parry(fighter, attacker)
        if fighter.tactic != "defend" or not myst(self.table).opponents(fighter.id):
            return
        options = [Option("stay", msg("myst.defence.stay"))]
        won = [key for key, margin in margins.items() if margin >= PRIORITY_MARGIN]
        if won:
            options.insert(0, Option("priority", msg("myst.defence.take_priority")))
        if margins and min(margins.values()) >= 0:
            options.append(Option("break", msg("myst.defence.break_off")))
        name, by = self._name(fighter.id), self.table.figure(fighter.id)
        title = msg("myst.defence.next", name=name)
        choice = self.table.choose("myst.defended", title, *options, by=by)
        if choice == "break":
            self._leave(fighter.id)
            self.table.say("myst.defence.broke_off", name=name)
        elif choice == "priority":
            for key in won:
                self._give_priority(fighter.id, key, fighter.id)
            self.table.say("myst.melee.has_priority", name=name)

    def _parry(self, fighter: Fighter, attacker: Fighter) -> int:
        """By how much the defence succeeds; under 0 for a hit."""
        table, attack, name = self.table, self.attacks[attacker.id], self._name(fighter.id)
        if attack.triple == FAILS:
            table.say("myst.melee.attack_fails", name=self._name(attacker.id))
            return 0
        full = fighter.tactic == "defend"
        label, usual = msg("myst.defence.full"), self._defence_bonus(fighter)
        bonus = (Number("modifier", label, usual, -MAX_MODIFIER, MAX_MODIFIER),) if full else ()

        def odds(bonus: int, _: Values) -> Iterator[Chance]:
            yield from against(attack, msg("myst.defence.stops"), msg("myst.defence.is_hit"), bonus)
            if full:
                by_margin = msg("myst.defence.by_margin", margin=PRIORITY_MARGIN)
                least = attack.total + PRIORITY_MARGIN
                well = chance_that(bonus, lambda own: own >= attack and own.total >= least)
                yield Chance(by_margin, well)

        rolled = roll(
            table,
            "myst.defence",
            msg(
                "myst.defence.title",
                name=name,
                attacker=self._name(attacker.id),
                total=result_name(attack),
            ),
            fighter.id,
            sheet_of(table.figure(fighter.id)).defence,
            odds=odds,
            extras=lambda values: [(label, int(values[each.key])) for each in bonus],
            fields=bonus,
            modifier="gm" if full else "modifier",
            options=RULE_INSTEAD,
        )
        if rolled.makes(attack):
            table.say("myst.defence.stopped", name=name, attacker=self._name(attacker.id))
            return 0 if rolled.option else max(0, rolled.result.total - attack.total)
        by = attack.total - rolled.result.total
        margin = by if by > 0 and not rolled.option else None
        blow = blow_with(table.figure(attacker.id), attacker.weapon, margin)
        return -1 if strike(table, blow, [table.figure(fighter.id)]) else 0
