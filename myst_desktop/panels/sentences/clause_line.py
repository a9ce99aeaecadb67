"""One clause in the editor: its words, with a control in place of each blank."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.play.sentences.blanks import Blank, Reference, Words, blanks_of
from engine.play.sentences.clauses import Clause, is_there
from myst_desktop.i18n.prose import Run, blank_text, run_text, runs_of, unfilled
from myst_desktop.panels.forms import Bound
from myst_desktop.panels.sentences.blank_editors import (
    HEIGHT,
    LongDropDown,
    editor_for,
)
from myst_desktop.panels.sentences.vocabulary import Offer, Vocabulary, head_of
from myst_desktop.widgets.basic import label, restyle
from myst_desktop.widgets.flow import GLUED, FlowLayout


class ClauseLine(Bound[Any]):
    """It shows clauses of one kind. Each control is named "<name>: <field>"."""

    def __init__(
        self,
        clause: Clause | None,
        name: str,
        vocabulary: Vocabulary,
        write: Callable[[Any], None],
        others: Callable[[], Sequence[Offer]] | None = None,
    ) -> None:
        """With `others`, its first words are a drop-down of the clauses that may replace it."""
        super().__init__(write)
        self._name, self._vocabulary = name, vocabulary
        self._flow = FlowLayout(self, HEIGHT)
        self.controls: list[QWidget] = []
        runs = runs_of(clause) if clause else []
        if others is not None:
            runs = self._add_head(clause, runs, others)
        for text, field, spec in runs:
            self._add_words(text)
            if clause and field:
                self._add_blank(clause, blanks_of(clause)[field], spec)

    def _add_head(
        self, clause: Clause | None, runs: list[Run], others: Callable[[], Sequence[Offer]]
    ) -> list[Run]:
        """Returns the runs that are left."""
        box = LongDropDown(others, self._write)
        box.setAccessibleName(self._name)
        self._flow.addWidget(box)
        self.controls.append(box)
        if clause is None:
            box.say(others()[0].text)
            return []
        (text, field, spec), *rest = runs
        head = [(text, head_of(clause), spec)]
        self.watch(lambda now: box.say(run_text(self._vocabulary.mat, now, head).strip()))
        return rest if head_of(clause) else [("", field, spec), *rest]

    def _add_words(self, text: str) -> None:
        for number, word in enumerate(text.split()):
            made = label(word)
            made.setProperty(GLUED, number == 0 and not text[0].isspace())
            self._flow.addWidget(made)

    def _add_blank(self, clause: Clause, blank: Blank, spec: str) -> None:
        if "|" in spec:
            self._flow.addWidget(plural := label())
            mat = self._vocabulary.mat
            self.watch(lambda now: plural.setText(blank_text(mat, now, blank.field, spec)))
            return
        make = editor_for(clause, blank, self._vocabulary)
        control = self.control(blank.field, f"{self._name}: {blank.field}", make)
        self.watch(partial(self._mark, control, blank))
        self._flow.addWidget(control)
        self.controls.append(control)

    def _mark(self, control: QWidget, blank: Blank, clause: Clause) -> None:
        value, wanting = getattr(clause, blank.field), blank.field in unfilled(clause)
        if isinstance(blank, Reference) and value is not None:
            wanting = not is_there(self._vocabulary.mat, blank.names, value)
        elif isinstance(blank, Words) and blank.suggested:
            wanting |= clause.names_nothing(self._vocabulary.state)
        restyle(control, wanting=wanting)
