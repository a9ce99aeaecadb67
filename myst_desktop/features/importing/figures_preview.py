"""The left of a roster's or cast's preview: who is updated, and who is new."""

from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from engine.files.importers import Found
from engine.files.importers.rosters.updating import Present, Update, newcomers, updates_for
from engine.files.importers.text import name_key
from myst_desktop.core.session import Session
from myst_desktop.features.importing.figure_table import figure_table
from myst_desktop.features.importing.updates import change_list, figures_elsewhere, figures_present
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import clear_layout, label, scrolling


class FiguresPreview(QWidget):
    choice_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._present = session, figures_present(session)
        self._candidates: list[Present] = []
        self._update = QCheckBox()
        self._update.setChecked(True)
        self._update.toggled.connect(self.choice_changed)
        self._lists = QVBoxLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._update)
        layout.addLayout(self._lists, 1)

    def show_found(self, found: Found, *, here: bool, side: int | None) -> None:
        """`here` is whether they join the open scenario, and `side` the one that the GM picked."""
        self._candidates = [p for p in self._present if here and self._may_be(p, found, side)]
        count = len(self._matches(found))
        self._update.setVisible(count > 0)
        self._update.setText(
            tr("Update {n} {n:figure|figures} of the same name, instead of adding", n=count)
        )
        clear_layout(self._lists)
        updates = self.updates(found)
        new = newcomers(found, updates)
        if updates:
            kept = tr("They keep their places, wounds, portraits and taught abilities.")
            self._lists.addWidget(label(kept, "quiet", wrap=True))
            self._lists.addWidget(scrolling(change_list(updates, self._session)), 3)
            matched = {(each.scene, each.old.id) for each in updates}
            rest = (
                p.figure.name for p in self._candidates if (p.scene, p.figure.id) not in matched
            )
            if found.is_warband and (names := tuple(rest)):
                text = tr("Not in the file, and left as they are: {names}.", names=names)
                self._lists.addWidget(label(text, "warning", wrap=True))
            if new.mat.figures:
                self._lists.addWidget(label(tr("To be added"), "heading"))
        if new.mat.figures:
            self._lists.addWidget(figure_table(new), 2)

    def side_of_namesakes(self, found: Found) -> int | None:
        """Where a cast's characters are already, so that its newcomers can join them."""
        here = [each for each in self._present if each.scene == self._session.scene_id]
        matches = [] if found.is_warband else updates_for(found, here)
        return matches[0].old.side if matches else None

    def updates(self, found: Found) -> list[Update]:
        return self._matches(found) if self._update.isChecked() else []

    def _matches(self, found: Found) -> list[Update]:
        """A cast that is known here is known in the other scenes too, so its foes stay there.

        A list of strangers is for this scene, even if another has goblins of its own.
        """
        matches = updates_for(found, self._candidates)
        rest = newcomers(found, matches)
        if matches and rest.mat.figures and not found.is_warband:
            for present in self._elsewhere:
                matches += updates_for(rest, present)
        return matches

    @cached_property
    def _elsewhere(self) -> list[list[Present]]:
        return figures_elsewhere(self._session)

    def _may_be(self, present: Present, found: Found, side: int | None) -> bool:
        """Two warbands often have models of one name, so a roster updates only its own side."""
        if not found.is_warband:
            return True
        if present.scene == self._session.scene_id:
            return present.figure.side == side
        return name_key(present.side) == name_key(found.title)
