"""Placing a spell's template. It uses the same range and line of fire as a shot."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from engine.mat import NEW, Figure, Mat, Point, Template, bearing, line_of_fire, placed
from engine.myst.items import Deed
from engine.myst.measure import metres_between
from engine.myst.shooting import sight_notes
from engine.play import Message, Option, Question, Refused, Spot, Table, msg, place_name
from engine.play.overrule import insist


@dataclass(frozen=True)
class Aiming:
    """What a click at any point would do, so that the preview is the placement."""

    mat: Mat
    caster: Figure
    template: Template
    range: float = 0.0

    @property
    def thrown(self) -> bool:
        """A cone or a line starts at the caster, so the click gives only its direction."""
        return self.template.shape not in ("cone", "line")

    def settle(self, point: Point) -> Point:
        cell = self.mat.grid.cell_at(point)
        if not self.mat.grid.contains(cell):
            raise Refused("edit.off_the_mat")
        return self.mat.grid.centre(cell)

    def at(self, point: Point) -> Template:
        if self.thrown:
            return replace(self.template, origin=point)
        return replace(self.template, angle=bearing(self.caster.at, point))

    def _mark(self, point: Point) -> Figure | None:
        """A figure of ordinary size standing there, or the one who does."""
        if not self.thrown or self.caster.holds(point):
            return None
        there = placed(self.mat, Figure(id=NEW, name="", at=point), point, on_cells=True)
        return next((each for each in self.mat.figures_in_play() if each.holds(point)), there)

    def notes(self, point: Point) -> tuple[Message, ...]:
        mark = self._mark(point)
        return sight_notes(self.mat, self.caster, mark) if mark else ()

    def why_not(self, point: Point) -> Message | None:
        mark, place = self._mark(point), place_name(self.mat, point)
        if mark is None:
            return None
        if line_of_fire(self.mat, self.caster, mark).verdict == "blocked":
            return msg("myst.deed.unseen", place=place)
        metres = metres_between(self.mat, self.caster, mark)
        if 0 < self.range < metres:
            return msg("myst.no.range", name=place, metres=metres, most=self.range)
        return None


def place_area(table: Table, caster: Figure, deed: Deed, title: Message) -> Template | None:
    if deed.area == "none":
        return None
    mat = table.mat
    most = 2 * math.hypot(mat.width, mat.height)
    template = Template(
        shape="circle" if deed.area == "aura" else deed.area,
        origin=caster.at,
        size=min(most, deed.size / mat.scale),
        width=min(360.0, deed.width) if deed.area == "cone" else min(most, deed.width / mat.scale),
        label=deed.name,
        layer=caster.layer,
        stopped_by_walls=True,
    )
    if deed.area == "aura":
        return replace(template, follows=caster.id)
    aiming = Aiming(mat, caster, template, deed.range)
    nearest = min(mat.enemies_of(caster), key=lambda e: math.dist(e.at, caster.at), default=caster)
    question = Question(
        key="myst.area",
        title=title,
        notes=(msg("myst.deed.aim"),),
        spot=Spot(
            nearest.at, aiming.settle, msg("myst.deed.aim_at", place=place_name(mat, nearest.at))
        ),
        detail=aiming,
    )
    while True:
        point = table.ask(question).point or nearest.at
        why = aiming.why_not(point)
        if why is None or _allowed_anyway(table, aiming, point, why):
            return aiming.at(point)


def _allowed_anyway(table: Table, aiming: Aiming, point: Point, why: Message) -> bool:
    question = Question(
        key="myst.area_unseen",
        title=msg("objection.title"),
        notes=(why, *aiming.notes(point)[1:]),
        options=(
            Option("again", msg("myst.deed.aim_again")),
            Option("overrule", msg("objection.overrule")),
        ),
    )
    allowed = table.ask(question).option == "overrule"
    if allowed:
        insist(table, why, overruled=True)
    return allowed
