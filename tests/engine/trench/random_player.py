"""A seeded player that makes any legal choice, and checks the table after each.

python -m tests.engine.trench.random_player GAMES
"""

import random
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import shapely
from msgspec.structs import replace

from engine import files
from engine.mat import Design, Figure, Mat, Token, Zone, build_piece, landscape, make_piece, towards
from engine.play import Answer, Game, Number, Pick, Refused, State, Switch
from engine.trench import (
    COMMON_WEAPONS,
    Activate,
    BeginSetUp,
    Deploy,
    EndActivation,
    EndTurn,
    ExtraAction,
    Move,
    NextStep,
    Profile,
    Scenario,
    TrenchRules,
    Weapon,
)
from engine.trench.actions.legality import why_not_activate
from engine.trench.actions.offers import offers
from engine.trench.measure import overlap
from engine.trench.routes.standing import is_in_a_gap, nearest_room, no_room
from engine.trench.turn.deployment import to_deploy, why_not_yet
from engine.trench.turn.sides import in_reserve, unactivated
from tests.engine.mat.storeyed import box, mat_of, on

WIDTH, HEIGHT = 22, 14
AREAS = [
    "building",
    "building",
    "hill",
    "mud",
    "rubble",
    "chasm",
    "barbed_wire",
    "fire",
    "rock",
    "trench",
    "bush",
]
KEYWORDS = ["TOUGH", "FEAR", "LEADER", "STRONG", "FLYING", "SKIRMISHER", "INFILTRATOR", "FIRETEAM"]
WEAPONS = (
    *COMMON_WEAPONS.values(),
    Weapon(name="Mortar", range=18.0, keywords=("BLAST 3", "SCATTER", "GAS", "DEADLY")),
    Weapon(name="Flail", keywords=("CLEAVE 2", "ARMOUR PIERCING", "RISKY")),
)
MOST_STEPS = 3000
_SAVE_EVERY = 25
_ONCE = ("trench.dash.title", "trench.charge.title")
_ENDINGS = ("trench.battle.won", "trench.battle.drawn")


def with_floors(dice, mat):
    """A ruin or a house of three storeys, a bridge and, often, a cellar or a deep trench."""
    left, top = dice.uniform(5, 8), dice.uniform(0.5, 2)
    design = Design(storeys=3, way_up=dice.choice(("ladder", "stairs")), draw=dice.random)
    kind = dice.choice(("ruin", "ruin", "house", "corner_ruin"))
    mat = mat.put(*build_piece(kind, (left, top), (left + 7, top + 6), design=design))
    left, top = dice.uniform(5, 9), dice.uniform(9, 11)
    mat = mat.put(*build_piece("bridge", (left, top), (left + 9, top + 2.5)))
    levels, below = [0, 3, 6], dice.random()
    if below < 0.6:
        levels.insert(0, -3)
        stairs = on(-3, "stairs", box(2, 5, 3.5, 8)), on(-3, "ladder", box(17, 6, 18, 7))
        cellar = on(-3, "wall", ((10, 2), (10, 9))), on(-3, "mud", box(5, 4, 8, 9))
        mat = mat.put(*stairs, *cellar, make_piece("chasm", box(16, 1, 18.5, 3.5)))
    elif below < 0.8:
        mat = mat.put(*build_piece("deep_trench", (15.5, 1), (18, 8)))
    mat = mat.put(
        on(3, dice.choice(("rubble", "barbed_wire")), box(left + 4, top, left + 5, top + 2))
    )
    return replace(mat, storeys=mat_of(*levels).storeys)


