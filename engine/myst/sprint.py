"""The sprint: Myst's RISKY action."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from engine.mat import Figure, Going
from engine.myst.odds import chance_that
from engine.myst.results import FAILS, PLAIN, SUCCEEDS
from engine.myst.rolls import roll
from engine.myst.sheet import RUNNING
from engine.myst.state import MystRules, myst, set_declaration, set_status
from engine.myst.status import Fall, held_fast
from engine.play import Chance, Mark, Message, Option, Pick, Question, Table, Values, msg, name_of

SPRINT_PM = 8
"""The most that a sprint gives."""
GROUNDS: dict[str, Message] = {
    "open": msg("myst.ground.normal"),
    "demanding": msg("myst.ground.demanding"),
    "critical": msg("myst.ground.critical"),
}
_HARDER = {"open": 0, "demanding": 10, "critical": 20}
_FALLS: dict[int, Fall] = {4: "likely", 5: "possible"}
_FALL_NAMES = {"likely": msg("myst.fall.likely"), "possible": msg("myst.fall.possible")}


def sprint_result(total: int, ground: str, triple: int = PLAIN) -> tuple[int, Fall]:
    """A triple that fails reads the table's worst row, and one that succeeds its best."""
    by_total = min(SPRINT_PM, max(4, (total - _HARDER[ground]) // 10 + 2))
    pm = {FAILS: 4, PLAIN: by_total, SUCCEEDS: SPRINT_PM}[triple]
    return pm, _FALLS.get(pm, "none")


def _gives(pm: int, ground: str, total: int) -> bool:
    return sprint_result(total, ground)[0] == pm


def sprint_chance(bonus: int, ground: str, results: Iterable[int]) -> float:
    """That the sprint gives one of these numbers of PM."""
    wanted = set(results)
    return chance_that(bonus, lambda own: sprint_result(own.total, ground, own.triple)[0] in wanted)


def chance_to_get_there(bonus: int, ground: str, pm: int) -> float:
    return sprint_chance(bonus, ground, range(pm, SPRINT_PM + 1))


def chance_of_fall_risk(bonus: int, ground: str) -> float:
    return sprint_chance(bonus, ground, _FALLS)


def too_late_to_sprint(rules: MystRules, figure: Figure) -> Message | None:
    status, declaration = rules.status(figure.id), rules.declaration(figure.id)
    name = name_of(figure)
    if held_fast(figure):
        return msg("myst.no.held_fast", name=name)
    if status.sprinted:
        return msg("myst.no.sprint_again", name=name)
    if declaration is not None and declaration.intent == "sprint":
        return None
    if status.spent or status.acted:
        return msg("myst.no.sprint_spent", name=name)
    if status.acted_free:
        return msg("myst.no.sprint_acted", name=name)
    if declaration is not None and (rules.ticking or declaration.intent != "none"):
        return msg("myst.no.sprint_declared", name=name)
    return None


def roll_sprint(
    table: Table, figure: Figure, ground: Going, needed: int | None, goal: Mark | None
) -> bool:
    """Gives the figure its PM for the round. False if the GM forbids the sprint."""

    def odds(bonus: int, values: Values) -> Iterator[Chance]:
        going = str(values["ground"])
        if needed is not None:
            yield Chance(
                msg("myst.sprint.there"), chance_to_get_there(bonus, going, needed), "good"
            )
        for pm in range(SPRINT_PM, 3, -1):
            share = sprint_chance(bonus, going, [pm])
            gives = partial(_gives, pm, going)
            if pm in _FALLS:
                label = msg("myst.sprint.pm_and_fall", pm=pm, fall=_FALL_NAMES[_FALLS[pm]])
                yield Chance(label, share, "bad", gives)
            else:
                yield Chance(msg("myst.pm", pm=pm), share, "plain", gives)

    grounds = tuple(Option(key, label) for key, label in GROUNDS.items())
    name = name_of(figure)
    rolled = roll(
        table,
        "myst.sprint",
        msg("myst.sprint.title", name=name),
        figure.id,
        RUNNING,
        odds=odds,
        fields=(Pick("ground", msg("myst.sprint.ground"), grounds, ground),),
        notes=(*([goal.label] if goal else []), msg("myst.sprint.ban", name=name)),
        options=(Option("forbid", msg("myst.sprint.forbid")),) if ground == "critical" else (),
        marks=(goal,) if goal else (),
        risky=True,
        triple_note=msg("myst.triple.sprint"),
    )
    declaration = myst(table).declaration(figure.id)
    if rolled.option:
        if declaration and declaration.intent == "sprint":
            set_declaration(table, figure.id, replace(declaration, intent="none"))
        return False
    going = str(rolled.values["ground"])
    pm, fall = sprint_result(rolled.result.total, going, rolled.result.triple)
    set_status(table, figure.id, pm=pm, fall=fall, sprinted=True)
    table.say("myst.sprint.result", name=name, pm=pm, ground=GROUNDS[going])
    if declaration:
        set_declaration(
            table, figure.id, replace(declaration, moves=True, intent="sprint", name="")
        )
    return True


def fall_note(fall: Fall) -> tuple[Message, ...]:
    return () if fall == "none" else (msg("myst.fall.note", fall=_FALL_NAMES[fall]),)


def rule_on_fall(table: Table, figure_id: int) -> None:
    """Once a stumbling sprinter has run. The chapter gives no numbers, so it is never rolled."""
    status, figure = myst(table).status(figure_id), table.figure(figure_id)
    if status.fall == "none" or not status.moved:
        return
    options = [
        Option("stays_up", msg("myst.fall.stays_up")),
        Option("falls", msg("myst.fall.falls")),
    ]
    question = Question(
        key="myst.fall",
        title=msg("myst.fall.title", name=name_of(figure)),
        notes=fall_note(status.fall),
        options=tuple(reversed(options) if status.fall == "likely" else options),
    )
    falls = table.ask(question).option == "falls"
    set_status(table, figure_id, fall="none")
    if not falls:
        table.say("myst.fall.kept_feet", name=name_of(figure))
        return
    if "prone" not in figure.conditions:
        table.put(replace(figure, conditions=(*figure.conditions, "prone")))
    table.log(msg("myst.fall.fell", name=name_of(figure)), "warning")
