import ast
import subprocess
import sys

OPENING = """
import os, sys
from myst_desktop.app import application, blank_session
application()
from myst_desktop.shell.window import MainWindow
window = MainWindow(blank_session())
window.grab()
print(*sys.modules, flush=True)
os._exit(0)
"""


def test_a_blank_mat_loads_no_guide_player_screen_form_or_timeline(pytestconfig):
    done = subprocess.run(
        [sys.executable, "-c", OPENING], cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    loaded = done.stdout.split()
    assert "myst_desktop.games.myst.panel" in loaded, done.stderr
    assert "charset_normalizer" not in loaded
    late = ("timeline", "declarations", "sheet_editor", "settings", "deed_form", "figure_card")
    assert not {f"myst_desktop.games.myst.{name}" for name in late}.intersection(loaded)
    parts = (
        "engine.copy_guide.guide",
        "engine.trench",
        "engine.mat.building.kinds",
        "myst_desktop.tools.piece_tool",
        "myst_desktop.features.opponent.bar",
        "engine.files.importers",
        "myst_desktop.panels.editors",
        "myst_desktop.shell.palette",
        "myst_desktop.features.player_screen.controller",
        "myst_desktop.features.copy_guide.page",
    )
    assert not [name for name in loaded if name.startswith(parts)]


def test_no_rule_has_numpy_import_masked_arrays_in_mid_drag(pytestconfig):
    calls = [
        (path.name, {keyword.arg for keyword in node.keywords} - {"axis"})
        for path in (pytestconfig.rootpath / "engine").rglob("*.py")
        if "np.unique" in (source := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "np.unique"
    ]
    assert calls and not [name for name, also_returns in calls if not also_returns]
