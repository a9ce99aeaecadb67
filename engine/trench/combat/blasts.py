"""Blasts and scatter: where an attack lands, and whom it catches."""

import math
from dataclasses import replace

from engine.mat import Figure, Mat, Point, bearing, landscape, towards
from engine.play import (
    Mark,
    Message,
    Question,
    Refused,
    Spot,
    State,
    Table,
    msg,
    name_of,
    place_name,
)
from engine.play.targets import Footprint
from engine.trench.combat.injuries import land_hit
from engine.trench.combat.injury_odds import Blow
from engine.trench.measure import gap_to_point, in_melee_range, within
from engine.trench.pools import Modifier, present
from engine.trench.scoring.hits import hit_markers, is_a_marker
from engine.trench.shots import why_unseen
from engine.trench.state import rules_of
from engine.trench.traits import keywords_now

_NO_MODEL = -1
_MILLIMETRE = 1 / 25.4
_SCATTER_STEP = 2
"""Degrees between the directions tried, to see whether a shot can scatter at all."""


def point_target(mat: Mat, point: Point, level: float = 0.0) -> Figure:
    """A point on the first surface at or under `level`, as a speck to measure to and to see."""
    z = landscape(mat).elevation(point, level)
    return Figure(id=_NO_MODEL, name="", at=point, z=z, base_mm=1, height=_MILLIMETRE)


def stands_over(mat: Mat, model: Figure, spot: Figure) -> bool:
    """Whether its base covers that spot, and not just the floor above or below it."""
    return model.holds(spot.at) and landscape(mat).elevation(spot.at, model.z) == landscape(
        mat
    ).elevation(spot.at, spot.z)


def is_point(target: Figure) -> bool:
    return target.id <= _NO_MODEL


def blast_radius(state: State, blow: Blow) -> float:
    """A target that negates BLAST does not shield those round it."""
    return keywords_now(state, blow.attacker, blow.weapon).size("BLAST")


def caught(state: State, attacker: Figure, centre: Figure, radius: float) -> list[Figure]:
    """The model at the centre, if any, comes first."""
    mat, book = state.mat, rules_of(state).book

    def is_reached(model: Figure) -> bool:
        viewer, seen = (model, centre) if book.blast_is_seen_by_victims else (centre, model)
        return within(gap_to_point(model, centre.at, centre.z), radius) and (
            stands_over(mat, model, centre) or why_unseen(mat, viewer, seen) is None
        )

    models = [
        model
        for model in mat.figures_in_play()
        if model.id == centre.id or not (radius and "BLAST" in keywords_now(state, model).negated)
    ]
    hit = list(filter(is_reached, models))
    if radius and book.blast_catches_engaged_friends:
        enemies = [model for model in hit if model.side != attacker.side]
        hit += [
            model
            for model in models
            if model.side == attacker.side
            and model not in hit
            and any(in_melee_range(model, enemy) for enemy in enemies)
        ]
    return sorted(hit, key=lambda model: (model.id != centre.id, math.dist(model.at, centre.at)))


def blast_marks(state: State, blow: Blow) -> tuple[Mark, ...]:
    radius = blast_radius(state, blow)
    if not radius:
        return ()
    count = len(caught(state, blow.attacker, blow.target, radius))
    return (Mark(blow.target.at, msg("trench.mark.blast", count=count), radius, "bad"),)


def scattered(table: Table, blow: Blow, inches: int) -> Figure | None:
    """The opponent picks the direction. None if the edition allows none, so that it misses."""
    mat, aim = table.mat, blow.target.at

    def why_not(point: Point) -> Message | None:
        if not rules_of(table).book.scatter_needs_sight:
            return None
        if not mat.holds(point):
            return msg("trench.room.off_table")
        spot = point_target(mat, point, blow.target.z)
        return why_unseen(mat, spot, blow.target) and why_unseen(mat, blow.target, spot)

    def settle(point: Point) -> Point:
        landing = towards(aim, round(bearing(aim, point), 3), inches)
        if why := why_not(landing):
            raise Refused(why.key, **why.values)
        return landing

    if all(why_not(towards(aim, degrees, inches)) for degrees in range(0, 360, _SCATTER_STEP)):
        table.log(msg("trench.scatter.nowhere", inches=inches), "warning")
        return None
    answer = table.ask(
        Question(
            key="trench.scatter",
            title=msg("trench.scatter.title", inches=inches),
            notes=(msg("trench.scatter.note"),),
            spot=Spot(None, settle, msg("trench.scatter.accept")),
            marks=(Mark(aim, msg("trench.mark.inches", inches=inches), inches),),
            detail=Footprint(blast_radius(table.state, blow)),
        )
    )
    x, y = answer.point or aim
    landed = point_target(
        mat, (min(max(x, 0.0), mat.width), min(max(y, 0.0), mat.height)), blow.target.z
    )
    table.say("trench.scatter.lands", inches=inches, place=place_name(mat, landed.at))
    return landed


def burst(table: Table, blow: Blow, centre: Figure, *, critical: bool) -> None:
    """Rolls an injury for everyone whom the attack catches round `centre`."""
    radius = blast_radius(table.state, blow)
    at_a_marker = is_a_marker(centre)
    victims = (
        caught(table.state, blow.attacker, centre, radius) if radius or not at_a_marker else []
    )
    if victims:
        table.say("trench.blast.catches", names=tuple(map(name_of, victims)))
    elif not at_a_marker:
        table.say("trench.blast.nobody")
    for victim in victims:
        rules = rules_of(table)
        if rules.phase == "over":
            return
        aimed_at = victim.id == centre.id
        bystander = radius > 0 and not aimed_at and _is_frag(table.state, blow)
        amount = rules.book.frag_bystander_dice * bystander
        dice = [*blow.dice, *present(Modifier("bystander", msg("trench.dice.bystander"), amount))]
        each = replace(blow, target=victim, dice=dice, facts=blow.facts | {"blast"})
        its_critical = critical and (aimed_at or rules.book.blast_critical_for_all)
        blow = replace(blow, ticks=land_hit(table, each, critical=its_critical))
    hit_markers(table, blow.cause(rules_of(table), critical=critical), centre, radius)


def _is_frag(state: State, blow: Blow) -> bool:
    """A grenade with SHRAPNEL. The final edition writes GRENADE out as what it ignores."""
    keywords = keywords_now(state, blow.attacker, blow.weapon)
    thrown = "IGNORE COVER" in keywords and "IGNORE LONG RANGE" in keywords
    return "SHRAPNEL" in keywords and (thrown or "GRENADE" in keywords)
