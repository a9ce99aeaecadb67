"""Playing a scenario out many times with computer players, and summing up what happened."""

from engine.simulation.intervals import Rate
from engine.simulation.match import Match
from engine.simulation.record import Record, played_out
from engine.simulation.series import Series
from engine.simulation.tally import Tally

__all__ = ["Match", "Rate", "Record", "Series", "Tally", "played_out"]
