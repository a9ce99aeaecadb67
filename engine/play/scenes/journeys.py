"""The two halves of a journey: leaving one scene, and arriving in another."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Side, Template, Thing, copies
from engine.mat.editing.copying import cutting
from engine.play.commands.edits import edit_mat
from engine.play.messages import Message, Refused, msg, name_of
from engine.play.one_vinyl import with_a_place
from engine.play.scenes.arrival_places import placed_on_arrival
from engine.play.scenes.commands import also_at_the_start
from engine.play.scenes.exits import Exit
from engine.play.scenes.party import Footing, Record
from engine.play.sentences.clauses import named_in
from engine.play.state import State
from engine.play.table import Command, Table


class Leave(Struct, Command, frozen=True):
    """The travellers go, with their auras and counters. All else stays as it is."""

    to: Message

    def run(self, table: Table) -> None:
        going = table.state.party.travellers(table.mat)
        party, records = table.state.party, table.state.records()
        made = party.recorded or records != party.records
        table.state = replace(table.state, party=replace(party, records=records, recorded=made))
        also_at_the_start(table, lambda each: _take_away(each, {f.id for f in going}))
        stood = {f.name: Footing(f.at, f.facing, f.z) for f in going if f.on_mat}
        party = table.state.party
        table.state = replace(table.state, party=replace(party, left_from=party.left_from | stood))
        table.log(msg("party.left", names=_names(going), scene=self.to), "heading")
        # Walking on is nothing that befalls them, so it sets no trigger off.
        table.noticed = table.state


class Arrive(Struct, Command, frozen=True, kw_only=True):
    source: State
    """The scene that they leave, as it is before they do."""
    origin: Message
    by: Exit | None = None
    """This scene's door, stair or edge that they come in by."""
    stand_ins: bool = False
    """Copies come, for a rehearsal, and the party stays where it is."""

    def run(self, table: Table) -> None:
        coming = self.source.party.travellers(self.source.mat)
        if not coming:
            raise Refused("party.nobody")
        first = table.mat.next_id
        replaced = _namesakes(table.state, _sided(self.source.mat, table.mat, coming)[1])
        also_at_the_start(table, lambda each: self._bring_in(each, coming))
        key = "party.stand_ins" if self.stand_ins else "party.arrived"
        table.log(msg(key, names=_names(coming), scene=self.origin), "heading")
        if replaced:
            table.say("party.replaced", names=_names(replaced))
        if not self.stand_ins and (others := _left_out(self.source)):
            table.log(msg("party.left_out", names=_names(others), scene=self.origin), "warning")
        if waiting := [f for f in table.mat.figures if f.id >= first and not f.on_mat]:
            table.log(msg("party.no_room", names=_names(waiting)), "warning")
        table.state = with_a_place(table.state)

    def _bring_in(self, table: Table, coming: Sequence[Figure]) -> None:
        party = table.state.party
        if not party.members and table.state.records() != party.records:
            # Others fought here, or stand-ins did.
            table.state = replace(table.state, party=replace(party, recorded=True))
        mat, sided = _sided(self.source.mat, table.mat, coming)
        table.set_mat(mat)
        namesakes = _namesakes(table.state, sided)
        _take_away(table, {each.id for each in namesakes})
        baggage = cutting(self.source.mat, (each.id for each in coming)).put(*sided)
        things = [_to_scale(each, self.source.mat.scale / mat.scale) for each in baggage.things()]
        made = copies(table.mat, things, _open_layer(mat))
        ids = {old.id: new.id for old, new in zip(things, made, strict=True)}
        # A character keeps its name, even beside a stranger who has the same.
        figures = [
            replace(new, name=old.name, on_mat=True, z=0.0)
            for old, new in zip(things, made, strict=True)
            if isinstance(old, Figure) and isinstance(new, Figure)
        ]
        figures = placed_on_arrival(table.state, figures, self.by, namesakes)
        edit_mat(table, table.mat.put(*made, *figures), correction=False)
        table.set_rules(table.state.rules.joined_from(self.source.rules, ids))
        called = _called(self.source.mat, {each.id for each in coming})
        _name_again(table, {name: ids[old] for old, name in called.items()})
        if not self.stand_ins:
            party, names = table.state.party, {each.name for each in figures}
            party = replace(
                party,
                members=(*party.members, *(each.id for each in figures)),
                staying=(),
                came_to={each.id: table.figure(each.id).at for each in figures},
                records=(*party.records, *_carried(self.source.records(), ids)),
                left_from={k: each for k, each in party.left_from.items() if k not in names},
            )
            table.state = replace(table.state, party=party)


