"""The English for Trench Crusade's messages. See `myst_desktop.i18n.wording` for the templates."""

from myst_desktop.games.trench.words import (
    analysis,
    battle,
    combat,
    computer,
    conditions,
    effects,
    modifiers,
    movement,
    patterns,
    scenario_clauses,
    scoring,
    topics,
)

WORDS = (
    analysis.WORDS
    | movement.WORDS
    | combat.WORDS
    | battle.WORDS
    | computer.WORDS
    | conditions.WORDS
    | effects.WORDS
    | modifiers.WORDS
    | topics.WORDS
    | scoring.WORDS
    | scenario_clauses.WORDS
    | patterns.WORDS
)
