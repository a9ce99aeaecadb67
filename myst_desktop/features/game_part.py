"""All that preparing knows of a game. Each game supplies it as `PART` in its `analysis.py`."""

import importlib
from abc import ABC, abstractmethod

from PySide6.QtWidgets import QWidget

from engine.mat import Figure, Sheet
from engine.play.analysis import Analyst
from myst_desktop.i18n.wording import tr


class WeaponForm(QWidget):
    """Asks for the numbers of weapons that a roster only names."""

    def sheet(self) -> Sheet:
        """All of them. Those that the GM has not confirmed stay marked as guesses."""
        raise NotImplementedError

    def confirmed(self) -> Sheet | None:
        raise NotImplementedError


class GamePart(ABC):
    analyst: Analyst

    @abstractmethod
    def columns(self) -> list[str]:
        """The headings under which an import's preview lists a figure."""

    @abstractmethod
    def cells(self, figure: Figure) -> list[str]: ...

    @abstractmethod
    def describe_weapons(self, sheet: Sheet) -> str: ...

    def rounds(self, count: int) -> str:
        """The game's word for so many rounds."""
        return tr("{n:round|rounds}", n=count)

    def weapon_form(self, guessed: Sheet) -> WeaponForm | None:
        return None


def game_part(key: str) -> GamePart:
    part: GamePart = importlib.import_module(f"myst_desktop.games.{key}.analysis").PART
    return part
