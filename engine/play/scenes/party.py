"""The part of the party that is in one scene.

A character is a figure of exactly one scene, and a journey moves it whole. So no second copy has
to be kept in step with it.
"""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from engine.mat import Counter, Figure, Mat, Point
from engine.mat.model.units import Coordinate, Degrees


class Footing(Struct, frozen=True, omit_defaults=True):
    at: Point
    facing: Degrees
    z: Coordinate = 0.0


class Record:
    """What a game keeps of a scene that is over. Subclasses are also frozen, tagged Structs."""

    __slots__ = ()

    def carried_by(self, ids: Mapping[int, int]) -> Self | None:
        """For those figures, under their new ids. None if it concerns none of them."""
        raise NotImplementedError


class Party(Struct, frozen=True, kw_only=True, omit_defaults=True):
    members: tuple[int, ...] = ()
    """The ids of its figures."""
    staying: tuple[int, ...] = ()
    """Those who stay behind when the others move on."""
    sitting_out: tuple[int, ...] = ()
    """Those who were taken off the mat until the next scene."""
    left_from: dict[str, Footing] = {}
    """By name, where those who have moved on last stood."""
    named_away: dict[int, str] = {}
    """Those of them that a rule of this scene names, and their auras: by old id, what each is
    called. They come back under new ids."""
    came_to: dict[int, Point] = {}
    """Where the last to arrive were put, so that a way in is not taken for a way out."""
    records: tuple[Record, ...] = ()
    """Of earlier scenes, the earliest first."""
    recorded: bool = False
    """This scene's own record has been made, so coming back and leaving again makes no other."""

    def figures(self, mat: Mat) -> list[Figure]:
        members = set(self.members)
        return [each for each in mat.figures if each.id in members] if members else []

    def travellers(self, mat: Mat) -> list[Figure]:
        return [each for each in self.figures(mat) if each.id not in self.staying]

    def sits_out(self, figure: Figure) -> bool:
        return figure.id in self.sitting_out and not figure.on_mat


def counters_with(mat: Mat, figure: Figure) -> list[Counter]:
    """Those that go where it goes: its own, and its auras'."""
    hosts = {figure.id, *(each.id for each in mat.templates if each.follows == figure.id)}
    return [each for each in mat.counters if each.on in hosts]
