"""The bar under the mat: what the model in hand may still do, and why not the rest."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.mat import Figure
from engine.play import State
from engine.trench.actions.legality import why_not_activate
from engine.trench.actions.offers import Offer, offers
from engine.trench.state import rules_of
from engine.trench.turn.sides import unactivated
from myst_desktop.core.session import Session
from myst_desktop.games.trench.next_step import go_on, next_step
from myst_desktop.games.trench.offer_button import OfferButton
from myst_desktop.games.trench.standing import model_in_hand, show_if, whose_go
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import button, label, no_mnemonic, scrolling
from myst_desktop.widgets.one_line import OneLine
from myst_desktop.widgets.theme import theme

_NARROWEST, _WIDEST = 100, 150
_OFFER_LINES = 3.6


class ActionBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self._who = label(role="title")
        self._who.setMaximumWidth(360)
        self._state = OneLine("quiet")
        self._objection = OneLine("warning")
        self._allow = button(tr("Allow it anyway (Shift+A)"), session.overrule)
        self._next = button("", partial(go_on, session), primary=True)
        heading = QHBoxLayout()
        heading.addWidget(self._who)
        heading.addWidget(self._state, 1)
        heading.addWidget(self._objection, 1)
        heading.addWidget(self._allow)
        heading.addWidget(self._next)

        holder = QWidget()
        self._offers = QHBoxLayout(holder)
        self._offers.setContentsMargins(0, 0, 0, 0)
        self._offers.setSpacing(4)
        self._buttons: list[OfferButton] = []
        self._advice = label(role="quiet", wrap=True)
        self._offers.addWidget(self._advice, 1)
        self._row = scrolling(holder)
        self._row.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # One height whatever it holds, so that the mat never shifts under the pointer.
        self._row.setFixedHeight(round(_OFFER_LINES * self.fontMetrics().height()))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 4, 8, 4)
        layout.setSpacing(4)
        layout.addLayout(heading)
        layout.addWidget(self._row)
        for signal in (session.changed, session.selection_changed, session.objected):
            signal.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        session, state, objection = self._session, self._session.state, self._session.objection
        wanted, asking = state.playing or objection is not None, session.question is not None
        show_if(self, wanted)
        shown = (state.refereed(), session.selection, objection, asking, self.width(), theme())
        if not wanted or shown == self._shown:
            return
        self._shown = shown
        fighting = state.playing and rules_of(state).phase == "battle"
        model = model_in_hand(session) if fighting else None
        # An open prompt may be about to change whose go it is.
        self._who.setText(model.name if model else "" if asking else whose_go(state))
        self._state.setText(_standing(state, model) if model and not asking else "")
        self._objection.setText(word(objection) if objection else "")
        self._state.setVisible(objection is None)
        self._objection.setVisible(objection is not None)
        self._allow.setVisible(objection is not None)
        text, run = next_step(session)
        self._next.setText(no_mnemonic(tr("{action}  (N)", action=text)))
        self._next.setEnabled(run is not None and not asking)
        self._row.setEnabled(not asking)
        self._show(offers(state, model) if model else [], "" if asking else _advice(state))

    def _show(self, offered: list[Offer], advice: str) -> None:
        share = (self.width() - 24) // max(1, len(offered)) - self._offers.spacing()
        width = max(_NARROWEST, min(_WIDEST, share))
        for offer in offered[len(self._buttons) :]:
            self._buttons.append(OfferButton(self._take, offer))
            self._offers.insertWidget(len(self._buttons) - 1, self._buttons[-1])
        for made, offer in zip(self._buttons, offered, strict=False):
            made.show_offer(offer, width)
        for spare in self._buttons[len(offered) :]:
            spare.hide()
        self._advice.setText("" if offered else advice)

    def _take(self, offer: Offer) -> None:
        if offer.command is not None:
            self._session.do(offer.command)
        elif offer.why_not is not None:
            self._session.notify(word(offer.why_not))
        else:
            self._session.notify(tr("Drag the model on the mat to move it."))


def _standing(state: State, model: Figure) -> str:
    if rules_of(state).acting_of(model.id):
        return tr("Active. {next}", next=whose_go(state))
    why_not = why_not_activate(state, model)
    if model.id in rules_of(state).activated:
        return whose_go(state)
    return word(why_not) if why_not else tr("Ready: its first action activates it.")


def _advice(state: State) -> str:
    phase = rules_of(state).phase
    if phase == "deployment":
        return tr("Choose a model in the Game tab, or press N for the next. Drag one to shift it.")
    if phase == "battle" and unactivated(state):
        return tr("Drag a model to move or charge, or click it to see its actions.")
    return ""
