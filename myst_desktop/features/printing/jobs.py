"""Putting pages on a printer or in a PDF."""

from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QMarginsF, QRect
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from engine.files import Scenario
from engine.play import State, msg
from engine.play.on_vinyl import flat_state, plots_known, plots_of
from engine.play.players_view import players_view, without_fog
from myst_desktop import APP_NAME
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import Report
from myst_desktop.features.printing.cut_outs import cut_outs
from myst_desktop.features.printing.evening import gm_sheet
from myst_desktop.features.printing.pages import INCH, Booklet
from myst_desktop.features.printing.true_scale import true_scale
from myst_desktop.i18n.wording import word
from myst_desktop.painting.paint import saved

_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


@dataclass(frozen=True)
class Job:
    what: str = "tiles"
    """Or "sheet", or "templates"."""
    paper: str = "a4"
    audience: str = "players"
    """Of the tiles. Or "unfogged", which is the players' map with all the fog lifted, or "gm"."""
    with_things: bool = False


def booklet(state: State, pictures: Pictures, job: Job, whole: Scenario | None = None) -> Booklet:
    """`state` is of the scene in view. Only the GM sheet takes in the `whole` scenario."""
    if job.what == "sheet":
        return gm_sheet(state, pictures, job.paper, whole)
    if job.what == "templates":
        return cut_outs(state, job.paper)
    shown = state if job.audience == "players" else without_fog(state)
    shown = shown if job.audience == "gm" else players_view(shown)
    flat, note = flat_state(state, shown, word), storeys_note(state, shown)
    return true_scale(flat, pictures, job.paper, with_things=job.with_things, note=note)


def storeys_note(state: State, shown: State | None = None) -> str:
    """For whatever has been laid flat. Empty if it shows only the ground."""
    laid = plots_known(shown or without_fog(state), plots_of(state))
    return word(msg("guide.side_by_side")) if laid else ""


def lay_out(device: QPagedPaintDevice, pages: Booklet, paper: str) -> None:
    way = QPageLayout.Orientation.Landscape if pages.sideways else QPageLayout.Orientation.Portrait
    layout = QPageLayout(QPageSize(_PAGE_SIZES[paper]), way, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    device.setPageLayout(layout)


def print_on(device: QPagedPaintDevice, pages: Booklet, report: Report | None = None) -> bool:
    """False if the device would not start."""
    wanted = device.pageRanges()
    chosen = [p for n, p in enumerate(pages.pages, 1) if wanted.isEmpty() or wanted.contains(n)]
    with QPainter(device) as painter:
        if not painter.isActive():
            return False
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setWindow(QRect(0, 0, INCH, INCH))
        painter.setViewport(QRect(0, 0, device.logicalDpiX(), device.logicalDpiY()))
        for number, page in enumerate(chosen):
            if report is not None:
                report(number, len(chosen))
            if number:
                device.newPage()
            with saved(painter):
                page(painter)
    return True


def pdf_of(
    state: State,
    pictures: Pictures,
    job: Job,
    report: Report | None = None,
    whole: Scenario | None = None,
) -> bytes:
    pages, buffer = booklet(state, pictures, job, whole), QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(state.title)
    writer.setCreator(APP_NAME)
    writer.setResolution(INCH)
    lay_out(writer, pages, job.paper)
    print_on(writer, pages, report)
    return bytes(buffer.data().data())
