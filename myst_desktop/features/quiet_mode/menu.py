"""The quiet mode's action."""

from collections.abc import Iterator

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.quiet_mode.bar import KEY, QuietBar
from myst_desktop.i18n.wording import tr


def actions(host: Host) -> Iterator[Action]:
    workspace, session = host.workspace, host.session

    def toggle() -> None:
        workspace.toolbox.use(workspace.toolbox.select.key)
        session.set_quiet(not session.quiet)
        workspace.notice.hide()
        workspace.view.setFocus()

    def make_the_bar() -> None:
        if session.quiet and workspace.findChild(QuietBar) is None:
            QuietBar(workspace, toggle)

    session.changed.connect(make_the_bar)
    make_the_bar()
    yield Action(
        "quiet",
        tr("Quiet mode"),
        toggle,
        (KEY,),
        "table",
        icon="pause",
        enabled=lambda: session.state.playing,
        checked=lambda: session.quiet,
    )
