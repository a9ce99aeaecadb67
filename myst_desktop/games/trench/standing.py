"""What the panels share: how the battle stands."""

from PySide6.QtWidgets import QWidget

from engine.mat import Figure
from engine.play import State
from engine.trench.editions import EditionName
from engine.trench.state import rules_of
from engine.trench.turn.deployment import to_deploy
from engine.trench.turn.sides import side_to_activate, unactivated
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr


def edition_names() -> dict[EditionName, str]:
    return {"playtest": tr("Playtest 1.6.3"), "final": tr("Final 1.0.2")}


def whose_go(state: State) -> str:
    rules, mat = rules_of(state), state.mat
    if rules.phase == "over":
        won = rules.winner is not None
        return (
            tr("Victory for {side}", side=mat.side(rules.winner or 0).name) if won else tr("A draw")
        )
    if rules.phase == "deployment":
        due = to_deploy(state)
        if not due:
            return tr("Everyone is deployed.")
        return tr("To deploy: {side}", side=mat.side(due[0].side).name)
    if rules.phase != "battle":
        return tr("Setting up")
    if not unactivated(state):
        return tr("Every model has been activated.")
    side = side_to_activate(state)
    if side is None:
        return tr("Either side may begin.")
    return tr("Next to activate: {side}", side=mat.side(side).name)


def model_in_hand(session: Session) -> Figure | None:
    """The selected model while it may still act; failing that, the active one."""
    rules, selected = rules_of(session.state), session.selected_figure
    if selected not in session.mat.figures_in_play():
        selected = None
    if selected and (selected.id not in rules.activated or rules.acting_of(selected.id)):
        return selected
    return session.mat.figure(rules.acting[0].model) if rules.acting else selected


def model_that_may_attack(session: Session) -> Figure | None:
    """The active model, while it is selected: a click on one of its targets then attacks."""
    model, state = session.selected_figure, session.state
    idle = state.playing and session.question is None
    return model if model and idle and rules_of(state).acting_of(model.id) else None


def show_if(widget: QWidget, wanted: bool) -> None:
    """Showing a widget that has no parent yet would make it a window, and take the keyboard."""
    if not wanted or widget.parentWidget() is not None:
        widget.setVisible(wanted)
