"""Editing a scenario's scoring: a pattern to start from, and its rules as sentences."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from engine.play import Game, State, msg
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench import Configure, Scenario, holdings, profile_of
from engine.trench.clauses.effects import Injure
from engine.trench.clauses.gates import RollsFor
from engine.trench.clauses.moments import Happens, InBattle
from engine.trench.scoring.clauses import arrivals, at_markers, choices, moments, places, points
from engine.trench.scoring.patterns import ENEMY, KILLS, AddRule, StartFrom, patterns, sentence
from engine.trench.state import rules_of
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.forms import Form
from myst_desktop.panels.page import Page
from myst_desktop.panels.sentences.rule_list import Draft, rule_list
from myst_desktop.panels.sentences.vocabulary import Vocabulary
from myst_desktop.widgets.basic import button, label
from myst_desktop.widgets.fold import Fold
from myst_desktop.widgets.user_text import tooltip


def _own_markers() -> tuple[str, str, str]:
    """A rule that uses markers up brings its own, or it would take the scenario's objectives."""
    return tr("Pylon"), tr("Crate"), tr("Mine")


def _starters() -> list[tuple[str, NamedRule]]:
    """One of each kind of rule, with its blanks to be changed."""

    def rule(name: str, *sentences: Sentence, called: str = "") -> tuple[str, NamedRule]:
        """What it is `called` goes on its button in play, and on the scoreboard."""
        return name, NamedRule(name=called or name, sentences=sentences)

    score, secret, gone = points.Score(), tr("Target"), at_markers.RemoveIt()
    claims = (RollsFor(risky=False), at_markers.ClaimIt(), score)
    blast = (gone, at_markers.EachModelNear(), Injure(whom="other"))
    pylon, crate, mine = _own_markers()
    at_the_edge = (places.Carries(marker=crate), places.StandsIn(ground="edge"))
    return [
        (tr("A blank rule"), NamedRule(name="")),
        rule(tr("Points for kills"), sentence(KILLS, ENEMY, score)),
        rule(tr("A deed"), sentence(KILLS, ENEMY, points.NthTime(), points.Deed())),
        rule(tr("A tick-box with points"), sentence(moments.Ticked(), score)),
        rule(
            tr("An action at a marker"),
            sentence(moments.AtMarker(), places.IsClaimed(so=False), *claims),
            called=tr("Claim"),
        ),
        rule(
            tr("A marker to attack"),
            sentence(moments.MarkerHit(marker=pylon), score, *blast),
            called=tr("Destroy"),
        ),
        rule(
            tr("A marker to carry"),
            sentence(moments.AtMarker(marker=crate), places.Carries(so=False), at_markers.TakeUp()),
            sentence(Happens("activation_ends"), *at_the_edge, score, arrivals.Leave()),
            called=tr("Carry off ## a marker"),
        ),
        rule(tr("Mines"), sentence(moments.ComesNear(marker=mine), gone, at_markers.MineGoesOff())),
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
        rules = rule_list(
            tr("Scoring and rules"),
            tr("Add a rule"),
            self._vocabulary,
            _starters(),
            drafting=lambda rule: Draft(rule, self._with_rule(rule)),
        )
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

    def _with_rule(self, rule: NamedRule) -> State:
        return Game(state=self._session.state).do(AddRule(rule, _own_markers())).state

    def _write(self, scenario: Scenario) -> None:
        session, rules = self._session, rules_of(self._session.state)
        if len(scenario.rules) <= len(rules.scenario.rules):
            session.do(Configure(rules.edition, scenario))
            return
        known = len(session.mat.tokens)
        session.do(AddRule(scenario.rules[-1], _own_markers()))
        for token in session.mat.tokens[known:]:
            text = tr("{name} is on the mat. Drag it into place, or copy it.", name=token.label)
            session.notify(text)

    def refresh(self) -> None:
        state = self._session.state
        self._form.show_value(rules_of(state).scenario)
        self._objectives.setText(
            tr(
                "Objectives: {count}. Select a token, a zone or a piece to set what it scores.",
                count=len(holdings(state)),
            )
        )
