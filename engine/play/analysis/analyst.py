"""What only a game's own rules can say about a layout."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from engine.mat import Cell, Figure, Point
from engine.play.analysis.walks import Arrivals, Walks
from engine.play.messages import Message
from engine.play.state import State
from engine.play.work import Work


@dataclass(frozen=True)
class Menace:
    chance: float
    by: Figure


@dataclass(frozen=True)
class Threat:
    """The best chance that any one figure of a side has next round. What has none is left out."""

    engage: dict[Cell, Menace]
    shoot: dict[Cell, Menace]
    engaged: dict[int, Menace]
    """By the id of each enemy, where it stands."""
    shot: dict[int, Menace]
    basis: Message
    """What was counted, and what was not."""


@dataclass(frozen=True)
class Destination:
    """An objective, as something to walk to."""

    name: Message
    at: Point
    thing: int
    level: float
    journey: Callable[[Walks, Arrivals], tuple[float, float]]
    """Its cost and its rounds."""


class Analyst(ABC):
    def held_ground(self, state: State) -> list[Destination]:
        """The objectives that are zones or pieces."""
        return []

    @abstractmethod
    def threat(self, state: State, side: int, level: float = 0.0) -> Work[Threat]:
        """Its cells are those of the storey at `level`."""

    @abstractmethod
    def walks(self, state: State, side: int) -> Work[Walks]:
        """For a usual figure of that side, with the doors open and nobody in the way."""

    @abstractmethod
    def pace(self, state: State, side: int) -> Message:
        """How `walks` counts that side's rounds."""

    @abstractmethod
    def misplaced(self, state: State, figure: Figure) -> Message | None:
        """Why the figure cannot be where it is."""
