"""Sentences that move a model outside its own actions."""

from typing import Literal

from engine.mat import Figure
from engine.play import Table, verbatim
from engine.play.sentences.clauses import Occasion
from engine.trench.clauses.effects import OnModel, opposite, rolled_number
from engine.trench.clauses.models import Inches
from engine.trench.movement.free_moves import move_freely, set_down_near
from engine.trench.state import rules_of


class MoveModel(OnModel, frozen=True, tag="trench.do.move"):
    manner: Literal["moves", "placed", "placed_clear", "away", "towards"] = "moves"
    inches: Inches = 3.0
    die: Literal["none", "D3", "D6"] = "none"

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        if self.manner == "moves" and rules_of(table).status(model.id).down:
            return
        name = verbatim(occasion.rule.name)
        inches = self.inches + (0 if self.die == "none" else rolled_number(table, name, self.die))
        if self.manner == "moves":
            move_freely(table, model, inches, name)
            return
        other = opposite(occasion, model) if self.manner in ("away", "towards") else None
        pulled, clear = self.manner == "towards", self.manner == "placed_clear"
        set_down_near(table, model, inches, name, other, pulled=pulled, clear=clear)
