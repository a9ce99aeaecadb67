"""Writing a scenario's rules briefly, and playing the moments that they answer."""

from msgspec.structs import replace

from engine.mat import Token
from engine.play.sentences.clauses import NamedRule
from engine.trench import EndTurn, Fight, Shoot
from engine.trench.actions.offers import offers
from engine.trench.scoring.patterns import sentence
from tests.engine.trench.battle import Battle, blade, gun, model


def rule(name, when, *clauses):
    return NamedRule(name=name, sentences=(sentence(when, *clauses),))


def rule_of(name, *sentences):
    return NamedRule(name=name, sentences=tuple(sentence(*each) for each in sentences))


def token(label, x, y, **more):
    return Token(label=label, at=(float(x), float(y)), **more)


def soldier(name, x, y, *kit, **profile):
    return model(name, x, y, gun(), blade(), *kit, **profile)


class Scene(Battle):
    """Each side has a spare model in a corner, so that nobody is wiped out. Nobody tests morale."""

    def __init__(self, *things, rules=(), **settings):
        spares = model("Mule", 1, 23), model("Zed", 35, 23)
        settings = {"morale_failure": "nothing", "edition": "final", **settings}
        super().__init__(*things, *spares, rules=tuple(rules), **settings)

    @property
    def score(self):
        return tuple(self.rules.warband(side).points for side in (1, 2))

    @property
    def deeds(self):
        return [(each.rule, each.side, each.name) for each in self.rules.ledger.awards if each.deed]

    @property
    def tokens(self):
        return sorted(each.label for each in self.state.mat.tokens)

    def act(self, kind, name, *arguments, **named):
        """Whoever's go it is, and whatever it has done already."""
        return self.do(kind, name, *arguments, overruled=True, **named)

    def attack(self, name, target, injury=6, kind=Shoot):
        self.act(kind, name, target=target).all_show(4)
        return self.all_show(injury)

    def strike(self, name, target, injury=6):
        return self.attack(name, target, injury, Fight)

    def offered(self, name, label):
        """Those of its offers whose words hold that text."""
        return [each for each in offers(self.state, self[name]) if label in repr(each.label)]

    def take(self, name, label):
        return self.give(replace(self.offered(name, label)[0].command, overruled=True))

    def end_turn(self):
        """On to the next turn's first question that is not about initiative."""
        self.give(EndTurn(overruled=True))
        while self.asking in ("initiative", "roll_off") and self._is_initiative():
            self.roll("61") if self.asking == "roll_off" else self.answer("1")
        return self

    def _is_initiative(self):
        return "initiative" in self.question.key + repr(self.question.title)