def stand_ins_for(home: State, state: State) -> list[Figure]:
    """The figures of `state` that give way to those of the party who are in the `home` scene."""
    return _namesakes(state, _sided(home.mat, state.mat, home.party.figures(home.mat))[1])


def _sided(source: Mat, mat: Mat, coming: Sequence[Figure]) -> tuple[Mat, list[Figure]]:
    """Each on its side of this mat, which gains a side if it has too few."""
    found: dict[int, int] = {}
    theirs = [s for s in source.sides if any(f.side == s.id for f in coming)]
    known = {side.name for side in mat.sides}
    for side in sorted(theirs, key=lambda each: each.name not in known):
        mat, found[side.id] = _side_for(mat, side, found.values())
    return mat, [replace(each, side=found[each.side]) for each in coming]


def _side_for(mat: Mat, side: Side, taken: Iterable[int]) -> tuple[Mat, int]:
    """Its namesake, or the players' own, or one with no figures, or else a new one."""
    free = [each for each in mat.sides if each.id not in set(taken)]
    manned = {figure.side for figure in mat.figures}
    fitting = [
        *(each for each in free if each.name == side.name),
        *(each for each in free if each.players and side.players),
        *(each for each in free if each.id not in manned and each.id == side.id),
    ]
    if not fitting:
        new = replace(side, id=max(each.id for each in mat.sides) + 1)
        return replace(mat, sides=(*mat.sides, new)), new.id
    own = fitting[0]
    if own.id not in manned:
        named = replace(side, id=own.id)
        mat = replace(mat, sides=tuple(named if each is own else each for each in mat.sides))
    return mat, own.id


def _namesakes(state: State, coming: Sequence[Figure]) -> list[Figure]:
    """The stand-ins for those who come: of the same name and side, and not of the party."""
    wanted = {(each.name, each.side) for each in coming if each.name}
    strangers = (each for each in state.mat.figures if each.id not in state.party.members)
    return [each for each in strangers if (each.name, each.side) in wanted]


def _left_out(state: State) -> list[Figure]:
    """Those of the travellers' sides who were never added to the party."""
    sides = {each.side for each in state.party.travellers(state.mat)}
    return [f for f in state.mat.fighters() if f.side in sides and f.id not in state.party.members]


def _open_layer(mat: Mat) -> int:
    best = min(
        mat.layers, key=lambda each: (not each.in_play, each.gm_only, not each.visible, each.locked)
    )
    return best.id


def _to_scale(thing: Thing, ratio: float) -> Thing:
    """An aura keeps its size in metres."""
    if not isinstance(thing, Template) or ratio == 1:
        return thing
    return replace(
        thing,
        size=thing.size * ratio,
        width=thing.width if thing.shape == "cone" else thing.width * ratio,
        outline=tuple((x * ratio, y * ratio) for x, y in thing.outline),
    )


def _take_away(table: Table, ids: set[int]) -> None:
    party, rules = table.state.party, table.state.rules.named_rules(table.mat)
    blanks = (each for _, rule in rules for one in rule.sentences for each in named_in(one))
    named = {number for names, number in blanks if names.are_things}
    party = replace(
        party,
        named_away=party.named_away
        | {k: n for k, n in _called(table.mat, ids).items() if k in named},
        members=tuple(each for each in party.members if each not in ids),
        sitting_out=tuple(each for each in party.sitting_out if each not in ids),
        records=_carried(party.records, {each: each for each in party.members if each not in ids}),
    )
    table.state = replace(table.state, party=party)
    edit_mat(table, table.mat.without(ids), correction=False)


def _called(mat: Mat, ids: set[int]) -> dict[int, str]:
    """What those figures and their auras are known by in every scene."""
    names = {each.id: each.name for each in mat.figures if each.id in ids}
    auras = ((each, names.get(each.follows or 0)) for each in mat.templates)
    return names | {each.id: f"{name}\n{each.label}" for each, name in auras if name is not None}


def _name_again(table: Table, arrived: Mapping[str, int]) -> None:
    """A rule that named one of them, or its stand-in, names it again."""
    party = table.state.party
    if back := {old: arrived[name] for old, name in party.named_away.items() if name in arrived}:
        away = {old: name for old, name in party.named_away.items() if old not in back}
        rules = table.state.rules.renumbered(back)
        table.state = replace(table.state, rules=rules, party=replace(party, named_away=away))


def _carried(records: Iterable[Record], ids: Mapping[int, int]) -> tuple[Record, ...]:
    return tuple(kept for each in records if (kept := each.carried_by(ids)))


def _names(figures: Iterable[Figure]) -> tuple[Message, ...]:
    return tuple(map(name_of, figures))
