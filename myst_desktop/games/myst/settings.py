"""The rulings that are settings, and the GM's table for shots. They are saved with the scenario."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from engine.myst import Settings
from engine.myst.items import ROUND_PM
from engine.myst.rounds import Configure
from engine.myst.settings import Band, Factor
from engine.myst.sheet import MAX_METRES, MAX_MODIFIER
from engine.myst.shooting import FACTORS
from engine.myst.state import myst
from myst_desktop.core.session import Session
from myst_desktop.games.myst.controls import MetresBox, NumberBox
from myst_desktop.games.myst.default_settings import keep_settings
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import button, clear_layout, combo, icon_button, label, row

_LIMITS = (-MAX_MODIFIER, MAX_MODIFIER)
_BAND_STEP = 15.0


class SettingsEditor(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: Settings | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(4)
        session.changed.connect(self._refresh)
        self._refresh()

    @property
    def _settings(self) -> Settings:
        return myst(self._session.state).settings

    def _set(self, *, reshaped: bool = False, **changes: Any) -> None:
        """The controls stay as they are for a changed value, so that Tab goes on to the next."""
        settings = replace(self._settings, **changes)
        if not reshaped:
            self._shown = settings
        self._session.do(Configure(settings))
        self._refresh()

    def _refresh(self) -> None:
        settings = self._settings
        if settings == self._shown:
            return
        self._shown = settings
        clear_layout(self._layout)
        rules = [("multiply", tr("doubles the cost")), ("add", tr("adds 1 PM"))]
        diagonal = combo(tr("A second diagonal on bad ground"), rules, settings.diagonal_rule)
        diagonal.activated.connect(lambda: self._set(diagonal_rule=diagonal.currentData()))
        defence = NumberBox(
            tr("Full defence adds"),
            _LIMITS,
            settings.full_defence,
            lambda new: self._set(full_defence=new),
        )
        door = NumberBox(
            tr("PM to open a door"),
            (0, ROUND_PM),
            settings.door_pm,
            lambda new: self._set(door_pm=new),
            optional=True,
        )
        parts = [
            label(diagonal.accessibleName()),
            diagonal,
            self._switch(tr("Lead rule: 1 PM for each 10 ahead"), "lead_rule"),
            self._switch(tr("Visibility is poor"), "poor_visibility"),
            row(label(defence.accessibleName()), None, defence),
            row(label(door.accessibleName()), None, door),
            label(tr("Your table for shots"), "heading"),
            label(
                tr("Each adds to the difficulty. A ? is asked for when needed."), "quiet", wrap=True
            ),
            *map(self._factor, FACTORS),
            *(self._band(number, band) for number, band in enumerate(settings.bands)),
            button(tr("+ Range band"), self._add_band),
            button(tr("Use all these for new scenarios"), self._keep),
        ]
        for part in parts:
            self._layout.addWidget(part)

    def _switch(self, text: str, field: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(getattr(self._settings, field))
        box.clicked.connect(lambda on: self._set(**{field: on}))
        return box

    def _factor(self, factor: Factor) -> QWidget:
        def change(value: int | None) -> None:
            factors = {**self._settings.factors, factor: value}
            self._set(factors={key: each for key, each in factors.items() if each is not None})

        name, value = word(FACTORS[factor]), self._settings.factors.get(factor)
        return row(label(name), None, NumberBox(name, _LIMITS, value, change, optional=True))

    def _band(self, number: int, band: Band) -> QWidget:
        def change(field: str, value: float | None) -> None:
            bands = enumerate(self._settings.bands)
            self._set(
                bands=tuple(replace(b, **{field: value}) if n == number else b for n, b in bands)
            )

        def remove() -> None:
            bands = self._settings.bands
            self._set(reshaped=True, bands=bands[:number] + bands[number + 1 :])

        return row(
            label(tr("Range up to")),
            MetresBox(tr("Range up to"), band.metres, partial(change, "metres")),
            icon_button("trash-2", tr("Remove the band"), remove),
            None,
            NumberBox(tr("The band adds"), _LIMITS, band.modifier, partial(change, "modifier")),
        )

    def _add_band(self) -> None:
        bands = self._settings.bands
        metres = min(MAX_METRES, max((band.metres for band in bands), default=0.0) + _BAND_STEP)
        self._set(reshaped=True, bands=(*bands, Band(metres, 0)))

    def _keep(self) -> None:
        keep_settings(self._settings)
        self._session.notify(tr("New Myst scenarios will start with these settings."))
