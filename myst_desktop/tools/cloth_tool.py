"""The wet cloth."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget
from shapely.geometry.base import BaseGeometry

from engine.mat import Stroke, Writing, wiped
from myst_desktop.canvas.extents import Drawn, shape_of
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.tools.options import buttons, following, setter
from myst_desktop.tools.wiping import WipingTool
from myst_desktop.widgets.basic import button, swatch
from myst_desktop.widgets.theme import theme

_SIZES = {0.2: noop("Fingertip"), 0.5: noop("Cloth"), 1.2: noop("Sponge")}


class ClothTool(WipingTool):
    key, title, icon, shortcut = "cloth", noop("Wet cloth"), "droplets", "C"
    size = 0.5

    def hint(self) -> str:
        return tr("Rub to wipe just the ink under the cloth. Terrain stays. C again: next size.")

    def options(self) -> Sequence[QWidget]:
        sizes = [(r, tr(name), swatch(theme().text, 0.3 + r / 2)) for r, name in _SIZES.items()]
        return [
            buttons(sizes, self.size, setter(self, "size")),
            button(tr("Wash this layer"), self.context.wash),
        ]

    def again(self) -> None:
        self.size = following(list(_SIZES), self.size)

    def radius(self) -> float:
        return self.size

    def remains(self, thing: Drawn, swept: BaseGeometry) -> list[Drawn]:
        if isinstance(thing, Stroke):
            return [*wiped(thing, swept)]
        smudged = isinstance(thing, Writing) and swept.intersects(shape_of(self.session.mat, thing))
        return [] if smudged else [thing]
