"""What only a game's own rules can say about a layout."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from engine.mat import Cell, Figure
from engine.play.analysis.walks import Walks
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


class Analyst(ABC):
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
