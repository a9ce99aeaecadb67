"""Whole battles between models whose abilities are any sentences that the editor would offer.

python -m tests.engine.trench.abilities.random_abilities GAMES
"""

import random
import sys
import traceback

from msgspec.structs import replace

from engine.play import Answer, Game, Refused
from engine.play.sentences.blanks import Amount, Choice, Words, blanks_of, kinds_of
from engine.play.sentences.clauses import Do, If, NamedRule, Sentence, When, Who
from engine.trench import BeginSetUp, profile_of
from myst_desktop.i18n.wording import word
from tests.engine.trench.random_player import KEYWORDS, RandomPlayer, random_table

WORDS = ("", "", "FIRE", "BLAST 2", "AUTOMATIC 2", "HEAVY", "Pistol", "<b>", *KEYWORDS)


def any_clause(dice, base, sentence=None):
    while True:
        clause = dice.choice(kinds_of(base, "ability"))()
        for field, blank in blanks_of(clause).items():
            if isinstance(blank, Choice) and dice.random() < 0.7:
                clause = replace(clause, **{field: dice.choice(blank.values)})
            elif isinstance(blank, Amount) and dice.random() < 0.5:
                amount = dice.randint(int(max(blank.low, -9)), int(min(blank.high, 12)))
                clause = replace(clause, **{field: amount if blank.whole else float(amount)})
            elif isinstance(blank, Words):
                clause = replace(clause, **{field: dice.choice(WORDS)})
        if sentence is None or clause.suits(sentence):
            return clause


def any_sentence(dice):
    made = Sentence(
        when=any_clause(dice, When),
        once_each=dice.choice(("always", "always", "activation", "turn", "game")),
        optional=dice.random() < 0.2,
    )
    for _ in range(dice.randint(1, 3)):
        made = replace(made, effects=(*made.effects, any_clause(dice, Do, made)))
    conditions = (any_clause(dice, If, made),) * (dice.random() < 0.3)
    return replace(
        made, conditions=conditions, who=any_clause(dice, Who) if dice.random() < 0.3 else None
    )


class GiftedPlayer(RandomPlayer):
    def __init__(self, seed):
        super().__init__(seed, edition := ("playtest", "final")[seed % 2])
        dice = random.Random(seed)
        state = random_table(dice, edition, floors=seed % 8 == 7)
        mat = state.mat
        for model in mat.figures:
            rules = (NamedRule(name=f"Gift {n}", sentences=(any_sentence(dice),)) for n in range(5))
            mat = mat.put(replace(model, sheet=replace(profile_of(model), abilities=tuple(rules))))
        self.game = Game(state=replace(state, mat=mat)).do(BeginSetUp())

    def _step(self):
        """Abilities may repeat an action, or leave a model nowhere to go."""
        before = self.game
        for _, command in self._choices(before.state):
            try:
                self.game = before.do(command)
                while (question := self.game.question) is not None:
                    for said in (
                        question.title,
                        *question.notes,
                        *(f.label for f in question.fields),
                    ):
                        assert "trench." not in word(said)
                    self._answer_somehow(question)
            except Refused:
                self.game = before
                continue
            return
        raise AssertionError("nothing can be done")

    def _answer_somehow(self, question):
        """Whatever the abilities, a prompt always has a way on."""
        for _ in range(5):
            try:
                return self.answer(question)
            except Refused:
                continue
        if question.throw:
            count = question.throw(question.defaults()).count
            self.game = self.game.answer(Answer(faces=(3,) * count))
        else:
            self.game = self.game.answer(Answer(option=question.options[0].key))
        return None

    def _check_the_log(self):
        for entry in self.game.journal[-20:]:
            assert "trench." not in word(entry.message)


def main(games):
    failures = 0
    for seed in range(games):
        try:
            GiftedPlayer(seed).play()
        except Exception:
            failures += 1
            print(f"seed {seed}:", *traceback.format_exc().splitlines()[-7:], sep="\n", flush=True)
    print(f"{games} games, {failures} failed")
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]))))
