"""Models are written for one edition, and the clipboard remembers which."""

import pytest
from msgspec.structs import replace

from engine.trench.editions import EDITIONS
from tests.engine.trench.battle import model, table


def preparing(edition, *things):
    state = table(*things)
    return replace(state, playing=False, rules=type(state.rules)(edition=edition))


@pytest.mark.parametrize("source", EDITIONS)
@pytest.mark.parametrize("target", EDITIONS)
def test_pasting_models_into_another_edition_warns(open_app, source, target):
    first = open_app(preparing(source, model("Ada", 5, 10)))
    first.key("Ctrl+A")
    first.key("Ctrl+C")
    gm = open_app(preparing(target))
    gm.key("Ctrl+V")
    assert [each.name for each in gm.mat.figures] == ["Ada"]
    assert ("the scenario's edition is" in gm.notice()) is (source != target)
