"""What can be told of a sentence without playing it: its nesting, and whether it feeds itself."""

from collections.abc import Sequence

from engine.play.sentences.clauses import Act, Do, Gate, Otherwise, Sentence


def depths(effects: Sequence[Do]) -> list[int | None]:
    """How many gates each effect lies behind. None for an `Otherwise` that answers no gate."""
    found: list[int | None] = []
    gates: list[int] = []
    depth = 0
    for effect in effects:
        if isinstance(effect, Otherwise) and not gates:
            found.append(None)
            continue
        if isinstance(effect, Otherwise):
            depth = gates.pop()
        elif isinstance(effect, Gate):
            gates.append(depth)
        found.append(depth)
        depth += isinstance(effect, Gate | Otherwise)
    return found


def feeds_itself(sentence: Sentence) -> bool:
    """Whether its effects may set it off again, with no limit to stop them."""
    acts = (each for each in sentence.effects if isinstance(each, Act))
    return sentence.once_each == "always" and any(act.sets_off(sentence.when) for act in acts)
