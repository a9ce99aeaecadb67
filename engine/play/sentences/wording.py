"""A clause as a message, for the lines of a prompt and the log."""

from engine.mat import Mat
from engine.play.messages import Message, Value, msg
from engine.play.sentences.blanks import Amount, Choice, Reference, blanks_of, tag_of
from engine.play.sentences.clauses import Clause
from engine.play.sentences.named_things import title_of


def clause_message(clause: Clause, mat: Mat) -> Message:
    values = {field: blank_value(clause, field, mat) for field in blanks_of(clause)}
    return Message(tag_of(type(clause)), values)


def blank_value(clause: Clause, field: str, mat: Mat) -> Value:
    blank, value = blanks_of(clause)[field], getattr(clause, field)
    key = f"{tag_of(type(clause))}.{field}"
    if isinstance(blank, Choice):
        return msg(f"{key}.{value}")
    if isinstance(blank, Amount):
        return msg("rule.signed", number=value) if blank.low < 0 else value
    if isinstance(blank, Reference):
        return msg(f"{key}.empty") if value is None else title_of(mat, blank.names, value)
    return " ".join(value.split())
