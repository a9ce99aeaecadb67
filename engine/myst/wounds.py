"""Where a hit lands, the damage that the GM gives it, and falling out of the fight."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.mat.editing.placement import in_free_cells
from engine.mat.model.figures import OUT_OF_THE_FIGHT
from engine.myst.legality import figure_acts, on_the_mat
from engine.myst.rolls import worded
from engine.myst.sheet import DAMAGE_TYPES, LOCATIONS, MAX_DAMAGE, Location, sheet_of
from engine.play import (
    Chance,
    Command,
    Message,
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
from engine.play.commands.edits import edit_mat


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
LOCATION_SHARES = {location: _FACES.count(location) / 20 for location in LOCATIONS}
D20 = Throw(1, 20, odds=tuple(Chance(LOCATIONS[key], p) for key, p in LOCATION_SHARES.items()))
NO_HIT = Option("miss", msg("myst.hit.rule_miss"))


def rule_no_hit(table: Table, target: Figure) -> None:
    table.log(msg("myst.hit.ruled_miss", name=name_of(target)), "overruled")


def earlier_wounds(figure: Figure) -> tuple[Message, ...]:
    damage = sheet_of(figure).damage
    wounds = worded((name, damage[key]) for key, name in LOCATIONS.items() if damage.get(key))
    return (msg("myst.hit.earlier", name=name_of(figure), wounds=wounds),) if wounds else ()


def _armour_at(figure: Figure, location: Location | None) -> tuple[Message, ...]:
    sheet = sheet_of(figure)
    stops = [(n, sheet.protection(location, key)) for key, n in DAMAGE_TYPES.items() if location]
    return (msg("myst.hit.armour", values=worded(stops)),) if any(n for _, n in stops) else ()


def take_damage(table: Table, figure_id: int, location: Location, damage: int) -> None:
    """With whatever follows from the limits that it reaches."""
    if not damage:
        return
    figure = table.figure(figure_id)
    sheet = sheet_of(figure)
    wounded, before = sheet.wounded(location, damage), sheet.limits_reached()
    table.put(replace(figure, sheet=wounded))
    for limit in wounded.limits_reached():
        if limit not in before:
            reached = msg("myst.wound.reached", name=name_of(figure), effect=limit.effect)
            table.log(reached, "warning")
            give_condition(table, figure_id, limit.condition)


def give_condition(table: Table, figure_id: int, condition: str) -> None:
    figure = table.figure(figure_id)
    if condition == OUT_OF_THE_FIGHT:
        _set_out(table, figure_id, out=True)
    elif condition and condition not in figure.conditions:
        table.put(replace(figure, conditions=(*figure.conditions, condition)))


def land_hit(
    table: Table, target_id: int, notes: tuple[Message, ...] = (), by: Figure | None = None
) -> bool:
    """A hit whose damage the GM types. False if the GM rules that there was none after all."""
    target = table.figure(target_id)
    name = name_of(target)
    answer = table.ask(
        Question(
            key="myst.location",
            title=msg("myst.hit.where", name=name),
            throw=lambda _: D20,
            options=(Option("aimed", msg("myst.hit.aimed")), NO_HIT),
            by=by,
        )
    )
    if answer.option == NO_HIT.key:
        rule_no_hit(table, target)
        return False
    rolled = location_of(answer.faces[0]) if answer.faces else None
    places = tuple(Option(key, label) for key, label in LOCATIONS.items())
    form = table.ask(
        Question(
            key="myst.damage",
            title=msg("myst.hit.title", name=name, location=LOCATIONS[rolled])
            if rolled
            else msg("myst.hit.where", name=name),
            notes=(
                *notes,
                *earlier_wounds(target),
                *_armour_at(target, rolled),
                msg("myst.hit.note"),
            ),
            fields=(
                Number("damage", msg("myst.hit.damage"), 0, 0, MAX_DAMAGE),
                Pick("location", msg("myst.hit.location"), places, rolled or "chest"),
                Switch("out", msg("myst.hit.out"), int(target.is_out)),
            ),
        )
    )
    location = next(key for key in LOCATIONS if key == form.text("location"))
    damage = form.number("damage")
    where = LOCATIONS[location]
    if rolled:
        hit = msg("myst.hit.taken", name=name, location=where, face=answer.faces[0], damage=damage)
        table.log(hit, "plain" if location == rolled else "overruled")
    else:
        table.say("myst.hit.taken_aimed", name=name, location=where, damage=damage)
    _set_out(table, target.id, out=bool(form.number("out")))
    take_damage(table, target.id, location, damage)
    return True


def _set_out(table: Table, figure_id: int, *, out: bool) -> None:
    figure = table.figure(figure_id)
    if out != figure.is_out:
        others = tuple(each for each in figure.conditions if each != OUT_OF_THE_FIGHT)
        conditions = (*others, OUT_OF_THE_FIGHT) if out else others
        edit_mat(table, table.mat.put(replace(figure, conditions=conditions)))
        says = "myst.hit.is_out" if out else "myst.hit.is_back"
        table.log(msg(says, name=name_of(figure)), "warning")


class SetOut(Struct, Command, frozen=True, tag="myst.set_out"):
    """By the GM's word, a figure is out of the fight, or back in it. Its damage stays."""

    figure: int
    out: bool

    def run(self, table: Table) -> None:
        _set_out(table, self.figure, out=self.out)


class SetDamage(Struct, Command, frozen=True):
    """By the GM's word, all the damage that one location has taken."""

    figure: int
    location: Location
    damage: int

    def run(self, table: Table) -> None:
        figure = table.figure(self.figure)
        if more := max(0, self.damage) - sheet_of(figure).damage.get(self.location, 0):
            where = LOCATIONS[self.location]
            table.say("myst.hit.marked", name=name_of(figure), location=where, more=more)
            take_damage(table, figure.id, self.location, more)


class SetOnMat(Struct, Command, frozen=True, tag="myst.set_on_mat"):
    """Takes a figure off the mat, or puts it back in the free cell nearest to where it was."""

    figure: int
    on_mat: bool

    def run(self, table: Table) -> None:
        figure = replace(table.figure(self.figure), on_mat=self.on_mat)
        if self.on_mat:
            (figure,) = in_free_cells(table.mat, [figure])
        edit_mat(table, table.mat.put(figure))


class Wound(Struct, Command, frozen=True, tag="myst.wound"):
    """A hit by the GM's word: a miss overruled, a trap, a spell."""

    figure: int

    @figure_acts
    def run(self, table: Table) -> None:
        table.log(
            msg("myst.hit.by_ruling", name=name_of(on_the_mat(table, self.figure))), "overruled"
        )
        land_hit(table, self.figure)
