"""Fleeing from an engagement."""

from engine.myst.odds import against
from engine.myst.results import PLAIN, SUCCEEDS, Result, better_than, result_name
from engine.myst.rolls import RULE_INSTEAD, roll
from engine.myst.sheet import RUNNING
from engine.myst.state import myst, set_status
from engine.play import Table, msg, name_of


def note_attack(table: Table, target_id: int, attack: Result) -> None:
    """One that fails by a triple stops nobody."""
    status = myst(table).status(target_id)
    if attack.triple == PLAIN:
        set_status(table, target_id, attacks_faced=(*status.attacks_faced, attack.total))
    elif attack.triple == SUCCEEDS:
        set_status(table, target_id, triples_faced=(*status.triples_faced, attack.total))


def outruns(table: Table, figure_id: int) -> bool:
    """Flight must beat every attack aimed at the figure this round. A tie fails."""
    status, name = myst(table).status(figure_id), name_of(table.figure(figure_id))
    faced = [Result(PLAIN, total) for total in status.attacks_faced]
    faced += (Result(SUCCEEDS, total) for total in status.triples_faced)
    if faced:
        needed = better_than(max(faced))
        escapes = msg("myst.flight.escapes", total=result_name(max(faced)))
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
            table.say("myst.flight.failed", name=name, total=result_name(max(faced)))
            return False
    table.say("myst.flight.escaped", name=name)
    return True
