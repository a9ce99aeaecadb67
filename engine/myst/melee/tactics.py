"""What each fighter declares at the start of an exchange."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.items import ATTACK_PM
from engine.myst.sheet import Weapon, sheet_of
from engine.myst.state import Habit, Melee, MystRules, myst, set_rules
from engine.myst.status import held_fast
from engine.play import Answer, Field, Message, Option, Pick, Question, Table, msg, name_of

TACTICS: dict[str, Message] = {
    "contest": msg("myst.tactic.contest"),
    "yield": msg("myst.tactic.yield"),
    "defend": msg("myst.tactic.defend"),
    "flee": msg("myst.tactic.flee"),
    "other": msg("myst.tactic.other"),
}
_STAYS_OUT = Option("out", msg("myst.tactic.stays_out"))


class Fighter(Struct, frozen=True):
    id: int
    tactic: str
    aim: int
    weapon: Weapon

    @property
    def attacks(self) -> bool:
        return self.tactic in ("contest", "yield")


def declare(
    table: Table, melees: Sequence[Melee], joiners: Sequence[int], weapons: Mapping[int, str]
) -> tuple[dict[int, Fighter], list[Melee]]:
    """One form for everyone. Returns those who fight, and their melees as the GM left them."""
    foes: dict[int, list[int]] = {}
    for key in dict.fromkeys(key for melee in melees for key in melee.pair):
        own = (melee for melee in melees if key in melee.pair)
        # The first is proposed. Against one who has priority it would not get to attack.
        ranked = sorted(own, key=lambda melee: {key: 0, None: 1}.get(melee.priority, 2))
        foes[key] = [melee.other(key) for melee in ranked]
    held = {
        key: name
        for each in melees
        for key, name in zip(each.pair, each.weapons, strict=True)
        if name
    }
    habits, engaging = myst(table).habits, set(weapons)
    usual = {key: habit.weapon for key, habit in habits.items()}
    weapons = {**usual, **held, **{key: name for key, name in weapons.items() if name}}
    fields: list[Field] = []
    for key, theirs in foes.items():
        choices = [table.figure(foe) for foe in theirs if foe not in joiners]
        tactic = _STAYS_OUT.key if key in joiners else _usual(myst(table), key, key in engaging)
        fields += _fields(table, table.figure(key), choices, tactic, weapons.get(key, ""))
    known = [melee for melee in melees if melee in myst(table).melees]
    fields += (_priority_field(table, melee) for melee in known)
    names = tuple(name_of(table.figure(key)) for key in foes if key not in joiners)
    question = Question(
        key="myst.tactics",
        title=msg("myst.melee.title", names=names),
        notes=(msg("myst.melee.joining", pm=ATTACK_PM),) if joiners else (),
        fields=tuple(fields),
        routine=True,
    )
    answer = table.ask(question)

    fighters = {}
    for key, theirs in foes.items():
        if (tactic := answer.text(f"tactic.{key}")) != _STAYS_OUT.key:
            arms = sheet_of(table.figure(key)).arms(ranged=False)
            weapon = arms[int(answer.values.get(f"weapon.{key}", 0))]
            aim = int(answer.values.get(f"aim.{key}", theirs[0]))
            fighters[key] = Fighter(key, tactic, aim, weapon)
    chosen = {key: Habit(each.tactic, each.weapon.name) for key, each in fighters.items()}
    set_rules(table, habits=habits | chosen)
    declared = tuple(
        msg("myst.melee.tactic", name=name_of(table.figure(key)), tactic=TACTICS[each.tactic])
        for key, each in fighters.items()
        if each.tactic != "contest"  # The roll's own line says that it attacks.
    )
    if declared:
        table.say("myst.melee.declared", tactics=declared)
    fought = [melee for melee in melees if all(key in fighters for key in melee.pair)]
    return fighters, [_as_ruled(table, each, answer) if each in known else each for each in fought]


def _usual(rules: MystRules, key: int, engages: bool) -> str:
    """As its standing order says, or else as last time. Whoever engages means to attack."""
    order, last = rules.standing_orders.get(key), rules.habits.get(key, Habit()).tactic
    if engages:
        return "yield" if last == "yield" and order is None else "contest"
    if order is not None:
        return "flee" if order.kind in ("shoot", "flee") else "contest"
    # Yielding answers an engagement and flight a melee: either would be wrong in the other.
    done_with = last in ("other", "yield" if rules.opponents(key) else "flee")
    return "contest" if done_with else last


def _fields(
    table: Table, figure: Figure, foes: Sequence[Figure], tactic: str, weapon: str
) -> list[Field]:
    name = name_of(figure)
    tactics = [Option(key, label) for key, label in TACTICS.items()]
    if myst(table).sprints(figure.id):
        label = msg("myst.melee.sprinter", name=name)
        return [
            Pick(f"tactic.{figure.id}", label, (Option("defend", TACTICS["defend"]),), "defend")
        ]
    if held_fast(figure):
        tactics = [option for option in tactics if option.key != "flee"]
    if tactic == _STAYS_OUT.key:
        tactics = [_STAYS_OUT, *tactics[:2]]
    proposed = tactic if any(each.key == tactic for each in tactics) else tactics[0].key
    fields: list[Field] = [Pick(f"tactic.{figure.id}", name, tuple(tactics), proposed)]
    if len(foes) > 1:
        aims = tuple(Option(str(foe.id), name_of(foe)) for foe in foes)
        fields.append(Pick(f"aim.{figure.id}", msg("myst.melee.aim", name=name), aims, aims[0].key))
    arms = sheet_of(figure).arms(ranged=False)
    if len(arms) > 1:
        held = arms.index(sheet_of(figure).weapon(weapon, ranged=False))
        options = tuple(Option(str(number), each.label) for number, each in enumerate(arms))
        label = msg("myst.melee.weapon", name=name)
        fields.append(Pick(f"weapon.{figure.id}", label, options, str(held)))
    return fields


def _priority_key(melee: Melee) -> str:
    return "priority.{}.{}".format(*melee.pair)


def _priority_field(table: Table, melee: Melee) -> Pick:
    first, second = (name_of(table.figure(key)) for key in melee.pair)
    options = (
        Option(str(melee.pair[0]), msg("myst.melee.over", name=first, other=second)),
        Option(str(melee.pair[1]), msg("myst.melee.over", name=second, other=first)),
        Option("0", msg("myst.melee.contested")),
    )
    return Pick(_priority_key(melee), msg("myst.melee.priority"), options, str(melee.priority or 0))


def _as_ruled(table: Table, melee: Melee, answer: Answer) -> Melee:
    holder = answer.number(_priority_key(melee)) or None
    if holder != melee.priority:
        who = name_of(table.figure(holder)) if holder else msg("myst.melee.contested")
        table.log(msg("myst.melee.priority_ruled", holder=who), "overruled")
    return replace(melee, priority=holder)
