"""The battle's report, on screen and as a file."""

from collections.abc import Sequence
from functools import partial
from html import escape
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QPdfWriter, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from engine.files import write_safely
from engine.trench import Report
from engine.trench.scoring.scoreboard import why
from myst_desktop import APP_NAME
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.i18n.wording import cannot_write, isolated, number, tr, word
from myst_desktop.widgets.basic import button, label, named, row, stretched
from myst_desktop.widgets.save_dialog import choose_target


class Section(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


def report_sections(report: Report) -> list[Section]:
    """Those that have anything to say."""
    sides = {side.id: side.name for side in report.sides}

    def turn(turn: int) -> str:
        return str(turn) if turn else "–"

    def fallen(side: int) -> int:
        return sum(each.side == side for each in report.casualties)

    totals = [
        (s.name, number(s.points), str(len(s.deeds)), str(fallen(s.id))) for s in report.sides
    ]
    points = [
        (turn(each.turn), sides.get(each.side, ""), number(each.points), word(why(each)))
        for each in report.awards
    ]
    casualties = [
        (turn(each.turn), sides.get(each.side, ""), each.name, each.by_name or "–", word(each.how))
        for each in report.casualties
    ]
    feats = [
        (
            sides.get(each.side, ""),
            each.name,
            *map(_listed, (each.kills, each.deeds, each.used_kit)),
        )
        for each in report.models
        if each.kills or each.deeds or each.used_kit
    ]
    side, model, deeds = tr("Side"), tr("Model"), tr("Deeds")
    sections = (
        Section(tr("Warbands"), (side, tr("VP"), deeds, tr("Casualties")), totals),
        Section(tr("Victory points"), (tr("In turn"), side, tr("VP"), tr("What for")), points),
        Section(
            tr("Casualties"), (tr("In turn"), side, model, tr("Caused by"), tr("How")), casualties
        ),
        Section(tr("Models"), (side, model, tr("Took out"), deeds, tr("Kit used up")), feats),
    )
    return [each for each in sections if each.rows]


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(isolated, names)) or "–"


def _heading(report: Report) -> tuple[str, str]:
    return report.title or tr("Battle report"), word(report.result)


def report_html(report: Report) -> str:
    return sections_html(*_heading(report), report_sections(report))


def sections_html(title: str, result: str, sections: Sequence[Section]) -> str:
    def cells(tag: str, texts: Sequence[str]) -> str:
        return "<tr>" + "".join(f"<{tag} align=left>{escape(t)}</{tag}>" for t in texts) + "</tr>"

    parts = [f"<h2>{escape(title)}</h2><p><b>{escape(result)}</b></p>"]
    for section in sections:
        rows = cells("th", section.columns) + "".join(cells("td", each) for each in section.rows)
        look = "border-collapse:collapse; border-style:solid; border-color:#999"
        parts.append(f"<h3>{escape(section.title)}</h3>")
        parts.append(f"<table width='100%' border=1 cellpadding=4 style='{look}'>{rows}</table>")
    return "".join(parts)


def report_text(report: Report) -> str:
    lines = list(_heading(report))
    for section in report_sections(report):
        table = [[" ".join(cell.split()) for cell in e] for e in (section.columns, *section.rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines += ["", section.title]
        lines += ["  ".join(map(str.ljust, each, widths)).rstrip() for each in table]
    return "\n".join(lines) + "\n"


def report_pdf(report: Report) -> bytes:
    buffer, document = QBuffer(), QTextDocument()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(_heading(report)[0])
    writer.setCreator(APP_NAME)
    document.setHtml(report_html(report))
    document.print_(writer)
    return bytes(buffer.data().data())


class ReportView(QWidget):
    def __init__(self, report: Report, start: Path) -> None:
        """`start` is where the file picker begins, less the suffix."""
        super().__init__()
        self._report, self._start = report, start
        page = named(QTextBrowser(), tr("Battle report"))
        page.setToolTip("")
        page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        page.document().setDocumentMargin(12)
        page.setHtml(report_html(report))
        self._done = stretched(label(role="quiet"))
        pdf = button(tr("Export a PDF…"), partial(self._export, tr("PDF documents"), ".pdf"))
        text = button(tr("Export as text…"), partial(self._export, tr("Plain text"), ".txt"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(page, 1)
        layout.addWidget(row(pdf, text, self._done))

    def _export(self, kind: str, suffix: str) -> None:
        start = self._start.with_name(self._start.name + suffix)
        if (path := choose_target(self, tr("Export"), kind, start)) is None:
            return
        report = self._report
        data = (
            report_pdf(report) if suffix == ".pdf" else report_text(report).encode(errors="replace")
        )
        with problems_shown(self, cannot_write, path):
            write_safely(path, data)
            self._done.setText(tr("Exported {file}.", file=path.name))
