"""Starting counters on figures, on templates and on the mat."""

from collections.abc import Sequence

import shapely
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.mat import MAX_ROUNDS, Counter, Figure, Template, Thing
from engine.play import Refused, StartCounter, read_formula
from myst_desktop.canvas.sprite_factory import condition_name
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.tools.options import amount, drop_down, setter, text_box
from myst_desktop.tools.picking import figure_at, things_touching
from myst_desktop.tools.stamping import StampingTool
from myst_desktop.tools.tool import Pointer
from myst_desktop.widgets.basic import capitalised, label

_OWN_CONDITION = "own"


class CounterTool(StampingTool):
    key = "counter"
    label = ""
    rounds = "3"
    then = 0.0
    condition = ""

    def hint(self) -> str:
        hint = noop("Click a figure, a template or the mat. Rounds may be dice, such as 3d10.")
        return self.session.ui.say(hint)

    def options(self) -> Sequence[QWidget]:
        conditions = [
            ("", tr("No condition")),
            *((key, capitalised(condition_name(key))) for key in self.session.ui.conditions),
            (_OWN_CONDITION, tr("The label is a condition")),
        ]
        rounds = self.session.ui.say(noop("Rounds"))
        then = amount(tr("Then lasts"), "", self.then, setter(self, "then"), (0, MAX_ROUNDS), 0)
        return [
            text_box(tr("Label"), self.label, setter(self, "label")),
            label(rounds),
            text_box(rounds, self.rounds, setter(self, "rounds"), 60),
            label(tr("Then lasts")),
            then,
            drop_down(tr("Condition"), conditions, self.condition, setter(self, "condition")),
        ]

    def thing(self, pointer: Pointer) -> Thing:
        under = things_touching(self.context, shapely.Point(pointer.at))
        templates = (thing for thing in reversed(under) if isinstance(thing, Template))
        host = figure_at(self.context, pointer.at, anywhere=False) or next(templates, None)
        condition = self.label.strip() if self.condition == _OWN_CONDITION else self.condition
        unnamed = self.session.ui.say(noop("Cooldown"))
        return Counter(
            label=self.label.strip() or capitalised(condition_name(condition)) or unnamed,
            rounds=self._shown_rounds(),
            then=int(self.then),
            at=pointer.at,
            on=host.id if host else None,
            condition=condition if condition and isinstance(host, Figure) else None,
        )

    def _shown_rounds(self) -> int:
        try:
            dice = read_formula(self.rounds)
        except Refused:
            return 0
        return 0 if dice.count else dice.bonus

    def put_down(self, thing: Thing) -> None:
        if isinstance(thing, Counter) and self.context.can_draw():
            host = self.session.mat.find(thing.on)
            counter = replace(thing, layer=host.layer if host else self.session.layer)
            self.session.do(StartCounter(self.context.built(counter), self.rounds.strip() or "1"))
