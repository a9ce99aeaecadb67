"""What a blank may name on a mat, and what each of them is called."""

from collections.abc import Iterator
from typing import Literal

import shapely

from engine.mat import Counter, Figure, Mat, Piece, Point, Template, Thing, Token, Zone
from engine.mat.geometry.whole_pieces import whole_piece
from engine.play.messages import Message, msg, name_of, place_name, verbatim
from engine.play.sentences.clauses import Names, is_there, named_in
from engine.play.state import State

_A_NUMBER = 2
"""A label this short does not say what the thing is."""


def nameable(mat: Mat, names: Names) -> list[int]:
    """The ids on offer. A piece of several parts goes by its first."""
    return list(dict.fromkeys(each for kind in names.kinds.split() for each in _ids(mat, kind)))


def _ids(mat: Mat, kind: str) -> Iterator[int]:
    if kind == "door":
        yield from (piece.id for piece in mat.terrain if piece.door is not None)
    elif kind == "ground":
        yield from (p.id for p in mat.terrain if p.area and p.going != "impassable")
    elif kind == "piece":
        firsts = {(piece.group or piece).id: piece.id for piece in reversed(mat.terrain)}
        yield from sorted(firsts.values())
    else:
        yield from (each.id for each in getattr(mat, f"{kind}s"))


def unused_id(state: State, kind: Literal["layer", "side"]) -> int:
    """For a new one. A rule that names a deleted one must not find it in that place."""
    rules = (rule for _, rule in state.rules.named_rules(state.mat))
    named = (each for rule in rules for sentence in rule.sentences for each in named_in(sentence))
    return max([*_ids(state.mat, kind), *(n for names, n in named if names.kinds == kind)]) + 1


def title_of(mat: Mat, names: Names, number: int) -> Message:
    if not is_there(mat, names, number):
        return msg("rule.deleted")
    if names.kinds == "side":
        return verbatim(mat.side(number).name)
    if names.kinds == "layer":
        name = mat.layer(number).name
        return verbatim(name) if name else msg("layer.numbered", number=number)
    thing = mat.find(number)
    if isinstance(thing, Piece) and names.kinds == "door":
        at, z = middle_of(thing)
        where = msg("rule.door_at", place=place_name(mat, at, z or None))
        return msg("rule.thing_in_cell", name=where, place=thing.name) if thing.name else where
    if isinstance(thing, Piece) and thing.group and "piece" in names.kinds:
        parts = [each for each in mat.terrain if each.group and each.group.id == thing.group.id]
        whole = whole_piece(parts)
        return _placed(mat, name_of(whole), whole.at, None)
    return _title(mat, thing)


def _title(mat: Mat, thing: Thing | None) -> Message:
    if isinstance(thing, Figure):
        return name_of(thing)
    if isinstance(thing, Piece):
        return _placed(mat, name_of(thing), *middle_of(thing))
    if isinstance(thing, Zone):
        name = msg("rule.zone", side=mat.side(thing.side).name)
    elif isinstance(thing, Template):
        name = msg("rule.template")
    elif isinstance(thing, Token):
        name = msg(f"rule.token.{thing.kind}")
    else:
        return msg("rule.deleted")
    if len(thing.label) > _A_NUMBER:
        name = verbatim(thing.label)
    elif thing.label:
        name = msg("rule.thing_at", name=name, place=thing.label)
    return _placed(mat, name, *middle_of(thing))


def _placed(mat: Mat, name: Message, at: Point, z: float | None) -> Message:
    """Two of a kind are told apart by where they lie."""
    key = "rule.thing_at" if mat.grid_kind == "none" else "rule.thing_in_cell"
    return msg(key, name=name, place=place_name(mat, at, z or None))


def middle_of(thing: Thing) -> tuple[Point, float]:
    """Where it lies, and at what height."""
    if isinstance(thing, Piece | Zone):
        left, top, right, bottom = shapely.MultiPoint(thing.points).bounds
        return ((left + right) / 2, (top + bottom) / 2), thing.z
    if isinstance(thing, Template):
        return thing.origin, thing.z
    return (thing.at, thing.z) if isinstance(thing, Token | Figure | Counter) else ((0, 0), 0)
