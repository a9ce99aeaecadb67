"""Pairs of FIRETEAM models, which may be activated together."""

from engine.mat import Figure
from engine.play import State
from engine.trench.profiles import profile_of
from engine.trench.state import Acting, rules_of
from engine.trench.traits import keywords_now
from engine.trench.turn.sides import taking_part


def _partner(state: State, model: Figure) -> Figure | None:
    """Those of one side and one team name pair off in the order they were placed."""
    if "FIRETEAM" not in keywords_now(state, model):
        return None
    team = {
        each.id: each
        for each in taking_part(state, model.side)
        if "FIRETEAM" in keywords_now(state, each)
        and profile_of(each).fireteam == profile_of(model).fireteam
    }
    place = list(team).index(model.id) ^ 1 if model.id in team else len(team)
    return next((each for each in list(team.values())[place : place + 1] if each.on_mat), None)


def waiting_partner(state: State, model: Figure) -> Figure | None:
    """If it has not been activated this turn."""
    partner = _partner(state, model)
    return partner if partner and partner.id not in rules_of(state).activated else None


def active_partner(state: State, model: Figure) -> Acting | None:
    """The activation that the model could join."""
    rules, partner = rules_of(state), _partner(state, model)
    return rules.acting_of(partner.id) if partner and model.id not in rules.activated else None
