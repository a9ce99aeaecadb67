"""The English for Myst's messages. See `myst_desktop.i18n.wording` for the templates."""

from myst_desktop.games.myst.words import (
    analysis,
    combat,
    computer,
    movement,
    order,
    rolls,
    standing_orders,
    triggers,
)

WORDS = analysis.WORDS | movement.WORDS | order.WORDS | rolls.WORDS | combat.WORDS
WORDS |= standing_orders.WORDS | triggers.WORDS | computer.WORDS
