"""The spells that the computer can use, and where it aims them."""

import math
from collections.abc import Iterator
from itertools import islice

from engine.mat import Figure, Point
from engine.myst.computer.aims import combatants
from engine.myst.computer.seeing import in_sight
from engine.myst.computer.weighing import spell_damage, worth
from engine.myst.computer.whose_go import lies_in_wait
from engine.myst.items import ROUND_PM, Deed
from engine.myst.measure import metres_between
from engine.myst.odds import chance_of
from engine.myst.results import at_least
from engine.myst.sheet import Weapon, sheet_of
from engine.myst.spell_areas import Aiming, template_of
from engine.play import State

_A_FRIEND = -0.5
"""What a point of damage on one is worth: more than on nearly any enemy."""
_MOST_TRIED = 12


def castable(figure: Figure) -> list[Deed]:
    """Those that deal damage at once, to one target or in a circle, and have all their numbers."""
    sheet = sheet_of(figure)

    def is_whole(spell: Deed) -> bool:
        rolled = spell.test == "difficulty" and spell.difficulty is not None
        aimed = (spell.area == "circle" and spell.size > 0) or (
            spell.area == "none" and not spell.on_self
        )
        at_once = 0 < spell.pm <= ROUND_PM and not spell.casting.strip("0 ")
        known = (rolled or spell.test == "none") and sheet.bonus(spell.skill) is not None
        return bool(spell.damage) and aimed and at_once and known

    return list(filter(is_whole, sheet.spells))


def chance_to_cast(caster: Figure, spell: Deed) -> float:
    if spell.test == "none":
        return 1.0
    return chance_of(sheet_of(caster).bonus(spell.skill) or 0, at_least(spell.difficulty or 0))


def _foes(state: State, caster: Figure) -> list[Figure]:
    others = (each for each in combatants(state) if each.side != caster.side)
    return [each for each in others if not lies_in_wait(state, each)]


def targets_of(state: State, caster: Figure, spell: Deed) -> list[tuple[float, Figure]]:
    """Those in sight and in range, with what a success is worth. The best comes first."""
    mat, carries = state.mat, Weapon(range=spell.range).carries
    seen = in_sight(mat, caster, _foes(state, caster))
    in_range = (each for each in seen if carries(metres_between(mat, caster, each)))
    valued = [(spell_damage(spell, each) * worth(each, caster), each) for each in in_range]
    return sorted(valued, key=lambda each: -each[0])


def best_aim(state: State, caster: Figure, spell: Deed) -> tuple[float, Point, float] | None:
    """For a circle: what a success is worth, where, and on which level."""
    foes = [foe for _, foe in targets_of(state, caster, spell)]
    return next(_allowed(state, caster, spell, foes), None)


def any_aim(state: State, caster: Figure, spell: Deed) -> tuple[float, Point, float]:
    """Its PM are paid, so it must go somewhere even if the enemy has gone."""
    aim = best_aim(state, caster, spell)
    if aim is None or aim[0] <= 0:
        aim = next(_allowed(state, caster, spell, [caster], margin=2), aim)
    return aim or (0.0, caster.at, caster.z)


def _allowed(
    state: State, caster: Figure, spell: Deed, near: list[Figure], margin: int = 0
) -> Iterator[tuple[float, Point, float]]:
    """Best first. Who is caught is only estimated, and cautiously for those it would spare."""
    mat, grid = state.mat, state.mat.grid
    aiming = Aiming(mat, caster, template_of(mat, caster, spell), spell.range)
    radius, foes = aiming.template.size, {each.id for each in _foes(state, caster)}
    stakes = [
        (each, radius, spell_damage(spell, each) * worth(each, caster))
        if each.id in foes
        else (each, radius + each.span / 2, spell_damage(spell, each) * _A_FRIEND)
        for each in mat.fighters()
        if not lies_in_wait(state, each)
    ]
    most, aims = min(radius, ROUND_PM) + margin, {}
    for figure in near:
        (x, y), level = figure.at, mat.level_of(figure)
        there = [stake for stake in stakes if mat.level_of(stake[0]) == level]
        for cell in grid.cells_near((x - most, y - most, x + most, y + most)):
            if (point := grid.centre(cell), level) not in aims and grid.contains(cell):
                caught = ((math.dist(f.at, point), reach, value) for f, reach, value in there)
                # The nearer the middle, the less a wall can shelter it.
                values = (value * (1 - apart / 100) for apart, r, value in caught if apart <= r)
                aims[point, level] = sum(values)
    ranked = sorted(aims, key=lambda aim: (-aims[aim], math.dist(aim[0], caster.at)))
    for point, level in islice(ranked, _MOST_TRIED):
        if aiming.on(level).why_not(point) is None:
            yield aims[point, level], point, level


def worth_of_casting(state: State, caster: Figure, spell: Deed) -> float:
    if spell.area == "circle":
        value = aim[0] if (aim := best_aim(state, caster, spell)) else 0.0
    else:
        value = max((value for value, _ in targets_of(state, caster, spell)), default=0.0)
    return value * chance_to_cast(caster, spell)
