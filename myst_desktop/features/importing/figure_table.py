"""The figures of an import, as a table in their game's own columns."""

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
    table = named(QTreeWidget(), tr("The figures that were read"))
    table.setToolTip("")
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.setHeaderLabels([tr("Name"), *([tr("Side")] if sides else []), *part.columns()])
    for figure in found.mat.figures:
        side = [found.mat.side(figure.side).name] if sides else []
        cells = [figure.name, *side, *part.cells(figure)]
        item = QTreeWidgetItem(table, cells)
        for column, text in enumerate(cells):
            item.setToolTip(column, tooltip(text))
    table.header().setMaximumSectionSize(420)
    table.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
    for column in range(table.columnCount() - 1):
        width = table.columnWidth(column) + 8
        # Long names must leave the numbers in sight.
        table.setColumnWidth(column, min(width, _WIDEST_NAME) if column <= sides else width)
    return table
