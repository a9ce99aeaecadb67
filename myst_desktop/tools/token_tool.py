"""Leaving tokens, dice and objectives on the mat."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from engine.mat import Pen, Thing, Token
from engine.mat.model.tokens import TokenKind
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.tools.options import amount, buttons, following, pens, setter, text_box
from myst_desktop.tools.stamping import StampingTool
from myst_desktop.tools.tool import Pointer
from myst_desktop.widgets.basic import icon, label

TOKEN_KINDS: dict[TokenKind, tuple[str, str]] = {
    "token": (noop("Token"), "circle-dot"),
    "die": (noop("Die"), "dices"),
    "objective": (noop("Objective"), "flag"),
    "note": (noop("GM note"), "sticky-note"),
}


class TokenTool(StampingTool):
    key = "token"

    kind: TokenKind = "token"
    pen: Pen = "red"
    label = ""
    face = 6.0

    def hint(self) -> str:
        return tr("Click to leave it on the mat. O again: the next kind.")

    def options(self) -> Sequence[QWidget]:
        kinds = [(kind, tr(name), icon(picture)) for kind, (name, picture) in TOKEN_KINDS.items()]
        face = amount(tr("Die shows"), "", self.face, setter(self, "face"), (0, 100), 0)
        return [
            buttons(kinds, self.kind, self._set_kind),
            *([] if self.kind == "note" else [pens(self.pen, setter(self, "pen"))]),
            text_box(tr("Label"), self.label, setter(self, "label")),
            *([label(tr("Die shows")), face] if self.kind == "die" else []),
            self.snapper.control(),
        ]

    def _set_kind(self, kind: TokenKind) -> None:
        self.kind = kind
        self.context.use_tool(self.key)

    def put_down(self, thing: Thing) -> None:
        super().put_down(thing)
        if self.kind == "note":
            self.context.inspect("text")

    def again(self) -> None:
        self.kind = following(list(TOKEN_KINDS), self.kind)

    def thing(self, pointer: Pointer) -> Thing:
        at = self.snapper(self.session.mat, pointer)
        return Token(at=at, kind=self.kind, label=self.label, pen=self.pen, face=int(self.face))
