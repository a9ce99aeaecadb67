"""Points, deeds, counting up to them, and ending the battle."""

import math
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat.model.objectives import MAX_WORTH
from engine.play import State, Table, msg, name_of, verbatim
from engine.play.sentences.clauses import Gate, NamedRule, Occasion, Use
from engine.trench.profiles import MAX_COST, profile_of
from engine.trench.scenario import MAX_POINTS
from engine.trench.scoring.clauses.blanks import (
    MAX_NAME,
    SCENARIO,
    ScenarioAct,
    Which,
    Whose,
    lacks_roles,
    marker_meant,
    model_meant,
    side_meant,
    sides_meant,
)
from engine.trench.scoring.clauses.choices import reveal_what_scored
from engine.trench.scoring.clauses.moments import TICKED
from engine.trench.scoring.counting import Counted
from engine.trench.scoring.ledger import Award
from engine.trench.scoring.markers import title_of
from engine.trench.scoring.scoreboard import give, ledger_of, set_awards, update_ledger
from engine.trench.state import rules_of
from engine.trench.turn.end_of_turn import count_points
from engine.trench.turn.initiative import roll_off
from engine.trench.turn.sides import end_battle, stop_fighting

Worth = Annotated[int, Meta(ge=-MAX_WORTH, le=MAX_WORTH)]
Divisor = Annotated[int, Meta(ge=0, le=MAX_COST)]


class Scores(Struct, ScenarioAct, frozen=True, kw_only=True):
    to: Whose = "its"

    def names_nothing(self, state: State) -> bool:
        return lacks_roles(state, self.to)

    def awards(self, occasion: Occasion) -> list[Award]:
        """What it would give now. A computer player asks this too."""
        found = (self._award(occasion, side) for side in sides_meant(occasion, self.to))
        return [award for award in found if award.points]

    def worth(self, occasion: Occasion, side: int) -> int:
        raise NotImplementedError

    def apply(self, table: Table, occasion: Occasion) -> None:
        for award in self.awards(occasion):
            reveal_what_scored(table, occasion)
            give(table, award)

    def _award(self, occasion: Occasion, side: int) -> Award:
        event, when = occasion.event, occasion.sentence.when
        models = (event.other, event.actor) if self.to == "others" else (event.actor, event.other)
        earner = next((each for each in models if each and each.side == side), None)
        about = [name_of(each) for each in models if each and each is not earner]
        if marker := marker_meant(occasion):
            about.append(title_of(occasion.state.mat, marker))
        reason = verbatim(occasion.rule.name)
        return Award(
            side=side,
            points=self.worth(occasion, side),
            reason=msg("trench.score.about", reason=reason, what=about[0]) if about else reason,
            rule=occasion.rule.name,
            model=earner.id if earner else 0,
            name=earner.name if earner else "",
            moment=when.moment if isinstance(when, Counted) else _moment(event.kind),
        )


def _moment(kind: str) -> str:
    return kind if kind in ("game_end", TICKED) else ""


class Score(Scores, frozen=True, tag="trench.do.score"):
    points: Worth = 1

    def worth(self, occasion: Occasion, side: int) -> int:
        return self.points


class ScoreUpTo(Score, frozen=True, tag="trench.do.score_up_to"):
    """The most is for all that its rule gives a side, but for deeds."""

    most: Annotated[int, Meta(ge=1, le=MAX_POINTS)] = 3
    within: Literal["turn", "game"] = "turn"

    def worth(self, occasion: Occasion, side: int) -> int:
        own = (
            each
            for each in ledger_of(occasion.state).awards
            if (each.rule, each.side, each.deed) == (occasion.rule.name, side, False)
        )
        had = sum(e.points for e in own if self.within == "game" or e.turn == occasion.state.round)
        return min(self.points, max(0, self.most - had))


class ScoreCost(Scores, frozen=True, tag="trench.do.score_cost"):
    """Each currency is rounded up by itself, and counts for nothing with a divisor of 0."""

    whom: Which = "other"
    ducats: Divisor = 25
    glory: Divisor = 1

    def worth(self, occasion: Occasion, side: int) -> int:
        if (model := model_meant(occasion, self.whom)) is None:
            return 0
        costs = (profile_of(model).ducats, self.ducats), (profile_of(model).glory, self.glory)
        return min(MAX_POINTS, sum(math.ceil(cost / each) for cost, each in costs if each))


