"""The goal and the triggers, in the Scenario tab."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtGui import QShowEvent

from engine.mat import Figure, Layer, Mat, Template, unused_name
from engine.mat.fog.player_filter import public_layers
from engine.myst import ArmAgain, SetOutcome, SetStory
from engine.myst.state import myst
from engine.myst.triggers.conditions import AreThere
from engine.myst.triggers.effects import MoveLayer, SettleGoal, ShowNote, Stop
from engine.myst.triggers.figures import OneFigure
from engine.myst.triggers.moments import Befalls, DoorMoves, NoneLeft, RoundStarts
from engine.myst.triggers.places import EntersArea, EntersRoom
from engine.myst.triggers.story import MAX_TRIGGERS, Story
from engine.play.commands.mat_edits import MoveToNewLayer
from engine.play.sentences.clauses import Do, NamedRule, Sentence, When
from engine.play.sentences.named_things import unused_id
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import Commit, Editor, one_of
from myst_desktop.panels.forms import Form
from myst_desktop.panels.sentences.rule_list import Draft, rule_list
from myst_desktop.panels.sentences.vocabulary import Vocabulary


class StoryEditor(Form[Story]):
    def __init__(self, session: Session) -> None:
        super().__init__(self._write_story)
        self._session = session
        outcomes = [("open", tr("still open")), ("met", tr("met")), ("lost", tr("lost"))]
        triggers = rule_list(
            tr("Triggers"),
            tr("Add a trigger"),
            lambda: self._vocabulary(tr("Trigger")),
            _triggers(),
            most=MAX_TRIGGERS,
            drafting=self._with_a_wave,
            arm=lambda rule: session.do(ArmAgain(rule.name)),
        )
        self.add_row(self.control("goal", "", self._goal_editor))
        outcome = self.add("outcome", tr("The goal is"), one_of(outcomes))
        self.show_when(outcome, lambda now: now.outcome != "open" or self._is_played(now))
        self.add_row(self.control("triggers", "", triggers))
        session.changed.connect(self._sync)

    def _is_played(self, story: Story) -> bool:
        return story.goal is not None and self._session.state.playing

    def _goal_editor(self, commit: Commit) -> Editor:
        make = rule_list(
            tr("Goal"), tr("Set a goal"), lambda: self._vocabulary(tr("Goal")), _goals(), most=1
        )
        listed = make(lambda goals: commit(goals[0] if goals else None))
        return Editor(listed.widget, lambda goal: listed.show((goal,) if goal else ()))

    def _with_a_wave(self, rule: NamedRule) -> Draft | None:
        """Reinforcements wait on a layer out of play. The selected foes are given one on saving."""
        session, mat = self._session, self._session.mat
        if not any(each.effects == (MoveLayer(),) for each in rule.sentences):
            return Draft(rule, session.state)
        figures = (each for each in session.selected if isinstance(each, Figure))
        foes = [each for each in figures if not mat.side(each.side).players]
        if foes and all(mat.layer(each.layer).in_play for each in foes):
            name = unused_name(tr("Reinforcements"), (each.name for each in mat.layers))
            layer = Layer(id=unused_id(session.state, "layer"), name=name, in_play=False)
            wait = MoveToNewLayer(tuple(each.id for each in foes), layer)
            then = replace(session.state, mat=replace(mat, layers=(*mat.layers, layer)))
            return Draft(_bringing(rule, layer), then, lambda: session.do(wait))
        layers = (*(mat.layer(each.layer) for each in foes), *mat.layers)
        if waiting := next((each for each in layers if not each.in_play), None):
            return Draft(_bringing(rule, waiting), session.state)
        session.notify(tr("Select the figures that come later, and then add this trigger."))
        return None

    def _vocabulary(self, title: str) -> Vocabulary:
        session = self._session
        return Vocabulary("trigger", session.state, {}, frozenset(session.selection), title)

    def _write_story(self, story: Story) -> None:
        session, before = self._session, myst(self._session.state).story
        if story.outcome != before.outcome:
            session.do(SetOutcome(story.outcome))
        else:
            session.do(SetStory(story.triggers, story.goal))
            saved = myst(session.state).story.triggers
            if any(_is_a_trap_in_view(session.mat, r) for r in saved if r not in before.triggers):
                session.notify(
                    tr("The players can see this trap's template. A GM only layer would hide it.")
                )
        self._sync()

    def showEvent(self, event: QShowEvent) -> None:
        self._sync()

    def _sync(self) -> None:
        if self.isVisible():
            self.show_value(myst(self._session.state).story)


def _is_a_trap_in_view(mat: Mat, rule: NamedRule) -> bool:
    areas = (
        mat.find(each.when.area)
        for each in rule.sentences
        if isinstance(each.when, EntersArea) and Stop() in each.effects
    )
    shown = public_layers(mat.layers)
    return any(isinstance(area, Template) and area.layer in shown for area in areas)


def _then(when: When, *effects: Do) -> Sentence:
    return replace(when.begun(), effects=effects)


def _bringing(rule: NamedRule, layer: Layer) -> NamedRule:
    sentences = (replace(each, effects=(MoveLayer(layer.id),)) for each in rule.sentences)
    return replace(rule, sentences=tuple(sentences))


def _triggers() -> list[tuple[str, NamedRule]]:
    starters = {
        tr("A note on entering a room"): (_then(EntersRoom(), ShowNote()),),
        tr("A trap in an area"): (_then(EntersArea(), Stop(), ShowNote()),),
        tr("A note when a door opens"): (_then(DoorMoves(), ShowNote()),),
        tr("Reinforcements in a round"): (_then(RoundStarts(), MoveLayer()),),
        tr("A note when someone falls"): (_then(Befalls(), ShowNote()),),
    }
    return _named(starters)


def _goals() -> list[tuple[str, NamedRule]]:
    met, lost = SettleGoal("met"), SettleGoal("lost")
    beaten, won = _then(NoneLeft("players"), lost), _then(NoneLeft("gm"), met)
    starters = {
        tr("Defeat every foe"): (won, beaten),
        tr("Reach a place"): (replace(_then(EntersArea(), met), conditions=(AreThere(),)), beaten),
        tr("Hold out"): (_then(RoundStarts(6), met), beaten),
        tr("Keep someone alive"): (won, replace(_then(Befalls(), lost), who=OneFigure())),
    }
    return _named(starters)


def _named(starters: Mapping[str, tuple[Sentence, ...]]) -> list[tuple[str, NamedRule]]:
    named = [(text, NamedRule(name=text, sentences=each)) for text, each in starters.items()]
    return [*named, (tr("Something else"), NamedRule(name=""))]
