"""The drop-down of the moments at which a reminder is shown."""

from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import Make, one_of


def moments() -> Make:
    return one_of(
        [
            ("before_battle", tr("Before the battle")),
            ("turn_start", tr("Start of each turn")),
            ("turn_end", tr("End of each turn")),
        ]
    )
