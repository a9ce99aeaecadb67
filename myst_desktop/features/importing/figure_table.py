"""The figures of an import, as a table in their game's own columns."""

from collections.abc import Iterable

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from engine.files.importers import Found
from myst_desktop.features.game_part import game_part
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import named
from myst_desktop.widgets.user_text import tooltip

_WIDEST_NAME = 170


def figure_table(found: Found) -> QTreeWidget:
    assert found.rules is not None
    part, sides = game_part(found.rules.key), len(found.mat.sides) > 1
    headings = [tr("Name"), *([tr("Side")] if sides else []), *part.columns()]
    rows = (
        [figure.name, *[found.mat.side(figure.side).name] * sides, *part.cells(figure)]
        for figure in found.mat.figures
    )
    return text_table(tr("The figures that were read"), headings, rows, names=1 + sides)


def text_table(
    name: str, headings: list[str], rows: Iterable[list[str]], names: int = 1
) -> QTreeWidget:
    """It begins with that many columns of `names`."""
    table = named(QTreeWidget(), name)
    table.setToolTip("")
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.setHeaderLabels(headings)
    for cells in rows:
        item = QTreeWidgetItem(table, cells)
        for column, text in enumerate(cells):
            item.setToolTip(column, tooltip(text))
    table.header().setMaximumSectionSize(420)
    table.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
    for column in range(table.columnCount() - 1):
        width = table.columnWidth(column) + 8
        # Long names must leave the numbers in sight.
        table.setColumnWidth(column, min(width, _WIDEST_NAME) if column < names else width)
    return table
