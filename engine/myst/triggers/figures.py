"""Which figures a trigger is about."""

from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from engine.mat import Figure, Mat
from engine.play.sentences.clauses import Names, Occasion, Use, Who

Whose = Literal["players", "gm"]
AFigure = Annotated[int | None, Names("figure")]
ASide = Annotated[int | None, Names("side")]


def belongs(mat: Mat, figure: Figure, whose: Whose) -> bool:
    return mat.side(figure.side).players == (whose == "players")


class Figures(Struct, Who, frozen=True):
    uses: ClassVar[tuple[Use, ...]] = ("trigger",)


class OfSides(Figures, frozen=True, tag="myst.who.whose"):
    whose: Whose = "players"

    def covers(self, occasion: Occasion, figure: Figure) -> bool:
        return belongs(occasion.state.mat, figure, self.whose)


class OfSide(Figures, frozen=True, tag="myst.who.side"):
    side: ASide = None

    def covers(self, occasion: Occasion, figure: Figure) -> bool:
        return figure.side == self.side


class OneFigure(Figures, frozen=True, tag="myst.who.figure"):
    figure: AFigure = None

    def covers(self, occasion: Occasion, figure: Figure) -> bool:
        return figure.id == self.figure
