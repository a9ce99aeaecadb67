"""One sentence in the editor: a line for each clause, its limits, and what is wrong with it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDoubleSpinBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.play.sentences.blanks import kinds_of
from engine.play.sentences.clauses import (
    MAX_CLAUSES,
    Do,
    Gate,
    If,
    Otherwise,
    Sentence,
    When,
    Who,
)
from engine.play.sentences.shape import depths
from myst_desktop.i18n.prose import oftens
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.forms import Bound, spliced
from myst_desktop.panels.sentences.blank_editors import HEIGHT, drop_down
from myst_desktop.panels.sentences.clause_line import ClauseLine
from myst_desktop.panels.sentences.faults import faults_of
from myst_desktop.panels.sentences.picker import Picker
from myst_desktop.panels.sentences.search import clauses_matching
from myst_desktop.panels.sentences.vocabulary import Offer, Vocabulary
from myst_desktop.widgets.basic import button, clear_layout, icon_button, label, row
from myst_desktop.widgets.fields import finish_typing
from myst_desktop.widgets.theme import theme

_NOBODY_NAMED = {
    "ability": noop("the model with this ability"),
    "scenario": noop("any model"),
    "trigger": noop("any figure"),
}
_INDENT, _DEEPEST = 12, 5


class SentenceCard(Bound[Sentence]):
    def __init__(
        self, vocabulary: Vocabulary, write: Callable[[Sentence], None], tools: QWidget
    ) -> None:
        """`tools` act on the whole sentence."""
        super().__init__(write)
        self._vocabulary = vocabulary
        self._shape: object = None
        self._lines: list[tuple[ClauseLine, Callable[[Sentence], Any]]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(6)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(0, 46)
        self._faults = label(role="warning", wrap=True)
        often = partial(drop_down, choices=list(oftens(vocabulary.use).items()))
        self._foot = (
            self._adder(tr("+ Condition"), "conditions", If),
            self._adder(tr("+ Effect"), "effects", Do),
            self.control("once_each", tr("How often"), often),
            self.switch("optional", tr("optional")),
        )
        self._foot[3].setToolTip(tr("It counts only if the GM says so, each time."))
        frame = QFrame()
        frame.setProperty("role", "sentence")
        inside = QVBoxLayout(frame)
        inside.setContentsMargins(12, 12, 8, 8)
        inside.setSpacing(8)
        inside.addLayout(self._grid)
        inside.addWidget(self._faults)
        inside.addWidget(row(*self._foot[:2], None, *self._foot[2:], tools))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(frame)
        self.watch(self._show)

    def pick_effect(self) -> None:
        self._foot[1].click()

    def _adder(self, text: str, field: str, base: type) -> QPushButton:
        def add(clause: object) -> None:
            self.change(**{field: (*getattr(self.value, field), clause)})
            last = len(self._lines) - 1 - (len(self.value.effects) if base is If else 0)
            blanks = self._lines[last][0].controls
            if blanks := [each for each in blanks if each.property("wanting")] or blanks:
                blanks[0].setFocus()

        def pick() -> None:
            finish_typing()
            offers = self._vocabulary.offers(base, self.value)
            Picker(made, offers, add, search=partial(clauses_matching, self._vocabulary))

        made = button(text, pick)
        made.setProperty("role", "link")
        self.enable_when(made, lambda now: len(getattr(now, field)) < MAX_CLAUSES)
        return made

    def _show(self, sentence: Sentence) -> None:
        # The controls stay while only blanks change, so that the keyboard keeps its place.
        shape = [type(each) for each in sentence.clauses()], self._asks_who()
        if shape != self._shape:
            self._shape = shape
            self._build(sentence)
        for line, clause_in in self._lines:
            line.show_value(clause_in(sentence))
        self._foot[3].setVisible(sentence.when.may_ask)
        faults = list(faults_of(self._vocabulary.state, sentence))
        self._faults.setText("\n".join(faults))
        self._faults.setVisible(bool(faults))

    def _asks_who(self) -> bool:
        sentence = self.value
        kinds = kinds_of(Who, self._vocabulary.use)
        return sentence.who is not None or any(kind().suits(sentence) for kind in kinds)

    def _whos(self) -> list[Offer]:
        anyone = Offer("", tr(_NOBODY_NAMED[self._vocabulary.use]), None)
        return [anyone, *self._vocabulary.offers(Who, self.value)]

    def _build(self, sentence: Sentence) -> None:
        clear_layout(self._grid)
        self._lines = []
        self._add_opening("when", tr("When"), partial(self._vocabulary.offers, When))
        if self._asks_who():
            self._add_opening("who", tr("for"), self._whos)
        for number in range(len(sentence.conditions)):
            name = tr("Condition {number}", number=number + 1)
            self._add_listed("conditions", number, name, tr("and") if number else tr("if"), 0)
        for number, depth in enumerate(depths(sentence.effects)):
            near = sentence.effects[max(number - 1, 0) : number + 1]
            branches = isinstance(near[0], Gate) or Otherwise() in near
            joint = tr("then") if not number else "" if branches else tr("and")
            name = tr("Effect {number}", number=number + 1)
            self._add_listed("effects", number, name, joint, depth or 0)
        controls = [each for line, _ in self._lines for each in line.controls]
        for one, then in pairwise([self._foot[0], *controls, *self._foot]):
            QWidget.setTabOrder(one, then)

    def _add_opening(self, field: str, joint: str, others: Callable[[], Sequence[Offer]]) -> None:
        def write(clause: object) -> None:
            number = [each for each, _ in self._lines].index(line)
            if isinstance(clause, When) and not clause.has_actor:
                self.change(when=clause, who=None)
            else:
                self.change(**{field: clause})
            if (made := self._lines[number][0]) is not line:
                distances = (each for each in made.controls if isinstance(each, QDoubleSpinBox))
                next(distances, made.controls[0]).setFocus(Qt.FocusReason.TabFocusReason)

        line = ClauseLine(getattr(self.value, field), joint, self._vocabulary, write, others)
        self._add_row(joint, line, lambda now: getattr(now, field), 0, ())

    def _add_listed(self, field: str, number: int, name: str, joint: str, depth: int) -> None:
        def splice(*new: object) -> None:
            if any(each is line for each, _ in self._lines):
                self.change(**{field: spliced(getattr(self.value, field), number, *new)})

        def remove() -> None:
            finish_typing()
            splice()

        def move(step: int) -> None:
            finish_typing()
            moved = list(self.value.effects)
            moved.insert(number + step, moved.pop(number))
            self.change(effects=tuple(moved))

        clauses = getattr(self.value, field)
        line = ClauseLine(clauses[number], name, self._vocabulary, splice)
        tools = [icon_button("x", tr("{clause}: remove", clause=name), remove)]
        if field == "effects" and len(clauses) > 1:
            up = icon_button("arrow-up", tr("{clause}: earlier", clause=name), partial(move, -1))
            down = icon_button("arrow-down", tr("{clause}: later", clause=name), partial(move, 1))
            up.setEnabled(number > 0)
            down.setEnabled(number < len(clauses) - 1)
            tools[:0] = [up, down]
        for tool in tools:
            tool.setIconSize(QSize(13, 13))
        self._add_row(joint, line, lambda now: getattr(now, field)[number], depth, tools)

    def _add_row(
        self,
        joint: str,
        line: ClauseLine,
        clause_in: Callable[[Sentence], Any],
        depth: int,
        tools: Sequence[QWidget],
    ) -> None:
        place, word, across = len(self._lines), label(joint, "joint"), QHBoxLayout()
        word.setFixedHeight(HEIGHT)
        across.setSpacing(0)
        for _ in range(min(depth, _DEEPEST)):
            bar = QFrame()
            bar.setFixedWidth(2)
            bar.setStyleSheet(f"background: {theme().good};")
            across.addSpacing(4)
            across.addWidget(bar)
            across.addSpacing(_INDENT)
        across.addWidget(line, 1)
        for tool in tools:
            across.addWidget(tool, 0, Qt.AlignmentFlag.AlignTop)
            line.controls.append(tool)
        self._grid.addWidget(
            word, place, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        )
        self._grid.addLayout(across, place, 1)
        for widget in (word, line, *tools):
            widget.show()
        self._lines.append((line, clause_in))
