"""Secret choices. Until one is revealed, neither the log nor the players' view holds it."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.play import State, Table
from engine.trench.scoring.ledger import Secret
from engine.trench.scoring.scoreboard import ledger_of, side_name, update_ledger


def secrets_called(state: State, title: str) -> list[Secret]:
    wanted = title.strip().casefold()
    return [each for each in ledger_of(state).secrets if each.title.casefold() == wanted]


def reveal(table: Table, secrets: Iterable[Secret]) -> None:
    due = [each for each in secrets if not each.revealed]
    for each in dict.fromkeys((secret.side, secret.title) for secret in due):
        names = tuple(secret.name for secret in due if (secret.side, secret.title) == each)
        side = side_name(table.state, each[0])
        table.say("trench.secret.revealed", side=side, title=each[1], names=names)
    if due:
        now = (replace(s, revealed=True) if s in due else s for s in ledger_of(table).secrets)
        update_ledger(table, secrets=tuple(now))
