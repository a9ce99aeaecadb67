from string import Formatter

import pytest

import engine.myst
import engine.trench  # noqa: F401
from engine.mat import Mat
from engine.play.sentences.blanks import Choice, blanks_of, kinds_of, tag_of
from engine.play.sentences.clauses import Clause, Sentence, When, Who
from engine.trench.clauses import conditions, models, modifiers, weighed
from myst_desktop.i18n.language import use_language
from myst_desktop.i18n.prose import clause_prose, runs_of, sentence_prose, words_of
from myst_desktop.panels.sentences.vocabulary import head_of

KINDS = [kind for kind in kinds_of(Clause) if kind.uses and kind.__module__.startswith("engine")]


def test_in_italian_the_editors_first_drop_down_is_never_blank(qapp):
    clauses = [kind() for kind in KINDS if issubclass(kind, When | Who)]
    use_language("it")
    try:
        assert [each for each in clauses if not (runs_of(each)[0][0] or head_of(each))] == []
    finally:
        use_language("en")


@pytest.mark.parametrize("kind", KINDS, ids=tag_of)
def test_every_clause_has_words_for_all_its_blanks_and_choices(kind):
    clause = kind()
    blanks = blanks_of(clause)
    assert words_of(clause)
    assert {name for _, name, _, _ in Formatter().parse(words_of(clause)) if name} == set(blanks)
    choices = [(b.field, v) for b in blanks.values() if isinstance(b, Choice) for v in b.values]
    assert [each for each in choices if words_of(clause, *each) is None] == []


def test_a_sentence_reads_as_prose():
    sentence = Sentence(
        when=weighed.Rolls("shoot"),
        who=models.Nearby(kin="other_friend"),
        conditions=(conditions.AttackIs(fact="long"), conditions.ModelIs(so=False)),
        effects=(modifiers.Dice(1), modifiers.InjuryDice(-1)),
        once_each="turn",
        optional=True,
    )
    assert sentence_prose(Mat(), sentence) == (
        "When it rolls to shoot, for any other friend within 4″, if the attack is at long range "
        "and it is not lying Down, add +1 dice and add −1 injury dice (once a turn, optional)."
    )


def test_the_parts_that_were_filled_in_are_said():
    aura = models.Nearby(kin="enemy", inches=2.5, in_sight=True, keyword="ELITE")
    assert clause_prose(Mat(), aura) == "any enemy within 2.5″, in sight, with keyword ELITE"


def test_always_opens_a_sentence_by_itself():
    sentence = Sentence(when=weighed.Always(), effects=(modifiers.Keyword(keyword="TOUGH"),))
    assert sentence_prose(Mat(), sentence) == "Always, let the model gain TOUGH."
