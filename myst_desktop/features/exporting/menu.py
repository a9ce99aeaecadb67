"""The actions that print and export."""

from collections.abc import Iterator
from functools import partial

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr


def actions(host: Host) -> Iterator[Action]:
    def run(what: str) -> None:
        from myst_desktop.features.exporting import dialogs

        if what == "print":
            dialogs.print_pages(host)
        elif what == ".pdf":
            dialogs.export_pdf(host)
        elif what == ".png":
            dialogs.export_picture(host)
        elif what == ".dd2vtt":
            dialogs.export_map(host)
        else:
            dialogs.export_log(host, what)

    row = partial(Action, menu="file")
    exporting = partial(row, submenu=tr("Export"))
    yield row(
        "print", tr("Print…"), partial(run, "print"), ("Ctrl+P",), icon="printer", starts_group=True
    )
    yield exporting("export_picture", tr("Picture…"), partial(run, ".png"), ("Ctrl+E",))
    yield exporting("export_pdf", tr("PDF…"), partial(run, ".pdf"))
    yield exporting("export_map", tr("Universal VTT map…"), partial(run, ".dd2vtt"))
    yield exporting("export_markdown", tr("Log as Markdown…"), partial(run, ".md"))
    yield exporting("export_text", tr("Log as plain text…"), partial(run, ".txt"))
