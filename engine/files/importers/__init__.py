"""Reading the maps, rosters and cast lists that other programs write."""

from engine.files.importers.bringing import BringIn, opened_alone
from engine.files.importers.found import Choices, Found
from engine.files.importers.recognising import read_foreign

__all__ = ["BringIn", "Choices", "Found", "opened_alone", "read_foreign"]
