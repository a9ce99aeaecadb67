"""Rounds played from plans, and walks, on random mats with a wall and a door."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from engine.mat import make_piece
from engine.mat.geometry.sites import site_level
from engine.myst import (
    BeginOrder,
    EndRound,
    FollowOrders,
    GiveOrder,
    GoAndEngage,
    Move,
    MystAnalyst,
    Outlook,
    PlayOn,
    SetExploring,
    Shoot,
    Walk,
    adjacent,
)
from engine.myst.order.commands import worth_running
from engine.myst.order.round_flow import is_declaring, unfought
from engine.play import Refused
from tests.engine.mat.storeyed import on
from tests.engine.myst.inn import CELLAR, UPSTAIRS, inn, stand_on_something, where
from tests.engine.myst.referee import BOW, SWORD, TABLE, Referee

WALL = [
    make_piece("wall", [(6, 0), (6, 3)]),
    make_piece("door", [(6, 3), (6, 5)]),
    make_piece("wall", [(6, 5), (6, 9)]),
]


def random_game(dice):
    cells = dice.sample([f"{x}{y}" for x in "BCDEHIJK" for y in range(2, 9)], 6)
    cast = [(f"F{n}", cell, 1 + n % 2, SWORD, BOW) for n, cell in enumerate(cells)]
    grid = dice.choice(["square", "square", "hex_pointy"])
    return Referee(*cast, pieces=WALL if grid == "square" else (), grid=grid, factors=TABLE)


def random_inn(dice):
    places = [(f"{x}{y}", z) for x in "DEGH" for y in (5, 6) for z in (CELLAR, 0.0, UPSTAIRS)]
    cast = [(f"F{n}", *at, 1 + n % 2, SWORD, BOW) for n, at in enumerate(dice.sample(places, 6))]
    grid = dice.choice(["square", "hex_pointy", "hex_flat"])
    door = on(UPSTAIRS, "door", [(6, 2), (6, 8)])
    return inn(*cast, pieces=[door] if grid == "square" else (), grid=grid, factors=TABLE)


def settle(game, dice):
    """Through the file, so that every new item and command can be saved."""
    for _ in range(200):
        if not (question := game.game.question):
            game.reopen()
            return
        if dice.random() < 0.2:
            game.reopen()
        if question.throw:
            throw = question.throw(question.defaults())
            game.answer(faces=tuple(dice.randint(1, throw.sides) for _ in range(throw.count)))
        elif game.asks == "door":
            game.answer(values={"pm": dice.randint(0, 3)})
        elif game.asks == "changed":
            game.choose("drop")
        elif game.asks == "no_plan" and "all" in game.options:
            game.choose("all")
        else:
            game.answer()
    raise AssertionError(game.log[-9:])


def cells_taken(game):
    return {where(game, figure.name) for figure in game.mat.figures}


@pytest.mark.parametrize("seed", range(14))
def test_planned_rounds_end_with_nobody_overspent_or_sharing_a_cell(seed):
    dice = random.Random(seed)
    game = random_game(dice) if seed < 8 else random_inn(dice)
    game.do(BeginOrder())
    for _ in range(2):
        for key in game.rules.ordering.declarations:
            foe = dice.choice(game.mat.enemies_of(game.mat.figure(key))).id
            move = Move(key, (dice.randrange(1, 11), dice.randrange(1, 9)), opens_doors=True)
            if game.mat.storeys[1:]:
                site = dice.choice(sorted(Outlook(game.game.state, game.mat.figure(key)).ends()))
                move = Move(key, site[:2], level=site_level(site))
            engage, shoot = GoAndEngage(key, foe), Shoot(key, foe, asks_pace=False)
            with suppress(Refused):
                game.do(dice.choice([engage, engage, shoot, move]))
                settle(game, dice)
        for _ in range(20):
            game.do(PlayOn())
            settle(game, dice)
        state = game.game.state
        assert not (is_declaring(state) or worth_running(state) or unfought(state))
        assert all(each.spent <= each.pm for each in game.rules.statuses.values())
        assert len(cells_taken(game)) == 6
        assert stand_on_something(game.mat)
        assert not any(MystAnalyst().misplaced(state, each) for each in game.mat.figures)
        for melee in game.rules.melees:
            assert adjacent(game.mat, *map(game.mat.figure, melee.pair))
        game.do(EndRound(afresh=True))
        assert game.asks is None


@pytest.mark.parametrize("seed", range(8))
def test_a_walking_group_never_shares_a_cell_or_passes_a_shut_door(seed):
    dice = random.Random(seed)
    game = random_game(dice)
    game.game = replace(game.game, state=replace(game.game.state, mat=replace(game.mat, height=9)))
    game.do(SetExploring(True))
    party = [figure.id for figure in game.mat.figures if figure.side == 1]
    sides = [figure.at[0] < 6 for figure in game.mat.figures]
    for _ in range(10):
        dice.shuffle(party)
        with suppress(Refused):
            game.do(
                Walk(party[0], (dice.randrange(12), dice.randrange(9)), followers=(*party[1:],))
            )
        assert len(cells_taken(game)) == 6
        if game.mat.terrain:
            assert [figure.at[0] < 6 for figure in game.mat.figures] == sides
    assert any("walks" in line for line in game.log)


@pytest.mark.parametrize("seed", range(4))
def test_a_group_that_walks_about_an_inn_stays_on_its_floors(seed):
    dice = random.Random(seed)
    game = random_inn(dice)
    game.do(SetExploring(True))
    party = [figure.id for figure in game.mat.figures if figure.side == 1]
    for _ in range(10):
        dice.shuffle(party)
        to, level = (dice.randrange(2, 8), dice.randrange(2, 8)), dice.choice([-3.0, 0.0, 3.0])
        with suppress(Refused):
            game.do(Walk(party[0], to, followers=(*party[1:],), level=level))
        assert stand_on_something(game.mat)
        assert not any(MystAnalyst().misplaced(game.game.state, each) for each in game.mat.figures)
    assert any("walks" in line for line in game.log)


@pytest.mark.parametrize("seed", range(4))
def test_standing_orders_keep_everyone_on_a_floor_and_in_a_cell_of_its_own(seed):
    dice = random.Random(seed)
    game = random_inn(dice)
    before = [(each.at, each.z) for each in game.mat.figures]
    foes = [each.id for each in game.mat.figures if each.side == 2]
    for key, kind in zip(foes, ("attack", "shoot", "flee"), strict=True):
        game.do(GiveOrder((key,), kind))
    for _ in range(2):
        with suppress(Refused):
            game.do(FollowOrders())
        settle(game, dice)
        assert stand_on_something(game.mat)
        assert not any(MystAnalyst().misplaced(game.game.state, each) for each in game.mat.figures)
        game.do(EndRound())
        settle(game, dice)
    assert before != [(each.at, each.z) for each in game.mat.figures]
