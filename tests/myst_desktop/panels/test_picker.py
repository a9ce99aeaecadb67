from PySide6.QtWidgets import QListWidget, QWidget

from myst_desktop.panels.sentences.picker import Picker
from myst_desktop.panels.sentences.vocabulary import Offer


def test_offers_with_no_topic_get_no_empty_heading(qtbot):
    qtbot.addWidget(under := QWidget())
    offers = [Offer(topic="More" * bool(n), text=f"Offer {n}", clause=n) for n in range(10)]
    rows = Picker(under, offers, print).findChild(QListWidget)
    assert [rows.item(n).text().strip() for n in range(3)] == ["Offer 0", "More", "Offer 1"]
