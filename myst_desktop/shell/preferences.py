"""The choices that hold for every scenario: language, theme, and who is prompted."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from myst_desktop.core.actions import Action
from myst_desktop.core.session import ASK_EVERYTHING
from myst_desktop.i18n.language import LANGUAGES, use_language
from myst_desktop.i18n.wording import tr
from myst_desktop.settings import prefer, preference
from myst_desktop.widgets.theme import use_theme

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow


def apply_preferences() -> None:
    use_language(preference("language"))
    use_theme(preference("theme"))


def preference_actions(window: "MainWindow") -> Iterator[Action]:
    offered = (
        ("language", tr("Language"), {"": tr("As the system"), **LANGUAGES}),
        ("theme", tr("Theme"), {"": tr("As the system"), "dark": tr("Dark"), "light": tr("Light")}),
    )
    for key, title, choices in offered:
        for value, text in choices.items():
            choose, chosen = partial(_choose, window, key, value), partial(_is_chosen, key, value)
            yield Action(f"{key}:{value}", text, choose, menu="view", submenu=title, checked=chosen)


def prompting_action() -> Action:
    return Action(
        ASK_EVERYTHING,
        tr("Prompt for the GM's figures too"),
        lambda: prefer(ASK_EVERYTHING, "" if preference(ASK_EVERYTHING) else "yes"),
        checked=lambda: bool(preference(ASK_EVERYTHING)),
    )


def _is_chosen(key: str, value: str) -> bool:
    return preference(key) == value


def _choose(window: "MainWindow", key: str, value: str) -> None:
    prefer(key, value)
    apply_preferences()
    window.rebuild()
