"""A list of rules for a narrow panel: each one's name, how it reads, and who applies it."""

from collections.abc import Callable, Sequence
from dataclasses import replace as changed
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from engine.mat import unused_name
from engine.play import State
from engine.play.sentences.clauses import NamedRule
from engine.play.sentences.firing import is_spent
from myst_desktop.i18n.prose import rule_prose
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.panels.editors import Commit, Editor, Make
from myst_desktop.panels.forms import add_button, spliced
from myst_desktop.panels.sentences.faults import faults_of
from myst_desktop.panels.sentences.vocabulary import Vocabulary
from myst_desktop.widgets.basic import clear_layout, icon_button, label, row
from myst_desktop.widgets.fields import finish_typing
from myst_desktop.widgets.one_line import OneLine
from myst_desktop.widgets.user_text import tooltip

_LONGEST_TIP = 900


class Draft(NamedTuple):
    """A new rule, and the state that it is edited in: with what it would bring along."""

    rule: NamedRule
    state: State
    on_saving: Callable[[], object] | None = None


class _Line(NamedTuple):
    name: str
    reading: str
    standing: str
    role: str
    """The theme's, for the standing."""
    tip: str
    spent: bool


def rule_list(
    title: str,
    add: str,
    vocabulary: Callable[[], Vocabulary],
    starters: Sequence[tuple[str, NamedRule]] = (),
    *,
    most: int | None = None,
    arm: Callable[[NamedRule], object] | None = None,
    drafting: Callable[[NamedRule], Draft | None] | None = None,
) -> Make:
    """It edits a tuple of rules. With several `starters`, the add button is a menu of them.

    With `arm`, a rule that is used up says so, and has a button to let it fire again.
    `drafting` completes a starter, or refuses it with None.
    """

    def make(commit: Commit) -> Editor:
        box = _RuleList(vocabulary, commit, arm)

        def begin(starter: NamedRule) -> None:
            words = vocabulary()
            if draft := drafting(starter) if drafting else Draft(starter, words.state):
                box.begin(draft, changed(words, state=draft.state))

        more = add_button(add, starters or [("", NamedRule(name=""))], begin)
        box.column.insertWidget(0, row(label(title, "heading"), None, more))

        def show(rules: tuple[NamedRule, ...]) -> None:
            more.setVisible(most is None or len(rules) < most)
            box.show_rules(rules)

        return Editor(box, show)

    return make


class _RuleList(QWidget):
    def __init__(
        self,
        vocabulary: Callable[[], Vocabulary],
        commit: Commit,
        arm: Callable[[NamedRule], object] | None,
    ) -> None:
        super().__init__()
        self._vocabulary, self._commit, self._arm = vocabulary, commit, arm
        self._rules: tuple[NamedRule, ...] = ()
        self._shown: list[_Line] = []
        self._rows = QVBoxLayout()
        self._rows.setSpacing(4)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 6, 0, 0)
        self.column.addLayout(self._rows)

    def show_rules(self, rules: tuple[NamedRule, ...]) -> None:
        self._rules = rules
        state = self._vocabulary().state
        lines = [_line(state, rule, bool(self._arm) and is_spent(state, rule)) for rule in rules]
        if lines == self._shown:
            return
        self._shown = lines
        clear_layout(self._rows)
        for number, line in enumerate(lines):
            self._rows.addWidget(self._row(number, line))

    def _row(self, number: int, line: _Line) -> QWidget:
        opener = _Opener(line)
        opener.clicked.connect(lambda: self._edit(number, self._rules[number], self._vocabulary()))
        name = tr("Remove {name}", name=line.name)
        tools = [icon_button("trash-2", name, partial(self._remove, number))]
        if line.spent and (arm := self._arm):
            name = tr("Let {name} fire again", name=line.name)
            tools.insert(0, icon_button("rotate-ccw", name, lambda: arm(self._rules[number])))
        return row(opener, *tools)

    def begin(self, draft: Draft, vocabulary: Vocabulary) -> None:
        self._edit(len(self._rules), vocabulary.started(draft.rule), vocabulary, draft.on_saving)

    def _edit(
        self,
        number: int,
        rule: NamedRule,
        vocabulary: Vocabulary,
        first: Callable[[], object] | None = None,
    ) -> None:
        # The editor is imported when first shown, so that the app starts sooner.
        from myst_desktop.panels.sentences.dialog import edit_rule

        finish_typing()
        edit_rule(self, rule, vocabulary, partial(self._put, number, first))

    def _put(self, number: int, first: Callable[[], object] | None, rule: NamedRule) -> None:
        if first is not None:
            first()
        # Play knows a rule by its name.
        taken = (each.name for each in spliced(self._rules, number))
        self._commit(
            spliced(self._rules, number, replace(rule, name=unused_name(rule.name, taken)))
        )

    def _remove(self, number: int) -> None:
        finish_typing()
        self._commit(spliced(self._rules, number))


def _line(state: State, rule: NamedRule, spent: bool) -> _Line:
    faults = [fault for sentence in rule.sentences for fault in faults_of(state, sentence)]
    prose = rule_prose(state.mat, rule, "\n")
    if faults:
        standing = tr("check it"), "warning"
    elif spent:
        standing = tr("has fired"), "quiet"
    else:
        standing = (tr("applied"), "good") if prose else (tr("left to the GM"), "quiet")
    parts = ("\n".join(faults), prose, rule.text)
    tip = "\n\n".join(shortened(part, _LONGEST_TIP) for part in parts if part)
    reading = shortened(" ".join((prose or rule.text).split()), 200)
    return _Line(rule.name, reading, *standing, tip, spent)


class _Opener(QPushButton):
    def __init__(self, line: _Line) -> None:
        super().__init__()
        name, reading, standing, role, tip, _ = line
        self.setAutoDefault(False)
        self.setAccessibleName(name)
        self.setAccessibleDescription(reading)
        self.setToolTip(tooltip(tip))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        title, under = OneLine(), OneLine("quiet")
        title.setStyleSheet("font-weight: 600;")
        grid = QGridLayout(self)
        grid.setContentsMargins(9, 5, 9, 5)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(0, 1)
        grid.addWidget(title, 0, 0)
        grid.addWidget(label(standing, role), 0, 1)
        grid.addWidget(under, 1, 0, 1, 2)
        for made, text in ((title, name), (under, reading)):
            made.setText(text)
            made.setToolTip(self.toolTip())
        if not reading:
            under.hide()

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)
