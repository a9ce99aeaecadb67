"""Weighing up a shot from where the models stand: range, sight, cover and elevation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Mat, Piece, Point, landscape, line_of_fire, share_past
from engine.mat.derived import derived_many
from engine.mat.geometry.terrain_index import Landscape, Shaped
from engine.mat.sight.line_of_fire import hiding_terrain
from engine.play import Message, State, msg, name_of, verbatim
from engine.trench.combat.injury_odds import Blow
from engine.trench.editions import Edition
from engine.trench.events import shot_facts
from engine.trench.keywords import Keywords
from engine.trench.measure import gap, tenths, within
from engine.trench.pools import Modifier, Pool, present
from engine.trench.profiles import Weapon
from engine.trench.state import rules_of
from engine.trench.traits import keywords_now, traits_of

TOUCHING = 0.1
_LARGE_BASE_MM = 50
_OBSTACLE_HEIGHT = 0.5


@dataclass(frozen=True)
class Shot:
    blow: Blow
    distance: float
    cover: Piece | None
    long: bool
    elevated: bool
    modifiers: Sequence[Modifier]
    why_not: Message | None

    def pool(self, state: State) -> Pool:
        # One that is Down stands up as it is activated.
        waiting = rules_of(state).acting_of(self.blow.attacker.id) is None
        return self.blow.pool(state, self.modifiers, standing_up=waiting)

    def chance(self, state: State) -> float:
        """To hit, with no markers spent."""
        return 1.0 if "FLAMETHROWER" in self.blow.keywords(state) else self.pool(state).chance


def weigh_shot(state: State, shooter: Figure, weapon: Weapon, target: Figure) -> Shot:
    book, mat = rules_of(state).book, state.mat
    distance, reach = gap(shooter, target), traits_of(state, shooter).range(weapon)
    long = not within(distance, short_range(reach))
    rise = traits_of(state, shooter).changed("height", 0)
    raised = msgspec.structs.replace(shooter, z=shooter.z + rise) if rise else shooter
    elevated = is_elevated(book, raised, target)
    cover = cover_of(book, mat, shooter, target) if target in mat.figures else None
    covered = cover is not None or "COVER" in keywords_now(state, target)
    facts = shot_facts(long=long, cover=covered, elevated=elevated)
    blow = Blow(shooter, weapon, target, facts=facts)
    own, theirs = blow.traits(state)
    keywords = own.keywords(weapon).against(theirs.keywords())
    why_not = why_out_of_shot(state, shooter, weapon, target) or theirs.why_not_aimed_at("shoot")

    far = Modifier(
        "long_range",
        msg("trench.dice.long_range", inches=tenths(distance)),
        -(long and not ignores(book, keywords, "LONG RANGE")),
    )
    shotgun = "SHOTGUN" in keywords
    if shotgun:
        blow = replace(blow, dice=present(far))
    modifiers = present(
        Modifier("profile", msg("trench.dice.ranged"), own.ranged),
        Modifier("weapon", blow.weapon_name, keywords.count("DICE")),
        Modifier(
            "elevated",
            msg("trench.dice.elevated", inches=tenths(raised.z - target.z)),
            int(elevated and "IGNORE ELEVATED POSITION" not in keywords),
        ),
    )
    if not ignores(book, keywords, "COVER"):
        if cover is not None:
            modifiers.append(Modifier("cover", msg("trench.dice.cover", piece=name_of(cover)), -1))
        elif "COVER" in theirs.keywords().against(keywords):
            modifiers.append(Modifier("cover", verbatim("COVER"), -1))
    modifiers += [] if shotgun else present(far)
    return Shot(blow, distance, cover, long, elevated, modifiers, why_not)


def short_range(reach: float) -> float:
    return reach / 2


def ignores(book: Edition, keywords: Keywords, modifier: Literal["COVER", "LONG RANGE"]) -> bool:
    grenade = book.grenades_ignore_modifiers and "GRENADE" in keywords
    return grenade or f"IGNORE {modifier}" in keywords


def why_hidden(state: State, viewer: Figure, target: Figure) -> Message | None:
    """By terrain or, where the scenario says so, by models."""
    return why_unseen(state.mat, viewer, target, figures_block=state.rules.figures_block_sight)


def why_unseen(
    mat: Mat, viewer: Figure, target: Figure, *, figures_block: bool = False
) -> Message | None:
    if figures_block:
        blocking = line_of_fire(mat, viewer, target, figures_block=True).blockers
    else:
        blocking = hiding_terrain(mat, viewer, target)
    return msg("trench.why.unseen", pieces=tuple(map(name_of, blocking[:3]))) if blocking else None


def why_out_of_shot(
    state: State, shooter: Figure, weapon: Weapon, target: Figure
) -> Message | None:
    """By range or by sight."""
    distance, reach = gap(shooter, target), traits_of(state, shooter).range(weapon)
    if not within(distance, reach):
        return msg("trench.why.out_of_range", inches=tenths(distance), range=reach)
    return why_hidden(state, shooter, target)


def is_elevated(book: Edition, shooter: Figure, target: Figure) -> bool:
    large = target.base_mm >= _LARGE_BASE_MM
    needed = book.elevated_from_over_large if large else book.elevated_from
    return shooter.z - target.z >= needed - EPSILON


def cover_of(book: Edition, mat: Mat, attacker: Figure, target: Figure) -> Piece | None:
    piece = _hiding_piece(
        book, mat, attacker, target, book.least_cover_height, -math.inf, 2 * target.radius
    )
    return piece or _sheltering_trench(book, mat, attacker, target)


def defended_obstacle(book: Edition, mat: Mat, attacker: Figure, target: Figure) -> Piece | None:
    foot, length = target.z, 0.0
    if book.obstacle_is_cover:
        foot, length = min(attacker.z, target.z), 2 * target.radius
    piece = _hiding_piece(book, mat, attacker, target, _OBSTACLE_HEIGHT, foot, length)
    return piece or _sheltering_trench(book, mat, attacker, target)


def _hiding_piece(
    book: Edition,
    mat: Mat,
    attacker: Figure,
    target: Figure,
    height: float,
    foot: float,
    length: float,
) -> Piece | None:
    """One that the target touches, so high above `foot` and so long, that by itself hides some."""
    level = mat.level_of(target)
    touched = _touched(landscape(mat), target.at, target.radius)
    # A sill is named rather than the floor under it.
    for piece, shape in sorted(touched, key=lambda each: each[0].height <= target.z + EPSILON):
        # A floor is as high as the building that it is part of, just as a roof is.
        base = mat.storeys[0].level if piece.floor else piece.bottom
        if (
            piece.sight != "open"
            and piece.height >= max(level, height + max(base, foot)) - EPSILON
            and not piece.is_overhead(max(level, target.z) + target.height)
            and (book.own_surface_covers or piece.height > target.z + EPSILON)
            and _span(landscape(mat), shape) >= length - EPSILON
            and _hides_some(piece, _outline(attacker), _outline(target))
        ):
            return piece
    return None


def _outline(model: Figure) -> Figure:
    """All that sight depends on."""
    return Figure(name="", at=model.at, z=model.z, height=model.height, base_mm=model.base_mm)


@derived_many(128)
def _hides_some(piece: Piece, attacker: Figure, target: Figure) -> bool:
    """It is kept, since each roll of an attack asks again."""
    return share_past([piece], attacker, target) < 1


@derived_many(2048)
def _touched(land: Landscape, at: Point, radius: float) -> list[Shaped]:
    return land.near(shapely.Point(at), radius + TOUCHING)


@derived_many(512)
def _span(land: Landscape, shape: BaseGeometry) -> float:
    """How far apart its two farthest points are."""
    corners = shapely.get_coordinates(shape.convex_hull)
    return max((np.linalg.norm(corners - corner, axis=1).max() for corner in corners), default=0.0)


def _sheltering_trench(book: Edition, mat: Mat, shooter: Figure, target: Figure) -> Piece | None:
    land = landscape(mat)
    near = any(piece.trench for piece, _ in _touched(land, target.at, target.radius))
    around = near and [piece for piece in land.under(target.at) if is_in_trench(mat, target, piece)]
    if not around or is_elevated(book, shooter, target):
        return None
    # Trenches that join are one trench.
    dug = [shape for piece, shape in zip(land.pieces, land.shapes, strict=True) if piece.trench]
    both = shapely.MultiPoint([shooter.at, target.at])
    shared = any(part.covers(both) for part in shapely.get_parts(shapely.union_all(dug)))
    return None if shared and is_in_trench(mat, shooter, around[0]) else around[0]


def is_in_trench(mat: Mat, model: Figure, piece: Piece) -> bool:
    """At the height of a trench: not on a bridge over it, nor in a cellar under it."""
    dug_to = mat.storey_at(piece.bottom - piece.depth).level
    return piece.trench and model.z <= piece.bottom and mat.level_of(model) >= dug_to
