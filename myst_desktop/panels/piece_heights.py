"""What typing a height in the inspector does to a piece. Each raises Refused if it cannot be."""

from msgspec.structs import replace

from engine.mat import Mat, Piece, raised
from engine.play import Refused
from engine.play.messages import length


def with_underside(mat: Mat, piece: Piece, bottom: float) -> Piece:
    """Flat ground has only the one height, so it moves."""
    if not piece.floor:
        _check_above_ground(mat, bottom)
    if not piece.thickness:
        return raised(piece, bottom - piece.bottom)
    if bottom >= piece.height:
        raise Refused("piece.underside_too_high", top=length(piece.height))
    return _still_a_window(replace(piece, bottom=bottom))


def with_top(mat: Mat, piece: Piece, top: float) -> Piece:
    """A floor keeps its thickness."""
    if piece.floor:
        _check_above_ground(mat, top)
        return raised(piece, top - piece.height)
    if top < piece.bottom:
        raise Refused("piece.top_too_low", underside=length(piece.bottom))
    return _still_a_window(replace(piece, height=top))


def with_sill(piece: Piece, sill: float) -> Piece:
    return _still_a_window(replace(piece, sill=sill))


def with_lintel(piece: Piece, lintel: float) -> Piece:
    if lintel > piece.thickness:
        raise Refused("piece.lintel_too_high", height=length(piece.thickness))
    return _still_a_window(replace(piece, lintel=lintel))


def _check_above_ground(mat: Mat, z: float) -> None:
    if z < mat.storeys[0].level:
        raise Refused("piece.underground")


def _still_a_window(piece: Piece) -> Piece:
    top = min(piece.lintel or piece.thickness, piece.thickness)
    if piece.sill and piece.sill >= top:
        raise Refused("piece.no_opening", sill=length(piece.sill), top=length(top))
    return piece
