"""The command line. Qt's widgets are imported only by the commands that need them."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.files import SUFFIX, FileProblem, Scenario, decode_scenario, read_bytes, summary
from engine.files.scenario import is_a_scenario
from myst_desktop import APP_NAME, __version__
from myst_desktop.wording import cannot_use, cannot_write, tr, word

if TYPE_CHECKING:
    from engine.files.importers import Found
    from myst_desktop.shell.window import MainWindow

_PROGRAM = "myst-desktop"


class _Failure(Exception):
    """One plain sentence for standard error."""


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    parser, commands = _parser()
    if not given or given[0] not in (*commands, "-h", "--help", "--version"):
        given.insert(0, "open")
    options = parser.parse_args(given)
    run: Callable[[argparse.Namespace], int] = options.run
    try:
        return run(options)
    except _Failure as failure:
        print(" ".join(str(failure).splitlines()), file=sys.stderr)
        return 1


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = argparse.ArgumentParser(
        prog=_PROGRAM, description=tr("A game master's companion for a real vinyl mat.")
    )
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int], text: str
    ) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=text, description=text)
        made.set_defaults(run=run)
        return made

    opening = command("open", _open, tr("open the app; the word itself can be left out"))
    opening.add_argument("file", metavar="FILE", type=Path, nargs="?")
    inspect = command("inspect", _inspect, tr("print a JSON summary of a file"))
    inspect.add_argument("file", metavar="FILE", type=Path)
    export = command("export", _export, tr("write FILE in the format of OUT's extension"))
    export.add_argument("file", metavar="FILE", type=Path)
    export.add_argument("out", metavar="OUT", type=Path)
    export.add_argument("--paper", choices=("a4", "letter"), default="a4", type=str.lower)
    smoke = command("smoke-test", _smoke_test, tr("play each example, and write a picture"))
    smoke.add_argument("out", metavar="OUT.png", type=Path)
    return parser, list(commands.choices)


def _read(path: Path) -> "Scenario | Found":
    try:
        data = read_bytes(path)
        if is_a_scenario(data):
            return decode_scenario(data)
        try:
            return _read_foreign(data)
        except FileProblem:
            # A file with our extension that is nothing else is best explained as a scenario.
            if path.suffix.lower() == SUFFIX:
                return decode_scenario(data)
            raise
    except FileProblem as problem:
        raise _Failure(cannot_use(path, problem.message)) from None


def _read_foreign(data: bytes) -> "Found":
    from engine.files.importers import Choices, read_foreign
    from myst_desktop.prepare.library_home import own_weapons

    return read_foreign(data, Choices(armoury=own_weapons()))


def _scenario_in(path: Path) -> tuple[Scenario, list[str]]:
    """And what an import assumed or left out."""
    content = _read(path)
    if isinstance(content, Scenario):
        return content, []
    from engine.files.importers import opened_alone

    return opened_alone(content), [word(warning) for warning in content.warnings]


def _inspect(options: argparse.Namespace) -> int:
    scenario, warnings = _scenario_in(options.file)
    print(json.dumps(summary(scenario.game.now, warnings), indent=2))
    return 0


def _export(options: argparse.Namespace) -> int:
    from myst_desktop.app import application
    from myst_desktop.exporting import export

    scenario, _ = _scenario_in(options.file)
    application(headless=True)
    try:
        export(scenario, options.out, options.paper)
    except FileProblem as problem:
        raise _Failure(cannot_write(options.out, problem.message)) from None
    return 0


def _open(options: argparse.Namespace) -> int:
    from myst_desktop.app import application, has_display

    if not has_display():
        if options.file:
            _read(options.file)
        raise _Failure(tr("There is no display to open a window on."))
    app = application()
    try:
        window = first_window(options.file)
    except _Failure as failure:
        _tell_without_a_terminal(str(failure))
        raise
    status = app.exec()
    del window
    return status


def first_window(path: Path | None) -> "MainWindow":
    """On that file, or on a blank mat with the start screen beside it."""
    from PySide6.QtCore import QTimer

    from myst_desktop.app import blank_session
    from myst_desktop.shell.window import MainWindow
    from myst_desktop.welcome.desk import offer_tour

    content = _read(path) if path else None
    window = MainWindow(blank_session())
    if path is None or content is None:
        window.table["start_screen"].trigger()
    elif isinstance(content, Scenario):
        window.documents.open(path)
    elif content.guessed is not None:
        # Only a file that leaves a question open needs its preview.
        QTimer.singleShot(0, window, lambda: window.documents.open(path))
    else:
        from myst_desktop.prepare.importing import session_of

        window.show_session(
            session_of(content, path, (content.rules or window.session.state.rules).key)
        )
    window.show()
    offer_tour(window)
    return window


def _tell_without_a_terminal(complaint: str) -> None:
    """A file that was double-clicked must not fail in silence."""
    from myst_desktop.widgets import message_box

    if sys.stderr is None:
        message_box(None, complaint).exec()


def _smoke_test(options: argparse.Namespace) -> int:
    from myst_desktop.app import application, has_display
    from myst_desktop.smoke import SmokeFailure, smoke_test

    application(headless=not has_display())
    try:
        for line in smoke_test(options.out):
            print(line)
    except SmokeFailure as failure:
        raise _Failure(tr("The smoke test failed: {why}", why=str(failure))) from None
    except FileProblem as problem:
        raise _Failure(cannot_write(options.out, problem.message)) from None
    return 0
