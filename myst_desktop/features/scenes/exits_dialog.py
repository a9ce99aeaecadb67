"""Saying which scene each door, stair and edge leads to."""

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout

from engine.play import name_of, place_name
from engine.play.scenes.commands import SetExit, SetExits
from engine.play.scenes.exits import Edge
from myst_desktop.features.host import Host
from myst_desktop.features.scenes.travelling import open_exits, selected_ways
from myst_desktop.i18n.wording import briefly, noop, tr, word
from myst_desktop.widgets.basic import capitalised, combo, label
from myst_desktop.widgets.dialogs import dialog_buttons, run_dialog

_EDGE_NAMES: dict[Edge, str] = {
    "top": noop("Top edge"),
    "right": noop("Right edge"),
    "bottom": noop("Bottom edge"),
    "left": noop("Left edge"),
}
_MOST_PIECES = 10


def choose_exits(host: Host) -> None:
    """For the selected doors and stairs; with none selected, for the edges and those linked."""
    session, mat = host.session, host.session.mat
    leads = {each.way: each.scene for each in open_exits(session)}
    selected = selected_ways(session)
    pieces = selected or [piece for each in open_exits(session) if (piece := each.piece(mat))]
    names: dict[int | Edge, str] = {}
    for piece in pieces[:_MOST_PIECES]:
        middle = piece.shape().centroid
        place = word(place_name(mat, (middle.x, middle.y), piece.z))
        names[piece.id] = f"{capitalised(briefly(name_of(piece)))}, {place}"
    if not selected:
        names |= {edge: tr(name) for edge, name in _EDGE_NAMES.items()}
    others = [(c.id, briefly(c.name)) for c in session.scenes.cards() if c.id != session.scene_id]
    # Whoever asks this of one door means it to lead somewhere, most likely to the next scene.
    order = session.scenes.order
    likely = order[(order.index(session.scene_id) + 1) % len(order)] if len(selected) == 1 else 0
    dialog = QDialog(host.frame)
    dialog.setWindowTitle(tr("Ways to other scenes"))
    dialog.setMinimumWidth(400)
    form = QFormLayout(dialog)
    boxes: dict[int | Edge, QComboBox] = {}
    for way, name in names.items():
        boxes[way] = combo(name, [(0, tr("Leads nowhere")), *others], leads.get(way, likely))
        form.addRow(label(name), boxes[way])
    advice = (
        tr("Give the other scene a way back, and the party will come in by it.")
        if selected
        else tr("For a door or a stair, right-click it on the mat.")
    )
    form.addRow(label(advice, "quiet", wrap=True))
    form.addRow(dialog_buttons(dialog, tr("Apply"))[0])
    if run_dialog(dialog):
        chosen = {way: box.currentData() for way, box in boxes.items()}
        changes = (
            SetExit(way, to or None) for way, to in chosen.items() if to != leads.get(way, 0)
        )
        session.do(SetExits(tuple(changes)))
