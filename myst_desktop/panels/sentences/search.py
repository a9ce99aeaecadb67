"""Finding clauses by what the GM types. Its numbers and its keyword go into their blanks."""

import re
from collections.abc import Sequence
from dataclasses import replace as changed
from typing import Any

from msgspec.structs import replace

from engine.mat import Mat
from engine.play.sentences.blanks import Amount, Blank, Choice, blanks_of
from myst_desktop.i18n.prose import clause_prose
from myst_desktop.panels.sentences.vocabulary import Offer, Vocabulary

_NUMBER = re.compile(r"[+-]?\d{1,4}([.,]\d+)?")
_KEYWORD_BLANKS = ("keyword", "keywords")
_LEAST_LETTERS = 3


def _words(text: str) -> list[str]:
    return text.translate(str.maketrans("−’", "-'", '″"()')).split()


def _without_numbers(words: Sequence[str]) -> str:
    return " ".join(word for word in words if not _NUMBER.fullmatch(word))


def matching(offers: Sequence[Offer], typed: str) -> list[Offer]:
    """Those that have the most of it. A word may end otherwise, as "dado" does for "dadi"."""
    texts = [" ".join(_words(f"{each.text} {each.also}".casefold())) for each in offers]
    known, words = " ".join(texts), _words(typed.casefold())
    stems = [w[:-1] if w not in known and len(w) > _LEAST_LETTERS else w for w in words]
    scores = [sum(len(stem) for stem in stems if stem in text) for text in texts]
    least = max([*scores, min(_LEAST_LETTERS, len("".join(stems)))])
    return [offer for offer, score in zip(offers, scores, strict=True) if score >= least]


def clauses_matching(vocabulary: Vocabulary, offers: Sequence[Offer], typed: str) -> list[Offer]:
    """The likeliest first: those that have the keyword as they stand, and room for the numbers."""
    words, mat = _words(typed), vocabulary.mat
    if words:
        varied = (o for o in offers if not o.listed and getattr(o.clause, "so", False))
        offers = [*offers, *(_reworded(mat, o, replace(o.clause, so=False)) for o in varied)]
    found = matching(offers, _without_numbers(words) or typed)
    keyword, words = _keyword_in(words, vocabulary.suggestions.get("keyword", ()))
    if keyword:
        filled = [each for offer in offers if (each := _with_keyword(mat, offer, keyword))]
        # "gain FEAR" and "negate FIRE" ask for the keyword, whatever else has their first word.
        # A catalogue knows "-1 INJURY DICE" as a keyword, but those words mean the plain effect.
        numbered = (_with_numbers(mat, each, _words(keyword.casefold()))[0] for each in found)
        whole = [e for e in numbered if keyword.casefold() in " ".join(_words(e.text.casefold()))]
        others = matching(filled, _without_numbers(words)) or filled
        found = whole + [each for each in others if each not in whole] or found
    fitted = [_with_numbers(mat, offer, words) for offer in found]
    once: dict[str, Offer] = {}
    for offer, _ in sorted(fitted, key=lambda each: each[1]):
        once.setdefault(offer.text, offer)
    return list(once.values())


def _keyword_in(words: list[str], known: Sequence[str]) -> tuple[str, list[str]]:
    """With any number after it, and the other words. It may be new, or only half typed."""
    upper = [word.upper() for word in words]
    runs = [(a, b) for b in range(len(words), 0, -1) for a in range(b)]
    said = {run: " ".join(upper[slice(*run)]) for run in runs}
    found = [(run, text) for run, text in said.items() if text in known]
    found += (
        (run, each)
        for run, text in said.items()
        for each in known
        if run[1] == len(words) and len(text) >= _LEAST_LETTERS and each.startswith(text)
    )
    in_capitals = (n for n, w in enumerate(words) if w.isupper() and len(w) >= _LEAST_LETTERS)
    found += (((n, n + 1), words[n]) for n in in_capitals)
    if not found:
        return "", words
    (start, end), keyword = found[0]
    size = [each for each in words[end : end + 1] if each.isdigit()]
    return " ".join([keyword, *size]), words[:start] + words[end + len(size) :]


def _with_keyword(mat: Mat, offer: Offer, keyword: str) -> Offer | None:
    blank = next((each for each in _KEYWORD_BLANKS if each in blanks_of(offer.clause)), None)
    return _reworded(mat, offer, replace(offer.clause, **{blank: keyword})) if blank else None


def _with_numbers(mat: Mat, offer: Offer, words: list[str]) -> tuple[Offer, int]:
    """With how many found no blank. First go those that can follow the same word as when typed."""
    free = list(blanks_of(offer.clause).values())
    left = [pair for pair in zip(["", *words], words, strict=False) if _NUMBER.fullmatch(pair[1])]
    for fussy in (True, False):
        for before, number in tuple(left):
            for blank in free:
                if (value := _value_for(blank, number)) is None:
                    continue
                tried = _reworded(mat, offer, replace(offer.clause, **{blank.field: value}))
                if not fussy or f"{before} {number}" in " ".join(_words(tried.text)):
                    offer = tried
                    free.remove(blank)
                    left.remove((before, number))
                    break
    return offer, len(left)


def _value_for(blank: Blank, number: str) -> float | str | None:
    value = float(number.replace(",", "."))
    if isinstance(blank, Choice):
        return number if number in blank.values else None
    if not (isinstance(blank, Amount) and blank.low <= value <= blank.high):
        return None
    return (int(value) if value.is_integer() else None) if blank.whole else value


def _reworded(mat: Mat, offer: Offer, clause: Any) -> Offer:
    return changed(offer, clause=clause, text=clause_prose(mat, clause))
