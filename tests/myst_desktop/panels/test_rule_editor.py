import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.play.sentences.blanks import kinds_of, tag_of
from engine.play.sentences.clauses import Clause, Do, If, NamedRule, Otherwise, Sentence, When, Who
from engine.play.sentences.shape import depths
from engine.trench.clauses import (
    actions,
    conditions,
    fitting,
    gates,
    models,
    modifiers,
    moments,
    weighed,
)
from engine.trench.clauses.prices import Price
from myst_desktop.i18n.prose import sentence_prose, words_of
from myst_desktop.panels.sentences.dialog import edit_rule
from myst_desktop.panels.sentences.mat_preview import MatPreview
from myst_desktop.panels.sentences.vocabulary import Vocabulary
from tests.scenes import figure, scene, wall
from tests.sentences import RuleWriter

ACTIVATED = moments.Happens("activation_begins")


@pytest.fixture
def write(open_app):
    def opener(*sentences, use="ability", things=()):
        gm = open_app(scene(*things, game="myst" if use == "trigger" else "trench"))
        saved, rule = [], NamedRule(name="Grit", sentences=sentences)
        vocabulary = Vocabulary(use, gm.session.state, {"keyword": ["ELITE", "TOUGH"]})
        edit_rule(gm.window, rule, vocabulary, saved.append)
        writer = RuleWriter(gm)
        writer.saved = saved
        return writer

    return opener


def test_a_sentence_is_built_from_drop_downs(write):
    writer = write().set("Its own text", "Aim true.").when("it rolls to shoot")
    writer.who("any enemy within 4″").set("for: inches", 6.5).set("for: keyword", "ELITE")
    writer.only_if("at long range").set("Condition 1: so", "is not")
    writer.then("add +1 dice").set("Effect 1: amount", -2)
    writer.set("How often", "once a turn").push("optional").save()
    sentence = Sentence(
        when=weighed.Rolls("shoot"),
        who=models.Nearby(kin="enemy", inches=6.5, keyword="ELITE"),
        conditions=(conditions.AttackIs(fact="long", so=False),),
        effects=(modifiers.Dice(-2),),
        once_each="turn",
        optional=True,
    )
    assert writer.saved == [NamedRule(name="Grit", text="Aim true.", sentences=(sentence,))]


def test_the_keyboard_is_enough(write):
    writer = write(Sentence(when=weighed.Always()))
    writer.control("+ Effect").setFocus()
    writer.gm.key("Space")
    search = QApplication.activePopupWidget().focusWidget()
    QTest.keyClicks(search, "injury")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Return):
        QTest.keyClick(search, key)
    writer.activate()
    writer.gm.type("-1")
    writer.gm.key("Enter")
    assert writer.saved == []
    writer.gm.key("Ctrl+Return")
    assert writer.saved[0].sentences[0].effects[0].amount == -1


def test_only_what_can_matter_is_offered_and_the_rest_is_warned_of(write):
    writer = write().when("it rolls to shoot")
    on_a_roll = writer.offered("+ Effect")
    writer.then("add +1 dice")
    assert "does nothing" not in writer.says
    writer.pick("When", "it is activated")
    assert "“add +1 dice” does nothing with “it is activated”." in writer.says
    assert "add +1 dice" in on_a_roll and "have it stand up" not in on_a_roll
    fired = writer.offered("+ Effect")
    assert "add +1 dice" not in fired and "have it stand up" in fired
    writer.save()


@pytest.mark.parametrize(
    ("clause", "when", "so"),
    [
        (modifiers.InjuryDice(), weighed.Rolls("shoot"), True),
        (modifiers.InjuryDice(), weighed.Rolls("dash"), False),
        (modifiers.Dice(), weighed.InjuryRoll(), False),
        (modifiers.Forbid(), weighed.Always(), True),
        (modifiers.Forbid(), weighed.Attacked(), False),
        (conditions.AttackIs(), moments.Happens("goes_down"), True),
        (conditions.AttackIs(), ACTIVATED, False),
        (conditions.AsFarAs(), moments.Happens("falls"), True),
        (conditions.MoveIs(), moments.InBattle(), False),
    ],
)
def test_what_fits_a_moment(clause, when, so):
    assert fitting.fits(clause, when) == so
    assert set(fitting.NEEDS) <= set(map(tag_of, kinds_of(Clause)))


