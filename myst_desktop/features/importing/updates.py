"""Figures that an import changes: finding them, listing the changes, and making them."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout, QWidget

from engine.files.importers import BringIn
from engine.files.importers.rosters.changes import changes
from engine.files.importers.rosters.updating import Present, Update
from engine.mat import Figure
from engine.play import Command, Edit
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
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


def change_list(updates: Sequence[Update], session: Session) -> QWidget:
    listed = QWidget()
    form = QFormLayout(listed)
    form.setContentsMargins(0, 0, 6, 0)
    for scene, old, new, _ in updates:
        if said := changes(old, new):
            name = old.name
            if scene != session.scene_id:
                name = tr(
                    "{name}, in {scene}", name=name, scene=session.scenes.scene(scene).card.name
                )
            (title := label(name, wrap=True)).setFixedWidth(150)
            form.addRow(title, label(capitalised("; ".join(map(word, said))), wrap=True))
    if same := tuple(update.old.name for update in updates if update.old == update.new):
        form.addRow(label(tr("No change: {names}.", names=same), "quiet", wrap=True))
    return listed


def make_updates(session: Session, updates: Sequence[Update], bring: BringIn | None = None) -> bool:
    """As one step, with whatever else is brought into the scene in view."""
    figures: dict[int, list[Figure]] = defaultdict(list)
    for update in (each for each in updates if each.old != each.new):
        figures[update.scene].append(update.new)
    commands: dict[int, Command] = {scene: Edit(tuple(each)) for scene, each in figures.items()}
    here = session.scene_id
    if bring is not None:
        commands[here] = replace(bring, updated=tuple(figures.get(here, ())))
    return session.do(commands[here]) if set(commands) == {here} else session.do_across(commands)
