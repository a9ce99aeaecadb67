"""Myst's actions, for the menu, the keys and the panel's buttons."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.deeds import Act, Cast
from engine.myst.exploring import SetExploring, StartInARound
from engine.myst.melee.engagement import Engage, Fight, LeaveMelee
from engine.myst.moving import Face, Look, Sprint
from engine.myst.order.commands import ClearPlan, Run, Wait, worth_running
from engine.myst.order.declarations import BeginOrder, Declare, EndOrder, RollOrder
from engine.myst.order.order_roll import GoLate, Reorder
from engine.myst.order.ordering import Declaration, Ordering
from engine.myst.order.round_flow import PlayOn, has_plans, is_declaring, unfought
from engine.myst.order.ticks import next_up
from engine.myst.results import DICE, SIDES
from engine.myst.rounds import Correct, EndRound
from engine.myst.sheet import sheet_of
from engine.myst.shooting import Shoot
from engine.myst.standing_orders.commands import FollowOrders
from engine.myst.standing_orders.proposals import may_propose
from engine.myst.state import myst
from engine.myst.wounds import SetOnMat, SetOut, Wound
from engine.play import Answer, Command, State
from myst_desktop.core.actions import Action
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.games.myst.standing_orders import has_proposals, order_actions
from myst_desktop.i18n.wording import noop, tr

_UNDER = {
    f"myst.{key}": heading
    for heading, keys in (
        (noop("The order and plans"), ("set_order", "roll_npcs", "roll_all", "tick", "one_pm")),
        (noop("The order and plans"), ("wait", "clear_plan", "join", "earlier", "later", "late")),
        (noop("Look and turn"), ("look", "circle", "left", "right")),
        (noop("The GM's word"), ("wound", "leave", "correct", "out", "off")),
    )
    for key in keys
}


def next_step(state: State, *, guess: bool = False) -> tuple[str, Command]:
    """What moves the round on from here, and its name. A `guess` works out no proposed plan."""
    rules = myst(state)
    if not state.playing:
        return tr("Start a round") if rules.exploring else tr("Play"), StartInARound()
    if rules.exploring:
        return tr("Start a round"), SetExploring(False)
    if may_propose(state) if guess else has_proposals(state):
        return tr("Accept the proposed plans"), FollowOrders()
    if is_declaring(state):
        return tr("Roll and play") if has_plans(state) else tr("Roll the order"), PlayOn()
    if worth_running(state):
        return tr("Play on"), PlayOn()
    for melee in unfought(state):
        first, second = (state.mat.figure(key).name for key in melee.pair)
        return tr("Fight: {name} and {other}", name=first, other=second), PlayOn()
    return tr("End the round"), EndRound(afresh=True)


def unrolled(state: State, *, players_too: bool) -> list[int]:
    rules, mat = myst(state), state.mat
    declarations = rules.ordering.declarations if rules.ordering and not rules.ticking else {}
    return [
        key
        for key, declaration in declarations.items()
        if not declaration.rolled and (players_too or not mat.side(mat.figure(key).side).players)
    ]


def myst_actions(session: Session) -> dict[str, Action]:
    actions = (
        *_round_actions(session),
        *_figure_actions(session),
        *_fallen_actions(session),
        *order_actions(session),
    )
    return {
        action.key: replace(action, under=tr(_UNDER[action.key]))
        if action.key in _UNDER
        else action
        for action in actions
    }


def _ready(session: Session) -> bool:
    return session.state.playing and session.idle


def _round_actions(session: Session) -> list[Action]:
    def action(
        key: str,
        text: str,
        command: Callable[[], Command],
        when: Callable[[], object],
        keys: str = "",
    ) -> Action:
        return Action(
            f"myst.{key}",
            text,
            lambda: session.do(command()),
            (keys,) if keys else (),
            enabled=lambda: _ready(session) and bool(when()),
        )

    def go_on() -> None:
        if (opponent := opponent_of(session)).leads:
            opponent.go()
        else:
            session.do(next_step(session.state)[1])

    def roll(*, players_too: bool) -> Command:
        keys = unrolled(session.state, players_too=players_too)
        return RollOrder({key: Answer(faces=session.roll(DICE, SIDES)) for key in keys})

    def select_party() -> None:
        mat = session.mat
        session.select(each.id for each in mat.fighters() if mat.side(each.side).players)

    def ordered() -> bool:
        return myst(session.state).ordering is not None

    def ticking() -> bool:
        return next_up(session.state) is not None

    return [
        Action(
            "myst.next",
            tr("Go on with the round"),
            go_on,
            ("N",),
            enabled=lambda: session.idle,
            starts_group=True,
        ),
        action("end_round", tr("End the round"), lambda: EndRound(afresh=True), lambda: True, "F8"),
        Action(
            "myst.ordered",
            tr("The order matters"),
            lambda: session.do(EndOrder() if ordered() else BeginOrder()),
            ("F6",),
            enabled=lambda: _ready(session),
            checked=ordered,
        ),
        Action(
            "myst.exploring",
            tr("Explore, with no rounds"),
            lambda: session.do(SetExploring(not myst(session.state).exploring)),
            ("Shift+F6",),
            enabled=lambda: session.idle,
            checked=lambda: myst(session.state).exploring,
        ),
        Action("myst.party", tr("Select the party"), select_party, ("Shift+P",)),
        action(
            "roll_npcs",
            tr("Roll the order for NPCs"),
            lambda: roll(players_too=False),
            lambda: unrolled(session.state, players_too=False),
        ),
        action(
            "roll_all",
            tr("Roll the order for everyone"),
            lambda: roll(players_too=True),
            lambda: unrolled(session.state, players_too=True),
        ),
        action(
            "set_order",
            tr("Roll the order, and wait"),
            lambda: PlayOn(order_only=True),
            lambda: is_declaring(session.state),
        ),
        action("tick", tr("Play one tick"), lambda: Run("tick"), ticking, "Shift+N"),
        action("one_pm", tr("Play one figure's PM"), lambda: Run("figure"), ticking, "F7"),
    ]


def acting_figure(session: Session) -> Figure | None:
    figure = session.selected_figure
    return figure if figure in session.mat.figures_in_play() else None


def fallen_figure(session: Session) -> Figure | None:
    """The selected figure, if it is out of the fight or off the mat."""
    figure = session.selected_figure
    return figure if figure and (figure.is_out or not figure.on_mat) else None


def _figure_actions(session: Session) -> list[Action]:
    gestures = {"engage": tr("Drag to a foe"), "shoot": tr("Shift-drag")}

    def action(
        key: str,
        text: str,
        command: Callable[[int], Command],
        keys: str = "",
        when: Callable[[int], object] = lambda _: True,
    ) -> Action:
        def run() -> None:
            if figure := acting_figure(session):
                session.do(command(figure.id))

        def enabled() -> bool:
            figure = acting_figure(session)
            if figure is None or (figure.is_out and key != "wound"):
                return False
            return _ready(session) and bool(when(figure.id))

        return Action(
            f"myst.{key}",
            text,
            run,
            (keys,) if keys else (),
            enabled=enabled,
            starts_group=key in ("engage", "look", "wait", "wound"),
            on_selection=True,
            gesture=gestures.get(key, ""),
        )

    def in_melee(key: int) -> object:
        return myst(session.state).opponents(key)

    def in_order(key: int) -> object:
        return myst(session.state).declaration(key)

    def places() -> tuple[int, ...]:
        return (myst(session.state).ordering or Ordering()).places

    def seated(key: int) -> bool:
        return key in places()

    def left_out(key: int) -> bool:
        return bool(places()) and not seated(key)

    def has_spells(key: int) -> object:
        return sheet_of(session.mat.figure(key)).spells

    def has_plan(key: int) -> object:
        return myst(session.state).status(key).plan

    return [
        action("engage", tr("Engage"), Engage, "Shift+G"),
        action("shoot", tr("Shoot ## a bow"), lambda key: Shoot(key, asks_pace=False), "Shift+F"),
        action("cast", tr("Cast a spell"), Cast, "Shift+S", when=has_spells),
        action("act", tr("Check, spell or other action"), Act, "Shift+C"),
        action("sprint", tr("Sprint"), Sprint, when=lambda _: not myst(session.state).exploring),
        action("fight", tr("Fight the melee"), Fight, when=in_melee),
        action("look", tr("Look right, ahead and left"), lambda key: Look(key, "both_ways")),
        action("circle", tr("Look all round"), lambda key: Look(key, "full_circle")),
        action("left", tr("Turn left"), lambda key: Face(key, -1)),
        action("right", tr("Turn right"), lambda key: Face(key, 1)),
        action("wait", tr("Wait 1 PM"), Wait, when=in_order),
        action("clear_plan", tr("Clear the plan"), ClearPlan, when=has_plan),
        action(
            "join", tr("Join the order"), lambda key: Declare(key, Declaration()), when=left_out
        ),
        action(
            "earlier",
            tr("Earlier in the order"),
            lambda key: Reorder(key, places().index(key) - 1),
            when=seated,
        ),
        action(
            "later",
            tr("Later in the order"),
            lambda key: Reorder(key, places().index(key) + 1),
            when=seated,
        ),
        action("wound", tr("Rule a hit"), Wound),
        action("leave", tr("Rule it out of the melee"), LeaveMelee, when=in_melee),
        action("correct", tr("Correct its PM"), Correct),
    ]


def _fallen_actions(session: Session) -> list[Action]:
    """These are the GM's word, so they work in Prepare too."""

    def switch(
        key: str, text: str, is_on: Callable[[Figure], bool], flip: Callable[[Figure], Command]
    ) -> Action:
        def run() -> None:
            if figure := session.selected_figure:
                session.do(flip(figure))

        return Action(
            f"myst.{key}",
            text,
            run,
            enabled=lambda: session.selected_figure is not None and session.question is None,
            checked=lambda: session.selected_figure is not None and is_on(session.selected_figure),
            on_selection=True,
        )

    def late(figure: Figure) -> bool:
        return myst(session.state).goes_late.get(figure.id, False)

    return [
        switch("late", tr("Goes late in the order"), late, lambda f: GoLate(f.id, not late(f))),
        switch(
            "out", tr("Out of the fight"), lambda f: f.is_out, lambda f: SetOut(f.id, not f.is_out)
        ),
        switch(
            "off", tr("Off the mat"), lambda f: not f.on_mat, lambda f: SetOnMat(f.id, not f.on_mat)
        ),
    ]
