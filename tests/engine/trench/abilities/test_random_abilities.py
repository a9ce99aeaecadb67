import pytest

from tests.engine.trench.abilities.random_abilities import GiftedPlayer


@pytest.mark.parametrize("seed", range(4))
def test_a_battle_ends_whatever_the_abilities(seed):
    assert GiftedPlayer(seed).play().state.rules.phase == "over"
