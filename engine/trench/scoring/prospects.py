"""What the sides would score if a count were made now, for a player that weighs its moves."""

from itertools import takewhile

from engine.play import State
from engine.play.sentences.clauses import Gate
from engine.play.sentences.firing import occasions
from engine.trench.scoring.clauses.points import Scores
from engine.trench.scoring.counting import Moment, counted_at, objective_awards
from engine.trench.scoring.ledger import Award


def prospects(state: State, moment: Moment = "turn_end") -> list[Award]:
    """From objectives and from rules. Each is weighed by itself, so a cap sees only what has been
    scored already, and whatever waits on a roll, a choice or an Nth time is left out."""
    found = list(objective_awards(state, moment, proposed=True))
    for event in (each for when in counted_at(state, moment) for each in when.events(state)):
        for occasion in occasions(state, event):
            sure = takewhile(lambda each: not isinstance(each, Gate), occasion.sentence.effects)
            found += [a for each in sure if isinstance(each, Scores) for a in each.awards(occasion)]
    return found
