"""Putting what was read on a mat, as one step."""

import re
from functools import partial

import shapely
from msgspec import Struct
from msgspec.structs import replace

from engine.files.games import GAMES
from engine.files.importers.maps.door_checks import bears_on, door_warnings
from engine.files.importers.result import Found
from engine.files.importers.rosters.cast_orders import give_orders
from engine.files.importers.rosters.editions import edition_clash, in_edition
from engine.files.importers.rosters.updating import with_room
from engine.files.importers.text import folded
from engine.files.scenario import Scenario
from engine.mat import (
    TERRAIN_PRESETS,
    Figure,
    Grid,
    Mat,
    Piece,
    Point,
    Side,
    copies,
    raised,
    reshaped,
    unused_name,
)
from engine.mat.editing.close_gaps import WELD_GAP
from engine.mat.editing.keep_inside_walls import gathered_on_a_storey
from engine.mat.editing.stacking import fitted_to, with_storeys
from engine.mat.fog.known_ground import room_dividers, rooms
from engine.mat.geometry.outlines import mitred, polygons_of, united
from engine.myst.state import OrderKind
from engine.play import Command, Game, Message, State, Table, edit_mat, msg, name_of
from engine.play.scenes.commands import enrolled

NEW_SIDE = 0
_COLOURS = ("#2f6fb5", "#c2452d", "#3d8b4f", "#8a56b0", "#c98a1b", "#2a9396", "#6b6259")


class BringIn(Struct, Command, frozen=True, kw_only=True):
    """Adds a map, for which the mat grows if it must, or figures, which line up by side."""

    mat: Mat
    layer: int
    is_map: bool = False
    title: str = ""
    briefing: str = ""
    side: int | None = None
    """For all the figures, or NEW_SIDE. With None each side finds its namesake or a free side."""
    near: Point | None = None
    """Where the figures gather, in place of their zone."""
    report: tuple[Message, ...] = ()
    edition: str | None = None
    play_in: str = ""
    """An edition that the scenario changes to."""
    faced: frozenset[int] = frozenset()
    """The figures that keep their facing."""
    level: float = 0.0
    """Of the storey that it goes on. Figures that are not dropped go to their zone's."""
    orders: dict[int, OrderKind] = {}
    updated: tuple[Figure, ...] = ()
    """Figures of the mat itself, as importing them again has changed them."""
    party_sides: frozenset[str] = frozenset()
    """The names of the sides whose new figures join the party."""

    @classmethod
    def of(
        cls,
        found: Found,
        layer: int,
        side: int | None = None,
        near: Point | None = None,
        level: float = 0.0,
    ) -> "BringIn":
        return cls(
            mat=found.mat,
            layer=layer,
            is_map=found.is_map,
            title=found.title,
            briefing=found.briefing,
            side=side,
            near=near,
            report=(msg("import.done", source=found.source), *found.warnings),
            edition=found.edition,
            faced=found.faced,
            level=level,
            orders=dict(found.orders),
        )

    def run(self, table: Table) -> None:
        game = type(table.state.rules)
        for remark in self.report:
            if bears_on(remark, game):
                table.log(remark)
        if self.play_in:
            table.set_rules(in_edition(table.state.rules, self.play_in))
        for clash in edition_clash(self.edition, table.state.rules):
            table.log(clash, "warning")
        before = table.mat
        if self.is_map:
            edit_mat(table, self._with_map(table))
        else:
            self._add_figures(table)
        # The reader checked the doors on a bare mat of squares.
        if (
            self.is_map
            and not self.level
            and (before.terrain or before.grid_kind.startswith("hex"))
        ):
            for warning in door_warnings(table.mat, before.next_id):
                if warning not in self.report and bears_on(warning, game):
                    table.log(warning, "warning")

    def _with_map(self, table: Table) -> Mat:
        state, mat, new = table.state, table.mat, fitted_to(table.mat, self.mat)
        briefing = "\n\n".join(filter(None, (state.briefing, self.briefing)))
        table.state = replace(state, title=state.title or self.title, briefing=briefing)
        # A dungeon's start is only a proposal, for a party that has no place yet.
        placed = {zone.side for zone in mat.zones} | {figure.side for figure in mat.figures}
        if mat.sides[0].id in placed or not state.rules.on_cells:
            new = replace(new, zones=())
        rise = 0.0 if len(new.storeys) > 1 else self.level
        things = [raised(thing, rise) for thing in new.things()]
        if rise > 0 and not any(isinstance(t, Piece) and t.floor for t in things):
            things += (raised(floor, rise) for floor in _floors_for(new))
        storeys = {s.level + rise: replace(s, level=s.level + rise) for s in new.storeys}
        mat = with_storeys(mat, (storeys | {s.level: s for s in mat.storeys}).values())
        for level, picture in new.backgrounds().items():
            mat = mat.with_background(level + rise, picture)
        return replace(
            mat.put(*copies(mat, things, self.layer)),
            width=max(mat.width, new.width),
            height=max(mat.height, new.height),
        )

    def _add_figures(self, table: Table) -> None:
        mat, on_cells = with_room(table.state, self.updated), table.state.rules.on_cells
        if self.updated:
            table.say("import.updated", names=tuple(map(name_of, self.updated)))
        new_ids: dict[int, int] = {}
        # The players' side picks first, so that it gets the side that the players roll for.
        for source in sorted(self.mat.sides, key=lambda side: not side.players):
            own = [figure for figure in self.mat.figures if figure.side == source.id]
            if own:
                mat, side = self._side_for(mat, source)
                made = copies(mat, [replace(each, side=side) for each in own], self.layer)
                figures = [each for each in made if isinstance(each, Figure)]
                new_ids |= {old.id: new.id for old, new in zip(own, figures, strict=True)}
                gathered = gathered_on_a_storey(
                    mat, figures, self.near, self.level, on_cells=on_cells
                )
                mat = mat.put(*map(partial(self._facing_as_written, mat.grid), own, gathered))
        if waiting := sum(not each.on_mat for each in mat.figures[len(table.mat.figures) :]):
            table.log(msg("import.no_room", count=waiting), "warning")
        edit_mat(table, mat)
        added = map(table.figure, new_ids.values())
        if joining := [f.id for f in added if mat.side(f.side).name in self.party_sides]:
            table.state = enrolled(table.state, joining)
        give_orders(table, {new_ids[key]: kind for key, kind in self.orders.items()})

    def _facing_as_written(self, grid: Grid, written: Figure, placed: Figure) -> Figure:
        if written.id not in self.faced:
            return placed
        return replace(placed, facing=grid.facing_angle(grid.side_facing(written.facing)))

    def _side_for(self, mat: Mat, source: Side) -> tuple[Mat, int]:
        side = None if self.side == NEW_SIDE else self._existing_side(mat, source)
        name = source.name and unused_name(source.name, (s.name for s in mat.sides if s != side))
        if side is None:
            number = max(each.id for each in mat.sides) + 1
            unused = [c for c in _COLOURS if all(c != each.colour for each in mat.sides)]
            colour = unused[0] if unused else _COLOURS[number % len(_COLOURS)]
            side = replace(source, id=number, name=name or str(number), colour=colour)
            return replace(mat, sides=(*mat.sides, side)), number
        if source.name and all(figure.side != side.id for figure in mat.figures):
            named = replace(side, name=name)
            mat = replace(mat, sides=tuple(named if s is side else s for s in mat.sides))
        return mat, side.id

    def _existing_side(self, mat: Mat, source: Side) -> Side | None:
        if self.side is not None:
            return next((side for side in mat.sides if side.id == self.side), None)
        return usual_side(mat, source, others=self.mat.sides)


