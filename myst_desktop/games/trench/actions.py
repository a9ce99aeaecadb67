"""The game's rows in the table of actions, and the one step that moves the battle on."""

from collections.abc import Iterator
from functools import partial

from engine.play import Command
from engine.trench import Activate, BeginSetUp, Deploy, EndActivation, EndTurn, NextStep
from engine.trench.deployment import to_deploy
from engine.trench.limits import why_not_activate
from engine.trench.offers import OfferKind, offers
from engine.trench.rules import rules_of
from engine.trench.sides import unactivated
from myst_desktop.games.trench.referee import model_in_hand, referee
from myst_desktop.games.trench.scenario_editor import edit_scenario
from myst_desktop.games.trench.shading import shows_squares, toggle_squares
from myst_desktop.games.trench.warband_editor import edit_warbands
from myst_desktop.shell.actions import Action
from myst_desktop.shell.session import Session
from myst_desktop.wording import tr


def next_step(session: Session) -> tuple[str, Command | None]:
    """What N does now."""
    state, rules = session.state, rules_of(session.state)
    if rules.phase == "over":
        return tr("The battle is over"), None
    if rules.phase == "deployment":
        due = to_deploy(state)
        if not due:
            return tr("Begin turn 1"), NextStep()
        model = session.selected_figure if session.selected_figure in due else None
        model = model or due[0]
        return tr("Deploy {name}", name=model.name), Deploy(model.id)
    if rules.phase != "battle":
        return tr("Next step"), NextStep()
    if not state.playing:
        return tr("End activation"), None
    if not unactivated(state):
        return tr("End the turn"), EndTurn()
    model = model_in_hand(session)
    if model and not rules.acting_of(model.id) and why_not_activate(state, model) is None:
        return tr("Activate"), Activate(model.id)
    return tr("End activation"), EndActivation() if rules.acting else None


def go_on(session: Session) -> None:
    if (command := next_step(session)[1]) is not None:
        referee(session).give(command)


def _take(session: Session, kind: OfferKind) -> None:
    """The first of that kind that the model may take or, failing that, the reason why not."""
    model = model_in_hand(session)
    fitting = [o for o in offers(session.state, model) if o.kind == kind] if model else []
    offer = min(fitting, key=lambda each: each.why_not is not None, default=None)
    if offer is None or offer.command is None:
        session.notify(tr("It has no ranged weapon."))
    else:
        referee(session).give(offer.command)


def trench_actions(session: Session) -> Iterator[Action]:
    judge = referee(session)

    def idle() -> bool:
        return session.question is None

    def fighting() -> bool:
        return idle() and session.state.playing and rules_of(session.state).phase == "battle"

    yield Action(
        "trench.next",
        tr("Next: end the activation, the turn or the step"),
        partial(go_on, session),
        ("N",),
        icon="skip-forward",
        enabled=lambda: idle() and next_step(session)[1] is not None,
        starts_group=True,
    )
    rows: tuple[tuple[OfferKind, str, str], ...] = (
        ("shoot", tr("Shoot"), "Shift+F"),
        ("fight", tr("Fight"), "Shift+G"),
        ("charge", tr("Charge"), "Shift+C"),
        ("dash", tr("Dash"), "Shift+D"),
    )
    for kind, text, keys in rows:
        yield Action(
            f"trench.{kind}",
            text,
            partial(_take, session, kind),
            (keys,),
            enabled=lambda: fighting() and model_in_hand(session) is not None,
            on_selection=True,
        )
    yield Action(
        "trench.allow", tr("Allow what was refused"), partial(_allow, session), ("Shift+A",)
    )
    yield Action(
        "trench.end_turn", tr("End the turn"), lambda: judge.give(EndTurn()), enabled=fighting
    )
    yield Action(
        "trench.set_up",
        tr("Set up a new battle"),
        lambda: judge.give(BeginSetUp()),
        enabled=idle,
        starts_group=True,
    )
    yield Action(
        "trench.scenario",
        tr("Battle rules and edition…"),
        partial(edit_scenario, session),
        enabled=idle,
    )
    yield Action("trench.warbands", tr("Warbands…"), partial(edit_warbands, session), enabled=idle)
    yield Action(
        "trench.squares",
        tr("Move by whole cells"),
        toggle_squares,
        checked=shows_squares,
        enabled=lambda: session.mat.grid_kind != "none",
    )


def _allow(session: Session) -> None:
    if referee(session).objection is None:
        session.notify(tr("Nothing has just been refused."))
    referee(session).allow()
