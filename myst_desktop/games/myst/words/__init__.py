"""The English for Myst's messages. See `myst_desktop.wording` for the templates."""

from myst_desktop.games.myst.words import combat, movement, order, rolls

WORDS = movement.WORDS | order.WORDS | rolls.WORDS | combat.WORDS
