"""Every ability of each warband, once, so that a new roster can be taught from one list."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from engine.play.sentences.clauses import NamedRule
from myst_desktop.core.session import Session
from myst_desktop.games.trench.abilities import abilities_of, change_for_side
from myst_desktop.games.trench.profile_editor import ability_vocabulary
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.page import Page
from myst_desktop.panels.sentences.rule_list import rule_list
from myst_desktop.panels.sentences.vocabulary import Vocabulary


class WarbandAbilities(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(16)
        self._lists = {}
        for number, side in enumerate(session.mat.sides):
            words = partial(self._vocabulary, side.id)
            make = rule_list(side.name, tr("Add to every model"), words)
            self._lists[side.id] = editor = make(partial(self._write, side.id))
            grid.addWidget(editor.widget, *divmod(number, 2), Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(number % 2, 1)
        grid.setRowStretch(grid.rowCount(), 1)

    def refresh(self) -> None:
        figures = self._session.mat.figures
        for side, editor in self._lists.items():
            editor.show(abilities_of(each for each in figures if each.side == side))
            editor.widget.setVisible(any(each.side == side for each in figures))

    def _vocabulary(self, side: int) -> Vocabulary:
        return ability_vocabulary(self._session, lambda model: model.side == side)

    def _write(self, side: int, rules: tuple[NamedRule, ...]) -> None:
        change_for_side(self, self._session, side, rules)
