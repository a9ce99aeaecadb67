"""Small tables with storeys, for the tests of both games."""

from engine.mat import Mat, Storey, make_piece, raised


def box(left, top, right, bottom):
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def on(level, preset, points, **changes):
    """A piece as it is when drawn on the storey at that height."""
    return raised(make_piece(preset, points, **changes), level)


def mat_of(*levels, **fields):
    return Mat(storeys=tuple(Storey(level=float(level)) for level in levels), **fields)
