"""The GM's controls for the player screen."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFormLayout, QWidget

from engine.mat import MAX_MAT_SIDE
from myst_desktop.features.host import Host
from myst_desktop.features.player_screen.controller import ScreenController
from myst_desktop.features.player_screen.setup import LEAST_SCALE, MOST_SCALE
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr
from myst_desktop.tools.options import amount, drop_down, tick
from myst_desktop.widgets.basic import button, row, scrolling, spin, stretched


class ScreenPanel(SidePage):
    def __init__(self, controller: ScreenController, host: Host) -> None:
        super().__init__(host, tr("Player screen"))
        self._controller = controller
        change = controller.change
        scales = [
            ("known", tr("What they have seen")),
            ("fit", tr("The whole mat")),
            ("true", tr("True scale")),
            ("projector", tr("Projector")),
            ("tilted", tr("Tilted view")),
        ]
        shows = [
            ("everything", tr("All they may see")),
            ("lines", tr("Lines only")),
            ("overlays", tr("Reach and templates only")),
        ]
        turns = [(turn, tr("{degrees}°", degrees=turn)) for turn in (0, 90, 180, 270)]
        self._screen = drop_down(tr("Screen"), [], 0, self._choose_screen)
        self._scale = drop_down(tr("Scale"), scales, "known", self._choose_scale)
        self._shows = drop_down(tr("Shows"), shows, "", lambda value: change(shows=value))
        self._turn = drop_down(tr("Turned"), turns, 0, lambda value: change(turn=value))
        self._open = tick(tr("Show the player screen"), False, lambda _: controller.toggle())
        self._blank = tick(tr("Blank it (B)"), False, lambda _: controller.toggle_blank())
        self._reach = tick(tr("Show the active figure's reach"), False, lambda on: change(reach=on))
        self._names = tick(tr("Name the cells"), True, lambda on: change(names=on))
        self._aid = tick("", False, controller.calibrate)
        self._inch = amount(
            tr("Pixels an inch"),
            "",
            50,
            lambda value: change(pixels_an_inch=value),
            (LEAST_SCALE, MOST_SCALE),
            2,
        )
        self._inch.setSingleStep(0.1)
        self._centre = button(tr("Centre it on my view"), self._centre_on_view)
        names = (
            tr("Inches from the left"),
            tr("Inches from the top"),
            tr("Inches across"),
            tr("Inches down"),
        )
        self._lit = [spin(name, 0, MAX_MAT_SIDE, 0) for name in names]
        for box in (self._inch, *self._lit):
            box.setKeyboardTracking(False)
        for number, box in enumerate(self._lit):
            box.setSpecialValueText(tr("All") if number > 1 else "")
            box.valueChanged.connect(lambda: change(lit=tuple(b.value() for b in self._lit)))
        self._from, self._size = (row(*map(stretched, self._lit[n : n + 2])) for n in (0, 2))
        fields = QWidget()
        self._form = form = QFormLayout(fields)
        form.setContentsMargins(0, 0, 0, 0)
        for switch in (self._open, self._blank, self._reach, self._names):
            form.addRow(switch)
        for field in (self._screen, self._shows, self._scale, self._turn, self._inch):
            form.addRow(field.accessibleName(), field)
        form.addRow(tr("Beam starts at"), self._from)
        form.addRow(tr("Beam covers"), self._size)
        form.addRow(self._aid)
        form.addRow(self._centre)
        self.body.addWidget(scrolling(fields), 1)
        controller.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        window, screens = self._controller.window, QGuiApplication.screens()
        setup = window.setup
        boxes = (self._screen, self._scale, self._shows, self._turn, self._inch, *self._lit)
        switches = (self._open, self._blank, self._reach, self._names, self._aid)
        blockers = [QSignalBlocker(each) for each in (*boxes, *switches)]
        self._screen.clear()
        for number, screen in enumerate(screens):
            size = screen.size()
            text = tr(
                "{n}: {width} × {height}", n=number + 1, width=size.width(), height=size.height()
            )
            self._screen.addItem(text, number)
        chosen = self._controller.screen
        self._screen.setCurrentIndex(screens.index(chosen) if chosen in screens else -1)
        for box, value in ((self._scale, setup.scale), (self._shows, setup.shows)):
            box.setCurrentIndex(box.findData(value))
        self._turn.setCurrentIndex(setup.turn // 90)
        self._open.setChecked(window.isVisible())
        self._blank.setChecked(window.blank)
        self._reach.setChecked(setup.reach)
        self._names.setChecked(setup.names)
        self._aid.setChecked(window.calibrating)
        self._inch.setValue(setup.pixels_an_inch)
        for field, inches in zip(self._lit, setup.lit, strict=True):
            field.setValue(inches)
        for blocker in blockers:
            blocker.unblock()
        true, thrown = setup.scale == "true", setup.scale == "projector"
        self._aid.setText(tr("Drag the four corners") if thrown else tr("Match a ruler or a card"))
        flat = setup.scale != "tilted"
        for widget, shown in (
            (self._shows, flat),
            (self._reach, flat),
            (self._turn, flat and not thrown),
            (self._names, flat and not thrown),
            (self._inch, true),
            (self._centre, true),
            (self._from, thrown),
            (self._size, thrown),
            (self._aid, true or thrown),
        ):
            self._form.setRowVisible(widget, shown)

    def _choose_screen(self, number: int) -> None:
        self._controller.use(QGuiApplication.screens()[number])

    def _choose_scale(self, scale: str) -> None:
        self._controller.window.calibrating &= scale in ("true", "projector")
        self._controller.change(scale=scale)

    def _centre_on_view(self) -> None:
        """On a grid crossing, so that miniatures on the screen stay in their cells."""
        middle, mat = self.workspace.view.shown().center(), self.session.mat
        x, y = min(max(middle.x(), 0), mat.width - 0.5), min(max(middle.y(), 0), mat.height - 0.5)
        self._controller.change(middle=mat.grid.nearest_corner((x, y)))

    def leave(self) -> None:
        self._controller.calibrate(False)
        super().leave()
