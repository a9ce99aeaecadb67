"""Myst's game-mat rules.

Importing the package defines every command and the sheet, so that saved games can name them.
"""

from typing import TYPE_CHECKING

from engine.myst.attacking import GoAndEngage
from engine.myst.deeds import Act, Cast
from engine.myst.exploring import SetExploring, Walk
from engine.myst.items import Deed
from engine.myst.measure import adjacent, metres_between
from engine.myst.melee.engagement import Engage, Fight, LeaveMelee
from engine.myst.moving import Face, Look, Move, Sprint
from engine.myst.order.commands import ClearPlan, Run, Wait
from engine.myst.order.declarations import BeginOrder, Declare, EndOrder, RollOrder
from engine.myst.order.order_roll import GoLate, Reorder, SetOrder
from engine.myst.order.ordering import Declaration
from engine.myst.order.round_flow import PlayOn
from engine.myst.resting import Rest
from engine.myst.rounds import Configure, Correct, EndRound, SetSheet
from engine.myst.routes.move_options import Outlook
from engine.myst.settings import Settings
from engine.myst.sheet import Armour, Character, Skill, Weapon, WoundLimit, ability_key, sheet_of
from engine.myst.shooting import Shoot
from engine.myst.standing_orders.commands import FollowOrders, GiveOrder
from engine.myst.state import MystRules
from engine.myst.triggers.commands import ArmAgain, SetOutcome, SetStory, goal_outcome
from engine.myst.wounds import SetOnMat, SetOut, Wound

if TYPE_CHECKING:
    from engine.myst.analysis.analyst import MystAnalyst

__all__ = [
    "Act",
    "ArmAgain",
    "Armour",
    "BeginOrder",
    "Cast",
    "Character",
    "ClearPlan",
    "Configure",
    "Correct",
    "Declaration",
    "Declare",
    "Deed",
    "EndOrder",
    "EndRound",
    "Engage",
    "Face",
    "Fight",
    "FollowOrders",
    "GiveOrder",
    "GoAndEngage",
    "GoLate",
    "LeaveMelee",
    "Look",
    "Move",
    "MystAnalyst",
    "MystRules",
    "Outlook",
    "PlayOn",
    "Reorder",
    "Rest",
    "RollOrder",
    "Run",
    "SetExploring",
    "SetOnMat",
    "SetOrder",
    "SetOut",
    "SetOutcome",
    "SetSheet",
    "SetStory",
    "Settings",
    "Shoot",
    "Skill",
    "Sprint",
    "Wait",
    "Walk",
    "Weapon",
    "Wound",
    "WoundLimit",
    "ability_key",
    "adjacent",
    "goal_outcome",
    "metres_between",
    "sheet_of",
]


def __getattr__(name: str) -> object:
    """The analyses are imported when first wanted, so that the app starts without them."""
    if name != "MystAnalyst":
        raise AttributeError(name)
    from engine.myst.analysis.analyst import MystAnalyst

    return MystAnalyst
