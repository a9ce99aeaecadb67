"""Verdicts that the GM may overrule. The log marks each one that is."""

from msgspec import Struct

from engine.play.messages import Message, Refused, msg
from engine.play.questions import Number, Option, Question
from engine.play.table import Cancelled, Command, Table

MAX_GM_MODIFIER = 200


class Objection(Refused):
    """The rules forbid it, but it could be done. The same command, `overruled`, goes ahead."""

    def __init__(self, why: Message) -> None:
        super().__init__(why.key, **why.values)


class Overrulable(Struct, Command, frozen=True, kw_only=True):
    overruled: bool = False
    """Go ahead despite any objection, and mark it in the log."""


def gm_modifier(key: str = "modifier", value: int = 0) -> Number:
    """The field that a roll has for whatever the app does not know of."""
    return Number(key, msg("roll.gm"), value, -MAX_GM_MODIFIER, MAX_GM_MODIFIER)


def insist(table: Table, why_not: Message | None, *, overruled: bool) -> None:
    """Stops the command for that reason, if there is one, unless the GM has overruled it."""
    if why_not is None:
        return
    if not overruled:
        raise Objection(why_not)
    table.log(msg(f"{table.state.rules.key}.overruled", why=why_not), "overruled")


def object_to(table: Table, *why_not: Message | None) -> bool:
    """As `insist`, but asks the GM there and then. True if there was anything to overrule."""
    reasons = tuple(each for each in why_not if each is not None)
    if not reasons:
        return False
    question = Question(
        key=f"{table.state.rules.key}.objection",
        title=msg("objection.title"),
        notes=reasons,
        options=(
            Option("accept", msg("objection.accept")),
            Option("overrule", msg("objection.overrule")),
        ),
    )
    if table.ask(question).option != "overrule":
        raise Cancelled
    for reason in reasons:
        insist(table, reason, overruled=True)
    return True
