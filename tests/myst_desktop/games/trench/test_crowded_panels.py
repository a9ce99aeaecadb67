"""A model with a real warband's many abilities, in panels that have to scroll."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLabel

from engine.play.sentences.clauses import NamedRule
from engine.trench import Shoot
from tests.engine.trench.battle import table
from tests.engine.trench.scoring.scenarios import soldier

WORDY = tuple(NamedRule(name=f"Gift {n}", text="Strana regola. " * 6) for n in range(8))
MODELS = soldier("Ada", 14, 12, abilities=WORDY), soldier("Rex", 20, 12)


def scroll_over(field):
    at, keys = QPointF(field.rect().center()), Qt.KeyboardModifier.NoModifier
    for angle in (120, -120, -120):
        turn = QWheelEvent(
            *(at, field.mapToGlobal(at), QPoint(), QPoint(0, angle)),
            *(Qt.MouseButton.NoButton, keys, Qt.ScrollPhase.NoScrollPhase, False),
        )
        QApplication.sendEvent(field, turn)
        yield


def test_scrolling_a_panel_changes_no_field_under_the_pointer(open_app):
    gm = open_app(table(*MODELS))
    gm.session.select([gm.figure("Ada").id])
    before, side = gm.session.state, gm.window.workspace.side
    for page in ("inspector", "game"):
        side.show_page(page)
        gm.settle()
        fields = [*side.findChildren(QAbstractSpinBox), *side.findChildren(QComboBox)]
        shown = [each for each in fields if each.isVisible()]
        assert len(shown) > 2
        for field in shown:
            assert all(gm.session.state == before for _ in scroll_over(field))


def test_many_reminders_leave_the_dice_in_view(open_app):
    gm = open_app(table(*MODELS))
    gm.session.do(Shoot(gm.figure("Ada").id, target=gm.figure("Rex").id))
    gm.settle()
    dice = gm.control("Other dice")
    notes = [each for each in gm.window.findChildren(QLabel) if "Gift 0 (" in each.text()]
    assert not dice.visibleRegion().isEmpty()
    assert notes[0].mapToGlobal(QPoint()).y() > dice.mapToGlobal(QPoint()).y()
