"""Who and what the three scenes share."""

from msgspec.structs import replace

from engine.myst import MystRules, Weapon
from engine.myst.triggers.effects import ShowNote
from engine.myst.triggers.moments import CounterRunsOut
from engine.myst.triggers.story import Story
from engine.play.sentences.clauses import Do, NamedRule, Sentence, When, Who
from examples import party
from examples.party import character, check

FOES = "The king's household"
HOUND = character(16, 17, 27, 0, Weapon(name="teeth", reach=1, damage="1d6", damage_type="cut"))
BRONZE = Weapon(name="bronze blade", reach=4, damage="1d8+1", damage_type="cut")
GUARD = character(9, 8, 29, 0, BRONZE)


def when(name: str, moment: When, *effects: Do, who: Who | None = None) -> NamedRule:
    sentence = Sentence(when=moment, who=who, effects=effects, once_each="game")
    return NamedRule(name=name, sentences=(sentence,))


def rules(goal: NamedRule, *triggers: NamedRule) -> MystRules:
    """The candle can burn down in any scene."""
    dark = ShowNote("The flame drowns in its wax. Only a fight will lay the king down now.")
    candle = when("The candle burns down", CounterRunsOut("Grave-candle"), dark)
    checks = (check("Bar the door", 36), check("Shift the slab", 42), check("Set the candle", 34))
    return replace(party.rules(checks), story=Story(triggers=(*triggers, candle), goal=goal))
