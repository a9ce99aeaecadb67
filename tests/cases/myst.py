"""Cases about Myst."""

from engine.mat import Figure, Mat, make_piece
from engine.myst import MystRules, Outlook, Settings, metres_between
from engine.myst.declaring import BeginOrder, RollOrder
from engine.myst.items import Pause
from engine.myst.order import SetOrder
from engine.myst.rules import Declaration, Ordering, Status
from engine.myst.sprint import sprint_result
from engine.myst.steps import turning_pm
from engine.myst.ticks import timeline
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


def turn(given):
    return turning_pm(Board(given).mat.grid, given["sides"])


def range_(given):
    board = Board(given)
    return metres_between(board.mat, board.figure(given["start"]), board.figure(given["end"]))


def sprint(given):
    ground = given.get("ground", "normal")
    pm, fall = sprint_result(given["total"], "open" if ground == "normal" else ground)
    return {"pm": pm, "fall": fall}


def cast(names):
    """A mat with these figures in a row, and their ids by name."""
    mat = Mat(width=300).put(*(Figure(name=n, at=(x + 0.5, 0.5)) for x, n in enumerate(names)))
    return mat, {figure.name: figure.id for figure in mat.figures}


def order(given):
    mat, ids = cast(given["totals"])
    rules = MystRules(settings=Settings(lead_rule=given.get("lead_rule", False)))
    game = Game(state=State(mat=mat, rules=rules, playing=True)).do(BeginOrder())
    rolls = {ids[name]: Answer(total=total) for name, total in given["totals"].items()}
    game = game.do(RollOrder(rolls)).do(SetOrder())
    if game.question:
        prefers = {
            f"place.{ids[name]}": choice for name, choice in given.get("prefers", {}).items()
        }
        game = game.answer(Answer(values=prefers))
    rules = game.state.rules
    places = rules.ordering.places
    return {"order": [mat.figure(key).name for key in places], "lead": rules.status(places[0]).lead}


def ticks(given):
    mat, ids = cast(given["order"])
    plans = {ids[name]: tuple(map(Pause, given["plans"].get(name, []))) for name in ids}
    leads = {ids[name]: given.get("lead", 0) for name in given["order"][:1]}
    rules = MystRules(
        statuses={key: Status(plan=plan, lead=leads.get(key, 0)) for key, plan in plans.items()},
        ordering=Ordering(declarations=dict.fromkeys(plans, Declaration()), places=tuple(plans)),
    )
    landed = [beat for beat in timeline(State(mat=mat, rules=rules, playing=True)) if beat.lands]
    return [
        [mat.figure(beat.figure).name, sum(each.figure == beat.figure for each in landed[:number])]
        for number, beat in enumerate(landed)
    ]


ASKS = {
    "myst.reach": reach,
    "myst.turn": turn,
    "myst.range": range_,
    "myst.sprint": sprint,
    "myst.order": order,
    "myst.ticks": ticks,
}
