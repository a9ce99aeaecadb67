from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.play import Game
from engine.play.sentences.clauses import Act, Event, NamedRule, Names, Sentence, When
from engine.play.sentences.firing import fire
from engine.play.table import Table
from tests.engine.trench.battle import model, table


class Bell(Struct, When, frozen=True, tag="test.bell"):
    def matches(self, occasion):
        return occasion.event.kind == "bell"


class Answers(Struct, Act, frozen=True, tag="test.answers"):
    rings: bool = False
    to: Annotated[int | None, Names("figure")] = None

    def apply(self, table, occasion):
        table.say("test.answered")
        if self.rings:
            fire(table, Event("bell"))


def at_a_table(effect, **more):
    rule = NamedRule(name="Echo", sentences=(Sentence(when=Bell(), effects=(effect,), **more),))
    return Table(table(model("Ada", 5, 5, abilities=(rule,)), model("Rex", 9, 9)))


def said(at):
    return [entry.message.key for entry in at.entries]


def test_an_ability_answers_only_what_its_own_model_does():
    at = at_a_table(Answers())
    ada, rex = at.mat.figures
    fire(at, Event("bell", rex))
    fire(at, Event("knock", ada))
    assert said(at) == []
    fire(at, Event("bell", ada))
    assert said(at) == ["test.answered"]


def test_once_a_turn_comes_back_in_the_next():
    at = at_a_table(Answers(), once_each="turn")
    for turn in (1, 1, 2):
        at.state = replace(at.state, round=turn)
        fire(at, Event("bell"))
    assert said(at) == ["test.answered"] * 2


def test_a_rule_that_feeds_itself_is_stopped_and_named():
    at = at_a_table(Answers(rings=True))
    fire(at, Event("bell"))
    assert said(at) == ["test.answered", "rule.feeds_itself"]


def test_a_rule_that_names_something_deleted_says_so_and_is_still_saved():
    at = at_a_table(Answers(to=77))
    fire(at, Event("bell"))
    assert said(at) == ["rule.names_nothing"]
    assert decode_scenario(encode_scenario(Scenario(Game(state=at.state)))).game.state == at.state
