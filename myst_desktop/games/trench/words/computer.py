"""The English for the computer player's reasons."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "trench.computer.over": noop("This battle is over, so there is nothing left to play."),
    "trench.computer.one_side": noop("A battle needs models on at least two sides."),
    "trench.computer.too_many": noop(
        "The computer plays battles of up to {most} models, and this one has {count}."
    ),
}
