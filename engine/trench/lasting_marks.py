"""A mark runs its time, even if the model that made it has left the table."""

from msgspec.structs import replace

from engine.mat import Figure, Mat
from engine.mat.derived import derived
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench.clauses.conditions import IsMarked
from engine.trench.clauses.models import Anywhere, MarkedModels
from engine.trench.profiles import profile_of


@derived
def left_behind(mat: Mat, marks: set[tuple[int, str]]) -> list[tuple[Figure, NamedRule]]:
    """What still counts of absent models' abilities. Each mark is its maker's id and its rule."""
    return [
        (model, replace(rule, sentences=tuple(map(_without_its_owner, rule.sentences))))
        for model in mat.figures
        if not model.on_mat
        for rule in profile_of(model).abilities
        if (model.id, rule.name) in marks
    ]


def _without_its_owner(sentence: Sentence) -> Sentence:
    """Any other is emptied and not dropped, since play knows a sentence by its number."""
    asks = any(isinstance(each, IsMarked) and each.so for each in sentence.conditions)
    if isinstance(sentence.who, MarkedModels) or (asks and isinstance(sentence.who, Anywhere)):
        return sentence
    return Sentence(when=sentence.when)
