"""What a sentence does to the table itself, and to who is on it."""

from typing import Literal

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Piece, Token
from engine.play import Message, Option, Table, msg, name_of, place_name, verbatim
from engine.play.sentences.clauses import Occasion
from engine.trench.clauses.effects import OnModel, opposite
from engine.trench.clauses.models import Inches
from engine.trench.measure import within
from engine.trench.place_names import place_at
from engine.trench.routes.standing import moved, no_room
from engine.trench.shots import TOUCHING
from engine.trench.state import update_acting, update_status
from engine.trench.turn.sides import check_defeat, end_activation, is_active, side_name


class Mines(OnModel, frozen=True, tag="trench.do.mines"):
    change: Literal["lays", "defuses"] = "lays"
    inches: Inches = 0.0

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        mat, laying = table.mat, self.change == "lays"
        things: list[Piece | Token] = mat.in_play((*mat.terrain, *mat.tokens))
        near = {
            str(each.id): each
            for each in things
            if each.mined != laying
            and within(_shape(each).distance(shapely.Point(model.at)) - model.radius, self._reach)
        }
        if not near:
            table.say("trench.rule.nothing_there", rule=occasion.rule.name)
            return
        names = {key: _named(table, each) for key, each in near.items()}
        title = msg("trench.rule.which_piece", rule=occasion.rule.name)
        key = table.choose("trench.piece", title, *(Option(*each) for each in names.items()))
        table.put(replace(near[key], mined=laying))
        said = "trench.rule.mined" if laying else "trench.rule.defused"
        table.say(said, name=name_of(model), piece=names[key])

    @property
    def _reach(self) -> float:
        return max(self.inches, TOUCHING)


def _shape(thing: Piece | Token) -> BaseGeometry:
    return thing.shape() if isinstance(thing, Piece) else shapely.Point(thing.at)


def _named(table: Table, thing: Piece | Token) -> Message:
    at = thing.points[0] if isinstance(thing, Piece) else thing.at
    name = name_of(thing) if isinstance(thing, Piece) else verbatim(thing.label)
    return msg("trench.marker.at", name=name, place=place_name(table.mat, at))


class Withdraws(OnModel, frozen=True, tag="trench.do.withdraws"):
    """It is no casualty. From the reserve it can be brought on again."""

    to: Literal["reserve", "for_good"] = "reserve"

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        if is_active(table, model.id):
            end_activation(table)
        table.put(replace(table.figure(model.id), on_mat=False))
        update_status(table, model.id, benched=self.to == "for_good")
        table.say("trench.rule.withdraws", rule=occasion.rule.name, name=name_of(model))
        none_left = msg("trench.battle.wiped_out", side=side_name(table.state, model.side))
        check_defeat(table, model.side, none_left)


class SwapsPlaces(OnModel, frozen=True, tag="trench.do.swap"):
    """With the model opposite, if each has room where the other stands."""

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        other = opposite(occasion, model)
        if other is None or not other.on_mat:
            return
        pair = [moved(table.mat, a, b.at, b.z) for a, b in ((model, other), (other, model))]
        after = table.mat.put(*pair)
        if why := no_room(after, pair[0]) or no_room(after, pair[1]):
            table.log(why, "warning")
            return
        table.set_mat(after)
        for each in pair:
            update_acting(table, each.id, open_move=None)
            place = place_at(after, each.at, each.z)
            rule = verbatim(occasion.rule.name)
            table.say("trench.rule.set_down", rule=rule, name=name_of(each), place=place)
