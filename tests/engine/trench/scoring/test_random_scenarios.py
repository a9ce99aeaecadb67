"""Whatever the editor can write, a battle goes on to its end and its score adds up."""

import random

import pytest
from msgspec.structs import replace

from engine.mat import Objective
from engine.play import Game, Refused
from engine.play.sentences.blanks import Amount, Choice, Reference, blanks_of, kinds_of
from engine.play.sentences.clauses import Act, If, NamedRule, Sentence, When
from engine.trench import BeginSetUp, report_of
from engine.trench.scoring.clauses.choices import ChooseMarkers, ChooseModels
from engine.trench.scoring.clauses.moments import EachSide
from engine.trench.scoring.counting import skipped_rules
from tests.engine.trench.random_player import RandomPlayer
from tests.engine.trench.scoring.scenarios import rule, token

TEXTS = {"marker": ("", "Crate", "Ground"), "title": ("Pet",)}


def random_clause(dice, base):
    kinds = [each for each in kinds_of(base, "scenario") if not getattr(each, "weighed", False)]
    own = [each for each in kinds if ".scoring." in each.__module__]
    usual = dice.choice(own if dice.random() < 0.7 else kinds)()

    def filled(blank):
        if isinstance(blank, Choice):
            return dice.choice(blank.values)
        if isinstance(blank, Amount):
            number = min(blank.high, max(blank.low, dice.choice((0, 1, 2, 5))))
            return int(number) if blank.whole else float(number)
        return 1 if isinstance(blank, Reference) else dice.choice(TEXTS.get(blank.field, ("",)))

    return replace(usual, **{name: filled(blank) for name, blank in blanks_of(usual).items()})


def random_rule(dice, number):
    conditions = tuple(random_clause(dice, If) for _ in range(dice.randint(0, 1)))
    effects = tuple(random_clause(dice, Act) for _ in range(dice.randint(1, 3)))
    sentence = Sentence(when=random_clause(dice, When), conditions=conditions, effects=effects)
    return NamedRule(name=f"Rule {number}", sentences=(sentence,))


class Player(RandomPlayer):
    """Rules may give a model more actions, or stop one that was offered."""

    def _step(self):
        before = self.game
        for _, command in self._choices(before.state):
            try:
                self.game = before.do(command)
                while self.game.question is not None:
                    self.answer(self.game.question)
                return
            except Refused:
                self.game = before
        raise AssertionError("nothing can be done")

    def _check_the_log(self):
        rules = self.game.state.rules
        for side in (1, 2):
            given = sum(each.points for each in rules.ledger.awards if each.side == side)
            assert rules.warband(side).points == given or abs(given) > 900


def play(seed):
    dice, player = random.Random(seed), Player(seed, ("playtest", "final")[seed % 2])
    state = player.game.state
    crates = (token("Crate", x, y, objective=Objective()) for x in (3.5, 11, 18.5) for y in (3, 8))
    ground = replace(state.mat.terrain[0], name="Ground", objective=Objective(held="on_top"))
    choice = dice.choice((ChooseModels, ChooseMarkers))(title="Pet")
    rules = [rule("Pets", EachSide(moment="after_deployment"), choice)]
    rules += [random_rule(dice, number) for number in range(12)]
    terms = {
        "turns": 2,
        "attacker": 1,
        "deployed_first": dice.choice((0, 2)),
        "rules": tuple(rules),
    }
    ruled = replace(state.rules, scenario=replace(state.rules.scenario, **terms))
    state = replace(state, mat=state.mat.put(*crates, ground), rules=ruled)
    player.game = Game(state=state).do(BeginSetUp())
    return player.play().state


@pytest.mark.parametrize("seed", range(4))
def test_a_battle_under_random_rules_ends_with_a_report(seed):
    state = play(seed)
    assert report_of(state).over and skipped_rules(state) == []