def _floors_for(flat: Mat) -> list[Piece]:
    """A flat map that goes upstairs is floored as far as its outer walls, or else all over."""
    edge = flat.rectangle().exterior
    walls = [mitred(wall.shape(), WELD_GAP) for wall in room_dividers(flat)]
    inside = [room for room in rooms(flat) if not room.intersects(edge)]
    whole = united(shapely.Polygon(part.exterior) for part in polygons_of(united(inside + walls)))
    shape = mitred(whole, -WELD_GAP) if inside else flat.rectangle()
    return reshaped(TERRAIN_PRESETS["floor"], shape.simplify(WELD_GAP / 10))


def usual_side(mat: Mat, source: Side, others: tuple[Side, ...] = ()) -> Side | None:
    """The side of the same name, or else one with no figures that none of `others` is called."""
    manned, wanted = {f.side for f in mat.figures}, {folded(side.name) for side in others}
    namesakes = [side for side in mat.sides if folded(side.name) == folded(source.name)]
    free = [s for s in mat.sides if s.id not in manned and folded(s.name) not in wanted]
    free.sort(key=lambda side: side.players != source.players)
    unnamed = [] if source.name else [mat.sides[-1]]
    return next(iter([*namesakes, *free, *unnamed]), None)


def side_for_warband(mat: Mat, roster: Mat) -> Side | None:
    """Two players' rosters may have one name, so its namesake must share a model's name too."""
    source, names = roster.sides[0], {folded(each.name) for each in roster.figures}
    known = {each.side for each in mat.figures if folded(each.name) in names}
    for side in mat.sides if source.name else ():
        if side.id in known and re.fullmatch(
            rf"{re.escape(folded(source.name))} ?[0-9]*", folded(side.name)
        ):
            return side
    manned = {each.side for each in mat.figures}
    free = tuple(side for side in mat.sides if side.id not in manned)
    return usual_side(replace(mat, sides=free) if free else mat, source)


def opened_alone(found: Found) -> Scenario:
    """A map on a mat of its own size, or figures on a MegaMat."""
    rules = found.rules or next(iter(GAMES.values()))()
    mat = Mat(width=found.mat.width, height=found.mat.height)
    game = Game(state=State(mat=mat, rules=rules, title=found.title))
    return Scenario(game.do(BringIn.of(found, mat.layers[0].id)), found.pictures)
