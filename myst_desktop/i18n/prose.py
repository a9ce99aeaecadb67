"""A rule's sentences as plain prose. A clause's words are found by its tag:

tag               its template, which names each blank
tag.field.value   one choice of a blank
tag.field.empty   what no text or no id means. Without it, the blank must be filled
tag.topic         its heading in the editor's lists
tag.also          other words by which the editor's search finds it
tag.opening       for a `When` that does not read well after "When"

A part after a comma is left out while its blanks are empty, switched off or 0.
"""

from collections.abc import Iterable, Sequence

from engine.mat import Mat
from engine.play.sentences.blanks import Choice, blanks_of, tag_of
from engine.play.sentences.clauses import Clause, Do, Gate, NamedRule, Otherwise, Sentence, Use
from engine.play.sentences.wording import blank_value
from myst_desktop.i18n.wording import before, noop, parts_of, shown, tr, words_for

UNFILLED = "…"
Run = tuple[str, str | None, str]
"""Text, and the name and the format of the blank after it."""
_OFTEN = {
    "always": noop("every time"),
    "activation": noop("once an activation"),
    "turn": noop("once a turn"),
    "game": noop("once a game"),
}
_OFTEN_IN_ROUNDS = {"always": _OFTEN["always"], "turn": noop("once a round"), "game": noop("once")}


def oftens(use: Use) -> dict[str, str]:
    """The limits that a sentence can have."""
    return {k: tr(v) for k, v in (_OFTEN_IN_ROUNDS if use == "trigger" else _OFTEN).items()}


def words_of(clause: Clause, *more: object) -> str | None:
    """Not yet translated."""
    key = ".".join(map(str, (tag_of(type(clause)), *more)))
    return words_for(key.partition(".")[0]).get(key)


def runs_of(clause: Clause) -> list[Run]:
    return parts_of(words_of(clause) or tag_of(type(clause)))


def choice_text(clause: Clause, field: str, value: object) -> str:
    return tr(words_of(clause, field, value) or str(value))


def empty_text(clause: Clause, field: str) -> str:
    return tr(words_of(clause, field, "empty") or UNFILLED)


def blank_text(mat: Mat, clause: Clause, field: str, spec: str = "") -> str:
    value = getattr(clause, field)
    if _is_empty(value) and not isinstance(blanks_of(clause)[field], Choice):
        return empty_text(clause, field)
    return shown(value, spec) if spec else shown(blank_value(clause, field, mat), "")


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _parts(clause: Clause) -> list[list[Run]]:
    """Its runs, cut before each comma."""
    parts: list[list[Run]] = [[]]
    for text, field, spec in runs_of(clause):
        *before, last = text.replace(",", "\0,").split("\0")
        for each in before:
            parts[-1].append((each, None, ""))
            parts.append([])
        parts[-1].append((last, field, spec))
    return parts


def said_runs(clause: Clause) -> list[Run]:
    """Without the parts that say nothing."""

    def says_nothing(part: list[Run]) -> bool:
        fields = [field for _, field, _ in part if field]
        values = [(getattr(clause, each), getattr(type(clause)(), each)) for each in fields]
        return bool(values) and all(_is_empty(now) or now == usual == 0 for now, usual in values)

    first, *rest = _parts(clause)
    return [*first, *(run for part in rest if not says_nothing(part) for run in part)]


def unfilled(clause: Clause) -> list[str]:
    """The blanks that it cannot do without, and that are empty."""
    blanks = blanks_of(clause)
    said = (f for _, f, _ in said_runs(clause) if f and not isinstance(blanks[f], Choice))
    return [f for f in said if _is_empty(getattr(clause, f)) and not words_of(clause, f, "empty")]


def run_text(mat: Mat, clause: Clause, runs: Iterable[Run]) -> str:
    return "".join(before(t, blank_text(mat, clause, f, spec)) if f else t for t, f, spec in runs)


def clause_prose(mat: Mat, clause: Clause) -> str:
    return " ".join(run_text(mat, clause, said_runs(clause)).split())


def sentence_prose(mat: Mat, sentence: Sentence) -> str:
    """Such as "When it rolls to shoot, if the attack is at long range, add +1 dice." """
    when, who = sentence.when, sentence.who
    opening = words_of(when, "opening") or noop("When {when}")
    parts = [tr(opening, when=clause_prose(mat, when))]
    if who is not None:
        parts.append(tr("for {who}", who=clause_prose(mat, who)))
    if sentence.conditions:
        parts.append(tr("if {so}", so=_listed([clause_prose(mat, c) for c in sentence.conditions])))
    text = ", ".join([*parts, _effects(mat, sentence.effects) or UNFILLED])
    limits = []
    if sentence.once_each != "always":
        limits.append(oftens(when.uses[0]).get(sentence.once_each, ""))
    if sentence.optional:
        limits.append(tr("optional"))
    text += f" ({', '.join(limits)})" if limits else ""
    return text if text.endswith(UNFILLED) else f"{text}."


def rule_prose(mat: Mat, rule: NamedRule, between: str = " ") -> str:
    """Empty for one that is left to the GM."""
    return between.join(sentence_prose(mat, sentence) for sentence in rule.sentences)


def _effects(mat: Mat, effects: Sequence[Do]) -> str:
    plain: list[str] = []
    for number, effect in enumerate(effects):
        text, rest = clause_prose(mat, effect), effects[number + 1 :]
        if isinstance(effect, Otherwise):
            return f"{_listed(plain) or tr('nothing happens')}; {text} {_effects(mat, rest)}"
        if isinstance(effect, Gate) and rest:
            return _listed([*plain, f"{text.rstrip(':')}: {_effects(mat, rest)}"])
        plain.append(text)
    return _listed(plain)


def _listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{first} and {last}", first=", ".join(items[:-1]), last=items[-1])
