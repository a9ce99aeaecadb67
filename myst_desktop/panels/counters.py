"""Every counter and condition, in one list."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.mat import MAX_ROUNDS, Counter, Figure, Template
from engine.play import Edit, place_name
from myst_desktop.canvas.sprite_factory import condition_name, counter_rounds
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.panels.conditions import set_condition
from myst_desktop.panels.page import Page
from myst_desktop.widgets.basic import clear_layout, icon_button, label, row, stretched


class CountersPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self._list = QVBoxLayout()
        layout = QVBoxLayout(self)
        layout.addLayout(self._list)
        layout.addStretch()

    def refresh(self) -> None:
        mat = self._session.mat
        shown = (mat.counters, mat.figures, mat.templates)
        if shown == self._shown:
            return
        self._shown = shown
        clear_layout(self._list)
        for counter in sorted(mat.counters, key=lambda each: (each.paused, each.rounds)):
            self._list.addWidget(self._counter_row(counter))
        for figure in mat.figures:
            timed = {counter.condition for counter in mat.counters_on(figure.id)}
            for condition in figure.conditions:
                if condition not in timed:
                    self._list.addWidget(self._condition_row(figure, condition))
        if not self._list.count():
            advice = noop(
                "No counters or conditions yet. Press K and click a figure, a template or the "
                "mat. Counters fall by one as each round ends."
            )
            self._list.addWidget(label(self._session.ui.say(advice), "quiet", wrap=True))

    def _counter_row(self, counter: Counter) -> QWidget:
        mat = self._session.mat
        host = mat.find(counter.on)
        where = word(place_name(mat, counter.at))
        if isinstance(host, Figure):
            where = host.name
        elif isinstance(host, Template):
            where = host.label or tr("Template")
        name = tr("{counter} · {where}", counter=counter.label, where=where)
        fewer = replace(counter, rounds=max(1, counter.rounds - 1))
        more = replace(counter, rounds=min(MAX_ROUNDS, counter.rounds + 1))
        pause = tr("Resume {what}", what=name) if counter.paused else tr("Pause {what}", what=name)
        return row(
            label(counter_rounds(counter), "title"),
            stretched(label(name, wrap=True)),
            icon_button("minus", tr("Fewer: {what}", what=name), partial(self._put, fewer)),
            icon_button("plus", tr("More: {what}", what=name), partial(self._put, more)),
            icon_button(
                "play" if counter.paused else "pause",
                pause,
                partial(self._put, replace(counter, paused=not counter.paused)),
            ),
            icon_button("x", tr("Remove {what}", what=name), partial(self._remove, counter)),
        )

    def _condition_row(self, figure: Figure, condition: str) -> QWidget:
        name = tr("{counter} · {where}", counter=condition_name(condition), where=figure.name)
        end = partial(set_condition, self._session, [figure], condition, False)
        remove = icon_button("x", tr("Remove {what}", what=name), end)
        return row(stretched(label(name, wrap=True)), remove)

    def _put(self, counter: Counter) -> None:
        self._session.do(Edit((counter,)))

    def _remove(self, counter: Counter) -> None:
        host = self._session.mat.find(counter.on)
        if isinstance(host, Figure) and counter.condition is not None:
            set_condition(self._session, [host], counter.condition, False)
        else:
            self._session.do(Edit(remove=(counter.id,)))
