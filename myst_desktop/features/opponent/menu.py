"""The actions for the computer opponent and its hints."""

from collections.abc import Iterator

from engine.play import Refused
from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.opponent.bar import OpponentBar
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.features.opponent.shown_move import ShownMove
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.dialogs import run_dialog


def actions(host: Host) -> Iterator[Action]:
    session = host.session
    opponent = opponent_of(session)
    ShownMove(host, opponent)
    OpponentBar(host.workspace, opponent)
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
