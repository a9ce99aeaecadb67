"""Climbs, jumps and the other ways between floors, by the hundred."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

import numpy as np

from engine.mat import EPSILON
from engine.mat.geometry.arrays import Flags, Floats, Indices, lengths
from engine.trench.editions import Edition
from engine.trench.routes.route import Step, StepKind

KINDS: tuple[StepKind, ...] = get_args(StepKind)


class Limits(NamedTuple):
    """All that a model's links depend on, besides the ground and where it stands."""

    movement: float
    longest: float
    """The most that one link may cost."""
    book: Edition
    strict_jumps: bool
    ladders_cost_height: bool
    in_a_gap: bool


class Links:
    """Each row holds what a `Step` does."""

    def __init__(self, rows: Floats) -> None:
        self.rows, self.starts, self.ends = rows, rows[:, :2], rows[:, 2:4]
        self.z, self.end_z, self.costs, self.kinds = rows[:, 4:].T

    @classmethod
    def of(
        cls, starts: Floats, ends: Floats, z: Floats, end_z: Floats, costs: Floats, kind: StepKind
    ) -> "Links":
        kinds = np.full(len(starts), KINDS.index(kind))
        return cls(np.column_stack([starts, ends, z, end_z, costs, kinds]))

    @classmethod
    def joined(cls, parts: Iterable["Links"]) -> "Links":
        return cls(np.concatenate([np.empty((0, 8)), *(part.rows for part in parts)]))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, which: Flags | Indices) -> "Links":
        return Links(self.rows[which])

    def distinct(self) -> "Links":
        return self[np.sort(np.unique(self.rows, axis=0, return_index=True)[1])]

    def are(self, *kinds: StepKind) -> Flags:
        return np.asarray(np.take([kind in kinds for kind in KINDS], self.kinds.astype(np.intp)))

    def are_falls(self, book: Edition) -> Flags:
        """As `Step.is_a_fall`."""
        deep = self.z - self.end_z >= book.jump_down_hurts_from - EPSILON
        return np.asarray(deep & self.are("plunge", "jump"))

    @property
    def most_free(self) -> float:
        """The most by which one is longer than its cost."""
        return float((lengths(self.ends - self.starts) - self.costs).max(initial=0))

    def step(self, number: int, *, dangerous: bool = False) -> Step:
        x1, y1, x2, y2, z, end_z, cost, kind = self.rows[number].tolist()
        return Step((x1, y1), (x2, y2), z, end_z, cost, KINDS[int(kind)], dangerous)
