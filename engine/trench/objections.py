"""Refusals that the GM may overrule."""

from msgspec import Struct

from engine.play import Command, Message, Refused, Table, msg


class Objection(Refused):
    """The rules forbid it, but it could be done. The same command, `overruled`, goes ahead."""

    def __init__(self, why: Message) -> None:
        super().__init__(why.key, **why.values)


class Overrulable(Struct, Command, frozen=True, kw_only=True):
    overruled: bool = False
    """Go ahead despite any objection, and mark it in the log."""


def insist(table: Table, why_not: Message | None, *, overruled: bool) -> None:
    if why_not is None:
        return
    if not overruled:
        raise Objection(why_not)
    table.log(msg("trench.overruled", why=why_not), "overruled")
