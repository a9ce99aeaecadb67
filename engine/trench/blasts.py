"""Blasts and scatter: where an attack lands, and whom it catches."""

import math

from engine.mat import Figure, Mat, Point, bearing, lines_of_fire, towards
from engine.play import Mark, Question, Spot, State, Table, msg, name_of, place_name
from engine.play.targets import Footprint
from engine.trench.harm import Blow
from engine.trench.injuries import injure
from engine.trench.measure import gap_to_point, in_melee_range, within
from engine.trench.profiles import keywords_of
from engine.trench.rolls import Modifier, present
from engine.trench.routes.standing import level_at
from engine.trench.rules import rules_of

_NO_MODEL = -1


def point_target(mat: Mat, point: Point) -> Figure:
    """A point on the ground, as a speck that can be measured to and seen."""
    z = level_at(mat, point)
    return Figure(id=_NO_MODEL, name="", at=point, z=z, base_mm=1, height=0.1)


def is_point(target: Figure) -> bool:
    return target.id == _NO_MODEL


def blast_radius(blow: Blow) -> float:
    """A target that negates BLAST does not shield those round it."""
    return keywords_of(blow.attacker, blow.weapon).size("BLAST")


def caught(state: State, attacker: Figure, centre: Figure, radius: float) -> list[Figure]:
    """The model at the centre, if any, comes first."""
    mat = state.mat
    near = [
        m for m in mat.figures_in_play() if within(gap_to_point(m, centre.at, centre.z), radius)
    ]
    burst = Figure(id=centre.id, name="", at=centre.at, z=centre.z, height=0.5)
    lines = lines_of_fire(mat, burst, near)
    hit = [line.target for line in lines if line.share > 0 or line.target.holds(centre.at)]
    if radius and rules_of(state).book.blast_catches_engaged_friends:
        enemies = [model for model in hit if model.side != attacker.side]
        hit += [
            model
            for model in mat.figures_in_play()
            if model.side == attacker.side
            and model not in hit
            and any(in_melee_range(model, enemy) for enemy in enemies)
        ]
    if radius:
        hit = [m for m in hit if m.id == centre.id or "BLAST" not in keywords_of(m).negated]
    return sorted(hit, key=lambda model: (model.id != centre.id, math.dist(model.at, centre.at)))


def blast_marks(state: State, blow: Blow) -> tuple[Mark, ...]:
    radius = blast_radius(blow)
    if not radius:
        return ()
    count = len(caught(state, blow.attacker, blow.target, radius))
    return (Mark(blow.target.at, msg("trench.mark.blast", count=count), radius, "bad"),)


def scattered(table: Table, blow: Blow, inches: int) -> Figure:
    """The opponent picks the direction. It stops at the table's edge."""
    mat, aim = table.mat, blow.target.at

    def settle(point: Point) -> Point:
        return towards(aim, round(bearing(aim, point), 3), inches)

    answer = table.ask(
        Question(
            key="trench.scatter",
            title=msg("trench.scatter.title", inches=inches),
            notes=(msg("trench.scatter.note"),),
            spot=Spot(None, settle, msg("trench.scatter.accept")),
            marks=(Mark(aim, msg("trench.mark.inches", inches=inches), inches),),
            detail=Footprint(blast_radius(blow)),
        )
    )
    x, y = answer.point or aim
    landed = point_target(mat, (min(max(x, 0.0), mat.width), min(max(y, 0.0), mat.height)))
    table.say("trench.scatter.lands", inches=inches, place=place_name(mat, landed.at))
    return landed


def burst(table: Table, blow: Blow, centre: Figure, *, critical: bool) -> None:
    """Rolls an injury for everyone whom the attack catches round `centre`."""
    radius = blast_radius(blow)
    victims = caught(table.state, blow.attacker, centre, radius)
    if victims:
        table.say("trench.blast.catches", names=tuple(map(name_of, victims)))
    else:
        table.say("trench.blast.nobody")
    for victim in victims:
        rules = rules_of(table)
        if rules.phase == "over":
            return
        aimed_at = victim.id == centre.id
        amount = rules.book.frag_bystander_dice if radius and not aimed_at else 0
        dice = [*blow.dice, *present(Modifier("bystander", msg("trench.dice.bystander"), amount))]
        each = Blow(blow.attacker, blow.weapon, victim, dice=dice)
        injure(table, victim, each.harm(rules, critical=critical and aimed_at), blow.weapon_name)
