"""Four scenarios of our own to start from. Their names and texts come in the GM's language."""

import math
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Objective, Point, Token
from engine.mat.building.table_plans import missing_zones
from engine.mat.editing.group_placement import zones_of
from engine.play import Command, Edit, Message, Refused, Table, msg
from engine.play.sentences.clauses import Do, If, NamedRule, Sentence, When
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.conditions import OtherIs
from engine.trench.clauses.effects import Injure
from engine.trench.clauses.gates import RollsFor
from engine.trench.clauses.modifiers import Forbid
from engine.trench.clauses.moments import Happens
from engine.trench.clauses.weighed import Always
from engine.trench.routes.standing import moved, nearest_room, no_room
from engine.trench.scoring.clauses.arrivals import Leave
from engine.trench.scoring.clauses.at_markers import EachModelNear, RemoveIt, TakeUp
from engine.trench.scoring.clauses.blanks import is_unknown
from engine.trench.scoring.clauses.choices import ChooseModels, IsSecret
from engine.trench.scoring.clauses.conditions import RoleIs
from engine.trench.scoring.clauses.moments import (
    AtMarker,
    EachMarker,
    EachModel,
    EachSide,
    OfMarker,
    SideHolds,
)
from engine.trench.scoring.clauses.places import Carries, MarkersLeft, StandsIn
from engine.trench.scoring.clauses.points import Deed, EndBattle, NthTime, Score, ScoreUpTo
from engine.trench.scoring.markers import is_called
from engine.trench.state import rules_of, update

PatternKind = Literal["hold_ground", "hunt", "sabotage", "carry_off"]
PATTERN_KINDS: tuple[PatternKind, ...] = ("hold_ground", "hunt", "sabotage", "carry_off")
_FARTHEST_NUDGE, _LARGE_BASE_MM, _CLEAR_OF_TOKENS = 8, 40, 3
_SLIDE, _SLIDES = 0.5, range(7)
KILLS, ENEMY = Happens("puts_out"), OtherIs()


class Pattern(Struct, frozen=True, kw_only=True):
    title: str
    rules: tuple[NamedRule, ...]
    marker: str = ""
    """Three of these stand in a line between the zones."""
    forward: float = 0.5
    """How far that line is from the attacker's zone to the defender's."""
    objective: Objective | None = None
    has_roles: bool = False


def sentence(when: When, *clauses: If | Do) -> Sentence:
    conditions = tuple(each for each in clauses if isinstance(each, If))
    effects = tuple(each for each in clauses if isinstance(each, Do))
    return Sentence(when=when, conditions=conditions, effects=effects)


class _Words(NamedTuple):
    word: Callable[[Message], str]

    def __call__(self, key: str) -> str:
        return self.word(msg(f"trench.pattern.{key}"))

    def rule(self, key: str, *sentences: Sentence) -> NamedRule:
        return NamedRule(name=self(key), text=self(f"{key}.text"), sentences=sentences)


def _hold_ground(worded: _Words) -> Pattern:
    post, way = worded("post"), Objective(points=1, reach=3.0)
    all_three = NthTime(count=3, of="markers", by="side", within="turn")
    through = StandsIn(ground="wholly_enemy_zone")
    rules = (
        worded.rule(
            "sweep", sentence(SideHolds(marker=post, reach=3.0), all_three, Deed(points=2))
        ),
        worded.rule("breakthrough", sentence(EachModel(), through, Deed(once="each_side"))),
    )
    return Pattern(title=worded("hold_ground"), rules=rules, marker=post, objective=way)


def _hunt(worded: _Words) -> Pattern:
    quarry = worded("quarry")
    rules = (
        worded.rule(
            "quarry",
            sentence(EachSide(moment="after_deployment"), ChooseModels(title=quarry)),
            sentence(KILLS, IsSecret(title=quarry), Score(points=4)),
        ),
        worded.rule("toll", sentence(KILLS, ENEMY, ScoreUpTo(points=1, most=2))),
        worded.rule("first_blood", sentence(KILLS, ENEMY, Deed())),
    )
    return Pattern(title=worded("hunt"), rules=rules)


def _sabotage(worded: _Words) -> Pattern:
    dump = worded("dump")
    burns = (RollsFor(risky=False), Score(points=3), RemoveIt(), EachModelNear(kin="enemy"))
    scorches = Injure(whom="other", keywords="FIRE")
    stands = EachMarker(moment="game_end", marker=dump)
    rules = (
        worded.rule("set_fire", sentence(AtMarker(marker=dump), RoleIs(), *burns, scorches)),
        worded.rule("saved", sentence(stands, Score(points=2, to="defender"))),
        worded.rule("razed", sentence(EachSide(), MarkersLeft(so=False, marker=dump), EndBattle())),
    )
    return Pattern(title=worded("sabotage"), rules=rules, marker=dump, forward=0.7, has_roles=True)


def _carry_off(worded: _Words) -> Pattern:
    box = worded("strongbox")
    laden, home = Carries(marker=box), (StandsIn(ground="own_zone"), StandsIn(ground="edge"))
    rules = (
        worded.rule(
            "lift",
            sentence(AtMarker(marker=box), Carries(so=False), TakeUp()),
            sentence(Always(), laden, Forbid("charge")),
        ),
        worded.rule("get_away", sentence(AsAction(), laden, *home, Score(points=3), Leave())),
        worded.rule("in_hand", sentence(EachModel(moment="game_end"), laden, Score(points=1))),
    )
    return Pattern(title=worded("carry_off"), rules=rules, marker=box)


