"""The scenario's briefing, the GM's pinned notes, and the legend."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.mat import Token
from engine.play import SetBriefing, place_name
from myst_desktop.canvas.view import MatView
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.editors import NotesBox
from myst_desktop.panels.legend import LegendPanel
from myst_desktop.widgets.basic import clear_layout, label, wrapping_button


class ScenarioPanel(QWidget):
    def __init__(self, session: Session, view: MatView) -> None:
        super().__init__()
        self._session, self._view = session, view
        self._shown: list[Token] | None = None
        self._briefing = NotesBox()
        self._briefing.setAccessibleName(tr("Briefing"))
        self._briefing.setPlaceholderText(tr("The situation, the goal, and any special rules."))
        self._briefing.setTabChangesFocus(True)
        self._briefing.setFixedHeight(150)
        self._briefing.finished.connect(lambda text: session.do(SetBriefing(text)))
        self._notes = QVBoxLayout()
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("Briefing"), "heading"))
        layout.addWidget(self._briefing)
        if (own := session.ui.scenario_part(session)) is not None:
            layout.addWidget(own)
        layout.addWidget(label(tr("GM notes"), "heading"))
        layout.addLayout(self._notes)
        layout.addWidget(label(tr("Legend"), "heading"))
        layout.addWidget(LegendPanel(session))
        layout.addStretch()
        session.changed.connect(self._sync)
        self._sync()

    def _sync(self) -> None:
        state = self._session.state
        typing = self._briefing.document().isModified()
        if not typing and self._briefing.toPlainText() != state.briefing:
            self._briefing.setPlainText(state.briefing)
        notes = [token for token in state.mat.tokens if token.kind == "note"]
        if notes == self._shown:
            return
        self._shown = notes
        clear_layout(self._notes)
        for note in notes:
            text = "\n".join(filter(None, (note.label, note.text))) or tr("An empty note")
            place = word(place_name(state.mat, note.at)) if state.mat.grid_kind != "none" else ""
            self._notes.addWidget(wrapping_button(text, partial(self._go_to, note), key=place))
        if not notes:
            advice = tr("Pin a note to the mat with the token tool (O). Players never see it.")
            self._notes.addWidget(label(advice, "quiet", wrap=True))

    def _go_to(self, note: Token) -> None:
        self._session.select([note.id])
        self._view.go_to(note.at)
