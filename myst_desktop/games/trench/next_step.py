"""The one key that moves the battle on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.play import Command
from engine.trench import Activate, Deploy, EndActivation, EndTurn, NextStep
from engine.trench.actions.legality import why_not_activate
from engine.trench.state import rules_of
from engine.trench.turn.deployment import to_deploy
from engine.trench.turn.sides import side_to_activate, unactivated
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.games.trench.dialogs import show_report
from myst_desktop.games.trench.standing import model_in_hand
from myst_desktop.i18n.wording import isolated, shortened, tr


class Step(NamedTuple):
    text: str
    run: Callable[[], object] | None = None


def next_step(session: Session) -> Step:
    """What N does now."""
    state, rules = session.state, rules_of(session.state)

    def giving(text: str, command: Command) -> Step:
        return Step(text, lambda: session.do(command))

    if (opponent := opponent_of(session)).leads:
        return Step(tr("Carry on"), opponent.go)
    if rules.phase == "over":
        return Step(tr("Battle report…"), partial(show_report, session))
    if rules.phase == "deployment":
        due = to_deploy(state)
        if not due:
            return giving(tr("Begin turn 1"), NextStep())
        chosen = next((model for model in due if session.selection == (model.id,)), due[0])
        return giving(tr("Deploy {name}", name=chosen.name), Deploy(chosen.id, then_the_rest=True))
    if rules.phase != "battle":
        return giving(tr("Next step"), NextStep())
    if not state.playing:
        return Step(tr("End activation"))
    waiting = unactivated(state)
    if not waiting:
        return giving(tr("End the turn"), EndTurn())
    model = model_in_hand(session)
    if model and not rules.acting_of(model.id) and why_not_activate(state, model) is None:
        return giving(tr("Activate"), Activate(model.id))
    if rules.acting:
        if model is None or rules.acting_of(model.id):
            return giving(tr("End activation"), EndActivation())
        active = isolated(shortened(state.mat.figure(rules.acting[0].model).name, 16))
        return giving(tr("End activation: {name}", name=active), EndActivation())
    side = side_to_activate(state)
    first = next(each for each in waiting if side in (None, each.side))
    return Step(tr("Select {name}", name=first.name), partial(session.select, [first.id]))


def deploy_in_reply(session: Session) -> None:
    """Once the computer has placed a model, a click is enough to place the next."""
    deploys = rules_of(session.state).phase == "deployment" and to_deploy(session.state)
    if deploys and session.idle and not opponent_of(session).leads:
        go_on(session)


def go_on(session: Session) -> None:
    if (run := next_step(session).run) is not None:
        run()
