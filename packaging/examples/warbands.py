"""Mustering the models of the Trench Crusade examples."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.mat import Figure, Mat, Point
from engine.trench import COMMON_WEAPONS, Profile
from engine.trench.routes.standing import moved


def model(name: str, at: Point, profile: Profile, kit: str, base_mm: float = 25.0) -> Figure:
    """`kit` is keys of COMMON_WEAPONS."""
    armed = replace(profile, weapons=tuple(COMMON_WEAPONS[key] for key in kit.split()))
    return Figure(name=name, at=at, base_mm=base_mm, sheet=armed)


def deployed(mat: Mat, side: int, facing: float, models: Iterable[Figure]) -> Mat:
    """With each model standing on whatever is under it."""
    return mat.put(*(moved(mat, replace(m, side=side, facing=facing), m.at) for m in models))
