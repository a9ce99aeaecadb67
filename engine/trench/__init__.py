"""Trench Crusade, in its playtest and final editions. Unofficial: the mechanics only."""

from typing import TYPE_CHECKING

from engine.trench import clauses as clauses
from engine.trench.actions.commands import (
    Activate,
    Charge,
    Dash,
    EndActivation,
    Fight,
    Move,
    RetreatInPlace,
    Shoot,
    StandUp,
    TakeAction,
    UseAbility,
)
from engine.trench.campaign import PastBattle, service_of
from engine.trench.corrections import Configure, SetActivated, SetStatus, SetWarband
from engine.trench.profiles import (
    COMMON_WEAPONS,
    Effect,
    ExtraAction,
    Kit,
    Profile,
    Weapon,
    profile_of,
)
from engine.trench.scenario import Scenario, ScenarioEffect
from engine.trench.scoring import clauses as _scenario_clauses  # noqa: F401
from engine.trench.scoring.commands import AddPoints, ChangeAward, Tick
from engine.trench.scoring.objectives import Holding, holdings
from engine.trench.scoring.prospects import prospects
from engine.trench.scoring.report import Report, report_of
from engine.trench.state import Status, TrenchRules, Warband
from engine.trench.turn.deployment import Deploy
from engine.trench.turn.end_of_turn import EndTurn
from engine.trench.turn.setup import BeginBattle, BeginSetUp, NextStep, SwapZones, TakePart

if TYPE_CHECKING:
    from engine.trench.analysis.analyst import TrenchAnalyst

__all__ = [
    "COMMON_WEAPONS",
    "Activate",
    "AddPoints",
    "BeginBattle",
    "BeginSetUp",
    "ChangeAward",
    "Charge",
    "Configure",
    "Dash",
    "Deploy",
    "Effect",
    "EndActivation",
    "EndTurn",
    "ExtraAction",
    "Fight",
    "Holding",
    "Kit",
    "Move",
    "NextStep",
    "PastBattle",
    "Profile",
    "Report",
    "RetreatInPlace",
    "Scenario",
    "ScenarioEffect",
    "SetActivated",
    "SetStatus",
    "SetWarband",
    "Shoot",
    "StandUp",
    "Status",
    "SwapZones",
    "TakeAction",
    "TakePart",
    "Tick",
    "TrenchAnalyst",
    "TrenchRules",
    "UseAbility",
    "Warband",
    "Weapon",
    "holdings",
    "profile_of",
    "prospects",
    "report_of",
    "service_of",
]


def __getattr__(name: str) -> object:
    """The analyses are imported when first wanted, so that the app starts without them."""
    if name != "TrenchAnalyst":
        raise AttributeError(name)
    from engine.trench.analysis.analyst import TrenchAnalyst

    return TrenchAnalyst