def patterns(word: Callable[[Message], str]) -> dict[PatternKind, Pattern]:
    makers = (_hold_ground, _hunt, _sabotage, _carry_off)
    return {kind: make(_Words(word)) for kind, make in zip(PATTERN_KINDS, makers, strict=True)}


class StartFrom(Struct, Command, frozen=True):
    """Adds a pattern's rules, its markers, and any zones that are missing."""

    pattern: Pattern
    in_place_of: tuple[Pattern, ...] = ()
    """One of these goes, with its markers, if the GM has changed none of its rules."""

    def run(self, table: Table) -> None:
        if len(table.mat.sides) < 2:
            raise Refused("trench.pattern.needs_sides")
        new, scenario = self.pattern, rules_of(table).scenario
        old = [p for p in self.in_place_of if p != new and set(p.rules) <= set(scenario.rules)]
        going = {rule.name for each in (new, *old) for rule in each.rules}
        rules = (*(each for each in scenario.rules if each.name not in going), *new.rules)
        attacker = scenario.attacker or (table.mat.sides[0].id if new.has_roles else None)
        update(table, scenario=replace(scenario, rules=rules, attacker=attacker))
        Edit(tuple(missing_zones(table.mat))).run(table)
        gone = tuple(token.id for each in old for token in _tokens_of(table.mat, each))
        wanted = new.marker and not _tokens_of(table.mat, new)
        Edit(tuple(_markers(table.mat, new, attacker)) if wanted else (), gone).run(table)
        table.say("trench.pattern.started", pattern=new.title)
        if new.has_roles and attacker is not None:
            table.say("trench.pattern.attacker", side=table.mat.side(attacker).name)


class AddRule(Struct, Command, frozen=True):
    rule: NamedRule
    bringing: tuple[str, ...] = ()
    """If it fires at a marker of one of these names and there is none, one is placed."""

    def run(self, table: Table) -> None:
        scenario = rules_of(table).scenario
        update(table, scenario=replace(scenario, rules=(*scenario.rules, self.rule)))
        whens = (each.when for each in self.rule.sentences)
        for name in (when.marker for when in whens if isinstance(when, AtMarker | OfMarker)):
            if name in self.bringing and is_unknown(table.state, name):
                middle = (table.mat.width / 2, table.mat.height / 2)
                Edit((_token_near(table.mat, middle, name, clear=_CLEAR_OF_TOKENS),)).run(table)


def _token_near(mat: Mat, at: Point, label: str, clear: float = 0) -> Token:
    """Where a model has room to stand, `clear` inches from any other token."""

    def is_clear(there: Figure) -> bool:
        return all(math.dist(there.at, each.at) >= clear for each in mat.tokens)

    probe = Figure(name="", base_mm=_LARGE_BASE_MM, at=(round(at[0], 1), round(at[1], 1)))
    there = nearest_room(mat, probe, _FARTHEST_NUDGE, is_clear) or probe
    layer = next((each for each in mat.layers if each.in_play), mat.layers[0])
    return Token(at=there.at, z=there.z, layer=layer.id, label=label, pen="brown")


def _has_room(mat: Mat, at: Point) -> bool:
    probe = Figure(name="", base_mm=_LARGE_BASE_MM, at=at)
    return no_room(mat, moved(mat, probe, at)) is None


def _tokens_of(mat: Mat, pattern: Pattern) -> list[Token]:
    return [each for each in mat.tokens if pattern.marker and is_called(each.label, pattern.marker)]


def _markers(mat: Mat, pattern: Pattern, attacker: int | None) -> Iterator[Token]:
    sides = sorted((side.id for side in mat.sides), key=lambda side: side != attacker)
    zones = [zones_of(mat, side) for side in sides[:2]]
    ends: list[Point] = [(z.centroid.x, z.centroid.y) for z in zones if not z.is_empty]
    if len(ends) < 2 or ends[0] == ends[1]:
        ends = [(mat.width / 2, mat.height), (mat.width / 2, 0)]
    (x1, y1), (x2, y2) = ends
    length = math.dist(*ends)
    across, down = (y1 - y2) / length, (x2 - x1) / length
    apart = (abs(across) * mat.width + abs(down) * mat.height) / 4
    x, y = x1 + (x2 - x1) * pattern.forward, y1 + (y2 - y1) * pattern.forward
    for number, step in enumerate((-apart, 0, apart), start=1):
        # One with no room slides along the line if it can, and so gets nearer to neither zone.
        slid = (step + math.copysign(_SLIDE, step) * n * way for n in _SLIDES for way in (1, -1))
        spots = [(round(x + across * each, 1), round(y + down * each, 1)) for each in slid]
        left, top = next((spot for spot in spots if _has_room(mat, spot)), spots[0])
        at = min(max(left, 0), mat.width), min(max(top, 0), mat.height)
        token = _token_near(mat, at, f"{pattern.marker} {number}")
        scores = pattern.objective
        yield replace(token, kind="objective", pen="green", objective=scores) if scores else token
