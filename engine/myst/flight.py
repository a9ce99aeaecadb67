"""Fleeing from an engagement."""

from engine.myst.rolls import RULE_INSTEAD, against, roll
from engine.myst.rules import myst
from engine.myst.sheet import RUNNING
from engine.play import Table, msg, name_of


def outruns(table: Table, figure_id: int) -> bool:
    """Flight must beat every attack aimed at the figure this round. A tie fails."""
    faced, name = myst(table).status(figure_id).attacks_faced, name_of(table.figure(figure_id))
    if faced:
        needed = max(faced) + 1
        escapes = msg("myst.flight.escapes", total=max(faced))
        rolled = roll(
            table,
            "myst.flight",
            msg("myst.flight.title", name=name),
            figure_id,
            RUNNING,
            odds=lambda bonus, _: against(needed, escapes, msg("myst.flight.caught"), bonus),
            options=RULE_INSTEAD,
        )
        if not rolled.makes(needed):
            table.say("myst.flight.failed", name=name, total=max(faced))
            return False
    table.say("myst.flight.escaped", name=name)
    return True
