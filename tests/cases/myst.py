"""Cases about Myst."""

from engine.mat import Figure, Mat, make_piece
from engine.myst import MystRules, Outlook, Settings
from engine.myst.deeds import Act
from engine.myst.items import MAX_PM, Deed
from engine.myst.moving import Face, Sprint
from engine.myst.order.commands import Run, worth_running
from engine.myst.order.declarations import BeginOrder, RollOrder
from engine.myst.order.order_roll import SetOrder
from engine.myst.shooting import Shoot
from engine.myst.status import Status
from engine.play import Answer, Game, State

GROUNDS = {"demanding": "mud", "critical": "swamp", "impassable": "rock"}


class Board:
    """A case's cells on a real mat. With no size given they lie in the middle of a large one."""

    def __init__(self, given):
        square = given.get("grid", "square") == "square"
        sized = square and given.get("size")
        width, height = sized or (300, 300)
        self.mat = Mat(width=width, height=height, grid_kind="square" if square else "hex_pointy")
        self.shift = (0, 0) if sized else self.mat.grid.cell_at((150, 150))

    def cell(self, given):
        return (given[0] + self.shift[0], given[1] + self.shift[1])

    def figure(self, given, facing=0):
        grid = self.mat.grid
        return Figure(name="", at=grid.centre(self.cell(given)), facing=grid.facing_angle(facing))

    def ground(self, preset, given):
        return make_piece(preset, self.mat.grid.corners(self.cell(given)))

    def wall(self, given):
        return make_piece("wall", [self.cell(given[:2]), self.cell(given[2:])])


def hex_edges(given):
    """A size on hexes bounds the axial coordinates, so the cells round it are closed."""
    if given.get("grid", "square") == "square" or not given.get("size"):
        return []
    columns, rows = given["size"]
    ring = ((q, r) for q in range(-1, columns + 1) for r in range(-1, rows + 1))
    return [(q, r) for q, r in ring if q in (-1, columns) or r in (-1, rows)]


def reach(given):
    board = Board(given)
    mat = board.mat.put(
        board.figure(given["start"], given.get("facing", 0)),
        *map(board.figure, given.get("occupied", [])),
        *(board.ground(GROUNDS[kind], cell) for kind in GROUNDS for cell in given.get(kind, [])),
        *(board.ground("rock", cell) for cell in hex_edges(given)),
        *map(board.wall, given.get("walls", [])),
    )
    mover = mat.figures[0]
    rules = MystRules(
        settings=Settings(diagonal_rule=given.get("diagonal_rule", "multiply")),
        statuses={mover.id: Status(pm=given["pm"], diagonals=given.get("diagonals_taken", 0))},
    )
    outlook = Outlook(State(mat=mat, rules=rules, playing=True), mover)
    walked = ((cell, pm) for cell, pm in outlook.ends().items() if pm <= outlook.pm)
    return sorted([x - board.shift[0], y - board.shift[1], pm] for (x, y), pm in walked)


def playing(mat, **rules):
    return Game(state=State(mat=mat, rules=MystRules(**rules), playing=True))


def alone(given, **status):
    """A game with one figure, whose id is 1."""
    board = Board(given)
    return playing(board.mat.put(board.figure((0, 0))), statuses={1: Status(**status)})


def turn(given):
    game = alone(given, pm=MAX_PM)
    for _ in range(given["sides"]):
        game = game.do(Face(1, 1))
    return game.state.rules.status(1).spent


def range_(given):
    board = Board(given)
    game = playing(board.mat.put(board.figure(given["start"]), board.figure(given["end"])))
    game = game.do(Shoot(1, 2))
    while game.question.key != "myst.shot":
        game = game.answer(Answer(option=next((o.key for o in game.question.options), None)))
    return next(f.label.values["metres"] for f in game.question.fields if f.key == "range")


def sprint(given):
    ground = given.get("ground", "normal")
    values = {"ground": "open" if ground == "normal" else ground}
    game = alone({}).do(Sprint(1)).answer(Answer())
    status = game.answer(Answer(total=given["total"], values=values)).state.rules.status(1)
    return {"pm": status.pm, "fall": status.fall}


def cast(names):
    """A mat with these figures in a row, and their ids by name."""
    mat = Mat(width=300).put(*(Figure(name=n, at=(x + 0.5, 0.5)) for x, n in enumerate(names)))
    return mat, {figure.name: figure.id for figure in mat.figures}


def ordered(totals, lead_rule, prefers):
    mat, ids = cast(totals)
    game = playing(mat, settings=Settings(lead_rule=lead_rule)).do(BeginOrder())
    rolls = {ids[name]: Answer(total=total) for name, total in totals.items()}
    game = game.do(RollOrder(rolls)).do(SetOrder())
    choices = {f"place.{ids[name]}": choice for name, choice in prefers.items()}
    return game.answer(Answer(values=choices)) if game.question else game, ids


def order(given):
    game, _ = ordered(given["totals"], given.get("lead_rule", False), given.get("prefers", {}))
    mat, rules = game.state.mat, game.state.rules
    places = rules.ordering.places
    return {"order": [mat.figure(key).name for key in places], "lead": rules.status(places[0]).lead}


def ticks(given):
    """Each item is an action of its cost, given once the one before it has happened."""
    names = [*given["order"], "a bystander, so that even one figure can lead"]
    totals = {name: len(names) - place for place, name in enumerate(names)}
    totals[names[0]] += 10 * given.get("lead", 0)
    game, ids = ordered(totals, True, {})
    items = {name: enumerate(given["plans"].get(name, [])) for name in names}

    def give_next(game, name):
        for number, pm in items[name]:
            game = game.do(Act(ids[name], Deed(name=str(number), pm=pm, test="none")))
            if game.question and any(
                why.key == "myst.no.short_of_pm" for why in game.question.notes
            ):
                return game.cancel()
            # A round has room for one declared action, so the GM allows the others.
            game = game.answer(Answer(option="overrule")) if game.question else game
            if pm:
                break
        return game

    def done(game):
        said = (each.message for each in game.journal if each.message.key == "myst.deed.done")
        deeds = (each.values["what"].values for each in said)
        return [[each["name"].values["text"], int(each["deed"].values["text"])] for each in deeds]

    for name in names:
        game = give_next(game, name)
    while worth_running(game.state):
        before, game = len(done(game)), game.do(Run())
        while game.question:
            game = game.answer(Answer(option="all"))
        for name, _ in done(game)[before:]:
            game = give_next(game, name)
    return done(game)


ASKS = {
    "myst.reach": reach,
    "myst.turn": turn,
    "myst.range": range_,
    "myst.sprint": sprint,
    "myst.order": order,
    "myst.ticks": ticks,
}
