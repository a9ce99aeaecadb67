"""What rules do to markers: placing, taking up and removing them, and putting them all back."""

from msgspec.structs import replace

from engine.mat import Figure, Point, Token
from engine.play import Table, msg, name_of, place_name
from engine.trench.scoring.ledger import Load
from engine.trench.scoring.markers import Marker, title_of
from engine.trench.scoring.scoreboard import ledger_of, update_ledger

MAX_PLACED = 200
"""Rules that place a marker for each marker are stopped there."""


def place(table: Table, name: str, at: Point, z: float, layer: int) -> None:
    placed = ledger_of(table).placed
    if len(placed) >= MAX_PLACED:
        warning = msg("trench.marker.too_many", marker=name, most=MAX_PLACED)
        if all(entry.message != warning for entry in table.entries):
            table.log(warning, "warning")
        return
    update_ledger(table, placed=(*placed, table.mat.next_id))
    table.put(Token(at=at, z=z, layer=layer, label=name, pen="brown"))
    table.say("trench.marker.placed", marker=name, place=place_name(table.mat, at))


def take_up(table: Table, model: Figure, token: Token, *, kept_when_down: bool) -> None:
    _lift(table, token)
    load = Load(model=model.id, token=token, kept_when_down=kept_when_down)
    update_ledger(table, loads=(*ledger_of(table).loads, load))
    table.say("trench.marker.taken_up", name=name_of(model), marker=token.label)


def remove(table: Table, marker: Marker) -> None:
    """A piece or a zone stays on the mat, but is a marker no more."""
    ledger = ledger_of(table)
    if marker.id in ledger.removed:
        return
    table.say("trench.marker.removed", marker=title_of(table.mat, marker))
    loads = tuple(each for each in ledger.loads if each.token.id != marker.id)
    update_ledger(table, removed={**ledger.removed, marker.id: marker.name}, loads=loads)
    if isinstance(marker.thing, Token):
        _lift(table, marker.thing)
        return
    had = {part.id: part.objective for part in marker.parts if part.objective}
    update_ledger(table, first_objectives={**ledger.first_objectives, **had})
    table.put(*(replace(part, objective=None) for part in marker.parts if part.objective))


def _lift(table: Table, token: Token) -> None:
    ledger = ledger_of(table)
    if token.id not in (*ledger.placed, *(each.id for each in ledger.first_tokens)):
        update_ledger(table, first_tokens=(*ledger.first_tokens, token))
    table.set_mat(table.mat.without([token.id]))


def put_markers_back(table: Table) -> None:
    """As they lay before the rules touched them."""
    ledger, layers = ledger_of(table), [layer.id for layer in table.mat.layers]
    table.set_mat(table.mat.without(ledger.placed))
    tokens = ledger.first_tokens
    table.put(
        *(each if each.layer in layers else replace(each, layer=layers[0]) for each in tokens)
    )
    for thing in table.mat.find_all(ledger.first_objectives):
        table.put(replace(thing, objective=ledger.first_objectives[thing.id]))
