"""Where the stairs on a mat lead, for the GM who draws them: layers out of play count too."""

from engine.mat.derived import shared
from engine.mat.geometry.stairs import AGAINST, stairs_among
from engine.mat.model.mat import Mat
from engine.mat.model.storeys import Storey
from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON


def stair_heads(mat: Mat) -> dict[int, float]:
    """The height that each flight reaches, by its id."""
    return _heads(mat, mat.terrain, mat.storeys) if len(mat.storeys) > 1 else {}


@shared
def _heads(terrain: tuple[Piece, ...], storeys: tuple[Storey, ...]) -> dict[int, float]:
    found = stairs_among(terrain, [storey.level for storey in storeys])
    return {stairs.piece.id: stairs.high for stairs in found}


def leads_nowhere(mat: Mat, piece: Piece) -> bool:
    """Stairs that reach no floor, and lean against nothing that they would be a way on to."""
    if not (piece.ramp and piece.area) or piece.id in stair_heads(mat):
        return False
    near = (other for other in mat.terrain if _is_a_goal(piece, other))
    return not any(other.shape().dwithin(piece.shape(), AGAINST) for other in near)


def _is_a_goal(stairs: Piece, other: Piece) -> bool:
    if other.is_gap or other.trench:
        return abs(other.bottom - stairs.bottom) < EPSILON
    over_a_wall = stairs.preset == "ladder" and other.access == "climb"
    rises = other.bottom - EPSILON < stairs.bottom < other.height
    return rises and (other.can_be_stood_on or over_a_wall)
