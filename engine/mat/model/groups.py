"""Groups: parts of terrain that are handled as one piece."""

from msgspec import Struct

from engine.mat.model.things import NEW
from engine.mat.model.units import Degrees

PLAIN_GROUP = "group"


class Group(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Each part carries it, so it goes wherever they are copied. No rule reads it."""

    id: int = NEW
    """The same in all its parts. Those that are put on a mat together as NEW get a fresh one."""
    kind: str = PLAIN_GROUP
    """What it is called while it has no name, such as "ruin"."""
    name: str = ""
    turn: Degrees = 0.0
    """Clockwise. At 0 a building's front is towards the mat's bottom edge."""
