"""Placing a spell's template. It uses the same range and line of fire as a shot."""

import math
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import NEW, Figure, Mat, Point, Template, bearing, landscape, line_of_fire, placed
from engine.mat.geometry.sites import (
    site_at,
)
from engine.mat.geometry.template_cells import caught_figures
from engine.myst.items import Deed
from engine.myst.measure import metres_between, site_name, straight_between
from engine.myst.shooting import sight_notes
from engine.play import (
    Message,
    Option,
    Question,
    Refused,
    Spot,
    Table,
    msg,
    name_of,
    place_name,
    storey_name,
)
from engine.play.overrule import insist


class Aiming(Struct, frozen=True):
    """What a click at any point would do, so that the preview is the placement."""

    mat: Mat
    caster: Figure
    template: Template
    range: float = 0.0

    def on(self, level: float | None) -> "Aiming":
        """With that storey in view. A cone or a line stays on the caster's."""
        if level is None or not self.thrown:
            return self
        template = replace(self.template, z=self.mat.storey_at(level).level)
        return Aiming(self.mat, self.caster, template, self.range)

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
            return replace(self.template, origin=point, z=self._lands(point))
        return replace(self.template, angle=bearing(self.caster.at, point))

    def _lands(self, point: Point) -> float:
        """Past the edge of a floor, it comes down on the storey below."""
        return self.mat.storey_at(landscape(self.mat).elevation(point, self.template.z)).level

    def _mark(self, point: Point) -> Figure | None:
        """A figure of ordinary size standing there, or the one who does."""
        if not self.thrown:
            return None
        mat, usual = self.mat, Figure(id=NEW, name="", at=point, z=self.template.z)
        there = placed(mat, usual, point, on_cells=True)
        others = mat.on_storey((self.caster, *mat.figures_in_play()), there.z)
        mark = next((each for each in others if each.holds(point)), there)
        return None if mark is self.caster else mark

    def notes(self, point: Point) -> tuple[Message, ...]:
        mark = self._mark(point)
        return sight_notes(self.mat, self.caster, mark) if mark else ()

    def catches(self, point: Point) -> Message:
        """The area may lie over figures of other storeys, and miss them."""
        template = self.at(point)
        caught = [f for f in caught_figures(self.mat, template, on_cells=True) if not f.is_out]
        names = tuple(map(name_of, caught))
        said = (
            msg("myst.deed.would_catch", names=names) if names else msg("myst.deed.catches_nobody")
        )
        if len(self.mat.storeys) == 1:
            return said
        return msg("myst.on_storey", place=said, storey=storey_name(self.mat, template.z))

    def why_not(self, point: Point) -> Message | None:
        mark = self._mark(point)
        if mark is None:
            return None
        place = site_name(self.mat, site_at(self.mat.grid.cell_at(point), self._lands(point)))
        if line_of_fire(self.mat, self.caster, mark).verdict == "blocked":
            return msg("myst.deed.unseen", place=place)
        metres = metres_between(self.mat, self.caster, mark)
        if 0 < self.range < metres:
            return msg("myst.no.range", name=place, metres=metres, most=self.range)
        return None


def template_of(mat: Mat, caster: Figure, deed: Deed) -> Template:
    """On the caster, before it is aimed."""
    most = 2 * math.hypot(mat.width, mat.height)
    return Template(
        shape="circle" if deed.area == "aura" or deed.area == "none" else deed.area,
        origin=caster.at,
        size=min(most, deed.size / mat.scale),
        width=min(360.0, deed.width) if deed.area == "cone" else min(most, deed.width / mat.scale),
        label=deed.name,
        layer=caster.layer,
        z=mat.level_of(caster),
        stopped_by_walls=True,
    )


def place_area(table: Table, caster: Figure, deed: Deed, title: Message) -> Template | None:
    if deed.area == "none":
        return None
    mat, template = table.mat, template_of(table.mat, caster, deed)
    if deed.area == "aura":
        return replace(template, follows=caster.id)
    aiming = Aiming(mat, caster, template, deed.range)
    nearest = min(
        mat.enemies_of(caster), key=partial(straight_between, mat, caster), default=caster
    )

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        return aiming.settle(point), aiming.on(level).template.z

    question = Question(
        key="myst.area",
        title=title,
        notes=(msg("myst.deed.aim"),),
        spot=Spot.on_storeys(
            nearest, settle, msg("myst.deed.aim_at", place=place_name(mat, nearest.at))
        ),
        detail=aiming,
    )
    while True:
        answer = table.ask(question)
        point, aimed = answer.point or nearest.at, aiming.on(answer.level)
        why = aimed.why_not(point)
        if why is None or _allowed_anyway(table, aimed, point, why):
            return aimed.at(point)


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
