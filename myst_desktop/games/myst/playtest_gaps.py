"""Where the GM fills in the numbers that a playtest lacks."""

from PySide6.QtWidgets import QWidget

from engine.myst.computer.needs import incomplete_sheets, unknown_factors, why_no_fight
from engine.play import State
from myst_desktop.core.game_ui import Gap
from myst_desktop.games.myst.panel import MystPanel
from myst_desktop.i18n.wording import isolated, shortened, tr
from myst_desktop.panels.inspector import Inspector


def first_gap(state: State) -> Gap | None:
    if why_no_fight(state):
        return None
    for figure, numbers in incomplete_sheets(state):
        name = isolated(shortened(figure.name, 24))
        lacks = tr("{name} lacks: {numbers}.", name=name, numbers=numbers)
        text = tr("Fill in the sheet: {name}", name=name)
        return Gap(text, "inspector", _type_an_unknown, figure.id, lacks)
    if unknown_factors(state):
        return Gap(tr("Fill in the table for shots"), "game", _show_the_table)
    return None


def _type_an_unknown(page: QWidget) -> None:
    if isinstance(page, Inspector):
        page.start_typing("unknown")


def _show_the_table(page: QWidget) -> None:
    if isinstance(page, MystPanel):
        page.show_settings()
