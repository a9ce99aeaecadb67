"""The part of the party that is in one scene.

A character is a figure of exactly one scene, and a journey moves it whole. So no second copy has
to be kept in step with it.
"""

from msgspec import Struct

from engine.mat import Figure, Mat, Point
from engine.mat.model.units import Coordinate, Degrees


class Footing(Struct, frozen=True, omit_defaults=True):
    at: Point
    facing: Degrees
    z: Coordinate = 0.0


class Party(Struct, frozen=True, kw_only=True, omit_defaults=True):
    members: tuple[int, ...] = ()
    """The ids of its figures."""
    staying: tuple[int, ...] = ()
    """Those who stay behind when the others move on."""
    sitting_out: tuple[int, ...] = ()
    """Those who were taken off the mat until the next scene."""
    left_from: dict[str, Footing] = {}
    """By name, where those who have moved on last stood."""

    def figures(self, mat: Mat) -> list[Figure]:
        return [each for each in mat.figures if each.id in self.members]

    def travellers(self, mat: Mat) -> list[Figure]:
        return [each for each in self.figures(mat) if each.id not in self.staying]

    def sits_out(self, figure: Figure) -> bool:
        return figure.id in self.sitting_out and not figure.on_mat
