"""Counting the warbands: who is left, whose go it is, and who has lost."""

from collections.abc import Iterable, Sequence

from engine.mat import Figure
from engine.mat.derived import derived
from engine.play import Message, State, Table, msg, name_of
from engine.trench.events import happen
from engine.trench.scoring.counting import count
from engine.trench.scoring.scoreboard import side_name as side_name
from engine.trench.scoring.scoreboard import take_back
from engine.trench.scoring.secrets import reveal
from engine.trench.state import rules_of, update


def taking_part(state: State, side: int | None = None) -> list[Figure]:
    """Those in the battle, Out of Action or still to arrive."""
    rules, mat = rules_of(state), state.mat
    staged = {layer.id for layer in mat.layers if not layer.in_play}
    return [
        model
        for model in mat.figures
        if side in (None, model.side)
        and model.layer not in staged
        and not rules.status(model.id).benched
    ]


def in_play(state: State, side: int) -> list[Figure]:
    return [model for model in state.mat.figures_in_play() if model.side == side]


def in_reserve(state: State) -> list[Figure]:
    rules = rules_of(state)
    away = ((each, rules.status(each.id)) for each in taking_part(state) if not each.on_mat)
    return [model for model, status in away if not (status.out or status.left)]


def fighting_sides(state: State) -> list[int]:
    """Those that have neither fled nor been wiped out."""
    rules = rules_of(state)
    left = {model.side for model in taking_part(state) if not rules.status(model.id).out}
    return [s.id for s in state.mat.sides if s.id in left and not rules.warband(s.id).fled]


def in_turn_order(state: State, first: int | None) -> list[int]:
    sides = [side.id for side in state.mat.sides]
    start = sides.index(first) if first in sides else 0
    return sides[start:] + sides[:start]


def next_after(state: State, last: int, waiting: Iterable[Figure]) -> int | None:
    """The sides alternate. When one has run out, the other goes on."""
    with_models = {model.side for model in waiting}
    order = in_turn_order(state, last)
    return next((side for side in order[1:] + order[:1] if side in with_models), None)


@derived
def unactivated(state: State) -> tuple[Figure, ...]:
    rules = rules_of(state)
    return tuple(
        model
        for model in state.mat.figures_in_play()
        if model.id not in rules.activated and not rules.warband(model.side).fled
    )


def side_to_activate(state: State) -> int | None:
    """Whose model comes next. None if nobody's does, or if any side may begin."""
    rules, waiting = rules_of(state), unactivated(state)
    if rules.last is not None:
        return next_after(state, rules.last, waiting)
    if rules.first is None:
        return None
    if any(model.side == rules.first for model in waiting):
        return rules.first
    return next_after(state, rules.first, waiting)


def is_active(table: Table, model: int) -> bool:
    return rules_of(table).acting_of(model) is not None


def end_activation(table: Table, why: Message | None = None) -> None:
    """Of both models of a FIRETEAM."""
    rules = rules_of(table)
    acting = rules.acting
    update(table, acting=(), charged=(*rules.charged, *(a.model for a in acting if a.charged)))
    if acting and why is not None:
        names = tuple(name_of(table.figure(each.model)) for each in acting)
        table.log(msg("trench.activation.ends", names=names, why=why), "warning")
    for each in acting:
        if not rules_of(table).status(each.model).out:
            happen(table, "activation_ends", table.figure(each.model))
    if acting and rules_of(table).phase == "battle":
        count(table, "activation_end")


def stop_fighting(table: Table) -> None:
    """The battle is over first, so that no last effect can end it a second time."""
    update(table, phase="over", acting=())
    take_back(table, "game_end")
    reveal(table, rules_of(table).ledger.secrets)
    happen(table, "game_end")
    count(table, "game_end")


def end_battle(table: Table, winners: Sequence[int], why: Message) -> None:
    winner = winners[0] if len(winners) == 1 else None
    update(table, phase="over", acting=(), winner=winner, ended_by=why)
    take_back(table, "victory")
    if winner is None:
        table.log(msg("trench.battle.drawn", why=why), "heading")
    else:
        table.log(msg("trench.battle.won", side=side_name(table.state, winner), why=why), "heading")
        count(table, "victory")


def check_defeat(table: Table, side: int, why: Message) -> None:
    """A side that flees or is wiped out loses at once."""
    left = fighting_sides(table.state)
    if side in left or rules_of(table).phase != "battle":
        return
    if len(left) <= 1:
        stop_fighting(table)
        end_battle(table, left, why)
    else:
        table.log(why, "warning")
