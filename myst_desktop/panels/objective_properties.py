"""The inspector's rows for making a token, a zone or a piece an objective."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from engine.mat import Objective, Piece, Thing, Token, Zone, unused_name
from engine.mat.model.objectives import MAX_REACH, MAX_WORTH
from myst_desktop.canvas.legend import preset_name
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.editors import Make, one_of
from myst_desktop.panels.property import Property, named_choice, number_between

Holdable = Token | Zone | Piece
HELD = {
    "majority": noop("The most models"),
    "on_top": noop("On top, or else the most"),
    "alone": noop("One side alone"),
    "presence": noop("Each side present"),
    "claim": noop("The side that claims it"),
}


def is_objective(thing: Thing) -> bool:
    return isinstance(thing, Holdable) and thing.objective is not None


def objective_properties(session: Session, things: Sequence[Thing]) -> list[Property]:
    """One row, and the rest only once they all are objectives."""
    if not all(isinstance(each, Holdable) and _kind(each) != "note" for each in things):
        return []
    flags = all(_kind(each) == "objective" for each in things)
    choices = [
        (None, tr("As the GM says each turn") if flags else tr("Nothing")),
        ("turn_end", tr("At the end of each turn")),
        ("game_end", tr("At the end of the battle")),
    ]
    rows = [
        Property(tr("Scores"), "objective", one_of(choices), partial(_scoring, session), _scored)
    ]
    if all(map(is_objective, things)):
        rows += [
            _row(tr("Worth"), "points", number_between(0, MAX_WORTH, tr(" VP"), decimals=0)),
            _row(tr("Held by"), "held", named_choice(HELD)),
            _row(tr("Within"), "reach", number_between(0, MAX_REACH, "″", step=0.5)),
        ]
    return rows


def _kind(thing: Thing) -> str:
    return thing.kind if isinstance(thing, Token) else ""


def _scored(objective: Objective | None) -> str | None:
    return objective.scored if objective else None


def _scoring(session: Session, thing: Holdable, scored: Any) -> Thing:
    objective = replace(thing.objective or Objective(), scored=scored) if scored else None
    if objective and isinstance(thing, Piece) and not (thing.group or thing).name:
        thing = _named(session, thing)
    return replace(thing, objective=objective)


def _named(session: Session, piece: Piece) -> Piece:
    """After its kind, so that the mat, the log and the report have one name for it."""

    def whole(part: Piece) -> int:
        return -part.group.id if part.group else part.id

    taken = {(each.group or each).name for each in session.mat.terrain}
    chosen = (each for each in session.selected if isinstance(each, Piece))
    names: dict[int, str] = {}
    for each in (*chosen, piece):
        if whole(each) not in names and not (each.group or each).name:
            kind = preset_name(each.group.kind if each.group else each.preset)
            names[whole(each)] = unused_name(kind, {*taken, *names.values()})
    name = names[whole(piece)]
    if piece.group:
        return replace(piece, group=replace(piece.group, name=name))
    return replace(piece, name=name)


def _row(title: str, field: str, editor: Make) -> Property:
    return Property(title, "objective", editor, partial(_written, field), attrgetter(field))


def _written(field: str, thing: Holdable, value: Any) -> Thing:
    changes = {field: round(value) if field == "points" else value}
    return replace(thing, objective=replace(thing.objective or Objective(), **changes))