def test_effects_are_reordered_and_nest_behind_their_gates(write):
    die, note, mark = gates.OnADie(), modifiers.Remind(), Price()
    writer = write(Sentence(when=ACTIVATED, effects=(note, Otherwise(), die, note)))
    assert "“Otherwise” needs" in writer.says
    writer.push("Effect 3: earlier").push("Effect 2: earlier")
    assert "“Otherwise” needs" not in writer.says
    writer.save()
    (sentence,) = writer.saved[0].sentences
    assert sentence.effects == (die, note, Otherwise(), note)
    assert "on 4 or more: remind the GM of this rule’s text; otherwise remind" in sentence_prose(
        writer.gm.mat, sentence
    )
    assert depths((mark, die, note, Otherwise(), note, Otherwise(), note)) == [0, 1, 2, 1, 2, 0, 1]


def test_changes_are_not_dropped_unasked(write):
    writer = write().when("always")
    gm = writer.gm

    def keep(box):
        gm.push("Save")

    timer = QTimer(singleShot=True, interval=50)
    timer.timeout.connect(lambda: keep(QApplication.activeModalWidget()))
    timer.start()
    writer.dialog.reject()
    assert len(writer.saved[0].sentences) == 1


def test_a_thing_is_picked_on_the_small_mat(write):
    doors = [wall((x, 2), (x, 3), preset="door") for x in (2, 10, 18)]
    writer = write(use="trigger", things=doors).when("a door opens")
    writer.gm.click_on(writer.control("When: door"))
    preview = QApplication.activePopupWidget().findChild(MatPreview)
    QTest.mouseClick(preview, Qt.MouseButton.LeftButton, pos=QPoint(preview.width() // 2, 40))
    writer.activate()
    assert writer.control("When: door").currentText() == "at K3"
    writer.save()


@pytest.mark.parametrize("use", ["ability", "scenario", "trigger"])
def test_every_clause_can_be_shown_and_is_saved_as_it_was(write, use):
    whens, whos, ifs, dos = ([k() for k in kinds_of(base, use)] for base in (When, Who, If, Do))
    sentences = tuple(
        Sentence(
            when=when,
            who=whos[n % len(whos)],
            conditions=tuple(ifs[n :: len(whens)]),
            effects=tuple(dos[n :: len(whens)]),
        )
        for n, when in enumerate(whens)
    )
    writer = write(*sentences, use=use, things=[figure("<b>Ada", 2, 2)])
    writer.save()
    assert writer.saved[0].sentences == sentences
    if use != "trigger":
        assert [tag_of(type(c)) for c in (*whens, *ifs, *dos) if not words_of(c, "topic")] == []


def test_an_effect_after_a_pick_is_for_the_model_picked(write):
    writer = write().when("as an action").then("pick").then("remove blood markers from")
    writer.save()
    (sentence,) = writer.saved[0].sentences
    assert isinstance(sentence.when, actions.AsAction)
    assert [each.whom for each in sentence.effects] == ["it", "other"]


def test_a_search_passes_over_what_goes_in_a_blank(write):
    writer = write(Sentence(when=weighed.Always())).then("-2 injury")
    writer.save()
    assert isinstance(writer.saved[0].sentences[0].effects[0], modifiers.InjuryDice)


def test_an_auras_distance_is_typed_at_once(write):
    writer = write().when("it rolls to shoot").who("any enemy within 4″")
    writer.gm.type("8")
    writer.then("add +1 dice").save()
    assert writer.saved[0].sentences[0].who.inches == 8


def test_a_friend_nearby_is_not_the_model_itself(write):
    writer = write().when("it rolls to shoot").only_if("at least friend").then("add +1 dice")
    writer.save()
    assert writer.saved[0].sentences[0].conditions[0].kin == "other_friend"
