"""Blood, blessing and infection markers, and the marks that rules leave on models."""

from msgspec.structs import replace

from engine.mat import Figure
from engine.play import Message, Table, msg, name_of
from engine.trench.state import MAX_MARKERS, Marker, Until, rules_of, update_status

MARKERS: tuple[Marker, ...] = ("blood", "infection", "blessings")


def add_markers(table: Table, model: int, marker: Marker, by: int) -> int:
    """As many as it has, or has room for. Returns the change."""
    held = rules_of(table).status(model).held(marker)
    now = min(MAX_MARKERS, max(0, held + by))
    if now != held:
        update_status(table, model, **{marker: now})
    return now - held


def give_markers(table: Table, model: Figure, marker: Marker, by: int, why: Message) -> int:
    """As `add_markers`, with a line in the log."""
    if change := add_markers(table, model.id, marker, by):
        now = rules_of(table).status(model.id).held(marker)
        which = msg(f"trench.marker.{marker}")
        table.say(
            "trench.marker.changed", why=why, name=name_of(model), by=change, marker=which, now=now
        )
    return change


def age_marks(table: Table, older: dict[Until, Until | None], model: int | None = None) -> None:
    """Each mark that lasts until one of those times takes the other. With None it ends."""
    for number, status in rules_of(table).models.items():
        if status.marks and model in (None, number):
            aged = ((mark, older.get(mark.until, mark.until)) for mark in status.marks)
            marks = tuple(replace(mark, until=until) for mark, until in aged if until)
            update_status(table, number, marks=marks)
