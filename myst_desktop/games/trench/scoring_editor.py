"""Editing a scenario's scoring: a pattern to start from, and its rules as sentences."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from engine.play import msg
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench import Configure, Scenario, holdings, profile_of
from engine.trench.clauses.effects import Injure
from engine.trench.clauses.gates import RollsFor
from engine.trench.clauses.moments import Happens, InBattle
from engine.trench.scoring.clauses import arrivals, at_markers, choices, moments, places, points
from engine.trench.scoring.patterns import ENEMY, KILLS, StartFrom, patterns, sentence
from engine.trench.state import rules_of
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.forms import Form
from myst_desktop.panels.page import Page
from myst_desktop.panels.sentences.rule_list import rule_list
from myst_desktop.panels.sentences.vocabulary import Vocabulary
from myst_desktop.widgets.basic import button, label
from myst_desktop.widgets.fold import Fold
from myst_desktop.widgets.user_text import tooltip


def _starters() -> list[tuple[str, NamedRule]]:
    """One of each kind of rule, with its blanks to be changed."""

    def rule(name: str, *sentences: Sentence) -> tuple[str, NamedRule]:
        return name, NamedRule(name=name, sentences=sentences)

    score, secret, gone = points.Score(), tr("Target"), at_markers.RemoveIt()
    claims = (RollsFor(risky=False), at_markers.ClaimIt(), score)
    blast = (gone, at_markers.EachModelNear(), Injure(whom="other"))
    at_the_edge = (places.Carries(), places.StandsIn(ground="edge"))
    return [
        (tr("A blank rule"), NamedRule(name="")),
        rule(tr("Points for kills"), sentence(KILLS, ENEMY, score)),
        rule(tr("A deed"), sentence(KILLS, ENEMY, points.NthTime(), points.Deed())),
        rule(tr("A tick-box with points"), sentence(moments.Ticked(), score)),
        rule(
            tr("An action at a marker"),
            sentence(moments.AtMarker(), places.IsClaimed(so=False), *claims),
        ),
        rule(tr("A marker to attack"), sentence(moments.MarkerHit(), score, *blast)),
        rule(
            tr("A marker to carry"),
            sentence(moments.AtMarker(), places.Carries(so=False), at_markers.TakeUp()),
            sentence(Happens("activation_ends"), *at_the_edge, score, arrivals.Leave()),
        ),
        rule(tr("Mines"), sentence(moments.ComesNear(), gone, at_markers.MineGoesOff())),
        rule(tr("Reinforcements"), sentence(InBattle("turn_start"), arrivals.Reinforce())),
        rule(
            tr("A secret choice"),
            sentence(InBattle("after_deployment"), choices.ChooseModels(title=secret)),
            sentence(KILLS, choices.IsSecret(title=secret), score),
        ),
    ]


class ScoringEditor(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._form: Form[Scenario] = Form(self._write)
        rules = rule_list(tr("Scoring and rules"), tr("Add a rule"), self._vocabulary, _starters())
        self._form.add_row(self._form.control("rules", "", rules))
        self._objectives = label(role="quiet", wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (self._form, self._objectives, self._patterns()):
            layout.addWidget(part)

    def _patterns(self) -> QWidget:
        ready, holder = patterns(word), QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        for number, (kind, pattern) in enumerate(ready.items()):
            start = partial(self._session.do, StartFrom(pattern, tuple(ready.values())))
            made = button(pattern.title, start)
            made.setToolTip(tooltip(word(msg(f"trench.pattern.{kind}.text"))))
            grid.addWidget(made, *divmod(number, 2))
        blank = not rules_of(self._session.state).scenario.rules
        return Fold(tr("Start from a pattern"), lambda: holder, is_open=blank)

    def _vocabulary(self) -> Vocabulary:
        state = self._session.state
        profiles = [profile_of(model) for model in state.mat.figures]
        suggestions = {
            "keyword": sorted({word for each in profiles for word in each.keywords}),
            "name": sorted({weapon.name for each in profiles for weapon in each.weapons}),
        }
        return Vocabulary("scenario", state, suggestions)

    def _write(self, scenario: Scenario) -> None:
        self._session.do(Configure(rules_of(self._session.state).edition, scenario))

    def refresh(self) -> None:
        state = self._session.state
        self._form.show_value(rules_of(state).scenario)
        self._objectives.setText(
            tr(
                "Objectives: {count}. Select a token, a zone or a piece to set what it scores.",
                count=len(holdings(state)),
            )
        )
