"""The analyses' actions."""

from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr

if TYPE_CHECKING:
    from myst_desktop.features.analysis.panel import AnalysisPanel


def actions(host: Host) -> Iterator[Action]:
    @cache
    def panel() -> "AnalysisPanel":
        from myst_desktop.features.analysis.panel import AnalysisPanel

        return AnalysisPanel(host).opened_by("analysis")

    row = partial(Action, menu="prepare")
    yield row(
        "analysis",
        tr("See how it will play"),
        lambda: panel().enter(),
        ("F9",),
        icon="scan-eye",
        starts_group=True,
    )
    row = partial(row, under=tr("Analyse"))
    yield row("analysis:threat", tr("Threat"), lambda: panel().open("threat"))
    yield row("analysis:exposure", tr("Exposure"), lambda: panel().open("exposure"))
    yield row("analysis:contact", tr("Time to contact"), lambda: panel().open("contact"))
    yield row("analysis:checks", tr("Check the layout"), lambda: panel().open("checks"))
