"""What the editor may offer in one place: the clauses of a use, and the things of a mat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from engine.mat import Mat
from engine.play import State
from engine.play.sentences.blanks import Choice, Reference, blanks_of, kinds_of, tag_of
from engine.play.sentences.clauses import Clause, NamedRule, Sentence, Use, When, Who
from engine.play.sentences.named_things import nameable
from myst_desktop.i18n.prose import clause_prose, runs_of, words_of
from myst_desktop.i18n.wording import tr, words_for


@dataclass(frozen=True)
class Offer:
    topic: str
    text: str
    clause: Any
    listed: bool = True
    """Otherwise it is a variation, which only a search brings up."""
    also: str = ""
    """Other words that find it."""


@dataclass(frozen=True)
class Vocabulary:
    use: Use
    state: State
    suggestions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What to propose as the GM types in a blank, by the name of its field."""
    selected: frozenset[int] = frozenset()
    """A new clause names one of these things, if it can."""
    title: str = ""
    """What such a rule is called, if not by its use."""

    @property
    def mat(self) -> Mat:
        return self.state.mat

    def offers(self, base: type[Clause], sentence: Sentence | None = None) -> list[Offer]:
        """The clauses of that kind which suit the sentence, topic by topic."""
        usual = sorted((self._filled(kind()) for kind in kinds_of(base, self.use)), key=_rank)
        usual = [each.proposed_for(sentence) for each in usual] if sentence else usual
        found = [offer for clause in usual for offer in self._variations(clause, sentence)]
        topics = list(dict.fromkeys(offer.topic for offer in found))
        return sorted(found, key=lambda offer: topics.index(offer.topic))

    def started(self, rule: NamedRule) -> NamedRule:
        """A ready-made rule, naming what is selected."""
        sentences = (
            replace(
                each,
                when=self._filled(each.when),
                who=each.who and self._filled(each.who),
                conditions=tuple(map(self._filled, each.conditions)),
            )
            for each in rule.sentences
        )
        return replace(rule, sentences=tuple(sentences))

    def _filled(self, clause: Any) -> Any:
        for name, blank in blanks_of(clause).items():
            if isinstance(blank, Reference) and self.selected and not getattr(clause, name):
                chosen = self.selected.intersection(nameable(self.mat, blank.names))
                if chosen and blank.names.are_things:
                    return replace(clause, **{name: min(chosen)})
        return clause

    def _variations(self, usual: Any, sentence: Sentence | None) -> Iterator[Offer]:
        topic, head = tr(words_of(usual, "topic") or "") or tr("More"), head_of(usual)
        varied = [] if head else [usual]
        for blank in blanks_of(usual).values():
            if isinstance(blank, Choice) and head in (None, blank.field):
                varied += [replace(usual, **{blank.field: value}) for value in blank.values]
        suited = [each for each in dict.fromkeys(varied) if not sentence or each.suits(sentence)]
        for number, clause in enumerate(suited):
            text, also = clause_prose(self.mat, clause), tr(words_of(usual, "also") or "")
            yield Offer(topic, text, clause, bool(head) or not number, also)


def head_of(clause: Clause) -> str | None:
    """The first choice of a When or a Who says the most, so it is picked with the clause."""
    first = runs_of(clause)[0][1]
    is_choice = first and isinstance(blanks_of(clause)[first], Choice)
    return first if isinstance(clause, When | Who) and is_choice else None


def _rank(clause: Clause) -> tuple[bool, bool, int]:
    """The order of the game's topics. Shared clauses follow, and then those with no topic."""
    key = f"{tag_of(type(clause))}.topic"
    family = key.partition(".")[0]
    keys = list(words_for(family))
    return key not in keys, family == "rule", keys.index(key) if key in keys else 0
