"""Changing the scene in view: commands, answers, overruling and undo."""

import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace as changed
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal

from engine.files import Scenario
from engine.files.open_scenes import OpenScenes
from engine.files.scenes import Scene
from engine.play import (
    Answer,
    BackToTheStart,
    Command,
    Edit,
    Game,
    Message,
    Refused,
    State,
)
from engine.play.dice import Roll
from engine.play.miniatures import Miniatures
from engine.play.overrule import Objection, Overrulable
from engine.play.stand_in import StandIn, computer_sides
from engine.play.unasked import Played
from myst_desktop.core.computer import stand_in_for
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.core.viewpoint import Viewpoint
from myst_desktop.i18n.wording import tr
from myst_desktop.settings import preference

_FEW_THINGS = 500
ASK_EVERYTHING = "ask_everything"
"""The preference that brings back the prompts of the GM's own figures."""


class Session(Viewpoint):
    """Every change to the game goes through here. Another file or scene has a new session."""

    changed = Signal()
    refereed = Signal()
    """After `changed`, unless the change was to something that no rule reads, such as ink."""
    objected = Signal()
    """An `objection` has come or gone."""
    retraced = Signal()
    """After `changed`, when that was an undo or a redo."""
    scenes_changed = Signal()
    """Scenes have been added, deleted or reordered, or one that is not in view has changed."""

    def __init__(
        self,
        scenario: Scenario,
        path: Path | None = None,
        fingerprint: str = "",
        *,
        unsaved: bool = False,
        scenes: OpenScenes | None = None,
    ) -> None:
        """`fingerprint` is of the file as it was read. `unsaved` work is in no file yet."""
        scenes = OpenScenes(scenario, unsaved=unsaved) if scenes is None else scenes
        super().__init__(scenario, scenes, path, fingerprint)
        self.ui = game_ui(scenario.game.state.rules.key)
        self.foreseers: list[Callable[[State], None]] = []
        """Each gets ready to show a state, while the work can still show progress and be cancelled.
        They run off the interface thread, and the state may never come."""
        self.dice = random.Random()
        self.said_as: dict[int, str] = {}
        """For dice of so many sides, how they were last typed. That settles a doubtful entry."""
        self.miniatures = Miniatures(self.state)
        self._left: dict[int, Miniatures] = {}
        """Of the other scenes that were left with some still to move."""
        self.quiet = False
        """The rules rest, and the GM only records the real table. Any prompt ends it."""
        self._refereed = self._what_rules_read()
        self._played: Played | None = None
        self._objected_to: Overrulable | None = None
        self.objection: Message | None = None
        """Why the last command was refused, while the GM can still `overrule` that."""

    @property
    def idle(self) -> bool:
        """Whether the rules can begin an action: no prompt is open, and they are not resting."""
        return self.question is None and not self.quiet

    @property
    def played(self) -> Played | None:
        """The action that is open or has just ended, if any of its answers was given unasked."""
        played = self._played
        if played is None or played.game != self.game:
            played = Played.open_in(self.game) if self.game.pending else None
        return played if played and any(each.unasked for each in played.action.answers) else None

    @property
    def stand_in(self) -> StandIn | None:
        """It answers for the sides that the computer plays."""
        return stand_in_for(self.game, computer_sides(self.state), self.roll)

    def successor(self) -> "Session":
        """For whichever scene is now in view, with none of the old widgets listening."""
        session = Session(self.scenario(), self.path, self.fingerprint, scenes=self.scenes)
        session.pictures, session.dice, session.said_as = self.pictures, self.dice, self.said_as
        session.quiet = self.quiet and session.state.playing and session.question is None
        left = {**self._left, self.scene_id: self.miniatures}
        own = left.pop(session.scene_id, None)
        session._left = {key: each for key, each in left.items() if each.errands}
        if session.scene_id == self.scene_id:
            session.miniatures, session._level = self.miniatures, self._level
        elif own and own.stand_as_in(session.state):
            session.miniatures = own
        return session

    def do(self, command: Command) -> bool:
        """False if it was cancelled, or refused; the GM has then been told why."""
        return self._step(lambda: self._begun(command), command)

    def do_made(self, make: Callable[[], Command]) -> bool:
        """As `do`, where making the command is part of the work, as for thousands of things."""
        return self._step(lambda: self._begun(make()))

    def do_played(self, make: Callable[[], Played]) -> bool:
        """As `do`, for a command that has some of its answers already."""
        return self._step(lambda: self._carried_on(make()))

    def do_across(self, commands: Mapping[int, Command]) -> bool:
        """A command that asks nothing in each of these scenes, as one step."""
        from engine.files.party_travel import done_in_each

        return self.do_in_scenes(lambda: done_in_each(self.scenes, commands))

    def do_in_scenes(self, next_games: Callable[[], Mapping[int, Game]]) -> bool:
        """As `do`, for a step that gives any scenes new games."""

        def checked() -> Mapping[int, Game]:
            games, now = next_games(), self.scenario()
            others = (Scene.of(s.id, games[s.id]) if s.id in games else s for s in now.others)
            game = games.get(self.scene_id, self.game)
            self.check_saveable(changed(now, game=game, others=tuple(others)))
            return games

        try:
            self.scenes.record(patiently(tr("Working it out…"), checked))
        except Cancelled:
            return False
        except Refused as refusal:
            self.refuse(refusal)
            return False
        self._announce()
        self.scenes_changed.emit()
        return True

    def _begun(self, command: Command) -> Game:
        if self.game.pending:
            return self.game.do(command)
        return self._carried_on(Played.begun(self.game, command))

    def _answered(self, answer: Answer) -> Game:
        return self._carried_on(Played.open_in(self.game).answered(answer))

    def _carried_on(self, played: Played) -> Game:
        return self._kept(played.carried_on(self._own_dice(), stand_in=self.stand_in))

    def _own_dice(self) -> Roll | None:
        return None if preference(ASK_EVERYTHING) else self.roll

    def _kept(self, played: Played) -> Game:
        if played.action.answers and played.game != played.before:
            self._played = played
        return played.game

    def overrule(self) -> None:
        if self._objected_to is not None:
            self.notify(tr("Allowed. The log marks it."))
            command = replace(self._objected_to, overruled=True)
            self._object(None, None)
            self.do(command)

    def _object(self, command: Overrulable | None, why: Message | None) -> None:
        if command is not self._objected_to:
            self._objected_to, self.objection = command, why
            self.objected.emit()

    def answer(self, answer: Answer) -> bool:
        return self._step(lambda: self._answered(answer))

    def take(self, answer: Answer) -> None:
        """As `answer`, but raises Refused, for a caller that shows the reason in place."""
        with suppress(Cancelled):
            self.history.record(self._worked_out(lambda: self._answered(answer)))
            self._announce()

    def change_answer(self, number: int, answer: Answer) -> None:
        """One of those in `played`. It stays one action, with one undo. Raises Refused."""
        if (played := self.played) is None:
            raise Refused("prompt.none")
        with suppress(Cancelled):
            game = self._worked_out(
                lambda: self._kept(played.changed(number, answer, self._own_dice(), self.stand_in))
            )
            if self.game.pending is None:
                self.history.undo()
            self.history.record(game)
            self._announce()

    def cancel(self) -> None:
        self._step(self.game.cancel)

    def back_to_the_start(self) -> None:
        self.do(BackToTheStart(keep_settings=len(self.scenes) > 1))

    def set_quiet(self, quiet: bool) -> None:
        if quiet and self.question is not None:
            self.cancel()
        self.quiet = quiet
        self._announce()

    def table_matches(self) -> None:
        """Every real miniature stands where the scenario has it."""
        if self.miniatures.errands:
            self.miniatures.done()
            self.changed.emit()

    def undo(self) -> None:
        if self.scenes.just_deleted:
            self.bring_back_scene()
        else:
            self._retrace(self.scenes.undo)

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self.scenes.just_deleted > 0

    def bring_back_scene(self) -> int | None:
        """The one that was deleted last. None if the scenario has no room for it any more."""
        scenes, now = self.scenes, self.scenario()
        scene = scenes.scene(scenes.deleted[-1].id)
        try:
            self.check_saveable(changed(now, others=(*now.others, scene)))
            scenes.bring_back()
        except Refused as refusal:
            self.refuse(refusal)
            return None
        self.scenes_changed.emit()
        self.notify(tr("{scene} is back.", scene=scene.card.name))
        return scene.id

    def undo_unasked(self) -> None:
        """Back to before the input that led to the latest answers given unasked."""

        def count() -> int:
            played = self.played
            return sum(each.unasked for each in played.action.answers) if played else 0

        given = count()
        while given and count() >= given:
            self.history.undo()
        self._announce()

    def redo(self) -> None:
        self._retrace(self.scenes.redo)

    def _retrace(self, step: Callable[[], tuple[int, ...]]) -> None:
        try:
            others = [each for each in step() if each != self.scene_id]
        except Refused as refusal:
            self.refuse(refusal)
            return
        self._announce()
        self.retraced.emit()
        if others:
            self.scenes_changed.emit()
            names = tuple(self.scenes.scene(each).card.name for each in others)
            self.notify(tr("That step has changed {scenes} too.", scenes=names))

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        """The app's own dice. They reach the rules as an answer, as typed ones do."""
        return tuple(self.dice.randint(1, sides) for _ in range(count))

    def _step(self, next_game: Callable[[], Game], command: Command | None = None) -> bool:
        try:
            self.history.record(self._worked_out(next_game, command))
        except Cancelled:
            self._announce()
            return False
        except Refused as refusal:
            if isinstance(refusal, Objection) and isinstance(command, Overrulable):
                self._object(command, refusal.message)
            self.refuse(refusal)
            return False
        self._announce()
        return True

    def _worked_out(self, next_game: Callable[[], Game], command: Command | None = None) -> Game:
        def checked() -> Game:
            game = next_game()
            if self.quiet and game.pending is None:
                game = game.hushed(len(self.game.journal))
            self.check_saveable(changed(self.scenario(), game=game))
            return game

        def foreseen() -> Game:
            game = checked()
            for foresee in self.foreseers:
                foresee(game.now)
            return game

        # Drawing is never slow, unless it makes the characters look through the fog again.
        small = isinstance(command, Edit) and len(command.put) + len(command.remove) < _FEW_THINGS
        if small and not self.state.fog.on:
            return checked()
        return patiently(tr("Working it out…"), foreseen)

    def _announce(self) -> None:
        before, level = self.selection, self._level
        self._keep_up()
        self.quiet = self.quiet and self.state.playing and self.question is None
        self._object(None, None)
        self.load_pictures()
        self.changed.emit()
        if self._level != level:
            self.storey_changed.emit()
        seen, self._refereed = self._refereed, self._what_rules_read()
        if seen != self._refereed:
            self.refereed.emit()
        if self.selection != before:
            self.selection_changed.emit()

    def _what_rules_read(self) -> object:
        return (self.state.refereed(), self.game.pending, self.quiet)
