"""Reading the maps, rosters and cast lists that other programs write."""

from engine.files.importers.apply import BringIn, opened_alone
from engine.files.importers.detect import read_foreign
from engine.files.importers.result import Choices, Found

__all__ = ["BringIn", "Choices", "Found", "opened_alone", "read_foreign"]
