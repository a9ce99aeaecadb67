"""Where a hit lands, and the damage that the GM gives it."""

from msgspec import Struct
from msgspec.structs import replace

from engine.myst.rules import myst
from engine.myst.rulings import actor, in_play
from engine.myst.sheet import LOCATIONS, MAX_DAMAGE, Location, sheet_of
from engine.play import (
    Chance,
    Command,
    Number,
    Option,
    Pick,
    Question,
    Switch,
    Table,
    Throw,
    msg,
    name_of,
)


def location_of(face: int) -> Location:
    """By d20. Even is right, odd is left."""
    if face <= 2:
        return "head"
    if face <= 8:
        return "left_arm" if face % 2 else "right_arm"
    if face <= 14:
        return "left_leg" if face % 2 else "right_leg"
    return "chest" if face <= 17 else "belly"


_FACES = [location_of(face) for face in range(1, 21)]
_D20 = Throw(1, 20, odds=tuple(Chance(name, _FACES.count(k) / 20) for k, name in LOCATIONS.items()))


def land_hit(table: Table, target_id: int) -> bool:
    """False if the GM rules that there was no hit after all."""
    target = table.figure(target_id)
    name = name_of(target)
    answer = table.ask(
        Question(
            key="myst.location",
            title=msg("myst.hit.where", name=name),
            throw=lambda _: _D20,
            options=(Option("miss", msg("myst.hit.rule_miss")),),
        )
    )
    if answer.option:
        table.log(msg("myst.hit.ruled_miss", name=name), "overruled")
        return False
    rolled = location_of(answer.faces[0])
    places = tuple(Option(key, label) for key, label in LOCATIONS.items())
    form = table.ask(
        Question(
            key="myst.damage",
            title=msg("myst.hit.title", name=name, location=LOCATIONS[rolled]),
            notes=(msg("myst.hit.note"),),
            fields=(
                Number("damage", msg("myst.hit.damage"), 0, 0, MAX_DAMAGE),
                Pick("location", msg("myst.hit.location"), places, rolled),
                Switch("out", msg("myst.hit.out"), 0),
            ),
        )
    )
    location = next(key for key in LOCATIONS if key == form.text("location"))
    damage = form.number("damage")
    where = LOCATIONS[location]
    hit = msg("myst.hit.taken", name=name, location=where, face=answer.faces[0], damage=damage)
    table.log(hit, "plain" if location == rolled else "overruled")
    sheet = sheet_of(target).wounded(location, damage) if damage else target.sheet
    before = table.mat
    table.put(replace(target, sheet=sheet, on_mat=not form.number("out")))
    if form.number("out"):
        table.log(msg("myst.hit.is_out", name=name), "warning")
        table.set_rules(myst(table).after_edit(before, table.mat))
    return True


class Wound(Struct, Command, frozen=True, tag="myst.wound"):
    """A hit by the GM's word: a miss overruled, a trap, a spell."""

    figure: int

    @in_play
    def run(self, table: Table) -> None:
        table.log(msg("myst.hit.by_ruling", name=name_of(actor(table, self.figure))), "overruled")
        land_hit(table, self.figure)
