"""Adding, naming, moving and removing storeys. Each is known by its level."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Storey, placed
from engine.mat.editing.stacking import level_beside, shown_on, storey_moved, with_storeys
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.model.units import EPSILON
from engine.play.commands.edits import edit_mat
from engine.play.messages import Refused, length, storey_name
from engine.play.table import Command, Table, Unobtrusive

HIGHEST = 100.0
"""How far from the table a storey may be, either way."""


def _storey(mat: Mat, level: float) -> Storey:
    if (storey := mat.storey_at(level)).level != level:
        raise Refused("storey.gone")
    return storey


def _check_range(*levels: float) -> None:
    if not all(abs(level) <= HIGHEST for level in levels):
        raise Refused("storey.too_far", most=length(HIGHEST))


class AddStorey(Struct, Command, frozen=True):
    level: float
    name: str = ""

    def run(self, table: Table) -> None:
        mat = table.mat
        _check_range(self.level)
        for storey in mat.storeys:
            if abs(storey.level - self.level) < LEAST_HEADROOM - EPSILON:
                name = storey_name(mat, storey.level)
                raise Refused("storey.too_near", name=name, least=length(LEAST_HEADROOM))
        added = Storey(level=float(self.level), name=self.name)
        edit_mat(table, with_storeys(mat, (*mat.storeys, added)))


class RenameStorey(Struct, Unobtrusive, frozen=True):
    level: float
    name: str
    """Empty for the name that its place gives it."""

    def run(self, table: Table) -> None:
        old = _storey(table.mat, self.level)
        named = replace(old, name=self.name.strip())
        storeys = (named if each is old else each for each in table.mat.storeys)
        table.set_mat(with_storeys(table.mat, storeys))


class MoveStorey(Struct, Command, frozen=True):
    """Sets its height. What is on it goes along, and so do the storeys farther from the table."""

    level: float
    to: float

    def run(self, table: Table) -> None:
        mat, outwards = table.mat, 1 if self.level > 0 else -1
        inner = level_beside(mat, _storey(mat, self.level).level, -outwards)
        if self.level == 0 or inner is None:
            raise Refused("storey.table")
        _check_range(mat.storeys[-1 if outwards > 0 else 0].level + self.to - self.level)
        if (self.to - inner) * outwards < LEAST_HEADROOM - EPSILON:
            key = "storey.stays_above" if outwards > 0 else "storey.stays_below"
            raise Refused(key, name=storey_name(mat, inner), least=length(LEAST_HEADROOM))
        _restack(table, storey_moved(mat, self.level, self.to), mat.storeys)


class RemoveStorey(Struct, Command, frozen=True):
    """Removes it with all that is on it, except figures: they come to rest on what is left."""

    level: float

    def run(self, table: Table) -> None:
        mat, gone = table.mat, _storey(table.mat, self.level)
        if self.level == 0:
            raise Refused("storey.table")
        figures = mat.on_storey(mat.figures, self.level)
        kept = {figure.id for figure in figures}
        kept |= {aura.id for aura in mat.templates if aura.follows in kept}
        kept |= {counter.id for counter in mat.counters if counter.on in kept}
        on_it = {thing.id for thing in mat.things() if shown_on(mat, thing) == self.level}
        left = with_storeys(mat.without(on_it - kept), (s for s in mat.storeys if s is not gone))
        _restack(table, left.put(*(_dropped(left, figure) for figure in figures)), left.storeys)


def _restack(table: Table, mat: Mat, were: tuple[Storey, ...]) -> None:
    """The fog goes along with each storey. `were` are the new mat's storeys as they were."""
    moved = {old.level: new.level for old, new in zip(were, mat.storeys, strict=True)}
    fog, real = table.state.fog.with_levels(moved), table.state.real_mat.with_levels(moved)
    table.state = replace(table.state, fog=fog, real_mat=real)
    edit_mat(table, mat)


def _dropped(mat: Mat, figure: Figure) -> Figure:
    return placed(mat, figure, figure.at, on_cells=False)
