"""The options of the `simulate` command. Every start of the app loads this, so it is light."""

from argparse import ArgumentParser, ArgumentTypeError
from functools import partial

from myst_desktop.i18n.wording import tr

MOST_GAMES = 1_000_000
_MOST_JOBS = 60
"""Windows can wait on only a few more pipes than this."""


def add_simulate_options(parser: ArgumentParser) -> None:
    games, jobs = (partial(_count, most=most) for most in (MOST_GAMES, _MOST_JOBS))
    add = parser.add_argument
    add("--games", metavar="N", type=games, default=200, help=tr("how many to play (200)"))
    add("--seed", metavar="S", type=_integer, default=1, help=tr("one seed gives one result (1)"))
    add("--jobs", metavar="J", type=jobs, help=tr("processes to play in (one a core, up to 8)"))
    add(
        "--players",
        metavar="best,best",
        type=lambda text: [name.strip().lower() for name in text.split(",")],
        default=["best"],
        help=tr("best, plain or random, in the order of the sides"),
    )


def _integer(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(tr('"{text}" is not a whole number', text=text)) from None


def _count(text: str, most: int) -> int:
    if not 1 <= (number := _integer(text)) <= most:
        raise ArgumentTypeError(tr("{text} is not from 1 to {most}", text=text, most=most))
    return number
