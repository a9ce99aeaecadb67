"""A label that keeps its size whatever it says, so that nothing shifts under the pointer."""

from PySide6.QtWidgets import QSizePolicy

from myst_desktop.widgets.user_text import TextLabel


class OneLine(TextLabel):
    def __init__(self, role: str = "") -> None:
        super().__init__(role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
