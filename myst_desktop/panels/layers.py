"""The layers of the mat, from the top down."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QRadioButton, QSlider, QVBoxLayout, QWidget

from engine.mat import Layer
from engine.play import Edit, SetLayers, WashLayer
from engine.play.sentences.named_things import unused_id
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.editors import text_editor
from myst_desktop.panels.page import Page
from myst_desktop.panels.properties import layer_name
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    icon,
    icon_button,
    label,
    named,
    row,
    spin,
    stretched,
)

_SWITCHES = {
    "visible": (noop("Shown"), "eye", "eye-off"),
    "locked": (noop("Locked"), "lock", "lock-open"),
    "gm_only": (noop("GM only"), "venetian-mask", "venetian-mask"),
    "in_play": (noop("In play: the rules count what is on it"), "play", "pause"),
}
"""Each one's name, and its icons for on and off."""


def change_layer(session: Session, layer_id: int, **changes: Any) -> None:
    layers = session.mat.layers
    changed = tuple(replace(each, **changes) if each.id == layer_id else each for each in layers)
    session.do(SetLayers(changed))


class LayersPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session, follows_selection=True)
        self._rows: dict[int, _LayerRow] = {}
        self._list = QVBoxLayout()
        self._list.setSpacing(2)
        self._up = icon_button("arrow-up", tr("Raise the layer"), partial(self._shift, 1))
        self._down = icon_button("arrow-down", tr("Lower the layer"), partial(self._shift, -1))
        self._remove = icon_button("trash-2", tr("Delete the layer and all on it"), self._delete)
        self._fade = named(QSlider(Qt.Orientation.Horizontal), tr("Opacity"))
        self._fade.setRange(10, 100)
        self._fade.setTracking(False)
        self._fade.valueChanged.connect(
            lambda value: change_layer(session, session.layer, opacity=value / 100)
        )
        self._move = button(tr("Move the selection here"), self._move_selection)
        self._wash = button(tr("Wash"), lambda: session.do(WashLayer(session.layer)))
        self._wash.setToolTip(tr("Wipe all ink and terrain off this layer"))
        self._arrives = spin(tr("Comes into play"), 1, 99, 1)
        self._arrives.setSpecialValueText(tr("at your word"))
        self._arrives.setPrefix(session.ui.say(noop("in round ")))
        self._arrives.setKeyboardTracking(False)
        self._arrives.valueChanged.connect(self._set_arrival)
        self._wave = row(label(tr("Comes into play")), stretched(self._arrives))
        add = button(tr("Add a layer"), self._add)
        layout = QVBoxLayout(self)
        layout.addLayout(self._list)
        layout.addWidget(row(add, None, self._up, self._down, self._remove))
        layout.addWidget(row(label(tr("Opacity")), self._fade))
        layout.addWidget(self._wave)
        layout.addWidget(row(self._move, self._wash))
        advice = tr(
            "You draw on the marked layer. Take a layer out of play to hold a later stage of "
            "the scene, or a wave of figures: it shows faintly, and the rules ignore it."
        )
        layout.addWidget(label(advice, "quiet", wrap=True))
        layout.addStretch()

    def refresh(self) -> None:
        session, layers = self._session, self._session.mat.layers
        if [layer.id for layer in reversed(layers)] != list(self._rows):
            clear_layout(self._list)
            self._rows = {layer.id: _LayerRow(session, layer.id) for layer in reversed(layers)}
            for made in self._rows.values():
                self._list.addWidget(made)
        for layer in layers:
            self._rows[layer.id].show_layer(layer)
        active = session.mat.layer(session.layer)
        with QSignalBlocker(self._fade):
            self._fade.setValue(round(100 * active.opacity))
        with QSignalBlocker(self._arrives):
            self._arrives.setValue(active.arrives or 1)
        self._wave.setVisible(not active.in_play)
        self._up.setEnabled(active is not layers[-1])
        self._down.setEnabled(active is not layers[0])
        self._remove.setEnabled(len(layers) > 1 and not active.locked)
        self._wash.setEnabled(not active.locked)
        self._move.setEnabled(any(thing.layer != active.id for thing in session.selected))

    def _set_arrival(self, when: int) -> None:
        change_layer(self._session, self._session.layer, arrives=when if when > 1 else None)

    def _add(self) -> None:
        layers = self._session.mat.layers
        layer = Layer(id=unused_id(self._session.state, "layer"))
        if self._session.do(SetLayers((*layers, layer))):
            self._session.draw_on(layer.id)
            self._rows[layer.id].start_naming()

    def _shift(self, by: int) -> None:
        layers = list(self._session.mat.layers)
        place = [layer.id for layer in layers].index(self._session.layer)
        layers.insert(place + by, layers.pop(place))
        self._session.do(SetLayers(tuple(layers)))

    def _delete(self) -> None:
        session = self._session
        session.do(
            SetLayers(tuple(each for each in session.mat.layers if each.id != session.layer))
        )

    def _move_selection(self) -> None:
        session = self._session
        session.do(Edit(tuple(replace(thing, layer=session.layer) for thing in session.selected)))


class _LayerRow(QWidget):
    def __init__(self, session: Session, layer_id: int) -> None:
        super().__init__()
        self._session, self._id = session, layer_id
        self._shown: object = None
        self._active = QRadioButton()
        self._active.setAutoExclusive(False)
        self._active.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._active.clicked.connect(self._draw_here)
        self._name = text_editor(lambda name: change_layer(session, layer_id, name=name.strip()))
        self._switches = {
            field: icon_button("eye", "", partial(self._flip, field)) for field in _SWITCHES
        }
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(1)
        for part in (self._active, self._name.widget, *self._switches.values()):
            layout.addWidget(part)

    def show_layer(self, layer: Layer) -> None:
        self._active.setChecked(self._session.layer == self._id)
        name = layer_name(layer)
        if layer != self._shown:
            self._shown = layer
            self._name.show(name)
            named(self._name.widget, tr("Name of {layer}", layer=name))
            named(self._active, tr("Draw on {layer}", layer=name))
        for field, (title, on, off) in _SWITCHES.items():
            switch, value = self._switches[field], getattr(layer, field)
            named(switch, tr("{layer}: {switch}", layer=name, switch=tr(title)))
            switch.setCheckable(True)
            switch.setChecked(value)
            switch.setIcon(icon(on if value else off))

    def start_naming(self) -> None:
        self.show()
        self._name.widget.setFocus(Qt.FocusReason.TabFocusReason)

    def _draw_here(self) -> None:
        self._session.draw_on(self._id)
        self._active.setChecked(True)

    def _flip(self, field: str) -> None:
        value = getattr(self._session.mat.layer(self._id), field)
        change_layer(self._session, self._id, **{field: not value})
        self.show_layer(self._session.mat.layer(self._id))
