"""Printing and exporting from the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QHBoxLayout

from engine.files import FileProblem, write_safely
from engine.files.uvtt_export import secret_doors
from engine.play.on_vinyl import flat_state
from myst_desktop.canvas.snapshot import MARGIN, snapshot_zoom
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.core.tasks import Cancelled, progress
from myst_desktop.features.exporting.by_extension import FLAT_SUFFIXES, export, write_png
from myst_desktop.features.host import Host
from myst_desktop.features.printing.jobs import (
    Job,
    booklet,
    lay_out,
    pdf_of,
    print_on,
    storeys_note,
)
from myst_desktop.features.printing.pages import INCH, Booklet, paper_size
from myst_desktop.i18n.wording import cannot_write, tr, word
from myst_desktop.settings import settings
from myst_desktop.widgets.basic import combo, label, named, spin
from myst_desktop.widgets.dialogs import ask, dialog_buttons, message_box, run_dialog

_PREVIEW = 340


def _save(host: Host, kind: str, suffix: str, write: Callable[[Path], None]) -> None:
    path = host.documents.choose_target(tr("Export"), kind, suffix)
    if path is not None:
        with problems_shown(host.frame, cannot_write, path):
            write(path)
            note = storeys_note(host.session.state) if suffix in FLAT_SUFFIXES else ""
            done = tr("Exported {file}.", file=path.name)
            host.session.notify(f"{done} {note}".strip())


def export_log(host: Host, suffix: str) -> None:
    kind = tr("Markdown") if suffix == ".md" else tr("Plain text")
    _save(host, kind, suffix, partial(export, host.session.scenario()))


def export_map(host: Host) -> None:
    """It asks about secret doors only if there are any."""
    secrets: str | None = "walls"
    if secret_doors(host.session.mat):
        question = tr("How should secret doors be exported?")
        why = tr(
            "Universal VTT has no secret doors. Other programs show every door to the players."
        )
        secrets = ask(host.frame, question, {"walls": tr("As walls"), "doors": tr("As doors")}, why)
    if secrets is not None:
        write = partial(export, host.session.scenario(), show_secrets=secrets == "doors")
        _save(host, tr("Universal VTT"), ".dd2vtt", write)


def export_picture(host: Host) -> None:
    dialog, state = QDialog(host.frame), flat_state(host.session.state, host.session.state, word)
    dialog.setWindowTitle(tr("Export a picture"))
    audience = combo(
        tr("For"), [("players", tr("The players")), ("gm", tr("The GM, with secrets"))]
    )
    most = int(snapshot_zoom(state, 600))
    pixels, size = spin(tr("Pixels a cell"), 10, most, min(70, most)), label(role="quiet")

    def measure() -> None:
        x, y = (side * pixels.value() + 2 * MARGIN for side in (state.mat.width, state.mat.height))
        size.setText(tr("{width} × {height} pixels", width=x, height=y))

    pixels.valueChanged.connect(measure)
    measure()
    form = QFormLayout(dialog)
    form.addRow(tr("For"), audience)
    form.addRow(tr("Pixels a cell"), pixels)
    form.addRow("", size)
    form.addRow(dialog_buttons(dialog, tr("Export…"))[0])
    if run_dialog(dialog):
        zoom, for_players = pixels.value(), audience.currentData() == "players"
        scenario = host.session.scenario()

        def write(path: Path) -> None:
            write_png(path, scenario, zoom, for_players=for_players)

        _save(host, tr("Pictures"), ".png", write)


class PaperDialog(QDialog):
    """Shows the first page of what is chosen."""

    pages: Booklet

    def __init__(self, host: Host, title: str, verb: str) -> None:
        super().__init__(host.frame)
        self.setWindowTitle(title)
        self._session = host.session
        kinds = [
            ("tiles", tr("The mat at one inch a cell")),
            ("sheet", tr("GM sheet")),
            ("templates", tr("Templates to cut out")),
        ]
        audiences = [
            ("players", tr("The players")),
            ("unfogged", tr("The players, with no fog")),
            ("gm", tr("The GM, with secrets")),
        ]
        american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        paper = settings().value("table/paper", "letter" if american else "a4")
        self._what = combo(tr("What"), kinds)
        self._paper = combo(tr("Paper"), [("a4", tr("A4")), ("letter", tr("Letter"))], paper)
        self._audience = combo(tr("For"), audiences)
        self._things = QCheckBox(tr("With figures, tokens and templates"))
        self._count, self._preview = label(role="quiet", wrap=True), named(label(), tr("Preview"))
        self._preview.setFixedSize(_PREVIEW, _PREVIEW)
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons, self._go = dialog_buttons(self, verb)
        self._form = form = QFormLayout()
        for box in (self._what, self._paper, self._audience):
            form.addRow(box.accessibleName(), box)
            box.currentIndexChanged.connect(self._refresh)
        self._things.toggled.connect(self._refresh)
        for widget in (self._things, self._count, buttons):
            form.addRow(widget)
        layout = QHBoxLayout(self)
        layout.addWidget(self._preview)
        layout.addLayout(form)
        self.accepted.connect(lambda: settings().setValue("table/paper", self.job().paper))
        self._refresh()

    def job(self) -> Job:
        what, paper, audience = (b.currentData() for b in (self._what, self._paper, self._audience))
        return Job(what, paper, audience, self._things.isChecked())

    def _refresh(self) -> None:
        job = self.job()
        try:
            session = self._session
            pages = self.pages = booklet(session.state, session.pictures, job, session.scenario())
        except (Cancelled, FileProblem) as stop:
            self._what.setCurrentIndex(0)
            if isinstance(stop, FileProblem):
                self._count.setText(word(stop.message))
            return
        for control in (self._audience, self._things):
            self._form.setRowVisible(control, job.what == "tiles")
        self._go.setEnabled(bool(pages.pages))
        if not pages.pages:
            self._count.setText(tr("Put a template on the mat first, up to 60 cells long."))
            self._preview.clear()
            return
        lines = [tr("{count} {count:page|pages}", count=len(pages.pages))]
        if (job.what, job.audience) == ("tiles", "players") and self._session.state.fog.on:
            lines.append(tr("What is under fog is left out."))
        if job.what != "templates" and (note := storeys_note(self._session.state)):
            lines.append(note)
        self._count.setText("\n".join(lines))
        width, height = (round(n * INCH) for n in paper_size(job.paper, sideways=pages.sideways))
        page = QPixmap(width, height)
        with QPainter(page) as painter:
            painter.fillRect(QRectF(page.rect()), Qt.GlobalColor.white)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            pages.pages[0](painter)
        ratio, smooth = self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
        small = page.scaled(
            self._preview.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth
        )
        small.setDevicePixelRatio(ratio)
        self._preview.setPixmap(small)


def export_pdf(host: Host) -> None:
    dialog, session = PaperDialog(host, tr("Export a PDF"), tr("Export…")), host.session
    if run_dialog(dialog):
        job = dialog.job()

        def write(path: Path) -> None:
            with progress(tr("Drawing the pages…")) as report:
                pdf = pdf_of(session.state, session.pictures, job, report, session.scenario())
                write_safely(path, pdf)

        _save(host, tr("PDF documents"), ".pdf", write)


def print_pages(host: Host) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    dialog = PaperDialog(host, tr("Print"), tr("Print…"))
    if not run_dialog(dialog):
        return
    job, printer = dialog.job(), QPrinter(QPrinter.PrinterMode.ScreenResolution)
    pages = dialog.pages
    lay_out(printer, pages, job.paper)
    if run_dialog(QPrintDialog(printer, host.frame)):
        printer.setFullPage(True)
        try:
            with progress(tr("Drawing the pages…")) as report:
                started = print_on(printer, pages, report)
        except Cancelled:
            printer.abort()
            return
        if not started:
            message_box(host.frame, tr("The printer did not take the pages.")).exec()
