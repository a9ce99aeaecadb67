"""Every room of an imported house is reached from outside, by each game's own routes."""

import json

import pytest
from msgspec.structs import replace

from engine.files.importers import opened_alone, read_foreign
from engine.mat import Figure
from engine.mat.geometry.sites import site_at
from engine.myst.routes.reach import Reach
from engine.myst.routes.step_costs import Footing, Stance
from engine.play import State
from engine.trench import TrenchRules
from engine.trench.movement.reach import reach_of
from tests.engine.files.importers.maps.test_dwellings import TOWER
from tests.engine.trench.battle import model
from tests.foreign import dwelling

HOUSES = {"manor": dwelling(), "tower": TOWER}


def brought(house, doors="open"):
    mat = opened_alone(read_foreign(HOUSES[house])).game.now.mat
    return mat.put(*(replace(each, door=doors) for each in mat.terrain if each.preset == "door"))


def rooms(house):
    """Each as its cells on the mat, with their height."""
    return [
        [(cell["j"] + 2, cell["i"] + 2, 3.0 * floor["level"]) for cell in room["cells"]]
        for floor in json.loads(HOUSES[house])["floors"]
        for room in floor["rooms"]
    ]


@pytest.mark.parametrize("doors", ["open", "closed"])
@pytest.mark.parametrize("house", HOUSES)
def test_in_myst_every_cell_is_reached_by_the_doors_and_none_without(house, doors):
    footing = Footing(brought(house, doors), Figure(name="A", at=(3.5, 6.5)), "add")
    reached = Reach(footing, Stance((3, 6), 0), 60).costs
    found = {site_at((x, y), z) in reached for room in rooms(house) for x, y, z in room}
    assert found == {doors == "open"}


@pytest.mark.parametrize("house", HOUSES)
def test_in_trench_crusade_a_small_base_walks_to_every_room_with_no_roll(house):
    mat = brought(house).put(model("A", 3.5, 6.2, base_mm=25, move=30))
    reach = reach_of(State(mat=mat, rules=TrenchRules(), playing=True), mat.figures[0])
    for room in rooms(house):
        x, y, z = room[-1]
        plan = reach.plan((x + 0.5, y + 0.5), level=z)
        assert (plan.end.z, plan.rolls) == (z, []), room
