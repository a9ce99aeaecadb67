"""The rulings that are settings, and the GM's table for shots. They are saved with the scenario."""

from PySide6.QtWidgets import QWidget

from engine.myst import Settings
from engine.myst.items import ROUND_PM
from engine.myst.rounds import Configure
from engine.myst.settings import Band
from engine.myst.sheet import MAX_METRES, MAX_MODIFIER
from engine.myst.shooting import FACTORS
from engine.myst.state import myst
from myst_desktop.core.session import Session
from myst_desktop.games.myst.controls import metres, number
from myst_desktop.games.myst.default_settings import keep_settings
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.editors import Commit, Editor, one_of
from myst_desktop.panels.forms import Form, Rows
from myst_desktop.widgets.basic import button, label
from myst_desktop.widgets.fields import finish_typing

_LIMITS = (-MAX_MODIFIER, MAX_MODIFIER)
_BAND_STEP = 15.0


class SettingsEditor(Form[Settings]):
    def __init__(self, session: Session) -> None:
        super().__init__(lambda settings: session.do(Configure(settings)))
        self._session = session
        rules = one_of([("multiply", tr("doubles the cost")), ("add", tr("adds 1 PM"))])
        diagonal = self.control("diagonal_rule", tr("A second diagonal on bad ground"), rules)
        self.add_row(label(diagonal.accessibleName()))
        self.add_row(diagonal)
        self.add_switch("lead_rule", tr("Lead rule: 1 PM for each 10 ahead"))
        self.add_switch("poor_visibility", tr("Visibility is poor"))
        self._add_number(self.control("full_defence", tr("Full defence adds"), number(*_LIMITS)))
        door = number(0, ROUND_PM, optional=True)
        self._add_number(self.control("door_pm", tr("PM to open a door"), door))
        self.add_row(label(tr("Your table for shots"), "heading"))
        advice = tr("Each adds to the difficulty. A ? is asked for when needed.")
        self.add_row(label(advice, "quiet", wrap=True))
        for key, name in FACTORS.items():
            self._add_number(
                self.entry("factors", key, word(name), number(*_LIMITS, optional=True))
            )
        self.add_row(self.control("bands", "", _bands))
        self.add_row(button(tr("+ Range band"), self._add_band))
        self.add_row(button(tr("Use all these for new scenarios"), self._keep))
        session.changed.connect(self._refresh)
        self._refresh()

    def _add_number(self, box: QWidget) -> None:
        self.add_row(label(box.accessibleName()), None, box)

    def _refresh(self) -> None:
        if (settings := myst(self._session.state).settings) != self._value:
            self.show_value(settings)

    def _add_band(self) -> None:
        finish_typing()
        bands = self.value.bands
        reach = min(MAX_METRES, max((band.metres for band in bands), default=0.0) + _BAND_STEP)
        self.change(bands=(*bands, Band(reach, 0)))

    def _keep(self) -> None:
        finish_typing()
        keep_settings(self.value)
        self._session.notify(tr("New Myst scenarios will start with these settings."))


def _bands(commit: Commit) -> Editor:
    def fill(form: Form[Band], remove: QWidget) -> None:
        reach = form.control("metres", tr("Range up to"), metres)
        adds = form.control("modifier", tr("The band adds"), number(*_LIMITS))
        form.add_row(label(tr("Range up to")), reach, remove, None, adds)

    rows = Rows(commit, fill, lambda _: tr("Remove the band"), spacing=4)
    return Editor(rows, rows.show_items)
