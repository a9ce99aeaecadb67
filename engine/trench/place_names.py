"""Saying where a model stands, on a table where the point alone may not tell."""

from engine.mat import Mat, Point, landscape
from engine.play import Message, msg, place_name, storey_name
from engine.trench.measure import tenths


def place_at(mat: Mat, point: Point, z: float, *, even_on_the_table: bool = False) -> Message:
    """With its storey, or with its height if it is between two."""
    place = place_name(mat, point)
    if len(mat.storeys) == 1:
        overlap = any(piece.bottom > 0 for piece, _ in landscape(mat).around(point) if piece.area)
        if not (z and overlap):
            return place
    if mat.storey_at(z).level != z:
        key = "trench.place.up" if z > 0 else "trench.place.down"
        return msg(key, place=place, inches=tenths(abs(z)))
    if z or even_on_the_table:
        return msg("place.on_storey", place=place, storey=storey_name(mat, z))
    return place
