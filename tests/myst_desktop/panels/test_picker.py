from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from engine.mat import Mat
from engine.play.sentences.clauses import Do, If, Sentence
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.conditions import HasNearby
from engine.trench.clauses.effects import Injure
from engine.trench.clauses.modifiers import Keyword, WeaponKeyword
from engine.trench.clauses.weighed import Always, InjuryRoll, Rolls
from engine.trench.scoring.clauses.at_markers import EachModelNear
from engine.trench.scoring.clauses.moments import AtMarker
from myst_desktop.i18n.prose import clause_prose
from myst_desktop.panels.sentences.faults import faults_of
from myst_desktop.panels.sentences.picker import Picker
from myst_desktop.panels.sentences.search import clauses_matching
from myst_desktop.panels.sentences.vocabulary import Offer, Vocabulary
from myst_desktop.widgets.basic import combo
from tests.engine.trench.battle import table

KEYWORDS = ["CLEAVE", "FEAR", "FIRETEAM", "FIRE", "-1 INJURY DICE", "+2 DICE"]


def test_offers_with_no_topic_get_no_empty_heading(qtbot):
    qtbot.addWidget(under := QWidget())
    offers = [Offer(topic="More" * bool(n), text=f"Offer {n}", clause=n) for n in range(10)]
    rows = Picker(under, offers, print).findChild(QListWidget)
    assert [rows.item(n).text().strip() for n in range(3)] == ["Offer 0", "More", "Offer 1"]


@pytest.mark.parametrize(
    ("when", "kind", "typed", "meant"),
    [
        (InjuryRoll("suffers"), Do, "-1 injury dice", "add −1 injury dice"),
        (InjuryRoll("suffers"), Do, "add -1 injury dice", "add −1 injury dice"),
        (Rolls(), Do, "+2 dice", "add +2 dice"),
        (AsAction(), Do, "remove blood", "remove blood markers from it: 1"),
        (AsAction(), If, "friend within 1", "it has at least 1 of its other friends within 1″"),
        (AsAction(), If, "it has the keyword fea", "it has the keyword FEAR"),
        (AsAction(), If, "it has keyword fire", "it has the keyword FIRE"),
        (AsAction(), If, "it has keyword DREAD", "it has the keyword DREAD"),
        (AsAction(), Do, "heal 2", "remove blood markers from it: 2"),
        (Rolls(), Do, "please add -2 dices", "add −2 dice"),
        (Rolls(), If, "it is not one that moved", "it is not one that moved in this activation"),
        (Always(), Do, "gain FEAR", "let the model gain FEAR"),
        (Always(), Do, "NEGATE FIRE", "let the model negate FIRE"),
        (Always(), Do, "gain cleave 2", "let the model gain CLEAVE 2"),
    ],
)
def test_the_numbers_and_the_keyword_that_are_typed_go_into_the_clause(
    qtbot, when, kind, typed, meant
):
    qtbot.addWidget(under := QWidget())
    words, taken = (
        Vocabulary("ability", table(), {"keyword": KEYWORDS}),
        [],
    )
    offers = words.offers(kind, Sentence(when=when))
    picker = Picker(under, offers, taken.append, search=partial(clauses_matching, words))
    qtbot.keyClicks(search := picker.findChild(QLineEdit), typed)
    qtbot.keyClick(search, Qt.Key.Key_Return)
    assert clause_prose(Mat(), taken[0]) == meant


def test_a_condition_says_nothing_of_a_base_unless_it_asks_for_one():
    near = HasNearby(kin="enemy", count=2, inches=3)
    assert clause_prose(Mat(), near) == "it has at least 2 of its enemies within 3″"
    assert clause_prose(Mat(), replace(near, mm=40)).endswith("on a base of 40 mm or more")


def test_an_effect_after_the_models_near_a_marker_is_proposed_for_them():
    sentence = Sentence(when=AtMarker(), effects=(EachModelNear(),))
    offers = Vocabulary("scenario", table()).offers(Do, sentence)
    assert next(o.clause for o in offers if isinstance(o.clause, Injure)).whom == "other"


def test_a_number_goes_beside_the_word_that_it_followed():
    words = Vocabulary("ability", table())
    offers = words.offers(Do, Sentence(when=AsAction()))
    picked = clauses_matching(words, offers, "pick 2 within 3")[0].clause
    assert (picked.most, picked.inches) == (2, 3)


def test_a_drop_down_opens_as_wide_as_its_longest_choice(qtbot):
    longest = "a choice that is far longer than the first"
    qtbot.addWidget(box := combo("Name", enumerate(["a"] * 30 + [longest])))
    box.setFixedWidth(50)
    box.show()
    box.showPopup()
    assert box.view().width() > box.fontMetrics().horizontalAdvance(longest)
    box.hidePopup()


@pytest.mark.parametrize(
    ("when", "keyword", "acts"),
    [
        (InjuryRoll("suffers"), "-1 INJURY DICE", False),
        (InjuryRoll("makes"), "+1 INJURY DICE", True),
        (InjuryRoll("suffers"), "TOUGH", True),
    ],
)
def test_a_weapon_s_dice_as_a_keyword_of_its_target_are_pointed_out(qapp, when, keyword, acts):
    for effect in (Keyword(keyword=keyword), WeaponKeyword(keyword=keyword, weapon="Rifle")):
        faults = " ".join(faults_of(table(), Sentence(when=when, effects=(effect,))))
        assert ("does nothing" not in faults) == acts
