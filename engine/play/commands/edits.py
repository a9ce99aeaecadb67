"""The GM's own changes to the mat: drawing, placing and correcting. None of them asks anything."""

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from engine.mat import Figure, Mat, Piece, Point, Thing, placed, repaired, settled, welded
from engine.mat.editing.stacking import storeys_gained
from engine.mat.model.limits import excess
from engine.play.messages import Refused, msg, name_of, place_name
from engine.play.scenes.party import counters_with
from engine.play.state import State
from engine.play.table import Command, Table


def edit_mat(table: Table, mat: Mat, *, correction: bool = True) -> None:
    """Take an edited mat: it gains its storeys, figures settle, and the game catches up.

    In play, the log marks a `correction` as the GM's ruling.
    """
    before, rules = table.mat, table.state.rules
    mat = storeys_gained(before, _with_the_party(table, mat))
    if (past := excess(mat)) is not None:
        raise Refused("edit.over_limit", what=msg(f"limit.{past.what}"), most=past.most)
    after = settled(before, mat, on_cells=rules.on_cells)
    table.set_mat(after)
    table.set_rules(rules.after_edit(before, after))
    if table.state.playing and correction:
        _log_corrections(table, before, after)


def _with_the_party(table: Table, mat: Mat) -> Mat:
    """A character outlives the scene, so deleting its figure only takes it off the mat."""
    before, party = table.mat, table.state.party
    if mat.figures is before.figures or not party.members:
        return mat
    gone = [each for each in party.figures(before) if mat.find(each.id) is None]
    layers = {layer.id for layer in mat.layers}
    for figure in gone:
        auras = (each for each in before.templates if each.follows == figure.id)
        layer = figure.layer if figure.layer in layers else mat.layers[0].id
        kept = (replace(figure, on_mat=False), *auras, *counters_with(before, figure))
        mat = mat.put(*(replace(each, layer=layer) for each in kept))
        table.log(msg("party.kept", name=name_of(figure)), "warning")
    if gone:
        out = tuple(dict.fromkeys((*party.sitting_out, *(each.id for each in gone))))
        table.state = replace(table.state, party=replace(party, sitting_out=out))
    return mat


def _log_corrections(table: Table, before: Mat, after: Mat) -> None:
    if after.figures is not before.figures and after.grid is before.grid:
        earlier = {figure.id: figure for figure in before.figures}
        for figure in after.figures:
            old = earlier.pop(figure.id, None)
            if figure.on_mat and (
                old is None or not old.on_mat or _went(before, old, after, figure)
            ):
                where = place_name(after, figure.at, figure.z)
                table.log(msg("edit.placed", name=name_of(figure), place=where), "overruled")
            elif old is not None and old.on_mat and not figure.on_mat:
                table.log(msg("edit.removed", name=name_of(figure)), "overruled")
        for figure in earlier.values():
            table.log(msg("edit.removed", name=name_of(figure)), "overruled")
    if after.terrain is not before.terrain:
        doors = {piece.id: piece.door for piece in before.terrain if piece.door}
        for piece in after.terrain:
            if piece.door and doors.get(piece.id, piece.door) != piece.door:
                (x1, y1), (x2, y2) = piece.points[0], piece.points[-1]
                where = place_name(after, ((x1 + x2) / 2, (y1 + y2) / 2), piece.z)
                key = "edit.opened" if piece.door == "open" else "edit.shut"
                table.say(key, name=name_of(piece), place=where)


def _went(before: Mat, old: Figure, after: Mat, figure: Figure) -> bool:
    restacked = before.storeys is not after.storeys
    return old.at != figure.at or (not restacked and after.level_of(old) != after.level_of(figure))


def _check_range(thing: Thing) -> None:
    """By the limits that a file is held to, so that no edit can make a scenario unsaveable."""
    bare = replace(thing, sheet=None) if isinstance(thing, Figure) else thing
    try:
        convert(to_builtins(bare), type(bare))
    except ValidationError:
        raise Refused("edit.out_of_range") from None


class Edit(Struct, Command, frozen=True):
    """Adds, replaces and removes things in one step. A thing whose id is NEW is added."""

    put: tuple[Thing, ...] = ()
    remove: tuple[int, ...] = ()

    def disturbs(self, state: State) -> bool:
        touched = (*self.put, *map(state.mat.find, self.remove))
        return any(isinstance(thing, Figure | Piece) for thing in touched)

    def run(self, table: Table) -> None:
        layers = {layer.id for layer in table.mat.layers}
        if any(thing.layer not in layers for thing in self.put):
            raise Refused("layer.gone")
        for thing in self.put:
            _check_range(thing)
        edit_mat(table, self.applied(table.mat))

    def applied(self, mat: Mat) -> Mat:
        """Terrain that was drawn or reshaped is repaired and welded on the way."""
        put: list[Thing] = []
        reshaped: set[int] = set()
        for thing in self.put:
            old = mat.find(thing.id) if isinstance(thing, Piece) else None
            if isinstance(thing, Piece) and not (
                isinstance(old, Piece) and old.outlines() == thing.outlines()
            ):
                put += repaired(thing)
                reshaped.add(thing.id)
            else:
                put.append(thing)
        after = mat.put(*put).without(self.remove)
        if not reshaped:
            return after
        return after.put(*welded(after.terrain, {*reshaped, *range(mat.next_id, after.next_id)}))


class Place(Struct, Command, frozen=True):
    """Puts a figure somewhere with no rules, to match the real table."""

    figure: int
    at: Point
    facing: float | None = None
    level: float | None = None
    """The height that it is set down from, such as a storey's. None for its own."""

    def run(self, table: Table) -> None:
        if not table.mat.holds(self.at):
            raise Refused("edit.off_the_mat")
        figure = table.figure(self.figure)
        facing = figure.facing if self.facing is None else self.facing % 360
        figure = replace(figure, facing=facing, on_mat=True)
        figure = placed(
            table.mat, figure, self.at, on_cells=table.state.rules.on_cells, level=self.level
        )
        edit_mat(table, table.mat.put(figure))
