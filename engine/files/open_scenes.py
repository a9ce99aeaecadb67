"""The scenes of an open scenario: their order, each one's undo, and the steps that span several."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.files.scenario import Scenario, game_beside
from engine.files.scenes import MAX_SCENES, Scene, SceneCard
from engine.mat import Figure
from engine.play import Game, History, Refused, State
from engine.play.one_vinyl import handed_on, with_real_mat
from engine.play.scenes.commands import enrolled
from engine.play.scenes.sharing import sharing


class Deleted(NamedTuple):
    id: int
    place: int


class _Tie:
    """A step in several scenes at once. It is undone in all of them or in none."""

    def __init__(self, scenes: tuple[int, ...]) -> None:
        self.scenes = scenes


class OpenScenes:
    """Whatever raises Refused has changed nothing."""

    def __init__(self, scenario: Scenario, *, unsaved: bool = False) -> None:
        self._scenes = {scene.id: scene for scene in scenario.scenes()}
        self.order = tuple(self._scenes)
        self.in_view, self._last_id = scenario.scene_id, max(scenario.last_id, *self.order)
        self._histories = {self.in_view: History(scenario.game)}
        self._saved = None if unsaved else dict(self._scenes)
        self.deleted: tuple[Deleted, ...] = ()
        """Those that can be brought back, the latest last."""
        self._just_deleted: tuple[int, object] = (0, None)

    def __len__(self) -> int:
        return len(self.order)

    @property
    def history(self) -> History:
        """Of the scene in view."""
        return self._histories[self.in_view]

    def scene(self, scene_id: int) -> Scene:
        """The same object for as long as nothing in it changes."""
        history = self._histories.get(scene_id)
        if history is not None and history.game is not self._scenes[scene_id].game:
            self._scenes[scene_id] = Scene.of(scene_id, history.game)
        return self._scenes[scene_id]

    def cards(self) -> list[SceneCard]:
        return [self.scene(each).card for each in self.order]

    def game(self, scene_id: int) -> Game:
        """With the shared settings. Raises FileProblem if the scene is damaged."""
        return game_beside(self.scene(scene_id), self.history.game)

    def scenario(self, pictures: Mapping[str, bytes]) -> Scenario:
        others = tuple([self.scene(each) for each in self.order if each != self.in_view])
        place = self.order.index(self.in_view)
        return Scenario(self.history.game, pictures, others, place, self.in_view, self._last_id)

    def pictures(self) -> set[str]:
        return {name for card in self.cards() for name in card.pictures}

    @property
    def modified(self) -> bool:
        """Looking at another scene is no change."""
        saved = self._saved
        return saved is None or tuple(saved) != self.order or not all(map(self._is_saved, saved))

    def mark_saved(self) -> None:
        self._saved = {each: self.scene(each) for each in self.order}

    def _is_saved(self, scene_id: int) -> bool:
        now, saved = self.scene(scene_id), (self._saved or {}).get(scene_id)
        return now is saved or now == saved

    def party(self) -> list[tuple[int, Figure]]:
        """Each character, with the id of the scene that it is in. Raises FileProblem."""
        states = {card.id: self.scene(card.id).game.now for card in self.cards() if card.party}
        return [(key, f) for key, state in states.items() for f in state.party.figures(state.mat)]

    def party_scene(self) -> int | None:
        """Where most of those who travel are. Raises FileProblem."""
        states = {card.id: self.scene(card.id).game.state for card in self.cards() if card.party}
        counts = {key: len(state.party.travellers(state.mat)) for key, state in states.items()}
        return max(counts, key=counts.__getitem__, default=None)

    def show(self, scene_id: int) -> None:
        """The settings and the real mat come along. Raises FileProblem if it is damaged."""
        if scene_id != self.in_view:
            self.game(scene_id)
            self.found_party()
            self._hand_on(scene_id)

    def _hand_on(self, scene_id: int) -> None:
        leaving, source = self.in_view, self.history.game.state
        entering = self._history_of(scene_id).game.state
        left, entered = handed_on(source, leaving, entering, scene_id)
        no_news = self._is_saved(leaving)
        if entered != entering.real_mat or sharing(entering, source) is not entering:
            self._amend(scene_id, lambda s: with_real_mat(sharing(s, source), entered), no_news)
        if left != source.real_mat:
            self._amend(leaving, lambda state: with_real_mat(state, left), no_news)
        self.history.rest()
        self.in_view = scene_id

    def found_party(self) -> None:
        """A scenario of several scenes with no party takes the players' figures in view as one."""
        mat = self.history.game.state.mat
        players = [each.id for each in mat.figures if mat.side(each.side).players]
        if players and len(self) > 1 and not any(card.party for card in self.cards()):
            self._amend(self.in_view, lambda state: enrolled(state, players), no_news=True)

    def _history_of(self, scene_id: int) -> History:
        if scene_id not in self._histories:
            self._histories[scene_id] = History(self._scenes[scene_id].game)
        return self._histories[scene_id]

    def _amend(self, scene_id: int, change: Callable[[State], State], no_news: bool) -> None:
        """With `no_news` the file would give the same when opened, so there is nothing to save."""
        was_saved = self._is_saved(scene_id)
        self._history_of(scene_id).amend(change)
        if no_news and was_saved and self._saved is not None:
            self._saved[scene_id] = self.scene(scene_id)

    def next_id(self) -> int:
        return self._last_id + 1

    def check_room(self, more: int = 1) -> None:
        if len(self) + more > MAX_SCENES:
            raise Refused("scene.too_many", most=MAX_SCENES)

    def add(self, game: Game, after: int | None = None) -> int:
        """Returns its id. It goes last, unless it is to follow a scene."""
        self.check_room()
        if game.state.rules.key != self.history.game.state.rules.key:
            raise Refused("scene.other_game")
        self._last_id = new = self.next_id()
        self._scenes[new] = Scene.of(new, game)
        self._insert(new, len(self) if after is None else self.order.index(after) + 1)
        return new

    def move(self, scene_id: int, place: int) -> None:
        self.order = tuple(each for each in self.order if each != scene_id)
        self._insert(scene_id, max(place, 0))

    def _insert(self, scene_id: int, place: int) -> None:
        self.order = (*self.order[:place], scene_id, *self.order[place:])

    def delete(self, scene_id: int) -> None:
        """If it is in view, a neighbour takes its place."""
        card, place = self.scene(scene_id).card, self.order.index(scene_id)
        if len(self) == 1:
            raise Refused("scene.last")
        if card.party:
            raise Refused("scene.holds_party", scene=card.name)
        order, in_a_row = tuple(each for each in self.order if each != scene_id), self.just_deleted
        if scene_id == self.in_view:
            self.game(neighbour := order[max(place - 1, 0)])
            self._hand_on(neighbour)
        self.order = order
        self.deleted += (Deleted(scene_id, place),)
        self._just_deleted = (in_a_row + 1, self.scene(self.in_view).stamp)

    @property
    def just_deleted(self) -> int:
        """How many scenes have been deleted with nothing done since. Undo brings those back."""
        count, stamp = self._just_deleted
        return count if stamp is self.scene(self.in_view).stamp else 0

    def bring_back(self) -> int:
        """The scene that was deleted last, with its undo. Returns its id."""
        self.check_room()
        last, self.deleted = self.deleted[-1], self.deleted[:-1]
        self._insert(*last)
        self._just_deleted = (max(self._just_deleted[0] - 1, 0), self._just_deleted[1])
        return last.id

    def record(self, games: Mapping[int, Game]) -> None:
        """One step. In several scenes it is undone as one, so nobody is ever in two or in none."""
        changed = {key: game for key, game in games.items() if game != self.game(key)}
        tie, source = _Tie(tuple(changed)) if len(changed) > 1 else None, self.history.game.state
        for key, game in changed.items():
            history = self._history_of(key)
            if sharing(history.game.state, source) is not history.game.state:
                history.amend(lambda state: sharing(state, source))
            history.record(game, tie)

    def undo(self) -> tuple[int, ...]:
        """Returns the scenes that it changed."""
        return self._retrace(lambda each: each.undo_tie, History.undo, "scene.undo_there")

    def redo(self) -> tuple[int, ...]:
        return self._retrace(lambda each: each.redo_tie, History.redo, "scene.redo_there")

    def _retrace(
        self, tie_of: Callable[[History], object], step: Callable[[History], None], refusal: str
    ) -> tuple[int, ...]:
        tie = tie_of(self.history)
        scenes = tie.scenes if isinstance(tie, _Tie) else (self.in_view,)
        for key in scenes:
            if key not in self.order:
                raise Refused("scene.deleted_since", scene=self.scene(key).card.name)
            if tie_of(self._histories[key]) is not tie:
                raise Refused(refusal, scene=self.scene(key).card.name)
        for key in scenes:
            step(self._histories[key])
        return scenes
