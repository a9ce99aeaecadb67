"""Finding clauses by what the GM types. Its numbers and its keyword go into their blanks."""

import re
from collections.abc import Sequence
from dataclasses import replace as changed
from typing import Any

from msgspec.structs import replace

from engine.mat import Mat
from engine.play.sentences.blanks import Amount, blanks_of
from myst_desktop.i18n.prose import clause_prose
from myst_desktop.panels.sentences.vocabulary import Offer, Vocabulary

_NUMBER = re.compile(r"[+-]?\d{1,4}([.,]\d+)?")
_KEYWORD_BLANKS = ("keyword", "keywords")
_LEAST_LETTERS = 3


def _words(text: str) -> list[str]:
    return text.casefold().replace("−", "-").replace("″", "").replace('"', "").split()


def matching(offers: Sequence[Offer], typed: str) -> list[Offer]:
    """Those with every word of it that any has."""
    known = " ".join(offer.text for offer in offers).casefold()
    words = [word for word in typed.casefold().split() if word in known] or typed.split()
    return [each for each in offers if all(word in each.text.casefold() for word in words)]


def clauses_matching(vocabulary: Vocabulary, offers: Sequence[Offer], typed: str) -> list[Offer]:
    """Those that have the words as they stand come before those that a keyword was put into."""
    words, mat = _words(typed), vocabulary.mat
    plain = " ".join(word for word in words if not _NUMBER.fullmatch(word))
    found = matching(offers, plain or typed)
    keyword, words = _keyword_in(words, vocabulary.suggestions.get("keyword", ()))
    if keyword:
        filled = [each for offer in offers if (each := _with_keyword(mat, offer, keyword))]
        rest = " ".join(word for word in words if not _NUMBER.fullmatch(word))
        filled = matching(filled, rest)
        # "gain FEAR" and "negate FIRE" ask for the keyword, whatever else has their first word.
        whole = [each for each in found if keyword.casefold() in each.text.casefold()]
        found = whole + [each for each in filled if each not in whole] or found
    return [_with_numbers(mat, offer, words) for offer in found]


def _keyword_in(words: list[str], known: Sequence[str]) -> tuple[str, list[str]]:
    """The longest, with any number after it, and the other words. It may be half typed."""
    for keyword in sorted(known, key=len, reverse=True):
        own = _words(keyword)
        for start in range(len(words)):
            end = start + len(own)
            said = " ".join(words[start:end])
            begun = end >= len(words) and len(said) >= _LEAST_LETTERS
            if words[start:end] == own or (begun and " ".join(own).startswith(said)):
                size = [each for each in words[end : end + 1] if each.isdigit()]
                return " ".join([keyword, *size]), words[:start] + words[end + len(size) :]
    return "", words


def _with_keyword(mat: Mat, offer: Offer, keyword: str) -> Offer | None:
    blank = next((each for each in _KEYWORD_BLANKS if each in blanks_of(offer.clause)), None)
    return _reworded(mat, offer, replace(offer.clause, **{blank: keyword})) if blank else None


def _with_numbers(mat: Mat, offer: Offer, words: list[str]) -> Offer:
    """Each goes where it follows the same word as it did when typed, or else in the first blank."""
    free = [each for each in blanks_of(offer.clause).values() if isinstance(each, Amount)]
    for before, word in zip(["", *words], words, strict=False):
        if not _NUMBER.fullmatch(word):
            continue
        value, tried = float(word.replace(",", ".")), {}
        for blank in free:
            if blank.low <= value <= blank.high and (value.is_integer() or not blank.whole):
                clause = replace(
                    offer.clause, **{blank.field: int(value) if blank.whole else value}
                )
                tried[blank] = _reworded(mat, offer, clause)
        if tried:
            beside = (b for b, o in tried.items() if f"{before} {word}" in " ".join(_words(o.text)))
            taken = next(beside, next(iter(tried)))
            offer = tried[taken]
            free.remove(taken)
    return offer


def _reworded(mat: Mat, offer: Offer, clause: Any) -> Offer:
    return changed(offer, clause=clause, text=clause_prose(mat, clause))
