"""Lay out a table for me. The mat shows the proposal, and nothing changes until it is taken."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from engine.mat.building.stock import Role
from engine.mat.building.table_layout import Layout, Wish
from engine.mat.building.table_plans import TableKind
from engine.play import Refused
from engine.play.analysis import Finding, check_layout
from engine.play.commands.lay_out import Proposal, propose
from myst_desktop.core.tasks import Cancelled, IdleTask, patiently
from myst_desktop.features.game_part import game_part
from myst_desktop.features.host import Host
from myst_desktop.features.lay_out.collection import CollectionList
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.widgets.basic import button, combo, holder, label, row, scrolling, stretched

_KINDS: dict[TableKind, str] = {
    "ruined_town": noop("A ruined town"),
    "open_ground": noop("Open ground between trenches"),
    "trench_line": noop("A trench line"),
}
_COUNTED: dict[Role, str] = {
    "trench": noop("{n} {n:trench|trenches}"),
    "building": noop("{n} {n:building|buildings}"),
    "corner": noop("{n} {n:corner ruin|corner ruins}"),
    "hill": noop("{n} {n:hill|hills}"),
    "dangerous": noop("{n} {n:patch|patches} of dangerous ground"),
    "difficult": noop("{n} {n:patch|patches} of difficult ground"),
    "landmark": noop("{n} {n:landmark|landmarks}"),
}
_PAUSE_MS = 300
_MOST_FINDINGS = 3


class LayOutPanel(SidePage):
    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Lay out a table for me"))
        self.proposal: Proposal | None = None
        self.checker = IdleTask(self)
        self._kind = combo(tr("Kind of table"), [(k, tr(name)) for k, name in _KINDS.items()])
        sources = [("app", tr("From the app's pieces")), ("own", tr("From my own, in the library"))]
        self._source = combo(tr("Pieces to use"), sources)
        self._even = QCheckBox(tr("The same from both sides"))
        self._even.setChecked(True)
        self._keep = QCheckBox(tr("Keep the terrain that is there"))
        self._collection = CollectionList()
        self._list = scrolling(_at_the_top(self._collection))
        self._summary, self._lacking = label(wrap=True), label(role="warning", wrap=True)
        self._verdict = label(role="quiet", wrap=True)
        self._use = button(tr("Use this table"), self._take, primary=True)
        another = button(tr("Try another"), self._propose)
        # The controls stay put, however much is said under them.
        buttons = row(stretched(another), stretched(self._use))
        for part in (self._kind, self._source, self._even, self._keep, buttons):
            self.body.addWidget(part)
        self.body.addWidget(self._list, 100)
        for text in (self._summary, self._lacking, self._verdict):
            self.body.addWidget(text)
        self.body.addStretch(1)
        for box in (self._kind, self._source):
            box.currentIndexChanged.connect(lambda: self._propose())
        for tick in (self._even, self._keep):
            tick.toggled.connect(lambda: self._propose())
        self._collection.changed.connect(self._propose)
        self.checker.finished.connect(self._on_checked)
        self.session.changed.connect(self._on_change)
        self.workspace.toolbox.acted.connect(self._preview)

    def enter(self) -> None:
        super().enter()
        self.session.select([])
        self.session.show_storey(0)
        self.workspace.toolbox.use("select")
        self.workspace.view.fit()
        self._collection.reload()
        self._propose()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._forget()

    def _forget(self) -> None:
        self.proposal = None
        self.checker.cancel()
        self.workspace.view.show_state(self.session.state)

    def _on_change(self) -> None:
        """The proposal was made for the mat as it was."""
        if self.isVisible():
            self.leave()

    def _propose(self) -> None:
        session, own = self.session, self._source.currentData() == "own"
        self._list.setVisible(own)
        self._keep.setVisible(bool(session.mat.terrain))
        wish = Wish(
            kind=self._kind.currentData(),
            even=self._even.isChecked(),
            collection=self._collection.owned() if own else None,
        )
        work = partial(propose, session.state, wish, session.dice.random, session.layer)
        self._forget()
        for text in (self._summary, self._lacking, self._verdict):
            text.setText("")
        try:
            self.proposal = patiently(tr("Laying out…"), partial(work, keep=self._keep.isChecked()))
        except Cancelled:
            self._summary.setText(tr("Cancelled."))
        except Refused as refusal:
            self._lacking.setText(word(refusal.message))
        else:
            self._show(self.proposal)
        self._lacking.setVisible(bool(self._lacking.text()))
        self._use.setEnabled(self.proposal is not None and bool(self.proposal.layout.pieces))

    def _show(self, proposal: Proposal) -> None:
        self._preview()
        self._lacking.setText(" ".join(_lacks(proposal.layout)))
        if placed := Counter(role for role, _ in proposal.layout.pieces):
            self._summary.setText(tr("On the table: {pieces}.", pieces=_listed(placed)))
            self._verdict.setText(tr("Checking the layout…"))
            analyst = game_part(proposal.state.rules.key).analyst
            self.checker.start(check_layout(proposal.state, analyst), _PAUSE_MS)

    def _preview(self) -> None:
        """Again after each gesture, since a tool shows the real mat while it works."""
        toolbox = self.workspace.toolbox
        if self.proposal is not None and not toolbox.active.busy:
            self.workspace.view.show_state(self.proposal.state)

    def _on_checked(self, findings: list[Finding]) -> None:
        said = "\n".join(word(each.what) for each in findings[:_MOST_FINDINGS])
        self._verdict.setText(said or tr("It passes the layout checks."))

    def _take(self) -> None:
        if (proposal := self.proposal) is not None and self.workspace.toolbox.context.can_draw():
            self.session.do(proposal.command)


def _at_the_top(widget: QWidget) -> QWidget:
    top = holder()
    if isinstance(layout := top.layout(), QVBoxLayout):
        layout.addWidget(widget)
        layout.addStretch()
    return top


def _lacks(layout: Layout) -> Iterator[str]:
    wanted = _listed(layout.not_owned)
    if layout.line_short_by:
        wanted = (tr("{inches:.0}″ of trench", inches=layout.line_short_by), *wanted)
    if wanted:
        yield tr("Your collection lacks {pieces}.", pieces=wanted)
    if layout.no_room:
        yield tr("There was no room for {pieces}.", pieces=_listed(layout.no_room))


def _listed(counts: Counter[Role]) -> tuple[str, ...]:
    return tuple(tr(_COUNTED[role], n=count) for role, count in counts.items())
