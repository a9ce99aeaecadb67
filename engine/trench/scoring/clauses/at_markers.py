"""What a rule does to a marker, and to the models round it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Token
from engine.mat.model.objectives import Reach
from engine.play import State, Table, name_of, verbatim
from engine.play.sentences.clauses import Gate, Occasion, Use, When
from engine.trench.clauses.effects import Injure, rolled_number
from engine.trench.clauses.gates import with_other
from engine.trench.clauses.models import has_keyword
from engine.trench.combat.mines import blow_up
from engine.trench.scoring.clauses.blanks import (
    SCENARIO,
    Makes,
    MarkerName,
    ScenarioAct,
    Which,
    is_unknown,
    marker_meant,
    model_meant,
    side_meant,
)
from engine.trench.scoring.handling import place, remove, take_up
from engine.trench.scoring.ledger import Claim
from engine.trench.scoring.markers import markers, title_of
from engine.trench.scoring.scoreboard import ledger_of, side_name, update_ledger
from engine.trench.scoring.tracking import drop
from engine.trench.state import rules_of

Amount = Literal["1", "2", "3", "4", "5", "6", "D3", "D6"]
_SIDE_BY_SIDE = 0.5


def amount_of(table: Table, amount: Amount, occasion: Occasion) -> int:
    if amount == "D3" or amount == "D6":
        return rolled_number(table, verbatim(occasion.rule.name), amount)
    return int(amount)


class ClaimIt(Struct, ScenarioAct, frozen=True, tag="trench.do.claim"):
    until: Literal["game", "turn"] = "game"

    def apply(self, table: Table, occasion: Occasion) -> None:
        marker, side, actor = marker_meant(occasion), side_meant(occasion), occasion.event.actor
        if marker is None or side is None:
            return
        turn = table.state.round if self.until == "turn" else 0
        claim = Claim(side=side, model=actor.id if actor else 0, turn=turn)
        update_ledger(table, claims={**ledger_of(table).claims, marker.id: claim})
        name = name_of(actor) if actor else side_name(table.state, side)
        table.say("trench.marker.claimed", name=name, marker=title_of(table.mat, marker))


class RemoveIt(Struct, ScenarioAct, frozen=True, tag="trench.do.remove_marker"):
    def apply(self, table: Table, occasion: Occasion) -> None:
        if marker := marker_meant(occasion):
            remove(table, marker)


class PlaceMarkers(Struct, ScenarioAct, Makes, frozen=True, tag="trench.do.place_marker"):
    amount: Amount = "1"
    marker: MarkerName = ""
    where: Literal["marker", "it", "other"] = "marker"

    def made(self) -> tuple[Literal["marker"], str]:
        return "marker", self.marker

    def apply(self, table: Table, occasion: Occasion) -> None:
        if self.where == "marker":
            if (marker := marker_meant(occasion)) is None:
                return
            (x, y), z, layer = marker.at, marker.thing.z, marker.thing.layer
        elif model := model_meant(occasion, self.where):
            (x, y), z, layer = model.at, model.z, model.layer
        else:
            return
        count = amount_of(table, self.amount, occasion)
        for number in range(count):
            across = x + _SIDE_BY_SIDE * (number - (count - 1) / 2)
            place(table, self.marker.strip(), (min(max(across, 0.0), table.mat.width), y), z, layer)


class TakeUp(Struct, ScenarioAct, frozen=True, tag="trench.do.take_up"):
    """Only a token can be carried."""

    dropped: Literal["down", "out"] = "down"

    def apply(self, table: Table, occasion: Occasion) -> None:
        model, thing = occasion.event.actor, occasion.event.thing
        token = table.mat.find(thing.id if thing else None)
        if model and isinstance(token, Token):
            take_up(table, model, token, kept_when_down=self.dropped == "out")


class LetGo(Struct, ScenarioAct, frozen=True, tag="trench.do.let_go"):
    how: Literal["drops", "hands", "other_drops"] = "drops"

    def apply(self, table: Table, occasion: Occasion) -> None:
        carrier = model_meant(occasion, "other" if self.how == "other_drops" else "it")
        heir = occasion.event.other
        for load in ledger_of(table).loads:
            if carrier is None or load.model != carrier.id:
                continue
            if self.how != "hands":
                drop(table, load)
            elif heir is not None:
                loads = (
                    replace(e, model=heir.id) if e == load else e for e in ledger_of(table).loads
                )
                update_ledger(table, loads=tuple(loads))
                table.say("trench.marker.taken_up", name=name_of(heir), marker=load.token.label)


class MineGoesOff(Struct, ScenarioAct, frozen=True, tag="trench.do.mine"):
    """As for MINED terrain, so NEGATE MINED is proof against it."""

    whom: Which = "it"

    def apply(self, table: Table, occasion: Occasion) -> None:
        if model := model_meant(occasion, self.whom):
            blow_up(table, model)

    def sets_off(self, when: When) -> bool:
        return Injure().sets_off(when)


class EachModelNear(Struct, Gate, frozen=True, tag="trench.do.each_near_marker"):
    uses: ClassVar[tuple[Use, ...]] = SCENARIO
    picks_models: ClassVar[bool] = True

    kin: Literal["any", "enemy", "friend"] = "any"
    reach: Reach = 3.0
    keyword: str = ""

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        marker, side = marker_meant(occasion), side_meant(occasion)
        if marker is None:
            return ()
        near = (
            model
            for model in table.mat.figures_in_play()
            if marker.reaches(model, self.reach)
            and not rules_of(table).status(model.id).out
            and self.kin in ("any", "friend" if model.side == side else "enemy")
            and has_keyword(model, self.keyword)
        )
        return [with_other(occasion, model) for model in sorted(near, key=marker.gap)]


class EachMarkerNear(Struct, Gate, frozen=True, tag="trench.do.each_marker"):
    """Each is then the marker."""

    uses: ClassVar[tuple[Use, ...]] = SCENARIO

    marker: MarkerName = ""
    reach: Reach = 1.0

    def names_nothing(self, state: State) -> bool:
        return is_unknown(state, self.marker)

    def is_open(self, occasion: Occasion) -> bool:
        return bool(self._each(occasion))

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        return self._each(occasion)

    def _each(self, occasion: Occasion) -> list[Occasion]:
        model = occasion.event.actor
        return [
            replace(occasion, event=replace(occasion.event, thing=each.thing))
            for each in markers(occasion.state, self.marker)
            if model is not None and each.reaches(model, self.reach)
        ]
