"""The bar under the mat: what the model in hand may do now, and a menu of why not the rest."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from engine.mat import Figure
from engine.play import State
from engine.trench.actions.legality import why_not_activate
from engine.trench.actions.offers import Offer, offers
from engine.trench.state import rules_of
from engine.trench.turn.deployment import to_deploy
from engine.trench.turn.sides import unactivated
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.games.trench.next_step import go_on, next_step
from myst_desktop.games.trench.offer_button import OfferButton
from myst_desktop.games.trench.standing import (
    model_in_hand,
    model_that_may_attack,
    show_if,
    whose_go,
)
from myst_desktop.i18n.wording import shortened, tr, word
from myst_desktop.widgets.basic import button, no_mnemonic
from myst_desktop.widgets.one_line import OneLine
from myst_desktop.widgets.theme import theme

_MOST_BUTTONS = 6
_LINES = 3.1
_LEAST_TEXT_WIDTH = 120
_MARGIN, _GAP = 8, 4


class ActionBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self._who, self._advice = OneLine("title"), OneLine("quiet")
        self._who.setMinimumWidth(_LEAST_TEXT_WIDTH)
        self._objection = OneLine("warning")
        self._allow = button(tr("Allow it anyway (Shift+A)"), session.overrule)
        self._buttons = [OfferButton(self._take) for _ in range(_MOST_BUTTONS)]
        self._offered: list[Offer] = []
        self._rest: list[Offer] = []
        self._more = QPushButton(tr("More"))
        self._more.setAccessibleName(tr("More actions, and why not"))
        self._more.setToolTip(self._more.accessibleName())
        self._more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._menu = QMenu(self._more)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._more.setMenu(self._menu)
        self._next = button("", partial(go_on, session), primary=True)
        words = QVBoxLayout()
        words.setSpacing(0)
        for line in (self._who, self._advice, self._objection):
            words.addWidget(line)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(_MARGIN, _GAP, _MARGIN, _GAP)
        layout.setSpacing(_GAP)
        layout.addLayout(words, 1)
        for part in (self._allow, *self._buttons, self._more, self._next):
            layout.addWidget(part)
        # One height whatever it holds, so that the mat never shifts under the pointer.
        self.setFixedHeight(round(_LINES * self.fontMetrics().height()))
        self._opponent = opponent = opponent_of(session)
        for signal in (
            session.changed,
            session.selection_changed,
            session.objected,
            opponent.changed,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, state, objection = self._session, self._session.state, self._session.objection
        wanted, asking = state.playing or objection is not None, session.question is not None
        show_if(self, wanted)
        shown = (
            state.refereed(),
            session.selection,
            objection,
            asking,
            theme(),
            self._opponent.leads,
        )
        if not wanted or shown == self._shown:
            return
        self._shown = shown
        fighting = state.playing and rules_of(state).phase == "battle"
        model = model_in_hand(session) if fighting else None
        offered = offers(state, model) if model and not asking else []
        # An open prompt may be about to change whose go it is.
        headline = [model.name if model else "", "" if asking else _standing(state, model)]
        self._who.setText(" · ".join(filter(None, headline)))
        self._advice.setText("" if asking else _advice(session, offered))
        self._objection.setText(word(objection) if objection else "")
        self._advice.setVisible(objection is None)
        self._objection.setVisible(objection is not None)
        self._allow.setVisible(objection is not None)
        text, run = next_step(session)
        self._next.setText(no_mnemonic(tr("{action}  (N)", action=text)))
        self._next.setVisible(run is not None and not asking)
        self._offered = offered
        self._show_what_fits()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_what_fits()

    def _show_what_fits(self) -> None:
        """A button squeezed to two letters says nothing, so it goes under More."""
        offered = self._offered
        # The Move is a drag, and a Retreat without one is too rare to earn a button.
        usual = [o for o in offered if o.why_not is None and o.kind not in ("move", "retreat")]
        others = [self._more, *(each for each in (self._allow, self._next) if not each.isHidden())]
        room = self.width() - 2 * _MARGIN - _LEAST_TEXT_WIDTH
        room -= sum(each.sizeHint().width() + _GAP for each in others)
        shown: list[Offer] = []
        for made, offer in zip(self._buttons, usual, strict=False):
            made.set_offer(offer)
            room -= made.sizeHint().width() + _GAP
            if room < 0 and shown:
                break
            shown.append(offer)
        for place, made in enumerate(self._buttons):
            made.setVisible(place < len(shown))
        self._rest = [o for o in offered if o not in shown and (o.command or o.why_not)]
        self._more.setVisible(bool(self._rest))

    def _fill_menu(self) -> None:
        self._menu.clear()
        barred = [offer for offer in self._rest if offer.why_not is not None]
        for offer in (*(o for o in self._rest if o not in barred), *barred):
            if barred and offer is barred[0]:
                self._menu.addSeparator()
                self._menu.addAction(tr("Not allowed. Choose one to overrule:")).setEnabled(False)
            text = shortened(word(offer.label), 40)
            if remark := offer.why_not or offer.note:
                text = tr("{action}: {why}", action=text, why=word(remark))
            self._menu.addAction(no_mnemonic(text), partial(self._take, offer))

    def _take(self, offer: Offer) -> None:
        if offer.command is None:
            self._session.notify(tr("Drag the model on the mat, and then allow the move."))
        else:
            self._session.do(replace(offer.command, overruled=offer.why_not is not None))


def _standing(state: State, model: Figure | None) -> str:
    if model is not None and rules_of(state).acting_of(model.id):
        return tr("active")
    return tr("ready") if model and why_not_activate(state, model) is None else whose_go(state)


def _advice(session: Session, offered: list[Offer]) -> str:
    """How to do what has no button."""
    state, model = session.state, model_in_hand(session)
    phase = rules_of(state).phase
    if phase == "deployment" and not to_deploy(state):
        return tr("Drag a model to shift it.")
    if phase == "deployment":
        return tr("Press N, then click a place for each model. Drag one to shift it.")
    if not offered or model is None:
        waiting = phase == "battle" and unactivated(state)
        return tr("Drag a model to move or charge, or click it to see its actions.") * bool(waiting)
    if why_not := why_not_activate(state, model):
        return word(why_not)
    usable = [offer for offer in offered if offer.why_not is None]
    parts = [word(offer.note) for offer in usable if offer.kind == "move" and offer.note]
    if model_that_may_attack(session) and any(o.kind in ("shoot", "fight") for o in usable):
        parts.insert(0, tr("Click a ringed enemy to attack it"))
    return " · ".join(parts)
