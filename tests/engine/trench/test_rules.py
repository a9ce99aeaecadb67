"""What the state of a battle names."""

from engine.trench import Scenario, Status, TrenchRules, Warband
from engine.trench.scenario import ScenarioEffect
from engine.trench.state import Acting


def test_references_are_every_figure_and_side_that_is_named():
    effects = (
        ScenarioEffect(when="turn_end", text="Gas", side=8),
        ScenarioEffect(when="turn_end", text="Rain"),
    )
    rules = TrenchRules(
        scenario=Scenario(attacker=5, goes_first=6, deploys_first=7, effects=effects),
        first=1,
        last=2,
        winner=3,
        warbands={4: Warband()},
        acting=(Acting(model=11),),
        activated=(12,),
        models={13: Status()},
    )
    assert rules.references() == ({11, 12, 13}, set(range(1, 9)))
    assert TrenchRules().references() == (set(), set())
