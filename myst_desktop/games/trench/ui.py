"""Trench Crusade, as the shell and the canvas see it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.mat import Figure, Going, Mat, Point
from engine.play import Command, Question, State
from engine.play.suggestion import Formality
from engine.trench import Activate, EndActivation
from engine.trench.actions.best_attack import attack_on
from engine.trench.actions.legality import dash_inches, movement, why_not_activate
from engine.trench.corrections import SetStatus
from engine.trench.markers import infection_in_play
from engine.trench.measure import engaged_with, gap, melee_around, tenths
from engine.trench.modifiers_for import Context
from engine.trench.state import MAX_MARKERS, rules_of
from engine.trench.traits import traits_of
from myst_desktop.core.actions import Action
from myst_desktop.core.game_ui import Drag, FigureStatus, GameUi, PromptBody, Tally
from myst_desktop.core.session import Session
from myst_desktop.games.trench.abilities import catch_up_with_library
from myst_desktop.games.trench.action_bar import ActionBar
from myst_desktop.games.trench.actions import trench_actions
from myst_desktop.games.trench.deploy_drag import DeployDrag
from myst_desktop.games.trench.dialogs import show_past_battles
from myst_desktop.games.trench.drag import ModelDrag, warm_up
from myst_desktop.games.trench.objectives import ObjectivesForPlayers
from myst_desktop.games.trench.overlay import BattleOverlay
from myst_desktop.games.trench.own_words import OWN_WORDS
from myst_desktop.games.trench.panel import BattlePanel, ScoringPart
from myst_desktop.games.trench.scoring_lines import scoring_lines
from myst_desktop.games.trench.standing import edition_names, model_that_may_attack
from myst_desktop.games.trench.teach_strip import TeachStrip
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import noop, tr, tr_number
from myst_desktop.painting.colours import BAD, DOWN, GOOD, PAPER
from myst_desktop.painting.marks import StateMark
from myst_desktop.painting.overlay import Overlay


class TrenchUi(GameUi):
    key = "trench"
    title = noop("Trench Crusade")
    has_perils = True
    has_objectives = True
    conditions = ()
    own_words = OWN_WORDS
    headlines = ("trench.score.award", "trench.score.gains", "trench.battle.")

    def pick_up(self, session: Session, figure: Figure) -> Drag:
        deploying = session.state.playing and rules_of(session.state).phase == "deployment"
        return DeployDrag(session, figure) if deploying else ModelDrag(session, figure)

    def longest_move(self, state: State, figure: Figure) -> float:
        return movement(state, figure) + dash_inches(state, figure)

    def click_command(self, session: Session, figure: Figure) -> Command | None:
        attacker = model_that_may_attack(session)
        return attack_on(session.state, attacker, figure) if attacker else None

    def warm_up(self, state: State, figure: Figure) -> Iterator[None]:
        return warm_up(state, figure)

    def panel(self, session: Session) -> QWidget:
        return BattlePanel(session)

    def sheet_editor(self, session: Session) -> QWidget:
        from myst_desktop.games.trench.profile_editor import ProfileEditor

        return ProfileEditor(session)

    def opened(self, session: Session) -> None:
        catch_up_with_library(session)

    def prompt_aside(
        self, session: Session, question: Question, fields: PromptBody
    ) -> QWidget | None:
        roll = question.detail
        return TeachStrip(session, roll, fields) if isinstance(roll, Context) else None

    def formality(self, command: Command) -> Formality | None:
        if isinstance(command, EndActivation):
            return "closes"
        return "opens" if isinstance(command, Activate) else None

    def opening(self, state: State, figure: Figure) -> Command | None:
        ready = figure.on_mat and not rules_of(state).acting_of(figure.id)
        return Activate(figure.id) if ready and not why_not_activate(state, figure) else None

    def strip(self, session: Session) -> QWidget:
        return ActionBar(session)

    def actions(self, session: Session) -> Sequence[Action]:
        return list(trench_actions(session))

    def party_actions(self, session: Session) -> Sequence[Action]:
        return [Action("record", tr("The warband's record…"), lambda: show_past_battles(session))]

    def overlay(self, session: Session) -> Overlay | None:
        return BattleOverlay(session)

    def for_players(self, standing: State, flat: Mat) -> Overlay | None:
        return ObjectivesForPlayers(standing, flat)

    def scenario_part(self, session: Session) -> QWidget:
        return ScoringPart(session)

    def scoring_lines(self, state: State) -> Sequence[str]:
        return list(scoring_lines(state))

    def editions(self) -> dict[str, str]:
        return {str(key): name for key, name in edition_names().items()}

    def going_name(self, going: Going) -> str:
        return tr("difficult") if going in ("demanding", "critical") else super().going_name(going)

    def side_names(self) -> tuple[str, str]:
        return (tr("Blue"), tr("Red"))

    def status(self, state: State, figure: Figure) -> FigureStatus:
        rules = rules_of(state)
        status, active = rules.status(figure.id), rules.acting_of(figure.id) is not None
        spent = figure.id in rules.activated and not active and rules.phase == "battle"
        marks = (
            (status.down, StateMark("arrow-down", tr("Down"), DOWN)),
            (status.blood, StateMark("drop", tr("Blood"), BAD, str(status.blood))),
            (status.infection, StateMark("octagon", tr("Infection"), GOOD, str(status.infection))),
            (status.blessings, StateMark("diamond", tr("Blessings"), PAPER, str(status.blessings))),
            (spent, StateMark("check", tr("Activated"), minor=True)),
        )
        loads = (load.token.label for load in rules.ledger.loads if load.model == figure.id)
        carried = (StateMark("box", tr("Carries {marker}", marker=name)) for name in loads)
        marked = (StateMark("flag", tr("Marked by {rule}", rule=m.rule)) for m in status.marks)
        shown = (*carried, *(mark for has, mark in marks if has), *marked)
        return FigureStatus(shown, active, spent)

    def tallies(self, state: State, figure: Figure) -> Sequence[Tally]:
        status = rules_of(state).status(figure.id)

        def tally(name: str, field: str, most: int) -> Tally:
            def set_to(value: int) -> SetStatus:
                change: dict[str, Any] = {field: bool(value) if most == 1 else value}
                return SetStatus(figure.id, replace(status, **change))

            return Tally(name, int(getattr(status, field)), most, set_to)

        return (
            tally(tr("Blood"), "blood", MAX_MARKERS),
            tally(tr("Down"), "down", 1),
            tally(tr("Out of Action"), "out", 1),
            tally(tr("Blessings"), "blessings", MAX_MARKERS),
            *[tally(tr("Infection"), "infection", MAX_MARKERS)] * infection_in_play(state),
        )

    def concerns(self, state: State, figure: Figure) -> Iterator[tuple[Point, float]]:
        if rules_of(state).phase == "deployment":
            yield from (((0, 0), 0), ((state.mat.width, state.mat.height), 0))
        melee = melee_around(state.mat, figure) if engaged_with(state.mat, figure) else ()
        yield figure.at, figure.radius + (0 if melee else traits_of(state, figure).move)
        yield from ((each.at, each.radius) for each in melee)

    def distance(self, mat: Mat, shooter: Figure, target: Figure) -> str:
        return tr_number(noop("{inches}″"), inches=tenths(gap(shooter, target)))

    def measure(self, mat: Mat, points: Sequence[Point]) -> str:
        return tr("{inches}″", inches=tenths(sum(math.dist(*ends) for ends in pairwise(points))))

    def unit(self, mat: Mat) -> Unit:
        return Unit("″", 1.0)


UI = TrenchUi()
