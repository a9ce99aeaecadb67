"""Checks that a mat's ids hang together. Whether the game is legal is not asked."""

from collections.abc import Collection

from engine.files.errors import FileProblem
from engine.mat import Figure, Mat, Template
from engine.mat.model.limits import excess
from engine.play import State, msg


def check_state(state: State, pictures: Collection[str], besides: Collection[Mat] = ()) -> None:
    """`besides` are mats that are known to be sound."""
    for mat in state.mats():
        if all(mat is not sound for sound in besides):
            check_mat(mat, pictures)
    if dangling := dangling_in_rules(state):
        raise FileProblem.damaged(msg("file.dangling_id", id=min(dangling)))


def check_mat(mat: Mat, pictures: Collection[str]) -> None:
    if (past := excess(mat)) is not None:
        raise FileProblem("file.over_limit", what=msg(f"limit.{past.what}"), most=past.most)
    layers = _unique([layer.id for layer in mat.layers])
    sides = _unique([side.id for side in mat.sides])
    things = list(mat.things())
    ids = _unique([thing.id for thing in things])
    if ids and not 0 < min(ids) <= max(ids) < mat.next_id:
        raise FileProblem.damaged(msg("file.id_out_of_range"))
    dangling = [
        *(thing.id for thing in things if thing.layer not in layers),
        *(figure.id for figure in mat.figures if figure.side not in sides),
        *(zone.id for zone in mat.zones if zone.side not in sides),
        *(t.id for t in mat.templates if not _is_none_or(mat, t.follows, Figure)),
        *(c.id for c in mat.counters if not _is_none_or(mat, c.on, Figure, Template)),
    ]
    if dangling:
        raise FileProblem.damaged(msg("file.dangling_id", id=dangling[0]))
    if not mat.pictures() <= set(pictures):
        raise FileProblem.damaged(msg("file.picture_missing"))


def dangling_in_rules(state: State) -> set[int]:
    figures, sides = state.rules.references()
    mat = state.mat
    own = (figures - {each.id for each in mat.figures}) | (sides - {each.id for each in mat.sides})
    return own | (dangling_in_rules(state.start) if state.start else set())


def _unique(ids: list[int]) -> set[int]:
    if len(set(ids)) != len(ids):
        raise FileProblem.damaged(msg("file.id_repeated"))
    return set(ids)


def _is_none_or(mat: Mat, thing_id: int | None, *kinds: type) -> bool:
    return thing_id is None or isinstance(mat.find(thing_id), kinds)
