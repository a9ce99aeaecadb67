"""A game of Myst played through commands and answers, with figures and cells named as people do."""

from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.mat import Figure, Mat, make_piece
from engine.myst import Character, MystRules, Settings, Weapon
from engine.myst.moving import Move
from engine.myst.order.declarations import BeginOrder, Declare, RollOrder
from engine.myst.order.order_roll import SetOrder
from engine.myst.order.ordering import Declaration
from engine.play import Answer, Game, State
from myst_desktop.i18n.wording import word

NORTH, EAST, SOUTH, WEST = 270.0, 0.0, 90.0, 180.0
SWORD, MACE = Weapon(name="sword", reach=5), Weapon(name="mace", reach=4)
BOW = Weapon(name="bow", ranged=True, range=30.0)
TABLE = {"base": 50, "cover": 10, "screen": 4, "people": 3, "moving": 5, "running": 15}


def sheet(*weapons):
    """Running adds 30 to the dice; attack, defence and shots add 40."""
    secondaries = {"athletics": 20, "melee": 30, "ranged": 30, "defence": 30}
    return Character(primaries={"agility": 10}, secondaries=secondaries, weapons=weapons)


def state_with(figures, ground=(), pieces=(), grid="square", **settings):
    """Figures are (name, cell, side) and then any weapons. Ground is (preset, cell)."""
    mat = Mat(width=20, height=14, grid_kind=grid)
    cells = mat.grid
    mat = mat.put(
        *(
            Figure(
                name=name,
                at=cells.centre(cells.named(cell)),
                side=side,
                facing=cells.facing_angle(cells.side_facing(EAST if side == 1 else WEST)),
                sheet=sheet(*weapons),
            )
            for name, cell, side, *weapons in figures
        ),
        *(make_piece(preset, cells.corners(cells.named(cell))) for preset, cell in ground),
        *pieces,
    )
    return State(mat=mat, rules=MystRules(settings=Settings(**settings)), playing=True)


class Referee:
    def __init__(self, *figures, **scene):
        self.game = Game(state=state_with(figures, **scene))

    @property
    def mat(self):
        return self.game.now.mat

    @property
    def rules(self):
        return self.game.now.rules

    @property
    def asks(self):
        return self.game.question and self.game.question.key.removeprefix("myst.")

    @property
    def notes(self):
        return " ".join(map(word, self.game.question.notes))

    @property
    def options(self):
        return [option.key for option in self.game.question.options]

    @property
    def log(self):
        return [word(entry.message) for entry in self.game.entries]

    def odds(self, **values):
        question = self.game.question
        throw = question.throw(question.defaults() | values)
        return {word(chance.label): chance.probability for chance in throw.odds}

    def figure(self, name):
        return next(figure for figure in self.mat.figures if figure.name == name)

    def id(self, name):
        return self.figure(name).id

    def cell(self, name):
        return self.mat.grid.name(self.figure(name).anchor(self.mat.grid))

    def pm(self, name):
        return self.rules.pm_left(self.figure(name))

    def point(self, cell):
        return self.mat.grid.centre(self.mat.grid.named(cell))

    def change(self, name, **changes):
        mat = self.mat.put(replace(self.figure(name), **changes))
        self.game = replace(self.game, state=replace(self.game.state, mat=mat))

    def do(self, command):
        self.game = self.game.do(command)

    def answer(self, **answer):
        self.game = self.game.answer(Answer(**answer))

    def total(self, total, **values):
        self.answer(total=total, values=values)

    def choose(self, option):
        self.answer(option=option)

    def tactics(self, **tactics):
        self.answer(values={f"tactic.{self.id(name)}": each for name, each in tactics.items()})

    def move(self, name, cell, *waypoints, **how):
        named = self.mat.grid.named
        self.do(Move(self.id(name), named(cell), tuple(map(named, waypoints)), **how))

    def order(self, *names, gap=1, **declared):
        """An ordered round, in this order. Everyone moves unless declared otherwise."""
        self.do(BeginOrder())
        for name, declaration in declared.items():
            full = Declaration(intent=declaration) if isinstance(declaration, str) else declaration
            self.do(Declare(self.id(name), full))
        totals = {self.id(name): Answer(total=90 - gap * n) for n, name in enumerate(names)}
        self.do(RollOrder(totals))
        self.do(SetOrder())
        if self.asks:
            self.answer()

    def reopen(self):
        self.game = decode_scenario(encode_scenario(Scenario(self.game, {}))).game
