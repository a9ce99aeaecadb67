"""python -m tests.soak.monkey [EVENTS] [SEED] sends random mouse and key events to the window."""

import gc
import os
import random
import sys
import tempfile
import traceback

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QComboBox

import resources
from engine.files import decode_scenario, encode_scenario, open_scenario
from engine.play.one_vinyl import with_real_mat
from engine.play.scenes.sharing import sharing
from myst_desktop.app import application
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.gm import ALT, GM, RIGHT, SHIFT

KEYS = ["Enter"] * 4 + [
    "Esc",
    "Esc",
    "Up",
    "Left",
    "Shift+Right",
    "Backspace",
    "Del",
    "PgUp",
    "PgDown",
    *"QEW01256+-",
]
# These leave the scenario, or the window, and so end the run.
LEAVING = ("new", "open", "save", "quit", "example", "recent", "language", "theme", "backups")
LEAVING += ("full_screen", "export", "print", "import", "start", "manual", "tour", "player")


class Monkey:
    def __init__(self, example, seed):
        self.gm, self.rng = GM(open_scenario(example)), random.Random(seed)
        self.start = self.gm.session.scenario().games()
        self.held, self.events = None, 0
        self.dismisser = QTimer(interval=10)
        self.dismisser.timeout.connect(self._dismiss)
        self.dismisser.start()

    def _dismiss(self):
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            top.close()

    def _spot(self):
        mat, rng = self.gm.mat, self.rng
        figures = mat.figures_in_play()
        if figures and rng.random() < 0.6:
            x, y = rng.choice(figures).at
            away = rng.choice((0, 0, 1, 5))
            return (x + rng.uniform(-away, away), y + rng.uniform(-away, away))
        return (rng.uniform(-1, mat.width + 1), rng.uniform(-1, mat.height + 1))

    def _in_view(self):
        shown, (x, y) = self.gm.view.shown(), self._spot()
        edge = 3 / self.gm.view.zoom
        return (
            min(max(x, shown.left() + edge), shown.right() - edge),
            min(max(y, shown.top() + edge), shown.bottom() - edge),
        )

    def button(self):
        if self.held is None:
            self.held = self.rng.choice([LEFT] * 12 + [RIGHT])
            self.gm.press(self._in_view(), self.rng.choice([NO_KEYS] * 8 + [ALT, SHIFT]), self.held)
        else:
            held, self.held = self.held, None
            self.gm.release(self._in_view(), held)

    def move(self):
        self.gm.move(self._in_view())

    def key(self):
        self.gm.key(self.rng.choice(KEYS))

    def wheel(self):
        turn = QPoint(0, self.rng.choice((120, -120, 15)))
        self.gm.wheel(self._in_view(), turn, keys=self.rng.choice((NO_KEYS, SHIFT)))

    def shortcut(self):
        rows = [row for row, _ in self.gm.window.table if not any(w in row.key for w in LEAVING)]
        keys = [keys for row in rows for keys in row.shortcuts[:1]]
        self.gm.key(self.rng.choice(["V", "V", "F5", self.rng.choice(keys), self.rng.choice(keys)]))

    def menu(self):
        """Also the rows that have no key. The run is judged on the scenes that it began with."""
        barred = (*LEAVING, "scene")
        table = self.gm.window.table
        rows = [a.key for a, on in table if on.isEnabled() and not any(w in a.key for w in barred)]
        if self.held is None:
            self.gm.menu(self.rng.choice(rows))

    def control(self):
        kinds = (QAbstractButton, QAbstractSpinBox, QComboBox)
        workspace = self.gm.window.workspace
        found = [
            w
            for part in (workspace, workspace.side, workspace.options)
            for k in kinds
            for w in part.findChildren(k)
        ]
        usable = [widget for widget in found if widget.isVisible() and widget.isEnabled()]
        if usable and self.held is None:
            widget = self.rng.choice(usable)
            if isinstance(widget, QAbstractButton):
                self.gm.click_on(widget)
            else:
                widget.setFocus()
                self.gm.key(self.rng.choice(("Up", "Down")), "Esc")

    def travel(self):
        key = self.rng.choice(("next_scene", "previous_scene", "take_party"))
        if self.held is None and self.gm.window.table[key].isEnabled():
            self.gm.menu(key)

    def run(self, events):
        moves = [self.button] * 8 + [self.move] * 3 + [self.key, self.control] * 4
        moves += [self.shortcut] * 2 + [self.wheel, self.menu]
        moves += [self.travel] * (len(self.start) > 1)
        for _ in range(events):
            self.rng.choice(moves)()
            self._dismiss()
            if not self.gm.window.isActiveWindow():
                self.gm.activate()

    def finish(self):
        """What it made can be saved, and undoing it all gives the start."""
        if self.held is not None:
            self.button()
        self.dismisser.stop()
        made = self.gm.session.scenario()
        assert decode_scenario(encode_scenario(made)).games() == made.games()
        steps = 0
        # A journey waits until what came after it has been undone in the other scene.
        while more := sum(map(self._undo_in, self.gm.session.scenes.order)):
            steps += more
        self.gm.settle()
        now = self.gm.session.scenario().games()
        for key, start in self.start.items():
            if len(now) > 1:
                # The vinyl and the settings belong to no one scene's undo.
                state = with_real_mat(sharing(start.state, now[key].state), now[key].state.real_mat)
                start = replace(start, state=state)
            assert now[key] == start
        return steps

    def _undo_in(self, scene_id):
        self.gm.window.documents.show_scene(scene_id)
        session, steps, before = self.gm.session, -1, None
        while session.game is not before:
            steps, before = steps + 1, session.game
            session.undo()
        return steps


def resident_megabytes():
    gc.collect()
    with open("/proc/self/statm") as status:  # noqa: PTH123
        return int(status.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20


def main(events=20_000, seed=0):
    """Rounds of 500 events, each on the next example."""
    failures, examples = [], resources.examples()

    def failed(kind, error, trace):
        failures.append(error)
        traceback.print_exception(kind, error, trace, limit=-7)

    sys.excepthook = failed
    application()
    for number in range(events // 500):
        monkey = Monkey(examples[(seed + number) % len(examples)], seed + number)
        try:
            monkey.run(500)
            steps = monkey.finish()
        except Exception as error:
            failed(type(error), error, error.__traceback__)
            steps = None
            monkey.dismisser.stop()
        monkey.gm.leave()
        print(f"seed {seed + number}: {steps} steps undone, {resident_megabytes()} MB", flush=True)
    print(f"{events} events, {len(failures)} exceptions")
    return bool(failures)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MYST_DESKTOP_HOME"] = folder
        sys.exit(main(*map(int, sys.argv[1:])))
