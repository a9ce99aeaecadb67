from engine.files.importers.rosters.abilities import (
    given_ability,
    has_ability,
    with_known_abilities,
)
from engine.files.library import Library, decode_library, encode_library
from engine.mat import Figure
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench import Profile
from engine.trench.clauses.modifiers import Characteristic
from engine.trench.clauses.weighed import Always


def taught(name, inches=6, text=""):
    faster = Sentence(when=Always(), effects=(Characteristic(stat="move", amount=inches),))
    return NamedRule(name=name, text=text, sentences=(faster,))


def model(**profile):
    return Figure(name="Warden", at=(1, 1), sheet=Profile(**profile))


def test_an_ability_is_found_however_it_is_spelt_and_travels_in_the_file():
    rule = taught("Eel's Patience", text="Waits.")
    library = decode_library(encode_library(Library().teaching(rule)))
    assert library.ability("EEL’S\u00a0 patience!") == rule
    assert library.ability("Patience") is None


def test_teaching_again_replaces_the_sentences_and_keeps_the_text():
    library = Library().teaching(taught("Wade", text="Wet.")).teaching(taught("WADE", 7))
    assert [entry.rule for entry in library.entries] == [taught("WADE", 7, "Wet.")]


def test_joining_never_renames_an_ability_and_never_wipes_its_sentences():
    own = Library().teaching(taught("Wade")).teaching(NamedRule(name="Lurk", text="Mine."))
    other = Library().teaching(taught("wade", 9, "Wet.")).teaching(taught("Lurk", 8, "Theirs."))
    assert [entry.rule for entry in own.joined(other).entries] == [
        taught("Wade", 6, "Wet."),
        taught("Lurk", 8, "Mine."),
    ]
    assert own.taught_otherwise(other) == ["wade"]


def test_a_model_learns_by_name_also_from_among_its_keywords():
    library = Library()
    for name in ("Wade", "Lurk", "Tough", "Unused"):
        library = library.teaching(taught(name, text="Book."))
    old = model(keywords=("TOUGH", "lurk", "Odd"), abilities=(NamedRule(name="WADE", text="Own."),))
    new = with_known_abilities(old, library.abilities())
    assert new.sheet.keywords == ("TOUGH", "Odd")
    assert new.sheet.abilities == (taught("WADE", text="Own."), taught("lurk", text="Book."))
    assert with_known_abilities(new, library.abilities()) is new


def test_an_untaught_entry_does_not_wipe_what_a_model_knows():
    figure = model(abilities=(taught("Wade", text="Own."),))
    known = Library().teaching(NamedRule(name="Wade", text="Book.")).abilities()
    assert with_known_abilities(figure, known) is figure


def test_a_given_ability_replaces_its_namesake_wherever_that_was():
    for figure in (model(keywords=("wade",)), model(abilities=(taught("WADE", 3),))):
        assert has_ability(figure, "Wade")
        assert given_ability(figure, taught("Wade")).sheet == Profile(abilities=(taught("Wade"),))
    assert not has_ability(model(), "Wade")
