"""Blood, blessing and infection markers, and the marks that rules leave on models."""

from msgspec.structs import replace

from engine.mat import Figure, Mat
from engine.mat.derived import derived
from engine.play import Message, State, Table, msg, name_of
from engine.trench.profiles import carries, profile_of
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


def infection_in_play(state: State) -> bool:
    """Until somebody has it or can give it, the window does not speak of it."""
    infected = any(status.infection for status in rules_of(state).models.values())
    return infected or _can_infect(state.mat)


@derived
def _can_infect(mat: Mat) -> bool:
    profiles = map(profile_of, mat.figures)
    texts = (rule.text for profile in profiles for rule in profile.abilities)
    armed = any(carries(model, "INFECTION MARKERS") for model in mat.figures)
    return armed or any("infection" in text.casefold() for text in texts)


def age_marks(table: Table, older: dict[Until, Until | None], model: int | None = None) -> None:
    """Each mark that lasts until one of those times takes the other. With None it ends."""
    for number, status in rules_of(table).models.items():
        if status.marks and model in (None, number):
            aged = ((mark, older.get(mark.until, mark.until)) for mark in status.marks)
            marks = tuple(replace(mark, until=until) for mark, until in aged if until)
            update_status(table, number, marks=marks)
