"""Editing the scenario: edition, length, scoring, limits and the rules that it overrides."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.trench import Configure, Scenario, ScenarioEffect, TrenchRules
from engine.trench.profiles import MAX_TURNS
from engine.trench.scenario import MAX_MODELS
from engine.trench.state import rules_of
from myst_desktop.core.session import Session
from myst_desktop.games.trench.forms import moments
from myst_desktop.games.trench.scoring_editor import ScoringEditor
from myst_desktop.games.trench.standing import edition_names
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import a_side, line, notes_editor, one_of, whole
from myst_desktop.panels.forms import Form, listing
from myst_desktop.widgets.basic import label, stretched


class ScenarioEditor(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._edition: Form[TrenchRules] = Form(self._write_edition)
        self._edition.add("edition", tr("Edition"), one_of(edition_names().items()))
        self._forms = (self._numbers(), self._texts())
        left = QVBoxLayout()
        left.addWidget(self._edition)
        left.addWidget(self._forms[0])
        left.addStretch()
        right = QVBoxLayout()
        right.addWidget(ScoringEditor(session))
        right.addWidget(self._forms[1])
        right.addStretch()
        layout = QHBoxLayout(self)
        layout.setSpacing(24)
        layout.addLayout(left, 1)
        layout.addLayout(right, 1)
        session.changed.connect(self._sync)
        self._sync()

    def _numbers(self) -> Form[Scenario]:
        form: Form[Scenario] = Form(self._write)
        mat = self._session.mat
        extra = [(0, tr("Never"))] + [(n, tr("On a D6 of {n} or more", n=n)) for n in range(1, 7)]
        morale = [
            (None, tr("As the edition says")),
            ("flees", tr("It flees")),
            ("shaken_once", tr("Shaken for a turn; flees the next time")),
            ("shaken_retest", tr("Shaken; tests again, and flees on a failure")),
            ("shaken", tr("Shaken until it passes; never flees")),
            ("nothing", tr("There are no morale tests")),
        ]
        form.add("turns", tr("Turns"), whole(1, MAX_TURNS))
        form.add("extra_turn_on", tr("One more turn"), one_of(extra))
        form.add("most_models", tr("Most models a side"), whole(0, MAX_MODELS, tr("No limit")))
        form.add("deployed_first", tr("Deployed at first"), whole(0, MAX_MODELS, tr("Every model")))
        form.add("attacker", tr("Attacker"), a_side(mat, tr("Neither")))
        form.add("goes_first", tr("First in turn 1"), a_side(mat, tr("By initiative")))
        form.add("deploys_first", tr("First to deploy"), a_side(mat, tr("The larger warband")))
        form.add("morale_failure", tr("Failed morale"), one_of(morale))
        form.add_switch("deploys_all_at_once", tr("Each side deploys all its models at once"))
        form.add_switch("objectives_after_zones", tr("Objectives are placed after the zones"))
        form.add_switch("infiltrators", tr("Infiltrators are allowed"))
        jumps = form.add_switch(
            "strict_jumps", tr("Playtest jumps: half Movement wide, 1″ up at most")
        )
        form.add_switch("ladders_cost_height", tr("The height of a ladder or ramp is paid"))
        pistols = form.add_switch(
            "pistols_fight_and_shoot", tr("Final edition: a pistol may shoot and fight")
        )
        form.add_switch("models_block_sight", tr("A model can hide another from sight"))
        form.show_when(jumps, lambda _: self._edition.value.edition == "playtest")
        form.show_when(pistols, lambda _: self._edition.value.edition == "final")
        return form

    def _texts(self) -> Form[Scenario]:
        form: Form[Scenario] = Form(self._write)
        form.add_row(label(tr("Special rules"), "heading"))
        notes = form.control("special_rules", tr("Special rules"), notes_editor)
        notes.setFixedHeight(90)
        form.add_row(notes)
        new = [("", ScenarioEffect(when="turn_start", text=""))]
        effects = listing(tr("Reminders"), self._effect_rows, tr("Add a reminder"), new)
        form.add_row(form.control("effects", "", effects))
        return form

    def _effect_rows(self, form: Form[ScenarioEffect], remove: QWidget) -> None:
        whose = form.control("side", tr("Whose"), a_side(self._session.mat, tr("The scenario's")))
        form.add_row(
            stretched(form.control("when", tr("When"), moments())), stretched(whose), remove
        )
        form.add_row(form.control("text", tr("Reminder text"), line(tr("What happens"))))

    def _write(self, scenario: Scenario) -> None:
        self._session.do(Configure(rules_of(self._session.state).edition, scenario))

    def _write_edition(self, rules: TrenchRules) -> None:
        self._session.do(Configure(rules.edition, rules.scenario))

    def _sync(self) -> None:
        rules = rules_of(self._session.state)
        self._edition.show_value(rules)
        for form in self._forms:
            form.show_value(rules.scenario)
