"""Myst, as the shell and the canvas see it. Forms and editors load when first shown."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.mat import Figure, Mat, Point
from engine.myst import MystRules, metres_between
from engine.myst.deed_form import DeedChoices
from engine.myst.items import ROUND_PM, Engagement, Shot, Step
from engine.myst.measure import cells_along
from engine.myst.order.ticks import next_up
from engine.myst.resting import Rest
from engine.myst.sheet import LOCATIONS, MAX_DAMAGE, sheet_of
from engine.myst.sprint import SPRINT_PM
from engine.myst.state import is_exploring, myst
from engine.myst.wounds import SetDamage, SetOut
from engine.play import Question, Rules, State
from myst_desktop.canvas.view import MatView
from myst_desktop.core.actions import Action
from myst_desktop.core.game_ui import Drag, FigureStatus, GameUi, Gap, PromptBody, Tally
from myst_desktop.core.session import Session
from myst_desktop.games.myst.actions import myst_actions
from myst_desktop.games.myst.default_settings import kept_settings
from myst_desktop.games.myst.drag import MystDrag, warm_up
from myst_desktop.games.myst.overlay import MystOverlay, NewPlans
from myst_desktop.games.myst.panel import MystPanel
from myst_desktop.games.myst.standing_orders import order_marks
from myst_desktop.games.myst.strip import OrderStrip
from myst_desktop.games.myst.trigger_card import TriggerCard
from myst_desktop.games.myst.walk_drag import WalkDrag
from myst_desktop.games.myst.wound_marks import wound_marks
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import noop, tr, tr_number, word
from myst_desktop.painting.marks import Pips, StateMark
from myst_desktop.painting.overlay import Overlay


class MystUi(GameUi):
    key = "myst"
    title = noop("Myst")
    shift_aims = True
    shares_sheets = True
    outcomes = (
        "myst.hit.",
        "myst.wound.reached",
        "myst.defence.stopped",
        "myst.melee.has_priority",
    )
    bookkeeping = ("myst.melee.discards", "myst.tick.all_spent")
    foreign = frozenset(
        (
            *("barbed_wire", "corner_ruin", "crater", "deep_trench", "gas", "sandbags", "trench"),
            *("skirmish_36", "skirmish_48", "ability", "catalogue", "lay_out", "import:folder"),
        )
    )

    def pick_up(self, session: Session, figure: Figure) -> Drag:
        state = session.state
        if not is_exploring(state):
            return MystDrag(state, figure)
        chosen = set(session.selection)
        return WalkDrag(state, figure, [each for each in state.mat.fighters() if each.id in chosen])

    def longest_move(self, state: State, figure: Figure) -> float:
        return myst(state).pm_left(figure) + SPRINT_PM

    def is_in_a_round(self, state: State) -> bool:
        return state.playing and not is_exploring(state)

    def moves_groups(self, state: State) -> bool:
        return is_exploring(state)

    def drag_hint(self, state: State) -> str:
        if is_exploring(state):
            return tr("Exploring: drag a figure any distance. Shift+P selects the party.")
        return tr("Drag to move, on to an enemy to engage. Shift-drag on to an enemy shoots.")

    def warm_up(self, state: State, figure: Figure) -> Iterator[None]:
        return warm_up(state, figure)

    def panel(self, session: Session) -> QWidget:
        return MystPanel(session)

    def sheet_editor(self, session: Session) -> QWidget:
        from myst_desktop.games.myst.sheet_editor import SheetEditor

        return SheetEditor(session)

    def playtest_gap(self, state: State) -> Gap | None:
        from myst_desktop.games.myst.playtest_gaps import first_gap

        return first_gap(state)

    def strip(self, session: Session) -> QWidget:
        return OrderStrip(session)

    def card(self, session: Session, over: QWidget) -> QWidget:
        assert isinstance(over, MatView)
        return TriggerCard(session, over)

    def scenario_part(self, session: Session) -> QWidget:
        from myst_desktop.games.myst.story_editor import StoryEditor

        return StoryEditor(session)

    def actions(self, session: Session) -> Sequence[Action]:
        return list(myst_actions(session).values())

    def party_actions(self, session: Session) -> Sequence[Action]:
        def can_rest() -> bool:
            return session.question is None and bool(session.state.party.members)

        return [Action("rest", tr("Rest and heal…"), lambda: session.do(Rest()), enabled=can_rest)]

    def overlay(self, session: Session) -> Overlay | None:
        state = session.state
        shown = state.playing or myst(state).standing_orders
        return MystOverlay(state, session.question, session.level) if shown else None

    def any_side_may_act(self, state: State) -> bool:
        return not is_exploring(state)

    def planned(self, before: State, after: State, level: float) -> Overlay | None:
        return NewPlans(before, after, level)

    def prompt_body(self, session: Session, question: Question) -> PromptBody | None:
        from myst_desktop.games.myst.choice_form import choice_form
        from myst_desktop.games.myst.deed_form import DeedForm

        if form := choice_form(session, question):
            return form
        detail = question.detail
        return DeedForm(question, detail) if isinstance(detail, DeedChoices) else None

    def new_rules(self) -> Rules:
        return MystRules(settings=kept_settings(), exploring=True)

    def side_names(self) -> tuple[str, str]:
        return (tr("Party"), tr("Foes"))

    def status(self, state: State, figure: Figure) -> FigureStatus:
        status = self._status(state, figure)
        return replace(status, marks=(*status.marks, *order_marks(state, figure)))

    def _status(self, state: State, figure: Figure) -> FigureStatus:
        if not state.playing:
            return FigureStatus(wound_marks(figure), spent=figure.is_out)
        rules, up = myst(state), next_up(state)
        left = rules.pm_left(figure)
        status, marks = rules.status(figure.id), [*wound_marks(figure)]
        counting = 0 < left != ROUND_PM and not rules.ticking
        pips = Pips(left, status.pm + status.lead, tr("PM left")) if counting else None
        if rules.opponents(figure.id):
            marks.append(StateMark("swords", tr("In melee"), minor=True))
        if status.sprinted:
            marks.append(StateMark("footprints", tr("Sprinting"), minor=True))
        # In an ordered round everyone runs out together, and dimming them all would say nothing.
        spent = left == 0 and not rules.opponents(figure.id) and not rules.ticking
        ringed = rules.acting if rules.ticking and rules.acting else up and up[0]
        return FigureStatus(tuple(marks), ringed == figure.id, spent or figure.is_out, pips)

    def tallies(self, state: State, figure: Figure) -> Sequence[Tally]:
        damage, key = sheet_of(figure).damage, figure.id
        wounds = (
            Tally(word(name), damage.get(where, 0), MAX_DAMAGE, partial(SetDamage, key, where))
            for where, name in LOCATIONS.items()
        )
        out = Tally(tr("Out of the fight"), figure.is_out, 1, lambda on: SetOut(key, bool(on)))
        return (*wounds, out)

    def concerns(self, state: State, figure: Figure) -> Iterator[tuple[Point, float]]:
        mat, rules = state.mat, myst(state)
        plan, others = rules.status(figure.id).plan, list(rules.opponents(figure.id))
        if not plan and not others:
            yield figure.at, figure.radius + rules.pm_left(figure)
        for item in plan:
            if isinstance(item, Step):
                yield mat.grid.stand(item.to, figure.span), figure.radius
            elif isinstance(item, Shot | Engagement):
                others.append(item.target)
        yield from ((each.at, each.radius) for each in (figure, *map(mat.figure, others)))

    def distance(self, mat: Mat, shooter: Figure, target: Figure) -> str:
        return tr_number(noop("{metres} m"), metres=metres_between(mat, shooter, target))

    def measure(self, mat: Mat, points: Sequence[Point]) -> str:
        cells = cells_along(mat.grid, [mat.grid.cell_at(point) for point in points])
        return tr("{metres} m, {cells} {cells:cell|cells}", metres=cells * mat.scale, cells=cells)

    def unit(self, mat: Mat) -> Unit:
        return Unit(tr("m"), mat.scale)


UI = MystUi()
