"""A battle for tests, played by commands and typed dice."""

import pytest

from engine.mat import Figure, Mat, make_piece
from engine.play import Answer, Game, Refused, State
from engine.trench import Profile, Scenario, Status, TrenchRules, Weapon
from engine.trench.actions.offers import offers
from engine.trench.movement.reach import reach_of
from engine.trench.routes.standing import moved

EDITIONS = ("playtest", "final")
HIT, MISS, CRITICAL = "44", "33", "66"
PASS, FAIL = HIT, MISS


def gun(*keywords, inches=24.0):
    return Weapon(name="Gun", range=inches, keywords=keywords)


def blade(*keywords, name="Blade", off_hand=False):
    return Weapon(name=name, keywords=keywords, off_hand=off_hand)


def model(name, x, y, *kit, base_mm=25.4, side=None, **profile):
    """A one-inch base. Names from A to M are on side 1. `kit` is weapons and keywords."""
    weapons = tuple(each for each in kit if isinstance(each, Weapon))
    keywords = tuple(each for each in kit if isinstance(each, str))
    sheet = Profile(weapons=weapons, keywords=keywords, **profile)
    side = side or (1 if name[0] <= "M" else 2)
    return Figure(name=name, at=(float(x), float(y)), side=side, base_mm=base_mm, sheet=sheet)


def box(preset, left, top, right, bottom, **changes):
    return make_piece(
        preset, [(left, top), (right, top), (right, bottom), (left, bottom)], **changes
    )


def across(preset, x, **changes):
    """A line from one edge of the table to the other."""
    return make_piece(preset, [(x, 0), (x, 24)], **changes)


def table(*things, edition="playtest", statuses=None, **scenario):
    mat = Mat(width=36, height=24).put(*things)
    mat = mat.put(*(moved(mat, each, each.at) for each in mat.figures))
    ids = {each.name: each.id for each in mat.figures}
    models = {ids[name]: Status(**status) for name, status in (statuses or {}).items()}
    rules = TrenchRules(edition=edition, scenario=Scenario(**scenario), models=models)
    return State(mat=mat, rules=rules, playing=True)


class Battle:
    def __init__(self, *things, **settings):
        self.game = Game(state=table(*things, **settings))

    @property
    def state(self):
        return self.game.now

    @property
    def rules(self):
        return self.state.rules

    @property
    def question(self):
        return self.game.question

    @property
    def asking(self):
        return self.question and self.question.key.removeprefix("trench.")

    def __getitem__(self, name):
        return next(each for each in self.state.mat.figures if each.name == name)

    def id(self, name):
        return self[name].id

    def status(self, name):
        return self.rules.status(self.id(name))

    def is_active(self, name):
        return self.rules.acting_of(self.id(name)) is not None

    def give(self, command):
        self.game = self.game.do(command)
        return self

    def do(self, kind, name, *arguments, target=None, **named):
        if target is not None:
            named["target"] = self.id(target)
        return self.give(kind(self.id(name), *arguments, **named))

    def refusal(self, kind, name, *arguments, **named):
        with pytest.raises(Refused) as refused:
            self.do(kind, name, *arguments, **named)
        return refused.value.message.key.removeprefix("trench.")

    def answer(self, option=None, point=None, **values):
        self.game = self.game.answer(Answer(option=option, point=point, values=values))
        return self

    def roll(self, *throws, **values):
        for faces in throws:
            self.game = self.game.answer(Answer(faces=tuple(map(int, faces)), values=values))
        return self

    def throw(self, **values):
        return self.question.throw({**self.question.defaults(), **values})

    def all_show(self, face, **values):
        """Every die of the open roll shows this face."""
        return self.roll(str(face) * self.throw(**values).count, **values)

    @property
    def modifiers(self):
        """Those that the open roll itemises."""
        labels = {field.key: field.label.values for field in self.question.fields}
        return {key: values["amount"] for key, values in labels.items() if "amount" in values}

    def why_not(self, name, kind):
        why = next(o.why_not for o in offers(self.state, self[name]) if o.kind == kind)
        return why and why.key.removeprefix("trench.why.")

    def plan(self, name, to, **named):
        return reach_of(self.state, self[name]).plan(to, **named)

    def said(self, key):
        messages = (entry.message for entry in self.game.entries)
        return [message.values for message in messages if message.key == f"trench.{key}"]
