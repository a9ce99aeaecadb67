"""The game's rows in the table of actions."""

from collections.abc import Iterator
from functools import partial

from engine.trench import BeginSetUp, EndTurn
from engine.trench.actions.offers import OfferKind, offers
from engine.trench.state import rules_of
from myst_desktop.core.actions import Action
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.games.trench.dialogs import edit_scenario, edit_warbands, show_report
from myst_desktop.games.trench.next_step import deploy_in_reply, go_on, next_step
from myst_desktop.games.trench.shading import shows_squares, toggle_squares
from myst_desktop.games.trench.standing import model_in_hand
from myst_desktop.i18n.wording import tr


def _take(session: Session, kind: OfferKind) -> None:
    """The first of that kind that the model may take or, failing that, the reason why not."""
    model = model_in_hand(session)
    fitting = [o for o in offers(session.state, model) if o.kind == kind] if model else []
    offer = min(fitting, key=lambda each: each.why_not is not None, default=None)
    if offer is None or offer.command is None:
        session.notify(tr("It has no ranged weapon."))
    else:
        session.do(offer.command)


def trench_actions(session: Session) -> Iterator[Action]:
    def idle() -> bool:
        return session.idle

    def fighting() -> bool:
        return idle() and session.state.playing and rules_of(session.state).phase == "battle"

    opponent_of(session).went.connect(partial(deploy_in_reply, session))
    yield Action(
        "trench.next",
        tr("Next: the model, the turn or the step"),
        partial(go_on, session),
        ("N",),
        icon="skip-forward",
        enabled=lambda: idle() and next_step(session).run is not None,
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
        "trench.end_turn", tr("End the turn"), lambda: session.do(EndTurn()), enabled=fighting
    )
    yield Action(
        "trench.set_up",
        tr("Set up a new battle"),
        lambda: session.do(BeginSetUp()),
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
    yield Action("trench.report", tr("Battle report…"), partial(show_report, session))
    yield Action(
        "trench.squares",
        tr("Move by whole cells"),
        toggle_squares,
        checked=shows_squares,
        enabled=lambda: session.mat.grid_kind != "none",
    )


def _allow(session: Session) -> None:
    if session.objection is None:
        session.notify(tr("Nothing has just been refused."))
    session.overrule()
