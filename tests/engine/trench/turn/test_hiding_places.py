"""An infiltrator's shading is held to the referee."""

import random

import pytest
import shapely

from engine.play.work import finished
from engine.trench.routes.standing import moved, no_room
from engine.trench.turn.deployment import why_not_there
from engine.trench.turn.hiding_places import hiding_places
from tests.engine.trench.battle import box, model, table


@pytest.mark.parametrize("seed", range(3))
def test_away_from_its_edge_the_shading_is_what_the_referee_allows(seed):
    dice = random.Random(seed)
    corners = [(dice.uniform(12, 24), y) for y in (2, 10, 18)]
    houses = [
        box("building", x, y, x + 3, y + 5, height=dice.choice((2.0, 5.0))) for x, y in corners
    ]
    enemies = [model(name, 32, dice.uniform(2, 22)) for name in ("Rex", "Sam")]
    state = table(model("Ivy", 2, 2, "INFILTRATOR"), *enemies, *houses)
    ivy = state.mat.figures[0]
    area, verdicts = finished(hiding_places(state, ivy)), []
    for _ in range(400):
        there = moved(state.mat, ivy, (dice.uniform(0, 36), dice.uniform(0, 24)))
        if area.boundary.distance(spot := shapely.Point(there.at)) > 0.4:
            allowed = not (no_room(state.mat, there) or why_not_there(state, there))
            verdicts.append((allowed, area.contains(spot)))
    assert verdicts.count((True, True)) > 30 and (False, True) not in verdicts
    # A sliver of shadow can pass between the places that are tried.
    assert verdicts.count((True, False)) <= 4
