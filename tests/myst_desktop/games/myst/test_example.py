"""Three rounds of the example, four characters against six, through the window."""

import random

import resources
from engine.files import encode_scenario, open_scenario
from engine.myst import metres_between
from engine.myst.state import myst
from tests.gm import NO_KEYS, SHIFT

EXAMPLE = resources.FOLDER / "examples" / "toll-at-wren-ford.mystmat"
ARCHERS = ("Cora", "Lookout", "Poacher")


class Evening:
    """The archers shoot, and everyone else makes for the nearest enemy and engages."""

    def __init__(self, gm, save_to=None):
        self.gm, self.save_to, self.dice, self.asked = gm, save_to, random.Random(7), []

    def reopen(self, *, new_desk):
        """Every prompt goes through the file. Building the window anew is slow: once a kind."""
        session = self.gm.session
        if new_desk:
            self.gm.reopen(self.save_to)
        else:
            self.save_to.write_bytes(encode_scenario(session.scenario()))
            session.history.game = open_scenario(self.save_to).game

    def answer_prompts(self):
        gm = self.gm
        while question := gm.session.question:
            if self.save_to:
                self.reopen(new_desk=question.key not in self.asked)
            self.asked.append(question.key)
            assert len(self.asked) < 250, self.asked[-9:]
            if question.throw:
                throw = question.throw(question.defaults())
                dice = (*[throw.sides] * throw.count, *throw.also)
                gm.type(" ".join(str(self.dice.randint(1, sides)) for sides in dice))
            if question.key == "myst.no_plan" and question.options[0].key == "stop":
                gm.key("4")
            else:
                gm.key("Enter")

    def play_round(self):
        gm = self.gm
        involved = [gm.mat.figure(key) for key in myst(gm.session.state).ordering.declarations]
        for figure in involved:
            mat = gm.mat
            foe = min(mat.enemies_of(figure), key=lambda each: metres_between(mat, figure, each))
            gm.drag(figure.at, foe.at, keys=SHIFT if figure.name in ARCHERS else NO_KEYS)
            self.answer_prompts()
            if gm.session.state.round > 1:
                gm.fill(f"{figure.name}'s dice", f"={figure.id * 7 % 50}")
        gm.view.setFocus()
        this_round = gm.session.state.round
        while gm.session.state.round == this_round:
            before = gm.session.game
            gm.key("N")
            assert gm.session.game != before, gm.notice()
            self.answer_prompts()

    def play(self):
        self.gm.key("F6")
        for _ in range(3):
            self.play_round()
        return self.gm.session.game


def test_saving_and_reopening_at_every_prompt_changes_nothing(open_app, every_prompt, tmp_path):
    plain = Evening(open_app(open_scenario(EXAMPLE)))
    ending = plain.play()
    plain.gm.window.hide()
    assert Evening(open_app(open_scenario(EXAMPLE)), tmp_path / "evening.mystmat").play() == ending
    kinds = {"order", "places", "shot", "tactics", "attack", "defence", "hit"}
    assert {f"myst.{kind}" for kind in kinds} <= set(plain.asked)
    assert ending.state.round == 4
