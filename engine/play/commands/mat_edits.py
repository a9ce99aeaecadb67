"""Changes to the mat as a whole: its size, grid, layers, sides and picture."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import (
    Background,
    Figure,
    GridKind,
    Layer,
    Piece,
    Point,
    Side,
    Surface,
    Thing,
    Transform,
    copies,
    raised,
    transformed,
)
from engine.mat.editing.placement import in_free_cells
from engine.mat.editing.stacking import storeys_gained
from engine.mat.geometry.fit_on_real_mat import following, moved_places, own_fit
from engine.play.commands.edits import Edit, edit_mat
from engine.play.commands.fog import moved_fog
from engine.play.messages import Refused, msg
from engine.play.one_vinyl import with_real_mat
from engine.play.state import Rules, State
from engine.play.table import Command, Table, Unobtrusive


class SetMat(Struct, Command, frozen=True, kw_only=True):
    """Resizes the mat or turns it over. Things beyond a new edge are kept where they are."""

    title: str
    width: int
    height: int
    grid_kind: GridKind
    surface: Surface
    scale: float
    shift: Point = (0.0, 0.0)
    """Moves everything, to add or take away room at the left and top."""

    def run(self, table: Table) -> None:
        if self.grid_kind == "none" and table.state.rules.on_cells:
            raise Refused("mat.needs_a_grid")
        mat = replace(
            table.mat,
            width=self.width,
            height=self.height,
            grid_kind=self.grid_kind,
            surface=self.surface,
            scale=self.scale,
        )
        fog, real = table.state.fog, table.state.real_mat
        if self.grid_kind != table.mat.grid_kind:
            real = replace(real, drawn=(), places=())  # The other face of the mat is clean.
        if self.shift != (0, 0):
            how = Transform(shift=self.shift)
            mat = mat.put(*(transformed(thing, how) for thing in mat.things()))
            for level, picture in mat.backgrounds().items():
                mat = mat.with_background(level, replace(picture, at=how.point(picture.at)))
            fog, real = moved_fog(fog, how), moved_places(real, how)
            if real.drawn:
                fit = following(table.mat, real.fit or own_fit(table.mat), self.shift)
                real = replace(real, fit=fit)
        if self.scale != table.mat.scale:
            table.log(msg("mat.scale_changed", metres=self.scale), "warning")
        table.state = replace(table.state, title=self.title, fog=fog, real_mat=real)
        edit_mat(table, mat)
        table.state = with_real_mat(table.state, table.state.real_mat)


class SetBackground(Struct, Unobtrusive, frozen=True):
    background: Background | None
    level: float = 0.0

    def run(self, table: Table) -> None:
        table.set_mat(table.mat.with_background(self.level, self.background))


class SetLayers(Struct, Command, frozen=True):
    """Adds, changes and reorders layers. One left out is removed, with all that is on it."""

    layers: tuple[Layer, ...]

    def disturbs(self, state: State) -> bool:
        now = {layer.id: layer.in_play for layer in self.layers}
        return any(now.get(layer.id) != layer.in_play for layer in state.mat.layers)

    def run(self, table: Table) -> None:
        if not self.layers:
            raise Refused("layer.last")
        kept = {layer.id for layer in self.layers}
        mat = table.mat.without(t.id for t in table.mat.things() if t.layer not in kept)
        edit_mat(table, replace(mat, layers=self.layers))


class MoveToNewLayer(Struct, Command, frozen=True):
    things: tuple[int, ...]
    layer: Layer

    def run(self, table: Table) -> None:
        mat = replace(table.mat, layers=(*table.mat.layers, self.layer))
        moved = (replace(each, layer=self.layer.id) for each in mat.find_all(self.things))
        edit_mat(table, mat.put(*moved))


class WashLayer(Struct, Command, frozen=True):
    """Wipes off all that a marker drew on a layer: ink and terrain. Figures and tokens stay."""

    layer: int
    level: float | None = None
    """Of the one storey to wash. None for all."""

    def run(self, table: Table) -> None:
        drawn: list[Thing] = [*table.mat.strokes, *table.mat.writings, *table.mat.terrain]
        if self.level is not None:
            drawn = table.mat.on_storey(drawn, self.level)
        Edit(remove=tuple(thing.id for thing in drawn if thing.layer == self.layer)).run(table)


class SetSides(Struct, Command, frozen=True):
    sides: tuple[Side, ...]

    def run(self, table: Table) -> None:
        used = {figure.side for figure in table.mat.figures} | {z.side for z in table.mat.zones}
        for side in table.mat.sides:
            if side.id in used and all(side.id != kept.id for kept in self.sides):
                raise Refused("side.in_use", name=side.name)
        if len(self.sides) < 2:
            raise Refused("side.two_needed")
        edit_mat(table, replace(table.mat, sides=self.sides))


class Paste(Struct, Command, frozen=True):
    """Adds copies of things, from this mat or another. They take the mat's next ids in turn."""

    things: tuple[Thing, ...]
    layer: int
    shift: Point = (0.0, 0.0)
    rise: float = 0.0
    source: Rules | None = None
    """The rules that the things come from."""

    def disturbs(self, state: State) -> bool:
        return Edit(self.things).disturbs(state)

    def run(self, table: Table) -> None:
        mat, how = table.mat, Transform(shift=self.shift)
        made = copies(mat, self.things, self.layer)
        made = [raised(transformed(thing, how), self.rise) for thing in made]
        if table.state.rules.on_cells:
            standing = [thing for thing in made if isinstance(thing, Figure) and thing.on_mat]
            # They may stand on a floor that comes with them.
            built = storeys_gained(mat, mat.put(*(t for t in made if isinstance(t, Piece))))
            housed = {figure.id: figure for figure in in_free_cells(built, standing)}
            made = [housed.get(thing.id, thing) for thing in made]
        Edit(tuple(made)).run(table)
        if self.source is not None:
            pairs = zip(self.things, made, strict=True)
            figures = {
                old.id: table.figure(new.id) for old, new in pairs if isinstance(new, Figure)
            }
            table.set_rules(table.state.rules.copied_from(self.source, figures))
