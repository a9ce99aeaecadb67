"""Why a sentence would not do what it seems to say."""

from collections.abc import Iterator

from engine.play import State
from engine.play.sentences.clauses import Otherwise, Sentence, missing_from
from engine.play.sentences.shape import depths, feeds_itself
from myst_desktop.i18n.prose import clause_prose, unfilled
from myst_desktop.i18n.wording import tr


def faults_of(state: State, sentence: Sentence) -> Iterator[str]:
    mat = state.mat
    if missing_from(state, sentence):
        yield tr("It names something that is not on the mat, so it is skipped. Pick another.")
    for clause in sentence.clauses():
        if not (clause.suits(sentence) or isinstance(clause, Otherwise)):
            yield tr(
                "“{clause}” does nothing with “{when}”.",
                clause=clause_prose(mat, clause),
                when=clause_prose(mat, sentence.when),
            )
        elif unfilled(clause):
            yield tr("Fill in the blank: “{clause}”.", clause=clause_prose(mat, clause))
    if None in depths(sentence.effects):
        yield tr("“Otherwise” needs a cost, a roll or a choice above it.")
    if feeds_itself(sentence):
        yield tr("It may set itself off again. Play stops it when it does; a limit avoids that.")
    if not sentence.effects:
        yield tr("It has no effect yet.")
