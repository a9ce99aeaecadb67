"""Routes follow the keywords that abilities give, and not only those that are written."""

import pytest
from msgspec.structs import replace

from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench.clauses.modifiers import Keyword
from engine.trench.clauses.weighed import Always
from engine.trench.movement.reach import reach_of
from engine.trench.state import rules_of
from tests.engine.trench.battle import box, model, table


def with_rule(state, effect):
    rule = NamedRule(name="Blessing", sentences=(Sentence(when=Always(), effects=(effect,)),))
    rules = rules_of(state)
    return replace(state, rules=replace(rules, scenario=replace(rules.scenario, rules=(rule,))))


@pytest.mark.parametrize(
    "effect", [Keyword("grant", "FLYING"), Keyword("negate", "DIFFICULT TERRAIN")]
)
def test_a_granted_keyword_changes_the_price_on_the_very_same_mat(effect):
    plain = table(box("mud", 6, 0, 9, 24), model("Ada", 5, 10))
    states = plain, with_rule(plain, effect), plain
    costs = [reach_of(s, s.mat.figures[0]).plan((10.0, 10.0)).route.cost for s in states]
    assert costs == pytest.approx([8, 5, 8], abs=0.01)
