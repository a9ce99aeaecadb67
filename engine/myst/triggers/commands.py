"""The GM's own changes to the triggers and the goal."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import unused_name
from engine.myst.state import myst, set_rules
from engine.myst.triggers import conditions, effects  # noqa: F401  So that a file can name them.
from engine.myst.triggers.story import MAX_TRIGGERS, Outcome, Story
from engine.play import Command, Refused, State, Table, msg
from engine.play.sentences.clauses import NamedRule
from engine.play.sentences.firing import keys_of


class SetStory(Struct, Command, frozen=True):
    """It is preparation, so the prepared start gets it too. An edited sentence may fire again."""

    triggers: tuple[NamedRule, ...] = ()
    goal: NamedRule | None = None

    def run(self, table: Table) -> None:
        if len(self.triggers) > MAX_TRIGGERS:
            raise Refused("myst.no.too_many_triggers", most=MAX_TRIGGERS)
        # Play knows a rule by its name.
        taken = [self.goal.name] if self.goal else []
        triggers = []
        for rule in self.triggers:
            taken.append(unused_name(rule.name, taken))
            triggers.append(replace(rule, name=taken[-1]))
        story = Story(triggers=tuple(triggers), goal=self.goal)
        start = table.state.start
        table.state = replace(_told(table.state, story), start=start and _told(start, story))


def _told(state: State, story: Story) -> State:
    rules = myst(state)
    before = {key: each for rule in rules.story.rules() for key, each in keys_of(rule).items()}
    after = {key: each for rule in story.rules() for key, each in keys_of(rule).items()}
    used = {k: when for k, when in state.used_rules.items() if before.get(k) == after.get(k)}
    outcome = "open" if rules.story.goal and not story.goal else rules.story.outcome
    rules = replace(rules, story=replace(story, outcome=outcome))
    return replace(state, rules=rules, used_rules=used)


class ArmAgain(Struct, Command, frozen=True):
    """A trigger that has fired may fire once more."""

    name: str

    def run(self, table: Table) -> None:
        rules = (rule for rule in myst(table).story.rules() if rule.name == self.name)
        keys = {key for rule in rules for key in keys_of(rule)}
        used = {key: when for key, when in table.state.used_rules.items() if key not in keys}
        table.state = replace(table.state, used_rules=used)


class SetOutcome(Struct, Command, frozen=True):
    """By the GM's word the goal is met, lost, or open again."""

    outcome: Outcome

    def run(self, table: Table) -> None:
        story = myst(table).story
        if self.outcome == story.outcome:
            return
        set_rules(table, story=replace(story, outcome=self.outcome))
        if story.goal and self.outcome == "open":
            ArmAgain(story.goal.name).run(table)
        ruled = story.goal is not None and bool(story.goal.sentences)
        table.log(msg(f"myst.goal.{self.outcome}"), "overruled" if ruled else "plain")


def goal_outcome(state: State) -> Outcome:
    """Whether the party has won, has lost, or is still at it."""
    return myst(state).story.outcome
