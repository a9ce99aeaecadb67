"""The scenario as it was prepared: its start, kept apart from play, its briefing and waves."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat.model.real_mat import RealMat
from engine.play.commands.edits import edit_mat
from engine.play.messages import Refused, msg, verbatim
from engine.play.on_vinyl import settled
from engine.play.one_vinyl import with_real_mat
from engine.play.scenes.sharing import sharing
from engine.play.state import State
from engine.play.table import Command, Table, Unobtrusive


def _as_a_start(state: State) -> State:
    return with_real_mat(replace(state, playing=False, start=None), RealMat())


class SetPlaying(Struct, Command, frozen=True):
    """Switches between Prepare and Play. Starting to play sets the prepared start aside."""

    playing: bool

    def run(self, table: Table) -> None:
        state = table.state
        start = state.start
        if self.playing and start is None:
            start = _as_a_start(state)
        elif not self.playing and start == _as_a_start(state):
            start = None
        # Miniatures are about to stand on the storeys' plots.
        real = settled(state) if self.playing else state.real_mat
        table.state = replace(state, playing=self.playing, start=start, real_mat=real)


class BackToTheStart(Struct, Command, frozen=True):
    """Ends a rehearsal: the scenario is again as it was prepared."""

    keep_settings: bool = False
    """For a scene that shares them with others."""

    def run(self, table: Table) -> None:
        now, start = table.state, table.state.start
        if start is None:
            raise Refused("start.already_there")
        start = sharing(start, now) if self.keep_settings else start
        mat = replace(start.mat, next_id=max(now.mat.next_id, start.mat.next_id))
        # The ink on the real mat is still there.
        table.state = replace(
            start, mat=mat, title=now.title, briefing=now.briefing, real_mat=now.real_mat
        )
        table.state = with_real_mat(table.state, now.real_mat)
        table.log(msg("start.back"), "heading")


class KeepAsTheStart(Struct, Command, frozen=True):
    """Makes the game as it stands the prepared start."""

    def run(self, table: Table) -> None:
        state = table.state
        table.state = replace(state, start=_as_a_start(state) if state.playing else None)
        table.log(msg("start.kept"), "heading")


class SetBriefing(Struct, Unobtrusive, frozen=True):
    text: str

    def run(self, table: Table) -> None:
        table.state = replace(table.state, briefing=self.text)


def bring_on_waves(table: Table) -> None:
    """Each layer that is due this round comes into play."""
    layers = []
    for layer in table.mat.layers:
        if not layer.in_play and layer.arrives == table.state.round:
            name = verbatim(layer.name) if layer.name else msg("layer.numbered", number=layer.id)
            table.log(msg("layer.arrives", name=name), "warning")
            layer = replace(layer, in_play=True, visible=True)
        layers.append(layer)
    if tuple(layers) != table.mat.layers:
        edit_mat(table, replace(table.mat, layers=tuple(layers)))
