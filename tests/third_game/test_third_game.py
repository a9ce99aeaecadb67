"""A game is two folders and one registration."""

import ast
import json
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import engine
import myst_desktop.games
from engine.files import GAMES, games
from engine.play import Edit
from myst_desktop.cli import main
from tests.scenes import scene

HERE, ROOT = Path(__file__).parent, Path(__file__).parents[2]


@pytest.fixture
def gm(open_app, monkeypatch):
    """At a new game of Tag, with two runners."""
    for package, folder in ((engine, "engine"), (myst_desktop.games, "desktop")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(HERE / folder)])
    monkeypatch.setitem(games._RULES, "tag", "TagRules")
    gm = open_app(scene())
    gm.in_dialogs(lambda: gm.menu("new"), lambda _: (gm.choose("Game", "Tag"), gm.push("Create")))
    gm.key("F")
    gm.click("C3")
    gm.click("C9")
    gm.key("V")
    return gm


def test_it_is_played_saved_in_a_prompt_and_opened_again(gm, open_app, tmp_path, capsys):
    path = tmp_path / "yard.mystmat"
    gm.key("F5")
    gm.drag("C3", "H3")
    gm.in_dialogs(lambda: gm.key("Ctrl+S"), gm.picks(path))
    saved = gm.session.game
    gm.window.close()

    gm = open_app(scene())
    gm.in_dialogs(lambda: gm.menu("open"), gm.picks(path))
    assert gm.session.game == saved and "Mind the step" in gm.prompt()
    gm.roll("1")
    assert gm.session.state.rules.trips == 1 and " trips." in gm.log()

    assert main(["inspect", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["rules"] == "tag"
    for suffix in (".png", ".pdf", ".dd2vtt", ".md"):
        assert main(["export", str(path), str(path.with_suffix(suffix))]) == 0


def test_its_weapons_go_through_the_library(gm):
    from engine.tag import Runner

    gm.session.do(Edit((replace(gm.mat.figures[0], sheet=Runner(("Hazel",))),)))
    gm.key("Ctrl+L")
    gm.click("C3")
    gm.push("Keep its weapons")
    gm.click("C9")
    gm.fill("Search", "hazel", then="Enter")
    assert gm.mat.figures[1].sheet == Runner(("Hazel",))


def names_used(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.Compare | ast.MatchValue) and ".key" in ast.unparse(node):
            yield from (f"engine.{c.value}" for c in ast.walk(node) if isinstance(c, ast.Constant))


def test_only_a_games_folders_and_the_readers_of_its_rosters_know_it():
    a_game = re.compile(rf"(engine|myst_desktop\.games)\.({'|'.join(GAMES)})\b")
    knowing = set()
    for path in (*ROOT.glob("engine/**/*.py"), *ROOT.glob("myst_desktop/**/*.py")):
        module = ".".join(path.relative_to(ROOT).parts)
        if not a_game.match(module) and any(map(a_game.match, names_used(path))):
            knowing.add(module)
    assert knowing and all(each.startswith("engine.files.importers.") for each in knowing), knowing
