"""The command line. Qt's widgets are imported only by the commands that need them."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from engine.files import SUFFIX, FileProblem, Scenario, read_bytes, summary
from engine.files.backups import Backups, series_of
from engine.files.disk import is_file
from engine.files.errors import system_reason
from engine.files.scenario import is_of_an_older_format
from engine.play import Refused
from myst_desktop import APP_NAME, __version__
from myst_desktop.core.streams import silence
from myst_desktop.features.importing.read_any_file import (
    catalogue_facts,
    content_of,
    needs_a_window,
)
from myst_desktop.features.playtest.arguments import add_simulate_options
from myst_desktop.i18n.wording import cannot_use, cannot_write, tr, word

_PROGRAM = "myst-desktop"
_INTERRUPTED = 130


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
        status = run(options)
        if sys.stdout is not None:
            sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader has had enough, as `head` does.
        silence(sys.stdout)
        return 0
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
    secrets = tr("how a .dd2vtt holds secret doors; other programs show doors to the players")
    export.add_argument("--secret-doors", choices=("walls", "doors"), default="walls", help=secrets)
    simulate = command("simulate", _simulate, tr("have the computer play FILE, and print JSON"))
    simulate.add_argument("file", metavar="FILE", type=Path)
    add_simulate_options(simulate)
    smoke = command("smoke-test", _smoke_test, tr("play each example, and write a picture"))
    smoke.add_argument("out", metavar="OUT.png", type=Path)
    return parser, list(commands.choices)


@contextmanager
def _reading(path: Path) -> Iterator[bytes]:
    try:
        yield read_bytes(path)
    except FileProblem as problem:
        raise _Failure(cannot_use(path, problem.message)) from None


def _scenario_in(path: Path) -> tuple[Scenario, list[str]]:
    """And what an import assumed or left out."""
    with _reading(path) as data:
        return _scenario_of(path, data)


def _scenario_of(path: Path, data: bytes) -> tuple[Scenario, list[str]]:
    content = content_of(path, data)
    if isinstance(content, Scenario):
        # The window finds a damaged scene when it is shown. Here nothing may pass unseen.
        content.games()
        return content, []
    from engine.files.importers import opened_alone

    return opened_alone(content), [word(warning) for warning in content.warnings]


def _facts_of(path: Path) -> dict[str, object]:
    with _reading(path) as data:
        if (catalogue := catalogue_facts(data)) is not None:
            return catalogue
        scenario, warnings = _scenario_of(path, data)
    return summary(scenario.game.now, warnings, [each.card.title for each in scenario.scenes()])


def _inspect(options: argparse.Namespace) -> int:
    return _print_json(_facts_of(options.file))


def _simulate(options: argparse.Namespace) -> int:
    try:
        from myst_desktop.features.playtest.command import simulate

        scenario, _ = _scenario_in(options.file)
        facts = simulate(scenario, options.games, options.seed, options.jobs, options.players)
    except Refused as refusal:
        raise _Failure(word(refusal.message)) from None
    except KeyboardInterrupt:
        print(tr("Cancelled."), file=sys.stderr)
        return _INTERRUPTED
    return _print_json(facts)


def _print_json(facts: dict[str, object]) -> int:
    import json

    try:
        print(json.dumps(facts, indent=2), flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        silence(sys.stdout)
        raise _Failure(
            tr("The summary cannot be written: {why}.", why=system_reason(error))
        ) from None
    return 0


def _export(options: argparse.Namespace) -> int:
    from myst_desktop.app import application
    from myst_desktop.features.exporting.by_extension import FLAT_SUFFIXES, export
    from myst_desktop.features.printing.jobs import storeys_note

    scenario, warnings = _scenario_in(options.file)
    application(headless=True)
    try:
        _back_up_if_older(options.out)
        export(scenario, options.out, options.paper, show_secrets=options.secret_doors == "doors")
    except FileProblem as problem:
        raise _Failure(cannot_write(options.out, problem.message)) from None
    note = storeys_note(scenario.game.now) if options.out.suffix.lower() in FLAT_SUFFIXES else ""
    for warning in filter(None, (*warnings, note)):
        print(warning, file=sys.stderr)
    return 0


def _back_up_if_older(path: Path) -> None:
    """A scenario of an earlier format, which the export is about to replace. Raises FileProblem."""
    if path.suffix.lower() == SUFFIX and is_file(path):
        from myst_desktop.shell.autosave import backups_folder

        if is_of_an_older_format(old := read_bytes(path)):
            Backups(backups_folder()).keep(series_of(path), old, time.time(), whole=False)


def _open(options: argparse.Namespace) -> int:
    from myst_desktop.app import application, has_display

    if not has_display():
        if options.file:
            with _reading(options.file) as data:
                if not needs_a_window(options.file, data):
                    content_of(options.file, data)
        raise _Failure(tr("There is no display to open a window on."))
    application()
    from myst_desktop import launch

    try:
        window = launch.first_window(options.file)
    except FileProblem as problem:
        complaint = cannot_use(options.file, problem.message)
        launch.tell_without_a_terminal(complaint)
        raise _Failure(complaint) from None
    return launch.run(window)


def _smoke_test(options: argparse.Namespace) -> int:
    from myst_desktop.app import application, has_display
    from myst_desktop.smoke.run import SmokeFailure, smoke_test

    application(headless=not has_display())
    try:
        for line in smoke_test(options.out):
            print(line)
    except SmokeFailure as failure:
        raise _Failure(tr("The smoke test failed: {why}", why=str(failure))) from None
    except FileProblem as problem:
        raise _Failure(cannot_write(options.out, problem.message)) from None
    return 0
