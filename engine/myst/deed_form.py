"""The form on which the GM describes an action, and the memory of those described before."""

import re

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.items import MAX_PM, Deed
from engine.myst.sheet import AREAS, MAX_METRES, TESTS, Character, Skill, ability_key, sheet_of
from engine.myst.state import myst, set_rules
from engine.play import (
    Field,
    Number,
    Option,
    Pick,
    Question,
    Refused,
    Table,
    Text,
    msg,
    name_of,
    read_formula,
)

REMEMBERED = 40


class DeedChoices(Struct, frozen=True):
    """What a form can offer to fill itself in with."""

    known: tuple[Deed, ...]
    sheet: Character


def deed_fields(deed: Deed) -> tuple[Field, ...]:
    tests, areas = (tuple(Option(*pair) for pair in each.items()) for each in (TESTS, AREAS))
    return (
        Text("name", msg("myst.deed.name"), deed.name),
        Number("pm", msg("myst.deed.pm"), deed.pm, 0, MAX_PM),
        Pick("test", msg("myst.deed.test"), tests, deed.test),
        Text("primary", msg("myst.ability.primary"), deed.skill.primary),
        Text("secondary", msg("myst.ability.secondary"), deed.skill.secondary),
        Pick("area", msg("myst.deed.area"), areas, deed.area),
        Text("size", msg("myst.deed.size"), f"{deed.size:g}" if deed.size else ""),
        Text("width", msg("myst.deed.width"), f"{deed.width:g}" if deed.width else ""),
        Text("casting", msg("myst.deed.casting"), deed.casting),
        Text("duration", msg("myst.deed.duration"), deed.duration),
    )


def describe(table: Table, figure: Figure) -> Deed:
    """The form starts from what the figure declared, if it declared a deed."""
    rules = myst(table)
    declaration = rules.declaration(figure.id)
    start = (
        rules.deed(declaration.name, figure)
        if declaration and declaration.intent == "deed"
        else None
    )
    offered = {each.name: each for each in (*rules.deeds, *sheet_of(figure).spells)}
    answer = table.ask(
        Question(
            key="myst.deed",
            title=msg("myst.deed.describe", name=name_of(figure)),
            fields=deed_fields(start or Deed()),
            detail=DeedChoices(tuple(offered.values()), sheet_of(figure)),
        )
    )
    name = answer.text("name").strip()
    area = next(key for key in AREAS if key == answer.text("area"))
    return replace(
        offered.get(name, Deed()),
        name=name,
        pm=answer.number("pm"),
        test=next(key for key in TESTS if key == answer.text("test")),
        skill=Skill(ability_key(answer.text("primary")), ability_key(answer.text("secondary"))),
        area=area,
        size=0.0 if area == "none" else _size(answer.text("size")),
        width=_size(answer.text("width")) if area in ("cone", "line", "rectangle") else 0.0,
        casting=answer.text("casting").strip(),
        duration=answer.text("duration").strip(),
    )


def _size(text: str) -> float:
    """With a decimal point or comma, and with or without its unit."""
    match = re.fullmatch(r"\s*([0-9]*[.,]?[0-9]+)\s*[m°]?\s*", text)
    size = float(match[1].replace(",", ".")) if match else 0.0
    if not text.strip():
        raise Refused("myst.no.template_size")
    if not 0 < size <= MAX_METRES:
        raise Refused("myst.no.not_a_size", text=text)
    return size


def remember(table: Table, deed: Deed) -> None:
    """Bad dice are refused here, before anything is paid or rolled."""
    for formula in filter(None, deed.formulas):
        read_formula(formula)
    others = [each for each in myst(table).deeds if each.name != deed.name]
    set_rules(table, deeds=(deed, *others[: REMEMBERED - 1]))
