"""A line over the mat whenever the real mat has fallen behind the scenario."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject

from engine.play import Message, State
from myst_desktop.core.tasks import IdleTask, aside
from myst_desktop.features.mat_notice import MatNotice
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.workspace import Workspace
from myst_desktop.settings import preference

GUIDE_TOOL = "copy_guide"
_PAUSE_MS = 200


class Reminder(QObject):
    def __init__(self, workspace: Workspace, show_guide: Callable[[], None]) -> None:
        super().__init__(workspace.view)
        self._workspace, self._show_guide = workspace, show_guide
        self.line: MatNotice | None = None
        """Made when there is first something to say."""
        self._key: object = None
        self._counting = IdleTask(self)
        self._counting.finished.connect(self._say)
        self._checking = IdleTask(self)
        workspace.session.changed.connect(self._check_soon)
        workspace.toolbox.tool_changed.connect(self._check_soon)
        self._check_soon()

    def _check_soon(self) -> None:
        """After the move has been painted, and once for a burst of edits."""
        self._checking.start(self._check(), _PAUSE_MS)

    def _check(self) -> Iterator[None]:
        yield
        state = self._workspace.session.state
        in_the_guide = self._workspace.toolbox.active.key == GUIDE_TOOL
        inked = state.real_mat.drawn or state.real_mat.others
        key = _key_of(state) if inked and not in_the_guide else None
        if key == self._key:
            return
        self._key = key
        if key is None:
            self._counting.cancel()
            self._tell("")
        else:
            self._counting.start(_behind(state))

    def _say(self, behind: tuple[int, Message | None]) -> None:
        count, among = behind
        late = tr("The real mat is {count} {count:step|steps} behind.", count=count)
        self._tell("" if not count else word(among) if among else late)

    def _tell(self, text: str) -> None:
        if text and self.line is None:
            self.line = MatNotice(self._workspace.view, tr("Show me"), self._show_guide)
        if self.line is not None:
            self.line.say(text)


def _key_of(state: State) -> object:
    from engine.copy_guide.guide import drawing_key

    return (drawing_key(state), state.real_mat.drawn, state.real_mat.others)


def _behind(state: State) -> Iterator[float]:
    from engine.copy_guide.guide import CopyGuide
    from myst_desktop.features.copy_guide.make_guide import QUICK, as_usual, pen_for

    first, likes_quick = CopyGuide(state, pen_for, word), bool(preference(QUICK))

    def counted() -> tuple[int, Message | None]:
        guide = as_usual(first, likes_quick)
        return len(guide.steps), guide.among_others()

    return aside(counted)
