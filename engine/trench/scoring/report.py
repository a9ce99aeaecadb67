"""The battle's report: its result, the score, the casualties, the deeds and the kit used up."""

from msgspec import Struct

from engine.mat import Figure
from engine.play import Message, State, msg
from engine.trench.kit import kit_used
from engine.trench.scoring.ledger import Award, Casualty
from engine.trench.scoring.scoreboard import scoreboard, side_name
from engine.trench.state import rules_of
from engine.trench.turn.sides import taking_part


class SideReport(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    name: str
    points: int = 0
    fled: bool = False
    deeds: tuple[str, ...] = ()
    """Its models' and its own."""


class ModelReport(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    name: str
    side: int
    out: bool = False
    left: bool = False
    """It left the table unharmed, by a rule of the scenario."""
    kills: tuple[str, ...] = ()
    """The enemies that it took Out of Action."""
    deeds: tuple[str, ...] = ()
    used_kit: tuple[str, ...] = ()


class Report(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    turns: int
    over: bool
    winner: int | None
    result: Message
    sides: tuple[SideReport, ...]
    models: tuple[ModelReport, ...]
    """Those that took part and are still in the scenario."""
    awards: tuple[Award, ...] = ()
    casualties: tuple[Casualty, ...] = ()


def report_of(state: State) -> Report:
    """As the battle stands, whether or not it is over."""
    rules, awards, fallen = rules_of(state), scoreboard(state), casualties(state)
    deeds = [each for each in awards if each.deed]

    def of_model(model: Figure) -> ModelReport:
        status = rules.status(model.id)
        return ModelReport(
            id=model.id,
            name=model.name,
            side=model.side,
            out=status.out,
            left=status.left,
            kills=tuple(each.name for each in fallen if each.by == model.id and each.is_a_kill),
            deeds=tuple(each.rule for each in deeds if each.model == model.id),
            used_kit=tuple(kit_used(state, model)),
        )

    sides = (
        SideReport(
            id=side.id,
            name=side.name,
            points=rules.warband(side.id).points,
            fled=rules.warband(side.id).fled,
            deeds=tuple(each.rule for each in deeds if each.side == side.id),
        )
        for side in state.mat.sides
    )
    return Report(
        title=state.title,
        turns=state.round,
        over=rules.phase == "over",
        winner=rules.winner,
        result=_result(state),
        sides=tuple(sides),
        models=tuple(map(of_model, taking_part(state))),
        awards=tuple(awards),
        casualties=tuple(fallen),
    )


def casualties(state: State) -> list[Casualty]:
    """In the order that they fell, without those whom the GM has brought back."""
    rules, how = rules_of(state), msg("trench.casualty.unknown")
    back = {model.id for model in state.mat.figures if not rules.status(model.id).out}
    known = [each for each in rules.ledger.casualties if each.model not in back]
    # A battle begun in an earlier release has no record of how they fell.
    listed = back | {each.model for each in known}
    others = (model for model in state.mat.figures if model.id not in listed)
    return [
        *(Casualty(model=m.id, name=m.name, side=m.side, turn=0, how=how) for m in others),
        *known,
    ]


def _result(state: State) -> Message:
    rules = rules_of(state)
    if rules.phase != "over":
        return msg("trench.report.under_way", turn=state.round)
    why = rules.ended_by or msg("trench.report.after_turn", turn=state.round)
    if rules.winner is None:
        return msg("trench.battle.drawn", why=why)
    return msg("trench.battle.won", side=side_name(state, rules.winner), why=why)
