"""Figures that an import changes: finding them, listing the changes, and making them."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.files import FileProblem
from engine.files.importers import BringIn
from engine.files.importers.rosters.changes import changes
from engine.files.importers.rosters.updating import Present, Update
from engine.mat import Figure, Mat
from engine.play import Message
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import isolated, tr, word
from myst_desktop.widgets.basic import capitalised, label


def figures_present(session: Session) -> list[Present]:
    """Those of the scene in view, and the party wherever it is. The party comes first."""
    party = session.scenes.party()
    members = {figure.id for scene, figure in party if scene == session.scene_id}
    others = [(session.scene_id, f) for f in session.mat.figures if f.id not in members]
    mats = {scene: session.scenes.game(scene).now.mat for scene, _ in party} | {
        session.scene_id: session.mat
    }
    return [Present(scene, f, mats[scene].side(f.side).name) for scene, f in (*party, *others)]


def figures_elsewhere(session: Session) -> list[list[Present]]:
    """For each other scene, those who are not of the party. A damaged scene has none."""
    found = []
    for scene in (each for each in session.scenes.order if each != session.scene_id):
        with suppress(FileProblem):
            state = session.scenes.scene(scene).game.now
            figures = (each for each in state.mat.figures if each.id not in state.party.members)
            found.append([Present(scene, f, state.mat.side(f.side).name) for f in figures])
    return found


def change_list(
    updates: Sequence[Update], session: Session, remarks: Sequence[Message] = ()
) -> QWidget:
    listed, top = QWidget(), Qt.AlignmentFlag.AlignTop
    grid = QGridLayout(listed)
    grid.setContentsMargins(0, 0, 6, 0)
    for place, (scene, old, new, _) in enumerate(each for each in updates if each.old != each.new):
        name = isolated(old.name)
        if scene != session.scene_id:
            name = tr(
                "{name}, in {scene}", name=old.name, scene=session.scenes.scene(scene).card.name
            )
        said = capitalised("; ".join(map(word, changes(old, new))))
        for column, text in enumerate((name, said)):
            (part := label(text, wrap=True)).setAlignment(top)
            grid.addWidget(part, place, column)
            grid.setColumnStretch(column, 1 + 2 * column)
    same = tuple(dict.fromkeys(each.old.name for each in updates if each.old == each.new))
    for text in [tr("No change: {names}.", names=same)] * bool(same) + list(map(word, remarks)):
        grid.addWidget(label(text, "quiet", wrap=True), grid.rowCount(), 0, 1, 2)
    grid.setRowStretch(grid.rowCount(), 1)
    return listed


def _party_sides(session: Session, updates: Sequence[Update]) -> frozenset[str]:
    """A newcomer joins those of its side who are in this scene, or are in the same list."""
    listed = {(each.scene, each.old.id) for each in updates}
    return frozenset(
        session.scenes.game(scene).now.mat.side(figure.side).name
        for scene, figure in session.scenes.party()
        if scene == session.scene_id or (scene, figure.id) in listed
    )


def make_updates(session: Session, updates: Sequence[Update], bring: BringIn | None = None) -> bool:
    """As one step, with whatever else is brought into the scene in view."""
    figures: dict[int, list[Figure]] = defaultdict(list)
    for update in (each for each in updates if each.old != each.new):
        figures[update.scene].append(update.new)
    nobody = BringIn(mat=Mat(), layer=session.layer)
    commands = {scene: replace(nobody, updated=tuple(each)) for scene, each in figures.items()}
    here = session.scene_id
    if bring is not None:
        sides = _party_sides(session, updates)
        commands[here] = replace(bring, updated=tuple(figures.get(here, ())), party_sides=sides)
    return session.do(commands[here]) if set(commands) == {here} else session.do_across(commands)