class Deed(Score, frozen=True, tag="trench.do.deed"):
    points: Annotated[int, Meta(ge=0, le=MAX_WORTH)] = 1
    once: Literal["first", "each_side"] = "first"
    title: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    """Empty for its rule's name."""

    def name_in(self, rule: NamedRule) -> str:
        return self.title.strip() or rule.name

    def awards(self, occasion: Occasion) -> list[Award]:
        name, awards = self.name_in(occasion.rule), ledger_of(occasion.state).awards
        done = {each.side for each in awards if each.deed and each.rule == name}
        sides = () if done and self.once == "first" else sides_meant(occasion, self.to)
        return [self._deed(occasion, side) for side in sides if side not in done]

    def _deed(self, occasion: Occasion, side: int) -> Award:
        name = self.name_in(occasion.rule)
        return replace(self._award(occasion, side), deed=True, rule=name, reason=verbatim(name))

    def apply(self, table: Table, occasion: Occasion) -> None:
        if self.once == "each_side":
            Scores.apply(self, table, occasion)
            return
        for side in sides_meant(occasion, self.to):
            deed = replace(self._deed(occasion, side), turn=table.state.round)
            if _comes_first(table, deed):
                reveal_what_scored(table, occasion)
                give(table, deed)


def _comes_first(table: Table, deed: Award) -> bool:
    """Two sides that do it at the same count roll off, once. The loser's line is taken back."""
    ledger = ledger_of(table)
    rival = next((each for each in ledger.awards if each.deed and each.rule == deed.rule), None)
    if rival is None:
        return True
    at_once = deed.moment not in ("", TICKED, "activation_end") and (rival.turn, rival.moment) == (
        deed.turn,
        deed.moment,
    )
    key = f"roll-off\n{deed.rule}"
    tried = ledger.counts.get(key, (rival.side,))
    if not at_once or deed.side in tried:
        return False
    update_ledger(table, counts={**ledger.counts, key: (*tried, deed.side)})
    if (
        roll_off(table, [rival.side, deed.side], msg("trench.deed.for", deed=deed.rule))
        == rival.side
    ):
        return False
    set_awards(table, tuple(each for each in ledger.awards if each != rival))
    return True


class NthTime(Struct, Gate, frozen=True, tag="trench.do.nth"):
    """It opens on that very count. Its rule's sentences share a count that is worded alike."""

    uses: ClassVar[tuple[Use, ...]] = SCENARIO

    count: Annotated[int, Meta(ge=1, le=99)] = 2
    of: Literal["times", "markers", "models", "turns"] = "times"
    """Each time, different markers, different other models, or turns running."""
    by: Literal["model", "side", "anyone"] = "model"
    within: Literal["game", "turn", "activation"] = "game"

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        counts, turn, actor = ledger_of(table).counts, table.state.round, occasion.event.actor
        who = {"model": actor and actor.id, "side": side_meant(occasion), "anyone": 0}[self.by]
        span = {"game": "", "turn": turn, "activation": (turn, rules_of(table).activation)}
        stem = f"{occasion.rule.name}\n{self.count} {self.of} {self.by} {self.within} {who}\n"
        key = f"{stem}{span[self.within]}"
        seen, item = counts.get(key, ()), self._item(occasion)
        if self.of == "turns" and seen and seen[-1] < turn - 1:
            seen = ()
        if item is None or len(seen) >= self.count or (self.of != "times" and item in seen):
            return ()
        others = {each: counted for each, counted in counts.items() if not each.startswith(stem)}
        update_ledger(table, counts={**others, key: (*seen, item)})
        return [occasion] if len(seen) + 1 == self.count else ()

    def _item(self, occasion: Occasion) -> int | None:
        if self.of in ("times", "turns"):
            return occasion.state.round
        counted = marker_meant(occasion) if self.of == "markers" else occasion.event.other
        return counted.id if counted else None


class EndBattle(Struct, ScenarioAct, frozen=True, tag="trench.do.end_battle"):
    result: Literal["points", "draw", "its", "enemy", "attacker", "defender"] = "points"

    def names_nothing(self, state: State) -> bool:
        return lacks_roles(state, self.result)

    def apply(self, table: Table, occasion: Occasion) -> None:
        if rules_of(table).phase != "battle":
            return
        why = verbatim(occasion.rule.name)
        table.log(msg("trench.battle.ended_by", rule=why), "warning")
        stop_fighting(table)
        if self.result == "points":
            count_points(table)
        else:
            end_battle(
                table, [] if self.result == "draw" else sides_meant(occasion, self.result), why
            )
