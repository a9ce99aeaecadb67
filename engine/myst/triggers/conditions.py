"""What must be so for a trigger to fire."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from engine.mat import Figure, Piece
from engine.mat.model.terrain import Door
from engine.myst.triggers.figures import AFigure, Whose
from engine.myst.triggers.moments import ADoor, Round, standing
from engine.myst.triggers.places import Area, is_within, placed_in_play
from engine.play.sentences.clauses import If, Names, Occasion, Use


class Condition(Struct, If, frozen=True):
    uses: ClassVar[tuple[Use, ...]] = ("trigger",)


class RoundIs(Condition, frozen=True, tag="myst.if.round"):
    number: Round = 3
    bound: Literal["later", "earlier"] = "later"

    def holds(self, occasion: Occasion) -> bool:
        now = occasion.state.round
        return now >= self.number if self.bound == "later" else now <= self.number


class DoorIs(Condition, frozen=True, tag="myst.if.door"):
    door: ADoor = None
    lies: Door = "open"

    def holds(self, occasion: Occasion) -> bool:
        door = occasion.state.mat.find(self.door)
        return isinstance(door, Piece) and door.door == self.lies


class LayerIs(Condition, frozen=True, tag="myst.if.layer"):
    layer: Annotated[int | None, Names("layer")] = None
    in_play: bool = True

    def holds(self, occasion: Occasion) -> bool:
        layers = occasion.state.mat.layers
        return any(each.id == self.layer and each.in_play == self.in_play for each in layers)


class FigureIs(Condition, frozen=True, tag="myst.if.figure"):
    figure: AFigure = None
    standing: bool = True

    def holds(self, occasion: Occasion) -> bool:
        figure = placed_in_play(occasion.state.mat, self.figure)
        return (isinstance(figure, Figure) and not figure.is_out) == self.standing


class FewLeft(Condition, frozen=True, tag="myst.if.few_left"):
    most: Annotated[int, Meta(ge=0, le=99)] = 2
    whose: Whose = "gm"

    def holds(self, occasion: Occasion) -> bool:
        return len(standing(occasion.state.mat, self.whose)) <= self.most


class AreThere(Condition, frozen=True, tag="myst.if.there"):
    """Of those still standing."""

    many: Literal["all", "some", "none"] = "all"
    whose: Whose = "players"
    area: Area = None

    def holds(self, occasion: Occasion) -> bool:
        mat = occasion.state.mat
        if (area := placed_in_play(mat, self.area)) is None:
            return False
        there = [is_within(mat, area, figure) for figure in standing(mat, self.whose)]
        return {"all": any(there) and all(there), "some": any(there), "none": not any(there)}[
            self.many
        ]
