"""The field for a model's or a weapon's keywords."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QVBoxLayout, QWidget

from engine.trench.keywords import PLAIN, is_of_a_model, read_keywords
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import Commit, Editor, Make
from myst_desktop.widgets.basic import icon_button, label, named, row

_OF_MODELS = tuple(each for each in PLAIN if is_of_a_model(each) and each not in ("BLOCK", "HEAVY"))
MODEL_KEYWORDS = (
    *(*_OF_MODELS, "BLESSED 1", "BLOCK", "HEAVY", "REGENERATE 1"),
    *("NEGATE FEAR", "NEGATE FIRE", "NEGATE GAS", "NEGATE MINED", "ELITE"),
)
KIT_KEYWORDS = (
    *("AMMUNITION (+1 DICE)", "AMMUNITION (CRITICAL)", "AMMUNITION (FIRE)", "CONSUMABLE"),
    *("IMPERVIOUS", "-1 INJURY DICE", "LEADER", "NEGATE GAS", "NEGATE SHRAPNEL"),
)
WEAPON_KEYWORDS = (
    *("+1 DICE", "-1 DICE", "+1 INJURY DICE", "-1 INJURY DICE", "+1 INJURY MODIFIER"),
    *("AUTOMATIC 2", "BLAST 2", "CLEAVE 2"),
    *(keyword for keyword in PLAIN if keyword not in (*_OF_MODELS, "IMPERVIOUS")),
)


def keyword_line(name: str, offered: tuple[str, ...]) -> Make:
    """Typed with commas between, or picked. It says which of them are only reminders."""

    def make(commit: Commit) -> Editor:
        typed = named(QLineEdit(), name)
        typed.setPlaceholderText(tr("Keywords, with commas between"))
        typed.setMaxLength(2000)
        reminders = label(role="quiet", wrap=True)

        def written() -> tuple[str, ...]:
            return tuple(filter(None, map(str.strip, typed.text().split(","))))

        def add(keyword: str) -> None:
            commit((*written(), keyword))

        def finish() -> None:
            if typed.isModified():
                typed.setModified(False)
                commit(written())

        def show(keywords: tuple[str, ...]) -> None:
            typed.setText(", ".join(keywords))
            typed.setCursorPosition(0)
            unknown = read_keywords(keywords).reminders
            reminders.setText(tr("Shown beside rolls, not applied: {words}", words=unknown))
            reminders.setVisible(bool(unknown))

        typed.editingFinished.connect(finish)
        menu = QMenu(typed)
        for keyword in offered:
            menu.addAction(keyword, partial(add, keyword))
        pick = icon_button(
            "plus",
            tr("Add to: {what}", what=name),
            lambda: menu.popup(pick.mapToGlobal(pick.rect().bottomLeft())),
        )
        holder = QWidget()
        holder.setFocusProxy(typed)
        layout = QVBoxLayout(holder)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(row(typed, pick))
        layout.addWidget(reminders)
        return Editor(holder, show)

    return make
