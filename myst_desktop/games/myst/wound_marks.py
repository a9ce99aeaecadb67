"""A figure's wounds, as marks on its base and in the list."""

from engine.mat import Figure
from engine.myst import Skill, sheet_of
from engine.myst.sheet import LOCATIONS
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.colours import BAD, DOWN
from myst_desktop.painting.marks import StateMark


def wound_marks(figure: Figure) -> tuple[StateMark, ...]:
    """All its damage, and what that takes from its rolls."""
    sheet = sheet_of(figure)
    if not (total := sheet.damage_in("total")):
        return ()
    wounds = [f"{word(name)} {n}" for key, name in LOCATIONS.items() if (n := sheet.damage_in(key))]
    mark = StateMark("drop", tr("Damage"), BAD, str(total), tr("Damage: {wounds}.", wounds=wounds))
    penalty = sum(value for _, value in sheet.penalties(Skill("", "")))
    if not penalty or figure.is_out:
        return (mark,)
    return (mark, StateMark("diamond", tr("Wound penalty"), DOWN, str(penalty), minor=True))
