"""Writing a scenario out in the format that a file's extension names."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.files import SUFFIX, FileProblem, Scenario, save_scenario, write_safely
from engine.play import Game
from engine.play.on_vinyl import flat_state
from engine.play.players_view import players_view
from myst_desktop.canvas.snapshot import snapshot
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import patiently, progress
from myst_desktop.features.exporting.uvtt_map import write_dd2vtt
from myst_desktop.features.fog.painting import paint_fog
from myst_desktop.features.printing.jobs import Job, pdf_of
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.log import entry_text

FLAT_SUFFIXES = (".png", ".pdf", ".dd2vtt")
"""These have the storeys side by side."""


def write_png(
    path: Path, scenario: Scenario, pixels_a_cell: float = 50, *, for_players: bool = False
) -> None:
    state, pictures = scenario.game.now, Pictures(scenario.pictures)
    shown, fog = (players_view(state), paint_fog) if for_players else (state, None)
    state = flat_state(state, shown, word)
    patiently(tr("Loading the pictures…"), partial(pictures.decode, state.mat))
    with progress(tr("Drawing the mat…")) as report:
        image = snapshot(state, pictures, pixels_a_cell, under_things=fog, report=report)
    write_safely(path, patiently(tr("Saving…"), partial(encode_picture, image)))


def write_log(path: Path, scenario: Scenario) -> None:
    """As Markdown if the name ends in .md."""
    lines = _markdown if path.suffix.lower() == ".md" else _plain
    write_safely(path, ("\n".join(lines(scenario.game)) + "\n").encode(errors="replace"))


def _plain(game: Game) -> list[str]:
    lines = [game.now.title or tr("Log")]
    for entry in game.entries:
        lines += ["", entry_text(entry)] if entry.kind == "heading" else [entry_text(entry)]
    return lines


def _markdown(game: Game) -> list[str]:
    lines = [f"# {_escaped(game.now.title or tr('Log'))}", ""]
    for entry in game.entries:
        text = _escaped(entry_text(entry))
        if entry.kind == "heading":
            lines += [*([""] if lines[-1] else []), f"## {text}", ""]
        else:
            lines.append(f"- {text}" if entry.kind == "plain" else f"- **{text}**")
    return lines


def _escaped(text: str) -> str:
    """A figure called *Ada* or <b> keeps its name."""
    line = re.sub(r"([\\`*_\[\]<>#|~&$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^([-+]|\d+[.)])", lambda start: f"{start[0][:-1]}\\{start[0][-1]}", line)


def export(
    scenario: Scenario, path: Path, paper: str = "a4", *, show_secrets: bool = False
) -> None:
    """Raises FileProblem."""

    def write_pdf(path: Path, scenario: Scenario) -> None:
        write_safely(path, pdf_of(scenario.game.now, Pictures(scenario.pictures), Job(paper=paper)))

    writers: dict[str, Callable[[Path, Scenario], None]] = {
        SUFFIX: save_scenario,
        ".png": write_png,
        ".pdf": write_pdf,
        ".dd2vtt": partial(write_dd2vtt, show_secrets=show_secrets),
        ".md": write_log,
        ".txt": write_log,
    }
    writer = writers.get(path.suffix.lower())
    if writer is None:
        raise FileProblem("file.unknown_extension", known=", ".join(writers))
    writer(path, scenario)
