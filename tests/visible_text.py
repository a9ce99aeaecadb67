"""Reading all the text of a window."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QTabBar,
    QWidget,
)

PROPERTIES = (
    *("text", "title", "toolTip", "windowTitle", "accessibleName", "placeholderText"),
    *("prefix", "suffix", "specialValueText", "plainText"),
)


def texts_of(top, *, hidden_too=True):
    for each in (top, *top.findChildren(QWidget), *top.findChildren(QAction)):
        if isinstance(each, QLineEdit) and isinstance(each.parent(), QAbstractSpinBox):
            continue
        if not hidden_too and not each.isVisible():
            continue
        found = [each.property(name) for name in PROPERTIES]
        if isinstance(each, QTabBar):
            found += [each.tabText(n) for n in range(each.count())]
        elif isinstance(each, QComboBox | QAbstractItemView) and (model := each.model()):
            found += texts_of_model(model, each)
        yield from (text for text in found if isinstance(text, str))


def texts_of_model(model, view):
    root = view.rootModelIndex() if isinstance(view, QComboBox) else view.rootIndex()
    if isinstance(view, QHeaderView):
        return [model.headerData(n, view.orientation()) for n in range(view.count())]
    cells = (model.index(row, column) for row in range(model.rowCount(root)) for column in range(9))
    return [cell.data() for cell in cells if cell.isValid()]
