"""Giving commands, and keeping the last that the rules objected to, so that it can be allowed."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from engine.mat import Figure
from engine.play import Command, Message, Refused
from engine.trench.objections import Objection, Overrulable
from engine.trench.rules import rules_of
from myst_desktop.shell.session import Session
from myst_desktop.wording import tr


class Referee(QObject):
    """One for each session: see `referee`."""

    objected = Signal()
    """An objection has come or gone."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._refused: Overrulable | None = None
        self.objection: Message | None = None
        session.changed.connect(self.let_stand)

    def vet(self, command: Command) -> Command:
        """Raises Refused if the rules will not take it."""
        try:
            self._session.game.do(command)
        except Objection as objection:
            if isinstance(command, Overrulable):
                self._refused, self.objection = command, objection.message
                self.objected.emit()
            raise
        return command

    def give(self, command: Command) -> None:
        try:
            self._session.do(self.vet(command))
        except Refused as refusal:
            self._session.refuse(refusal)

    def allow(self) -> None:
        if self._refused is not None:
            command = replace(self._refused, overruled=True)
            self.let_stand()
            self._session.notify(tr("Allowed. The log marks it."))
            self._session.do(command)

    def let_stand(self) -> None:
        if self._refused is not None:
            self._refused = self.objection = None
            self.objected.emit()


def referee(session: Session) -> Referee:
    return session.findChild(Referee) or Referee(session)


def model_in_hand(session: Session) -> Figure | None:
    """The selected model while it may still act; failing that, the active one."""
    rules, selected = rules_of(session.state), session.selected_figure
    if selected not in session.mat.figures_in_play():
        selected = None
    if selected and (selected.id not in rules.activated or rules.acting_of(selected.id)):
        return selected
    return session.mat.figure(rules.acting[0].model) if rules.acting else selected
