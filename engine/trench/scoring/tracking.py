"""What is noted in every battle, whatever its rules: who fell to whom, and what they dropped."""

from msgspec.structs import replace

from engine.mat import Figure
from engine.play import Message, Table, msg, name_of, place_name, verbatim
from engine.trench.profiles import Weapon
from engine.trench.scoring.ledger import Casualty, Load
from engine.trench.scoring.scoreboard import ledger_of, update_ledger
from engine.trench.state import rules_of


def note_casualty(
    table: Table, model: Figure, by: Figure | None, weapon: Weapon | None, facts: frozenset[str]
) -> None:
    casualty = Casualty(
        model=model.id,
        name=model.name,
        side=model.side,
        turn=table.state.round,
        how=verbatim(weapon.name) if weapon else _source(facts),
    )
    if by is not None:
        casualty = replace(casualty, by=by.id, by_name=by.name, by_side=by.side)
    others = (each for each in ledger_of(table).casualties if each.model != model.id)
    update_ledger(table, casualties=(*others, casualty))


def _source(facts: frozenset[str]) -> Message:
    sources = {
        "attack": msg("trench.dice.unarmed"),
        "fall": msg("trench.if.cause.source.fall"),
        "terrain": msg("trench.if.cause.source.terrain"),
        "mine": msg("trench.if.cause.source.mine"),
        "rule": msg("trench.if.cause.source.rule"),
        "gm": msg("trench.if.cause.source.gm"),
    }
    return next(
        (sources[each] for each in sources if each in facts), msg("trench.casualty.unknown")
    )


def drop_what_has_fallen(table: Table) -> None:
    """From each carrier that is Down, Out of Action, or has been taken away by the GM."""
    for load in ledger_of(table).loads:
        status, carrier = rules_of(table).status(load.model), table.mat.find(load.model)
        there = isinstance(carrier, Figure) and carrier.on_mat
        if status.out or not there or (status.down and not load.kept_when_down):
            drop(table, load)


def drop(table: Table, load: Load) -> None:
    token, carrier, mat = load.token, table.mat.find(load.model), table.mat
    update_ledger(table, loads=tuple(each for each in ledger_of(table).loads if each != load))
    if all(layer.id != token.layer for layer in mat.layers):
        token = replace(token, layer=mat.layers[0].id)
    if isinstance(carrier, Figure):
        token = replace(token, at=carrier.at, z=carrier.z)
    table.put(token)
    name = name_of(carrier) if isinstance(carrier, Figure) else msg("figure.unnamed")
    table.say(
        "trench.marker.dropped", name=name, marker=token.label, place=place_name(mat, token.at)
    )
