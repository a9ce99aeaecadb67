"""What is shaded for a model that arrives is where the referee lets it stand."""

import random

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Zone
from engine.mat.geometry.outlines import rectangle
from engine.trench import Activate, Deploy
from engine.trench.clauses.modifiers import Deploys
from engine.trench.clauses.moments import Happens
from engine.trench.clauses.weighed import Always
from engine.trench.scoring.clauses.arrivals import Reinforce
from engine.trench.turn.deployment import allowed_places, is_inside_zone, why_not_there
from tests.engine.trench.battle import table
from tests.engine.trench.scoring.scenarios import rule, soldier

HOME = Zone(points=rectangle((0, 0), (8, 24)), side=1)
OTHERS = soldier("Bo", 16, 4), soldier("Rex", 24, 20)


def scout(where):
    gift = rule("Scout", Always(), Deploys(where=where, inches=4, apart=6))
    return replace(soldier("Ada", 3, 12, abilities=(gift,)), on_mat=False)


@pytest.mark.parametrize("where", ["edge", "beyond_zone", "by_a_friend"])
def test_what_an_ability_allows_is_what_is_shaded(where):
    state, dice = table(HOME, scout(where), *OTHERS), random.Random(3)
    ada = state.mat.figures[0]
    shaded, seen = allowed_places(state, ada), set()
    for _ in range(300):
        there = replace(ada, at=(dice.uniform(1, 35), dice.uniform(1, 23)))
        spot = shapely.Point(there.at)
        if not is_inside_zone(state.mat, there) and shaded.boundary.distance(spot) > 0.05:
            seen.add(shaded.covers(spot))
            assert shaded.covers(spot) == (why_not_there(state, there) is None)
    assert seen == {True, False}


def changed_by(gm, command, *places):
    before = [gm.colour_at(each) for each in places]
    gm.session.do(command)
    gm.settle()
    return [gm.colour_at(each) != was for each, was in zip(places, before, strict=True)]


def test_the_prompt_shades_it(open_app):
    gm = open_app(table(HOME, scout("edge"), *OTHERS))
    deploy = Deploy(gm.figure("Ada").id)
    assert changed_by(gm, deploy, (30.5, 2.5), (20.5, 10.5), (24.5, 22.5)) == [True, False, False]


def test_reinforcements_are_shown_only_the_edge_of_their_zone(open_app):
    rules = (rule("Relief", Happens("activation_begins"), Reinforce(amount="1")),)
    gm = open_app(table(HOME, replace(soldier("Ada", 3, 12), on_mat=False), *OTHERS, rules=rules))
    assert changed_by(gm, Activate(gm.figure("Bo").id), (0.5, 19.5), (5.5, 19.5)) == [True, False]