def random_table(dice, edition, *, floors=False):
    things = [
        Zone(points=((0, 0), (5, 0), (5, HEIGHT), (0, HEIGHT)), side=1),
        Zone(points=((17, 0), (WIDTH, 0), (WIDTH, HEIGHT), (17, HEIGHT)), side=2),
        Token(at=(11.0, 7.0), kind="objective"),
    ]
    for _ in range(1 if floors else 5):
        x, y, wide, tall = (dice.uniform(*r) for r in ((5, 14), (0, 10), (1.2, 3), (1.5, 4)))
        corners = [(x, y), (x + wide, y + 0.2), (x + wide, y + tall), (x, y + tall)]
        things.append(make_piece(dice.choice(AREAS), corners))
    for preset in ("ruined_wall", "low_wall"):
        start = (dice.uniform(8, 14), dice.uniform(2, 12))
        things.append(make_piece(preset, [start, towards(start, dice.uniform(0, 360), 3)]))
    for side in (1, 2):
        for number in range(dice.randint(2, 4)):
            profile = Profile(
                move=dice.choice((5.0, 6.0, 8.0)),
                ranged=dice.randint(-1, 2),
                melee=dice.randint(-1, 2),
                armour=-dice.randint(0, 3),
                weapons=tuple(dice.sample(WEAPONS, dice.randint(0, 3))),
                keywords=tuple(dice.sample(KEYWORDS, dice.randint(0, 2))),
                actions=(ExtraAction(name="Pray", risky=True),) * (dice.random() < 0.2),
                arrives=2 if number == 3 else 1,
            )
            at = (2.5 if side == 1 else 19.5, 2 + 3.2 * number)
            base = dice.choice((25.0, 32.0, 40.0, 60.0))
            things.append(
                Figure(name=f"{side}.{number}", side=side, at=at, base_mm=base, sheet=profile)
            )
    scenario = Scenario(turns=4, extra_turn_on=4, points_per_objective=1)
    mat = Mat(width=WIDTH, height=HEIGHT, grid_kind="none").put(*things)
    if floors:
        mat = with_floors(dice, mat)
        for x in (0.5, WIDTH - 4.5):
            mat = mat.put(
                on(3, "floor", box(x, 9.5, x + 4, 13.5)),
                on(0, "ladder", box(x + 1, 8.5, x + 2, 9.5)),
            )
        for model in mat.figures:
            mat = mat.put(nearest_room(mat, model, 9, lambda there: there.z == 0))
    return State(mat=mat, rules=TrenchRules(edition=edition, scenario=scenario))


def _inside_a_floor(mat, model):
    """A floor cuts its body, other than one that it could step on to."""
    base = shapely.Point(model.at).buffer(0.9 * model.radius)
    floors = (piece for piece in mat.terrain if piece.floor and piece.shape().intersects(base))
    return any(p.bottom < model.z + model.height and p.height > max(model.z, 0) + 1 for p in floors)


