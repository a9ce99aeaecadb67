"""The warband's record: what each model has done, and the report of each battle."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from engine.files.names import file_stem
from engine.files.open_scenes import OpenScenes
from engine.trench import Report
from engine.trench.campaign import Service, battles_of, service_of
from myst_desktop.games.trench.report import ReportView, Section, sections_html
from myst_desktop.i18n.wording import isolated, shortened, tr, word
from myst_desktop.widgets.basic import combo, fill, holder, named


class PastBattles(QWidget):
    def __init__(self, scenes: OpenScenes, folder: Path) -> None:
        """Raises FileProblem if the party is in a damaged scene."""
        super().__init__()
        states = [scenes.scene(card.id).game.state for card in scenes.cards() if card.party]
        self._folder = folder
        self._served = [each for state in states for each in service_of(state)]
        self._reports: list[Report] = []
        # A warband that has split carries a battle in each of its parts.
        for battle in (each for state in states for each in battles_of(state)):
            if battle.report not in self._reports:
                self._reports.append(battle.report)
        titles = (f"{n}. {isolated(shortened(_title(r), 50))}" for n, r in self._numbered())
        self._shown = combo(tr("Show"), enumerate([tr("All its battles"), *titles]))
        self._shown.currentIndexChanged.connect(self._show)
        self._page = holder()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._shown)
        layout.addWidget(self._page, 1)
        self._show(0)

    def _numbered(self) -> list[tuple[int, Report]]:
        return list(enumerate(self._reports, 1))

    def _show(self, number: int) -> None:
        if number:
            report = self._reports[number - 1]
            name = file_stem(tr("{title} report", title=_title(report)))
            fill(self._page, ReportView(report, self._folder / name))
            return
        battles = [(str(n), _title(each), word(each.result)) for n, each in self._numbered()]
        columns = (tr("Model"), tr("Battles"), tr("Kills"), tr("Deeds"), tr("Times out of action"))
        sections = [
            Section(tr("Models"), columns, list(map(_row, self._served))),
            Section(tr("Battles"), ("", tr("Scene"), tr("Result")), battles),
        ]
        note = tr("The campaign's tables stay with the players.")
        page = named(QTextBrowser(), tr("The warband's record"))
        page.setToolTip("")
        page.document().setDocumentMargin(12)
        page.setHtml(sections_html(tr("The warband's record"), note, sections))
        fill(self._page, page)


def _title(report: Report) -> str:
    return report.title or tr("Untitled")


def _row(served: Service) -> Sequence[str]:
    counted = Counter(served.deeds).items()
    deeds = (isolated(name) + (f" ×{times}" if times > 1 else "") for name, times in counted)
    numbers = (served.battles, len(served.kills))
    return (served.model.name, *map(str, numbers), ", ".join(deeds) or "–", str(served.times_out))
