"""Which clauses can make a difference at which moment. In doubt, one can."""

from typing import Literal, get_args

from engine.play.sentences.blanks import tag_of
from engine.play.sentences.clauses import Clause, When
from engine.trench.clauses.actions import Action
from engine.trench.clauses.moments import AfterMorale, Happens, InBattle
from engine.trench.clauses.weighed import Attacked, InjuryRoll, Rolls

Part = Literal["profile", "success", "injury", "attack", "cause", "move"]
"""What is being worked out at a moment, and what can be asked about it."""

NEEDS: dict[str, Part] = {
    "trench.do.forbid": "profile",
    "trench.do.deploys": "profile",
    "trench.do.weapon_range": "profile",
    "trench.do.natural_weapon": "profile",
    "trench.do.dice": "success",
    "trench.do.risk": "success",
    "trench.do.injury_dice": "injury",
    "trench.do.injury_points": "injury",
    "trench.do.treat_as": "injury",
    "trench.if.attack": "attack",
    "trench.if.weapon": "attack",
    "trench.if.attack_has": "cause",
    "trench.if.cause": "cause",
    "trench.if.as_far_as": "cause",
    "trench.if.move": "move",
}
_OF_AN_ATTACK: set[Part] = {"success", "injury", "attack", "cause"}
_UNCAUSED = ("activation_begins", "activation_ends", "deployed", "passes_risky", "stands_up")
_MOVING = ("move_ends", "charges", "is_charged", "engages", "retreats_from", "is_retreated_from")


def fits(clause: Clause, when: When) -> bool:
    needs = NEEDS.get(tag_of(type(clause)))
    return needs is None or needs in _parts_of(when)


def _parts_of(when: When) -> set[Part]:
    match when:
        case Attacked() | Rolls("attack" | "shoot" | "fight" | "any" | "risky"):
            return _OF_AN_ATTACK
        case Rolls():
            return {"success"}
        case InjuryRoll(cause="fall" | "terrain"):
            return {"injury", "cause"}
        case InjuryRoll():
            return {"injury", "attack", "cause"}
        case Happens(event) if event in _MOVING:
            return {"move", "cause"}
        case Happens(event):
            return set() if event in _UNCAUSED else {"attack", "cause"}
        case InBattle() | AfterMorale() | Action():
            return set()
    return set(get_args(Part))