class RandomPlayer:
    def __init__(self, seed, edition, *, floors=False):
        self.dice = random.Random(seed)
        self.game = Game(state=random_table(self.dice, edition, floors=floors)).do(BeginSetUp())
        self.asked = Counter()
        self._taken = set()
        self._steps = 0

    def play(self):
        for _ in range(MOST_STEPS):
            if self.game.state.rules.phase == "over":
                return self.game
            self._step()
            self._check()
        raise AssertionError("the game does not end")

    def _step(self):
        before = self.game
        for kind, command in self._choices(before.state):
            try:
                self.game = before.do(command)
                while self.game.question is not None:
                    self.answer(self.game.question)
            except Refused:
                # Only a drop picked blindly may be refused, or a charge with no way through.
                assert kind in (None, "charge"), (kind, command)
                self.game = before
                continue
            # Activating can put a model Down before its action begins.
            if kind is not None and not self._only_activated(before, command.model):
                acting = before.state.rules.acting_of(command.model)
                second = acting and {"shoot": acting.may_shoot_again, "fight": acting.off_hand_left}
                taken = (before.state.round, command.model, kind, bool(second and second.get(kind)))
                assert taken not in self._taken or kind == "stand", f"taken twice: {taken}"
                self._taken.add(taken)
            return
        raise AssertionError("nothing can be done")

    def _only_activated(self, before, model):
        acting = self.game.state.rules.acting_of(model)
        return acting is not None and not acting.used and not before.state.rules.acting_of(model)

    def _choices(self, state):
        rules, dice = state.rules, self.dice
        if rules.phase != "battle":
            due = to_deploy(state) if rules.phase == "deployment" else []
            return [(None, Deploy(dice.choice(due).id, then_the_rest=True) if due else NextStep())]
        arriving = [model for model in in_reserve(state) if why_not_yet(state, model) is None]
        if arriving:
            return [(None, Deploy(arriving[0].id))]
        if not rules.acting:
            ready = [m for m in unactivated(state) if why_not_activate(state, m) is None]
            assert ready or not unactivated(state), "models are left, and none may act"
            if not ready:
                return [(None, EndTurn())]
            model = dice.choice(ready)
            return [*self._actions(state, model), ("activate", Activate(model.id))]
        model = state.mat.figure(dice.choice(rules.acting).model)
        actions = self._actions(state, model) if dice.random() < 0.8 else []
        return [*actions, (None, EndActivation())]

    def _actions(self, state, model):
        dice = self.dice
        offered = [offer for offer in offers(state, model) if offer.command]
        actions = [(offer.kind, offer.command) for offer in offered if not offer.why_not]
        for offer in offered:
            if offer.why_not:
                with pytest.raises(Refused):
                    self.game.do(offer.command)
        if not (acting := state.rules.acting_of(model.id)) or "move" not in acting.used:
            for _ in range(3 * len(state.mat.storeys)):
                heading = dice.uniform(-70, 70) + (0 if model.at[0] < WIDTH / 2 else 180)
                to = towards(model.at, heading * dice.choice((1, 1, 3)), dice.uniform(1, 11))
                if floors := [piece.shape() for piece in state.mat.terrain if piece.floor]:
                    left, top, right, bottom = dice.choice(floors).bounds
                    to = dice.choice((to, (dice.uniform(left, right), dice.uniform(top, bottom))))
                daring = dice.randint(0, 2)
                actions.append((None, Move(model.id, to, daring=daring, level=self._level())))
        dice.shuffle(actions)
        return actions

    def _level(self):
        storeys = self.game.state.mat.storeys
        return self.dice.choice(storeys).level if len(storeys) > 1 else None

    def answer(self, question):
        dice = self.dice
        self.asked[question.key] += 1
        self._check_the_names()
        values = {}
        for field in question.fields:
            if isinstance(field, Pick):
                values[field.key] = dice.choice(field.options).key
            elif isinstance(field, Switch) and dice.random() < 0.3:
                values[field.key] = 1 - field.value
            elif isinstance(field, Number) and field.key in ("blood", "blessings"):
                values[field.key] = dice.randint(0, field.high)
        lawful = [
            o.key for o in question.options if o.key not in ("pass", "fail", "any", "anywhere")
        ]
        if lawful and (dice.random() < 0.2 or not (question.throw or question.spot)):
            self.game = self.game.answer(Answer(values=values, option=dice.choice(lawful)))
        elif question.throw is not None:
            throw = question.throw({**question.defaults(), **values})
            faces = tuple(dice.randint(1, throw.sides) for _ in range(throw.count))
            self.game = self.game.answer(Answer(values=values, faces=faces))
        elif question.spot is not None:
            self.game = self.game.answer(self._spot(question))
        else:
            self.game = self.game.answer(Answer(values=values))

    def _spot(self, question):
        dice = self.dice
        for _ in range(3 if question.spot.proposed else 300):
            point = (dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT))
            if question.marks and dice.random() < 0.5:
                point = towards(dice.choice(question.marks).at, dice.uniform(0, 360), dice.random())
            try:
                point, level = question.spot.meant(point, self._level())
                return Answer(point=point, level=level)
            except Refused:
                continue
        return Answer()

    def _check(self):
        state = self.game.state
        models = state.mat.figures_in_play()
        assert not any(overlap(*pair) for pair in combinations(models, 2)), "bases overlap"
        for model in models:
            assert no_room(state.mat, model, in_gap=is_in_a_gap(state.mat, model)) is None, model
            assert model.z in landscape(state.mat).surfaces.at(model.at), f"in the air: {model}"
            assert not _inside_a_floor(state.mat, model), f"inside a floor: {model}"
            assert not state.rules.status(model.id).out
        assert len(set(state.rules.activated)) == len(state.rules.activated)
        self._check_the_names()
        self._check_the_log()
        self._steps += 1
        if self._steps % _SAVE_EVERY == 0:
            self._check_saving()

    def _check_the_names(self):
        for state in (self.game.state, self.game.now):
            figures, sides = state.rules.references()
            assert figures <= {figure.id for figure in state.mat.figures}
            assert sides <= {side.id for side in state.mat.sides}

    def _check_saving(self):
        with TemporaryDirectory() as folder:
            path = Path(folder) / "game.mystmat"
            files.save_scenario(path, files.Scenario(self.game, {}))
            assert files.open_scenario(path).game == self.game

    def _check_the_log(self):
        """Nothing was overruled, and no activation has two Dash rolls or two charges."""
        once = Counter()
        for entry in self.game.journal:
            key, values = entry.message.key, entry.message.values
            assert key != "trench.overruled"
            if key == "trench.activation.begins":
                once.clear()
            elif "title" in values and values["title"].key in _ONCE:
                once[values["title"].key, values["title"].values["name"].values["text"]] += 1
                assert max(once.values()) == 1, once


def main(games):
    started, asked, endings, failures = time.perf_counter(), Counter(), Counter(), 0
    for seed in range(games):
        player = RandomPlayer(seed, ("playtest", "final")[seed % 2], floors=seed % 4 > 1)
        try:
            said = (entry.message for entry in player.play().journal)
            endings.update(m.values["why"].key for m in said if m.key in _ENDINGS)
        except Exception as error:
            failures += 1
            print(f"seed {seed}: {error!r}"[:300], flush=True)
        asked += player.asked
    print(f"{games} games, {failures} failed, {time.perf_counter() - started:.0f} s")
    print(dict(endings), dict(asked.most_common()), sep="\n")
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]))))
