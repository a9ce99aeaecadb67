"""Buttons that stand for Myst's actions."""

from PySide6.QtWidgets import QPushButton

from myst_desktop.core.session import Session
from myst_desktop.games.myst.actions import myst_actions
from myst_desktop.widgets.basic import button
from myst_desktop.widgets.user_text import tooltip


class Buttons:
    def __init__(self, session: Session) -> None:
        self._actions = myst_actions(session)
        self._made: dict[str, QPushButton] = {}

    def __getitem__(self, key: str) -> QPushButton:
        return self._made[key]

    def __contains__(self, key: str) -> bool:
        return key in self._made

    def add(self, key: str, text: str = "", *, primary: bool = False) -> QPushButton:
        action = self._actions[f"myst.{key}"]
        made = self._made[key] = button(text or action.text, action.run, primary=primary)
        made.setObjectName(action.key)
        made.setCheckable(action.checked is not None)
        keys = f"  ({action.keys_text()})" if action.shortcuts else ""
        made.setToolTip(tooltip(action.text + keys))
        return made

    def is_enabled(self, key: str) -> bool:
        action = self._actions[f"myst.{key}"]
        return action.enabled is None or action.enabled()

    def refresh(self) -> None:
        for key, made in self._made.items():
            made.setEnabled(self.is_enabled(key))
            if checked := self._actions[f"myst.{key}"].checked:
                made.setChecked(checked())
