"""The few letters that stand for a figure's name on its base."""

from collections import defaultdict
from os.path import commonprefix

from engine.mat import Figure, Mat
from engine.mat.derived import derived

_MARKS = "()[]#\"'“”«».,-"
_MOST_ALIKE = 12
"""One more letter would not tell so many apart."""


def _words(name: str) -> list[str]:
    return [each.strip(_MARKS) for each in name.split() if each.strip(_MARKS)] or name.split()


def initials(name: str) -> str:
    """Ada is Ad, Old Tom is OT and Goblin 12 is G12."""
    if len(words := _words(name)) < 2:
        return "".join(words)[:2]
    return words[0][0] + (words[-1][:2] if words[-1].isdigit() else words[-1][0].upper())


def initials_on(mat: Mat, figure: Figure) -> str:
    """With one more letter if another name there has the same: Bruno is Bru beside Brigante."""
    return _told_apart(mat).get(figure.name) or initials(figure.name)


@derived
def _told_apart(mat: Mat) -> dict[str, str]:
    alike = defaultdict[str, set[str]](set)
    for figure in mat.figures_in_play():
        alike[initials(figure.name)].add(figure.name)
    groups = (names for names in alike.values() if 1 < len(names) <= _MOST_ALIKE)
    return {name: _unlike(name, names - {name}) for names in groups for name in names}


def _unlike(name: str, others: set[str]) -> str:
    short, words = initials(name), _words(name)
    letters = "".join(words)
    alike = max(len(commonprefix([letters, "".join(_words(each))])) for each in others)  # noqa: RUF071
    letter = letters[alike : alike + 1]
    in_the_first_word = words[1:] and alike < len(words[0])
    return short[0] + letter + short[1:] if in_the_first_word else short + letter
