"""The action that imports a file."""

from collections.abc import Iterator

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import noop, tr


def actions(host: Host) -> Iterator[Action]:
    def choose() -> None:
        from myst_desktop.features.importing.import_file import choose_and_import

        choose_and_import(host)

    def choose_folder() -> None:
        from myst_desktop.features.importing.import_file import choose_and_import_folder

        choose_and_import_folder(host)

    text = host.session.ui.say(noop("Import a map or a cast…"))
    yield Action("import", text, choose, ("Ctrl+I",), "file", icon="file-input", starts_group=True)
    if "import:folder" not in host.session.ui.foreign:
        yield Action("import:folder", tr("Import a catalogue's folder…"), choose_folder, (), "file")
