"""What an import would bring: a picture of it, and what was read, assumed and left out."""

from dataclasses import replace as changed
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QHBoxLayout, QVBoxLayout, QWidget

from engine.files import GAMES
from engine.files.importers import Found
from engine.files.importers.apply import NEW_SIDE, side_for_warband, usual_side
from engine.files.importers.maps.door_checks import bears_on
from engine.files.importers.rosters.editions import edition_clash, in_edition
from engine.files.importers.rosters.updating import Update
from engine.files.importers.text import folded
from engine.mat import Sheet
from engine.mat.editing.stacking import fitted_to
from engine.play import Message, Rules, State, msg, storey_name
from myst_desktop.canvas.thumbnails import thumbnail
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled
from myst_desktop.features.game_part import game_part
from myst_desktop.features.importing.figures_preview import FiguresPreview
from myst_desktop.features.importing.read_with_progress import read_patiently
from myst_desktop.features.library.location import library_choices
from myst_desktop.i18n.wording import isolated, tr, word
from myst_desktop.panels.mat_dialog import blank_state, offer_editions
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    combo,
    label,
    named,
    no_mnemonic,
    row,
    scrolling,
)

_PICTURE = QSize(500, 420)
_HERE = ""


class ImportPreview(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, path: Path, data: bytes, *, alone: bool
    ) -> None:
        """Raises FileProblem or Cancelled."""
        state, level = session.state, session.level
        choices = changed(library_choices(), wide_doors=not state.rules.on_cells)
        pictures = Pictures()
        found = read_patiently(data, choices, pictures)
        super().__init__(parent)
        self._state, self._data, self._choices, self._found = state, data, choices, found
        self.pictures, self._level = pictures, level
        self._is_unpeopled = not (state.mat.figures or len(session.scenes.order) > 1)
        self.setWindowTitle(tr("Import"))
        self._picture = named(label(), tr("A picture of the map"))
        self._picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._picture.setMinimumSize(_PICTURE)
        storeys = [(s.level, word(storey_name(found.mat, s.level))) for s in found.mat.storeys]
        self._storey = combo(tr("Storey"), reversed(storeys), 0.0)
        self._storey.currentIndexChanged.connect(self._draw)
        self._figures = None if found.is_map else FiguresPreview(session)
        self._weapons = None
        if found.guessed is not None and found.rules is not None:
            self._weapons = game_part(found.rules.key).weapon_form(found.guessed)
        self._keep = QCheckBox(
            tr("Keep the confirmed weapons in the library, and do not ask again")
        )
        self._keep.setChecked(True)

        remarks = QWidget()
        self._remarks = QVBoxLayout(remarks)
        self._remarks.setContentsMargins(0, 0, 6, 0)
        beside = QVBoxLayout()
        beside.addWidget(scrolling(remarks), 1)
        beside.addLayout(self._options(alone))
        middle = QHBoxLayout()
        middle.setSpacing(14)
        middle.addLayout(self._contents(), 3)
        middle.addLayout(beside, 2)
        accept = button(tr("Import"), self.accept, primary=True)
        accept.setDefault(True)
        layout = QVBoxLayout(self)
        layout.addWidget(label(found.title or path.stem, "title"))
        layout.addWidget(label(f"{word(found.source)}  ·  {isolated(path.name)}", "quiet"))
        layout.addLayout(middle, 1)
        layout.addWidget(row(None, button(tr("Cancel"), self.reject), accept))
        self.resize(QSize(1000, 600).boundedTo(self.screen().availableSize()))
        accept.setFocus()
        self._show()

    def _contents(self) -> QVBoxLayout:
        layout = QVBoxLayout()
        layout.addWidget(self._figures or self._picture, 3)
        if self._figures is not None:
            self._figures.choice_changed.connect(self._show)
        if self._storey.count() > 1:
            layout.addWidget(row(None, label(tr("Storey")), self._storey, None))
        if self._weapons is not None:
            asking = tr("The file gives no numbers for these weapons. Correct our guesses:")
            layout.addWidget(label(asking, "warning", wrap=True))
            layout.addWidget(scrolling(self._weapons), 1)
            layout.addWidget(self._keep)
        return layout

    def _options(self, alone: bool) -> QFormLayout:
        found, mat, playing = self._found, self._state.mat, self._state.rules.key
        games = [found.rules.key] if found.rules else sorted(GAMES, key=lambda key: key != playing)
        places = [(key, tr("A new {game} scenario", game=tr(game_ui(key).title))) for key in games]
        if playing in games:
            places.insert(0, (_HERE, tr("This scenario")))
        bare = not any(mat.things()) and not mat.backgrounds() and len(mat.storeys) == 1
        anew = alone or (found.is_map and bare)
        self._place = combo(tr("Bring it into"), places, games[0] if anew else _HERE)
        usual = (
            side_for_warband(mat, found.mat)
            if found.is_warband
            else usual_side(mat, found.mat.sides[0])
        )
        sides = [*((side.id, side.name) for side in mat.sides), (NEW_SIDE, tr("A new side"))]
        known = usual is not None and folded(usual.name) == folded(found.mat.sides[0].name)
        theirs = self._figures.side_of_namesakes(found) if self._figures and not known else None
        self._side = combo(tr("Side"), sides, theirs or (usual.id if usual else NEW_SIDE))
        portals = [("windows", tr("Windows")), ("doors", tr("Open doors"))]
        self._portals = combo(tr("Portals that are not closed"), portals)
        self._turned = QCheckBox(no_mnemonic(tr("Turn it by a quarter")))
        self._halved = QCheckBox(tr("One cell for each of its squares"))
        self._shaded = QCheckBox(tr("Shade the rock"))
        self._shaded.setChecked(True)
        self._wide = QCheckBox(tr("Widen doors for 25 mm bases"))
        self._wide.setChecked(self._choices.wide_doors)
        self._edition = combo(tr("Edition"), [])
        self._asking = label(tr("Which edition is this warband for?"), "warning", wrap=True)
        self._form = form = QFormLayout()
        if "windows" in found.offers:
            form.addRow(tr("Open portals are"), self._portals)
        form.addRow(self._wide)
        boxes = {"turned": self._turned, "halved": self._halved, "shaded": self._shaded}
        for box in (box for key, box in boxes.items() if key in found.offers):
            form.addRow(box)
            box.toggled.connect(self._read_again)
        form.addRow(tr("Bring it into"), self._place)
        form.addRow(tr("Side"), self._side)
        form.addRow(self._asking)
        form.addRow(tr("Edition"), self._edition)
        self._offer_editions()
        self._place.currentIndexChanged.connect(self._follow_place)
        self._edition.activated.connect(self._show)
        self._side.currentIndexChanged.connect(self._show)
        self._wide.toggled.connect(self._read_again)
        self._portals.currentIndexChanged.connect(self._read_again)
        return form

    def _offer_editions(self) -> None:
        playing = "" if self.new_game() else getattr(self._state.rules, "edition", "")
        offer_editions(self._edition, self._game().key, self._found.edition or playing)

    def _follow_place(self) -> None:
        self._offer_editions()
        if "wide_doors" in self._found.offers:
            self._wide.setChecked(not self._game().on_cells)
        self._show()

    def _read_again(self) -> None:
        windows, turned = self._portals.currentData() == "windows", self._turned.isChecked()
        choices = changed(
            self._choices,
            windows=windows,
            turned=turned,
            shaded=self._shaded.isChecked(),
            halved=self._halved.isChecked(),
            wide_doors=self._wide.isChecked(),
        )
        try:
            self._found = read_patiently(self._data, choices, self.pictures)
        except Cancelled:
            self.reject()
            return
        self._choices = choices
        self._show()

    def _show(self) -> None:
        found = self._found
        self._form.setRowVisible(self._side, self._picks_a_side())
        self._form.setRowVisible(self._wide, "wide_doors" in found.offers)
        # A warband that joins the open scenario is asked about too, to warn of a mismatch.
        unknown, anew = "edition" in found.offers, self.new_game() is not None
        self._form.setRowVisible(self._asking, unknown)
        self._form.setRowVisible(self._edition, unknown or self.sets_edition())
        if self._figures is None:
            self._draw()
        else:
            self._figures.show_found(found, here=not anew, side=self.side())
        clear_layout(self._remarks)
        for clash in self._clashes():
            self._remarks.addWidget(label(word(clash), "warning", wrap=True))
        assumed = [each for each in found.assumed if bears_on(each, self._game())]
        for heading, remarks in (
            (tr("Read"), found.read),
            (tr("Assumed"), (*assumed, *self._consequences())),
            (tr("Left out"), found.left_out),
        ):
            if remarks:
                self._remarks.addWidget(label(heading, "heading"))
            for remark in remarks:
                role = "warning" if remark.key.startswith("import.door_stops") else ""
                self._remarks.addWidget(label(word(remark), role, wrap=True))
        self._remarks.addStretch()

    def _draw(self) -> None:
        state = State(mat=self._found.mat, rules=type(self._state.rules)())
        ratio, level = self.devicePixelRatioF(), self._storey.currentData()
        image = thumbnail(state, self.pictures, _PICTURE, ratio, level=level)
        self._picture.setPixmap(QPixmap.fromImage(image))

    def _clashes(self) -> list[Message]:
        game = self.new_game()
        rules = blank_state(game).rules if game else self._state.rules
        rules = in_edition(rules, self.edition()) if self.sets_edition() else rules
        return edition_clash(self._roster_edition(), rules)

    def _roster_edition(self) -> str | None:
        return self.edition() if "edition" in self._found.offers else self._found.edition

    def _consequences(self) -> list[Message]:
        here, new = self._state.mat, self._found.mat
        if not self._found.is_map or self.new_game() is not None:
            return []
        size = (max(here.width, new.width), max(here.height, new.height))
        replaced = new.background and self._level in here.backgrounds()
        grows = size != (here.width, here.height)
        return [
            msg("import.at_the_corner"),
            *([msg("import.mat_grows", width=size[0], height=size[1])] if grows else []),
            *([msg("import.storeys_fitted")] if fitted_to(here, new) is not new else []),
            *([msg("import.picture_replaced")] if replaced else []),
        ]

    def _picks_a_side(self) -> bool:
        one_side = not self._found.is_map and len(self._found.mat.sides) == 1
        return one_side and self.new_game() is None

    def _game(self) -> type[Rules]:
        """That of the scenario which it goes into."""
        return GAMES[self.new_game() or self._state.rules.key]

    def new_game(self) -> str | None:
        """The game of the new scenario, or None to add to the open one."""
        return self._place.currentData() or None

    def sets_edition(self) -> bool:
        """Of a new scenario, or of one that has no models yet and gets its first warband."""
        is_first = self._is_unpeopled and not self._found.is_map
        return self._edition.count() > 0 and (is_first or self.new_game() is not None)

    def edition(self) -> str:
        """Empty if the game has only one."""
        return self._edition.currentData() or ""

    def side(self) -> int | None:
        return int(self._side.currentData()) if self._picks_a_side() else None

    def updates(self, outcome: Found) -> list[Update]:
        """Of the figures that the open scenario has already."""
        return self._figures.updates(outcome) if self._figures else []

    def weapons_to_keep(self) -> Sheet | None:
        return self._weapons.confirmed() if self._weapons and self._keep.isChecked() else None

    def outcome(self) -> Found:
        """With the weapons and the edition as the GM has given them. Raises Cancelled."""
        found = self._found
        if self._weapons is not None:
            armoury = (*self._choices.armoury, self._weapons.sheet())
            choices = changed(self._choices, armoury=armoury)
            found = read_patiently(self._data, choices, self.pictures)
        return changed(found, edition=self._roster_edition())
