from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from engine.mat import Mat
from engine.play.sentences.clauses import Do, If, Sentence
from engine.trench.clauses.conditions import HasNearby
from engine.trench.clauses.effects import Injure
from engine.trench.scoring.clauses.at_markers import EachModelNear
from engine.trench.scoring.clauses.moments import AtMarker
from myst_desktop.i18n.prose import clause_prose
from myst_desktop.panels.sentences.picker import Picker
from myst_desktop.panels.sentences.vocabulary import Offer, Vocabulary
from tests.engine.trench.battle import table


def test_offers_with_no_topic_get_no_empty_heading(qtbot):
    qtbot.addWidget(under := QWidget())
    offers = [Offer(topic="More" * bool(n), text=f"Offer {n}", clause=n) for n in range(10)]
    rows = Picker(under, offers, print).findChild(QListWidget)
    assert [rows.item(n).text().strip() for n in range(3)] == ["Offer 0", "More", "Offer 1"]


def test_a_keyword_alone_brings_up_the_clauses_that_take_it(qtbot):
    qtbot.addWidget(under := QWidget())
    words, taken = Vocabulary("ability", table(), {"keyword": ["FEAR", "TOUGH"]}), []
    picker = Picker(under, words.offers(If), taken.append, otherwise=words.with_keyword)
    qtbot.keyClicks(search := picker.findChild(QLineEdit), "fea")
    qtbot.keyClick(search, Qt.Key.Key_Return)
    assert taken[0].keyword == "FEAR"


def test_a_condition_says_nothing_of_a_base_unless_it_asks_for_one():
    near = HasNearby(kin="enemy", count=2, inches=3)
    assert clause_prose(Mat(), near) == "it has at least 2 of its enemies within 3″"
    assert clause_prose(Mat(), replace(near, mm=40)).endswith("on a base of 40 mm or more")


def test_an_effect_after_the_models_near_a_marker_is_proposed_for_them():
    sentence = Sentence(when=AtMarker(), effects=(EachModelNear(),))
    offers = Vocabulary("scenario", table()).offers(Do, sentence)
    assert next(o.clause for o in offers if isinstance(o.clause, Injure)).whom == "other"
