"""The fog's tool, veil and actions."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject

from engine.mat.geometry.outlines import rectangle
from engine.play.commands.fog import SetFog, remembers_more
from myst_desktop.core.actions import Action
from myst_desktop.core.session import Session
from myst_desktop.features.fog.fog_tool import FogTool
from myst_desktop.features.fog.painting import FogVeil
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr


class _SpoilerWarning(QObject):
    """Characters look while the GM moves them about and draws walls, and what they saw stays."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._before = session, session.state

    def look(self) -> None:
        before, self._before = self._before, self._session.state
        begins = self._before.playing and not before.playing and before.start is None
        if begins and remembers_more(before):
            self._session.notify(
                tr(
                    "The characters saw more ground while you prepared, and it is still free of "
                    "fog. Table > Cover everything hides it again."
                )
            )


def actions(host: Host) -> Iterator[Action]:
    session, toolbox = host.session, host.workspace.toolbox
    tool = toolbox.tools[FogTool.key] = FogTool(toolbox.context)
    toolbox.extra_overlays.append(FogVeil(session))
    session.changed.connect(lambda: tool.keep_options_true(toolbox.active is tool))
    session.changed.connect(_SpoilerWarning(session).look)

    def reveal_all() -> None:
        whole = rectangle((0.0, 0.0), (float(session.mat.width), float(session.mat.height)))
        fog = session.state.fog
        for level in (storey.level for storey in session.mat.storeys):
            fog = fog.with_ground(level, ((whole,),), fog.on_storey(level).seen)
        session.do(SetFog(fog))

    yield toolbox.action(tool.key)
    row = partial(Action, menu="table")
    yield row(
        "fog",
        tr("Fog"),
        lambda: tool.change(on=not session.state.fog.on),
        checked=lambda: session.state.fog.on,
        starts_group=True,
    )
    yield row(
        "cover_all",
        tr("Cover everything"),
        partial(tool.change, on=True, revealed=(), seen=(), storeys=()),
    )
    yield row(
        "reveal_all", tr("Reveal everything"), reveal_all, enabled=lambda: session.state.fog.on
    )
