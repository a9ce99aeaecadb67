"""The actions for the computer opponent and its hints."""

from collections.abc import Iterator

from engine.play import Refused
from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.features.opponent.shown_move import ShownMove
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.dialogs import run_dialog


def actions(host: Host) -> Iterator[Action]:
    session = host.session
    opponent = opponent_of(session)
    ShownMove(host, opponent)
    workspace = host.workspace

    def make_the_bar() -> None:
        """When the computer first has a move to show."""
        if opponent.leads:
            from myst_desktop.features.opponent.bar import OpponentBar

            if workspace.findChild(OpponentBar) is None:
                OpponentBar(workspace, opponent)

    opponent.changed.connect(make_the_bar)
    make_the_bar()
    opponent.changed.connect(lambda: host.actions.refresh())
    opponent.table_matches.connect(lambda: host.actions["miniatures_moved"].trigger())

    def choose_sides() -> None:
        from myst_desktop.features.opponent.dialog import OpponentDialog

        try:
            run_dialog(OpponentDialog(host.frame, session, opponent))
        except Refused as refusal:
            session.refuse(refusal)

    yield Action("opponent", tr("Play against the computer…"), choose_sides, starts_group=True)
    yield Action(
        "hint",
        tr("Hint"),
        opponent.hint,
        ("Shift+H",),
        enabled=lambda: opponent.can_hint,
        on_selection=True,
    )
