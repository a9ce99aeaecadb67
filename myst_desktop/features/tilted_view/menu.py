"""The tilted view's action."""

from collections.abc import Iterator

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr

TOOL = "tilted"


def actions(host: Host) -> Iterator[Action]:
    toolbox = host.workspace.toolbox
    before = toolbox.select.key

    def is_open() -> bool:
        return toolbox.active.key == TOOL

    def toggle() -> None:
        from myst_desktop.features.tilted_view.tool import TiltTool

        nonlocal before
        if TOOL not in toolbox.tools:
            toolbox.tools[TOOL] = TiltTool(host)
        if is_open():
            toolbox.use(before)
        else:
            active = toolbox.active.key
            before = active if f"tool:{active}" in host.actions else toolbox.select.key
            toolbox.use(TOOL)

    yield Action(
        f"tool:{TOOL}",
        tr("Tilted view"),
        toggle,
        ("F10", "Ctrl+T"),
        "view",
        icon="box",
        checked=is_open,
        starts_group=True,
    )
